import { rmdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { intercepting, systemError } from '../../workspace/testing/intercept';
import { openSandbox } from '../testing/test-server';

it('names a folder that the system denies, and does not take it for empty', async () => {
  const { call, root } = openSandbox();
  const denying = (name) => (name === 'readdir' ? systemError('EPERM') : undefined);
  expect(await intercepting(denying, () => call('list_documents', { query: '' }))).toMatchObject({
    denied_folders: [root],
    next: expect.stringContaining('Privacy & Security'),
  });
});

it('names a root that has gone', async () => {
  const { call, root } = openSandbox();
  expect(await call('server_info')).not.toHaveProperty('missing_roots');
  rmdirSync(root);
  for (const tool of ['server_info', 'list_documents']) expect((await call(tool)).missing_roots).toEqual([root]);
});
