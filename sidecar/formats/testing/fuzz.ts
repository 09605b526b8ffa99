import { labelsOf } from '../../model/numbering/labels';
import { Refusal } from '../../model/refusal';
import { listRevisions } from '../../model/revisions/list';
import { viewOf } from '../../model/revisions/resolve';
import { listTargets } from '../../model/targets';
import { CONVERSIONS, convert } from '../convert';
import { identify } from '../registry';
import { isZip } from '../zip/archive';
import { TestFile } from './test-file';
import { mutateBytes, mutatePackage, mutateText } from './mutate';
import { type Draw, pick, randomPlans, seeded } from './random-edits';

const MARKDOWN_SNIPPETS = [
  ...'*_`~[]()<>!#|\\&-+:^ \t\r\n'.split(''),
  '\n\n',
  '> ',
  '- ',
  '1. ',
  '```',
  '---\n',
  '<b>',
  '<br>',
  '<!--',
  '[^1]',
  '&#0;',
  '    ',
];
const PDF_SNIPPETS = ['0', '-1', '9999999999', '(', ')', '<<', '>>', '[', ' R', '/', ' 2 0 R', ' 0 0 0 0 0 0 Tm '];

/** These take seconds each, in another program or thread, and have their own tests. */
const DRAWN = ['pdf', 'hwp'];

export function mutant(sample: Buffer, name: string, draw: Draw): Buffer {
  if (draw(8) === 0) return mutateBytes(sample, draw);
  if (isZip(sample)) return mutatePackage(sample, draw);
  if (name.endsWith('.md')) return Buffer.from(mutateText(sample.toString(), MARKDOWN_SNIPPETS, draw));
  return Buffer.from(mutateText(sample.toString('latin1'), PDF_SNIPPETS, draw), 'latin1');
}

/** Does with a file what the tools do. True if it opened; a crash is thrown, and so is a save that only the gate stopped. */
export async function exercise(bytes: Buffer, name: string, draw: Draw): Promise<boolean> {
  let isOpen = false;
  try {
    const { format, raw } = identify(bytes, name);
    await format.manifest(raw);
    const file = await format.open(raw);
    isOpen = true;
    const tested = TestFile.of(file);
    labelsOf(viewOf(file.document, 'original'));
    listRevisions(file.document);
    listTargets(file.document);
    const routes = CONVERSIONS.filter(({ from, to }) => from === format.name && !DRAWN.includes(to));
    if (routes.length > 0 && draw(4) === 0) await convert(file, pick(draw, routes).to);
    await tested.write(randomPlans(file, draw, 4), pick(draw, ['direct', 'tracked'] as const));
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === 'gate_refused') throw error;
  }
  return isOpen;
}

/** Tries a mutant for each seed, and names the seed of any that makes the product throw. */
export async function fuzz(
  sample: Buffer,
  name: string,
  seeds: number,
): Promise<{ opened: number; crashes: string[] }> {
  const outcome = { opened: 0, crashes: [] as string[] };
  for (let seed = 0; seed < seeds; seed++) {
    const draw = seeded(seed);
    const bytes = mutant(sample, name, draw);
    try {
      if (await exercise(bytes, name, draw)) outcome.opened++;
    } catch (error) {
      outcome.crashes.push(`seed ${seed}: ${(error as Error).stack?.split('\n', 4).join('')}`);
    }
  }
  return outcome;
}
