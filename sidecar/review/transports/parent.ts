import { Refusal } from '../../model/refusal';
import type { ParentMessage, ParentRequest } from '../api';
import { createReviewService } from '../service';
import { endAfter } from './ending';
import { answerWith } from './session';
import { announceWindow, rememberApp } from './summon';

/** Gives the reviewer's role to the process that forked this one, and ends when that does. */
export function serveParent(): void {
  if (!process.send) throw new Refusal('validation_error', 'Only the desktop app runs this command.');
  const send = (message: ParentMessage): void => {
    // The parent may be gone before this process hears of it. Without a callback, that would end it.
    if (process.connected) process.send?.(message, undefined, undefined, () => undefined);
  };
  const service = createReviewService();
  const answer = answerWith(service);
  const withdraw = announceWindow();
  const unanswered = new Set<Promise<void>>();
  if (process.env.COUNTERSIGN_APP) rememberApp(process.env.COUNTERSIGN_APP);

  service.subscribe((event) => send({ event }));
  process.on('message', ({ id, method, args }: ParentRequest) => {
    const answering = answer(method, args).then((reply) => {
      unanswered.delete(answering);
      send({ id, reply });
    });
    unanswered.add(answering);
  });
  const end = endAfter(async () => {
    withdraw();
    // A save that is under way when the app quits still finishes.
    while (unanswered.size > 0) await Promise.all(unanswered);
    await service.dispose();
  });
  process.once('disconnect', end);
}
