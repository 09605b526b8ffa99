import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { runEngine } from '../sidecar/formats/hwp/engine';
import { expectHancomInvariants } from '../sidecar/formats/hwpx/testing/invariants';
import { TestFile } from '../sidecar/formats/testing/test-file';
import { randomPlans, seeded } from '../sidecar/formats/testing/random-edits';
import { placesOf } from '../sidecar/model/document/places';
import { inlineText } from '../sidecar/model/document/text';

const CORPUS = process.env.COUNTERSIGN_CORPUS ?? '';

function filesIn(folder: string): string[] {
  const names = readdirSync(path.join(CORPUS, folder));
  return names.filter((name) => !name.includes('password')).map((name) => path.join(folder, name));
}

const open = (name: string) => TestFile.open(readFileSync(path.join(CORPUS, name)), name);

/** Without what @rhwp/core drops: soft hyphens, and the prompts of click-here fields. It keeps deleted text. */
function linesOf({ document }: TestFile): string[] {
  const lines = placesOf(document).paragraphs.map(({ node }) => {
    let inPrompt = false;
    const texts = node.inlines.map((inline) => {
      if (inline.type === 'marker' && inline.kind === 'field') inPrompt = Boolean(inline.field?.showsPrompt);
      return inPrompt ? '' : inlineText(inline);
    });
    return texts.join('').replace(/[\ufffc\u00ad]/g, '');
  });
  return lines.filter(Boolean);
}

describe('the HWPX corpus', () => {
  it.each(filesIn('hwpx'))('%s takes random edits, and @rhwp/core reads the same text back', async (name) => {
    const original = await open(name);
    const { tracked } = await original.writeBoth(randomPlans(original.file, seeded(name.length), 25));
    expectHancomInvariants(tracked.bytes, original.bytes);
    expect(tracked.document).toEqual((await tracked.reread()).document);
    const reread = await TestFile.open(Buffer.from(await runEngine('convert', tracked.bytes)), name);
    expect(linesOf(reread)).toEqual(linesOf(tracked));
  });

  it.each(filesIn('hwp'))('%s converts, reads and takes random edits', async (name) => {
    const converted = await open(name);
    expect(linesOf(converted).length).toBeGreaterThan(0);
    const saved = await converted.write(randomPlans(converted.file, seeded(name.length), 25), 'direct');
    expectHancomInvariants(saved.bytes, converted.bytes);
  });
});
