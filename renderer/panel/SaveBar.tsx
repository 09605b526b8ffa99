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
  const settles = useReview(settlesRevisions);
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
      <p className="mode-note">{modeNote(mode, canTrack, untrackable, settles)}</p>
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
            ? say(`${counted(accepted, 'change')} not saved yet`, `변경 ${accepted}건 저장 전`)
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

function modeNote(mode: SaveMode, canTrack: boolean, untrackable: number, settles: boolean): string {
  if (!canTrack) return say('This format has no tracked changes.', '이 형식은 변경 내용 추적을 지원하지 않습니다.');
  if (mode === 'tracked' && untrackable > 0) {
    return say(
      `${counted(untrackable, 'accepted change')} cannot be marked in full. The next reader sees the others marked.`,
      `수락한 변경 중 ${untrackable}건은 온전히 표시할 수 없습니다. 나머지는 다음에 읽는 사람에게 표시됩니다.`,
    );
  }
  if (mode === 'tracked' && settles) {
    return say(
      'New changes are marked. Accepting or rejecting a tracked change leaves no mark.',
      '새 변경은 표시됩니다. 추적된 변경을 수락하거나 거절한 것은 표시가 남지 않습니다.',
    );
  }
  if (mode === 'tracked')
    return say('The next reader sees every change marked.', '다음에 읽는 사람에게 모든 변경이 표시됩니다.');
  return say('The next reader will not see what changed.', '다음에 읽는 사람은 무엇이 바뀌었는지 알 수 없습니다.');
}

function countUntrackable({ changes }: Review): number {
  return changes.filter((change) => change.status === 'accepted' && whyUntracked(change)).length;
}

function settlesRevisions({ changes }: Review): boolean {
  return changes.some(
    ({ status, plan }) => status === 'accepted' && plan?.operations.some(({ type }) => type === 'resolve_revisions'),
  );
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

type Marking = Pick<SavedFile, 'mode' | 'untracked' | 'settled'>;

/** To accept or reject a tracked change is neither tracked nor untracked, so those are counted apart. */
export function howSaved(marking: Marking, changes: number): string {
  const { settled } = marking;
  if (!settled) return howMarked(marking, changes);
  const others = changes - settled;
  if (others === 0) return say('settling tracked changes', '추적된 변경 처리');
  const how = howMarked(marking, others);
  return say(`${settled} settling tracked changes, the rest ${how}`, `추적된 변경 처리 ${settled}건, 나머지는 ${how}`);
}

/** A tracked save may hold changes that the format cannot track. */
function howMarked({ mode, untracked }: Marking, changes: number): string {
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
  const total = (count: 'changes' | 'untracked' | 'settled'): number =>
    files.reduce((sum, file) => sum + (file[count] ?? 0), 0);
  const changes = total('changes');
  const where = files.length === 1 ? nameOf(path) : say(`${files.length} files`, `파일 ${files.length}개`);
  const [, en, ko] = PROGRAMS.find(([pattern]) => pattern.test(path)) ?? [];
  const reveal = (how: 'open' | 'folder') => (): void => attempt(call('reveal', { path, how }));
  const how = howSaved({ mode, untracked: total('untracked'), settled: total('settled') }, changes);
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
