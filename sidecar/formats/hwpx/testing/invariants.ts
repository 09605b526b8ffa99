import { SaxesParser } from 'saxes';
import { expect } from 'vitest';
import { Archive } from '../../zip/archive';

interface Element {
  name: string;
  attributes: Record<string, string>;
  children: Element[];
}

function parse(xml: string): Element {
  const stack: Element[] = [{ name: '', attributes: {}, children: [] }];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name: name.replace(/.*:/, ''), attributes, children: [] };
    stack.at(-1)!.children.push(element);
    stack.push(element);
  });
  parser.on('closetag', () => void stack.pop());
  parser.write(xml).close();
  return stack[0].children[0];
}

const children = (element: Element, name: string) => element.children.filter((child) => child.name === name);
const all = (element: Element, name: string): Element[] =>
  element.children.flatMap((child) => [...(child.name === name ? [child] : []), ...all(child, name)]);
const numberAt = (element: Element, child: string, attribute: string) =>
  Number(children(element, child)[0].attributes[attribute]);

/** What holds in every file that Hancom saves, checked with another parser and none of the reader's code. */
export function expectHancomInvariants(bytes: Buffer, original: Buffer): void {
  const [archive, before] = [new Archive(bytes), new Archive(original)];
  expect(archive.entries[0]).toMatchObject({ name: 'mimetype', method: before.entries[0].method });
  for (const list of children(parse(archive.text('Contents/header.xml')), 'refList')[0].children) {
    expect(Number(list.attributes.itemCnt), `itemCnt of ${list.name}`).toBe(list.children.length);
  }
  for (const name of archive.names().filter((each) => /^Contents\/section\d+\.xml$/.test(each))) {
    const section = parse(archive.text(name));
    expect(all(section.children[0], 'secPr'), 'page setup in the first paragraph').toHaveLength(1);
    expect(all(section, 'secPr')).toHaveLength(all(parse(before.text(name)), 'secPr').length);
    expect(all(section, 'linesegarray').filter((cache) => cache.children.length === 0)).toEqual([]);
    for (const table of all(section, 'tbl')) expectTiled(table);
  }
}

function expectTiled(table: Element): void {
  const rows = children(table, 'tr');
  const columns = Number(table.attributes.colCnt);
  expect(rows).toHaveLength(Number(table.attributes.rowCnt));
  const taken: number[] = [];
  rows.forEach((row, top) => {
    if (row.children.length === 0) expect.fail('a row is empty');
    for (const cell of row.children) {
      if (numberAt(cell, 'cellAddr', 'rowAddr') !== top) expect.fail('a cell names another row');
      if (all(cell, 'p').length === 0) expect.fail('a cell has no paragraph');
      const left = numberAt(cell, 'cellAddr', 'colAddr');
      for (let y = 0; y < numberAt(cell, 'cellSpan', 'rowSpan'); y++) {
        for (let x = 0; x < numberAt(cell, 'cellSpan', 'colSpan'); x++) taken.push((top + y) * columns + left + x);
      }
    }
  });
  expect(taken.sort((a, b) => a - b)).toEqual(Array.from({ length: rows.length * columns }, (_, index) => index));
}
