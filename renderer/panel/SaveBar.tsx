import { ExternalLink, FileDiff, FilePen, FolderOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SaveMode } from '../../sidecar/model/edits';
import type { Review, SavedFile } from '../../sidecar/review/api';
import { ReviewerName } from '../dialogs/Settings';
import { save, saveCopy, setMode } from '../frame/saving';
import { call } from '../host';
import { counted, say } from '../language';
import { nameOf } from '../paths';
import { SendLink } from '../send/SendLink';
import { attempt } from '../state/app';
import { countOf, whyUntracked } from '../state/entries';
import { useReview, useSession, useSessionState } from '../state/session';
import { Button } from '../ui/Button';
import { Segments } from '../ui/Choice';
import { Notice } from '../ui/Notice';

export function SaveBar(): ReactElement | null {
  const session = useSession();
  const isEditable = useReview((review) => review.format.capabilities.edits.length > 0);
  const canTrack = useReview((review) => review.format.capabilities.tracking);
  const mode = useReview((review) => review.mode);
  const accepted = useReview((review) => countOf(review, 'accepted'));
  const untrackable = useReview(countUntrackable);
  const newFiles = useReview(countNewFiles);
  const isSaving = useSessionState((state) => state.isSaving);
  const saved = useSessionState((state) => state.saved);
  if (!isEditable) return null;

  const canSave = accepted > 0 && !isSaving;
  const how =
    mode === 'tracked'
      ? say('Save as tracked changes', '저장: 변경 내용 추적')
      : say('Save directly, untracked', '저장: 추적 없이 바로 반영');
  return (
    <section className={`save-bar ${mode}`} aria-label={say('Saving', '저장')}>
      {saved && <Saved files={saved} />}
      <Segments<SaveMode>
        className="modes"
        label={say('How to save', '저장 방식')}
        value={mode}
        onChange={(chosen) => setMode(session, chosen)}
        options={[
          {
            value: 'tracked',
            isDisabled: !canTrack,
            label: (
              <>
                <FileDiff aria-hidden />
                {say('Tracked', '변경 추적')}
              </>
            ),
          },
          {
            value: 'direct',
            label: (
              <>
                <FilePen aria-hidden />
                {say('Direct', '바로 반영')}
              </>
            ),
          },
        ]}
      />
      <ReviewerName label={say('Sign as', '서명')} />
      <p className="mode-note">{modeNote(mode, canTrack, untrackable)}</p>
      <Button
        look="primary"
        className="save"
        disabled={!canSave}
        aria-keyshortcuts="Control+S Meta+S"
        onClick={() => attempt(save(session))}
      >
        {isSaving ? say('Saving…', '저장 중…') : how}
      </Button>
      <div className="save-foot">
        <span className={accepted > 0 ? 'unsaved' : undefined} role="status">
          {accepted > 0
            ? say(`${accepted} accepted, not saved yet`, `수락한 ${accepted}건 저장 전`)
            : say('Nothing to save', '저장할 내용 없음')}
          {newFiles > 0 && say(` · ${counted(newFiles, 'new file')}`, ` · 새 파일 ${newFiles}개`)}
        </span>
        <Button look="link" disabled={!canSave} onClick={() => attempt(saveCopy(session))}>
          {say('To a copy…', '사본으로…')}
        </Button>
      </div>
    </section>
  );
}

function modeNote(mode: SaveMode, canTrack: boolean, untrackable: number): string {
  if (!canTrack) return say('This format has no tracked changes.', '이 형식은 변경 내용 추적을 지원하지 않습니다.');
  if (mode === 'tracked' && untrackable > 0) {
    return say(
      `${counted(untrackable, 'accepted change')} cannot be marked in full. The next reader sees the others marked.`,
      `수락한 변경 중 ${untrackable}건은 온전히 표시할 수 없습니다. 나머지는 다음에 읽는 사람에게 표시됩니다.`,
    );
  }
  if (mode === 'tracked')
    return say('The next reader sees every change marked.', '다음에 읽는 사람에게 모든 변경이 표시됩니다.');
  return say('The next reader will not see what changed.', '다음에 읽는 사람은 무엇이 바뀌었는지 알 수 없습니다.');
}

function countUntrackable({ changes }: Review): number {
  return changes.filter((change) => change.status === 'accepted' && whyUntracked(change)).length;
}

function countNewFiles({ batches, changes }: Review): number {
  const used = new Set(changes.filter(({ status }) => status === 'accepted').map(({ batch }) => batch));
  return new Set(batches.flatMap(({ id, outputPath }) => (outputPath && used.has(id) ? [outputPath] : []))).size;
}

const PROGRAMS: [RegExp, string, string][] = [
  [/\.do[ct][xm]$/i, 'Word', 'Word'],
  [/\.hw[pt]x$/i, 'Hancom', '한글'],
  [/\.p[po][ts][xm]$/i, 'PowerPoint', 'PowerPoint'],
];

/** A tracked save may hold changes that the format cannot track. */
export function howSaved({ mode, untracked }: Pick<SavedFile, 'mode' | 'untracked'>, changes: number): string {
  if (mode === 'direct' || untracked === changes) return say('untracked', '추적 없음');
  if (!untracked) return say('tracked', '변경 추적');
  return say(
    `${changes - untracked} tracked and ${untracked} not`,
    `변경 추적 ${changes - untracked}건, 추적 없음 ${untracked}건`,
  );
}

function Saved({ files }: { files: SavedFile[] }): ReactElement | null {
  if (!files[0]) return null;
  const { path, mode } = files[0];
  const changes = files.reduce((sum, file) => sum + file.changes, 0);
  const where = files.length === 1 ? nameOf(path) : say(`${files.length} files`, `파일 ${files.length}개`);
  const [, en, ko] = PROGRAMS.find(([pattern]) => pattern.test(path)) ?? [];
  const reveal = (how: 'open' | 'folder') => (): void => attempt(call('reveal', { path, how }));
  const untracked = files.reduce((sum, file) => sum + (file.untracked ?? 0), 0);
  const how = howSaved({ mode, untracked }, changes);
  const actions = (
    <>
      <Button look="link" icon={ExternalLink} onClick={reveal('open')}>
        {en ? say(`Open in ${en}`, `${ko}에서 열기`) : say('Open the file', '파일 열기')}
      </Button>
      <Button look="link" icon={FolderOpen} onClick={reveal('folder')}>
        {say('Show in folder', '폴더에서 보기')}
      </Button>
      {files.length === 1 && <SendLink savedTo={path} />}
    </>
  );
  return (
    <Notice tone="good" actions={actions}>
      {say(
        `Saved ${counted(changes, 'change')} to ${where}, ${how}.`,
        `${where}에 ${changes}건을 저장했습니다(${how}).`,
      )}
      {files.map(
        ({ path: used, inPlaceOf }) =>
          inPlaceOf && (
            <p key={used}>
              {say(
                `Another file had taken the name ${nameOf(inPlaceOf)}, so that copy is ${nameOf(used)}.`,
                `${nameOf(inPlaceOf)} 파일이 이미 있어 ${nameOf(used)}(으)로 저장했습니다.`,
              )}
            </p>
          ),
      )}
    </Notice>
  );
}
