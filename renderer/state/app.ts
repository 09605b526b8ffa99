import type { ReactElement } from 'react';
import { create } from 'zustand';
import type { Failure, Home, Language, Settings } from '../../sidecar/review/api';
import { call, callInTurn, failureOf } from '../host';
import { resolveLanguage, setLanguage } from '../language';
import type { Session } from './session';

export interface Toast {
  text: string;
  action?: { label: string; run: () => void };
}

interface AppState {
  home?: Home;
  language: Language;
  sessions: Session[];
  /** Home shows while there is none. */
  active?: Session;
  isConnected: boolean;
  dialog?: ReactElement;
  failure?: Failure;
  toast?: Toast;
  /** For screen readers alone. */
  announcement: string;
  showsOutline: boolean;
  zoom: number | 'fit';
}

const WIDE_ENOUGH_FOR_OUTLINE = 1360;

export const useApp = create<AppState>(() => ({
  language: resolveLanguage('system'),
  sessions: [],
  isConnected: true,
  announcement: '',
  showsOutline: window.innerWidth >= WIDE_ENOUGH_FOR_OUTLINE,
  zoom: 'fit',
}));

export const showDialog = (dialog: ReactElement): void => useApp.setState({ dialog });
export const closeDialog = (): void => useApp.setState({ dialog: undefined });
export const showToast = (toast: Toast): void => useApp.setState({ toast });
export const announce = (announcement: string): void => useApp.setState({ announcement });
export const report = (error: unknown): void => useApp.setState({ failure: failureOf(error) });

/** Lets an action run on its own, and shows its failure if it has one. */
export function attempt(action: Promise<unknown>): void {
  action.catch(report);
}

export async function refreshHome(): Promise<void> {
  const home = await call('home', {});
  const language = resolveLanguage(home.settings.language);
  setLanguage(language);
  useApp.setState({ home, language });
}

export async function updateSettings(changes: Partial<Settings>): Promise<void> {
  await callInTurn('updateSettings', changes);
  await refreshHome();
}

export function openableExtensions(): string[] {
  return useApp.getState().home?.formats.flatMap((format) => format.extensions) ?? [];
}

export function waitingCount(home: Home | undefined): number {
  return home?.inbox.reduce((sum, { pending }) => sum + pending, 0) ?? 0;
}
