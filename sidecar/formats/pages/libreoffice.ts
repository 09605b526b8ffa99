import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { present, Refusal } from '../../model/refusal';
import type { OpenedFile } from '../format';
import { CALL_LIMIT_MS, type Job } from '../thread';
import { findLibreOffice } from './find-libreoffice';
import { offlineCopy } from './offline-copy';

/** Where a person waits, and no client. */
const PATIENCE_MS = 180_000;

/** No macro runs, no link is updated, and nothing is looked up online. */
const SETTINGS = [
  ['Office.Common/Security/Scripting', 'DisableMacrosExecution', 'true'],
  ['Office.Common/Security/Scripting', 'DisableActiveContent', 'true'],
  ['Office.Common/Security/Scripting', 'BlockUntrustedRefererLinks', 'true'],
  ['Office.Common/Misc', 'CrashReport', 'false'],
  ['Office.Writer/Content/Update', 'Link', '2'],
  ['Office.Calc/Content/Update', 'Link', '1'],
];

const PROFILE = `<?xml version="1.0" encoding="UTF-8"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
${SETTINGS.map(
  ([path, name, value]) =>
    `<item oor:path="/org.openoffice.${path}"><prop oor:name="${name}" oor:op="fuse"><value>${value}</value></prop></item>`,
).join('\n')}
</oor:items>`;

/** A Word or PowerPoint file as PDF. LibreOffice gets a copy and a profile in a private folder, which then goes. */
export async function printWithLibreOffice(
  { format, raw }: OpenedFile,
  { signal, timeLimitMs = signal ? CALL_LIMIT_MS : PATIENCE_MS }: Pick<Job, 'signal' | 'timeLimitMs'> = {},
): Promise<Buffer> {
  const hint = `Open the file in ${format.label} to see its pages or to save it as PDF.`;
  const program = findLibreOffice();
  if (!program) {
    throw new Refusal(
      'export_error',
      `Pages and PDF of ${format.label} files need LibreOffice, which is not installed.`,
      {
        hint: `Install it from libreoffice.org, or open the file in ${format.label} to see its pages or to save it as PDF.`,
        details: { missing: 'LibreOffice' },
      },
    );
  }
  const folder = await mkdtemp(join(tmpdir(), 'countersign-pages-'));
  const [profile, pdf] = [join(folder, 'profile'), join(folder, 'document.pdf')];
  const copy = join(folder, `document${format.extensions[0]}`);
  let child: ChildProcess | undefined;
  const cleanUp = (): void => {
    if (child) stop(child);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once('exit', cleanUp);
  const deadline = AbortSignal.timeout(timeLimitMs);
  try {
    await mkdir(join(profile, 'user'), { recursive: true });
    await writeFile(join(profile, 'user', 'registrymodifications.xcu'), PROFILE);
    await writeFile(copy, offlineCopy(present(raw.archive, 'archive')));
    signal?.throwIfAborted();
    const options = [
      '--headless',
      '--norestore',
      '--nolockcheck',
      `-env:UserInstallation=${pathToFileURL(profile).href}`,
    ];
    child = spawn(program, [...options, '--convert-to', 'pdf', '--outdir', folder, copy], {
      cwd: folder,
      env: { ...process.env, TMPDIR: folder, TMP: folder, TEMP: folder },
      stdio: 'ignore',
      windowsHide: true,
      detached: process.platform !== 'win32',
    });
    const aborts = [deadline, ...(signal ? [signal] : [])].map((each) => once(each, 'abort'));
    const failure = await Promise.race([once(child, 'exit'), ...aborts]).then(
      () => undefined,
      (error: Error) => error,
    );
    signal?.throwIfAborted();
    if (failure) throw new Refusal('export_error', `LibreOffice could not be started: ${failure.message}`, { hint });
    if (deadline.aborted) {
      const message = `LibreOffice took more than ${timeLimitMs / 1000} seconds, and was stopped.`;
      throw new Refusal('limit_exceeded', message, { hint });
    }
    if (child.exitCode !== 0 || !existsSync(pdf)) {
      const message = `LibreOffice could not draw the file. It may lack its part for ${format.label} files.`;
      throw new Refusal('export_error', message, { hint });
    }
    return await readFile(pdf);
  } finally {
    process.off('exit', cleanUp);
    cleanUp();
  }
}

/** `soffice` starts the real program as another process, so all of its group is ended. */
function stop({ pid, exitCode, signalCode }: ChildProcess): void {
  if (pid === undefined || exitCode !== null || signalCode !== null) return;
  if (process.platform !== 'win32') return void process.kill(-pid, 'SIGKILL');
  const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
  spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
}
