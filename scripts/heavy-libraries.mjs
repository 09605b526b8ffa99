// Node scans the whole of a script before it runs any of it. These libraries are most of the sidecar's bytes and
// few calls need them, so each is bundled as a file of its own, which is read when it is first required.
const LIBRARIES = ['docx', 'iconv-lite', 'jszip', 'mammoth', 're2js', 'unpdf'];

const ENTRY = 'heavy-library';

export const heavyEntryPoints = Object.fromEntries(LIBRARIES.map((name) => [`lib-${name}`, `${ENTRY}:${name}`]));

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
    build.onLoad({ filter: /./, namespace: ENTRY }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
      resolveDir,
    }));
    build.onResolve({ filter: new RegExp(`^(${LIBRARIES.join('|')})$`) }, ({ path, namespace }) =>
      namespace === ENTRY ? undefined : { path: `./lib-${path}.cjs`, external: true },
    );
  },
};
