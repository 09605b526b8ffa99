import { app, type BrowserWindow } from 'electron';
import { setUpGateway } from './gateway';
import { APP_ID, type Launch, launchOf } from './launch';
import { showMenu } from './menu';
import { registerScheme, servePage } from './page';
import { Sidecar } from './sidecar';
import { bringForward, createWindow } from './window';

function run(first: Launch): void {
  let window: BrowserWindow | undefined;
  const sidecar = new Sidecar((event) => gateway.send(event));
  const gateway = setUpGateway({ sidecar, window: () => window, open: (paths) => handle({ paths }) });

  function show({ isBackground }: Launch): void {
    if (window) return isBackground ? undefined : bringForward(window);
    window = createWindow({ isBackground });
    window.on('closed', () => {
      window = undefined;
    });
  }

  function handle(launch: Launch): void {
    // The sidecar reads the files while the window is still loading. The window asks again, and shows any failure.
    for (const path of launch.paths) void sidecar.call('open', { path });
    if (launch.paths.length > 0) gateway.send({ type: 'open', paths: launch.paths });
    void ready.then(() => show(launch));
  }

  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  registerScheme();
  const ready = app.whenReady().then(() => {
    servePage();
    showMenu({ language: app.getLocale().startsWith('ko') ? 'ko' : 'en', hasDocument: false }, gateway.command);
  });

  app.on('open-file', (event, path) => {
    event.preventDefault();
    handle({ paths: [path] });
  });
  app.on('second-instance', (_event, _argv, _folder, launch) => handle(launch as Launch));
  // On macOS too: while the app runs, agents take it that someone can see their proposals.
  app.on('window-all-closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    // Whoever starts the app meanwhile gets a new one.
    app.releaseSingleInstanceLock();
    void sidecar.stop().then(() => app.exit());
  });
  handle(first);
}

const launch = launchOf(process.argv, { isDefaultApp: Boolean(process.defaultApp), folder: process.cwd() });
if (app.requestSingleInstanceLock(launch)) run(launch);
else app.quit();
