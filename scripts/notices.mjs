// The licences of the code that the bundles hold, from esbuild's record of what went into them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './project.mjs';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

/** Published with their dependencies built in, where esbuild cannot see them. */
const PREBUNDLED = ['docx'];

/** What else a package has built in. */
const REMARKS = {
  unpdf:
    'It holds PDF.js, Copyright Mozilla Foundation, under the Apache License 2.0, whose text is in this file.\n' +
    'https://github.com/mozilla/pdf.js',
  '@hyzyla/pdfium':
    'Its WebAssembly is PDFium, Copyright The PDFium Authors, under the BSD 3-Clause licence and the Apache License 2.0.\n' +
    'PDFium holds FreeType (portions Copyright The FreeType Project, www.freetype.org), libjpeg-turbo (based in part on\n' +
    'the work of the Independent JPEG Group), OpenJPEG, Little CMS, libpng, zlib, ICU and Anti-Grain Geometry.\n' +
    'https://pdfium.googlesource.com/pdfium/+/main/LICENSE',
  '@resvg/resvg-wasm':
    'It is resvg, unchanged, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n' +
    'Its source is at https://github.com/thx/resvg-js and https://github.com/linebender/resvg',
  '@rhwp/core':
    'Its WebAssembly holds Rust crates under the MIT, Apache 2.0 and BSD licences. They are listed at\n' +
    'https://github.com/edwardkim/rhwp/blob/main/THIRD_PARTY_LICENSES.md\n\n' +
    '본 제품은 한글과컴퓨터의 한글 문서 파일(.hwp) 공개 문서를 참고하여 개발하였습니다.',
};

const HEAD = `Countersign bundles the packages below. Where one offers a choice of licences, the permissive one applies.
The desktop app also holds Electron and Chromium, whose notices come with them.`;

/** The files that gave an esbuild run's outputs any bytes. */
export function bundledFiles({ outputs }) {
  const inputs = Object.values(outputs).flatMap((output) => Object.entries(output.inputs));
  return inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([file]) => file);
}

export function noticesOf(files) {
  const bundled = files.flatMap((file) => PACKAGE_FOLDER.exec(file.replace(/^\(disabled\):/, '')) ?? []);
  const folders = new Set(bundled.map((folder) => path.resolve(root, folder)));
  for (const name of PREBUNDLED) addDependencies(path.join(root, 'node_modules', name), folders, new Set());
  const notices = [...new Set([...folders].map(noticeOf))].sort();
  return `${[HEAD, ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

function manifestOf(folder) {
  return JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
}

function addDependencies(folder, folders, visited) {
  if (visited.has(folder)) return;
  visited.add(folder);
  folders.add(folder);
  for (const name of Object.keys(manifestOf(folder).dependencies ?? {})) {
    const places = [folder, root].map((parent) => path.join(parent, 'node_modules', name));
    if (!name.startsWith('@types/')) addDependencies(places.find(existsSync), folders, visited);
  }
}

function noticeOf(folder) {
  const { name, version, licenses, license = licenses?.[0]?.type, author } = manifestOf(folder);
  const texts = licenceTexts(folder);
  if (!license && texts.length === 0) throw new Error(`${name} names no licence, so it cannot be bundled.`);
  const credit = texts.length === 0 && `By ${author?.name ?? author ?? 'its authors'}. It comes with no licence text.`;
  return [`${name} ${version} (${license ?? 'see below'})`, REMARKS[name], credit, ...texts]
    .filter(Boolean)
    .join('\n\n');
}

/** Its licence files, or else that section of its README. */
function licenceTexts(folder) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const read = (pattern) =>
    files
      .filter(({ name }) => pattern.test(name))
      .map(({ name }) => readFileSync(path.join(folder, name), 'utf8').trim());
  const texts = read(LICENCE_FILE);
  if (texts.length > 0) return texts;
  return read(/^readme/i).flatMap((readme) => /^#+ *licen[cs]e\s+([^]*Copyright[^]*)/im.exec(readme)?.[1] ?? []);
}
