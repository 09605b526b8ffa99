import { type Container, type Leaf, type ListInfo, newItem } from './leaves';

type Path = readonly Container[];

/** Where a new block goes, and what it is to be. */
export interface Placement {
  /** From 1 for a list item, else undefined. */
  level?: number;
  anchor: Path;
  /** Of the block before it in the result. */
  previous: Path;
  /** Of the saved block after it, and the containers among them that it continues. */
  next: Path;
  continued: number;
  like?: Leaf;
  isLikeAnchor: boolean;
}

/** The containers that a new block stands in. */
export function pathOfNew(placement: Placement): Path {
  const { level, anchor, previous, next, continued, like, isLikeAnchor } = placement;
  const outside = anchor.slice(0, indexOfItem(anchor, 1) ?? anchor.length);
  if (level !== undefined) return pathOfItem(placement, level, outside);

  const isQuoted = like ? like.path.some(({ kind }) => kind === 'quote') : false;
  const continuesItem = isLikeAnchor && like?.continued === anchor.length;
  const note = anchor.slice(0, anchor.findLastIndex(({ kind }) => kind === 'note') + 1);
  const wanted = continuesItem ? anchor : isQuoted && outside.length > note.length ? outside : note;
  // A block outside the containers that go on after it would cut them off.
  const goingOn = next.slice(0, continued);
  return goingOn.length > wanted.length && startsWith(previous, goingOn) ? goingOn : wanted;
}

function pathOfItem(placement: Placement, level: number, outside: Path): Path {
  const { anchor, previous, next, continued, like } = placement;
  let parents = outside;
  for (let depth = 1; depth < level; depth++) {
    const index = startsWith(previous, parents) ? indexOfItem(previous, depth) : undefined;
    parents = index === undefined ? [...parents, firstItem(undefined)] : previous.slice(0, index + 1);
  }
  const itemIn = (path: Path): Container | undefined => {
    const container = startsWith(path, parents) ? path[parents.length] : undefined;
    return container?.kind === 'item' ? container : undefined;
  };
  const [above, own] = [itemIn(previous), itemIn(anchor)];
  const sibling = above && (!own || own.list === above.list) ? above : (own ?? itemIn(next));
  if (!sibling?.list) return [...parents, firstItem(like?.path.findLast(({ kind }) => kind === 'item'))];

  const counts = sibling === above && !sibling.list.repeatsNumber;
  const counted = sibling.opener.replace(/\d+/, (number) => String(Number(number) + (counts ? 1 : 0)));
  const takesChildren = continued > parents.length && next[parents.length] === sibling;
  const opener = takesChildren && counted.length !== sibling.opener.length ? sibling.opener : counted;
  return [...parents, newItem(opener, sibling.list)];
}

function firstItem(like: Container | undefined): Container {
  const opener = like?.opener.trimStart().replace(/\d+/, '1') ?? '- ';
  const list: ListInfo = { key: '', start: /\d/.test(opener) ? 1 : undefined, isLoose: false, repeatsNumber: false };
  return newItem(opener, list);
}

/** The opener of an item that has become the first of its list, whose first number it must now bear. */
export function openerAsFirst({ opener, list }: Container): string {
  if (list?.start === undefined) return opener;
  const renumbered = opener.replace(/\d+/, (number) => (Number(number) === list.start ? number : String(list.start)));
  return renumbered.padEnd(opener.length);
}

function indexOfItem(path: Path, depth: number): number | undefined {
  return path.flatMap(({ kind }, index) => (kind === 'item' ? [index] : []))[depth - 1];
}

function startsWith(path: Path, start: Path): boolean {
  return start.every((container, index) => path[index] === container);
}
