import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createReviewService } from '../service';
import { serveBrowser } from './browser';
import { firstPageOf } from './first-page';
import { announceWindow, rememberApp, summonWindow } from './summon';
import { createSync } from './sync';
import { quoteForShell } from './system';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'transports-'));
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, folder);
  vi.stubEnv('COUNTERSIGN_HOME', join(folder, 'home'));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

describe('the browser transport', () => {
  let service, server, origin;
  beforeEach(async () => {
    writeFileSync(join(folder, 'index.html'), 'the page');
    writeFileSync(join(folder, 'other.txt'), 'not a page');
    service = createReviewService();
    server = await serveBrowser({ service, paths: [], pages: folder });
    origin = new URL(server.address).origin;
  });
  afterEach(async () => {
    await server.close();
    await service.dispose();
  });

  async function send(address, { body, ...options } = {}) {
    const [response] = await once(request(address, { agent: false, ...options }).end(body), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  const post = (method, body, headers = { origin }) =>
    send(`${server.address}call/${method}`, { method: 'POST', headers, body });
  const call = async (method, args) => JSON.parse((await post(method, JSON.stringify(args))).body);

  it('serves its own files on loopback, under a strict policy', async () => {
    expect(origin).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    const { body, headers } = await send(server.address);
    expect(body).toBe('the page');
    expect(headers['content-security-policy']).toContain("default-src 'none'");
    expect((await send(`${server.address}other.txt`)).status).toBe(404);
  });

  it('refuses a wrong token, host or origin', async () => {
    const refused = await Promise.all([
      send(`${origin}/`),
      send(server.address.replace(/.\/$/, '!/')),
      send(server.address, { headers: { host: 'rebound.test' } }),
      post('home', '{}', { origin: 'http://other.test' }),
      post('home', '{}', {}),
    ]);
    expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
  });

  it('works through a port that SSH forwards', async () => {
    expect((await post('home', '{}', { host: 'localhost:8080', origin: 'http://localhost:8080' })).status).toBe(200);
  });

  it('answers a call that is under way before it closes', async () => {
    let closing = Promise.resolve();
    const { home } = service;
    service.home = async (args) => {
      await Promise.resolve();
      closing = server.close();
      await new Promise(setImmediate);
      return home.call(service, args);
    };
    expect(await call('home', {})).toHaveProperty('result');
    await closing;
  });

  it('answers a bad call with a failure', async () => {
    expect(await call('dispose', {})).toMatchObject({ failure: { code: 'validation_error' } });
    expect(await call('open', { path: 7 })).toMatchObject({ failure: { code: 'validation_error' } });
    expect((await post('home', '{')).body).toContain('validation_error');
    expect(await call('browse', { folder: join(folder, 'none') })).toMatchObject({ failure: { code: 'file_error' } });
  });

  it('keeps a dropped document in its own folder under a free name, and nothing that cannot be opened', async () => {
    await call('receiveFile', { name: 'notes.md', base64: 'QQ==' });
    await call('receiveFile', { name: '../notes.md', base64: 'Qg==' });
    expect(await call('receiveFile', { name: 'run.sh', base64: 'QQ==' })).toMatchObject({
      failure: { code: 'unsupported_format' },
    });
    expect(await call('receiveFile', { name: 'cut.docx', base64: 'QQ==' })).toMatchObject({
      failure: { message: expect.stringContaining('cut.docx') },
    });
    expect(readdirSync(join(folder, 'Countersign')).sort()).toEqual(['notes (2).md', 'notes.md']);
  });
});

it('sync sends only the changes that differ from those at the cursor', () => {
  const sync = createSync();
  const review = (...statuses) => ({ changes: statuses.map((status, index) => ({ id: `c${index}`, status })) });
  const { cursor } = sync(review('pending', 'pending'));
  const update = sync(review('pending', 'accepted', 'pending'), cursor);
  expect(update.changed.map(({ id }) => id)).toEqual(['c1', 'c2']);
  expect(update.changeIds).toEqual(['c0', 'c1', 'c2']);
  expect(sync(review('pending'), 'from before a restart').changed).toHaveLength(1);
});

it('the first page is the header and the start of a long body, and all of a short one', () => {
  const story = (kind, length) => ({ kind, blocks: Array.from({ length }, () => ({ type: 'paragraph' })) });
  const content = (length) => ({
    version: 'v1',
    document: { stories: [story('body', length), story('header', 1), story('footer', 1)] },
  });
  expect(firstPageOf(content(5))).toEqual(content(5));
  expect(firstPageOf(content(500))).toEqual({
    version: '',
    document: { stories: [story('body', 60), story('header', 1)] },
  });
});

it.skipIf(process.platform === 'win32')(
  'summons the installed app once, and only while no window is open',
  async () => {
    const [app, log] = [join(folder, 'app'), join(folder, 'started')];
    vi.stubEnv('DISPLAY', ':99');
    expect(summonWindow('/a.docx')).toContain('No review window is open');

    mkdirSync(join(folder, 'home'), { recursive: true });
    writeFileSync(app, `#!/bin/sh\necho "$@" >> '${log}'\n`, { mode: 0o755 });
    rememberApp(app);
    const withdraw = announceWindow();
    expect(summonWindow('/a.docx')).toBeUndefined();
    withdraw();
    expect(summonWindow('/b.docx')).toContain('is opening');
    expect(summonWindow('/c.docx')).toContain('No review window is open');
    await expect
      .poll(() => existsSync(log) && readFileSync(log, 'utf8'), { timeout: 10_000 })
      .toBe('--background /b.docx\n');
  },
);

it.skipIf(process.platform === 'win32')('gives a command that a shell reads as the very path', () => {
  for (const path of ['/a b.docx', '/$HOME `id` "x" \\.docx', "/Kim's $5!.docx"]) {
    const word = summonWindow(path).split('countersign open ')[1];
    expect(execFileSync('sh', ['-c', `printf %s ${word}`], { encoding: 'utf8' })).toBe(path);
  }
});

it('quotes a path for PowerShell', () => {
  expect(quoteForShell('C:\\a b.docx', 'win32')).toBe('"C:\\a b.docx"');
  expect(quoteForShell("C:\\Kim's $5.docx", 'win32')).toBe("'C:\\Kim''s $5.docx'");
});
