import type { Comment } from '../../../model/document';
import type { XmlNode } from '../../xml/node';
import { atomsOf } from '../atoms';
import { isOn } from '../values';

/** What the side parts know a comment by. */
export function keyOf(comment: XmlNode): string | undefined {
  return comment.descendants('p').at(-1)?.attribute('paraId')?.toUpperCase();
}

export function readComments(root: XmlNode | undefined, extended: XmlNode | undefined): Comment[] {
  const elements = root?.elements('comment') ?? [];
  const idOf = (element: XmlNode): string => `m${element.attribute('id')}`;
  const byKey = new Map(elements.map((element) => [keyOf(element), element]));
  const extras = new Map(
    extended?.elements('commentEx').map((entry) => [entry.attribute('paraId')?.toUpperCase() ?? '', entry]),
  );
  const extraOf = (element: XmlNode): XmlNode | undefined => extras.get(keyOf(element) ?? '?');

  /** Some files chain each reply to the one before. */
  const firstOfThread = (element: XmlNode): XmlNode => {
    const seen = new Set([element]);
    let current = element;
    for (;;) {
      const parent = byKey.get(extraOf(current)?.attribute('paraIdParent')?.toUpperCase() ?? '?');
      if (!parent) return current;
      if (seen.has(parent)) return element;
      seen.add(parent);
      current = parent;
    }
  };

  return elements.map((element) => {
    const [first, extra] = [firstOfThread(element), extraOf(element)];
    const lines = element.descendants('p').map((paragraph) =>
      atomsOf(paragraph)
        .map((atom) => (atom.deleted ? '' : atom.text))
        .join(''),
    );
    return {
      id: idOf(element),
      author: element.attribute('author') ?? '',
      date: element.attribute('date'),
      text: lines.join('\n'),
      parent: first === element ? undefined : idOf(first),
      resolved: extra?.attribute('done') !== undefined && isOn(extra, 'done'),
    };
  });
}
