import { isComposing } from '../ui/composing';
import { type Command, run } from './commands';

const SHORTCUTS: Record<string, Command> = {
  j: 'next',
  k: 'previous',
  a: 'accept',
  r: 'reject',
  'shift+r': 'rejectWithNote',
  e: 'reword',
  s: 'suggest',
  c: 'comment',
  m: 'comments',
  q: 'ask',
  p: 'panel',
  o: 'outline',
  1: 'markup',
  2: 'original',
  3: 'result',
  '?': 'keys',
  'mod+z': 'takeBack',
  'mod+shift+z': 'redo',
  'mod+y': 'redo',
  'mod+alt+m': 'comment',
  'mod+s': 'save',
  'mod+shift+s': 'saveCopy',
  'mod+f': 'find',
  'mod+o': 'open',
};

const WHILE_TYPING = new Set<Command>(['save', 'saveCopy', 'find', 'open']);
/** A text field has an undo of its own. The page shares the reviewer's. */
const WHILE_TYPING_IN_PAGE = new Set<Command>([...WHILE_TYPING, 'takeBack', 'redo', 'comment']);
/** A key that is held down may run through the list, but not decide it. */
const REPEATABLE = new Set<Command>(['next', 'previous']);
const TAKES_KEYS = 'textarea, input:not([type=radio], [type=checkbox]), [role=menu]';

/** A Latin layout names the letter. Under any other, such as Korean, the key's place does. */
function combinationOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  if (key === '?') return key;
  const name = /^[\x20-\x7e]$/.test(key) ? key : code.replace(/^(Key|Digit)/, '');
  return [(ctrlKey || metaKey) && 'mod', altKey && 'alt', shiftKey && 'shift', name.toLowerCase()]
    .filter(Boolean)
    .join('+');
}

export function onKeyDown(event: KeyboardEvent): void {
  const target = event.target instanceof Element ? event.target : undefined;
  const isInPage = target instanceof HTMLElement && target.isContentEditable;
  const isTyping = isInPage || Boolean(target?.closest(TAKES_KEYS));
  // Outside a text field, a Korean input method sends 229 with nothing being composed.
  if (event.isComposing || (isTyping && isComposing(event)) || event.defaultPrevented) return;
  // AltGr counts as Ctrl and Alt, and types a character.
  if (event.getModifierState('AltGraph') && event.key !== '?') return;
  const command = SHORTCUTS[combinationOf(event)];
  if (!command || target?.closest('dialog')) return;
  const passing = isInPage ? WHILE_TYPING_IN_PAGE : WHILE_TYPING;
  if (isTyping && !((event.ctrlKey || event.metaKey) && passing.has(command))) return;
  // A list box takes letters, but J and K lead out of it and on to what it has filtered.
  if (target?.matches('select') && !REPEATABLE.has(command) && !WHILE_TYPING.has(command)) return;
  event.preventDefault();
  if (!event.repeat || REPEATABLE.has(command)) run(command);
}
