import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from '../sidecar/review/api';
import { EVENTS, REQUESTS } from './channels';
import type { ShellRequest } from './gateway';

function request<Result>(message: ShellRequest): Promise<Result> {
  return ipcRenderer.invoke(REQUESTS, message);
}

const bridge: Bridge = {
  callForJson: (method, args) => request({ type: 'call', method, args }),
  listen(listener) {
    ipcRenderer.on(EVENTS, (_sender, event) => listener(event));
    void request({ type: 'ready' });
  },
  openLink: (url) => void request({ type: 'openLink', url }),
  notify: (notice) => void request({ type: 'notify', notice }),
  showState: (state) => void request({ type: 'showState', state }),
  chooseFile: (choice) => request({ type: 'chooseFile', choice }),
  // Before Electron 29 there is no webUtils, and a file has its path.
  pathOf: (file) => webUtils?.getPathForFile(file) ?? (file as File & { path?: string }).path ?? '',
};

contextBridge.exposeInMainWorld('countersign', bridge);
