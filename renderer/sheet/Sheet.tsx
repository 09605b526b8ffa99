import {
  type CSSProperties,
  type ReactElement,
  type SyntheticEvent,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Document } from '../../sidecar/model/document';
import { say } from '../language';
import { useApp } from '../state/app';
import type { Target } from '../state/session';
import { reveal } from '../ui/reveal';
import type { Annotation } from './annotations';
import { points } from './css';
import { layOut, type Passage, type Section } from './layout';
import { openLink } from './links';
import { storyName } from './names';
import { PassageView } from './Passage';
import { type LoadImage, sheetExtensions } from './schema';

interface SheetProps {
  document: Document;
  annotations: Annotation[];
  selected: (string | undefined)[];
  target?: Target;
  loadImage: LoadImage;
  onChoose: (owner: string) => void;
  onChooseComment?: (id: string) => void;
  onTopBlock?: (id: string) => void;
}

const LETTER = { width: 612, height: 792, margins: { left: 72, right: 72 } };
const PIXELS_PER_POINT = 4 / 3;
const CANVAS_MARGIN_PX = 48;
const LARGEST_FIT = 1.15;
/** Room for the marks in the gutter. */
const SMALLEST_MARGIN_PT = 30;
const EAGER_PASSAGES = 250;

/** The document on a page-wide sheet, with annotations over it. */
export function Sheet(props: SheetProps): ReactElement {
  const { document, annotations, selected, target, loadImage, onChoose, onChooseComment, onTopBlock } = props;
  const canvas = useRef<HTMLDivElement>(null);
  const layout = layOut(document);
  const extensions = useMemo(() => sheetExtensions(loadImage), [loadImage]);
  const geometry = useGeometry(document, canvas);

  const byPassage = useMemo(() => {
    const groups = new Map<Passage | undefined, Annotation[]>();
    for (const annotation of annotations) {
      const passage = layout.passageOf(annotation.block);
      if (!groups.get(passage)?.push(annotation)) groups.set(passage, [annotation]);
    }
    return groups;
  }, [annotations, layout]);

  useEffect(() => (target && canvas.current ? revealTarget(canvas.current, target) : undefined), [target]);

  function choose(event: SyntheticEvent): void {
    if (!window.getSelection()?.isCollapsed && event.type === 'click') return;
    const nearest = (name: string): string | undefined =>
      (event.target as Element).closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;
    const [owner, link, comment, site] = ['owner', 'link', 'comment', 'site'].map(nearest);
    if (owner) onChoose(owner);
    else if (link) openLink(link);
    else if (comment) onChooseComment?.(comment);
    else if (site) onChoose(site);
  }

  const needed = target && layout.passageOf(target.block);
  let count = 0;
  const isWorthShowing = ({ isBlank, passages }: Section): boolean =>
    !isBlank || passages.some((passage) => byPassage.has(passage));
  const sections = layout.sections.filter(isWorthShowing).map(({ key, story, passages }) => (
    <div
      key={key}
      className={`story story-${story.kind}`}
      role={storyName(story) && 'group'}
      aria-label={storyName(story)}
    >
      {storyName(story) && <div className="story-name">{storyName(story)}</div>}
      {passages.map((passage, index) => {
        const own = byPassage.get(passage) ?? [];
        return (
          <PassageView
            key={passage.key}
            document={document}
            passage={passage}
            annotations={own}
            selected={selected.filter((owner) => own.some((annotation) => annotation.owner === owner)) as string[]}
            extensions={extensions}
            isNeeded={passage === needed || (index === 0 && count < 4)}
            isEager={count++ < EAGER_PASSAGES}
          />
        );
      })}
    </div>
  ));

  const isDeck = layout.sections.some(({ story }) => /^slide\d/.test(story.name));
  return (
    <div
      ref={canvas}
      className="canvas"
      role="document"
      aria-label={say('Document', '문서')}
      tabIndex={0}
      data-scroller
      onClick={choose}
      onKeyDown={(event) => event.key === 'Enter' && choose(event)}
      onScroll={({ currentTarget }) => onTopBlock && findTopBlock(currentTarget, onTopBlock)}
    >
      <div className={isDeck ? 'sheet deck' : 'sheet'} style={geometry}>
        {sections}
      </div>
    </div>
  );
}

function useGeometry({ page = LETTER }: Document, canvas: { current: HTMLElement | null }): CSSProperties {
  const zoom = useApp((state) => state.zoom);
  const [room, setRoom] = useState(Infinity);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    const measure = (): void => setRoom(element.clientWidth - CANVAS_MARGIN_PX);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [canvas]);

  const { left = 72, right = 72 } = page.margins;
  const [leftMargin, rightMargin] = [Math.max(left, SMALLEST_MARGIN_PT), Math.max(right, SMALLEST_MARGIN_PT)];
  const width = Math.max(page.width - left - right, 144) + leftMargin + rightMargin;
  const fit = Math.max(0.4, Math.min(LARGEST_FIT, room / (width * PIXELS_PER_POINT)));
  const variables = {
    '--pt': `${zoom === 'fit' ? fit : zoom}pt`,
    '--margin-left': points(leftMargin),
    '--margin-right': points(rightMargin),
  };
  return { ...variables, width: points(width), minHeight: points(page.height) };
}

function revealTarget(canvas: HTMLElement, { block, owner, align, flash }: Target): () => void {
  const find = (): Element | null =>
    (owner ? canvas.querySelector(`[data-owner="${CSS.escape(owner)}"]`) : null) ??
    canvas.querySelector(`[data-id="${CSS.escape(block)}"]`);
  canvas.classList.toggle('aligns-top', align === 'start');
  return reveal(find, align ?? 'nearest', (element) => {
    if (flash) element.animate({ backgroundColor: ['#ffe28a', '#ffe28a', '#ffe28a00'] }, 1400);
  });
}

let topBlockTimer: number | undefined;

function findTopBlock(canvas: HTMLElement, found: (id: string) => void): void {
  window.clearTimeout(topBlockTimer);
  topBlockTimer = window.setTimeout(() => {
    const { left, top, width } = canvas.getBoundingClientRect();
    for (let below = 24; below < 240; below += 12) {
      const id = window.document
        .elementFromPoint(left + width / 2, top + below)
        ?.closest<HTMLElement>('.canvas [data-id]')?.dataset.id;
      if (id && !id.startsWith('+')) return found(id);
    }
  }, 120);
}
