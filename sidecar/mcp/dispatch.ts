import { LIMITS } from '../model/limits';
import { Refusal } from '../model/refusal';
import { describeFailure } from './failure';
import { type JsonObject, shrink } from './json';
import type { Attachment, Call } from './tool';
import { toolsFor } from './tools';

export type Content =
  | { type: 'text'; text: string }
  | { type: 'resource'; resource: Attachment }
  | { type: 'image'; mimeType: string; data: string };

export type ToolResult = { content: Content[]; isError?: true };

/** Nobody is left to read it. */
export const CANCELLED: ToolResult = { content: [], isError: true };

function textOf(reply: JsonObject): Content {
  return { type: 'text', text: JSON.stringify(shrink(reply, LIMITS.replyBytes)) };
}

export function failedResult(error: unknown): ToolResult {
  return { content: [textOf(describeFailure(error))], isError: true };
}

/** Never rejects: whatever goes wrong is an error result. */
export async function callTool(
  name: string,
  given: JsonObject,
  call: Omit<Call, 'attach' | 'show'> & { signal: AbortSignal },
): Promise<ToolResult> {
  const attachments: Content[] = [];
  try {
    const tool = toolsFor(call.mode).find((candidate) => candidate.name === name);
    if (!tool) throw unknownTool(name);
    const attach = (resource: Attachment): void => void attachments.push({ type: 'resource', resource });
    const show = (png: Uint8Array): void =>
      void attachments.push({ type: 'image', mimeType: 'image/png', data: Buffer.from(png).toString('base64') });
    const reply = await tool.run(given, { api: call.api.heeding(call.signal), mode: call.mode, attach, show });
    return { content: [textOf(reply), ...attachments] };
  } catch (error) {
    return call.signal.aborted ? CANCELLED : failedResult(error);
  }
}

function unknownTool(name: string): Refusal {
  if (toolsFor('review').some((tool) => tool.name === name)) {
    return new Refusal('validation_error', `This server is read-only, so it has no ${name}.`, {
      hint: 'Only the user can change that, in the configuration of the server.',
    });
  }
  return new Refusal('validation_error', `There is no tool "${name}".`, { hint: 'List the tools again.' });
}
