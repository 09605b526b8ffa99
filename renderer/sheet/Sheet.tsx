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
import type { NewLabels } from './drawing';
import { geometryOf } from './geometry';
import { layOut, type Passage, type Section } from './layout';
import { openLink } from './links';
import { storyName } from './names';
import { NoteTip } from './NoteTip';
import { placeholderText } from './object-nodes';
import { PassageView, type SheetTyping } from './Passage';
import { type LoadImage, sheetExtensions } from './schema';

interface SheetProps {
  document: Document;
  annotations: Annotation[];
  selected: (string | undefined)[];
  newLabels?: NewLabels;
  target?: Target;
  typing?: SheetTyping;
  loadImage: LoadImage;
  onChoose: (owner: string) => void;
  onChooseComment?: (id: string) => void;
  onTopBlock?: (id: string) => void;
}

const CANVAS_MARGIN_PX = 32;
const EAGER_PASSAGES = 250;

/** The document on a page-wide sheet, with annotations over it. */
export function Sheet(props: SheetProps): ReactElement {
  const { document, annotations, selected, newLabels, target, typing } = props;
  const { loadImage, onChoose, onChooseComment, onTopBlock } = props;
  const canvas = useRef<HTMLDivElement>(null);
  const layout = layOut(document);
  const extensions = useMemo(
    () => [...sheetExtensions(loadImage), ...(typing ? [typing.extension] : [])],
    [loadImage, typing],
  );
  const shown = typing?.shown();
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
    const [owner, link, comment, revision, site] = ['owner', 'link', 'comment', 'revision', 'site'].map(nearest);
    if (owner) onChoose(owner);
    else if (link) openLink(link);
    else if (comment) onChooseComment?.(comment);
    else if (revision ?? site) onChoose(revision ?? site ?? '');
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
            newLabels={newLabels}
            extensions={extensions}
            typing={typing}
            typingKey={shown && `${shown.version} ${shown.isResult} ${shown.outputPath}`}
            isNeeded={passage === needed || (index === 0 && count < 4)}
            isEager={count++ < EAGER_PASSAGES}
          />
        );
      })}
      {story.placeholders?.map((placeholder, index) => (
        <p key={index} className="placeholder">
          {placeholderText(placeholder)}
        </p>
      ))}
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
      onKeyDown={(event) => event.key === 'Enter' && !event.defaultPrevented && choose(event)}
      onScroll={({ currentTarget }) => onTopBlock && findTopBlock(currentTarget, onTopBlock)}
    >
      <div className={isDeck ? 'sheet deck' : 'sheet'} data-result={shown?.isResult || undefined} style={geometry}>
        {sections}
      </div>
      <NoteTip canvas={canvas} />
    </div>
  );
}

function useGeometry({ page }: Document, canvas: { current: HTMLElement | null }): CSSProperties {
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

  const { zoom: scale, width, height, left, right } = geometryOf(page, zoom, room);
  const variables = { '--pt': `${scale}pt`, '--margin-left': points(left), '--margin-right': points(right) };
  return { ...variables, width: points(width), minHeight: points(height) };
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
