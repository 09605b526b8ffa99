import type { Command } from '../../sidecar/review/api';
import { isComposing } from '../ui/composing';
import { run } from './commands';

const SHORTCUTS: Record<string, Command> = {
  j: 'next',
  k: 'previous',
  a: 'accept',
  r: 'reject',
  'shift+r': 'rejectWithNote',
  e: 'reword',
  s: 'suggest',
  q: 'ask',
  o: 'outline',
  1: 'markup',
  2: 'original',
  3: 'result',
  '?': 'keys',
  'mod+z': 'takeBack',
  'mod+s': 'save',
  'mod+shift+s': 'saveCopy',
  'mod+f': 'find',
  'mod+o': 'open',
};

const WHILE_TYPING = new Set<Command>(['save', 'saveCopy', 'find', 'open']);
/** A key that is held down may run through the list, but not decide it. */
const REPEATABLE = new Set<Command>(['next', 'previous']);
const TAKES_KEYS = 'textarea, input:not([type=radio], [type=checkbox]), [role=menu]';

/** A Latin layout names the letter. Under any other, such as Korean, the key's place does. */
function combinationOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  if (key === '?') return key;
  const name = /^[\x20-\x7e]$/.test(key) ? key : code.replace(/^(Key|Digit)/, '');
  return [(ctrlKey || metaKey) && 'mod', shiftKey && 'shift', name.toLowerCase()].filter(Boolean).join('+');
}

export function onKeyDown(event: KeyboardEvent): void {
  const target = event.target instanceof Element ? event.target : undefined;
  const isTyping = Boolean(target?.closest(TAKES_KEYS));
  // Outside a text field, a Korean input method sends 229 with nothing being composed.
  if (event.isComposing || (isTyping && isComposing(event)) || event.altKey || event.defaultPrevented) return;
  const command = SHORTCUTS[combinationOf(event)];
  if (!command || target?.closest('dialog') || (isTyping && !WHILE_TYPING.has(command))) return;
  // A list box takes letters, but J and K lead out of it and on to what it has filtered.
  if (target?.matches('select') && !REPEATABLE.has(command) && !WHILE_TYPING.has(command)) return;
  event.preventDefault();
  if (!event.repeat || REPEATABLE.has(command)) run(command);
}
