import type { Cleaning } from '../../clean/cleaning';
import { propertyTrace, quoted } from '../../clean/traces';
import type { XmlNode } from '../../xml/node';

/** The fields that show a property, and the names by which `DOCPROPERTY` knows the same, with the property's own. */
const PROPERTY_NAMES = new Map([
  ['author', 'creator'],
  ['lastsavedby', 'lastmodifiedby'],
  ['comments', 'description'],
  ['createdate', 'created'],
  ['createtime', 'created'],
  ['savedate', 'modified'],
  ['lastsavedtime', 'modified'],
  ['printdate', 'lastprinted'],
  ['revnum', 'revision'],
  ['revisionnumber', 'revision'],
  ['title', 'title'],
  ['subject', 'subject'],
  ['keywords', 'keywords'],
]);

const FIELD_CODE = /^\s*(\w+)(?:\s+(?:"([^"]*)"|(\S+)))?/;

/** The lower-case names of the properties and variables that fields and controls show. */
export function shownValues(roots: readonly XmlNode[]): Set<string> {
  const shown = new Set<string>();
  for (const code of roots.flatMap(fieldCodes)) {
    const [, type = '', inQuotes, bare = ''] = FIELD_CODE.exec(code.toLowerCase()) ?? [];
    const name = inQuotes ?? bare;
    const isNamed = type === 'docproperty' || type === 'docvariable';
    if (isNamed) shown.add(name);
    shown.add(PROPERTY_NAMES.get(isNamed ? name : type) ?? '');
  }
  for (const binding of roots.flatMap((root) => root.descendants('dataBinding'))) {
    const path = binding.attribute('xpath')?.toLowerCase() ?? '';
    shown.add(/^\/(?:\w+:)?(?:core)?properties(?:\[1\])?\/(?:\w+:)?(\w+)/.exec(path)?.[1] ?? '');
  }
  return shown;
}

function fieldCodes(root: XmlNode): string[] {
  const codes: string[] = [];
  for (const element of root.descendants('fldSimple', 'fldChar', 'instrText')) {
    if (element.name === 'instrText') codes.push((codes.pop() ?? '') + element.text());
    else codes.push(element.attribute('instr') ?? '');
  }
  return codes;
}

export function cleanSettings(cleaning: Cleaning, settings: XmlNode, shown: ReadonlySet<string>): void {
  for (const element of settings.descendants('attachedTemplate', 'docId', 'savePreviewPicture')) element.remove();
  const merge = settings.child('mailMerge')?.remove();
  if (merge) cleaning.found({ kind: 'metadata', message: 'The file names the data source of a mail merge.' });

  const variables = settings.child('docVars');
  for (const variable of variables?.elements('docVar') ?? []) {
    const [name = '', value = ''] = [variable.attribute('name'), variable.attribute('val')];
    if (shown.has(name.toLowerCase())) continue;
    variable.remove();
    if (value.trim() !== '') cleaning.found(propertyTrace(quoted(name), value));
  }
  if (variables?.elements().length === 0) variables.remove();
}
