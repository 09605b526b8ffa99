import { deepStrictEqual } from 'node:assert';
import type { Document } from '../../model/document';
import { placesOf } from '../../model/document/places';
import { textOf } from '../../model/document/text';
import { resolveRevisions } from '../../model/revisions/resolve';
import { makeRedline, type NamedFile } from './redline';
import { randomPlans, seeded } from '../../formats/testing/random-edits';
import { TestFile } from '../../formats/testing/test-file';

export const REDLINER = 'Red & <Line>';

/** Edits of every kind, written directly. */
export function editedAtRandom(original: TestFile, seed: number): Promise<TestFile> {
  return original.write(randomPlans(original.file, seeded(seed), 30), 'direct');
}

/** Makes a redline, and holds its text to both sides. */
export async function checkedRedline(
  older: TestFile,
  newer: TestFile,
): Promise<{ redline: TestFile; unmarked: string[] }> {
  const named = ({ file }: TestFile): NamedFile => ({ path: `test${file.raw.extension}`, file });
  const { bytes, losses, extensions } = await makeRedline(named(older), named(newer), { author: REDLINER });
  const redline = await TestFile.open(bytes, `redline${extensions[0]}`);
  deepStrictEqual(resolvedText(redline.document, 'accept'), resolvedText(newer.document, 'accept'));
  deepStrictEqual(resolvedText(redline.document, 'reject'), resolvedText(older.document, 'accept'));
  return { redline, unmarked: losses };
}

/** The body in order, and the headers and footers in none. */
function resolvedText(document: Document, decision: 'accept' | 'reject'): [string[], Set<string>] {
  const { paragraphs } = placesOf(resolveRevisions(document, () => decision));
  const linesIn = (kinds: string[]): string[] =>
    paragraphs.flatMap(({ node, story }) => (kinds.includes(story.kind) && textOf(node)) || []);
  return [linesIn(['body']), new Set(linesIn(['header', 'footer']))];
}
