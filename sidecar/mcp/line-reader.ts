const NEWLINE = 0x0a;
const EDGE_BYTES = 256;

export interface LineHandlers {
  line(text: string): void;
  /** A line was too long to keep. `id` is its request's, if it stood at either end. */
  overflow(id: string | number | undefined): void;
}

/**
 * Splits a stream into lines of up to `limit` bytes. The SDK's own reader copies all that it has at every chunk,
 * and hangs up on a long line; an import is one line of tens of megabytes, and one too long deserves an answer.
 */
export function lineReader(limit: number, handlers: LineHandlers): (chunk: Buffer) => void {
  let pieces: Buffer[] = [];
  let length = 0;
  let head: string | undefined;

  const add = (piece: Buffer): void => {
    pieces.push(piece);
    length += piece.length;
    if (length <= limit) return;
    head ??= Buffer.concat(pieces, EDGE_BYTES).toString();
    pieces = [Buffer.concat(pieces.slice(-2)).subarray(-EDGE_BYTES)];
  };

  const finish = (): void => {
    const text = Buffer.concat(pieces).toString();
    const overflowed = head;
    [pieces, length, head] = [[], 0, undefined];
    if (overflowed !== undefined) handlers.overflow(requestId(overflowed, text));
    else if (text.trim() !== '') handlers.line(text);
  };

  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      finish();
      start = end + 1;
    }
    add(chunk.subarray(start));
  };
}

const ID = String.raw`"id"\s*:\s*(?:(\d+)|"([^"\\]*)")`;
const ID_AT_START = new RegExp(String.raw`^\s*\{[^{]*?${ID}`);
const ID_AT_END = new RegExp(String.raw`${ID}[^}]*\}\s*$`);

function requestId(head: string, tail: string): string | number | undefined {
  const [, digits, text] = ID_AT_START.exec(head) ?? ID_AT_END.exec(tail) ?? [];
  return digits === undefined ? text : Number(digits);
}
