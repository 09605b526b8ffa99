import type { ReactElement } from 'react';
import { say } from '../language';
import { authorsOf, type Filter } from '../state/filter';
import { headingsOf } from '../state/outline';
import { useDocument, useSession, useSessionState } from '../state/session';
import { Checkbox, Select } from '../ui/Choice';
import { flagNames, kindNames, statusNames } from './names';

export function Filters(): ReactElement {
  const session = useSession();
  const filter = useSessionState((state) => state.filter);
  const byBatch = useSessionState((state) => state.byBatch);
  const entries = useSessionState((state) => state.unfiltered);
  const headings = headingsOf(useDocument());

  const field = (key: keyof Filter, label: string, names: [string, string][]): ReactElement => (
    <Select
      label={label}
      value={filter[key] ?? ''}
      options={[{ value: '', label: say('All', '전체') }, ...names.map(([value, name]) => ({ value, label: name }))]}
      onChange={(value) => session.set({ filter: { ...filter, [key]: value || undefined } })}
    />
  );
  const agents = [...new Set(entries.flatMap(authorsOf))].filter(Boolean);
  const flags = { any: say('Flagged', '주의 표시 있음'), none: say('Not flagged', '주의 표시 없음'), ...flagNames() };

  return (
    <div className="filters" role="group" aria-label={say('Filters', '필터')}>
      {field('status', say('Status', '상태'), Object.entries(statusNames()))}
      {field('flag', say('Flag', '주의 표시'), Object.entries(flags))}
      {field(
        'agent',
        say('Author', '작성자'),
        agents.map((agent) => [agent, agent]),
      )}
      {field('kind', say('Kind', '종류'), Object.entries(kindNames()))}
      {field(
        'section',
        say('Section', '구역'),
        headings.map(({ id, label = '', text }) => [id, `${label} ${text}`.trim()]),
      )}
      <Checkbox
        label={say('Group by batch', '묶음별로 보기')}
        checked={byBatch}
        onChange={(checked) => session.set({ byBatch: checked })}
      />
    </div>
  );
}
