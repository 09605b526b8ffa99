import type { XmlNode } from '../xml/node';

/** Declares on a part's root whatever namespaces markup from another part may use, and which of them may be ignored. */
export function declareNamespaces(root: XmlNode, from: XmlNode): void {
  const declared = new Set(root.attributes().map(([name]) => name));
  for (const [name, value] of from.attributes()) {
    if (name.startsWith('xmlns') && !declared.has(name)) root.setAttribute(name, value);
  }
  const [name] = [...root.attributes(), ...from.attributes()].find(([each]) => each.endsWith(':Ignorable')) ?? [];
  const prefixes = [root, from].flatMap((each) => each.attribute('Ignorable')?.match(/\S+/g) ?? []);
  if (name) root.setAttribute(name, [...new Set(prefixes)].join(' '));
}
