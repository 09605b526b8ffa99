const STILL_FRAMES = 3;
const MOST_FRAMES = 60;

/**
 * Scrolls to an element that may not be drawn yet, and keeps it in view until it lies still,
 * while its neighbours trade their guessed heights for real ones. Returns what stops it.
 */
export function reveal(
  find: () => Element | null,
  block: ScrollLogicalPosition,
  onFound?: (element: Element) => void,
): () => void {
  let [frames, stillFrames, request] = [0, 0, 0];
  let lastTop: number | undefined;
  const look = (): void => {
    const element = find();
    const top = element?.getBoundingClientRect().top;
    if (element && top !== lastTop) {
      element.scrollIntoView({ block, inline: 'nearest' });
      if (lastTop === undefined) onFound?.(element);
      lastTop = element.getBoundingClientRect().top;
      stillFrames = 0;
    } else if (element) stillFrames++;
    if (stillFrames < STILL_FRAMES && frames++ < MOST_FRAMES) request = requestAnimationFrame(look);
  };
  look();
  return () => cancelAnimationFrame(request);
}
