import { present } from '../../../model/refusal';
import type { RawFile, RedlineOptions, WrittenRedline } from '../../format';
import { alignBlocks, type Block } from '../../redline/blocks';
import type { XmlNode } from '../../xml/node';
import { signature } from '../../xml/signature';
import { nodeLike } from '../write/markup';
import { RedlineDraft } from './draft';
import { wordingOf } from './pieces';
import { StoryMarker } from './story';
import { listsIn, Version } from './version';

/** The newer file, with what differs from the older as tracked changes. Neither has any of its own. */
export async function writeRedline(older: RawFile, newer: RawFile, options: RedlineOptions): Promise<WrittenRedline> {
  const [before, after] = [
    new Version(present(older.archive, 'archive')),
    new Version(present(newer.archive, 'archive')),
  ];
  const draft = new RedlineDraft(before, after, options);
  compareMargins(draft);
  compareSections(draft);

  const { archive, header } = after.files;
  if (draft.header.isChanged) after.trees.setBytes(header, archive.xml(header).encode(draft.header.toString()));
  return { bytes: await after.trees.toBuffer(), unmarked: [...draft.unmarked] };
}

/** A section cannot be tracked, so the paragraphs of one that is gone are deleted in the section before it. */
function compareSections(draft: RedlineDraft): void {
  const [old = [], fresh = []] = [draft.older, draft.newer].map((version) =>
    version.files.sections.map((part) => blockOf(version.trees.root(part), version)),
  );
  const setupOf = (sections: Block[]): string =>
    sections.flatMap(({ node }) => node.descendants('pagePr').map((page) => signature(page))).join();
  if (setupOf(old) !== setupOf(fresh)) {
    draft.unmarked.add('The sections or their page setup differ. The redline has those of the newer version.');
  }

  const pairings =
    old.length === fresh.length
      ? old.map((before, index) => ({ before, after: fresh[index] }))
      : alignBlocks(old, fresh);
  const sources = new Map(fresh.map((section) => [section, [] as XmlNode[]]));
  let current = fresh[0];
  for (const { before, after } of pairings) {
    current = after ?? current;
    if (before && current) sources.get(current)?.push(before.node);
  }
  for (const [{ node }, lists] of sources) new StoryMarker(draft, node).compare(lists, node);
}

/** Headers, footers and master pages. The controls that hold them cannot be tracked, but their text can. */
function compareMargins(draft: RedlineDraft): void {
  const [old = [], fresh = []] = [draft.older, draft.newer].map(marginsOf);
  const { trees, files } = draft.newer;
  for (const kind of new Set([...old, ...fresh].map((margin) => margin.kind))) {
    const [before, after] = [old, fresh].map((margins) => margins.filter((margin) => margin.kind === kind));
    for (const pairing of alignBlocks(before ?? [], after ?? [])) {
      const { node } = present(pairing.after ?? pairing.before, 'margin');
      const root = trees.root(trees.partOf(node) ?? present(files.sections[0], 'section'));
      const marker = new StoryMarker(draft, root);
      if (pairing.before && pairing.after)
        marker.compare(listsIn(pairing.before.node), present(listsIn(node)[0], 'list'));
      else if (pairing.after) marker.markLists(node, 'inserted');
      // An empty header would hide another that the newer version shows.
      else if (node.name !== 'masterPage' && !fresh.some((margin) => margin.node.name === node.name)) {
        const copy = draft.adopt(node, root);
        marker.markLists(copy, 'deleted');
        root
          .child('p')
          ?.child('run')
          ?.append(nodeLike(present(root.child('p'), 'paragraph'), '<hp:ctrl/>').append(copy));
        root.child('p', 'linesegarray')?.remove();
      }
    }
  }
}

function marginsOf(version: Version): Block[] {
  const { trees, files } = version;
  const controls = files.sections.flatMap((part) => trees.root(part).descendants('header', 'footer'));
  const margins = [...controls, ...files.masterPages.map((part) => trees.root(part))];
  return margins.filter((node) => listsIn(node).length > 0).map((node) => blockOf(node, version));
}

function blockOf(node: XmlNode, version: Version): Block {
  return { node, kind: `${node.name} ${node.attribute('applyPageType')}`, wording: wordingOf(node, version) };
}
