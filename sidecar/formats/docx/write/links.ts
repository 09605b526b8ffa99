import type { Inline } from '../../../model/document';
import { layoutOf } from '../../../model/document/text';
import type { Authored, RemoveLink, SetLink } from '../../../model/operations';
import { present } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import { atomAt, partOf } from '../saved';
import { valueOf } from '../values';
import { LINK_COLOR } from './definitions';
import { complexField, linkInstruction } from './fields';
import { showsContent } from './marks';
import { removeChildren } from './markup';
import { setTextFormat } from './properties';
import type { Session } from './session';
import { renameText } from './tracking';
import type { Writer } from './writer';

/** The attributes of a `w:hyperlink`, with the switch that says the same in a field. */
const SWITCHES = { anchor: '\\l', tooltip: '\\o', tgtFrame: '\\t' };

function isText({ type }: Inline): boolean {
  return type === 'text';
}

/** A run has one character style, so a run that has another gets a link's look directly. */
export function setLinkLook(session: Session, properties: XmlNode, isLink: boolean): void {
  const { styles } = session.file;
  const markup = session.markup(properties);
  const own = valueOf(properties, 'rStyle');
  const isLinkStyle = styles.chain(own).some((style) => /(hyper|internet ?)link/i.test(valueOf(style, 'name') ?? ''));
  const hasOtherStyle = own !== undefined && styles.has(own) && !isLinkStyle;
  removeChildren(properties, 'color', 'u', ...(hasOtherStyle ? [] : ['rStyle']));
  if (isLink && hasOtherStyle) setTextFormat(properties, markup, { color: LINK_COLOR, underline: true });
  else if (isLink) markup.put(properties, 'rStyle', { val: session.definitions.style('Hyperlink') });
}

export function setLink(writer: Writer, operation: Authored<SetLink>): void {
  const { session } = writer;
  const work = writer.paragraph(operation);
  const field = (near: XmlNode): ReturnType<typeof complexField> =>
    complexField(session.markup(near), linkInstruction(operation.url));
  work.restyle(operation, operation, isText, (properties) => setLinkLook(session, properties, true));
  work.insert(operation.from, 'linkStart', (near) => [
    session.revision(near, 'ins', operation, ...field(near).opening),
  ]);
  work.insert(operation.to, 'linkEnd', (near) => [session.revision(near, 'ins', operation, field(near).closing)]);
}

export function removeLink(writer: Writer, operation: Authored<RemoveLink>): void {
  const { session } = writer;
  const { start, end, code, isReplaced } = operation;
  const work = writer.paragraph(operation);
  if (!isReplaced)
    work.restyle({ from: start, to: end }, operation, isText, (properties) => setLinkLook(session, properties, false));
  const isInRuns = layoutOf(work.paragraph).slotAt(start)?.inline.style !== undefined;
  if (isInRuns)
    work.remove(
      [start, ...code, end].map((at) => ({ from: at, to: at + 1 })),
      operation,
    );
  else work.finishWith((_, atoms) => removeTags(session, present(atomAt(atoms, start), 'link').node, operation));
}

/** No revision can hold the tags of a link. Word spells such a link as a field, and tracks the field's marks. */
function removeTags(session: Session, link: XmlNode, operation: Authored<RemoveLink>): void {
  const part = partOf(session.file, operation.block);
  const { opening, closing } = complexField(session.markup(link), instructionOf(session, part, link));
  const deleted = (...runs: XmlNode[]): XmlNode => {
    for (const run of runs) renameText(run, true);
    return session.revision(link, 'del', operation, ...runs);
  };
  const content = link.takeChildren().filter(({ name }) => name !== 'fldData');
  link.replaceWith(deleted(...opening), ...content, deleted(closing));
  session.unlinked.push({ part, node: link });
}

/** For a block that is about to be tracked as new: the tags of a link would outlive the rejection of its text. */
export function respellLinks(session: Session, block: XmlNode, part: string): void {
  for (const link of block.descendants('hyperlink')) {
    const instruction = instructionOf(session, part, link);
    // An address with a quotation mark or a backslash would read differently in a field.
    if (!showsContent(link) || /\\["\\]/.test(instruction)) continue;
    const { opening, closing } = complexField(session.markup(link), instruction);
    link.replaceWith(...opening, ...link.takeChildren(), closing);
  }
}

function instructionOf({ file }: Session, part: string, link: XmlNode): string {
  if (link.name === 'fldSimple') return link.attribute('instr')?.trim() ?? '';
  const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;
  const address = file.source.relationship(part, link.attribute('id'))?.target;
  const switches = Object.entries(SWITCHES).flatMap(([attribute, flag]) => {
    const value = link.attribute(attribute);
    return value ? [flag, quoted(value)] : [];
  });
  return ['HYPERLINK', ...(address ? [quoted(address)] : []), ...switches].join(' ');
}
