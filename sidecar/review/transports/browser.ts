import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import type { HostEvent, ReviewService } from '../api';
import { PAGE_HEADERS, pageFile } from '../api/page';
import { answerWith } from './session';
import { announceWindow } from './summon';

/** Any port, since SSH may forward another. Any other name is a page that had its own name resolve to us. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;

export interface BrowserOptions {
  service: ReviewService;
  /** Documents that each new page opens. */
  paths: string[];
  /** The folder of the built renderer. */
  pages: string;
}

export interface BrowserServer {
  /** Holds the token: whoever has it is the reviewer. */
  address: string;
  /** Waits for the calls that are under way. */
  close(): Promise<void>;
}

export async function serveBrowser({ service, paths, pages }: BrowserOptions): Promise<BrowserServer> {
  const token = randomBytes(24).toString('base64url');
  const answer = answerWith(service);
  const listeners = new Set<ServerResponse>();
  const underWay = new Set<Promise<unknown>>();
  let withdraw: (() => void) | undefined;
  const unsubscribe = service.subscribe((event) => listeners.forEach((listener) => sendEvent(listener, event)));

  function streamEvents(response: ServerResponse): void {
    response.writeHead(200, { ...PAGE_HEADERS, 'Content-Type': 'text/event-stream' });
    sendEvent(response, { type: 'open', paths });
    listeners.add(response);
    withdraw ??= announceWindow();
    response.on('close', () => {
      listeners.delete(response);
      if (listeners.size > 0) return;
      withdraw?.();
      withdraw = undefined;
    });
  }

  async function answerCall(method: unknown, args: unknown, response: ServerResponse): Promise<void> {
    if (!server.listening) return void response.destroy();
    const answering = answer(method, args).then(async (text) => {
      reply(response, 200, 'application/json', text);
      // It fails if the page has gone meanwhile.
      await finished(response).catch(() => undefined);
    });
    underWay.add(answering);
    await answering.finally(() => underWay.delete(answering));
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, given = '', name = '', method] = (request.url ?? '').split('?')[0]?.split('/') ?? [];
    if (!isFromOwnPage(request) || !isSame(given, token)) {
      return reply(response, 403, 'text/plain', 'Use the address that "countersign open --browser" printed.');
    }
    if (request.method === 'POST' && name === 'call') {
      return answerCall(method, await json(request).catch(() => null), response);
    }
    if (request.method === 'GET' && name === 'events') return streamEvents(response);
    const file = request.method === 'GET' ? pageFile(name) : undefined;
    if (!file) return reply(response, 404, 'text/plain', 'There is no such page.');
    reply(response, 200, file.mediaType, await readFile(join(pages, file.name)));
  }

  const server = createServer((request, response) => {
    respond(request, response).catch((error: Error) => reply(response, 500, 'text/plain', error.message));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`,
    async close() {
      unsubscribe();
      withdraw?.();
      const closed = new Promise((resolve) => server.close(resolve));
      await Promise.allSettled(underWay);
      // A page keeps its connections, and would go on using them.
      server.closeAllConnections();
      await closed;
    },
  };
}

function isFromOwnPage({ headers: { host = '', origin }, method }: IncomingMessage): boolean {
  if (!LOOPBACK_HOST.test(host)) return false;
  return origin === `http://${host}` || (origin === undefined && method === 'GET');
}

function isSame(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

function reply(response: ServerResponse, status: number, mediaType: string, body: string | Buffer): void {
  response.writeHead(status, { ...PAGE_HEADERS, 'Content-Type': `${mediaType}; charset=utf-8` }).end(body);
}

function sendEvent(response: ServerResponse, event: HostEvent): void {
  response.write(`data: ${JSON.stringify(event)}\n\n`);
}
