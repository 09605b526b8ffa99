import type { XmlNode } from '../../xml/node';
import { tagPattern } from '../../xml/patterns';
import { noteKey } from '../saved';
import type { Session } from './session';

/**
 * Word keeps notes, and their ids, in the order of their marks. LibreOffice relies on that, and otherwise shows each mark
 * with another note's text. `displaced` has the keys of the notes that are new or were moved.
 */
export function putNotesInOrder(session: Session, kind: 'footnote' | 'endnote', displaced: ReadonlySet<string>): void {
  const { package: draft, definitions, file } = session;
  const marks = new RegExp(String.raw`(${tagPattern(`${kind}Reference`)}[\s:]id\s*=\s*["'])([^"']*)`, 'g');
  const text = draft.text(file.main);
  const keys = new Set(Array.from(text.matchAll(marks), ([, , id]) => `${kind} ${id}`));
  if (![...keys].some((key) => displaced.has(key))) return;

  const root = definitions.root(`${kind}s`);
  const byKey = new Map(root.elements(kind).map((note) => [noteKey(note), note]));
  const notes = [...keys].flatMap((key) => byKey.get(key) ?? []);
  let next: XmlNode | undefined;
  for (const note of [...notes].reverse()) {
    if (displaced.has(noteKey(note))) {
      if (next) next.before(note.remove());
      else root.append(note.remove());
    }
    next = note;
  }

  const ids = notes.map((note) => note.attribute('id') ?? '');
  const ascending = [...ids].sort((a, b) => Number(a) - Number(b));
  const renumbered = new Map(ids.map((id, index) => [id, ascending[index]]));
  for (const [index, note] of notes.entries()) session.markup(note).set(note, { id: ascending[index] });
  draft.setText(
    file.main,
    text.replace(marks, (_, tag: string, id: string) => tag + (renumbered.get(id) ?? id)),
  );
}
