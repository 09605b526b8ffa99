// Usage: node scripts/build.mjs [sidecar] [main] [renderer] [--out FOLDER] [--names]
// With --names the sidecar keeps its functions' names, for a profile or a stack trace. It is then slower to compile.
import { mkdir, readFile, readdir, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { heavyEntryPoints, heavyLibraries } from './heavy-libraries.mjs';
import { bundledFiles, noticesOf } from './notices.mjs';

/** Each is built as NAME.cjs, beside the sidecar. */
const THREADS = {
  'rhwp-worker': 'sidecar/formats/hwp/worker.mjs',
  'pdf-thread': 'sidecar/formats/pdf/thread.ts',
  'markdown-thread': 'sidecar/formats/markdown/thread.ts',
  'convert-thread': 'sidecar/formats/convert/thread.ts',
  'pages-thread': 'sidecar/formats/pages/thread.ts',
};

/** Each is copied as it is, beside the sidecar. */
const WEB_ASSEMBLY = [
  'node_modules/@rhwp/core/rhwp_bg.wasm',
  'node_modules/@hyzyla/pdfium/dist/pdfium.wasm',
  'node_modules/@resvg/resvg-wasm/index_bg.wasm',
];

const root = fileURLToPath(new URL('..', import.meta.url));
const { values, positionals } = parseArgs({
  options: { out: { type: 'string' }, names: { type: 'boolean' } },
  allowPositionals: true,
});
const out = values.out ? path.resolve(values.out) : path.join(root, 'dist');

/** A running server or a second build never sees half a file. */
async function writeAtomically(file, contents, mode = 0o644) {
  await mkdir(path.dirname(file), { recursive: true });
  const temporary = `${file}.${process.pid}.tmp`;
  await writeFile(temporary, contents, { mode });
  await rename(temporary, file);
}

async function copy(from, to) {
  await writeAtomically(path.join(out, to), await readFile(path.join(root, from)));
}

async function copyFolder(from, to) {
  const names = await readdir(path.join(root, from)).catch(() => []);
  await Promise.all(names.map((name) => copy(path.join(from, name), path.join(to, name))));
}

const bundled = [];

async function bundle(options, mode) {
  const result = await build({
    absWorkingDir: root,
    bundle: true,
    write: false,
    metafile: true,
    logLevel: 'warning',
    ...options,
  });
  bundled.push(...bundledFiles(result.metafile));
  await Promise.all(result.outputFiles.map((file) => writeAtomically(file.path, file.contents, mode)));
}

/** The usual builds of these find their files by `import.meta`, which CommonJS lacks. */
const SELF_CONTAINED = {
  '@hyzyla/pdfium': 'node_modules/@hyzyla/pdfium/dist/index.cjs',
  '#binary-trie': 'node_modules/unicode-properties/binaryTrie.browser.js',
};

const selfContained = {
  name: 'self-contained',
  setup({ onResolve }) {
    for (const [name, file] of Object.entries(SELF_CONTAINED))
      onResolve({ filter: new RegExp(`^${name}$`) }, () => ({ path: path.join(root, file) }));
  },
};

const forNode = { platform: 'node', format: 'cjs', target: 'node18', outExtension: { '.js': '.cjs' } };

const targets = {
  async sidecar() {
    const options = {
      ...forNode,
      entryPoints: { countersign: 'sidecar/cli/main.ts', ...THREADS, ...heavyEntryPoints },
      plugins: [heavyLibraries, selfContained],
      outdir: path.join(out, 'sidecar'),
      minifyWhitespace: true,
      minifySyntax: true,
      minifyIdentifiers: !values.names,
      // @rhwp/core and PDFKit read import.meta only to find files that they are given, or never need.
      logOverride: { 'empty-import-meta': 'silent' },
    };
    await bundle(options, 0o755);
    for (const file of WEB_ASSEMBLY) await copy(file, path.join('sidecar', path.basename(file)));
    await copyFolder('assets/samples', 'samples');
  },

  async main() {
    await bundle({
      ...forNode,
      entryPoints: ['main/main.ts', 'main/preload.ts'],
      outdir: path.join(out, 'main'),
      external: ['electron'],
    });
  },

  async renderer() {
    await bundle({
      entryPoints: { app: 'renderer/main.tsx' },
      outdir: path.join(out, 'renderer'),
      target: 'chrome114',
      minify: true,
      define: { 'process.env.NODE_ENV': '"production"' },
    });
    await copy('renderer/index.html', 'renderer/index.html');
    await copy('assets/icon.svg', 'renderer/icon.svg');
  },
};

const chosen = positionals.length > 0 ? positionals : Object.keys(targets);
const unknown = chosen.find((name) => !Object.hasOwn(targets, name));
if (unknown) {
  console.error(`There is no target "${unknown}". The targets are ${Object.keys(targets).join(', ')}.`);
  process.exit(2);
}

for (const outcome of await Promise.allSettled(chosen.map((name) => targets[name]()))) {
  if (outcome.status === 'fulfilled') continue;
  process.exitCode = 1;
  // esbuild has printed its own errors.
  if (!outcome.reason.errors) console.error(outcome.reason);
}

if (positionals.length === 0 && !process.exitCode) {
  await writeAtomically(path.join(out, 'THIRD-PARTY-NOTICES.txt'), noticesOf(bundled));
}
