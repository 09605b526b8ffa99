import { openWindow } from '../review/transports/open';
import { UsageError } from './outcome';

export async function open(files: string[], { browser = false, launch = true }): Promise<void> {
  if (!launch && !browser) throw new UsageError('--no-launch needs --browser.');
  await openWindow({ files, browser, launch });
}
