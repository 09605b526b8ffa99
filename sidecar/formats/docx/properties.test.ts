import fc from 'fast-check';
import { expect, it } from 'vitest';
import { firstDifference } from '../../model/equivalence/difference';
import { isCommenting, type Plan } from '../../model/plan';
import { listRevisions } from '../../model/revisions/list';
import { TestFile } from '../testing/test-file';
import { randomPlans, seeded } from '../testing/random-edits';
import { capabilities } from './capabilities';
import { randomDocx } from './testing/documents';

const seeds = fc.noShrink(fc.integer({ min: 1, max: 1_000_000 }));

async function resolveAll(tested: TestFile, op) {
  const edits = listRevisions(tested.document).map(({ id }) => ({ op, element_id: id }));
  return edits.length > 0 ? tested.write(tested.plan(...edits), 'direct') : tested;
}

// These documents have no table of contents; the corpus has.
const EDITS = capabilities.edits.filter((op) => op !== 'update_contents');

it.each(EDITS)(
  'saves %s among other edits as predicted, in both modes and two rounds, amid the changes of others',
  async (op) => {
    let saves = 0;
    for (let attempt = 1; attempt <= 300 && saves < 3; attempt++) {
      const draw = seeded(1000 * EDITS.indexOf(op) + attempt);
      const tested = await TestFile.open(await randomDocx(draw, attempt % 4 > 0));
      const drawn = randomPlans(tested.file, draw, 30, [...EDITS, ...Array(12).fill(op)]);
      // A step that builds on a rejection is decided with it.
      const plans = drawn.filter(({ step }) => step.op === 'reject_revision' || draw(3) > 0);
      if (!plans.some(({ step }) => step.op === op)) continue;
      const { tracked } = await tested.writeBoth(plans);
      // The second round meets this author's own pending changes.
      await tracked.writeBoth(randomPlans(tracked.file, draw, 25));
      saves++;
    }
    expect(saves).toBe(3);
  },
);

it('gives the direct result when a tracked save is accepted in the file, and the original when it is rejected', async () => {
  const isTracked = ({ untracked, operations, step }: Plan) =>
    !untracked && !operations.some(isCommenting) && !step.comment;
  // These leave bookmarks, ids or the spelling of a link that differ between the two saves.
  const keepsIds = ({ operations }: Plan) =>
    !operations.some(({ type }) => ['move_block', 'copy_block', 'add_bookmark', 'remove_link'].includes(type));
  const property = fc.asyncProperty(seeds, async (seed) => {
    const draw = seeded(seed);
    const tested = await TestFile.open(await randomDocx(draw, false));
    const isExact = draw(2) === 0;
    const plans = randomPlans(tested.file, draw, 25).filter((plan) => isTracked(plan) && (!isExact || keepsIds(plan)));
    const { direct, tracked } = await tested.writeBoth(plans);
    for (const [op, expected] of [
      ['accept_revision', direct],
      ['reject_revision', tested],
    ] as const) {
      const resolved = await resolveAll(tracked, op);
      // A moved bookmark stays at the destination, and may need an empty paragraph there.
      expect(resolved.lines().filter(Boolean)).toEqual(expected.lines().filter(Boolean));
      if (isExact) expect(firstDifference(expected.document, resolved.document, capabilities)).toBeUndefined();
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 70 });
});
