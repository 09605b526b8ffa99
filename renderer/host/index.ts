import type { Args, Bridge, Failure, Host, Method, Results } from '../../sidecar/review/api';
import { browserHost } from './browser';

declare global {
  interface Window {
    countersign?: Bridge;
  }
}

function desktopHost(bridge: Bridge): Host {
  return { ...bridge, call: async (method, args) => JSON.parse(await bridge.callForJson(method, args)) };
}

export const host: Host = window.countersign ? desktopHost(window.countersign) : browserHost();

export class CallError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof CallError) return error.failure;
  return { code: 'internal_error', message: error instanceof Error ? error.message : String(error) };
}

/** Throws a `CallError`. */
export async function call<M extends Method>(method: M, args: Args<M>): Promise<Results[M]> {
  const reply = await host.call(method, args);
  if ('failure' in reply) throw new CallError(reply.failure);
  return reply.result;
}

let lastInLine: Promise<unknown> = Promise.resolve();

/** For a call that changes something: a save must not overtake the decision made just before it. */
export function callInTurn<M extends Method>(method: M, args: Args<M>): Promise<Results[M]> {
  const result = lastInLine.then(() => call(method, args));
  lastInLine = result.catch(() => undefined);
  return result;
}
