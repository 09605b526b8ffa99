import { paragraphOf } from '../../../model/document/places';
import type { SetField } from '../../../model/operations';
import type { Allowance } from '../../format';
import { ignoringIn } from '../../opc/allowances';
import type { XmlNode } from '../../xml/node';
import { ANY_PREFIX, literal, tagPattern } from '../../xml/patterns';
import { parseXml } from '../../xml/scanner';
import { boundNode, boundPart } from '../binding';
import type { WordFile } from '../read';
import { plainPath } from '../read/controls';
import { fieldElement, isInLine, savedAtoms, savedElement, sourcesOf } from '../saved';

const STATE_ELEMENTS = ['showingPlcHdr', 'checked'];
const WITH_STATE_ATTRIBUTES = ['date', 'dropDownList', 'comboBox', 'checkbox'];
/** What may stand between two start tags of a control's properties. */
const BETWEEN = String.raw`(?:\s|<!--.*?-->|</[^>]*>|<${ANY_PREFIX}(?:${STATE_ELEMENTS.join('|')})(?=[\s/>])[^>]*>)*`;

export function setField(file: WordFile, { block, at }: SetField): Allowance[] {
  return sourcesOf(paragraphOf(file.document, block)).flatMap((source) => {
    const paragraph = savedElement(file, source);
    return controlState(file, source.part, fieldElement(paragraph, savedAtoms(paragraph), at));
  });
}

/** A control's state may change, and the value that it is bound to. */
export function controlState(file: WordFile, part: string, control: XmlNode): Allowance[] {
  const properties = control.child('sdtPr');
  if (!properties) return [];
  const binding = properties.child('dataBinding');
  return [
    ...(isInLine(control) ? [] : ignoringIn(part, inAnyState(properties))),
    ...(binding ? storedValue(file, binding) : []),
  ];
}

function inAnyState(properties: XmlNode): string {
  const lasting = [properties, ...properties.descendants()].filter(({ name }) => !STATE_ELEMENTS.includes(name));
  const tags = lasting.map(({ name, open }) =>
    WITH_STATE_ATTRIBUTES.includes(name) ? `${tagPattern(name)}>` : literal(open),
  );
  return tags.map((tag) => tag + BETWEEN).join('');
}

function storedValue(file: WordFile, binding: XmlNode): Allowance[] {
  const part = boundPart(file, binding.attribute('storeItemID') ?? '');
  const root = part === undefined ? undefined : parseXml(file.source.archive.text(part), part);
  const target = root && boundNode(root, plainPath(binding.attribute('xpath') ?? ''));
  if (!target) return [];
  const { element, attribute } = target;
  const name = literal(element.tag.qualified);
  const inItsTag = String.raw`(?<=<${name}(?:\s[^>]*)?)`;
  const value = attribute
    ? String.raw`\s+${literal(attribute)}\s*=\s*(?:"[^"]*"|'[^']*')`
    : String.raw`(?:/>|(?<!/)>(?:[^<]|<!.*?>)*</${name}>)`;
  return ignoringIn(part, `(?=[\\s/>])${inItsTag}${value}`);
}

/** The tags of a content control or of custom XML may go, and leave what they hold. */
export function controlTags(part: string, control: XmlNode): Allowance[] {
  const content = control.child('sdtContent');
  const spelled = (nodes: readonly XmlNode[]): string => nodes.map(String).join('');
  if (!content)
    return ignoringIn(part, literal(control.open + spelled(control.elements('customXmlPr'))), literal(control.close));
  const index = control.children.indexOf(content);
  const start = control.open + spelled(control.children.slice(0, index)) + content.open;
  const end = content.close + spelled(control.children.slice(index + 1)) + control.close;
  return ignoringIn(part, literal(start), literal(end));
}
