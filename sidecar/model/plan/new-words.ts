import { cached } from '../cached';
import type { TextStyle } from '../document';
import type { FormatChange, TextFormat } from '../document/formatting';
import { isGuidanceLook } from '../targets/guidance';
import type { Line } from './line';
import type { Stretch } from './splice';

/** Whose formatting new words take. */
export interface WordModel {
  /** A position in the paragraph. */
  like: number | 'empty';
  /** To lay over that formatting. */
  format?: FormatChange<TextFormat>;
}

/** Visible text of one formatting. */
interface Sample {
  position: number;
  offset: number;
  text: string;
  style: TextStyle;
}

const RULE_LENGTH = 3;
const LETTER = /[\p{L}\p{N}]/u;

/** Chooses the formatting of new words in one paragraph, as its author would have typed them. */
export class NewWords {
  constructor(
    private readonly line: Line,
    /** The stretches that only say what to write there. */
    private readonly prompts: readonly Stretch[] = [],
  ) {}

  /**
   * For words that go to position `at` in place of a stretch: the formatting of most of the letters that they replace.
   * The words in `carried` come back with their own, and do not count while there are others.
   */
  modelFor(stretch: Stretch, at: number, text: string, carried: readonly Stretch[] = []): WordModel {
    const replaced = this.samples(stretch).filter(({ style }) => !style.look.symbolFont);
    const own = replaced.filter((sample) => !this.isSetApartPrompt(sample) && this.standsWith(sample, at));
    const dropped = own.flatMap((sample) => without(sample, carried));
    const model = commonest(dropped, LETTER) ?? commonest(own, LETTER) ?? commonest(own, /\S/);
    if (model) return { like: model.position };

    const rule = this.ruleAt(stretch);
    if (rule) return { like: rule.position, format: withoutGuidance(rule.style) };
    const beside = this.neighbour(stretch, at, text);
    if (beside) return { like: beside.position };
    const last =
      replaced[0] ?? this.samples().find((sample) => this.standsWith(sample, at) && !sample.style.look.symbolFont);
    return { like: last?.position ?? 'empty', format: withoutGuidance(last?.style ?? this.line.paragraph.emptyStyle) };
  }

  /** The position of a word of the replaced text that is to keep its formatting, and so differs from `usual`. */
  formerPosition(occurrences: readonly Stretch[], usual: TextStyle): number | undefined {
    const samples = occurrences.flatMap((word) => this.samples(word).slice(0, 1));
    const fitting = samples.filter((sample) => !sample.style.look.symbolFont && !this.isSetApartPrompt(sample));
    return fitting.some(({ style }) => styleKey(style) === styleKey(usual)) ? undefined : fitting[0]?.position;
  }

  /** A line to write on, drawn with an underlined tab or underlined spaces, that starts in the stretch or just after it. */
  private ruleAt({ start, end }: Stretch): Sample | undefined {
    const [first] = this.samples({ start, end: end + RULE_LENGTH }).filter(
      ({ offset, style }) => offset <= end && style.look.underline,
    );
    return first && /^(?: *\t|\s{3})/.test(first.text) ? first : undefined;
  }

  /** That of a word which the new text runs on from, else what the words on both sides share, else the usual one. */
  private neighbour({ start, end }: Stretch, at: number, text: string): Sample | undefined {
    const fits = (sample: Sample): boolean => {
      const { symbolFont, hidden } = sample.style.look;
      return (
        LETTER.test(sample.text) &&
        !symbolFont &&
        !hidden &&
        !this.isSetApartPrompt(sample) &&
        this.standsWith(sample, at)
      );
    };
    const [before, after] = [
      this.samples({ start: 0, end: start }).filter(fits),
      this.samples({ start: end, end: Infinity }).filter(fits),
    ];
    const [previous, next] = [before.at(-1), after[0]];
    const isGlued = (left: string, right: string): boolean =>
      LETTER.test(left.slice(-1)) && LETTER.test(right.charAt(0));
    if (previous && previous.offset + previous.text.length === start && isGlued(previous.text, text)) return previous;
    if (next && next.offset === end && isGlued(text, next.text)) return next;
    if (previous && next && styleKey(previous.style) === styleKey(next.style)) return previous;
    const beside = [...before, ...after];
    const ordinary = beside.filter(({ style }) => !isGuidanceLook({ color: style.look.color }));
    return commonest(ordinary, LETTER) ?? commonest(beside, LETTER);
  }

  private samples({ start, end }: Stretch = { start: 0, end: Infinity }): Sample[] {
    const edges = this.prompts.flatMap((prompt) => [prompt.start, prompt.end]);
    return this.line.layout.slots.flatMap(({ inline, position, offset, width }) => {
      const [from, to] = [Math.max(start, offset), Math.min(end, offset + width)];
      if (inline.type !== 'text' || from >= to) return [];
      const cuts = [from, ...edges.filter((edge) => from < edge && edge < to), to];
      const style = this.line.styleAt(position);
      return cuts.slice(1).map((cut, index) => {
        const first = cuts[index] ?? from;
        return { position: position + first - offset, offset: first, text: this.line.text.slice(first, cut), style };
      });
    });
  }

  /** Words outside a link or a field do not look like those in it. */
  private standsWith({ position }: Sample, at: number): boolean {
    if (this.line.enclosures.length === 0) return true;
    const startsAround = (each: number): string =>
      this.line
        .around(each)
        .filter(({ kind }) => kind !== 'wrapper')
        .map(({ start }) => start)
        .join();
    return startsAround(position) === startsAround(at);
  }

  /** A prompt in the look of the text around it shows how its author wants the value to look. */
  private isSetApartPrompt({ offset, style }: Sample): boolean {
    return (
      this.prompts.some(({ start, end }) => start <= offset && offset < end) && withoutGuidance(style) !== undefined
    );
  }
}

function styleKey({ format, rest, details }: TextStyle): string {
  return JSON.stringify([format, rest, details]);
}

function without(sample: Sample, stretches: readonly Stretch[]): Sample {
  const isTaken = (index: number): boolean =>
    stretches.some(({ start, end }) => start <= sample.offset + index && sample.offset + index < end);
  return stretches.length === 0
    ? sample
    : { ...sample, text: sample.text.replace(/[^]/g, (unit, index: number) => (isTaken(index) ? ' ' : unit)) };
}

/** The first sample of the formatting that has most such characters. */
function commonest(samples: readonly Sample[], character: RegExp): Sample | undefined {
  const totals = new Map<string, { first: Sample; count: number }>();
  const every = new RegExp(character, 'gu');
  for (const sample of samples) {
    const count = sample.text.length - sample.text.replace(every, '').length;
    if (count > 0) cached(totals, styleKey(sample.style), () => ({ first: sample, count: 0 })).count += count;
  }
  return [...totals.values()].sort((a, b) => b.count - a.count)[0]?.first;
}

/** What takes the look of a prompt, or of a sign, off a formatting. Undefined if it has none. */
export function withoutGuidance({ format, look }: TextStyle): FormatChange<TextFormat> | undefined {
  const change: FormatChange<TextFormat> = {};
  if (look.highlight && format.highlight) change.highlight = null;
  if (look.italic) change.italic = format.italic ? null : false;
  if (isGuidanceLook({ color: look.color }) || isRed(look.color)) change.color = format.color ? null : '#000000';
  if (look.symbolFont) change.font = null;
  return Object.keys(change).length > 0 ? change : undefined;
}

function isRed(color: string | undefined): boolean {
  return /^#[C-F].[0-5].[0-5].$/i.test(color ?? '');
}
