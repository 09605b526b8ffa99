const SETTLING_FRAMES = 6;
const MOST_FRAMES = 60;

/**
 * Scrolls to an element that may not be drawn yet, and keeps it in view for a few frames,
 * while its neighbours trade their guessed heights for real ones. Returns what stops it.
 */
export function reveal(
  find: () => Element | null,
  block: ScrollLogicalPosition,
  onFound?: (element: Element) => void,
): () => void {
  let [frames, sightings, request] = [0, 0, 0];
  const look = (): void => {
    const element = find();
    element?.scrollIntoView({ block, inline: 'nearest' });
    if (element && sightings++ === 0) onFound?.(element);
    if (sightings < SETTLING_FRAMES && frames++ < MOST_FRAMES) request = requestAnimationFrame(look);
  };
  look();
  return () => cancelAnimationFrame(request);
}
