import { type Inline, type Paragraph, PLAIN_TEXT, type TextLook } from '../../sidecar/model/document';
import { cutInlines, inlineLength, inlineText } from '../../sidecar/model/document/text';
import { type Annotation, isVoid } from './annotations';
import { isAccepted } from './drawing';

/** A stretch of a paragraph that is drawn alike throughout. */
export interface Segment {
  inline: Inline;
  /** What puts it there, if it is no part of the paragraph. */
  source?: Annotation;
  /** The annotations that lie over it. */
  over: Annotation[];
  /** It is no part of the text that the drawn changes leave. */
  isGone: boolean;
}

/** A paragraph as it is drawn, or one of those that a proposal splits it into. */
export interface Line {
  segments: Segment[];
  /** What adds the paragraph mark at its end. */
  split?: Annotation;
}

/** Lays the annotations of a paragraph over its inlines, and puts what they add among them. */
export function linesOf(paragraph: Paragraph, annotations: readonly Annotation[]): Line[] {
  const ranges = annotations.filter((annotation) => annotation.type === 'range');
  const arrivals = annotations.filter((annotation) => annotation.type === 'text' || annotation.type === 'sign');
  const whole = annotations.filter(({ type, role }) => type === 'node' && (role === 'added' || role === 'removed'));
  const insertion = annotations.find(({ type }) => type === 'insertion');
  const cuts = [...ranges.flatMap(({ from, to }) => [from, to]), ...arrivals.map(({ at }) => at)];

  const lines: Line[] = [{ segments: [] }];
  let line = lines[0] as Line;
  const arrive = (isHere: (at: number) => boolean): void => {
    for (const source of inOrder(arrivals.filter(({ at }) => isHere(at)))) {
      if (!breaksLine(source)) {
        line.segments.push(...arrivingSegments(source));
        continue;
      }
      line.split = source;
      line = { segments: [] };
      lines.push(line);
    }
  };

  let position = 0;
  for (const inline of cuts.length > 0 ? cutInlines(paragraph.inlines, cuts) : paragraph.inlines) {
    if (inlineLength(inline) === 0) continue;
    arrive((at) => at === position);
    const over = [...whole, ...ranges.filter(({ from, to }) => from <= position && position < to)];
    const isGone =
      over.some(strikes) || isGoneFromFile(inline, annotations) || (insertion ? isUnreal(insertion) : false);
    line.segments.push({ inline, source: insertion, over, isGone });
    position += inlineLength(inline);
  }
  arrive((at) => at >= position);
  return lines.map((each) => withMatches(each, annotations));
}

/** The text that the drawn changes leave. */
export function textOfLine({ segments }: Line): string {
  return segments.map(({ inline, isGone }) => (isGone ? '' : inlineText(inline))).join('');
}

export function strikes(annotation: Annotation): boolean {
  return annotation.role === 'removed' && !isVoid(annotation);
}

/** Words that an annotation shows, but does not add. */
function isUnreal(annotation: Annotation): boolean {
  return annotation.role === 'removed' || isVoid(annotation);
}

function breaksLine(annotation: Annotation): boolean {
  return annotation.type === 'sign' && annotation.sign === 'paragraph' && !isUnreal(annotation);
}

/** At one position, the words that end a paragraph come before its new mark, whichever was proposed first. */
function inOrder(arrivals: Annotation[]): Annotation[] {
  const splitters = new Set(arrivals.filter(({ type }) => type === 'sign').map(({ owner }) => owner));
  const rank = ({ owner, role, type }: Annotation): number => {
    if (type === 'text' && role === 'removed') return -1;
    return splitters.has(owner) ? 1 : 0;
  };
  return arrivals.sort((a, b) => rank(a) - rank(b));
}

function isGoneFromFile({ inserted, deleted }: Inline, annotations: readonly Annotation[]): boolean {
  return (
    isAccepted(inserted, annotations) === false || (deleted !== undefined && isAccepted(deleted, annotations) !== false)
  );
}

function arrivingSegments(source: Annotation): Segment[] {
  const segment = (text: string, look: TextLook, isGone: boolean): Segment => ({
    inline: { type: 'text', text, style: { ...PLAIN_TEXT, look } },
    source,
    over: [],
    isGone,
  });
  if (source.type === 'sign') return [segment(source.sign === 'note' ? '*' : '¶', {}, true)];
  const pieces = source.type === 'text' ? source.pieces.filter(({ text }) => text !== '') : [];
  return pieces.map(({ text, look }) => segment(text, look, isUnreal(source)));
}

function withMatches(line: Line, annotations: readonly Annotation[]): Line {
  const matches = annotations
    .filter((annotation) => annotation.type === 'found')
    .filter(({ text }) => text === textOfLine(line));
  if (matches.length === 0) return line;
  const cuts = matches.flatMap(({ from, to }) => [from, to]);
  let offset = 0;
  const segments = line.segments.flatMap((segment): Segment[] => {
    if (segment.isGone || segment.inline.type === 'marker') return [segment];
    const start = offset;
    const pieces = cutInlines(
      [segment.inline],
      cuts.map((cut) => cut - start),
    );
    return pieces.map((inline) => {
      const over = matches.filter(({ from, to }) => from <= offset && offset < to);
      offset += inlineLength(inline);
      return { ...segment, inline, over: [...segment.over, ...over] };
    });
  });
  return { ...line, segments };
}
