import { readdirSync, readFileSync } from 'node:fs';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createReviewService } from '../../review/service';
import { openSandbox, paragraph } from '../testing/test-server';

const BODY = paragraph('Pay within thirty days.') + paragraph('New York law governs.');
const EDIT = { op: 'replace_text', element_id: 'p1', old_text: 'thirty', new_text: 'sixty' };

describe('staging', () => {
  it('says that a person must accept, and how to open the window', async () => {
    const { putDocx, propose, refusal } = openSandbox('review');
    const path = await putDocx(BODY);
    const { changes, next } = await propose(path, [EDIT]);
    expect(changes).toMatchObject([{ status: 'pending', diff: 'Pay within [-thirty-]{+sixty+} days.' }]);
    expect(next).toContain('countersign open');
    expect((await refusal('apply_changes', { path })).code).toBe('review_required');
  });

  it('shows a change as a unified diff, filters by status, and discards', async () => {
    const { putDocx, propose, call } = openSandbox('review');
    const path = await putDocx(BODY);
    const [{ id }] = (await propose(path, [{ ...EDIT, reason: 'Cash flow' }])).changes;
    expect((await call('get_changes', { path, diff: 'unified' })).changes).toMatchObject([
      { id, reason: 'Cash flow', diff: '@@ p1 @@\n-Pay within thirty days.\n+Pay within sixty days.' },
    ]);
    expect((await call('get_changes', { path, status: 'accepted' })).changes).toEqual([]);
    expect(await call('wait_for_review', { path, timeout_seconds: 0 })).toMatchObject({ timed_out: true, pending: 1 });
    expect((await call('discard_changes', { path })).discarded).toEqual([id]);
  });

  it("passes on the reviewer's decisions, notes, rewordings and requests, once each", async () => {
    const { putDocx, propose, call, home } = openSandbox('review');
    const reviewer = createReviewService({ home });
    onTestFinished(() => reviewer.dispose());
    const path = await putDocx(BODY);
    const [first, second] = (await propose(path, [EDIT, { op: 'delete_block', element_id: 'p2' }])).changes;
    await reviewer.reword({ path, id: first.id, text: 'forty' });
    const decisions = [
      { id: first.id, status: 'accepted' },
      { id: second.id, status: 'rejected', note: 'We need it.' },
    ];
    await reviewer.decide({ path, decisions });
    await reviewer.request({ path, text: 'Name a court.', block: 'p2', quote: 'New York' });

    expect((await call('find_text', { path, query: 'law' })).reviewer_requests).toContain('1 waiting');
    const updates = await call('wait_for_review', { path });
    expect(updates).toMatchObject({
      pending: 0,
      decisions: [{ ...decisions[0], reworded_to: 'forty' }, decisions[1]],
      requests: [{ text: 'Name a court.', element_id: 'p2', quote: 'New York' }],
    });
    const later = await call('wait_for_review', { path, cursor: updates.cursor, timeout_seconds: 0 });
    expect([later.decisions, later.requests, later.reviewer_requests]).toEqual([[], undefined, undefined]);
  });

  it('shows the agent an edit that the reviewer made', async () => {
    const { putDocx, call, home } = openSandbox('review');
    const reviewer = createReviewService({ home });
    onTestFinished(() => reviewer.dispose());
    const path = await putDocx(BODY);
    await reviewer.suggest({ path, version: (await reviewer.review({ path })).version, edit: EDIT });
    expect((await call('wait_for_review', { path })).decisions).toMatchObject([
      { by_reviewer: true, element_id: 'p1', diff: expect.stringContaining('{+sixty+}') },
    ]);
  });

  it('stages nothing in a dry run', async () => {
    const { putDocx, propose, call } = openSandbox();
    const path = await putDocx(BODY);
    expect((await propose(path, [EDIT], { dry_run: true })).changes).toHaveLength(1);
    expect((await call('get_changes', { path })).changes).toEqual([]);
  });

  it('hands the rest of a large batch over to get_changes', async () => {
    const { putDocx, propose, pages, call } = openSandbox();
    const path = await putDocx(paragraph('The Supplier shall deliver the goods on time.').repeat(600));
    const first = await propose(path, [{ op: 'replace_text', all: true, old_text: 'Supplier', new_text: 'Vendor' }]);
    const rest = await pages('get_changes', { path, cursor: first.next_cursor });
    const ids = [first, ...rest].flatMap((reply) => reply.changes.map(({ id }) => id));
    expect([ids.length, new Set(ids).size]).toEqual([600, 600]);
    expect((await call('apply_changes', { path })).applied).toHaveLength(600);
  });

  it('takes JSON sent as a string, and null for an argument left out, but keeps a null that clears', async () => {
    const { putDocx, propose } = openSandbox();
    const path = await putDocx(BODY);
    const edits = [
      { ...EDIT, new_text: '[1]', occurrence: '1', reason: null },
      { op: 'format', element_id: 'p2', format: '{"bold":true,"color":null}' },
    ];
    const { changes } = await propose(path, JSON.stringify(edits), { dry_run: 'true', title: null });
    expect(changes[0].diff).toContain('{+[1]+}');
  });

  it('names each bad argument, and those that it would take', async () => {
    const { refusal } = openSandbox();
    const { code, details } = await refusal('propose_edits', {
      path: 'a.docx',
      edits: [{ op: 'set_text', text: 'x' }],
    });
    expect(code).toBe('validation_error');
    expect(details.faults).toEqual([
      'doc_hash is required',
      expect.stringMatching(/^edits\[0] takes no text\..*new_text/),
    ]);
  });

  it('keeps a refusal of a thousand faults within one reply', async () => {
    const { putDocx, call, refusal } = openSandbox();
    const path = await putDocx(BODY);
    const { doc_hash } = await call('get_outline', { path });
    const edits = Array(1000).fill({ ...EDIT, old_text: 'ninety' });
    expect((await refusal('propose_edits', { path, doc_hash, edits })).code).toBe('match_not_found');
    expect((await refusal('propose_edits', { path, doc_hash, edits: [...edits, EDIT] })).code).toBe('limit_exceeded');
  });
});

describe('receipts and exports', () => {
  it('lists the saves, and exports the current receipt without overwriting', async () => {
    const { putDocx, save, call, refusal } = openSandbox();
    const path = await putDocx(BODY);
    expect((await refusal('export_receipt', { path, output_path: 'r.json' })).code).toBe('export_error');
    const saves = [await save(path, 'thirty', 'sixty'), await save(path, 'New York', 'Ohio')];
    const { receipts } = await call('list_receipts', { path });
    expect(receipts.map(({ hash, current }) => [hash, current])).toEqual([
      [saves[1].receipt.hash, true],
      [saves[0].receipt.hash, undefined],
    ]);
    const { output_path } = await call('export_receipt', { path, output_path: 'r.json' });
    expect(JSON.parse(readFileSync(output_path, 'utf8')).hash).toBe(receipts[0].hash);
    await refusal('export_receipt', { path, output_path: 'r.json' });
  });

  it('imports in chunks, and hands back the file with its receipt', async () => {
    const { putDocx, save, call, refusal, attempt } = openSandbox();
    const bytes = readFileSync(await putDocx(BODY));
    const chunk = (from, to) => ({ name: '보고서.docx', content_base64: bytes.subarray(from, to).toString('base64') });
    const { upload_id, next_offset } = await call('import_document', { ...chunk(0, 500), final: false });
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    const { path } = await call('import_document', { ...chunk(500), upload_id, offset: next_offset, sha256 });

    expect((await refusal('export_document', { path })).code).toBe('export_error');
    const { receipt } = await save(path, 'thirty', 'sixty');
    const { resources } = await attempt('export_document', { path });
    expect(Buffer.from(resources[0].blob, 'base64')).toEqual(readFileSync(path));
    expect(JSON.parse(resources[1].text).hash).toBe(receipt.hash);
    expect((await call('close_document', { path })).deleted).toBeUndefined();
  });

  it("converts by the new name's extension, without a receipt or a staged change", async () => {
    const { putDocx, propose, call, refusal } = openSandbox();
    const path = await putDocx(BODY);
    await propose(path, [EDIT]);
    const { output_path } = await call('export_document', { path, output_path: 'a.md' });
    expect(readFileSync(output_path, 'utf8')).toContain('thirty days');
    expect((await refusal('export_document', { path, target_format: 'pptx' })).code).toBe('export_error');
    const misnamed = { path, target_format: 'markdown', output_path: 'b.docx' };
    expect((await refusal('export_document', misnamed)).code).toBe('validation_error');
  });

  it('writes nothing when it is read-only', async () => {
    const { putDocx, refusal, attempt, root } = openSandbox('read-only');
    const path = await putDocx(BODY);
    expect((await refusal('propose_edits', { path, doc_hash: '', edits: [EDIT] })).message).toContain('read-only');
    await refusal('export_document', { path, output_path: join(root, 'b.docx'), require_receipt: false });
    expect((await attempt('export_document', { path, require_receipt: false })).resources).toHaveLength(1);
    expect(readdirSync(root)).toEqual(['a.docx']);
  });
});
