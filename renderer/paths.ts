// A path is that of the sidecar's machine, which may not be this one, so both separators count.

export function nameOf(path: string): string {
  return path.slice(path.search(/[^\\/]*$/));
}

export function folderOf(path: string): string {
  return path.slice(0, path.search(/[\\/]?[^\\/]*$/)) || '/';
}

export function inFolder(folder: string, name: string): string {
  const separator = folder.startsWith('/') ? '/' : '\\';
  return folder.endsWith(separator) ? folder + name : folder + separator + name;
}

/** The path with another ending in place of its extension. */
export function withEnding(path: string, ending: string): string {
  return path.replace(/\.[^.\\/]*$/, '') + ending;
}
