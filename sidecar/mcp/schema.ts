import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { Refusal } from '../model/refusal';
import { isObject, type JsonObject } from './json';

/** The part of JSON Schema that the tools advertise: no references, unions, type lists or nulls. */
export interface JsonSchema {
  type?: string;
  description?: string;
  enum?: unknown[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: false;
  items?: JsonSchema;
}

/** What zod writes, with the mark that `abridged` leaves. */
interface FullSchema extends Omit<JsonSchema, 'type' | 'properties' | 'items'> {
  type?: string | string[];
  anyOf?: FullSchema[];
  properties?: Record<string, FullSchema>;
  items?: FullSchema;
  advertisedKeys?: string[];
}

/**
 * The same schema, advertised with only these keys of its object, or of the objects in its list. The tool still
 * takes every key, and a refusal names them all, so the description should say what was left out.
 */
export function abridged<Schema extends z.ZodType>(schema: Schema, advertisedKeys: string[] = []): Schema {
  return schema.meta({ ...schema.meta(), advertisedKeys });
}

/** Bounds and patterns cost every conversation bytes, and a refusal names them when they matter. */
export function advertise(schema: z.ZodType): JsonSchema {
  return simplify(inFull(schema), true);
}

/** As `advertise`, but with every key that is taken. */
export function spellOut(schema: z.ZodType): JsonSchema {
  return simplify(inFull(schema), false);
}

function inFull(schema: z.ZodType): FullSchema {
  return z.toJSONSchema(schema, { io: 'input', reused: 'inline' }) as FullSchema;
}

function simplify(full: FullSchema, abridges: boolean): JsonSchema {
  const { type, description, properties, required, items, advertisedKeys, enum: choices } = withoutNull(full);
  const isShown = (name: string): boolean => !abridges || (advertisedKeys?.includes(name) ?? true);
  const shown = Object.entries(properties ?? {}).filter(([name]) => isShown(name));
  const isWhole = properties !== undefined && Object.keys(properties).every(isShown);
  return {
    type,
    description,
    enum: choices,
    items: items && simplify({ advertisedKeys, ...items }, abridges),
    ...((isWhole || shown.length > 0) && {
      properties: Object.fromEntries(shown.map(([name, property]) => [name, simplify(property, abridges)])),
      required: required?.filter(isShown),
    }),
    ...(isWhole && { additionalProperties: false }),
  };
}

/** Some models' APIs refuse a type list or a null. Of several forms, this is the first. */
function withoutNull({ anyOf, type, ...rest }: FullSchema): Omit<FullSchema, 'type'> & { type?: string } {
  const form = anyOf?.find((each) => each.type !== 'null');
  if (form) return withoutNull({ ...form, ...rest });
  const choices = rest.enum?.filter((choice) => choice !== null);
  return { ...rest, type: [type].flat().find((name) => name !== 'null'), enum: choices };
}

function takesNull({ type, anyOf = [] }: FullSchema): boolean {
  return [type].flat().includes('null') || anyOf.some(takesNull);
}

/** Undoes what clients do to arguments: JSON sent as a string, and null sent for an argument left out. */
function repair(value: unknown, schema: FullSchema): unknown {
  const { type, items, properties } = withoutNull(schema);
  const parsed = typeof value === 'string' && type !== 'string' ? parseOr(value) : value;
  if (items && Array.isArray(parsed)) return parsed.map((item) => repair(item, items));
  if (!properties || !isObject(parsed)) return parsed;
  const entries = Object.entries(parsed).flatMap(([name, item]) => {
    const property = Object.hasOwn(properties, name) ? properties[name] : undefined;
    if (!property) return [[name, item]];
    return item === null && !takesNull(property) ? [] : [[name, repair(item, property)]];
  });
  return Object.fromEntries(entries);
}

function parseOr(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const MOST_FAULTS = 20;

/** Throws a `validation_error` that lists the faults. */
export function parseArguments<Args>(schema: z.ZodType<Args>, given: JsonObject): Args {
  const asGiven = schema.safeParse(given);
  if (asGiven.success) return asGiven.data;
  const parsed = schema.safeParse(repair(given, inFull(schema)), { reportInput: true });
  if (parsed.success) return parsed.data;
  const taken = spellOut(schema);
  const faults = parsed.error.issues.slice(0, MOST_FAULTS).map((issue) => describe(issue, taken));
  throw new Refusal('validation_error', `${faults[0]}.`, {
    hint: 'Correct the arguments and call again.',
    details: faults.length > 1 ? { faults } : undefined,
  });
}

function describe(issue: z.core.$ZodIssue, root: JsonSchema): string {
  const where = toDotPath(issue.path);
  if (issue.code === 'unrecognized_keys') {
    const holder = issue.path.reduce<JsonSchema | undefined>(
      (schema, key) => (typeof key === 'number' ? schema?.items : schema?.properties?.[String(key)]),
      root,
    );
    const known = Object.keys(holder?.properties ?? {}).join(', ') || 'none';
    return `${where || 'This tool'} takes no ${issue.keys.join(' or ')}. It takes: ${known}`;
  }
  return issue.input === undefined ? `${where} is required` : `${where}: ${issue.message}`;
}
