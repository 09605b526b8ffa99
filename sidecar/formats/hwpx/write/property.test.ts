import { expect, it } from 'vitest';
import { EDITS } from '../../../model/edits/table';
import { TestFile } from '../../testing/test-file';
import { randomPlans, seeded } from '../../testing/random-edits';
import { hwpx } from '../index';
import { everything } from '../testing/fixtures';
import { expectHancomInvariants } from '../testing/invariants';

const SEEDS = 15;

it('passes the gate and keeps the invariants through any edits, save after save', async () => {
  const original = await everything();
  const seen = new Set<string>();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const draw = seeded(seed);
    let tested = await TestFile.open(original, 'a.hwpx');
    for (const mode of ['tracked', 'direct', 'tracked']) {
      const plans = randomPlans(tested.file, draw, 25);
      const results = await tested.writeBoth(plans).catch((cause) => {
        throw new Error(`Seed ${seed} failed on ${JSON.stringify(plans.map(({ step }) => step))}`, { cause });
      });
      for (const { bytes } of Object.values(results)) expectHancomInvariants(bytes, original);
      for (const { type } of plans.flatMap((plan) => plan.operations)) seen.add(type);
      tested = results[mode];
    }
  }
  const supported = hwpx.capabilities.edits.flatMap((op) => EDITS[op].operations);
  // A drawn edit seldom meets a link, and the file has no list of contents.
  expect(supported.filter((type) => !seen.has(type) && !['remove_link', 'mark_stale'].includes(type))).toEqual([]);
});
