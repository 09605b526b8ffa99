import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { Refusal } from '../model/refusal';
import { isObject, type JsonObject } from './json';

/** The part of JSON Schema that the tools advertise: no references and no unions. */
export interface JsonSchema {
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: false;
  items?: JsonSchema;
}

/** Bounds and patterns cost every conversation bytes, and a refusal names them when they matter. */
export function advertise(schema: z.ZodType): JsonSchema {
  return simplify(z.toJSONSchema(schema, { io: 'input', reused: 'inline' }) as JsonSchema);
}

function simplify(schema: JsonSchema & { anyOf?: JsonSchema[] }): JsonSchema {
  const [clearable] = schema.anyOf ?? [];
  if (clearable) {
    const simple = simplify(clearable);
    return { ...simple, type: [String(simple.type), 'null'], enum: simple.enum && [...simple.enum, null] };
  }
  const { type, description, properties, required, items } = schema;
  const entries = Object.entries(properties ?? {}).map(([name, property]) => [name, simplify(property)]);
  return {
    type,
    description,
    enum: schema.enum,
    items: items && simplify(items),
    ...(properties && { properties: Object.fromEntries(entries), required, additionalProperties: false }),
  };
}

/** Undoes what clients do to arguments: JSON sent as a string, and null sent for an argument left out. */
function repair(value: unknown, schema: JsonSchema): unknown {
  const parsed = typeof value === 'string' && ![schema.type].flat().includes('string') ? parseOr(value) : value;
  const { items, properties } = schema;
  if (items && Array.isArray(parsed)) return parsed.map((item) => repair(item, items));
  if (!properties || !isObject(parsed)) return parsed;
  const entries = Object.entries(parsed).flatMap(([name, item]) => {
    const property = Object.hasOwn(properties, name) ? properties[name] : undefined;
    if (!property) return [[name, item]];
    return item === null && !Array.isArray(property.type) ? [] : [[name, repair(item, property)]];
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
export function parseArguments<Args>(schema: z.ZodType<Args>, advertisedOf: () => JsonSchema, given: JsonObject): Args {
  const asGiven = schema.safeParse(given);
  if (asGiven.success) return asGiven.data;
  const advertised = advertisedOf();
  const parsed = schema.safeParse(repair(given, advertised), { reportInput: true });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.slice(0, MOST_FAULTS).map((issue) => describe(issue, advertised));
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
