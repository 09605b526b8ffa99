import { fingerprintFile } from '../ledger/verify/findings';
import { readTyped } from './files';
import { describeError, EXIT } from './outcome';

export async function digest(files: string[]): Promise<void> {
  for (const typed of files) {
    try {
      console.log(`${(await fingerprintFile(await readTyped(typed))).digest}  ${typed}`);
    } catch (error) {
      console.error(`countersign: ${typed}: ${describeError(error)}`);
      process.exitCode = EXIT.failure;
    }
  }
}
