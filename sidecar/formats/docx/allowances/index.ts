// What an operation may change outside its blocks, from the operation and the saved file alone.

export * from './additions';
export * from './comments';
export * from './controls';
export * from './removals';
export * from './revisions';
