import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { host } from '../host';
import { say } from '../language';
import { attempt, updateSettings, useApp } from '../state/app';
import { Button } from '../ui/Button';
import { Select } from '../ui/Choice';
import { isComposing } from '../ui/composing';
import { Dialog } from '../ui/Dialog';

export function SettingsDialog(): ReactElement {
  const settings = useApp((state) => state.home?.settings);
  const system = { value: 'system' as const, label: say('As the system', '시스템 설정 따름') };
  const mayAsk = !host.showState && 'Notification' in window && Notification.permission === 'default';
  return (
    <Dialog title={say('Settings', '설정')}>
      <ReviewerName label={say('Your name, as revisions and receipts bear it', '변경 기록과 영수증에 남길 이름')} />
      <Select
        label={say('Appearance', '화면 모드')}
        value={settings?.theme ?? 'system'}
        options={[
          system,
          { value: 'light', label: say('Light', '밝게') },
          { value: 'dark', label: say('Dark', '어둡게') },
        ]}
        onChange={(theme) => attempt(updateSettings({ theme }))}
      />
      <Select
        label={say('Language', '언어')}
        value={settings?.language ?? 'system'}
        options={[system, { value: 'en', label: 'English' }, { value: 'ko', label: '한국어' }]}
        onChange={(language) => attempt(updateSettings({ language }))}
      />
      {mayAsk && (
        <Button onClick={() => attempt(Notification.requestPermission())}>
          {say('Notify me of new proposals', '새 제안 알림 받기')}
        </Button>
      )}
      {/* Hancom's specification of the HWP format asks for this line. */}
      <p className="byline" lang="ko">
        본 제품은 한글과컴퓨터의 한글 문서 파일(.hwp) 공개 문서를 참고하여 개발하였습니다.
      </p>
    </Dialog>
  );
}

export function ReviewerName({ label }: { label: string }): ReactElement {
  const stored = useApp((state) => state.home?.settings.reviewerName ?? '');
  const [typed, setTyped] = useState<string>();

  function commit(): void {
    const reviewerName = typed?.trim();
    if (!reviewerName || reviewerName === stored) return setTyped(undefined);
    attempt(updateSettings({ reviewerName }).finally(() => setTyped(undefined)));
  }

  // Escape closes a dialog without the field ever losing the focus.
  function leaveOnKey(event: KeyboardEvent<HTMLInputElement>): void {
    if (['Enter', 'Escape'].includes(event.key) && !isComposing(event.nativeEvent)) event.currentTarget.blur();
  }

  return (
    <label className="field">
      {label}
      <input
        value={typed ?? stored}
        maxLength={200}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={commit}
        onKeyDown={leaveOnKey}
      />
    </label>
  );
}
