import type { Allowance } from '../../format';
import { addingPart } from '../../opc/allowances';
import { unusedPartName } from '../../opc/package-draft';
import { literal } from '../../xml/patterns';
import { EXTENSIONS, type Extension } from '../extensions';
import type { WordFile } from '../read';

/** The part of this kind may gain what matches the pattern, if the file has one. */
export function growing({ source, main }: WordFile, kind: string, pattern: string): Allowance[] {
  const [part] = source.related(main, kind);
  return part ? [{ part, change: 'grow', adding: new RegExp(pattern, 'gs') }] : [];
}

/** The same, and where the file has none it may be added. */
export function growingOrNew(file: WordFile, kind: string, pattern: string): Allowance[] {
  const { source, main } = file;
  if (source.related(main, kind).length > 0) return growing(file, kind, pattern);
  return addingPart(source, main, unusedPartName(source, main, `${kind}.xml`));
}

/** Patterns for what a root gains when it declares an extension that older readers may ignore. */
export function declaration(prefix: Extension): string[] {
  return [
    ...[prefix, 'mc' as const].map((each) => ` xmlns:${each}="${literal(EXTENSIONS[each])}"`),
    String.raw` [\w.-]+:Ignorable="(?:${prefix})?"`,
    ` ${prefix}(?=")(?<=:Ignorable="[^"]*)`,
  ];
}
