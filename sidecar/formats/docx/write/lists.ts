import type { XmlNode } from '../../xml/node';
import { valueOf } from '../values';
import type { Session } from './session';

const LEVELS = 9;
const INDENT_STEP = 720;
const BULLETS = ['•', '◦', '▪'];
const SUBCLAUSES = ['lowerLetter', 'lowerRoman', 'upperLetter', 'decimal'];

/** Indents are in twentieths of a point. */
interface Level {
  format: string;
  pattern: string;
  left: number;
  hanging: number;
}

const LISTS = {
  bullets: (level: number): Level => ({
    format: 'bullet',
    pattern: BULLETS[level % BULLETS.length] ?? '',
    left: INDENT_STEP * (level + 1),
    hanging: INDENT_STEP / 2,
  }),
  clauses(level: number): Level {
    const indents = { left: INDENT_STEP * Math.max(1, level), hanging: INDENT_STEP };
    if (level < 2) return { format: 'decimal', pattern: level === 0 ? '%1.' : '%1.%2', ...indents };
    return { format: SUBCLAUSES[(level - 2) % SUBCLAUSES.length] ?? '', pattern: `(%${level + 1})`, ...indents };
  },
};

/** Defines a list in the numbering part, and returns its `numId`. */
export function addList(session: Session, root: XmlNode, kind: keyof typeof LISTS): string {
  const markup = session.markup(root);
  const value = (name: string, val: string | number): XmlNode => markup.element(name, { val });
  const abstractNumId = nextId(root, 'abstractNum', 'abstractNumId');
  const levels = Array.from({ length: LEVELS }, (_, ilvl) => {
    const { format, pattern, left, hanging } = LISTS[kind](ilvl);
    const indent = markup.element('pPr', {}, markup.element('ind', { [markup.side('left')]: left, hanging }));
    return markup.element(
      'lvl',
      { ilvl },
      value('start', 1),
      value('numFmt', format),
      value('lvlText', pattern),
      indent,
    );
  });
  const type = value('multiLevelType', kind === 'bullets' ? 'hybridMultilevel' : 'multilevel');
  addBefore(root, ['num', 'numIdMacAtCleanup'], markup.element('abstractNum', { abstractNumId }, type, ...levels));
  return addInstance(session, root, [value('abstractNumId', abstractNumId)]);
}

export function addRestart(session: Session, root: XmlNode, numId: string, start: number): string {
  const markup = session.markup(root);
  const model = root.elements('num').find((each) => each.attribute('numId') === numId);
  const overrides = model?.elements('lvlOverride').map((each) => each.copy()) ?? [];
  const first = overrides.find((each) => each.attribute('ilvl') === '0');
  const restart = markup.element(
    'lvlOverride',
    { ilvl: 0 },
    markup.element('startOverride', { val: start }),
    first?.child('lvl')?.remove(),
  );
  const definition = markup.element('abstractNumId', { val: valueOf(model, 'abstractNumId') });
  return addInstance(session, root, [definition, restart, ...overrides.filter((each) => each !== first)]);
}

function addInstance(session: Session, root: XmlNode, children: XmlNode[]): string {
  const numId = nextId(root, 'num', 'numId');
  addBefore(root, ['numIdMacAtCleanup'], session.markup(root).element('num', { numId }, ...children));
  return String(numId);
}

function nextId(root: XmlNode, name: string, attribute: string): number {
  return root.elements(name).reduce((most, each) => Math.max(most, each.number(attribute) ?? 0), 0) + 1;
}

function addBefore(root: XmlNode, later: readonly string[], node: XmlNode): void {
  const next = root.elements().find(({ name }) => later.includes(name));
  if (next) next.before(node);
  else root.append(node);
}
