import type { Document, Paragraph, Story } from '../document';
import { inlineText, paragraphsIn } from '../document/text';

export function isMargin({ kind }: Story): boolean {
  return kind === 'header' || kind === 'footer';
}

/**
 * Both without the headers and footers that say nothing of their own: those that no page shows, and empty ones or
 * copies that one version has more of. Programs add and drop them when they save.
 */
export function withoutIdleMargins(before: Document, after: Document): [Document, Document] {
  const shownIn = ({ stories }: Document): Story[] => stories.filter(({ pages }) => pages !== 'none');
  const thinned = (document: Document, other: Document): Document => {
    const stories = shownIn(document);
    for (const kind of ['header', 'footer']) {
      const ofKind = (all: Story[]): Story[] => all.filter((story) => story.kind === kind);
      const [own, others] = [ofKind(stories), ofKind(shownIn(other))];
      const texts = own.map(({ blocks }) => paragraphsIn(blocks).map(withoutPageNumbers).join('\n').trim());
      const idle = own.filter((_, index) => texts[index] === '' || texts.indexOf(texts[index] ?? '') < index);
      for (const story of idle.slice(0, Math.max(0, own.length - others.length)))
        stories.splice(stories.indexOf(story), 1);
    }
    return stories.length === document.stories.length ? document : { ...document, stories };
  };
  return [thinned(before, after), thinned(after, before)];
}

/** The text of a header's paragraph without the numbers that fields work out, which differ from page to page. */
export function withoutPageNumbers({ inlines }: Paragraph): string {
  const open: boolean[] = [];
  const texts = inlines.map((inline) => {
    if (inline.type !== 'marker')
      return open.includes(true) ? inlineText(inline).replace(/^\d+$/, '') : inlineText(inline);
    if (inline.kind === 'field' && inline.edge === 'start') open.push(inline.field?.kind === 'computed');
    if (inline.kind === 'field' && inline.edge === 'end') open.pop();
    return '';
  });
  return texts.join('');
}
