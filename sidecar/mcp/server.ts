// The only file that knows the MCP SDK.
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  GetPromptRequestSchema,
  type JSONRPCMessage,
  JSONRPCMessageSchema,
  ListPromptsRequestSchema,
  ListToolsRequestSchema,
  McpError,
  RequestIdSchema,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js';
import type { Ticket } from '../ledger/journal/tickets';
import { VERSION } from '../ledger/version';
import { Refusal } from '../model/refusal';
import { createAgentApi } from '../workspace/agent/agent';
import type { AgentOptions } from '../workspace/agent/api';
import { announceAgent } from '../connect/running';
import { homeFolder } from '../workspace/disk/paths';
import { CANCELLED, callTool, failedResult } from './dispatch';
import { instructionsFor, promptsFor } from './guidance';
import { isObject } from './json';
import { lineReader } from './line-reader';
import type { Mode } from './tool';
import { toolsFor } from './tools';

const PROGRESS_INTERVAL_MS = 1000;
const MESSAGE_SLACK_BYTES = 16 * 1024 * 1024;

/** The SDK's own validator takes long to make, and only checks the answers to questions that this server never asks. */
const NO_ELICITATION = {
  getValidator(): never {
    throw new Error('This server elicits nothing.');
  },
};

/** Serves on stdio until the client closes it, and every call under way has been answered. */
export async function serveMcp(options: Omit<AgentOptions, 'client'>): Promise<void> {
  // Stdout carries the protocol alone, whatever a library likes to print.
  console.log = console.info = console.debug = console.error;

  const mode: Mode = options.readOnly ? 'read-only' : options.autoAccept ? 'auto-accept' : 'review';
  const server = new Server(
    { name: 'countersign', title: 'Countersign', version: VERSION },
    {
      capabilities: { tools: {}, prompts: {} },
      instructions: instructionsFor(mode),
      jsonSchemaValidator: NO_ELICITATION,
    },
  );
  const api = createAgentApi({ ...options, client: () => server.getClientVersion()?.name });
  const running = new Set<Promise<unknown>>();
  let presence: Ticket | undefined;
  const announce = (): void => {
    presence ??= announceAgent(homeFolder(), server.getClientVersion()?.name || 'Agent');
  };
  server.oninitialized = announce;

  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: toolsFor(mode).map((tool) => tool.listing() as Tool),
  }));

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    if (signal.aborted) return CANCELLED;
    announce();
    const stopProgress = reportProgress(params._meta?.progressToken, (progress) =>
      sendNotification({ method: 'notifications/progress', params: progress }),
    );
    const result = callTool(params.name, params.arguments ?? {}, { api, mode, signal });
    running.add(result);
    return result.finally(() => {
      stopProgress();
      running.delete(result);
    });
  });

  servePrompts(server, mode);
  server.onerror = (error) => console.error(`countersign: ${error.message}`);
  await server.connect(stdioTransport(Math.ceil(api.importMaxBytes * 1.5) + MESSAGE_SLACK_BYTES));

  await new Promise((resolve) => {
    process.stdin.once('end', resolve).once('close', resolve).on('error', resolve);
    process.stdout.on('error', resolve);
  });
  await new Promise(setImmediate);
  presence?.release();
  api.dispose();
  await Promise.all(running);
}

function reportProgress(
  progressToken: string | number | undefined,
  send: (progress: { progressToken: string | number; progress: number }) => Promise<void>,
): () => void {
  if (progressToken === undefined) return () => {};
  let progress = 0;
  const report = (): void => void send({ progressToken, progress: progress++ });
  // No timer fires while a long document is being parsed.
  report();
  const timer = setInterval(report, PROGRESS_INTERVAL_MS);
  return () => clearInterval(timer);
}

function servePrompts(server: Server, mode: Mode): void {
  const prompts = promptsFor(mode);
  server.setRequestHandler(ListPromptsRequestSchema, () => ({
    prompts: prompts.map((prompt) => prompt.listing),
  }));
  server.setRequestHandler(GetPromptRequestSchema, ({ params }) => {
    const prompt = prompts.find(({ listing }) => listing.name === params.name);
    if (!prompt) throw new McpError(ErrorCode.InvalidParams, `There is no prompt "${params.name}".`);
    const text = prompt.write(params.arguments ?? {});
    return { messages: [{ role: 'user', content: { type: 'text', text } }] };
  });
}

type Parsed = { message: JSONRPCMessage } | { id?: string | number; fault: { code: number; message: string } };

/** A faulty request is answered under its id, or its client would wait for ever. */
function parseMessage(text: string): Parsed {
  let given: unknown;
  try {
    given = JSON.parse(text);
  } catch {
    return { fault: { code: ErrorCode.ParseError, message: 'Not a JSON-RPC message.' } };
  }
  const fields = isObject(given) ? given : {};
  // Some clients send null for parameters that they leave out.
  const { params, ...rest } = fields;
  const parsed = JSONRPCMessageSchema.safeParse(params === null ? rest : given);
  if (parsed.success) return { message: parsed.data };
  const id = RequestIdSchema.safeParse(fields.id).data;
  return { id, fault: { code: ErrorCode.InvalidRequest, message: 'Not a JSON-RPC request.' } };
}

function stdioTransport(longestMessage: number): Transport {
  const write = (message: object): void => void process.stdout.write(`${JSON.stringify(message)}\n`);
  const read = lineReader(longestMessage, {
    line(text) {
      const parsed = parseMessage(text);
      if ('fault' in parsed) write({ jsonrpc: '2.0', id: parsed.id, error: parsed.fault });
      else transport.onmessage?.(parsed.message);
    },
    overflow(id) {
      const refusal = new Refusal('limit_exceeded', `The request is longer than ${longestMessage} bytes.`);
      if (id === undefined) transport.onerror?.(refusal);
      else write({ jsonrpc: '2.0', id, result: failedResult(refusal) });
    },
  });
  const transport: Transport = {
    start: async () => void process.stdin.on('data', read),
    send: async (message) => write(message),
    close: async () => void process.stdin.off('data', read),
  };
  return transport;
}
