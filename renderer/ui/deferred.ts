import { type RefObject, useEffect, useReducer, useRef, useState } from 'react';

const NEAR_PX = 1200;
/** Idle work stands back for this long after a key press, so that a run of keys finds the page free. */
const QUIET_MS = 250;

const jobs = new Set<() => void>();
let isScheduled = false;
let lastKeyAt = -Infinity;

window.addEventListener('keydown', () => (lastKeyAt = performance.now()), { capture: true });

/** One job for each idle period. */
function schedule(): void {
  if (isScheduled || jobs.size === 0) return;
  isScheduled = true;
  const whenIdle = window.requestIdleCallback ?? window.requestAnimationFrame;
  whenIdle(() => {
    const wait = lastKeyAt + QUIET_MS - performance.now();
    const [job] = jobs;
    if (job && wait <= 0) {
      jobs.delete(job);
      job();
    }
    window.setTimeout(
      () => {
        isScheduled = false;
        schedule();
      },
      Math.max(wait, 0),
    );
  });
}

/**
 * The props to draw an element with: the latest while it is needed or near the viewport of its `data-scroller`,
 * else those it had last, which is none at first. An eager element catches up in idle time.
 */
export function useDeferredProps<Props>(
  latest: Props,
  element: RefObject<HTMLElement | null>,
  { isNeeded, isEager }: { isNeeded: boolean; isEager: boolean },
): Props | undefined {
  const [isNear, setIsNear] = useState(false);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const shown = useRef<Props>(undefined);
  if (isNeeded || isNear) shown.current = latest;

  useEffect(() => {
    if (!element.current) return undefined;
    const options = { root: element.current.closest('[data-scroller]'), rootMargin: `${NEAR_PX}px` };
    const observer = new IntersectionObserver((seen) => setIsNear(seen.at(-1)?.isIntersecting ?? false), options);
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);

  useEffect(() => {
    if (shown.current === latest || !isEager) return undefined;
    const catchUp = (): void => {
      shown.current = latest;
      redraw();
    };
    jobs.add(catchUp);
    schedule();
    return () => void jobs.delete(catchUp);
  });

  return shown.current;
}
