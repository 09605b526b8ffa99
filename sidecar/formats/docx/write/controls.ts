import type { SetField } from '../../../model/operations';
import { XmlNode } from '../../xml/node';
import { atomsOf } from '../atoms';
import { boundNode, boundPart } from '../binding';
import { dateShown, dateStored } from '../dates';
import { plainPath } from '../read/controls';
import { isInLine } from '../saved';
import { valueOf } from '../values';
import { removeChildren } from './markup';
import type { Session } from './session';

/** Brings a content control, or the start of a legacy form field, in line with its new value. */
export function setFieldState(
  session: Session,
  field: XmlNode,
  { value, checked }: Pick<SetField, 'value' | 'checked'>,
): void {
  const markup = session.markup(field);
  const [legacyBox, legacyList] = [field.child('ffData', 'checkBox'), field.child('ffData', 'ddList')];
  const properties = field.child('sdtPr');
  if (legacyBox) markup.put(legacyBox, 'checked', { val: checked ? undefined : '0' });
  if (legacyList) {
    const index = legacyList.elements('listEntry').findIndex((entry) => entry.attribute('val') === value);
    markup.put(legacyList, 'result', { val: index });
  }
  if (!properties) return;
  removeChildren(properties, 'showingPlcHdr');
  const box = properties.child('checkbox');
  if (box && checked !== undefined) setChecked(box, checked);
  storeValue(
    session,
    properties,
    box && checked !== undefined ? String(checked) : setValue(session, properties, value),
  );
}

/** For a control whose text a rejection has changed. A prompt that shows again stands for no value. */
export function followText(session: Session, control: XmlNode): void {
  const properties = control.child('sdtPr');
  if (!properties) return;
  const lines = (isInLine(control) ? [control] : control.descendants('p')).map((holder) =>
    atomsOf(holder).filter(({ kind, deleted }) => kind === 'text' && !deleted),
  );
  const promptStyle = session.file.styles.idOf('placeholder text') ?? 'PlaceholderText';
  const isPrompt =
    properties.child('showingPlcHdr') ||
    lines.flat().every(({ run }) => valueOf(run?.child('rPr'), 'rStyle') === promptStyle);
  const value = isPrompt ? '' : lines.map((atoms) => atoms.map(({ text }) => text).join('')).join('\n');
  storeValue(session, properties, setValue(session, properties, value));
}

function setChecked(box: XmlNode, checked: boolean): void {
  const state = box.child('checked') ?? box.emptyCopy();
  if (!state.parent) box.prepend(state);
  state.rename('checked');
  state.setAttribute(`${box.prefix}val`, checked ? 1 : 0);
}

/** Sets what a date or a list remembers of its text, and returns the value to store for that text, if it has one. */
function setValue(session: Session, properties: XmlNode, text: string): string | undefined {
  const markup = session.markup(properties);
  const picker = properties.child('date');
  if (picker) {
    markup.set(picker, { fullDate: dateShown(picker, text) });
    return dateStored(picker, text);
  }
  const list = properties.child('dropDownList') ?? properties.child('comboBox');
  const stored =
    list
      ?.elements('listItem')
      .find((item) => item.attribute('displayText') === text)
      ?.attribute('value') ?? text;
  if (list?.attribute('lastValue') !== undefined) markup.set(list, { lastValue: stored });
  return stored;
}

/** Word shows the stored value when it opens the file, whatever the control's text. */
function storeValue(session: Session, properties: XmlNode, value: string | undefined): void {
  const binding = properties.child('dataBinding');
  const part = binding && boundPart(session.file, binding.attribute('storeItemID') ?? '');
  const target = part && boundNode(session.package.root(part), plainPath(binding.attribute('xpath') ?? ''));
  if (!target || value === undefined) return;
  if (target.attribute) target.element.setAttribute(target.attribute, value);
  else target.element.setChildren([XmlNode.text(value)]);
}
