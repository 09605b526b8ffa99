import { basename, dirname } from 'node:path';
import {
  app,
  type BrowserWindow,
  dialog,
  ipcMain,
  Notification,
  nativeTheme,
  type OpenDialogOptions,
  shell,
} from 'electron';
import * as z from 'zod/mini';
import type { Command, FileChoice, FrameState, HostEvent, Notice } from '../sidecar/review/api';
import { isOpenableLink } from '../sidecar/review/api/page';
import { EVENTS, REQUESTS } from './channels';
import { showMenu } from './menu';
import { PAGE_ADDRESS } from './page';
import { reveal } from './reveal';
import type { Sidecar } from './sidecar';

const text = z.string();

const requestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('call'), method: text, args: z.unknown() }),
  z.object({ type: z.literal('openLink'), url: text }),
  z.object({ type: z.literal('notify'), notice: z.object({ title: text, body: text, path: text }) }),
  z.object({
    type: z.literal('showState'),
    state: z.object({
      language: z.enum(['en', 'ko']),
      theme: z.enum(['system', 'light', 'dark']),
      waiting: z.int(),
      path: z.optional(text),
      hasUnsaved: z.boolean(),
    }),
  }),
  z.object({
    type: z.literal('chooseFile'),
    choice: z.object({
      purpose: z.enum(['open', 'save', 'folder']),
      title: text,
      extensions: z.array(text),
      suggestion: z.optional(text),
    }),
  }),
]);

export type ShellRequest = z.infer<typeof requestSchema>;

interface Surroundings {
  sidecar: Sidecar;
  window: () => BrowserWindow | undefined;
  open: (paths: string[]) => void;
}

export interface Gateway {
  /** What the user asked for is kept until a page listens. A new page asks for the rest by itself. */
  send: (event: HostEvent) => void;
  command: (command: Command) => void;
}

export function setUpGateway({ sidecar, window, open }: Surroundings): Gateway {
  const held: HostEvent[] = [];
  let listening: BrowserWindow | undefined;

  function send(event: HostEvent): void {
    if (listening && !listening.isDestroyed()) listening.webContents.send(EVENTS, event);
    else if (event.type === 'open' || event.type === 'command') held.push(event);
  }

  const command = (name: Command): void => send({ type: 'command', command: name });

  function answer(request: ShellRequest, sender: BrowserWindow): unknown {
    switch (request.type) {
      case 'ready':
        listening = sender;
        return held.splice(0).forEach(send);
      case 'call':
        return request.method === 'reveal' ? reveal(sidecar, request.args) : sidecar.call(request.method, request.args);
      case 'openLink':
        return isOpenableLink(request.url) ? shell.openExternal(request.url) : undefined;
      case 'notify':
        return notify(request.notice, open);
      case 'showState':
        showMenu({ language: request.state.language, hasDocument: request.state.path !== undefined }, command);
        return showState(sender, request.state);
      case 'chooseFile':
        return chooseFile(sender, request.choice);
    }
  }

  ipcMain.handle(REQUESTS, ({ sender, senderFrame }, request: unknown) => {
    const own = window();
    const isOwnPage = sender === own?.webContents && senderFrame === sender.mainFrame;
    if (!own || !isOwnPage || !senderFrame.url.startsWith(PAGE_ADDRESS)) throw new Error('Unknown sender');
    return answer(requestSchema.parse(request), own);
  });
  return { send, command };
}

/** The latest for each document. One that is collected loses its click, even while the system still lists it. */
const notifications = new Map<string, Notification>();

function notify({ title, body, path }: Notice, open: Surroundings['open']): void {
  if (!Notification.isSupported()) return;
  // Some Linux desktops read a notification's body as markup.
  const plain = process.platform === 'linux' ? body.replace(/[<>&]/g, ' ') : body;
  const notification = new Notification({ title, body: plain, silent: true }).on('click', () => open([path]));
  notifications.get(path)?.close();
  notifications.set(path, notification);
  notification.show();
}

function showState(window: BrowserWindow, state: FrameState): void {
  nativeTheme.themeSource = state.theme;
  app.setBadgeCount(state.waiting);
  if (process.platform !== 'darwin') return;
  window.setRepresentedFilename(state.path ?? '');
  window.setDocumentEdited(state.hasUnsaved);
}

async function chooseFile(window: BrowserWindow, choice: FileChoice): Promise<string | null> {
  const { title, suggestion } = choice;
  const filters = [
    { name: choice.extensions.join(' '), extensions: choice.extensions.map((dotted) => dotted.slice(1)) },
  ];
  if (choice.purpose === 'save') {
    const { filePath } = await dialog.showSaveDialog(window, { title, filters, defaultPath: suggestion });
    if (!filePath) return null;
    return basename(filePath).includes('.') ? filePath : filePath + (choice.extensions[0] ?? '');
  }
  const defaultPath = suggestion ? dirname(suggestion) : app.getPath('documents');
  const kind: OpenDialogOptions =
    choice.purpose === 'folder'
      ? { properties: ['openDirectory', 'createDirectory'] }
      : { filters, properties: ['openFile'] };
  const { filePaths } = await dialog.showOpenDialog(window, { title, defaultPath, ...kind });
  return filePaths[0] ?? null;
}
