import type { Paragraph } from '../../../model/document';
import { placesOf } from '../../../model/document/places';
import type { InsertNote } from '../../../model/operations';
import { present } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import type { DocumentDraft } from './document-draft';
import { withTextFormat } from './entries';
import { type Formatting, listMarkup, paragraphMarkup } from './markup';
import type { ParagraphEdit } from './paragraph-edit';
import { entriesOf } from './pieces';

const USUAL_NUMBER = '<hp:autoNumFormat type="DIGIT" userChar="" prefixChar="" suffixChar=")" supscript="0"/>';
const NOTE_SIZE = 9;

/** The start tags that state a note's number, or from which number notes count. */
const NUMBERING_TAG = /<(?:\w+:)?(footNote|endNote|footNotePr|endNotePr|numbering|newNum|autoNum)(?=[\s>])[^>]*>/g;
/** The two places that state each note's number. */
export const NOTE_NUMBERS =
  /(?<=<(?:\w+:)?(?:foot|end)Note\s[^<>]{0,80}?)\bnumber="\d+"|\bnum="\d+"(?= numType="(?:FOOT|END)NOTE"(?!\/))/g;

/** The new note has the number 0 until `renumberNotes`. */
export function writeNote(edit: ParagraphEdit, { at, pieces }: InsertNote): void {
  const { draft, line, paragraph } = edit;
  const numberFormat = numberFormatOf(draft, paragraph);
  const affixes = ['prefixChar', 'suffixChar'].flatMap((name) => {
    const code = (numberFormat ? numberFormat.attribute(name) : { suffixChar: ')' }[name])?.codePointAt(0);
    return code ? [` ${name}="${code}"`] : [];
  });
  const tag = `<hp:footNote number="0"${affixes.join('')} instId="${draft.additions.nextObjectId()}">`;
  const list = listMarkup('TOP', paragraphMarkup(noteFormatting(draft), ''));
  const mark = line.newElement(
    'object',
    `<hp:ctrl>${tag}${list}</hp:footNote></hp:ctrl>`,
    edit.inheritFrom(line.runNear(at - 1)),
  );
  line.insert(at, 'note', [mark]);

  const note = draft.line(present(mark.node?.child('subList', 'p'), 'paragraph of a note'));
  const number = `<hp:ctrl><hp:autoNum num="0" numType="FOOTNOTE">${numberFormat?.toString() ?? USUAL_NUMBER}</hp:autoNum></hp:ctrl>`;
  const words = entriesOf(draft, note, { pieces: [{ text: ' ' }, ...pieces], like: note.empty, tracking: {} });
  note.entries = [note.newElement('object', number, note.empty), ...words];
}

/** How the paragraph's section shows the numbers of its footnotes. */
function numberFormatOf({ file, saved }: DocumentDraft, { source }: Paragraph): XmlNode | undefined {
  const { part } = present(source, 'source');
  const first = file.parts.get(part)?.regions[0];
  return first && saved.elementAt({ part, start: first.start }).descendants('footNotePr')[0]?.child('autoNumFormat');
}

/** That of the file's first footnote, or else of its style for them. */
function noteFormatting({ file, saved, header }: DocumentDraft): Formatting {
  const model = placesOf(file.document).paragraphs.find(({ inner }) => inner?.kind === 'footnote');
  if (model) return saved.formattingOfParagraph(model.node);
  const style = file.reading.header.styleNamed('각주', 'Footnote');
  const formatting = saved.formattingOfStyle(style);
  return style
    ? formatting
    : { ...formatting, charPr: withTextFormat(header, formatting.charPr, { size_pt: NOTE_SIZE }) };
}

/** The numbers that the sections state, in order. They differ once a note has come, gone or moved. */
export function statedNoteNumbers(sections: readonly string[]): string {
  // This is found many times as fast as the tags themselves, and most sections have no note.
  const withNotes = sections.filter((section) => /Note\s/.test(section));
  return withNotes.flatMap((section) => section.match(/<(?:\w+:)?(?:foot|end)Note\s[^>]*>/g) ?? []).join();
}

/** Counts the notes of all sections anew, as Hancom does. Where they count by page, only a new one gets a number. */
export function renumberNotes(sections: readonly string[]): string[] {
  const counters = { FOOTNOTE: { last: 0, isByPage: false }, ENDNOTE: { last: 0, isByPage: false } };
  let counter = counters.FOOTNOTE;
  return sections.map((section, index) =>
    section.replace(NUMBERING_TAG, (tag, name: string) => {
      const value = (attribute: string): string | undefined => new RegExp(`\\s${attribute}="([^"]*)"`).exec(tag)?.[1];
      if (name === 'newNum' || name === 'autoNum') {
        const type = value('numType');
        if (type !== 'FOOTNOTE' && type !== 'ENDNOTE') return tag;
        if (name === 'autoNum') return tag.replace(/\bnum="\d+"/, `num="${counters[type].last}"`);
        counters[type].last = Number(value('num') ?? 1) - 1;
      } else if (name === 'numbering') {
        counter.isByPage = value('type') === 'ON_PAGE';
        if (index === 0 || value('type') === 'ON_SECTION') counter.last = Number(value('newNum') ?? 1) - 1;
      } else {
        counter = name.startsWith('foot') ? counters.FOOTNOTE : counters.ENDNOTE;
        if (name.endsWith('Pr')) return tag;
        counter.last = (counter.isByPage && Number(value('number'))) || counter.last + 1;
        return tag.replace(/\bnumber="\d+"/, `number="${counter.last}"`);
      }
      return tag;
    }),
  );
}
