import { expect, it } from 'vitest';
import { convert } from './convert';
import { buildPdf } from './pdf/testing/pages';
import { sampleDeck } from './pptx/testing/deck';
import { opened } from './testing/edit';
import { fuzz } from './testing/fuzz';
import { FUZZ_FACTOR } from './testing/mutate';

const MARKDOWN = `---
title: A
---
# Title

Some **bold _and_ italic**, [a link][r], \`code\` and a note.[^1]
![pixel](data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7)

1. one
   - [ ] two

> | a | b |
> |---|---|
> | c | d<br>e |

<p>raw</p>

    code

[r]: https://example.com
[^1]: Name: ______
`;

const fromMarkdown = (to) => async () => (await convert(await opened(MARKDOWN, 'a.md'), to)).bytes;

it.each([
  ['a.md', async () => Buffer.from(MARKDOWN)],
  ['a.docx', fromMarkdown('docx')],
  ['a.hwpx', fromMarkdown('hwpx')],
  ['a.pptx', sampleDeck],
  [
    'a.pdf',
    async () =>
      buildPdf([
        [
          ['Title', 50, 700, 20],
          ['Text that goes on', 50, 650],
          ['and on.', 50, 638],
        ],
      ]),
  ],
])(
  'gives a result or a refusal for every mutant of %s',
  async (name, build) => {
    const seeds = 100 * FUZZ_FACTOR;
    const { opened: count, crashes } = await fuzz(await build(), name, seeds);
    expect(crashes.slice(0, 5)).toEqual([]);
    expect(count).toBeGreaterThan(seeds / 4);
  },
  180_000 * FUZZ_FACTOR,
);
