import type { Home, HostEvent } from '../../sidecar/review/api';
import { host } from '../host';
import { counted, say } from '../language';
import { nameOf } from '../paths';
import { attempt, refreshHome, showToast, useApp, waitingCount } from '../state/app';
import { findSession, load, openDocument } from '../state/documents';
import { remember } from '../state/remembered';
import { run } from './commands';
import { onKeyDown } from './keyboard';

const SYSTEM_DARK = window.matchMedia('(prefers-color-scheme: dark)');

/** Ties the window's state to its host, in both directions. */
export function connect(): void {
  remember();
  host.listen(receive);
  window.addEventListener('keydown', onKeyDown);
  useApp.subscribe((state, before) => {
    if (state.home && before.home && state.home !== before.home) announceArrivals(state.home, before.home);
    if (state.home !== before.home || state.active !== before.active) mirror();
  });
  SYSTEM_DARK.addEventListener('change', mirror);
  mirror();
  attempt(refreshHome());
}

function receive(event: HostEvent): void {
  switch (event.type) {
    case 'review':
      return void findSession(event.path)?.refresh();
    case 'home':
      return refreshHomeQuietly();
    case 'command':
      return run(event.command);
    case 'open':
      return event.paths.forEach((path) => attempt(openDocument(path)));
    case 'connection':
      if (event.isUp && !useApp.getState().isConnected) catchUp();
      return useApp.setState({ isConnected: event.isUp });
  }
}

/** It fails only while the sidecar is away, which the window says already. */
function refreshHomeQuietly(): void {
  refreshHome().catch(() => undefined);
}

function catchUp(): void {
  refreshHomeQuietly();
  for (const session of useApp.getState().sessions) void load(session);
}

function announceArrivals(home: Home, before: Home): void {
  const waitedBefore = new Map(before.inbox.map(({ path, pending, accepted }) => [path, { pending, accepted }]));
  for (const { path, pending, accepted, agents } of home.inbox) {
    const known = waitedBefore.get(path) ?? { pending: 0, accepted: 0 };
    const arrived = Math.min(pending - known.pending, pending + accepted - known.pending - known.accepted);
    if (arrived <= 0 || findSession(path)) continue;
    const who = agents.join(', ');
    const body = say(`${counted(arrived, 'new proposal')} from ${who}`, `${who}의 새 제안 ${arrived}건`);
    host.notify({ title: nameOf(path), body, path });
    showToast({
      text: `${nameOf(path)}: ${body}`,
      action: { label: say('Review', '검토'), run: () => attempt(openDocument(path)) },
    });
  }
}

function mirror(): void {
  const { home, active, language } = useApp.getState();
  const theme = home?.settings.theme ?? 'system';
  const waiting = waitingCount(home);
  const hasUnsaved = home?.inbox.some(({ path, accepted }) => path === active?.path && accepted > 0) ?? false;
  // Setting it, even to the same value, has every element styled anew.
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  document.documentElement.toggleAttribute('data-dark', theme === 'system' ? SYSTEM_DARK.matches : theme === 'dark');
  document.title = `${waiting > 0 ? `(${waiting}) ` : ''}${active ? `${nameOf(active.path)} – ` : ''}Countersign`;
  host.showState?.({ language, theme, waiting, path: active?.path, hasUnsaved });
}
