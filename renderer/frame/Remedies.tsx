import type { ReactElement } from 'react';
import type { Failure } from '../../sidecar/review/api';
import { chooseFile } from '../dialogs/FilePicker';
import { call, callInTurn } from '../host';
import { say } from '../language';
import { nameOf } from '../paths';
import { attempt, closeDialog, refreshHome, showToast, useApp } from '../state/app';
import { findSession, load, openDocument, remove } from '../state/documents';
import { Button } from '../ui/Button';

/** The document whose journal the failure is about, if it is about one. */
export function damagedJournalOf({ details }: Failure): string | undefined {
  return typeof details?.damaged_journal_of === 'string' ? details.damaged_journal_of : undefined;
}

export function CarryOnButton({ path, onDone }: { path: string; onDone?: () => void }): ReactElement {
  return (
    <Button look="primary" onClick={() => attempt(carryOn(path).then(onDone))}>
      {say('Carry on from the last good line', '마지막 정상 기록부터 계속')}
    </Button>
  );
}

async function carryOn(path: string): Promise<void> {
  useApp.setState({ failure: undefined });
  closeDialog();
  const { kept } = await callInTurn('repairJournal', { path });
  const session = findSession(path);
  if (session) await load(session);
  if (!kept) return;
  showToast({
    text: say(
      'The damaged journal is kept. Check your latest decisions: those after the damage are lost.',
      '손상된 기록은 따로 보관했습니다. 손상된 곳 이후의 결정은 사라졌으니 최근 결정을 확인하세요.',
    ),
    action: {
      label: say('Show in folder', '폴더에서 보기'),
      run: () => attempt(call('reveal', { path: kept, how: 'folder' })),
    },
  });
}

export function LocateButton({ path }: { path: string }): ReactElement {
  return <Button onClick={() => attempt(locate(path))}>{say('Locate…', '위치 찾기…')}</Button>;
}

async function locate(path: string): Promise<void> {
  const newPath = await chooseFile({
    purpose: 'open',
    title: say(`Where is ${nameOf(path)} now?`, `${nameOf(path)}의 현재 위치 선택`),
    extensions: [path.slice(path.lastIndexOf('.'))],
    suggestion: path,
  });
  if (!newPath) return;
  const found = await callInTurn('relocate', { path, newPath });
  const stranded = findSession(path);
  // A tab that did open follows its document by itself.
  if (stranded?.state.review) await stranded.refresh();
  else if (stranded) remove(stranded);
  await openDocument(found.path);
  await refreshHome();
}
