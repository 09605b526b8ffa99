import type { ListLevel, Numbering } from '../../../model/document';
import { symbolText } from '../../symbols';
import type { XmlNode } from '../../xml/node';
import { isOn, valueOf } from '../values';
import type { ListReference, StyleSheet } from './styles';

const LEVELS = 9;
const MOST_LINKS = 8;

interface List {
  counter: string;
  elements: (XmlNode | undefined)[];
  levels: ListLevel[];
  restarts: boolean[];
}

/** The numbering part (ECMA-376 17.9). Lists count by their abstract definition, not by their own id. */
export class NumberingSheet {
  private readonly definitions: Map<string | undefined, XmlNode>;
  private readonly instances: Map<string | undefined, XmlNode>;
  private readonly lists = new Map<string, List | undefined>();

  constructor(root: XmlNode | undefined) {
    this.definitions = new Map(root?.elements('abstractNum').map((each) => [each.attribute('abstractNumId'), each]));
    this.instances = new Map(root?.elements('num').map((each) => [each.attribute('numId'), each]));
  }

  level({ numId, level }: ListReference, styles: StyleSheet): XmlNode | undefined {
    return this.list(numId, styles)?.elements[level];
  }

  levelOfStyle(numId: string, styleId: string | undefined, styles: StyleSheet): number | undefined {
    const index = this.list(numId, styles)?.elements.findIndex(
      (level) => styleId && valueOf(level, 'pStyle') === styleId,
    );
    return index === -1 ? undefined : index;
  }

  describe({ numId, level }: ListReference, styles: StyleSheet): Numbering | undefined {
    const list = this.list(numId, styles);
    return (
      list && {
        counter: list.counter,
        level,
        levels: list.levels,
        restartKey: list.restarts[level] ? numId : undefined,
      }
    );
  }

  private list(numId: string, styles: StyleSheet): List | undefined {
    if (!this.lists.has(numId)) this.lists.set(numId, this.read(numId, styles));
    return this.lists.get(numId);
  }

  private read(numId: string, styles: StyleSheet): List | undefined {
    const definition = this.definitionOf(numId, styles);
    if (!definition) return undefined;
    const list: List = { counter: definition.attribute('abstractNumId') ?? '', elements: [], levels: [], restarts: [] };
    for (let index = 0; index < LEVELS; index++) {
      const isThis = (element: XmlNode): boolean => element.number('ilvl') === index;
      const override = this.instances.get(numId)?.elements('lvlOverride').find(isThis);
      const element = override?.child('lvl') ?? definition.elements('lvl').find(isThis);
      const start = override?.child('startOverride')?.number('val');
      list.elements.push(element);
      list.restarts.push(start !== undefined);
      list.levels.push({
        start: start ?? element?.child('start')?.number('val') ?? 0,
        format: formatOf(element),
        pattern: patternOf(element),
        restartAfter: element?.child('lvlRestart')?.number('val'),
        allDecimal: isOn(element?.child('isLgl')),
        hidden: isOn(element?.child('rPr', 'vanish')),
      });
    }
    return list;
  }

  private definitionOf(numId: string | undefined, styles: StyleSheet, links = 0): XmlNode | undefined {
    const definition = this.definitions.get(valueOf(this.instances.get(numId), 'abstractNumId'));
    const linked = valueOf(definition, 'numStyleLink');
    if (linked === undefined || links > MOST_LINKS) return definition;
    return (
      this.definitionOf(valueOf(styles.chain(linked).at(-1)?.child('pPr', 'numPr'), 'numId'), styles, links + 1) ??
      definition
    );
  }
}

/** A custom format is given by its first values, and comes with a plainer one for older readers. */
function formatOf(level: XmlNode | undefined): string {
  const formats = level?.descendants('numFmt') ?? [];
  const custom = formats.find((format) => format.attribute('val') === 'custom')?.attribute('format');
  return custom ?? formats.at(-1)?.attribute('val') ?? 'decimal';
}

function patternOf(level: XmlNode | undefined): string {
  const pattern = valueOf(level, 'lvlText') ?? '';
  return pattern.includes('%') ? pattern : symbolText(level?.child('rPr', 'rFonts')?.attribute('ascii'), pattern);
}
