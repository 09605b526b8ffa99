import { deepStrictEqual } from 'node:assert';
import { spliceThroughGate } from '../../ledger/gate';
import type { Document } from '../../model/document';
import type { Edit, SaveMode } from '../../model/edits';
import { assignIds, type IdState } from '../../model/document/ids';
import { placesOf } from '../../model/document/places';
import { type Plan, pinEdits } from '../../model/plan';
import { atOnce } from '../../model/stepwise';
import { orThrow, Refusal } from '../../model/refusal';
import { resolveRevisions, viewOf } from '../../model/revisions/resolve';
import { textOf, type View } from '../../model/document/text';
import { type OpenedFile, subjectOf } from '../format';
import { openFile } from '../registry';
import { settlingOverwritten } from '../../model/operations/together';
import { IMAGE, PNG } from './picture';

export const PICTURES = new Map([[IMAGE.sha256, PNG]]);

export const AUTHOR = 'Agent & <Co>';

/** One version of a file, to plan edits on and to save through the gate. */
export class TestFile {
  private constructor(
    readonly file: OpenedFile,
    readonly ids: IdState,
    /** What the revisions of the save that made this version bear. */
    readonly date?: string,
  ) {}

  static async open(bytes: Buffer, name = 'test.docx'): Promise<TestFile> {
    return TestFile.of(await openFile(bytes, name));
  }

  static of(file: OpenedFile): TestFile {
    return new TestFile(file, assignIds(file.document));
  }

  get document(): Document {
    return this.file.document;
  }

  get bytes(): Buffer {
    return this.file.raw.bytes;
  }

  xml(part = 'word/document.xml'): string {
    return this.file.parts.text(part);
  }

  lines(view: View = 'final'): string[] {
    return placesOf(viewOf(this.document, view)).paragraphs.map(({ node }) => textOf(node, view));
  }

  /** The text, other authors' changes marked, once the revisions of the save that made this version are resolved. */
  resolvedLines(decision: 'accept' | 'reject'): string[] {
    const resolved = resolveRevisions(this.document, (mark) =>
      mark.date === this.date && this.date ? decision : undefined,
    );
    return placesOf(resolved).paragraphs.map(({ node }) => textOf(node, 'markup'));
  }

  /** The id of the first paragraph that has these words. */
  idOf(words: string): string {
    const place = placesOf(this.document).paragraphs.find(({ node }) => textOf(node).includes(words));
    if (!place) throw new Error(`No paragraph has "${words}"`);
    return place.node.id;
  }

  /** An edit may name its paragraph by `at`, some of its words; `old_text` serves too. */
  plan(...edits: LooseEdit[]): Plan[] {
    return orThrow(
      atOnce(
        pinEdits(
          subjectOf(this.file),
          edits.map((edit) => this.complete(edit)),
        ),
      ),
    ).map(({ plan }) => plan);
  }

  refusal(...edits: LooseEdit[]): Refusal {
    const result = atOnce(
      pinEdits(
        subjectOf(this.file),
        edits.map((edit) => this.complete(edit)),
      ),
    );
    if (result instanceof Refusal) return result;
    throw new Error('The edits were not refused');
  }

  async write(plans: readonly Plan[], mode: SaveMode, author = AUTHOR): Promise<TestFile> {
    const operations = plans.flatMap((plan) => plan.operations.map((operation) => ({ ...operation, author })));
    const { file, ids, date } = await spliceThroughGate(this.file, this.ids, operations, mode, undefined, PICTURES);
    return new TestFile(file, ids, date);
  }

  /** Saves both ways, and demands that accepting the tracked result gives the direct one. */
  async writeBoth(plans: readonly Plan[]): Promise<Record<SaveMode, TestFile>> {
    const [direct, tracked] = [await this.write(plans, 'direct'), await this.write(plans, 'tracked')];
    const operations = plans.flatMap((plan) => plan.operations.map((operation) => ({ ...operation, author: AUTHOR })));
    // A direct save also accepts a pending insertion that it overwrites, so then only the final characters are the same.
    const settles = settlingOverwritten(this.document, operations).length > 0;
    const textOfSave = (saved: TestFile) =>
      settles ? saved.lines().join('').split('').sort() : saved.resolvedLines('accept');
    deepStrictEqual(textOfSave(tracked), textOfSave(direct));
    return { direct, tracked };
  }

  /** The document as it reads from its bytes alone, with the same ids. A save keeps parts of the earlier one. */
  async reread(): Promise<TestFile> {
    const file = await openFile(this.bytes, `test${this.file.raw.extension}`);
    return new TestFile(file, assignIds(file.document, this.ids), this.date);
  }

  save(...edits: LooseEdit[]): Promise<Record<SaveMode, TestFile>> {
    return this.writeBoth(this.plan(...edits));
  }

  private complete({ at, ...edit }: LooseEdit): Edit {
    const words = edit.all || edit.element_id ? undefined : (at ?? edit.old_text);
    return { op: 'replace_text', ...(words !== undefined && { element_id: this.idOf(words) }), ...edit };
  }
}

export type LooseEdit = Partial<Edit> & { at?: string };
