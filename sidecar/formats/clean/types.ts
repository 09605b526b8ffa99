/** What a file holds beside its blocks, comments and tracked changes, and its reader does not see. */
export interface Trace {
  kind: 'comment' | 'revision' | 'hidden_text' | 'metadata';
  /** A whole sentence. */
  message: string;
  /** The words that it gives away, which a clean copy is searched for. */
  words?: string[];
  /** A clean copy still has it, since the document would not be the same without it. */
  stays?: boolean;
}

export interface Kept {
  changes: boolean;
  comments: boolean;
}

export interface Cleaner {
  traces(): Trace[];
  /**
   * The file without hidden text and traces, and without comments unless they are kept.
   * Unless they are kept, the tracked changes of its blocks must have been resolved before.
   */
  clean(kept: Kept): Buffer;
}
