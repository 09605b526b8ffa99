import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';

/** The program that `COUNTERSIGN_LIBREOFFICE` names, or else the first in the system's usual places. */
export function findLibreOffice(): string | undefined {
  const named = process.env.COUNTERSIGN_LIBREOFFICE;
  return (named ? [named] : usualPlaces()).find((path) => isAbsolute(path) && existsSync(path));
}

/** An app that is started from the desktop has hardly any `PATH`. */
function usualPlaces(): string[] {
  const { PATH = '', ProgramW6432, ProgramFiles, 'ProgramFiles(x86)': programFiles32 } = process.env;
  const onPath = (name: string): string[] => PATH.split(delimiter).map((folder) => join(folder, name));
  if (process.platform === 'win32') {
    const folders = [ProgramW6432, ProgramFiles, programFiles32].flatMap((folder) => folder ?? []);
    return [
      ...folders.map((folder) => join(folder, 'LibreOffice', 'program', 'soffice.exe')),
      ...onPath('soffice.exe'),
    ];
  }
  if (process.platform === 'darwin') {
    const app = 'Applications/LibreOffice.app/Contents/MacOS/soffice';
    return [join('/', app), join(homedir(), app), ...onPath('soffice')];
  }
  const unpacked = existsSync('/opt') ? readdirSync('/opt').filter((name) => name.startsWith('libreoffice')) : [];
  const folders = ['/usr/lib/libreoffice', '/usr/lib64/libreoffice', ...unpacked.map((name) => join('/opt', name))];
  return [...onPath('soffice'), ...folders.map((folder) => join(folder, 'program', 'soffice'))];
}
