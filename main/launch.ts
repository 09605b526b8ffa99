import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The installer gives the shortcut this id, and Windows shows notifications only from a process that has it too. */
export const APP_ID = 'app.countersign.desktop';

export type Launch = {
  paths: string[];
  /** An agent started the app, so it leaves the focus where it is. */
  isBackground?: boolean;
};

/** Electron's default app takes the project's folder before the files; a packaged one does not. */
export function launchOf(argv: string[], { isDefaultApp, folder }: { isDefaultApp: boolean; folder: string }): Launch {
  const operands = argv.slice(1).filter((arg, index) => !arg.startsWith('-') && argv[index] !== '-r');
  const files = operands.slice(isDefaultApp ? 1 : 0);
  return {
    paths: files.map((file) => (file.startsWith('file://') ? fileURLToPath(file) : resolve(folder, file))),
    isBackground: argv.includes('--background'),
  };
}
