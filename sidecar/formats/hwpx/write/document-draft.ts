import { cached } from '../../../model/cached';
import type { Paragraph } from '../../../model/document';
import { type Place, placesOf } from '../../../model/document/places';
import { present } from '../../../model/refusal';
import type { XmlNode } from '../../xml/node';
import type { Additions } from './additions';
import type { HeaderDraft } from './header-draft';
import { type Entry, LineDraft } from './line-draft';
import { printLine } from './print-line';
import { Elements, type SavedFile } from './saved-file';

/** The sections and master pages of one save in the making. */
export class DocumentDraft extends Elements {
  readonly header: HeaderDraft;
  readonly lines = new Map<XmlNode, LineDraft>();
  private readonly savedLines = new Map<Paragraph, LineDraft>();

  constructor(
    readonly saved: SavedFile,
    readonly additions: Additions,
    /** What this save decides of the file's own revision marks, by id. */
    readonly decisions: ReadonlyMap<string, 'accept' | 'reject'>,
  ) {
    super(saved.file);
    this.header = additions.header;
  }

  /** Another draft of the saved file, from which an edited block can be taken as a copy. */
  scratch(): DocumentDraft {
    return new DocumentDraft(this.saved, this.additions, new Map());
  }

  place(id: string): Place {
    return present(placesOf(this.file.document).get(id), `block ${id}`);
  }

  /** The paragraph taken apart. It will be printed again, without its line cache. */
  line(node: XmlNode, paragraph?: Paragraph): LineDraft {
    return cached(this.lines, node, () => new LineDraft(node, paragraph));
  }

  lineOf(paragraph: Paragraph): LineDraft {
    return cached(this.savedLines, paragraph, () => this.line(this.elementOf(paragraph), paragraph));
  }

  /** Undefined while nothing has changed in the paragraph. */
  openedLineOf(paragraph: Paragraph): LineDraft | undefined {
    return this.savedLines.get(paragraph);
  }

  /** Has a paragraph that was made from another printed too. */
  adopt(line: LineDraft): LineDraft {
    this.lines.set(line.node, line);
    return line;
  }

  /** Whether the entry is deleted by this save, or by a change in the file that this save does not reject. */
  staysDeleted({ tracking, inline }: Entry): boolean {
    return tracking.delete !== undefined && this.decisions.get(inline?.deleted?.id ?? '') !== 'reject';
  }

  printLines(): void {
    for (const line of this.lines.values()) printLine(line, this.additions);
  }

  /** The text of each part that was opened. */
  finish(): Map<string, string> {
    this.printLines();
    return new Map([...this.parts].map(([name, part]) => [name, part.toString()]));
  }
}
