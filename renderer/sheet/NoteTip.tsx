import { type ReactElement, type RefObject, useEffect, useState } from 'react';

const WIDTH_PX = 360;
const GAP_PX = 8;

/** Shows a note's text where its mark is pointed at. */
export function NoteTip({ canvas }: { canvas: RefObject<HTMLElement | null> }): ReactElement | null {
  const [mark, setMark] = useState<HTMLElement | null>(null);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const point = ({ target }: Event): void =>
      setMark(target instanceof Element ? target.closest('[data-note]') : null);
    canvas.current?.addEventListener('mouseover', point, { signal });
    for (const type of ['mouseleave', 'wheel', 'keydown'])
      canvas.current?.addEventListener(type, () => setMark(null), { signal, passive: true });
    return () => listening.abort();
  }, [canvas]);
  if (!mark?.isConnected) return null;

  const { left, top, bottom } = mark.getBoundingClientRect();
  const side = top < window.innerHeight / 2 ? { top: bottom + GAP_PX } : { bottom: window.innerHeight - top + GAP_PX };
  const start = Math.max(GAP_PX, Math.min(left - GAP_PX, window.innerWidth - WIDTH_PX - GAP_PX));
  return (
    <div role="tooltip" className="note-tip" style={{ ...side, left: start, maxWidth: WIDTH_PX }}>
      {mark.dataset.note}
    </div>
  );
}
