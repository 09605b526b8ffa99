import type { Source } from '../../../model/document';
import type { ResolveRevisions } from '../../../model/operations';
import { present } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import { controlsShowing } from '../binding';
import { isInLine, siblingIn, sourcesOf } from '../saved';
import { isWord } from '../values';
import { INSERTIONS, PROPERTY_CHANGES, REVISIONS, WRAPPERS } from '../vocabulary';
import { followText } from './controls';
import { Joiner } from './joins';
import { dropEmptyProperties } from './marks';
import { place } from './markup';
import { isOutsideSnapshot, snapshotOf } from './properties';
import { removeContainer, removeContent, unwrapControl } from './removal';
import type { Session } from './session';
import { renameText } from './tracking';

const CELL_MERGES: Record<string, string | undefined> = { rest: 'restart', cont: 'continue' };

/** Accepts and rejects revision elements in the draft: the file's own, and those of this save that are to be direct. */
export class Resolver {
  /** Whether to accept, by part and by where the element began. The halves of a split element share that. */
  private readonly decided = new Map<string, boolean>();
  private readonly rangeMarkers: XmlNode[] = [];
  /** Controls whose text a rejection changes. */
  private readonly changedControls = new Set<XmlNode>();

  constructor(private readonly session: Session) {}

  decide({ marks, accept }: ResolveRevisions): void {
    const { session } = this;
    const { sites, ranges } = session.file.marks;
    for (const id of marks) {
      const site = present(sites.get(id), id);
      for (const source of sourcesOf(site)) this.decideAt(source, accept);
      this.rangeMarkers.push(
        ...site.ranges.flatMap((key) => ranges.get(key) ?? []).map((marker) => session.element(marker)),
      );
      const isInsertion = /Ins|MoveTo/.test(session.element(site.source).name);
      if (site.control && isInsertion !== accept) session.controlsToUnwrap.add(session.element(site.control));
    }
  }

  /** Resolves what leaves every position as it is, so that other edits can then build on it. */
  restore(): void {
    this.each((element, accepts, part) => {
      const isText = WRAPPERS.has(element.name) && !element.parent?.name.endsWith('Pr');
      if ((isText && INSERTIONS.has(element.name) === accepts) || element.name === 'rPrChange')
        this.resolve(element, accepts, part);
    });
  }

  /** Resolves all the rest, then joins the paragraphs whose marks went. */
  finish(): void {
    for (const marker of this.rangeMarkers) marker.remove();
    const gone = new Map<string, Map<XmlNode, boolean>>();
    this.each((element, accepts, part) => {
      const paragraph =
        element.parent?.name === 'rPr' && WRAPPERS.has(element.name) ? element.parent.parent?.parent : undefined;
      if (paragraph?.name !== 'p') return this.resolve(element, accepts, part);
      const own = gone.get(part) ?? new Map<XmlNode, boolean>();
      if (INSERTIONS.has(element.name) !== accepts)
        gone.set(part, own.set(paragraph, !accepts || own.get(paragraph) === true));
      element.remove();
      dropEmptyProperties(paragraph);
    });
    // The tags of a control around paragraphs keep those from being joined to others, so they go last.
    const controls = [...this.session.controlsToUnwrap];
    for (const control of controls.filter(isInLine)) unwrapControl(control);
    for (const [part, draft] of this.session.editedParts()) {
      new Joiner(
        this.session,
        part,
        (element, direction) => siblingIn(draft, element, direction),
        gone.get(part) ?? new Map(),
      ).run();
    }
    for (const control of controls) unwrapControl(control);
    for (const control of this.changedControls) if (control.parent) followText(this.session, control);
  }

  private decideAt(source: Source, accepts: boolean): void {
    const element = this.session.element(source);
    for (const control of accepts ? [] : controlsShowing(element)) this.changedControls.add(control);
    // The model shows text that is tracked twice the same way by its outer revision alone, so the inner goes with it.
    const isSameWay = (inner: XmlNode): boolean => INSERTIONS.has(inner.name) === INSERTIONS.has(element.name);
    const isMark = element.parent?.name === 'rPr';
    const near = isMark
      ? (element.parent?.elements() ?? [])
      : element.descendants().filter((inner) => inner.ancestor('p') === element.ancestor('p'));
    const doubles = WRAPPERS.has(element.name)
      ? near.filter((inner) => WRAPPERS.has(inner.name) && isSameWay(inner))
      : [];
    for (const { start } of [element, ...doubles]) this.decided.set(`${source.part} ${start}`, accepts);
  }

  private each(visit: (element: XmlNode, accepts: boolean, part: string) => void): void {
    for (const [part, draft] of this.session.editedParts()) {
      for (const element of draft.holders().flatMap((holder) => holder.descendants(...REVISIONS))) {
        const isProvisional = element.start < 0 && this.session.provisional.has(element.attribute('id') ?? '');
        const accepts = isProvisional || this.decided.get(`${part} ${element.start}`);
        if (accepts !== undefined && element.parent) visit(element, accepts, part);
      }
    }
  }

  private resolve(element: XmlNode, accepts: boolean, part: string): void {
    const { name } = element;
    const parent = present(element.parent, 'parent');
    const stays = (INSERTIONS.has(name) || name === 'cellIns') === accepts;
    if (PROPERTY_CHANGES.has(name)) {
      if (!accepts) revert(parent, element);
      element.remove();
    } else if (name === 'cellMerge') {
      const merge = CELL_MERGES[element.remove().attribute(accepts ? 'vMerge' : 'vMergeOrig') ?? ''];
      if (merge) this.session.markup(parent).put(parent, 'vMerge', { val: merge });
      else if (!accepts) parent.child('vMerge')?.remove();
    } else if (parent.name === 'trPr' || parent.name === 'tcPr') {
      element.remove();
      if (!stays) removeContainer(this.session, part, present(parent.parent, 'owner'));
    } else if (name === 'numberingChange' || parent.name === 'numPr' || parent.name === 'rPr') {
      (name === 'ins' && parent.name === 'numPr' && !accepts ? parent : element).remove();
    } else if (stays) {
      if (name === 'del') renameText(element, false);
      element.unwrap();
    } else if (!isWord(parent) && (parent.name === 'r' || parent.name === 'ctrlPr')) {
      removeFromEquation(parent);
    } else {
      removeContent(element);
      this.session.removed.push({ part, node: element });
    }
    if (parent.start < 0 && parent.name.endsWith('Pr') && parent.elements().length === 0) parent.remove();
  }
}

function revert(properties: XmlNode, change: XmlNode): void {
  const old = snapshotOf(change.child(properties.name));
  for (const child of properties.elements()) if (!isOutsideSnapshot(child)) child.remove();
  if (properties.name === 'sectPr' || properties.name === 'tblGrid') change.before(...old);
  else for (const child of old) place(properties, child);
}

/** A revision in an equation stands inside the run, or inside the properties of the structure, that it tracks. */
function removeFromEquation(holder: XmlNode): void {
  const structure = holder.name === 'ctrlPr' && holder.parent?.name.endsWith('Pr') ? holder.parent.parent : undefined;
  (structure ?? holder).remove();
}
