import type { Source } from '../../model/document';
import type { XmlNode } from './node';

export function sourceOf(part: string, { start, end }: XmlNode): Source {
  return { part, start, end };
}
