import { paragraphOf } from '../../model/document/places';
import type { Splice } from '../../model/operations';
import { symbolText } from '../symbols';
import type { XmlNode } from '../xml/node';
import type { WordFile } from './read';
import { controlAround, savedElement } from './saved';

/** One of the two states of a check box that is a content control. */
export interface BoxState {
  checked: boolean;
  font: string | undefined;
  /** Of its character in that font, in hexadecimal. */
  code: string;
}

const USUAL_CODES = { checkedState: '2612', uncheckedState: '2610' };

/** The state of a `w14:checkbox` whose character is this text. */
export function boxStateShown(box: XmlNode, text: string): BoxState | undefined {
  const states = Object.entries(USUAL_CODES).map(([name, usual]) => {
    const element = box.child(name);
    const code = /^[0-9a-f]{1,5}$/i.exec(element?.attribute('val') ?? '')?.[0] ?? usual;
    return { checked: name === 'checkedState', font: element?.attribute('font'), code };
  });
  return states.find(({ font, code }) => symbolText(font, String.fromCodePoint(Number.parseInt(code, 16))) === text);
}

/** The state whose character a splice writes into a check box, if that is what it does. */
export function boxStateWritten(file: WordFile, { block, at, pieces }: Splice): BoxState | undefined {
  const paragraph = paragraphOf(file.document, block);
  const hasBox =
    paragraph.field?.glyphs || paragraph.inlines.some((inline) => inline.type === 'marker' && inline.field?.glyphs);
  const box = hasBox ? controlAround(savedElement(file, paragraph.source), at)?.child('sdtPr', 'checkbox') : undefined;
  return box && boxStateShown(box, pieces.map(({ text }) => text).join(''));
}
