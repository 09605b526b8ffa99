import { W, withoutAttributes, withoutChildless } from './canon-elements';

// The rules of ooxml-canon/1 that touch the long parts. They go from hit to hit, and build no tree.

const SESSION_ID = /^w:rsid(R|RDefault|P|Tr|Del|Sect|RPr)?$/;
/** A pattern skips ahead, where `includes` would stop at each `w`. */
const OTHER_CHURN = /w:rsid[A-Z=\s]|proofErr|xmlns:w[\s=]/;
const START_TAG = /<[^ \t\r\n<>/!?"']+(?:[^<>"']|"[^"<]*"|'[^'<]*')*>/y;
/** Spelled out, since a counted repeat is matched as a loop, at half the speed. */
const ID = '[0-9A-F]'.repeat(8);
const USUAL_SESSION_ID = ` w:rsid(?:R|RDefault|P|Tr|Del|Sect|RPr)?="${ID}"`;
/** As Word spells them, in a start tag. Any others take the slow way. */
const USUAL_SESSION_IDS = new RegExp(
  String.raw`${USUAL_SESSION_ID}(?:${USUAL_SESSION_ID})*(?=/?>)(?<=<w:[a-zA-Z]+(?: [\w:]+="${ID}")+)`,
  'g',
);
const USUAL_PROOFING_MARK = /<w:proofErr w:type="[A-Za-z]+" ?\/>/g;
const USUAL_BINDING = `xmlns:w="${W}"`;
/** A proofing mark of another spelling, or another binding of its prefix. */
const UNUSUAL = new RegExp(
  String.raw`proofErr(?<!<w:proofErr(?= w:type="[A-Za-z]+" ?/>))|xmlns:w(?!="${W.replaceAll('.', '\\.')}")[ \t\r\n=]`,
);
const OPAQUE_START = /<(?:!--|!\[CDATA\[|\?|!)/g;
const OPAQUE_ENDS: Record<string, string> = { '<!--': '-->', '<![CDATA[': ']]>', '<?': '?>' };
const MOST_REMEMBERED_TAGS = 4096;

export function hasUsualBinding(text: string): boolean {
  return text.includes(USUAL_BINDING);
}

/**
 * Does to a stretch of a part with the usual binding all that the two general rules would do. Undefined if the stretch
 * is so unusual that the whole part must take those.
 */
export function withoutUsualChurn(original: string): Buffer | undefined {
  if (hasOpaqueMarkup(original)) return undefined;
  const markup = original.replace(USUAL_SESSION_IDS, '');
  if (!OTHER_CHURN.test(markup)) return Buffer.from(markup);
  if (UNUSUAL.test(original)) return undefined;
  const unmarked = markup.replace(USUAL_PROOFING_MARK, '');
  return Buffer.from(OTHER_CHURN.test(unmarked) ? stripOtherSessionIds(unmarked) : unmarked);
}

function hasOpaqueMarkup(text: string): boolean {
  return opensAfterBracket(text, '!') || opensAfterBracket(text, '?');
}

/** Applies an edit to all but comments, CDATA sections and instructions, and to nothing after a DOCTYPE. */
function editMarkup(text: string, edit: (markup: string) => string): string {
  if (!hasOpaqueMarkup(text)) return edit(text);
  let result = '';
  let at = 0;
  for (;;) {
    OPAQUE_START.lastIndex = at;
    const opaque = OPAQUE_START.exec(text);
    if (!opaque) return result + edit(text.slice(at));
    const closer = OPAQUE_ENDS[opaque[0]];
    const closedAt = closer === undefined ? -1 : text.indexOf(closer, OPAQUE_START.lastIndex);
    const end = closer === undefined || closedAt < 0 ? text.length : closedAt + closer.length;
    result += edit(text.slice(at, opaque.index)) + text.slice(opaque.index, end);
    at = end;
  }
}

/** These signs are rare, and so far quicker to find than the bracket before them. */
function opensAfterBracket(text: string, sign: string): boolean {
  for (let at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, at + 1)) if (text[at - 1] === '<') return true;
  return false;
}

export function withoutSessionIds(text: string): string {
  return editMarkup(text, (markup) => stripOtherSessionIds(markup.replace(USUAL_SESSION_IDS, '')));
}

/** Only from start tags: the same letters in the document's text are content. */
function stripOtherSessionIds(markup: string): string {
  const strippedTags = new Map<string, string>();
  let result = '';
  let copied = 0;
  for (let hit = markup.indexOf('w:rsid'); hit >= 0; ) {
    const start = markup.lastIndexOf('<', hit);
    START_TAG.lastIndex = start;
    if (start >= 0 && START_TAG.test(markup)) {
      const tag = markup.slice(start, START_TAG.lastIndex);
      let stripped = strippedTags.get(tag);
      if (stripped === undefined) {
        stripped = withoutAttributes(tag, (name) => SESSION_ID.test(name));
        if (strippedTags.size < MOST_REMEMBERED_TAGS) strippedTags.set(tag, stripped);
      }
      result += markup.slice(copied, start) + stripped;
      copied = start + tag.length;
    }
    const nextTag = markup.indexOf('<', hit);
    hit = nextTag < 0 ? -1 : markup.indexOf('w:rsid', nextTag);
  }
  return result + markup.slice(copied);
}

export function withoutProofingMarks(text: string): string {
  if (!text.includes('proofErr')) return text;
  if (bindsUsualPrefixOnly(text)) {
    const stripped = editMarkup(text, (markup) => markup.replace(USUAL_PROOFING_MARK, ''));
    if (!stripped.includes('proofErr')) return stripped;
  }
  return withoutChildless(text, W, 'proofErr');
}

function bindsUsualPrefixOnly(text: string): boolean {
  const bindings = [...text.matchAll(/xmlns:w[ \t\r\n]*=[ \t\r\n]*["']([^"']*)/g)];
  return bindings.length > 0 && bindings.every(([, namespace]) => namespace === W);
}
