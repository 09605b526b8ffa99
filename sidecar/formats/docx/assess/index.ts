// What Word cannot track, and the places where it cannot hold an edit at all.

export * from './blocks';
export * from './comments';
export * from './fields';
export { untracked } from './outcomes';
export * from './tables';
export * from './text';
