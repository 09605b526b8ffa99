import { randomUUID } from 'node:crypto';
import { accessSync, constants, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../model/refusal';
import {
  asReplacementOf,
  holds,
  removeIfPossible,
  replaceWith,
  writeNewFile,
  writeTemporary,
} from '../workspace/disk/files';
import { isTaken, realPathOf } from '../workspace/disk/paths';
import { explain, explaining, hasCode } from '../workspace/disk/system-errors';
import { SERVER_NAME, type Syntax, type Table } from './syntax';
import type { Written } from './types';

const BYTE_ORDER_MARK = '\ufeff';
const BY_HAND = 'It was left as it is. Mend it, or copy the configuration into it yourself.';

/** A client's configuration, as it was when read. Only our own entry is ever changed. */
export class ConfigFile {
  private readonly bytes: Buffer | undefined;
  private readonly text: string;
  private readonly mark: string;
  private readonly content: Table;

  /** Throws a refusal for a file that cannot be read or parsed. */
  constructor(
    readonly path: string,
    private readonly syntax: Syntax,
  ) {
    this.bytes = readIfThere(path);
    try {
      const whole = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(this.bytes);
      this.mark = whole.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
      this.text = whole.slice(this.mark.length);
      this.content = this.parse(this.text);
    } catch (error) {
      // The lines after the first quote the file, which may hold other servers' keys.
      const [cause] = (error as Error).message.split(/\n|, (?:\.\.\.)?"/);
      throw new Refusal('validation_error', `${path} does not parse: ${cause?.replace(/\.$/, '')}.`, { hint: BY_HAND });
    }
  }

  get entry(): Table | undefined {
    const entry = this.serversOf(this.content)[SERVER_NAME];
    return isTable(entry) ? entry : undefined;
  }

  /** Sets our entry, or removes it. */
  async write(entry: Table | undefined): Promise<Written> {
    if (isSameData(entry, this.entry)) return { file: this.path };
    const text = this.mark + this.edited(entry);
    const { bytes } = this;
    if (!bytes) {
      await writeNewFile(this.path, text, { mode: 0o600 });
      return { file: this.path };
    }
    const backup = await explaining(() => this.replace(bytes, text), `Could not write ${this.path}`);
    return { file: this.path, backup };
  }

  /** Returns the backup's path, if it made one: the first is kept, and no other. A link stays a link. */
  private async replace(before: Buffer, text: string): Promise<string | undefined> {
    const target = realPathOf(this.path);
    accessSync(target, constants.W_OK);
    const permissions = asReplacementOf(target);
    const backup = `${this.path}.before-countersign.bak`;
    const isFirst = !isTaken(backup);
    if (isFirst) await writeNewFile(backup, before, permissions);
    const temporary = join(dirname(target), `.countersign-${randomUUID()}.tmp`);
    try {
      await writeTemporary(temporary, text, permissions);
      await replaceWith(temporary, target, () => {
        if (holds(target, before)) return;
        throw new Refusal('file_locked', `Another program has just changed ${basename(target)}.`, {
          hint: 'Try again.',
        });
      });
    } finally {
      await removeIfPossible(temporary);
    }
    return isFirst ? backup : undefined;
  }

  /** The new text must parse as the old with that one entry changed. */
  private edited(entry: Table | undefined): string {
    const withEntry = (content: Table, ours: unknown): Table => ({
      ...content,
      [this.syntax.servers]: { ...this.serversOf(content), [SERVER_NAME]: ours },
    });
    try {
      const text = this.syntax.edit(this.text, entry);
      const result = this.parse(text);
      if (isSameData(withEntry(result, this.serversOf(result)[SERVER_NAME]), withEntry(this.content, entry)))
        return text;
    } catch {
      // Refused below.
    }
    throw new Refusal('validation_error', `${this.path} lists its servers in a way that cannot be changed safely.`, {
      hint: BY_HAND,
    });
  }

  private parse(text: string): Table {
    const content = this.syntax.parse(text);
    if (!isTable(content)) throw new Error('it holds no settings');
    const servers = content[this.syntax.servers];
    if (servers !== undefined && !isTable(servers)) throw new Error(`"${this.syntax.servers}" is no table of servers`);
    return content;
  }

  private serversOf(content: Table): Table {
    return (content[this.syntax.servers] ?? {}) as Table;
  }
}

function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A parser's tables may have no prototype. Their clones do. */
function isSameData(a: unknown, b: unknown): boolean {
  return isDeepStrictEqual(structuredClone(a), structuredClone(b));
}

function readIfThere(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined;
    throw explain(error, `Could not read ${path}`);
  }
}
