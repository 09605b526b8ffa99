import type { Cleaning } from '../../clean/cleaning';
import { LOCAL_PATH, quoted } from '../../clean/traces';
import type { XmlNode } from '../../xml/node';

const DESCRIBING = /^(descr|title|alt|name|o:title)$/;

/** Office has long described a picture by the path of its file, which has the user's name in it. */
export function removePicturePaths(cleaning: Cleaning, root: XmlNode): void {
  for (const element of root.descendants('docPr', 'cNvPr', 'shape', 'imagedata')) {
    for (const [name, value] of element.attributes()) {
      if (!DESCRIBING.test(name) || !LOCAL_PATH.test(value)) continue;
      element.setAttribute(name, '');
      const message = `A picture's description gives away the place of its file: “${quoted(value)}”.`;
      cleaning.found({ kind: 'metadata', message, words: [value] });
    }
  }
}
