import { INSERTIONS, REVISION_RANGE, REVISIONS } from '../vocabulary';
import type { Version } from './version';

const REVISION_TAG = /<(\w+:)?(ins|del|move\w+|\w+PrChange) /;

/**
 * Accepts the revisions that no reader is shown, and that accepting all of them therefore leaves: those around nothing
 * but a comment's mark, and those of styles and lists.
 */
export function acceptLeftovers({ source, main, trees }: Version): void {
  const kinds = ['header', 'footer', 'footnotes', 'endnotes', 'styles', 'numbering'];
  for (const part of [main, ...kinds.flatMap((kind) => source.related(main, kind))]) {
    if (!REVISION_TAG.test(source.archive.text(part))) continue;
    for (const element of trees.root(part).descendants()) {
      const { name } = element;
      if (!REVISIONS.has(name) && !REVISION_RANGE.test(name)) continue;
      if (INSERTIONS.has(name) || element.descendants('commentReference').length > 0) element.unwrap();
      else element.remove();
    }
  }
}
