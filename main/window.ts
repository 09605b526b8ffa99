import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, BrowserWindow, Menu, nativeTheme, type Rectangle, screen } from 'electron';
import * as z from 'zod/mini';
import { PAGE_ADDRESS } from './page';

const placementSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
  isMaximized: z.boolean(),
  zoomLevel: z.number(),
});

type Placement = z.infer<typeof placementSchema>;

const placementFile = (): string => join(app.getPath('userData'), 'window.json');

export function createWindow({ isBackground = false }): BrowserWindow {
  const placement = readPlacement();
  const { workAreaSize } = screen.getPrimaryDisplay();
  const window = new BrowserWindow({
    width: Math.min(1440, workAreaSize.width),
    height: Math.min(920, workAreaSize.height),
    ...(placement && isOnScreen(placement.bounds) ? placement.bounds : {}),
    minWidth: 760,
    minHeight: 520,
    show: false,
    title: 'Countersign',
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1a1c20' : '#f6f5f2',
    webPreferences: {
      preload: join(__dirname, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  if (isBackground) window.showInactive();
  else window.show();
  if (placement?.isMaximized && !isBackground) window.maximize();

  const { webContents } = window;
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-navigate', (event) => event.preventDefault());
  webContents.on('dom-ready', () => webContents.setZoomLevel(placement?.zoomLevel ?? 0));
  webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'crashed' || reason === 'oom') webContents.reload();
  });
  webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    const roles = isEditable ? (['cut', 'copy', 'paste'] as const) : (['copy'] as const);
    if (isEditable || selectionText) Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup();
  });
  window.on('close', () => writePlacement(window));
  void window.loadURL(PAGE_ADDRESS);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
}

function isOnScreen({ x, y, width, height }: Rectangle): boolean {
  return screen.getAllDisplays().some(({ workArea: area }) => {
    return x < area.x + area.width && x + width > area.x && y < area.y + area.height && y + height > area.y;
  });
}

function readPlacement(): Placement | undefined {
  try {
    return placementSchema.parse(JSON.parse(readFileSync(placementFile(), 'utf8')));
  } catch {
    return undefined;
  }
}

function writePlacement(window: BrowserWindow): void {
  const placement: Placement = {
    bounds: window.getNormalBounds(),
    isMaximized: window.isMaximized(),
    zoomLevel: window.webContents.getZoomLevel(),
  };
  try {
    writeFileSync(placementFile(), JSON.stringify(placement));
  } catch (error) {
    console.error(error);
  }
}
