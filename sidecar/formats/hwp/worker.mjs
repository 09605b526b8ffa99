// Runs one job of @rhwp/core and ends. It is plain JavaScript, so that a thread can load it without a build.
import { parentPort, workerData } from 'node:worker_threads';
import { HwpDocument, initSync } from '@rhwp/core';

const { engine, job, bytes, mostPages } = workerData;

const jobs = {
  convert: (document) => document.exportHwpx(),
  render: (document) =>
    Array.from({ length: Math.min(document.pageCount(), mostPages) }, (_, page) => document.renderPageSvg(page)),
};

try {
  initSync({ module: engine });
  parentPort.postMessage({ result: jobs[job](new HwpDocument(bytes)) });
} catch (error) {
  parentPort.postMessage({ failure: String(error?.message ?? error) });
}
