import type { XmlNode } from '../xml/node';
import { parseXml } from '../xml/scanner';
import { Archive, isZip } from '../zip/archive';
import { rewriteArchive } from '../zip/rewrite';

/** Fields that load something, and the one that would show the copy's name in place of the document's. */
const LOADING_FIELD = /^\s*(INCLUDE\w*|IMPORT|LINK|DDE\w*|DATABASE|RD|FILENAME)\b/i;
const MAY_LOAD = /instr|(src|href|link)\s*=/;
const DEEPEST_EMBEDDING = 2;

/** An Office package with nothing left that points outside it, but for links to click. Fields keep their results. */
export function offlineCopy(archive: Archive, depth = 0): Buffer {
  const changes = new Map<string, Buffer | null>();
  for (const part of archive.names()) {
    if (/\.(rels|xml|vml)$/i.test(part)) {
      const text = archive.text(part);
      if (!(part.endsWith('.rels') ? text.includes('Relationship') : MAY_LOAD.test(text))) continue;
      const root = parseXml(text, part);
      if (root.name === 'Relationships') removeOutsideTargets(root);
      else disarmMarkup(root);
      changes.set(part, archive.xml(part).encode(text.slice(0, root.start) + root.toString()));
    } else {
      const bytes = archive.bytes(part);
      if (isZip(bytes))
        changes.set(part, depth < DEEPEST_EMBEDDING ? offlineCopy(new Archive(bytes), depth + 1) : null);
    }
  }
  return rewriteArchive(archive, changes);
}

function removeOutsideTargets(list: XmlNode): void {
  const isOutside = (entry: XmlNode): boolean =>
    entry.attribute('TargetMode') === 'External' || /^([\w+.-]+:|[\\/]{2})/.test(entry.attribute('Target') ?? '');
  list.setChildren(
    list.children.filter((entry) => !isOutside(entry) || entry.attribute('Type')?.endsWith('/hyperlink')),
  );
}

function disarmMarkup(root: XmlNode): void {
  let code: XmlNode[] = [];
  for (const element of root.descendants()) {
    const { name } = element;
    if (name === 'instrText') code.push(element);
    if (name === 'fldChar') {
      if (LOADING_FIELD.test(code.map((piece) => piece.text()).join('')))
        for (const piece of code) piece.takeChildren();
      code = [];
    }
    if (name === 'fldSimple' && LOADING_FIELD.test(element.attribute('instr') ?? '')) element.unwrap();
    if (name === 'blip' || name === 'imagedata' || name === 'fill' || name === 'image') {
      for (const [attribute] of element.attributes())
        if (/(^|:)(link|src|href|althref)$/.test(attribute)) element.setAttribute(attribute, undefined);
    }
  }
}
