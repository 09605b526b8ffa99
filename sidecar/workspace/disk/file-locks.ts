import { closeSync, existsSync, openSync, readdirSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { Refusal } from '../../model/refusal';
import { hasCode } from './system-errors';

/** Word's owner file drops up to two letters of a long name. PowerPoint's and Excel's drop none. */
function ownerFiles(name: string): string[] {
  const dropped = Math.min(2, Math.max(0, basename(name, extname(name)).length - 6));
  return [`~$${name}`, `~$${name.slice(dropped)}`];
}

/** Throws `file_locked` if an office program says that it has the file open. Its next save would undo ours. */
export function demandNotOpenElsewhere(path: string, platform = process.platform): void {
  const name = basename(path);
  const signs = [
    ...ownerFiles(name).map((sign) => ({ sign, holder: 'Microsoft Office' })),
    { sign: `.~lock.${name}#`, holder: 'LibreOffice' },
  ];
  for (const { sign, holder } of signs.filter((each) => existsSync(join(dirname(path), each.sign)))) {
    const others = readdirSync(dirname(path)).filter(
      (other) => other !== sign && !isSameName(other, name) && ownerFiles(other).includes(sign),
    );
    // Only Windows tells which of several files is the open one.
    if (others.length > 0 && platform === 'win32' && !isLocked(path)) continue;
    const message =
      others.length === 0 || platform === 'win32'
        ? `${name} is open in ${holder}.`
        : `${name} or ${others.join(' or ')} is open in ${holder}, which marks them alike.`;
    throw new Refusal('file_locked', message, {
      hint: `Close it there and save again, or save a copy. If it is not open, ${sign} was left by a crash.`,
      details: { holder, lock_file: sign },
    });
  }
}

function isSameName(a: string, b: string): boolean {
  return a.localeCompare(b, undefined, { sensitivity: 'accent' }) === 0;
}

/** Office lets nobody else write to a file that it has open. */
function isLocked(path: string): boolean {
  try {
    closeSync(openSync(path, 'r+'));
    return false;
  } catch (error) {
    return hasCode(error, 'EBUSY');
  }
}
