import type { Edit, EditOp } from '../../model/edits';
import { isBoundary } from '../../model/wording/match';
import { type Place, placesOf } from '../../model/document/places';
import { intersects, type Plan, pinEdits } from '../../model/plan';
import { atOnce } from '../../model/stepwise';
import { Refusal } from '../../model/refusal';
import { listRevisions } from '../../model/revisions/list';
import { listTargets } from '../../model/targets';
import { textOf } from '../../model/document/text';
import { type OpenedFile, subjectOf } from '../format';
import { IMAGE } from './picture';

/** Gives a whole number from 0 up to, and without, `bound`. */
export type Draw = (bound: number) => number;

export function seeded(seed: number): Draw {
  let state = (seed * 2654435761) % 2147483647 || 1;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * bound);
  };
}

export function pick<T>(draw: Draw, choices: readonly T[]): T {
  return choices[draw(choices.length)]!;
}

const TEXTS = ['new', 'two words', ' R&D <2> "x" ', '새 문단 😀', 'a\tb', 'one\ntwo', '- 1. *not* markup', ''];
const LINK = 'https://example.com/a?b=1&c=2';
const FORMATS: Record<string, Edit['format'][]> = {
  paragraph: [
    { bold: true },
    { italic: false, underline: true },
    { color: '#c00000', size_pt: 13 },
    { bold: null, highlight: 'yellow' },
    { superscript: true },
    { subscript: true, strike: true },
    { font: 'Georgia' },
    { space_before_pt: 6, space_after_pt: 12, line_spacing: 1.5 },
    { page_break_before: true, numbered: false },
    { alignment: 'center' },
    { alignment: null, left_indent_pt: 36, first_line_indent_pt: -18 },
  ],
  cell: [
    { shading: 'ffff00' },
    { alignment: 'right', vertical_alignment: 'center' },
    { borders: 'thick', padding_pt: 4 },
    { width_pt: 90 },
    { height_pt: 30 },
    { bold: true },
  ],
  table: [{ alignment: 'center' }, { width_pt: 300 }],
  image: [{ width_pt: 50 }, { alignment: 'right' }],
};

/** Draws edits of every kind that the file's format takes, and keeps those that fit and do not overlap. */
export function randomPlans(
  file: OpenedFile,
  draw: Draw,
  attempts: number,
  ops: readonly EditOp[] = file.format.capabilities.edits,
  texts: readonly string[] = TEXTS,
): Plan[] {
  const { all } = placesOf(file.document);
  // Edits that stand close together are the hard ones.
  const [first, reach] = [draw(all.length), [4, 12, all.length][draw(3)] ?? 1];
  const nearby = all.slice(Math.max(0, first - reach), first + reach);
  const plans: Plan[] = [];
  for (let attempt = 0; attempt < attempts && all.length > 0 && ops.length > 0; attempt++) {
    const edits = randomEdits(file, nearby, draw, pick(draw, ops), texts);
    const pinned = edits.length > 0 ? atOnce(pinEdits(subjectOf(file), edits)) : [];
    const fresh = pinned instanceof Refusal ? [] : pinned.map(({ plan }) => plan);
    if (fresh.every((plan) => plans.every((other) => !intersects(plan, other)))) plans.push(...fresh);
  }
  return plans;
}

function randomEdits(
  { document }: OpenedFile,
  nearby: readonly Place[],
  draw: Draw,
  op: EditOp,
  texts: readonly string[],
): Edit[] {
  const oneOf = <T>(items: readonly T[]): T | undefined => pick(draw, items);
  const on = (target: { id: string } | undefined, fields: Partial<Edit> = {}): Edit[] =>
    target ? [{ op, element_id: target.id, ...fields }] : [];
  const text = (): string => oneOf(texts)!;
  const position = oneOf(['before', 'after'] as const);
  const place = oneOf(nearby)!;
  const paragraph = oneOf(nearby.flatMap(({ node }) => (node.type === 'paragraph' ? [node] : [])));
  const inCell = oneOf(nearby.filter(({ cell }) => cell))?.node;
  const range = (): Partial<Edit> => {
    const whole = paragraph ? textOf(paragraph) : '';
    const [start, end] = [draw(whole.length + 1), draw(whole.length + 1)]
      .map((at) => (isBoundary(whole, at) ? at : 0))
      .sort((a, b) => a - b);
    return { start, end, ...(draw(2) === 0 && start !== end && { old_text: whole.slice(start, end) }) };
  };
  const extras = (): Partial<Edit> =>
    oneOf([
      {},
      {},
      {},
      { comment: 'Why & how' },
      { new_text: 'A Term here', spans: [{ text: 'Term', bold: true }] },
      { new_text: 'See the site', spans: [{ text: 'site', link: LINK }] },
      { new_text: 'Under 1.2 above', spans: [{ text: '1.2', refers_to: oneOf(nearby)?.node.id }] },
    ])!;
  const another = (): string => oneOf(nearby)!.node.id;
  const extent = (): Partial<Edit> => (draw(3) === 0 ? { through: another() } : {});
  const remark = (): Partial<Edit> => (draw(4) === 0 ? { comment: 'Not agreed' } : {});
  const target = (kinds: Parameters<typeof listTargets>[1]) => {
    const id = oneOf(listTargets(document, kinds))?.element_id;
    return id === undefined ? undefined : { id };
  };

  switch (op) {
    case 'replace_text':
      return on(paragraph, { ...range(), new_text: text(), ...extras() });
    case 'set_text':
      return on(draw(3) === 0 ? target({ kinds: ['field', 'blank'] }) : place.node, { new_text: text(), ...extras() });
    case 'set_checked':
      return on(target({ kinds: ['checkbox'] }), { checked: draw(3) > 0 });
    case 'insert_block': {
      const kind = oneOf(['paragraph', 'paragraph', 'heading', 'list_item', 'table', 'image'] as const);
      if (kind === 'image') return on(place.node, { position, kind, image: IMAGE, new_text: 'A <seal>' });
      if (kind === 'table' && draw(2) === 0) {
        const rows = [
          ['A', '', 'B'],
          [text(), '1,000', text()],
          ['', '2,000', text()],
        ];
        return on(place.node, { position, kind, rows, merges: ['A1:B1', 'A2:A3'] });
      }
      if (kind === 'table')
        return on(place.node, {
          position,
          kind,
          rows: [
            ['A', 'B'],
            [text(), text()],
          ],
        });
      return on(place.node, {
        position,
        kind,
        level: kind === 'paragraph' ? undefined : oneOf([undefined, 1, 2]),
        new_text: text(),
        ...extras(),
        ...oneOf([{}, {}, { like: paragraph?.id }, { format: oneOf(FORMATS.paragraph!) }]),
      });
    }
    case 'delete_block':
      return on(place.node, { ...remark(), ...extent() });
    case 'update_contents':
      return on(paragraph);
    case 'split_block':
      return on(paragraph, { ...range(), ...(draw(3) === 0 && { new_text: text() }) });
    case 'merge_blocks':
      return on(paragraph, draw(2) === 0 ? {} : { new_text: text() });
    case 'move_block':
      return on(place.node, { to: another(), position, ...extent() });
    case 'copy_block': {
      const word = paragraph && /\p{L}{2,}/u.exec(textOf(paragraph))?.[0];
      const filled = word && draw(2) === 0 ? { element_id: paragraph.id, replacements: [[word, text()]] } : {};
      return on(place.node, { to: another(), position, ...extent(), ...filled });
    }
    case 'set_link':
      return on(paragraph, { ...range(), url: oneOf([LINK, LINK, '']) });
    case 'insert_note':
      return on(paragraph, { ...range(), new_text: text() });
    case 'merge_cells':
      return on(inCell, { through: oneOf(nearby.filter(({ cell }) => cell))?.node.id });
    case 'insert_row':
    case 'insert_column':
      return on(inCell, { position, values: [text()] });
    case 'delete_row':
    case 'delete_column':
      return on(inCell, remark());
    case 'format':
      if (draw(3) === 0) return on(paragraph, { ...range(), format: oneOf(FORMATS.paragraph!) });
      return on(place.node, {
        format:
          draw(12) === 0 ? { style: oneOf(document.paragraphStyles ?? [])?.id } : oneOf(FORMATS[place.node.type]!),
      });
    case 'add_comment':
      return on(paragraph, { ...range(), new_text: 'A note\non <two> lines' });
    case 'reply_comment':
      return on(oneOf(document.comments), { new_text: 'Agreed' });
    case 'edit_comment':
      return on(oneOf(document.comments), { new_text: 'Other <words>\nand lines' });
    case 'resolve_comment':
    case 'delete_comment':
      return on(oneOf(document.comments));
    case 'accept_revision':
    case 'reject_revision': {
      const revision = oneOf(listRevisions(document));
      if (revision && draw(8) === 0) return [{ op, all: true, by: revision.author }];
      if (op === 'accept_revision' || !revision || draw(2) === 0) return on(revision, remark());
      const counters: Edit[] = [
        { op: 'set_text', new_text: text() },
        { op: 'replace_text', old_text: revision.newText.split(/\s/)[0], occurrence: 1, new_text: text() },
        { op: 'insert_block', position, new_text: text() },
        { op: 'add_comment', new_text: 'Not agreed' },
      ];
      const counter = { ...oneOf(counters)!, element_id: oneOf(revision.sites)?.block, group: 'counter' };
      return [...on(revision, { group: 'counter' }), counter];
    }
  }
}
