import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { HwpDocument, initSync } from '@rhwp/core';
import { expect, it } from 'vitest';
import { convert } from '../../formats/convert';
import { sha256 } from '../../formats/hash';
import { openFile } from '../../formats/registry';
import { verifyDocument } from '../../ledger/verify';
import { assignIds } from '../../model/document/ids';
import { blocksOf, makeSandbox, replace, statuses, textsIn } from '../testing/sandbox';

async function binaryHwp(markdown) {
  const source = await openFile(Buffer.from(markdown), 'source.md');
  assignIds(source.document);
  initSync({ module: fs.readFileSync(createRequire(import.meta.url).resolve('@rhwp/core/rhwp_bg.wasm')) });
  return Buffer.from(new HwpDocument((await convert(source, 'hwpx', {})).bytes).exportHwp());
}

it('saves a binary HWP as a new HWPX, to which the agent, the window and the review move on', async () => {
  const sandbox = makeSandbox();
  const original = await binaryHwp('신청인 성명\n\n대리인 주소\n\n접수 일자\n');
  const [agent, reviewer, path] = [
    sandbox.agent(),
    sandbox.reviewer(),
    sandbox.put('../받은 파일/신청서.hwp', original),
  ];
  const taken = sandbox.put('../받은 파일/신청서.hwpx', 'theirs');
  const successor = join(taken, '..', '신청서 (2).hwpx');
  await reviewer.share({ path, shared: true });
  const { docHash, blocks } = await blocksOf(agent, path);
  const first = await replace(agent, path, '성명', '홍길동');
  const second = await replace(agent, path, '주소', '서울');
  await reviewer.accept(path, first);
  const { cursor } = await agent.waitForReview(path, { timeoutMs: 0 });
  const waiting = agent.waitForReview(path, { cursor, timeoutMs: 30_000 });

  expect((await reviewer.save({ path, mode: 'direct' })).files).toMatchObject([{ path: successor }]);
  expect(await waiting).toMatchObject({ status: { path: successor }, changes: [{ status: 'applied' }], pending: 1 });
  expect((await reviewer.review({ path })).movedTo).toBe(successor);
  expect((await reviewer.home({})).inbox).toMatchObject([{ path: successor }]);
  const saved = { path: successor, bytes: fs.readFileSync(successor) };
  expect(await verifyDocument(saved, { home: sandbox.home, replay: true })).toMatchObject({
    verdict: 'verified',
    provenance: [{ origin: 'conversion', sha256: sha256(original) }],
  });

  const edits = [{ op: 'set_text', element_id: blocks[2].id, new_text: '접수 완료' }];
  await agent.propose(path, { docHash: (await blocksOf(agent, successor)).docHash, edits });
  await reviewer.accept(successor, second);
  await agent.apply(path, {});
  expect(await statuses(agent, successor)).toEqual({ e2: 'applied', e3: 'pending' });
  expect((await textsIn(successor)).join()).toMatch(/신청인 홍길동,대리인 서울,접수 일자/);
  expect(fs.readFileSync(path)).toEqual(original);
  expect(fs.readFileSync(taken, 'utf8')).toBe('theirs');

  const pages = await reviewer.pages({ path: successor, changeIds: ['e3'] });
  expect([pages.before[0].includes('완'), pages.after[0].includes('완')]).toEqual([false, true]);

  // The form is blank again for the next applicant.
  expect(await blocksOf(agent, path)).toEqual({ docHash, blocks });
  await reviewer.accept(path, await replace(agent, path, '성명', '김영희'));
  const { status } = await agent.apply(path, {});
  expect(status.path).toBe(join(taken, '..', '신청서 (3).hwpx'));
  expect((await textsIn(status.path)).join()).toMatch(/신청인 김영희,대리인 주소,접수 일자/);
});
