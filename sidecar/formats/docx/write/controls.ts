import type { SetField } from '../../../model/operations';
import { symbolText } from '../../symbols';
import { XmlNode } from '../../xml/node';
import { type Atom, atomsOf } from '../atoms';
import { boundNode, boundPart } from '../binding';
import { boxStateShown } from '../check-boxes';
import { dateShown, dateStored } from '../dates';
import { plainPath } from '../read/controls';
import { isPromptStyle } from '../read/formatting';
import { isInLine } from '../saved';
import { valueOf } from '../values';
import { removeChildren } from './markup';
import type { Session } from './session';

const VALUE_KINDS = ['text', 'date', 'dropDownList', 'comboBox'];
const BEFORE_PROMPT_FLAG = ['rPr', 'alias', 'tag', 'id', 'lock', 'placeholder', 'temporary'];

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
  const holders = isInLine(control)
    ? [control]
    : control.descendants('p').filter((each) => each.ancestor('p') === control.ancestor('p'));
  const lines = holders.map((holder) => atomsOf(holder).filter(({ kind, deleted }) => kind === 'text' && !deleted));
  const text = lines.map((atoms) => atoms.map((atom) => shownIn(atom.run, atom.text)).join('')).join('\n');
  const box = properties.child('checkbox');
  if (box) {
    const state = boxStateShown(box, text);
    if (state) setFieldState(session, control, { value: text, checked: state.checked });
    return;
  }
  const isPromptRun = ({ run }: Atom): boolean =>
    isPromptStyle(session.file.styles, valueOf(run?.child('rPr'), 'rStyle'));
  if (lines.flat().length > 0 && lines.flat().every(isPromptRun)) restorePrompt(session, properties);
  // A rich text control stores its content as a package, which only Word can write.
  if (VALUE_KINDS.some((kind) => properties.child(kind)))
    storeValue(session, properties, setValue(session, properties, properties.child('showingPlcHdr') ? '' : text));
}

function shownIn(run: XmlNode | undefined, text: string): string {
  return symbolText(run?.child('rPr', 'rFonts')?.attribute('ascii'), text);
}

function restorePrompt(session: Session, properties: XmlNode): void {
  if (properties.child('showingPlcHdr')) return;
  const flag = session.markup(properties).element('showingPlcHdr');
  const earlier = properties.elements().findLast(({ name }) => BEFORE_PROMPT_FLAG.includes(name));
  if (earlier) earlier.after(flag);
  else properties.prepend(flag);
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
