import * as fs from 'node:fs';
import { Journal } from '../../ledger/journal/journal';
import { encodeLine } from '../../ledger/journal/lines';

/** Writes a document's journal again as another release might have: `alter` changes its list of events in place. */
export function rewriteJournal(home, path, alter) {
  const { file } = new Journal(home, path);
  const lines = fs.readFileSync(file, 'utf8').trimEnd().split('\n');
  const events = lines.map((line) => JSON.parse(line).event);
  alter(events);
  let prev = '';
  const encoded = events.map((event) => {
    const { bytes, hash } = encodeLine(prev, { at: new Date().toISOString(), event });
    prev = hash;
    return bytes;
  });
  fs.writeFileSync(file, Buffer.concat(encoded));
}

export function stagedIn(events) {
  return events.filter(({ type }) => type === 'staged').flatMap(({ changes }) => changes);
}
