import type { Field, TextStyle } from '../../../model/document';
import { symbolText } from '../../symbols';
import type { XmlNode } from '../../xml/node';
import { fingerprint, signature } from '../../xml/signature';
import { isOn, valueOf } from '../values';
import type { BoundValues } from './bound-values';

/** Controls that hold structure or what Word generates, and nothing for a person to fill. */
const STRUCTURAL = [
  'docPartObj',
  'docPartList',
  'group',
  'repeatingSection',
  'repeatingSectionItem',
  'picture',
  'citation',
  'bibliography',
  'equation',
];
const STATE_ELEMENTS = new Set(['showingPlcHdr', 'checked']);
const STATE_ATTRIBUTES = new Set(['fullDate', 'lastValue']);

export function controlName(control: XmlNode): string | undefined {
  const properties = control.child('sdtPr');
  return valueOf(properties, 'alias') || valueOf(properties, 'tag') || undefined;
}

export function isStructural(control: XmlNode): boolean {
  return STRUCTURAL.some((name) => control.child('sdtPr', name));
}

export function isContentLocked(control: XmlNode): boolean {
  return /^(contentLocked|sdtContentLocked)$/.test(valueOf(control.child('sdtPr'), 'lock') ?? '');
}

/** All that a control says of itself, but for the state that follows its text. */
export function controlFingerprint(control: XmlNode): string {
  const properties = control.child('sdtPr');
  const isState = (node: XmlNode, attribute?: string): boolean =>
    attribute ? STATE_ATTRIBUTES.has(attribute) : STATE_ELEMENTS.has(node.name);
  return properties ? fingerprint(signature(properties, isState)) : '';
}

export function readControl(
  control: XmlNode,
  values: BoundValues,
  styleOf: (properties: XmlNode | undefined) => TextStyle,
): Field | undefined {
  const properties = control.child('sdtPr');
  if (isStructural(control)) return undefined;
  const [box, binding, text] = ['checkbox', 'dataBinding', 'text'].map((name) => properties?.child(name));
  const items = properties?.child('dropDownList')?.elements('listItem');
  const field: Field = {
    kind: box ? 'checkbox' : 'input',
    name: controlName(control),
    showsPrompt: isOn(properties?.child('showingPlcHdr')),
    valueStyle: styleOf(properties?.child('rPr')),
    binding:
      binding && `${binding.attribute('storeItemID')?.toUpperCase()} ${plainPath(binding.attribute('xpath') ?? '')}`,
    stored: binding && (text || items) && differingValue(control, binding, values, items),
    choices: items?.map((item) => item.attribute('displayText') ?? item.attribute('value') ?? ''),
    isDate: properties?.child('date') !== undefined,
    singleLine: text && !(text.attribute('multiLine') && isOn(text, 'multiLine')),
    contentLocked: isContentLocked(control),
    removalLocked: valueOf(properties, 'lock')?.startsWith('sdt'),
  };
  if (!box) return field;
  const glyphs = {
    checked: glyphOf(box.child('checkedState'), '☒'),
    unchecked: glyphOf(box.child('uncheckedState'), '☐'),
  };
  return { ...field, checked: isOn(box.child('checked')) ?? false, glyphs };
}

/** An empty value shows as the prompt, and tells nothing new. */
function differingValue(
  control: XmlNode,
  binding: XmlNode,
  values: BoundValues,
  items: XmlNode[] = [],
): string | undefined {
  const value = values.at(binding.attribute('storeItemID') ?? '', plainPath(binding.attribute('xpath') ?? ''));
  const shown = items.find((item) => item.attribute('value') === value)?.attribute('displayText') ?? value;
  if (!shown?.trim()) return undefined;
  const text = control
    .descendants('t')
    .map((each) => each.text())
    .join('');
  const letters = (words: string): string => words.replace(/[\s\u00ad\u2011-]/g, '');
  return letters(shown) === letters(text) ? undefined : shown;
}

/** Controls spell one path with any prefixes, and with or without `[1]`. */
export function plainPath(xpath: string): string {
  return xpath.replace(/[\w.-]+:/g, '').replaceAll('[1]', '');
}

function glyphOf(state: XmlNode | undefined, usual: string): string {
  const code = Number.parseInt(state?.attribute('val') ?? '', 16);
  if (!(code > 0x20 && code < 0xd800) && !(code >= 0xe000 && code <= 0x10ffff)) return usual;
  return symbolText(state?.attribute('font'), String.fromCodePoint(code));
}

/** A check box or a drop-down list, from the start of its field. */
export function readLegacyChoice(start: XmlNode): Field {
  const name = valueOf(start.child('ffData'), 'name') || undefined;
  const [box, list] = [start.child('ffData', 'checkBox'), start.child('ffData', 'ddList')];
  if (box) return { kind: 'checkbox', name, checked: isOn(box.child('checked') ?? box.child('default')) ?? false };
  const choices = list?.elements('listEntry').map((entry) => entry.attribute('val') ?? '') ?? [];
  const index = (list?.child('result') ?? list?.child('default'))?.number('val') ?? 0;
  return { kind: 'input', name, choices, chosen: choices[index] ?? '' };
}

/** Completes a field once its instruction is known. */
export function describeField(field: Field, instruction: string, start?: XmlNode): void {
  const [, name = '', rest = ''] = /^\s*(\S+)(.*)$/s.exec(instruction) ?? [];
  if (name.toUpperCase() === 'FORMTEXT' && start) {
    Object.assign(field, { kind: 'input', name: valueOf(start.child('ffData'), 'name') || undefined });
  } else if (/^(NOTE)?REF$/i.test(name)) {
    field.refersTo = /[^\s"]+/.exec(rest)?.[0];
  } else if (name.toUpperCase() === 'TOC' && /\\[ou]\b/.test(rest) && !/\\[abc]\b/.test(rest)) {
    // \a and \c list captions, and \b only the headings in one bookmark (ECMA-376 17.16.5.68).
    const [, from = 1, to = 9] = /\\o\s*"(\d)-(\d)"/.exec(rest) ?? [];
    field.headingLevels = { from: Number(from), to: Number(to) };
  } else if (name.toUpperCase() === 'HYPERLINK') {
    const anchor = /\\l\s+"?([^"]*)/.exec(rest)?.[1];
    const address = /^\s*(?:"([^"]*)"|([^\s\\]\S*))/.exec(rest);
    field.link = (address?.[1] ?? address?.[2] ?? '') + (anchor ? `#${anchor}` : '');
  }
}
