/** The parts of a package that a program writes in its own way at every save. What they do shows in the text. */
const HOUSEKEEPING = [
  /(^|\/)(_rels|docProps|theme|META-INF|Preview|customXml)\//i,
  /(^|\/)(\[Content_Types\]|styles\w*|numbering|(web)?settings|fontTable|people|version|(foot|end)notes|(header|footer)\d*)\.xml$/i,
  /\.hpf$/i,
];

export function isHousekeeping(part: string): boolean {
  return HOUSEKEEPING.some((pattern) => pattern.test(part));
}

export function holdsComments(part: string): boolean {
  return /(^|\/)comments\w*\.xml$/i.test(part);
}
