import type { ReactElement } from 'react';
import type { Product, SendOptions } from '../../sidecar/review/api';
import { formatTime, say } from '../language';
import { nameOf } from '../paths';
import { Button } from '../ui/Button';
import { Select } from '../ui/Choice';
import { PRODUCTS } from './products';
import { choose, type SendState, useSend } from './state';

export function Products({ products }: Pick<SendOptions, 'products'>): ReactElement {
  const { product: chosen, isBusy } = useSend();
  const offered = (Object.keys(PRODUCTS) as Product[]).filter((product) => products[product]);
  return (
    <div className="send-products" role="radiogroup" aria-label={say('What to make', '만들 파일')}>
      {offered.map((product) => {
        const { name, about } = PRODUCTS[product]();
        return (
          <label key={product}>
            <input
              type="radio"
              name="product"
              checked={product === chosen}
              disabled={isBusy}
              onChange={() => choose({ product })}
            />
            <span>
              <strong>{name}</strong> <small>{about}</small>
            </span>
          </label>
        );
      })}
    </div>
  );
}

type Older = NonNullable<SendState['older']>;

/** What a redline or a list can start from, the likeliest first. */
export function oldersOf(
  { product, older }: SendState,
  { versions }: SendOptions,
  hasRevisions: boolean,
): Map<string, Older> {
  const olders = new Map<string, Older>();
  if (product === 'list' && hasRevisions)
    olders.set(say('This file before its tracked changes', '변경 추적을 적용하기 전의 이 파일'), 'tracked');
  versions.forEach(({ id, replacedAt }, index) => {
    const [number, time] = [versions.length - index, formatTime(replacedAt)];
    olders.set(say(`Before save ${number} (${time})`, `${number}번째 저장(${time}) 이전`), { version: id });
  });
  if (typeof older === 'object' && 'path' in older) olders.set(nameOf(older.path), older);
  return olders;
}

/** Her choice if it is among them, and else the first. */
export function chosenOlder(olders: Map<string, Older>, { older }: SendState): [string, Older] | undefined {
  const entries = [...olders];
  return entries.find(([, each]) => JSON.stringify(each) === JSON.stringify(older)) ?? entries[0];
}

export function OlderChoice({ olders, onBrowse }: { olders: Map<string, Older>; onBrowse: () => void }): ReactElement {
  const [chosen] = chosenOlder(olders, useSend()) ?? [];
  return (
    <div className="send-older">
      {chosen === undefined ? (
        <p>{say('History has no earlier version.', '기록에 이전 버전이 없습니다.')}</p>
      ) : (
        <Select
          label={say('Earlier version', '이전 버전')}
          value={chosen}
          options={[...olders.keys()].map((label) => ({ value: label, label }))}
          onChange={(label) => choose({ older: olders.get(label) })}
        />
      )}
      <Button onClick={onBrowse}>{say('Choose a file…', '파일 선택…')}</Button>
    </div>
  );
}
