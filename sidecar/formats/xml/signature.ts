import { createHash } from 'node:crypto';
import type { XmlNode } from './node';
import { PlainRuns } from './shortcuts';

type Omits = (node: XmlNode, attribute?: string) => boolean;

/**
 * What an element says, apart from prefixes, attribute order and layout. Elements and attributes
 * for which `omits` is true are left out; for an attribute it gets the element and the local name.
 */
export function signature(node: XmlNode, omits?: Omits): string {
  if (!node.isElement) return node.text().trim();
  if (node instanceof PlainRuns) return signatures(node.expand(), omits);
  if (omits?.(node)) return '';
  const attributes: string[] = [];
  node.eachAttribute((qualified, value) => {
    const name = qualified.slice(qualified.indexOf(':') + 1);
    if (!qualified.startsWith('xmlns') && !omits?.(node, name)) attributes.push(` ${name}=${JSON.stringify(value)}`);
  });
  return `<${node.name}${attributes.sort().join('')}${signatures(node.children, omits)}>`;
}

function signatures(nodes: readonly XmlNode[], omits?: Omits): string {
  return nodes.map((node) => signature(node, omits)).join('');
}

/** Shortens a signature, so that a model does not hold its file twice. */
export function fingerprint(text: string): string {
  return text.length <= 40 ? text : createHash('sha256').update(text).digest('base64').slice(0, 32);
}
