import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

export class Agent {
  constructor(client) {
    this.client = client;
  }

  /** `server` has the command, its arguments and its environment. */
  static async connect(name, server) {
    const client = new Client({ name, version: '1' });
    await client.connect(new StdioClientTransport(server));
    return new Agent(client);
  }

  /** Throws a refusal, with its `code`. */
  async call(name, args) {
    const { content, isError } = await this.client.callTool({ name, arguments: args });
    const result = JSON.parse(content[0].text);
    if (isError) throw Object.assign(new Error(result.message), result);
    return result;
  }

  /** An edit without an id goes where its `find`, or else its `old_text`, first occurs. The default op is replace_text. */
  async propose(file, edits, options = {}) {
    const { doc_hash } = await this.call('get_outline', { path: file });
    const pinned = [];
    for (const { find, ...edit } of edits) {
      const query = edit.element_id || edit.all ? undefined : (find ?? edit.old_text);
      const found = query && (await this.call('find_text', { path: file, query }));
      pinned.push({ op: 'replace_text', element_id: found?.matches[0].element_id, ...edit });
    }
    return this.call('propose_edits', { path: file, doc_hash, edits: pinned, ...options });
  }

  async read(file, view = 'final') {
    return (await this.call('read_document', { path: file, story: 'all', view })).lines.join('\n');
  }
}
