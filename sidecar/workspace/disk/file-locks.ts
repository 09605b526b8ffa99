import * as fs from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { Refusal } from '../../model/refusal';

/** Word's owner file drops up to two letters of a long name. PowerPoint's and Excel's drop none. */
function ownerFiles(name: string): string[] {
  const dropped = Math.min(2, Math.max(0, basename(name, extname(name)).length - 6));
  return [`~$${name}`, `~$${name.slice(dropped)}`];
}

/** Throws `file_locked` if an office program says that it has the file open. Its next save would undo ours. */
export function demandNotOpenElsewhere(path: string): void {
  const name = basename(path);
  const signs = [
    ...ownerFiles(name).map((sign) => ({ sign, holder: 'Microsoft Office' })),
    { sign: `.~lock.${name}#`, holder: 'LibreOffice' },
  ];
  const found = signs.find(({ sign }) => fs.existsSync(join(dirname(path), sign)));
  if (!found) return;
  throw new Refusal('file_locked', `${name} is open in ${found.holder}.`, {
    hint: `Close it there and save again, or save a copy. If it is not open, ${found.sign} was left by a crash.`,
    details: { holder: found.holder, lock_file: found.sign },
  });
}
