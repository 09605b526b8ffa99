// Usage, once run.mjs has bundled it with the TypeScript that it imports: FORMAT PAGES MEGABYTES_OF_IMAGES FILE
// Writes one of the benchmark's documents, and prints its facts as JSON.
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import * as word from '../sidecar/formats/docx/testing';
import { BOLD, hwpxBytes, p, run, t } from '../sidecar/formats/hwpx/testing/fixtures';
import { seeded } from '../sidecar/formats/testing/random-edits';
import { Archive } from '../sidecar/formats/zip/archive';
import { rewriteArchive } from '../sidecar/formats/zip/rewrite';

const CLAUSES_PER_PAGE = 18;
const PAGES_PER_TABLE = 2;
const ENGLISH = `the party shall provide services under this agreement in accordance with applicable law and reasonable
  written notice of any material breach including fees records audit rights subject to prior consent “Services”`.split(
  /\s+/,
);
const KOREAN =
  `신청인은 다음 각 호의 서류를 첨부하여 관할 기관의 장에게 제출하여야 한다 다만 정당한 사유가 있는 경우에는
  그러하지 아니하며 처리 기간은 접수한 날부터 계산한다`.split(/\s+/);

/** Each clause has three runs and a word of its own, such as REF-42-X. A table follows every other page. */
function pagesOf(count, vocabulary) {
  const draw = seeded(1);
  const words = (length) => Array.from({ length }, () => vocabulary[draw(vocabulary.length)]).join(' ');
  const clause = (number) => [`${words(10)} `, words(2), ` REF-${number}-X ${words(9)}.`];
  return Array.from({ length: count }, (_, page) => ({
    heading: words(3),
    clauses: Array.from({ length: CLAUSES_PER_PAGE }, (_, index) => clause(page * CLAUSES_PER_PAGE + index)),
    rows: page % PAGES_PER_TABLE ? [] : Array.from({ length: 6 }, () => [words(2), words(1), words(3)]),
  }));
}

function plainBytes(pages) {
  const lines = pages.flatMap(({ heading, clauses, rows }) => [
    heading,
    ...clauses.map((runs) => runs.join('')),
    ...rows.flat(),
  ]);
  return Buffer.byteLength(lines.join('\n'));
}

async function docx(count) {
  const pages = pagesOf(count, ENGLISH);
  const blocks = pages.flatMap(({ heading, clauses, rows }) => [
    word.numbered(0, heading),
    ...clauses.map(([first, term, last]) => word.numbered(1, first, word.run(term, '<w:b/>'), last)),
    rows.length > 0 ? word.table(3, ...rows) : '',
  ]);
  // Word gives every paragraph an id, and every run that of an editing session.
  let id = 0x10000000;
  const body = `${blocks.join('')}<w:p/>`
    .replaceAll(
      '<w:p>',
      () => `<w:p w14:paraId="${(id++).toString(16).toUpperCase()}" w14:textId="77777777" w:rsidR="00A10001">`,
    )
    .replaceAll('<w:r>', '<w:r w:rsidRPr="00A10002">');
  return {
    bytes: await word.buildDocx({ body, numbering: word.CLAUSES }),
    part: 'word/document.xml',
    plain: plainBytes(pages),
  };
}

async function hwpx(count) {
  const pages = pagesOf(count, KOREAN);
  const paragraphs = pages.flatMap(({ heading, clauses }) => [
    p(heading),
    ...clauses.map(([first, term, last]) => p(first, run(t(term), BOLD), last)),
  ]);
  const tables = pages
    .filter(({ rows }) => rows.length > 0)
    .map(({ rows }) => ({ type: 'table', rows: rows.map((row) => row.map((text) => ({ runs: [{ text }] }))) }));
  // Hancom gives every line a position of its own.
  let top = 0;
  const body = paragraphs.join('').replaceAll('vertpos="0"', () => `vertpos="${(top += 1600)}"`);
  return { bytes: await hwpxBytes(body, tables), part: 'Contents/section0.xml', plain: plainBytes(pages) };
}

/** With pictures that do not compress. */
function withImages(document, megabytes) {
  const folder = document.part.startsWith('word/') ? 'word/media' : 'BinData';
  const pictures = Array.from({ length: megabytes }, (_, index) => [
    `${folder}/picture${index}.png`,
    randomBytes(1024 * 1024),
  ]);
  return { ...document, bytes: rewriteArchive(new Archive(document.bytes), new Map(pictures)) };
}

async function write([format, pages, megabytes, file]) {
  const { bytes, part, plain } = withImages(await { docx, hwpx }[format](Number(pages)), Number(megabytes));
  writeFileSync(file, bytes);
  const stored = new Archive(bytes).stored(part);
  console.log(JSON.stringify({ file, plain, offset: bytes.indexOf(stored), length: stored.length }));
}

void write(process.argv.slice(2));
