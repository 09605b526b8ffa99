import * as z from 'zod';
import type { AgentApi } from '../workspace/agent/api';
import type { DocumentStatus } from '../workspace/types';
import type { JsonObject } from './json';
import { advertise, type JsonSchema, parseArguments, spellOut } from './schema';

export type Mode = 'review' | 'auto-accept' | 'read-only';

export interface Call {
  api: AgentApi;
  mode: Mode;
  /** Sends a file after the reply, as an embedded resource. */
  attach(file: Attachment): void;
  /** Sends a PNG after the reply, for the agent to look at. */
  show: (png: Uint8Array) => void;
}

export type Attachment = { uri: string; mimeType: string } & ({ blob: string } | { text: string });

/** What a tool does to the user's files, as MCP's annotations say it. */
const EFFECTS = {
  reads: { readOnlyHint: true, destructiveHint: false, idempotentHint: true },
  stages: { readOnlyHint: false, destructiveHint: false, idempotentHint: true },
  creates: { readOnlyHint: false, destructiveHint: false, idempotentHint: false },
  replaces: { readOnlyHint: false, destructiveHint: true, idempotentHint: true },
} as const;

export interface ToolListing {
  name: string;
  title: string;
  description: string;
  inputSchema: JsonSchema;
  annotations: Record<keyof (typeof EFFECTS)['reads'] | 'openWorldHint', boolean>;
}

export interface Tool {
  name: string;
  writes: boolean;
  listing(): ToolListing;
  /** Every argument that it takes, of which the listing may spell out less. */
  fullInput(): JsonSchema;
  /** Throws a refusal. */
  run(given: JsonObject, call: Call): Promise<JsonObject>;
}

interface Definition<Shape extends z.ZodRawShape> {
  name: string;
  title: string;
  description: string;
  effect: keyof typeof EFFECTS;
  input: Shape;
  run(args: z.infer<z.ZodObject<Shape>>, call: Call): Promise<JsonObject>;
}

export function defineTool<Shape extends z.ZodRawShape>(definition: Definition<Shape>): Tool {
  const { name, title, description, effect } = definition;
  const schema = z.strictObject(definition.input);
  let advertised: JsonSchema | undefined;
  const inputSchema = (): JsonSchema => (advertised ??= advertise(schema));
  return {
    name,
    writes: effect !== 'reads',
    listing: () => ({
      name,
      title,
      description,
      inputSchema: inputSchema(),
      annotations: { ...EFFECTS[effect], openWorldHint: false },
    }),
    fullInput: () => spellOut(schema),
    run: async (given, call) => definition.run(parseArguments(schema, given), call),
  };
}

export const path = z.string().min(1);
export const cursor = z.string().optional();

/** A document, and the version of it that the agent expects. */
export const documentInput = { path, doc_hash: z.string().optional() };

/** The arguments of every paged read. */
export const readInput = { ...documentInput, cursor };

/** How every reply about a document begins. */
export function about(status: DocumentStatus): JsonObject {
  const { waitingRequests, isHeld } = status;
  return {
    path: status.path,
    doc_hash: status.docHash,
    reviewer_requests: waitingRequests > 0 ? `${waitingRequests} waiting: call wait_for_review.` : undefined,
    outside_change: isHeld
      ? 'The file was changed elsewhere. Saving waits until a person keeps or undoes that in the window.'
      : undefined,
  };
}
