import type { Document, ObjectInline, Paragraph, Story, Table, TextLook } from '../../model/document';
import { assignIds } from '../../model/document/ids';
import { labelsOf } from '../../model/numbering/labels';
import { listRevisions } from '../../model/revisions/list';
import { viewOf } from '../../model/revisions/resolve';
import { textOfBlocks } from '../../model/document/text';
import type { OpenedFile } from '../format';

/** A piece of a paragraph as a reader sees it, with the link that it lies in. */
export type Run = { look: TextLook; link?: string } & ({ text: string } | { object: ObjectInline });

/** What a conversion leaves behind, counted. */
export class Losses {
  private readonly counts = new Map<string, number>();

  /** Without a count, the loss is of a kind that is not counted. */
  add(what: string, count = 0): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + count);
  }

  list(): string[] {
    return [...this.counts].map(([what, count]) => (count > 0 ? `${what} (${count})` : what));
  }
}

/** A document about to be written in another format. */
export interface Manuscript {
  /** With its tracked changes accepted. */
  document: Document;
  labels: ReadonlyMap<string, string>;
  losses: Losses;
}

/** Links keep their targets, so their definitions are no loss. */
const NO_LOSS = /^(link definitions|encoding )/;
const SAFE_LINK = /^(?:(?:https?|mailto|tel|ftp):|[^:]*(?:[/?#]|$))/i;
const ADDRESS = /(https?:\/\/[^\s<>]*[^\s<>.,;:!?'")\]])/;
// oxlint-disable-next-line no-control-regex -- these are the characters that XML 1.0 forbids
const UNWRITABLE = /[\x00-\x08\x0B-\x1F\uFFFE\uFFFF]|\p{Surrogate}/gu;

export function manuscriptOf({ document: saved }: OpenedFile): Manuscript {
  if (saved.stories.some(({ blocks }) => blocks[0]?.id === '')) assignIds(saved);
  const losses = new Losses();
  const revisions = listRevisions(saved).length;
  if (revisions > 0) losses.add('tracked changes, taken as accepted', revisions);
  if (saved.comments.length > 0) losses.add('comments', saved.comments.length);
  for (const [feature, count] of Object.entries(saved.unmodeled)) {
    if (!NO_LOSS.test(feature)) losses.add(feature, count);
  }
  for (const story of saved.stories) {
    if (story.kind === 'header' || story.kind === 'footer')
      losses.add(story.title === 'Front matter' ? 'front matter' : 'headers and footers');
  }
  const document = viewOf(saved, 'final');
  return { document, labels: labelsOf(document), losses };
}

export function storiesOfKind({ stories }: Document, ...kinds: Story['kind'][]): Story[] {
  return stories.filter(({ kind }) => kinds.includes(kind));
}

export function writable(text: string): string {
  return text.replace(UNWRITABLE, '\ufffd');
}

export function isSafeLink(target: string): boolean {
  return SAFE_LINK.test(target);
}

export function runsOf(paragraph: Paragraph, losses: Losses): Run[] {
  const runs: Run[] = [];
  const links: (string | undefined)[] = [];
  for (const inline of paragraph.inlines) {
    const link = links.findLast(Boolean);
    if (inline.type === 'marker') {
      if (inline.kind === 'wrapper' && inline.edge === 'point') losses.add('HTML tags', 1);
      if (inline.kind !== 'link' && inline.kind !== 'field') continue;
      if (inline.edge === 'end') links.pop();
      if (inline.edge === 'start')
        links.push(usableLink(inline.kind === 'link' ? inline.content : inline.field?.link, losses));
    } else if (inline.style.look.hidden) {
      losses.add('hidden text');
    } else if (inline.type === 'object') {
      runs.push({ object: inline, look: inline.style.look, link });
    } else {
      runs.push({ text: writable(inline.text), look: inline.style.look, link });
    }
  }
  return runs;
}

function usableLink(target: string | undefined, losses: Losses): string | undefined {
  if (!target) return undefined;
  if (isSafeLink(target) && !target.startsWith('#')) return writable(target);
  losses.add(target.startsWith('#') ? 'links within the document' : 'links that are no web or mail address', 1);
  return undefined;
}

/** As Markdown is shown: a bare web address is a link, and an item that begins with `[ ]` has a box. */
export function renderedRuns(paragraph: Paragraph, losses: Losses): Run[] {
  const runs = runsOf(paragraph, losses);
  const [first] = runs;
  if (first && 'text' in first && paragraph.style.look.numbering && !first.look.code) {
    first.text = first.text.replace(/^\[ \] /, '☐ ').replace(/^\[x\] /i, '☒ ');
  }
  return runs.flatMap((run) => {
    if (!('text' in run) || run.link || run.look.code) return [run];
    const pieces = run.text.split(ADDRESS).map((text, index) => ({ ...run, text, link: index % 2 ? text : undefined }));
    return pieces.filter(({ text }) => text !== '');
  });
}

export function isRule({ inlines: [first] }: Paragraph): boolean {
  return first?.type === 'object' && first.kind === 'horizontal rule';
}

/** Widths for a table that has none of its own: more for a column of long text, within bounds. */
export function columnShares({ rows, columnWidths }: Table): number[] {
  return columnWidths.map((_, column) => {
    const longest = rows.reduce(
      (most, { cells }) => Math.max(most, textOfBlocks(cells[column]?.blocks ?? []).length),
      0,
    );
    return Math.min(Math.max(longest, 8), 40) + 4;
  });
}
