import fc from 'fast-check';
import { expect, it } from 'vitest';
import { firstDifference } from '../../model/equivalence/difference';
import { isCommenting, type Plan } from '../../model/plan';
import { applyOperations } from '../../model/predict';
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

it('saves any subset of a batch as predicted, in both modes, amid the tracked changes of others', async () => {
  const drawn = new Set();
  const property = fc.asyncProperty(seeds, async (seed) => {
    const draw = seeded(seed);
    const tested = await TestFile.open(await randomDocx(draw, true));
    // A step that builds on a rejection is decided with it.
    const plans = randomPlans(tested.file, draw, 25).filter(({ step }) => step.op === 'reject_revision' || draw(3) > 0);
    for (const { step } of plans) drawn.add(step.op);
    const { direct } = await tested.writeBoth(plans);
    const operations = plans.flatMap((plan) =>
      plan.operations.map((operation) => ({ ...operation, author: direct.document.comments.at(-1)?.author })),
    );
    expect(
      firstDifference(applyOperations(tested.document, operations, capabilities), direct.document),
    ).toBeUndefined();
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
  expect(drawn).toEqual(new Set(capabilities.edits));
});

it('gives the direct result when a tracked save is accepted in the file, and the original when it is rejected', async () => {
  const isTracked = ({ untracked, operations, step }: Plan) =>
    !untracked && !operations.some(isCommenting) && !step.comment;
  const property = fc.asyncProperty(seeds, async (seed) => {
    const draw = seeded(seed);
    const tested = await TestFile.open(await randomDocx(draw, false));
    const { direct, tracked } = await tested.writeBoth(randomPlans(tested.file, draw, 25).filter(isTracked));
    expect(
      firstDifference(direct.document, (await resolveAll(tracked, 'accept_revision')).document, capabilities),
    ).toBeUndefined();
    expect(
      firstDifference(tested.document, (await resolveAll(tracked, 'reject_revision')).document, capabilities),
    ).toBeUndefined();
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
