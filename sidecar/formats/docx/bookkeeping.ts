import { cached } from '../../model/cached';
import type { Operation } from '../../model/operations';
import { placesOf } from '../../model/document/places';
import type { Allowance } from '../format';
import { CONTENT_TYPES, relationshipsPart } from '../opc/package';
import { OBJECT_PARTS } from '../opc/package-draft';
import { boundPart } from './binding';
import type { WordFile } from './read';

const PREFIX = String.raw`(?:[\w.-]+:)?`;

function tags(names: string): RegExp {
  return new RegExp(String.raw`</?${PREFIX}(?:${names})(?:\s[^>]*)?/?>`, 'g');
}

function elements(names: string): RegExp {
  return new RegExp(String.raw`<(${PREFIX}(?:${names}))(?:\s[^>]*)?(?<!/)>.*?</\1>`, 'gs');
}

const RANGE_ENDS = tags(String.raw`(?:bookmark|perm|\w+Range)(?:Start|End)`);
const CONTROL_PROPERTIES = elements('sdtPr|sdtEndPr');
const CONTROL_TAGS = tags('sdt|sdtContent|sdtPr|sdtEndPr|customXml');
const LAST_SECTION = new RegExp(String.raw`<${PREFIX}sectPr[\s>](?:(?!</${PREFIX}p>).)*(?=</${PREFIX}body>)`, 'gs');
const COMMENT_ATTRIBUTES = /\s(?:xmlns:(?:w14|mc)|[\w.-]+:(?:Ignorable|paraId))="[^"]*"/g;
const DONE = /\s[\w.-]+:done="[^"]*"/g;

/** What each kind of operation may change beside its blocks. */
export function bookkeeping(file: WordFile, operations: readonly Operation[]): Allowance[] {
  const allowances = new Set(operations.flatMap((operation) => allowancesFor(file, operation)));
  return [
    ...new Map(
      [...allowances].map((each) => [`${String(each.part)} ${each.change} ${String(each.ignoring)}`, each]),
    ).values(),
  ];
}

function allowancesFor(file: WordFile, operation: Operation): Allowance[] {
  const inStories = (...patterns: RegExp[]): Allowance[] =>
    [...file.parts.keys()].flatMap((part) =>
      patterns.map((ignoring): Allowance => ({ part, change: 'same', ignoring })),
    );
  switch (operation.type) {
    case 'splice':
      return operation.removes.length > 0 ? removingObjects(file) : [];
    case 'delete_block':
    case 'delete_row':
    case 'delete_column':
      return [
        ...removingObjects(file),
        ...inStories(RANGE_ENDS, ...(isInControl(file, operation.block) ? [CONTROL_PROPERTIES, CONTROL_TAGS] : [])),
      ];
    case 'resolve_revisions':
      return [...removingObjects(file), ...inStories(RANGE_ENDS, CONTROL_PROPERTIES, CONTROL_TAGS, LAST_SECTION)];
    case 'set_field':
      return [
        ...boundData(file, operation.block),
        ...(operation.at === undefined ? inStories(CONTROL_PROPERTIES) : []),
      ];
    case 'add_comment':
    case 'reply_comment':
    case 'resolve_comment':
      return commenting(file);
    case 'insert_paragraph': {
      const defines =
        operation.like || operation.kind === 'paragraph'
          ? []
          : growing(file, operation.kind === 'heading' ? 'styles' : 'numbering');
      return [...defines, ...(operation.comment === undefined ? [] : commenting(file))];
    }
    default:
      return [];
  }
}

function isInControl({ document }: WordFile, id: string): boolean {
  const node = placesOf(document).get(id)?.node;
  return node?.type === 'table' && node.wrapper !== undefined;
}

/** A part of this kind may grow, or be added with its content type and relationship. */
function growing({ source, main }: WordFile, kind: string, ignoring?: RegExp): Allowance[] {
  const [part] = source.related(main, kind);
  if (part) return [{ part, change: 'grow', ignoring }];
  const lists = [CONTENT_TYPES, relationshipsPart(main)].map((name) => source.archive.find(name) ?? name);
  return [new RegExp(String.raw`(^|/)${kind}\d*\.xml$`), ...lists].map((name) => ({ part: name, change: 'grow' }));
}

function commenting(file: WordFile): Allowance[] {
  const optional = ['commentsIds', 'commentsExtensible'].filter(
    (kind) => file.source.related(file.main, kind).length > 0,
  );
  return [
    ...growing(file, 'comments', COMMENT_ATTRIBUTES),
    ...growing(file, 'commentsExtended', DONE),
    ...optional.flatMap((kind) => growing(file, kind)),
  ];
}

const removals = new WeakMap<WordFile, Allowance[]>();

function removingObjects(file: WordFile): Allowance[] {
  return cached(removals, file, () => {
    const lists = [CONTENT_TYPES, ...[...file.parts.keys()].map(relationshipsPart)].flatMap(
      (name) => file.source.archive.find(name) ?? [],
    );
    return [OBJECT_PARTS, ...lists].map((part): Allowance => ({ part, change: 'shrink' }));
  });
}

function boundData(file: WordFile, id: string): Allowance[] {
  const node = placesOf(file.document).get(id)?.node;
  const fields =
    node?.type === 'paragraph'
      ? [node.field, ...node.inlines.map((inline) => (inline.type === 'text' ? undefined : inline.field))]
      : [];
  const parts = fields.flatMap((field) => (field?.binding && boundPart(file, field.binding.split(' ')[0] ?? '')) || []);
  return parts.map((part) => ({ part, change: 'rewrite' }));
}
