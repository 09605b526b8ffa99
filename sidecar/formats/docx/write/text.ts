import type { Authored, FormatBlock, FormatText, ResizeImage, SetField, Splice } from '../../../model/operations';
import { present } from '../../../model/refusal';
import { isSymbolFont } from '../../symbols';
import type { XmlNode } from '../../xml/node';
import { boxStateWritten } from '../check-boxes';
import { atomAt, fieldElement } from '../saved';
import { setFieldState } from './controls';
import { inserted, modelWithin, newRuns } from './new-text';
import type { ParagraphWork } from './paragraph';
import { resizeDrawing } from './pictures';
import { changeProperties, setParagraphFormat, setTextFormat } from './properties';
import type { Session } from './session';
import type { Writer } from './writer';

export function splice(writer: Writer, operation: Authored<Splice>): void {
  const work = writer.paragraph(operation);
  spliceIn(writer.session, work, operation);
  writer.deleteNotes(work.paragraph, operation.removes, operation);
}

export function spliceIn(session: Session, work: ParagraphWork, operation: Authored<Splice>): void {
  const { block, at, pieces, removes } = operation;
  work.remove(removes, operation);
  work.insert(at, 'text', (element) => {
    const runs = newRuns(session, element, pieces, modelWithin(session, block, at, operation), block);
    const { font, code } = boxStateWritten(session.file, operation) ?? {};
    const markup = session.markup(element);
    if (isSymbolFont(font))
      runs[0]?.child('t')?.replaceWith(markup.element('sym', { font, char: code?.replace(/^(00)?(?=..$)/, 'F0') }));
    return inserted(session, element, runs, operation);
  });
}

export function formatText(writer: Writer, operation: Authored<FormatText>): void {
  writer.paragraph(operation).restyle(
    operation,
    operation,
    ({ type }) => type !== 'marker',
    (properties, markup) => setTextFormat(properties, markup, operation.format),
  );
}

export function formatParagraph(writer: Writer, operation: Authored<FormatBlock>): void {
  const { session } = writer;
  const change = (properties: XmlNode): void => setParagraphFormat(session, properties, operation.format);
  writer.paragraph(operation).change((element) => changeProperties(session, element, 'pPr', operation, change));
}

export function setField(writer: Writer, operation: Authored<SetField>): void {
  writer
    .paragraph(operation)
    .change((element, atoms) => setFieldState(writer.session, fieldElement(element, atoms, operation.at), operation));
}

export function resizeImage(writer: Writer, operation: Authored<ResizeImage>): void {
  writer
    .paragraph(operation)
    .change((_, atoms) => resizeDrawing(present(atomAt(atoms, operation.at), 'image').node, operation));
}
