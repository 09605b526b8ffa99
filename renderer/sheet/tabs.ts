import type { EditorView } from '@tiptap/pm/view';
import type { TabStop } from '../../sidecar/model/document';
import { points } from './css';

const DEFAULT_STOP_PT = 36;
/** Rounding must not push the last word of a full line onto the next. */
const SLACK_PT = 1;

/** A tab's surroundings, in points from the margin. */
export interface TabSite {
  at: number;
  /** Where the line ends. */
  end: number;
  /** The left indent, which is a stop for a line that hangs out before it. */
  indent: number;
  /** The width of the text up to the next tab, and of that before its decimal point. */
  following: number;
  beforePoint: number;
}

/** How wide a tab is, and what fills it. */
export function fitTab(stops: readonly TabStop[], site: TabSite): { width: number; leader?: TabStop['leader'] } {
  const { at, end, indent, following, beforePoint } = site;
  const hanging: TabStop = { position: indent, alignment: 'left' };
  const ahead = [...stops, hanging].filter(({ position }) => position > at + SLACK_PT / 2);
  const usual = (Math.floor((at + SLACK_PT / 2) / DEFAULT_STOP_PT) + 1) * DEFAULT_STOP_PT;
  const [stop = { position: usual, alignment: 'left' }] = ahead.sort((a, b) => a.position - b.position);
  const before = { left: 0, center: following / 2, right: following, decimal: beforePoint }[stop.alignment];
  // A stop may lie beyond a line that the sheet has narrowed.
  const isBeyond = stop.position >= end;
  const furthest = end - SLACK_PT - (stop.alignment === 'left' && !isBeyond ? 0 : following);
  return { width: Math.max(0, Math.min(stop.position - before, furthest) - at), leader: stop.leader };
}

interface TabbedLine {
  element: HTMLElement;
  stops: TabStop[];
  tabs: HTMLElement[];
}

/** Gives each tab of an editor its width. CSS has no tab stops, so they are measured. */
export function layOutTabs(view: EditorView, within: Element = view.dom): void {
  const lines = new Map<HTMLElement, TabbedLine>();
  for (const tab of within.querySelectorAll<HTMLElement>('.tab-stop')) {
    const element = tab.closest<HTMLElement>('p, h1, h2, h3, h4, h5, h6');
    if (!element) continue;
    const stops = view.state.doc.resolve(view.posAtDOM(tab, 0)).parent.attrs.tabs ?? [];
    if (!lines.get(element)?.tabs.push(tab)) lines.set(element, { element, stops, tabs: [tab] });
    tab.style.width = '0';
  }
  if (lines.size === 0) return;
  const pixelsPerPoint = (Number.parseFloat(getComputedStyle(view.dom).getPropertyValue('--pt')) * 4) / 3;
  // Each tab depends on those before it. Measuring the nth of all lines together takes one layout for each n.
  let waiting = [...lines.values()];
  for (let index = 0; waiting.length > 0; index++) {
    const fits = waiting.map((line) => ({
      tab: line.tabs[index],
      ...fitTab(line.stops, measure(line, index, pixelsPerPoint)),
    }));
    for (const { tab, width, leader = '' } of fits) {
      if (!tab) continue;
      tab.style.width = points(width) ?? '';
      tab.dataset.leader = leader;
    }
    waiting = waiting.filter(({ tabs }) => index + 1 < tabs.length);
  }
}

function measure({ element, tabs }: TabbedLine, index: number, pixelsPerPoint: number): TabSite {
  const tab = tabs[index] as HTMLElement;
  const style = getComputedStyle(element);
  const [line, own] = [element.getBoundingClientRect(), tab.getBoundingClientRect()];
  const isReversed = style.direction === 'rtl';
  const indent = Number.parseFloat(style.marginInlineStart);
  const content = window.document.createRange();
  content.selectNodeContents(element);
  // Stops are counted before a line is centred or set to the right.
  const isShifted = style.textAlign === 'center' || (style.textAlign === 'right' && !isReversed);
  const start = isShifted ? content.getBoundingClientRect().left : line.left;

  const following = content.cloneRange();
  following.setStartAfter(tab);
  const next = tabs[index + 1];
  if (next) following.setEndBefore(next);
  const width = widthOf(following);
  const text = following.toString();
  const site = {
    at: indent + (isReversed ? line.right - own.right : own.left - start),
    end: indent + line.width,
    indent,
    following: width,
    beforePoint: text.includes('.') ? (width * text.indexOf('.')) / text.length : width,
  };
  return Object.fromEntries(Object.entries(site).map(([key, pixels]) => [key, pixels / pixelsPerPoint])) as typeof site;
}

/** Of the first line that the range has text on. */
function widthOf(range: Range): number {
  const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
  const first = boxes.filter(({ top, height }) => top + height / 2 < (boxes[0]?.bottom ?? 0));
  return first.length === 0
    ? 0
    : Math.max(...first.map(({ right }) => right)) - Math.min(...first.map(({ left }) => left));
}
