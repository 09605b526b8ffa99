import { readFileSync } from 'node:fs';
import path from 'node:path';
import { micromark } from 'micromark';
import { expect, it } from 'vitest';
import { opened, saved } from '../sidecar/formats/testing/edit';
import { placesOf } from '../sidecar/model/document/places';
import { layoutOf } from '../sidecar/model/document/text';

const file = path.join(process.env.COUNTERSIGN_CORPUS ?? '', 'md/commonmark-spec-examples.json');
const examples = JSON.parse(readFileSync(file, 'utf8'));
const render = (source) => micromark(source, { allowDangerousHtml: true, allowDangerousProtocol: true });

const rendered = (source) => render(source).replaceAll('&quot;', '"');

/** Those that stand apart, within one stretch of formatting. */
function wordsOf(paragraph) {
  const layout = layoutOf(paragraph);
  const words = [...layout.text.matchAll(/[\p{L}\d]+/gu)].map(({ 0: old, index: start }) => ({ old, start }));
  const slotOf = (offset) => layout.slotAt(layout.positionOf(offset));
  return words.filter(({ old, start }) => slotOf(start) === slotOf(start + old.length - 1));
}

it.each([
  ['Zzz', 'Zzz'],
  ['Z*z_ <Z> & [z]`Z', 'Z*z_ &lt;Z&gt; &amp; [z]`Z'],
])(
  'replacing any word of a CommonMark example by %s changes only that word in the HTML',
  async (word, html) => {
    const faults = [];
    const outcomes = { replaced: 0, refused: 0 };
    for (const { example, markdown } of examples) {
      const source = await opened(markdown, 'example.md');
      for (const { node } of placesOf(source.document).paragraphs) {
        for (const { old, start } of wordsOf(node)) {
          const edit = { op: 'replace_text', element_id: node.id, start, end: start + old.length, new_text: word };
          const result = await saved(source, [edit]).catch((error) => error);
          if (result.code === 'not_editable') {
            outcomes.refused++;
            continue;
          }
          outcomes.replaced++;
          const after = result.bytes ? rendered(result.bytes.toString()) : result.message;
          if (after.replace(html, () => old) !== rendered(markdown)) faults.push({ example, markdown, old, after });
        }
      }
    }
    console.info(word, outcomes);
    expect(faults).toEqual([]);
    expect(outcomes.refused).toBeLessThan(outcomes.replaced / 20);
  },
  300_000,
);
