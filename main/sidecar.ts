import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { HostEvent, ParentMessage, ParentRequest, Reply } from '../sidecar/review/api';

const FIRST_DELAY_MS = 100;
const LONGEST_DELAY_MS = 5000;
const LONGEST_STOP_MS = 60_000;

const STOPPED: Reply = {
  failure: { code: 'internal_error', message: "Countersign's background process stopped, and is being restarted." },
};

/** A packaged app keeps dist/sidecar outside its archive, as `sidecar` among its resources. */
function sidecarScript(): string {
  return join(process.defaultApp ? join(__dirname, '..') : process.resourcesPath, 'sidecar', 'countersign.cjs');
}

/** What an agent's sidecar starts to bring up the window. A checkout is no installed app. */
function installedExecutable(): string | undefined {
  if (process.defaultApp) return undefined;
  // A program that is started from another's AppImage inherits that one's variables.
  const { APPDIR, APPIMAGE } = process.env;
  return APPIMAGE && APPDIR && process.execPath.startsWith(APPDIR) ? APPIMAGE : process.execPath;
}

/** Runs the app's own copy of the sidecar, and starts it again whenever it ends. The journal holds all its state. */
export class Sidecar {
  private child: ChildProcess | undefined;
  private readonly unanswered = new Map<number, (reply: string) => void>();
  private lastId = 0;
  private startedAt = 0;
  private delay = FIRST_DELAY_MS;
  private isStopped = false;

  constructor(private readonly onEvent: (event: HostEvent) => void) {
    this.start();
  }

  /** Resolves to the JSON of a `Reply`, also when the sidecar dies first. */
  call(method: string, args: unknown): Promise<string> {
    return new Promise((resolve) => {
      if (!this.child?.connected) return resolve(JSON.stringify(STOPPED));
      const request: ParentRequest = { id: ++this.lastId, method, args };
      this.unanswered.set(request.id, resolve);
      this.child.send(request);
    });
  }

  /** Resolves once it has finished the calls under way, such as a save. On Windows it would die with this process. */
  async stop(): Promise<void> {
    this.isStopped = true;
    if (!this.child?.connected) return;
    const ended = once(this.child, 'exit', { signal: AbortSignal.timeout(LONGEST_STOP_MS) });
    this.child.disconnect();
    await ended.catch((error: unknown) => console.error(error));
  }

  private start(): void {
    const child = fork(sidecarScript(), ['serve-window'], {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', COUNTERSIGN_APP: installedExecutable() },
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    child.on('message', (message: ParentMessage) => this.receive(message));
    child.on('error', (error) => console.error(error));
    child.once('close', () => this.restart());
    this.child = child;
    this.startedAt = Date.now();
  }

  private receive(message: ParentMessage): void {
    if ('event' in message) return this.onEvent(message.event);
    this.unanswered.get(message.id)?.(message.reply);
    this.unanswered.delete(message.id);
  }

  private restart(): void {
    for (const resolve of this.unanswered.values()) resolve(JSON.stringify(STOPPED));
    this.unanswered.clear();
    if (this.isStopped) return;
    this.onEvent({ type: 'connection', isUp: false });
    const hadSettled = Date.now() - this.startedAt > LONGEST_DELAY_MS;
    this.delay = hadSettled ? FIRST_DELAY_MS : Math.min(this.delay * 2, LONGEST_DELAY_MS);
    setTimeout(() => {
      if (this.isStopped) return;
      this.start();
      this.onEvent({ type: 'connection', isUp: true });
    }, this.delay);
  }
}
