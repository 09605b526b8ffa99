import type { SaveMode } from '../../../model/edits';
import type { LooseEdit, TestFile } from '../../testing/test-file';
import { expectHancomInvariants } from './invariants';

/** Saves tracked and direct through the gate, and checks both results as Hancom would have them. */
export async function saveBoth(before: TestFile, ...edits: LooseEdit[]): Promise<Record<SaveMode, TestFile>> {
  const results = await before.save(...edits);
  for (const { bytes } of Object.values(results)) expectHancomInvariants(bytes, before.bytes);
  return results;
}
