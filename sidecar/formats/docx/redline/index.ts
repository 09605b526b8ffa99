import { present, Refusal } from '../../../model/refusal';
import type { RawFile, RedlineOptions, WrittenRedline } from '../../format';
import type { XmlNode } from '../../xml/node';
import { RedlineDraft } from './draft';
import { acceptLeftovers } from './leftovers';
import { compareMargins } from './margins';
import { StoryMarker } from './story';
import { Version } from './version';

/** The newer file, with what differs from the older as tracked changes. Neither has any of its own. */
export async function writeRedline(older: RawFile, newer: RawFile, options: RedlineOptions): Promise<WrittenRedline> {
  const attempt = (replacesLongFields: boolean): RedlineDraft => {
    const draft = new RedlineDraft(versionOf(older), versionOf(newer), options);
    markDifferences(draft, replacesLongFields);
    return draft;
  };
  let draft = attempt(false);
  // One end of a field that runs over several paragraphs may have been kept, and the other replaced.
  if (!hasWholeFields(bodyOf(draft.newer))) draft = attempt(true);
  return { bytes: await draft.newer.trees.toBuffer(), unmarked: [...draft.unmarked] };
}

function versionOf({ archive }: RawFile): Version {
  const version = new Version(present(archive, 'archive'));
  acceptLeftovers(version);
  return version;
}

function markDifferences(draft: RedlineDraft, replacesLongFields: boolean): void {
  const [before, after] = [bodyOf(draft.older), bodyOf(draft.newer)];
  if (before.namespace !== after.namespace) {
    throw new Refusal(
      'export_error',
      'One file is in Strict Open XML and the other is not, so they cannot be merged.',
      {
        hint: 'Save both from Word as "Word Document (.docx)", and retry.',
      },
    );
  }
  compareMargins(draft);
  const marker = new StoryMarker(draft, draft.newer.main, replacesLongFields);
  marker.compare(before, after);
  if (after.child('sectPr')) marker.properties.track('sectPr', before, after);
}

function bodyOf({ trees, main }: Version): XmlNode {
  const body = trees.root(main).child('body');
  if (!body) throw new Refusal('damaged_document', `${main} has no body.`);
  return body;
}

/** Whether each field's end is tracked as its start is. */
function hasWholeFields(body: XmlNode): boolean {
  const open: (string | undefined)[] = [];
  for (const edge of body.descendants('fldChar')) {
    const type = edge.attribute('fldCharType');
    const holder = edge.parent?.parent?.name;
    const tracking = holder === 'ins' || holder === 'del' ? holder : undefined;
    if (type === 'begin') open.push(tracking);
    else if (open.length === 0 || (type === 'end' ? open.pop() : open.at(-1)) !== tracking) return false;
  }
  return open.length === 0;
}
