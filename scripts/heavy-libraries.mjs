// Node scans the whole of a script before it runs any of it. These libraries are most of the sidecar's bytes and
// few calls need them, so each is bundled as a file of its own, which is read when it is first required.
const ALONE = ['chardet', 'docx', 'iconv-lite', 'jszip', 'mammoth', 're2js', 'unpdf', 'image-size', 'smol-toml'];

/** These share most of their code, and export no name twice. */
const MARKDOWN = [
  'mdast-util-from-markdown',
  'mdast-util-to-markdown',
  'micromark-util-decode-string',
  ...['frontmatter', 'gfm-footnote', 'gfm-strikethrough', 'gfm-table'].flatMap((name) => [
    `mdast-util-${name}`,
    `micromark-extension-${name}`,
  ]),
];

const FILES = {
  ...Object.fromEntries(ALONE.map((name) => [name, [name]])),
  markdown: MARKDOWN,
};

const ENTRY = 'heavy-library';

export const heavyEntryPoints = Object.fromEntries(
  Object.keys(FILES).map((name) => [`lib-${name}`, `${ENTRY}:${name}`]),
);

function entryFor(name) {
  const required = FILES[name].map((library) => `require('${library}')`);
  return `module.exports = ${required.length === 1 ? required[0] : `Object.assign({}, ${required.join(', ')})`};`;
}

/** An esbuild plugin for the build that has those entry points. */
export const heavyLibraries = {
  name: ENTRY,
  setup(build) {
    // With `import()`, Node would have to guess the names that such a file exports.
    build.initialOptions.supported = { 'dynamic-import': false };
    const resolveDir = build.initialOptions.absWorkingDir;

    build.onResolve({ filter: new RegExp(`^${ENTRY}:`) }, ({ path }) => ({
      path: path.slice(ENTRY.length + 1),
      namespace: ENTRY,
    }));
    build.onLoad({ filter: /./, namespace: ENTRY }, ({ path }) => ({ contents: entryFor(path), resolveDir }));

    for (const [name, libraries] of Object.entries(FILES)) {
      build.onResolve({ filter: new RegExp(`^(${libraries.join('|')})$`) }, ({ namespace, importer }) => {
        const isAmongItsOwn = namespace === ENTRY || (libraries.length > 1 && importer.includes('node_modules'));
        return isAmongItsOwn ? undefined : { path: `./lib-${name}.cjs`, external: true };
      });
    }
  },
};
