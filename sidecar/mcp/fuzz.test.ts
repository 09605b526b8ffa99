import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ERROR_CODES } from '../model/refusal';
import { heading, openSandbox, paragraph, table } from './testing/test-server';
import { toolsFor } from './tools';

const RUNS = Number(process.env.FUZZ_RUNS ?? 60);
const SEED = Number(process.env.FUZZ_SEED ?? 1);

const AWKWARD = [
  '',
  ' ',
  '\0',
  '\ud83d',
  '\ufffc',
  '\n',
  '__proto__',
  'constructor',
  '[',
  '{}',
  '-1',
  'x'.repeat(40_000),
];
const IDS = ['p1', 'p2', 't3', 'c4', 'p5', 'p2:3', 'p2.1', 'm0', 'r1', 'body', 'all'];

const anyText = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...IDS, 'fee', 'The fee', '#FF0000') },
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: 'binary' }),
);

/** Mostly of the advertised type, so that calls get past the schema. Paths stay inside the test's own folder. */
function valuesOf(schema, known, name = '') {
  if (known[name]) return known[name];
  const [type] = [schema.type].flat();
  const fitting = {
    string: () => (schema.enum ? fc.constantFrom(...schema.enum) : anyText),
    boolean: () => fc.boolean(),
    integer: () => fc.oneof(fc.nat(12), fc.maxSafeInteger()),
    number: () => fc.oneof(fc.nat(40), fc.double()),
    array: () => fc.array(valuesOf(schema.items, known), { maxLength: 2 }),
    object: () => objectsOf(schema, known),
  }[type]();
  return name ? fc.oneof({ weight: 30, arbitrary: fitting }, fc.jsonValue({ maxDepth: 2 })) : fitting;
}

function objectsOf({ properties, required = [] }, known) {
  const names = Object.keys(properties);
  const optional = fc.subarray(names, { maxLength: Math.min(names.length, 4) });
  return optional.chain((chosen) => {
    const wanted = [...required, ...chosen, ...names.filter((name) => known[name] && name !== 'output_path')];
    return fc.record(Object.fromEntries(wanted.map((name) => [name, valuesOf(properties[name], known, name)])));
  });
}

it.each(toolsFor('review').map((tool) => [tool.name, tool]))(
  '%s answers any arguments with a result or a named error, and leaves the document alone',
  async (name, tool) => {
    const { putDocx, call, attempt, root } = openSandbox('review');
    const path = await putDocx(heading('Fees') + paragraph('The fee is 😀 due.') + table([['Fee', '']]));
    const original = readFileSync(path);
    const paths = fc.oneof({ weight: 12, arbitrary: fc.constant(path) }, fc.constantFrom(...AWKWARD, '.', 'a.docx/b'));
    const known = {
      path: paths,
      other_path: paths,
      output_path: fc.constantFrom(...AWKWARD, path, 'out.md', 'out.json', '.hidden/out.docx', 'a.docx/out.docx'),
      doc_hash: fc.constant((await call('get_outline', { path })).doc_hash),
      element_id: fc.constantFrom(...IDS),
      timeout_seconds: fc.constant(0),
    };
    const property = fc.asyncProperty(objectsOf(tool.listing().inputSchema, known), async (args) => {
      const { reply, isError } = await attempt(name, args);
      if (isError) expect(ERROR_CODES, reply.message).toContain(reply.code);
    });
    await fc.assert(property, { seed: SEED, numRuns: name === 'propose_edits' ? RUNS * 10 : RUNS });
    expect(readFileSync(path)).toEqual(original);
    expect(readdirSync(root).filter((file) => !['a.docx', 'out.md'].includes(file))).toEqual([]);
  },
);
