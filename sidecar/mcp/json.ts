import { clip } from '../model/reading/excerpt';

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function jsonBytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** For a field that is left out when it has nothing to say. */
export function unlessEmpty<T extends object | string>(value: T | undefined): T | undefined {
  const size = typeof value === 'string' ? value.length : Object.keys(value ?? {}).length;
  return size > 0 ? value : undefined;
}

/** The value itself if it fits. Otherwise its longest strings and lists are cut, each with an ellipsis. */
export function shrink<T>(value: T, bytes: number): T {
  let shrunk = value;
  for (let length = bytes; length >= 1 && jsonBytes(shrunk) > bytes; length = Math.floor(length * 0.7)) {
    shrunk = cut(value, length) as T;
  }
  return shrunk;
}

/** Strings keep enough to hold a path or a hash. */
const SHORTEST_STRING = 300;

function cut(value: unknown, length: number): unknown {
  if (typeof value === 'string') return clip(value, Math.max(length, SHORTEST_STRING));
  if (Array.isArray(value)) {
    const kept = value.slice(0, length).map((item) => cut(item, length));
    return value.length > length ? [...kept, `… ${value.length - length} more`] : kept;
  }
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, cut(item, length)]));
}
