// Runs one job of @rhwp/core and ends. It is plain JavaScript, so that a thread can load it without a build.
import { parentPort, workerData } from 'node:worker_threads';
import { HwpDocument, initSync } from '@rhwp/core';

const { engine, job, bytes, range } = workerData;

/** Every letter repeats a list of a dozen fonts. The first and the last say all that a PDF needs. */
const FONT_LIST = /(font-family="[^",]*),[^"]*(,[^",]*")/g;

function eachPage(document, work) {
  const pageCount = document.pageCount();
  const { from, count } = range ?? { from: 1, count: pageCount };
  const length = Math.max(0, Math.min(count, pageCount - from + 1));
  return { pageCount, pages: Array.from({ length }, (_, index) => work(from - 1 + index)) };
}

const jobs = {
  convert: (document) => document.exportHwpx(),
  toHwp(document) {
    const pageCount = document.pageCount();
    const hwp = document.exportHwp();
    return { bytes: hwp, pageCounts: [pageCount, new HwpDocument(hwp).pageCount()] };
  },
  render: (document) => eachPage(document, (page) => document.renderPageSvg(page)),
  print: (document) =>
    eachPage(document, (page) => document.renderPageSvgWithProfile(page, 'print').replace(FONT_LIST, '$1$2')),
  // The engine's own text of a page leaves out its tables.
  texts: (document) =>
    eachPage(document, (page) =>
      JSON.parse(document.getPageTextLayout(page))
        .runs.map(({ text }) => text)
        .join(''),
    ),
};

try {
  initSync({ module: engine });
  parentPort.postMessage({ result: jobs[job](new HwpDocument(bytes)) });
} catch (error) {
  parentPort.postMessage({ failure: String(error?.message ?? error) });
}
