import type { Change, Command } from '../../sidecar/review/api';
import { showConnectDialog } from '../connect/ConnectDialog';
import { KeysDialog } from '../dialogs/Keys';
import { SettingsDialog } from '../dialogs/Settings';
import { askAgent, suggestEdit } from '../dialogs/Talk';
import { attempt, showDialog, useApp } from '../state/app';
import { changeOf, decideOne, move, startEditing, takeBack } from '../state/deciding';
import { activate, closeDocument } from '../state/documents';
import type { Session, ViewName } from '../state/session';
import { chooseAndOpen, compare } from './actions';
import { save, saveCopy } from './saving';

type Action = () => Promise<void> | void;

function withDocument(action: (session: Session) => Promise<void> | void): Action {
  return () => {
    const { active } = useApp.getState();
    return active?.state.review && !active.state.comparison ? action(active) : undefined;
  };
}

/** Nothing is decided unseen: while no card is chosen and in the list, the key only chooses one. */
function withChange(action: (session: Session, change: Change) => void): Action {
  return withDocument((session) => {
    const { selected, entries, panel } = session.state;
    const change = changeOf(session, selected);
    if (change && panel !== 'proposals') session.set({ panel: 'proposals' });
    else if (change && entries.some((entry) => entry.change.id === selected)) action(session, change);
    else move(session, 1);
  });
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
  compare: withDocument(compare),
  history: withDocument((session) => session.set({ panel: 'history' })),
  find: withDocument((session) => session.set({ finding: {} })),
  markup: withDocument((session) => showView(session, 'markup')),
  original: withDocument((session) => showView(session, 'original')),
  result: withDocument((session) => showView(session, 'result')),
  next: withDocument((session) => move(session, 1)),
  previous: withDocument((session) => move(session, -1)),
  accept: withChange((session, change) => decideOne(session, change, 'accepted', 'keys')),
  reject: withChange((session, change) => decideOne(session, change, 'rejected', 'keys')),
  rejectWithNote: withChange((session, change) => startEditing(session, change, 'note')),
  reword: withChange((session, change) => startEditing(session, change, 'wording')),
  takeBack: withDocument(takeBack),
  ask: withDocument(askAgent),
  suggest: withDocument(suggestEdit),
};

export function run(command: Command): void {
  const { dialog, failure } = useApp.getState();
  if (!dialog && !failure) attempt(Promise.resolve(COMMANDS[command]()));
}
