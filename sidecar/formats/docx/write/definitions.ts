import type { NewPart } from '../../opc/package-draft';
import type { XmlNode } from '../../xml/node';
import { STRICT, TRANSITIONAL } from '../values';
import type { Session } from './session';

const HEADING_SIZES = [32, 26, 24];
const BULLETS = ['•', '◦', '▪'];
const INDENT_STEP = 720;

export function contentTypeOf(kind: string): string {
  return `application/vnd.openxmlformats-officedocument.wordprocessingml.${kind}+xml`;
}

/** The parts beside the stories that a save adds to: styles, numbering and comments. Each is made if it is missing. */
export class Definitions {
  private readonly roots = new Map<string, XmlNode>();
  private readonly headings = new Map<number, string>();
  private bulletList: string | undefined;

  constructor(private readonly session: Session) {}

  existing(kind: string): XmlNode | undefined {
    const { file, package: draft } = this.session;
    const [part] = file.source.related(file.main, kind);
    return this.roots.get(kind) ?? (part ? draft.root(part) : undefined);
  }

  root(kind: string, extension?: Pick<NewPart, 'xml' | 'relationshipType'>): XmlNode {
    const { main, isStrict } = this.session.file;
    const family = isStrict
      ? 'http://purl.oclc.org/ooxml/officeDocument'
      : 'http://schemas.openxmlformats.org/officeDocument/2006';
    const standard = {
      xml: `<w:${kind} xmlns:w="${isStrict ? STRICT : TRANSITIONAL}"/>`,
      relationshipType: `${family}/relationships/${kind}`,
    };
    const root =
      this.existing(kind) ??
      this.session.package.addPart(main, {
        name: `${kind}.xml`,
        contentType: contentTypeOf(kind),
        ...(extension ?? standard),
      });
    this.roots.set(kind, root);
    return root;
  }

  /** The id of Word's built-in heading style of a level. */
  heading(level: number): string {
    const { styles } = this.session.file;
    const known = this.headings.get(level) ?? styles.idOf(`heading ${level}`);
    if (known !== undefined) return known;
    let id = `Heading${level}`;
    while (styles.has(id)) id += '0';
    const root = this.root('styles');
    const markup = this.session.markup(root);
    const value = (name: string, val?: string | number): XmlNode => markup.element(name, { val });
    const base = styles.defaultId('paragraph');
    const spacing = markup.element('spacing', { before: 240, after: 80 });
    const size = HEADING_SIZES[level - 1];
    root.append(
      markup.element(
        'style',
        { type: 'paragraph', styleId: id },
        value('name', `heading ${level}`),
        ...(base === undefined ? [] : [value('basedOn', base), value('next', base)]),
        value('qFormat'),
        markup.element('pPr', {}, value('keepNext'), spacing, value('outlineLvl', level - 1)),
        markup.element('rPr', {}, value('b'), size === undefined ? undefined : value('sz', size)),
      ),
    );
    this.headings.set(level, id);
    return id;
  }

  /** The `numId` of a new bulleted list. */
  bullets(): string {
    if (this.bulletList !== undefined) return this.bulletList;
    const root = this.root('numbering');
    const markup = this.session.markup(root);
    const value = (name: string, val: string | number): XmlNode => markup.element(name, { val });
    const nextOf = (name: string, attribute: string): number =>
      root.elements(name).reduce((most, each) => Math.max(most, each.number(attribute) ?? 0), 0) + 1;
    const [abstractNumId, numId] = [nextOf('abstractNum', 'abstractNumId'), nextOf('num', 'numId')];
    const levels = Array.from({ length: 9 }, (_, ilvl) => {
      const indent = markup.element('ind', {
        [markup.side('left')]: INDENT_STEP * (ilvl + 1),
        hanging: INDENT_STEP / 2,
      });
      const bullet = value('lvlText', BULLETS[ilvl % BULLETS.length] ?? '');
      return markup.element(
        'lvl',
        { ilvl },
        value('start', 1),
        value('numFmt', 'bullet'),
        bullet,
        markup.element('pPr', {}, indent),
      );
    });
    const addBefore = (later: readonly string[], node: XmlNode): void => {
      const next = root.elements().find(({ name }) => later.includes(name));
      if (next) next.before(node);
      else root.append(node);
    };
    addBefore(
      ['num', 'numIdMacAtCleanup'],
      markup.element('abstractNum', { abstractNumId }, value('multiLevelType', 'hybridMultilevel'), ...levels),
    );
    addBefore(['numIdMacAtCleanup'], markup.element('num', { numId }, value('abstractNumId', abstractNumId)));
    this.bulletList = String(numId);
    return this.bulletList;
  }
}
