import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseAst } from 'vitest/node';

/** A string or template literal of the engine, with `{}` for each value. */
export interface EngineString {
  file: string;
  shape: string;
  /** It is given as a refusal's message or hint, on the spot. */
  isRefusal: boolean;
}

const ROOT = path.resolve(import.meta.dirname, '../../..');
const NOT_SOURCE = /\.test\.ts$|\.d\.ts$|\/testing(\/|\.ts$)/;
const REFUSING = /refus|invalid|notEditable/i;

export function stringsUnder(folder: string): EngineString[] {
  return readdirSync(path.join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .map((name) => `${folder}/${name.replaceAll(path.sep, '/')}`)
    .filter((file) => file.endsWith('.ts') && !NOT_SOURCE.test(file))
    .flatMap(stringsOf);
}

function stringsOf(file: string): EngineString[] {
  const found: EngineString[] = [];
  const visit = (node, isRefusal: boolean): void => {
    if (typeof node !== 'object' || node === null) return;
    const callee = node.callee?.name ?? node.callee?.property?.name ?? '';
    // A programming error is shown as `internal_error`, and the description of a schema or an edit only to agents.
    if (/^(Type|Range)?Error$/.test(callee) || node.type === 'TaggedTemplateExpression') return;
    if (node.key?.name === 'help') return;
    if (callee === 'present') return visit(node.arguments[0], isRefusal);
    if (callee === 'describe' && node.callee.object) return visit(node.callee.object, isRefusal);

    const refuses = isRefusal || REFUSING.test(callee) || node.key?.name === 'hint';
    if (isString(node)) {
      for (const shape of shapesOf(node)) found.push({ file, shape, isRefusal: refuses });
      for (const value of node.expressions ?? []) if (!isChoiceOfStrings(value)) visit(value, refuses);
    } else {
      for (const child of Object.values(node)) visit(child, refuses);
    }
  };
  visit(parseAst(readFileSync(path.join(ROOT, file), 'utf8'), { lang: 'ts' }), false);
  return found;
}

function isString(node): boolean {
  return node.type === 'TemplateLiteral' || (node.type === 'Literal' && typeof node.value === 'string');
}

function isChoiceOfStrings(node): boolean {
  return node.type === 'ConditionalExpression' && isString(node.consequent) && isString(node.alternate);
}

/** A choice between two strings within a template, as for a plural, gives a shape for each. */
function shapesOf(node): string[] {
  if (isChoiceOfStrings(node)) return [...shapesOf(node.consequent), ...shapesOf(node.alternate)];
  if (!isString(node)) return ['{}'];
  if (node.type === 'Literal') return [node.value];
  let shapes = [node.quasis[0].value.cooked];
  for (const [at, value] of node.expressions.entries()) {
    const next = node.quasis[at + 1].value.cooked;
    shapes = shapes.flatMap((start) => shapesOf(value).map((middle) => start + middle + next));
  }
  return shapes;
}
