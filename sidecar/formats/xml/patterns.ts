// Sources of regular expressions that find markup in a part's text. They have no groups, so they can be joined, and need the flag `s`.

export const ANY_PREFIX = String.raw`(?:[\w.-]+:)?`;

export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** A start tag, up to its `>` or `/>`, that has these attributes. Names are local, and may be patterns. */
export function tagPattern(name: string, attributes: Record<string, string> = {}): string {
  const demands = Object.entries(attributes).map(
    ([key, value]) => String.raw`(?=[^>]*\s${ANY_PREFIX}${key}\s*=\s*["']${literal(value)}["'])`,
  );
  return String.raw`<${ANY_PREFIX}(?:${name})(?=[\s/>])${demands.join('')}[^>]*?`;
}

/** A whole element that holds no other of its name. */
export function elementPattern(name: string, attributes: Record<string, string> = {}): string {
  return `${tagPattern(name, attributes)}(?:/>|(?<!/)>.*?</${ANY_PREFIX}(?:${name})>)`;
}
