import type { Command as MenuCommand } from '../../sidecar/review/api';
import { showConnectDialog } from '../connect/ConnectDialog';
import { KeysDialog } from '../dialogs/Keys';
import { SettingsDialog } from '../dialogs/Settings';
import { addComment, askAgent, suggestEdit } from '../dialogs/Talk';
import { isDecisionInSight } from '../panel/cards/sight';
import { showSend } from '../send/SendDialog';
import { attempt, showDialog, useApp } from '../state/app';
import { redo, undo } from '../state/acts';
import { chosenEntry, focusChosenCard, move, moveAmongThreads, select } from '../state/choosing';
import { decideOne } from '../state/deciding';
import type { Entry } from '../state/entries';
import { startWriting } from '../state/writing';
import { activate, closeDocument } from '../state/documents';
import type { Session, ViewName } from '../state/session';
import { chooseAndOpen, compare } from './actions';
import { save, saveCopy } from './saving';

export type Command = MenuCommand | 'comments';

type Action = () => Promise<void> | void;

function withDocument(action: (session: Session) => Promise<void> | void): Action {
  return () => {
    const { active } = useApp.getState();
    return active?.state.review && !active.state.comparison ? action(active) : undefined;
  };
}

/** Nothing is decided unseen: until a card is chosen, and its warnings are in sight, the key only shows it. */
function withCard(action: (session: Session, entry: Entry) => void): Action {
  return withDocument((session) => {
    const { panel, isPanelFolded } = session.state;
    const entry = chosenEntry(session);
    if (!entry) move(session, 1);
    else if (panel !== 'proposals' || isPanelFolded || !isDecisionInSight(entry.id)) select(session, entry.id, 'keys');
    else action(session, entry);
  });
}

/** On the selected words, or else on the chosen tracked change. */
function comment(session: Session): void {
  const entry = chosenEntry(session);
  if (!session.state.excerpt && entry?.type === 'tracked') startWriting(session, entry, 'comment');
  else addComment(session);
}

function step(session: Session, by: 1 | -1): void {
  if (session.state.panel === 'comments') moveAmongThreads(session, by);
  else move(session, by);
}

function toggleComments(session: Session): void {
  if (session.state.panel !== 'comments') return moveAmongThreads(session, 0);
  session.set({ panel: 'proposals' });
  focusChosenCard(session);
}

function togglePanel(session: Session): void {
  const isPanelFolded = !session.state.isPanelFolded;
  session.set({ isPanelFolded });
  if (!isPanelFolded) focusChosenCard(session);
}

export function showView(session: Session, view: ViewName): void {
  session.set({ view, excerpt: undefined });
}

/** All that a menu, a key or a button can ask for. */
const COMMANDS: Record<Command, Action> = {
  open: chooseAndOpen,
  home: () => activate(undefined),
  close() {
    const { active } = useApp.getState();
    return active && closeDocument(active);
  },
  connect: showConnectDialog,
  settings: () => showDialog(<SettingsDialog />),
  keys: () => showDialog(<KeysDialog />),
  outline: () => useApp.setState(({ showsOutline }) => ({ showsOutline: !showsOutline })),
  save: withDocument(save),
  saveCopy: withDocument(saveCopy),
  send: withDocument(showSend),
  compare: withDocument(compare),
  history: withDocument((session) => session.set({ panel: 'history' })),
  find: withDocument((session) => session.set({ finding: {} })),
  markup: withDocument((session) => showView(session, 'markup')),
  original: withDocument((session) => showView(session, 'original')),
  result: withDocument((session) => showView(session, 'result')),
  next: withDocument((session) => step(session, 1)),
  previous: withDocument((session) => step(session, -1)),
  comments: withDocument(toggleComments),
  accept: withCard((session, entry) => decideOne(session, entry, 'accepted', 'keys')),
  reject: withCard((session, entry) => decideOne(session, entry, 'rejected', 'keys')),
  rejectWithNote: withCard((session, entry) => startWriting(session, entry, 'note')),
  reword: withCard((session, entry) => startWriting(session, entry, 'wording')),
  takeBack: withDocument(undo),
  redo: withDocument(redo),
  comment: withDocument(comment),
  panel: withDocument(togglePanel),
  ask: withDocument(askAgent),
  suggest: withDocument(suggestEdit),
};

export function run(command: Command): void {
  const { dialog, failure } = useApp.getState();
  if (!dialog && !failure) attempt(Promise.resolve(COMMANDS[command]()));
}
