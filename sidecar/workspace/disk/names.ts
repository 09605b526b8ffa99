import { win32 } from 'node:path';
import { Refusal } from '../../model/refusal';

const DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|conin\$|conout\$) *(\.|$)/i;

/** Why Windows cannot have a file or a folder of this name, if it cannot. */
export function faultOnWindows(name: string): string | undefined {
  if (/[/\\:*?"<>|\p{Cc}]/u.test(name))
    return `Windows cannot use the name ${name}: it may hold none of \\ / : * ? " < > |.`;
  if (/[. ]$/.test(name)) return `Windows cannot use the name ${name}: it may not end in a dot or a space.`;
  return DEVICE.test(name) ? `Windows cannot use the name ${name}: it is that of a device.` : undefined;
}

/** Node would make such a file, or a hidden stream of another, and no other program could then open or delete it. */
export function demandUsableNames(path: string, platform = process.platform): void {
  if (platform !== 'win32') return;
  const names = path.slice(win32.parse(path).root.length).split(win32.sep);
  const [fault] = names.flatMap((name) => faultOnWindows(name) ?? []);
  if (fault) throw new Refusal('validation_error', fault, { hint: 'Choose another name.' });
}
