import type { Authored, SetField } from '../../../model/operations';
import { present } from '../../../model/refusal';
import { XmlNode } from '../../xml/node';
import { boundNode, boundPart } from '../binding';
import { plainPath } from '../read/controls';
import { removeChildren } from './markup';
import type { Session } from './session';

/** Brings a content control, or the start of a legacy form field, in line with its new value. */
export function setFieldState(session: Session, { value, checked }: SetField, field: XmlNode | undefined): void {
  const element = present(field, 'field');
  const markup = session.markup(element);
  const legacyBox = element.child('ffData', 'checkBox');
  if (legacyBox) return void markup.put(legacyBox, 'checked', { val: checked ? undefined : '0' });
  const properties = element.child('sdtPr');
  if (!properties) return;

  removeChildren(properties, 'showingPlcHdr');
  let stored = value;
  const [box, date] = [properties.child('checkbox'), properties.child('date')];
  const list = properties.child('dropDownList') ?? properties.child('comboBox');
  if (box && checked !== undefined) {
    const state = box.child('checked') ?? box.emptyCopy();
    if (!state.parent) box.prepend(state);
    state.rename('checked');
    state.setAttribute(`${box.prefix}val`, checked ? 1 : 0);
    stored = String(checked);
  } else if (date) {
    markup.set(date, { fullDate: isoDate(value) });
    stored = isoDate(value) ?? value;
  } else if (list) {
    stored =
      list
        .elements('listItem')
        .find((item) => item.attribute('displayText') === value)
        ?.attribute('value') ?? value;
    if (list.attribute('lastValue') !== undefined) markup.set(list, { lastValue: stored });
  }
  const binding = properties.child('dataBinding');
  if (binding) storeValue(session, binding, stored);
}

/** Only spellings that mean one day everywhere: 2026-03-09, 2026. 3. 9., 9 March 2026, March 9, 2026. */
function isoDate(text: string): string | undefined {
  const numeric = /^\s*(\d{4})\D+(\d{1,2})\D+(\d{1,2})\D*$/.exec(text)?.slice(1);
  const spelled = /[a-z]{3}/i.test(text) && /\b\d{4}\b/.test(text) && /\b\d{1,2}\b/.test(text) ? text : undefined;
  const time = Date.parse(`${numeric?.join('/') ?? spelled} UTC`);
  return Number.isNaN(time) ? undefined : new Date(time).toISOString().replace('.000', '');
}

/** Word shows the stored value when it opens the file, whatever the control's text. */
function storeValue(session: Session, binding: XmlNode, value: string): void {
  const part = boundPart(session.file, binding.attribute('storeItemID') ?? '');
  const target = part && boundNode(session.package.root(part), plainPath(binding.attribute('xpath') ?? ''));
  if (!target) return;
  if (target.attribute) target.element.setAttribute(target.attribute, value);
  else target.element.setChildren([XmlNode.text(value)]);
}

/** Tracks the removal of a control's two tags, each inside a range of its own, as Word does. */
export function trackControlDeletion(session: Session, control: XmlNode, operation: Authored): void {
  const markup = session.markup(control);
  const range = (): [XmlNode, XmlNode] => {
    const start = session.revision(control, 'customXmlDelRangeStart', operation);
    return [start, markup.element('customXmlDelRangeEnd', { id: start.attribute('id') })];
  };
  if (!session.isTracked(operation)) return void session.controlsToUnwrap.push(control);
  const [[beforeStart, afterStart], [beforeEnd, afterEnd]] = [range(), range()];
  markup.ensure(control, 'sdtContent').prepend(afterStart).append(beforeEnd);
  control.replaceWith(beforeStart, control, afterEnd);
}
