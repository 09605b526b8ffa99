import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { protocol, session } from 'electron';
import { PAGE_HEADERS, pageFile } from '../sidecar/review/api/page';

const SCHEME = 'countersign';
export const PAGE_ADDRESS = `${SCHEME}://window/`;

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

/** Serves the renderer's few files, and denies the page everything else. */
export function servePage(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = pageFile(new URL(url).pathname.slice(1));
    if (!file) return new Response(null, { status: 404 });
    const headers = { ...PAGE_HEADERS, 'Content-Type': `${file.mediaType}; charset=utf-8` };
    return new Response(await readFile(join(__dirname, '..', 'renderer', file.name), 'utf8'), { headers });
  });

  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_page, permission, grant) => {
    grant(permission === 'clipboard-sanitized-write');
  });
  defaultSession.webRequest.onBeforeRequest({ urls: ['*://*/*'] }, (_request, decide) => decide({ cancel: true }));
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  if (process.platform !== 'darwin') defaultSession.setSpellCheckerLanguages([]);
}
