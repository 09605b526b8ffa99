import { SaxesParser } from 'saxes';
import { expect, it } from 'vitest';
import { Refusal } from '../../model/refusal';
import { FUZZ_FACTOR, mutateText } from '../testing/mutate';
import { pick, seeded } from '../testing/random-edits';
import { parseXml } from './scanner';

const SAMPLES = [
  '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<w:a xmlns:w="u" xmlns="v"><w:b w:c="1" d=\'>\'/><e>x &amp; &#x41;</e></w:a>',
  '<!-- c --><a xml:space="preserve"><![CDATA[<]]><?pi x?><b xmlns:p="u" xmlns:q="u" p:x="1" q:y="2">한😀</b ></a>\n',
  '<a b="c"><a b="c"/><a b="c">t</a></a>',
];
const SNIPPETS = [
  ...'<>/&;"\'=:!?-[]# \t\r\nxyw1.·é\0\x0b\ufffe\u0085'.split(''),

  ']]>',
  '--',
  '<!--',
  '-->',
  '<?',
  '?>',
  '<![CDATA[',
  '&#0;',
  '&#xD800;',
  '&#x110000;',
  '&lt;',
  '&x;',
  '<a>',
  '</a>',
  '<a/>',
  'xml',
  'xmlns',
  ' xmlns:p=""',
  ' xmlns=""',
  ' b="c"',
  '="x"',
  '"x"',
  ' xmlns:xml="u"',
  ' xmlns:z="http://www.w3.org/2000/xmlns/"',
  ' xmlns="http://www.w3.org/XML/1998/namespace"',
];

/** Faults by the standard that saxes lets pass: a local name with a bad first character, and no space after a target. */
const SAXES_OVERLOOKS = /:[-.\d·]|<\?[^\s?]+\?[^>]/;

/** Element names with their namespaces, attributes and text, or undefined if the parser finds a fault. */
function bySaxes(text) {
  const events = [];
  const parser = new SaxesParser({ xmlns: true, defaultXMLVersion: '1.0', forceXMLVersion: true });
  let [depth, characters] = [0, ''];
  parser.on('opentag', ({ uri, local, attributes }) => {
    depth++;
    events.push([uri, local, Object.values(attributes).map(({ name, value }) => [name, value])]);
  });
  parser.on('closetag', () => depth--);
  for (const event of ['text', 'cdata']) parser.on(event, (piece) => (characters += depth > 0 ? piece : ''));
  try {
    parser.write(text).close();
    return { events, characters };
  } catch {
    return undefined;
  }
}

function byScanner(text) {
  try {
    const root = parseXml(text, 'part');
    expect(text.slice(root.start, root.end)).toBe(root.toString());
    const events = [root, ...root.descendants()].map((node) => [node.namespace.trim(), node.name, node.attributes()]);
    return { events, characters: root.text() };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

it('agrees with saxes on what is well-formed, and on what it says', () => {
  const draw = seeded(8);
  const disagreements = [];
  let wellFormed = 0;
  for (let round = 0; round < 20_000 * FUZZ_FACTOR; round++) {
    const text = mutateText(pick(draw, SAMPLES), SNIPPETS, draw);
    const [ours, theirs] = [byScanner(text), bySaxes(text)];
    if (ours) wellFormed++;
    if (!ours && SAXES_OVERLOOKS.test(text)) continue;
    if (JSON.stringify(ours) !== JSON.stringify(theirs)) disagreements.push({ text, ours: Boolean(ours) });
  }
  expect(disagreements.slice(0, 5)).toEqual([]);
  expect(wellFormed).toBeGreaterThan(2000);
}, 600_000);
