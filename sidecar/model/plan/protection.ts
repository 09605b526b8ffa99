import type { Document, Protection } from '../document';
import { enclosuresOf } from '../document/enclosures';
import { placesOf } from '../document/places';
import { isCommenting, type Operation } from '../operations';
import { Refusal } from '../refusal';

const ALLOWED: Record<Protection['allows'], string> = {
  nothing: 'It takes no edits.',
  comments: 'It takes comments only.',
  tracked: 'It takes only comments and edits that can be tracked.',
  forms: 'Only its form fields can be filled.',
};

/** Throws unless the document's protection lets the operation through. */
export function checkProtection(document: Document, operation: Operation, isTrackable: boolean): void {
  const { protection } = document;
  if (!protection || isAllowed(document, protection, operation, isTrackable)) return;
  throw new Refusal('protected_document', `The document is ${protection.reason}. ${ALLOWED[protection.allows]}`, {
    hint: 'Its owner can lift the protection in the program that made it.',
  });
}

function isAllowed(document: Document, { allows }: Protection, operation: Operation, isTrackable: boolean): boolean {
  if (allows === 'tracked') return isCommenting(operation) || isTrackable;
  const node = 'block' in operation ? placesOf(document).get(operation.block)?.node : undefined;
  if (node?.type === 'paragraph' && node.unprotected) return true;
  if (allows === 'comments') return isCommenting(operation);
  if (allows === 'nothing' || node?.type !== 'paragraph') return false;
  if (operation.type !== 'splice') return operation.type === 'set_field';
  if (node.field && node.field.kind !== 'computed') return true;
  const places = [operation.at, ...operation.removes.flatMap(({ from, to }) => [from, to])];
  const inputs = enclosuresOf(node).filter(({ field }) => field && field.kind !== 'computed');
  return inputs.some(({ start, end }) => places.every((position) => start < position && position <= end));
}
