// A thread's own limits leave out the buffers into which it inflates, and only the whole process can be measured.
// So the threads that run at one time share the sum of their allowances.

const CHECK_MS = 100;

let allowedBytes = 0;
let bytesBefore = 0;

/** All that the process holds but for the main thread's own values. */
function bytesElsewhere(): number {
  const { rss, heapTotal, external } = process.memoryUsage();
  return rss - heapTotal - external;
}

/** Calls `onExcess` while threads take more than they are allowed. Returns what ends the watch. */
export function watchMemory(allowance: number, onExcess: () => void): () => void {
  if (allowedBytes === 0) bytesBefore = bytesElsewhere();
  allowedBytes += allowance;
  const timer = setInterval(() => bytesElsewhere() - bytesBefore > allowedBytes && onExcess(), CHECK_MS);
  return () => {
    clearInterval(timer);
    allowedBytes -= allowance;
  };
}
