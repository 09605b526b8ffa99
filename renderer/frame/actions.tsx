import type { SaveRecord } from '../../sidecar/review/api';
import { ConfirmDialog } from '../dialogs/Confirm';
import { chooseFile } from '../dialogs/FilePicker';
import { call, callInTurn, failureOf } from '../host';
import { say } from '../language';
import { nameOf, withEnding } from '../paths';
import { attempt, openableExtensions, refreshHome, showDialog, showToast, useApp } from '../state/app';
import { findSession, isOutsideChange, openDocument, remove, showNewerOutsideChange } from '../state/documents';
import type { ComparedFiles, Session } from '../state/session';

function chooseDocument(title: string): Promise<string | null> {
  const { active, home } = useApp.getState();
  return chooseFile({
    purpose: 'open',
    title,
    extensions: openableExtensions(),
    suggestion: active?.path ?? home?.recent[0]?.path,
  });
}

export async function chooseAndOpen(): Promise<void> {
  const path = await chooseDocument(say('Open a document', '문서 열기'));
  if (path) await openDocument(path);
}

export function setShared(session: Session, shared: boolean): void {
  attempt(session.assume({ shared }, callInTurn('share', { path: session.path, shared })));
}

export async function compare(session: Session): Promise<void> {
  const newer = await chooseDocument(say('Compare with a newer version', '비교할 새 버전 선택'));
  if (newer) await showComparison(session, { older: session.path, newer });
}

export async function showComparison(session: Session, files: ComparedFiles): Promise<void> {
  showToast({ text: say('Comparing…', '비교하는 중…') });
  const result = await call('compare', { path: files.older, otherPath: files.newer }).finally(() =>
    useApp.setState({ toast: undefined }),
  );
  session.set({ comparison: { result, files } });
}

export async function showOutsideChange(session: Session): Promise<void> {
  session.set({ comparison: { result: await call('outsideChange', { path: session.path }) } });
}

export async function resolveOutsideChange(session: Session, action: 'keep' | 'restore'): Promise<void> {
  const seen = session.state.comparison?.result;
  const version = seen && isOutsideChange(seen) ? seen.version : undefined;
  let copy: string | undefined;
  try {
    ({ copy } = await callInTurn('resolveOutsideChange', { path: session.path, action, version }));
  } catch (error) {
    if (failureOf(error).code === 'stale_document') return showNewerOutsideChange(session);
    throw error;
  }
  await session.refresh();
  session.set({ comparison: undefined });
  if (copy)
    tellOfFile(
      say(`The other version is kept as ${nameOf(copy)}.`, `바뀐 버전은 ${nameOf(copy)}(으)로 보관했습니다.`),
      copy,
    );
}

function tellOfFile(text: string, path: string): void {
  const run = (): void => attempt(call('reveal', { path, how: 'folder' }));
  showToast({ text, action: { label: say('Show in folder', '폴더에서 보기'), run } });
}

async function exportFile(
  title: string,
  suggestion: string,
  write: (outputPath: string) => Promise<{ path: string }>,
): Promise<void> {
  const extensions = [suggestion.slice(suggestion.lastIndexOf('.'))];
  const outputPath = await chooseFile({ purpose: 'save', title, extensions, suggestion });
  if (!outputPath) return;
  const { path } = await write(outputPath);
  tellOfFile(say(`Wrote ${nameOf(path)}.`, `${nameOf(path)} 파일을 만들었습니다.`), path);
}

export function exportReceipt({ path }: Session, { id }: SaveRecord): Promise<void> {
  return exportFile(say('Export the receipt', '영수증 내보내기'), withEnding(path, '.receipt.json'), (outputPath) =>
    callInTurn('exportReceipt', { path, id, outputPath }),
  );
}

export function exportReport({ path }: Session): Promise<void> {
  const suggestion = withEnding(path, say(' review report.docx', ' 검토 보고서.docx'));
  return exportFile(say('Export a review report', '검토 보고서 내보내기'), suggestion, (outputPath) =>
    callInTurn('exportReport', { path, outputPath }),
  );
}

export function undoSave(session: Session, { id }: SaveRecord): void {
  const run = async (): Promise<void> => {
    await callInTurn('undoSave', { path: session.path, id });
    session.set({ saved: undefined });
    await session.refresh();
  };
  showDialog(
    <ConfirmDialog
      title={say('Undo this save?', '이 저장을 취소할까요?')}
      text={say(
        'The file goes back to what it was before. The history keeps the save, and records that it was undone.',
        '파일이 저장 전으로 돌아갑니다. 저장과 취소는 모두 기록에 남습니다.',
      )}
      action={say('Undo the save', '저장 취소')}
      run={run}
    />,
  );
}

export function forget({ path }: { path: string }): void {
  const run = async (): Promise<void> => {
    // While it is still open, so that what waits in it is not announced as new.
    await refreshHome();
    // Then, so that nothing asks for the document again and opens it anew.
    const session = findSession(path);
    if (session) remove(session);
    await callInTurn('forget', { path });
    await refreshHome();
  };
  showDialog(
    <ConfirmDialog
      title={say(`Forget ${nameOf(path)}?`, `${nameOf(path)}의 기록을 삭제할까요?`)}
      text={say(
        'Its proposals, decisions, receipts and stored versions are deleted for good. The file itself stays as it is.',
        '제안과 결정, 영수증, 보관된 버전이 영구히 삭제됩니다. 파일 자체는 그대로 남습니다.',
      )}
      action={say('Forget it', '기록 삭제')}
      run={run}
    />,
  );
}
