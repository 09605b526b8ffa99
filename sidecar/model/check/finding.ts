import type { Edit } from '../edits';

/** Something in a saved document that its sender would want to know of. */
export interface Finding {
  kind:
    | 'stale_reference'
    | 'broken_reference'
    | 'stale_contents'
    | 'blank'
    | 'mismatch'
    | 'comment'
    | 'revision'
    | 'hidden_text'
    | 'metadata';
  element_id?: string;
  message: string;
  /** To propose, where one edit mends it. */
  edit?: Edit;
}
