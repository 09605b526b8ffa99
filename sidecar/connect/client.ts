import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { VERSION } from '../ledger/version';
import { Refusal } from '../model/refusal';

const LONGEST_CALL_MS = 60_000;
const KEPT_LOG_CHARACTERS = 500;

interface Program {
  command: string;
  args: string[];
  /** All of its environment. */
  env: NodeJS.ProcessEnv;
  cwd?: string;
}

interface ToolResult {
  isError?: boolean;
  content: { text: string }[];
}

export interface Client {
  listTools(): Promise<string[]>;
  call<Result>(tool: string, args: object): Promise<Result>;
  close(): void;
}

/** A client of our own server that makes one call at a time, which is too little to bundle the SDK's client for. */
export async function startClient(name: string, { command, args, env, cwd }: Program): Promise<Client> {
  const server = spawn(command, args, { env, cwd, windowsHide: true });
  let log = '';
  const note = (text: string): void => {
    log = (log + text).slice(-KEPT_LOG_CHARACTERS);
  };
  server.stderr.setEncoding('utf8').on('data', note);
  server.on('error', (error) => note(error.message));
  // A server that failed to start or died shows below, as the end of its output.
  server.stdin.on('error', () => undefined);
  const closed = new Promise((resolve) => server.once('close', resolve));
  const reader = createInterface(server.stdout);
  server.once('close', () => reader.close());
  const lines = reader[Symbol.asyncIterator]();
  const send = (message: object): boolean => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  let lastId = 0;

  async function request<Result>(method: string, params: object): Promise<Result> {
    const timer = setTimeout(() => {
      note('It took too long.');
      server.kill('SIGKILL');
    }, LONGEST_CALL_MS);
    try {
      send({ id: ++lastId, method, params });
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        const message = JSON.parse(line.value) as { id?: number; result: Result; error?: { message: string } };
        if (message.error) throw new Error(message.error.message);
        if (message.id === lastId) return message.result;
      }
      await closed;
      throw new Refusal('file_error', `The server stopped before it answered. ${log}`.trim());
    } catch (error) {
      server.kill();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  await request('initialize', {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name, version: VERSION },
  });
  send({ method: 'notifications/initialized' });
  return {
    close: () => void server.stdin.end(),
    async listTools() {
      const { tools } = await request<{ tools: { name: string }[] }>('tools/list', {});
      return tools.map((tool) => tool.name);
    },
    async call(tool, input) {
      const { isError, content } = await request<ToolResult>('tools/call', { name: tool, arguments: input });
      const result = JSON.parse(content[0]?.text ?? '{}');
      if (isError) throw new Refusal(result.code, result.message);
      return result;
    },
  };
}
