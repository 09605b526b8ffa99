import type { RevisionMark, Story } from '../../sidecar/model/document';
import type { Annotation } from './annotations';
import { insertedId } from './insertions';

/** The saved paragraph, or the proposal, that typing in a drawn paragraph changes. */
export interface Origin {
  /** Several where the paragraph is predicted from joining them. For a new paragraph, the one that it stands beside. */
  blocks: string[];
  /** The proposal that inserts the paragraph. */
  proposal?: string;
  /** It holds none of the saved text. */
  isNew?: boolean;
}

/** The numbers that the drawn changes would give, by id. The paragraphs of one insertion share theirs, and are in order. */
export type NewLabels = ReadonlyMap<string, readonly string[]>;

/** All that it takes to draw blocks. */
export interface Drawing {
  labels: ReadonlyMap<string, string>;
  /** Gives the number that the drawn changes would give the next numbered paragraph with this id. */
  takeNewLabel?: (id: string) => string | undefined;
  /** The comments whose range is open where a paragraph starts. */
  openComments: ReadonlyMap<string, string[]>;
  /** By the id of the node that they are drawn on. */
  annotations: ReadonlyMap<string, Annotation[]>;
  /** Owners to single out. */
  selected: readonly string[];
  /** Nothing where the paragraph takes no typing. */
  originOf?: (id: string) => Origin | undefined;
  /** The width of the cell that is being drawn, in points. */
  room?: number;
  /** The colour behind the text, where it is not the paper's. */
  ground?: string;
}

export function byNode(annotations: readonly Annotation[]): Map<string, Annotation[]> {
  const groups = new Map<string, Annotation[]>();
  for (const annotation of annotations) {
    let id = annotation.block;
    if (annotation.type === 'insertion') id = insertedId(annotation.owner);
    if (annotation.type === 'found') id = annotation.line;
    if (!groups.get(id)?.push(annotation)) groups.set(id, [annotation]);
  }
  return groups;
}

export function labelTaker(labels: NewLabels | undefined): Drawing['takeNewLabel'] {
  const taken = new Map<string, number>();
  return (id) => {
    const count = taken.get(id) ?? 0;
    taken.set(id, count + 1);
    return labels?.get(id)?.[count];
  };
}

export function classesOf(shape: 'block' | 'words', annotation: Annotation, drawing: Drawing): string {
  const { role, status, owner, isRejection } = annotation;
  const isSelected = drawing.selected.includes(owner);
  return [`${shape}-${role}`, status, isRejection && 'rejection', isSelected && 'selected'].filter(Boolean).join(' ');
}

/** Whether a revision mark is accepted or rejected, if that is decided. */
export function isAccepted(mark: RevisionMark | undefined, annotations: readonly Annotation[]): boolean | undefined {
  const decisions = annotations.filter((annotation) => annotation.type === 'decision');
  return mark && decisions.find(({ marks }) => marks.includes(mark.id))?.accept;
}

/** Stories that are drawn where their object stands. The others have sections of their own. */
export function isDrawnInPlace(story: Story): boolean {
  return story.kind === 'textbox' || story.kind === 'table';
}
