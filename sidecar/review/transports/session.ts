import * as z from 'zod';
import { Refusal } from '../../model/refusal';
import type { Failure, Handlers, Method, Reply, ReviewService } from '../api';
import { methodSchemas } from '../api/methods';
import { createMachineHandlers } from './machine';

/** Answers a call from the window, whatever it holds, with the JSON of a `Reply`. It never rejects. */
export type Answer = (method: unknown, args: unknown) => Promise<string>;

export function answerWith(service: ReviewService): Answer {
  const machine = createMachineHandlers(service);

  async function dispatch(method: unknown, args: unknown): Promise<unknown> {
    if (!isMethod(method)) throw new Refusal('validation_error', `There is no method ${JSON.stringify(method)}.`);
    const parsed = methodSchemas[method].safeParse(args);
    if (!parsed.success) throw new Refusal('validation_error', z.prettifyError(parsed.error));
    const handlers = (Object.hasOwn(machine, method) ? machine : service) as Handlers<Method>;
    return handlers[method](parsed.data as never);
  }

  return async (method, args) => {
    try {
      return JSON.stringify({ result: (await dispatch(method, args)) ?? null } satisfies Reply);
    } catch (error) {
      return JSON.stringify({ failure: failureOf(error) } satisfies Reply);
    }
  };
}

function isMethod(name: unknown): name is Method {
  return typeof name === 'string' && Object.hasOwn(methodSchemas, name);
}

function failureOf(error: unknown): Failure {
  if (error instanceof Refusal) {
    return { code: error.code, message: error.message, hint: error.hint, details: error.details };
  }
  if (error instanceof Error && 'syscall' in error) return { code: 'file_error', message: error.message };
  console.error(error);
  return { code: 'internal_error', message: error instanceof Error ? error.message : String(error) };
}
