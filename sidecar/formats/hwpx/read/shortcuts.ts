import type { Shortcut } from '../../xml/scanner';
import { Repeats } from '../../xml/shortcuts';

const RUN = /<hp:run charPrIDRef="(\d+)"(?:\/>|>(?:<hp:t>([^<>&\t\r\n]*)<\/hp:t>|<hp:t\/>)?<\/hp:run>)/y;

const LINE = ['textpos', 'vertpos', 'vertsize', 'textheight', 'baseline', 'spacing', 'horzpos', 'horzsize', 'flags']
  .map((name) => ` ${name}="-?\\d+"`)
  .join('');

/** A quarter of a section's tags are cached lines, each unlike the others. They get no nodes. */
const LINE_CACHE = new RegExp(`<hp:linesegarray>(?:<hp:lineseg${LINE}/>){1,1000}</hp:linesegarray>`, 'y');

/** Takes the usual content of a paragraph, as Hancom spells it. */
export function paragraphShortcut(text: string, part: string): Shortcut {
  const repeats = new Repeats(text, part);
  return (start, paragraph) => {
    if (paragraph.tag.qualified !== 'hp:p') return start;
    const afterRuns = repeats.adoptRuns(RUN, start, paragraph);
    LINE_CACHE.lastIndex = afterRuns;
    return LINE_CACHE.test(text) ? LINE_CACHE.lastIndex : afterRuns;
  };
}
