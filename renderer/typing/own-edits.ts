import { OBJECT, type Paragraph } from '../../sidecar/model/document';
import { dominantStyle } from '../../sidecar/model/document/dominant-text';
import { placesOf } from '../../sidecar/model/document/places';
import { textOf } from '../../sidecar/model/document/text';
import type { Edit } from '../../sidecar/model/edits';
import type { Side, Subject } from '../../sidecar/model/operations';
import { pinEdits, type Plan } from '../../sidecar/model/plan';
import { joinable } from '../../sidecar/model/plan/chains';
import { orThrow, present } from '../../sidecar/model/refusal';
import { atOnce } from '../../sidecar/model/stepwise';
import { fillablesAt } from '../../sidecar/model/targets/line';
import type { Change } from '../../sidecar/review/api';
import { markUp, REVIEWER, textOfUnits, type Unit } from './markup';
import {
  type Emphasis,
  emphasisOf,
  NOTHING,
  PARAGRAPH,
  restylings,
  spansFor,
  splitParagraphs,
  type StyledText,
} from './styled-text';

/**
 * The edits that make the reviewer's marks in one saved paragraph. `isJoinedTo` says that the paragraph before it
 * runs on into it.
 */
export function editsOfParagraph(subject: Subject, units: readonly Unit[], isJoinedTo: boolean): Edit[] {
  const mark = present(
    units.find(({ text, addedBy }) => text === PARAGRAPH && !addedBy),
    'paragraph mark',
  );
  const { block } = mark;
  const content = units.filter((unit) => unit !== mark);
  const losesMark = mark.removedBy === REVIEWER && !block.deleted;
  const isEmptied = content.every(({ removedBy }) => removedBy);
  if (losesMark && isEmptied && !isJoinedTo) return [{ op: 'delete_block', element_id: block.id }];

  const edits = [...stretchesOf(content).flatMap((stretch) => textEdits(subject, stretch)), ...formatEdits(content)];
  const joins = losesMark && (!isEmptied || nextParagraph(subject, block) !== undefined);
  return joins ? [...edits, { op: 'merge_blocks', element_id: block.id, new_text: '' }] : edits;
}

/** Neighbouring units that she removed or added. */
interface Stretch {
  units: Unit[];
  /** Words that a proposal adds come directly after it. */
  precedesProposal: boolean;
}

function stretchesOf(units: readonly Unit[]): Stretch[] {
  const stretches: Stretch[] = [];
  let open: Stretch | undefined;
  for (const unit of units) {
    if (unit.addedBy === REVIEWER || unit.removedBy === REVIEWER) {
      if (!open) stretches.push((open = { units: [], precedesProposal: false }));
      open.units.push(unit);
      continue;
    }
    if (open) open.precedesProposal = unit.addedBy !== undefined;
    open = undefined;
  }
  return stretches;
}

function textEdits(subject: Subject, { units, precedesProposal }: Stretch): Edit[] {
  const { block, offset: start } = units[0] as Unit;
  const removed = textOfUnits(units.filter(({ removedBy }) => removedBy));
  const end = start + removed.length;
  const added = units.filter(({ addedBy }) => addedBy);
  const place = present(placesOf(subject.document).get(block.id), 'place');
  const fillables = fillablesAt({ ...place, node: block });
  // What is typed over a prompt takes on its emphasis in the page, which a value is not to have.
  const fillsPrompt = fillables.some((each) => each.isPrompt && start < each.end && each.start < end);
  const ofPrompt = new Set(fillsPrompt ? units.map(({ emphasis }) => emphasis) : []);
  const [first = NOTHING, ...others] = splitParagraphs({
    text: textOfUnits(added),
    emphasis: added.map(({ wanted }) => (ofPrompt.has(wanted) ? undefined : wanted)),
  });

  const replacement = (from: number, to: number, words: StyledText): Edit[] => {
    const old = textOf(block).slice(from, to);
    if (old === words.text) return [];
    // An object goes only if it is named.
    const range = { start: from, end: to, ...(old.includes(OBJECT) && { old_text: old }) };
    // A field with no text has no offsets of its own to type at.
    const field = fillables.find((each) => each.kind === 'field' && each.start === to && each.end === from)?.id;
    const edit: Edit = field
      ? { op: 'set_text', element_id: field }
      : { op: 'replace_text', element_id: block.id, ...range };
    return [withWords(subject, edit, words, (plan) => plannedEmphasis(block, plan, from))];
  };
  const splits = others.map((words) => {
    const edit: Edit = { op: 'split_block', element_id: block.id, start: end, end };
    return words.text === '' ? edit : withWords(subject, edit, words, (plan) => plannedEmphasis(block, plan, end + 1));
  });
  // New words stand after those they replace, where the proposal's words would come first.
  const replacements =
    precedesProposal && removed !== ''
      ? [...replacement(start, start, first), ...replacement(start, end, NOTHING)]
      : replacement(start, end, first);
  return [...replacements, ...splits];
}

/** The edit with her words, and with spans where she wants another emphasis than its plan gives them. */
export function withWords(
  subject: Subject,
  edit: Edit,
  words: StyledText,
  emphasisIn: (plan: Plan) => Emphasis[],
): Edit {
  const plain: Edit = { ...edit, new_text: words.text, typed: true };
  if (words.emphasis.every((emphasis) => emphasis === undefined)) return plain;
  const [pinned] = orThrow(atOnce(pinEdits(subject, [plain])));
  const spans = pinned ? spansFor(words, emphasisIn(pinned.plan)) : [];
  return spans.length > 0 ? { ...plain, spans } : plain;
}

/** The emphasis that a plan alone gives a paragraph's text, from an offset on. */
function plannedEmphasis(block: Paragraph, plan: Plan, from: number): Emphasis[] {
  const units = markUp([block], [{ plan } as Change]).filter(({ removedBy }) => !removedBy);
  return units.slice(from).map(({ emphasis }) => emphasis);
}

/** The emphasis that a plan gives the text of its new paragraph. */
export function insertedEmphasis({ document }: Subject, { operations }: Plan): Emphasis[] {
  return operations.flatMap((operation) => {
    if (operation.type !== 'insert_paragraph') return [];
    const model = placesOf(document).get((operation.like ?? operation.textLike)?.block ?? '')?.node;
    const look = model?.type === 'paragraph' ? dominantStyle(model).look : {};
    return operation.pieces.flatMap(({ text, format, like }) =>
      Array<Emphasis>(text.length).fill(emphasisOf({ ...(like?.style.look ?? look), ...format })),
    );
  });
}

function formatEdits(units: readonly Unit[]): Edit[] {
  const saved = units.filter(({ addedBy }) => !addedBy);
  const wanted = saved.map((unit) => (unit.removedBy ? undefined : unit.wanted));
  const element_id = saved[0]?.block.id;
  return restylings(
    saved.map(({ emphasis }) => emphasis),
    wanted,
  ).map((restyling) => ({ op: 'format', element_id, ...restyling }));
}

function nextParagraph({ document }: Subject, block: Paragraph): Paragraph | undefined {
  const place = placesOf(document).get(block.id);
  return place && joinable(place, block, 1);
}

/** New paragraphs beside a saved one. Each looks like that one, but what follows a heading looks like the text under it. */
export function insertionEdits(
  subject: Subject,
  anchor: Paragraph,
  position: Side,
  lines: readonly StyledText[],
): Edit[] {
  const next = position === 'after' && anchor.style.look.headingLevel ? nextParagraph(subject, anchor) : undefined;
  const model = next && !next.style.look.headingLevel ? next : anchor;
  const edit: Edit = { op: 'insert_block', element_id: anchor.id, position, like: model.id };
  return lines.map((words) => withWords(subject, edit, words, (plan) => insertedEmphasis(subject, plan)));
}
