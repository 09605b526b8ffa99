import { describe, expect, it } from 'vitest';
import { decodeXml } from './encoding';
import { parseLongXml, parseXml } from './scanner';

const refusalOf = (run) => {
  try {
    run();
  } catch (error) {
    return error.code;
  }
};
const attributes = (count, name) => Array.from({ length: count }, (_, index) => ` ${name}${index}="u"`).join('');

describe('the scanner', () => {
  it.each([
    '<a="x"/>',
    '<ab="c"/>',
    '<a"c"/>',
    '<= b="c"/>',
    '<a xmlns:z="http://www.w3.org/2000/xmlns/"/>',
    '<a xmlns:z=" "/>',
    '<a xmlns:p="u" p:1="x"/>',
    '<?x?y?><a/>',
    '<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>',
  ])('finds the fault in %s', (text) => {
    expect(refusalOf(() => parseXml(text, 'part'))).toBe('damaged_document');
  });

  it('bounds depth, namespaces and attributes', () => {
    const nested = (depth) => '<a>'.repeat(depth) + '</a>'.repeat(depth);
    expect(parseXml(nested(256), 'part').descendants()).toHaveLength(255);
    expect(refusalOf(() => parseXml(nested(257), 'part'))).toBe('limit_exceeded');
    expect(refusalOf(() => parseXml(`<a${attributes(300, 'xmlns:p')}/>`, 'part'))).toBe('limit_exceeded');
    expect(refusalOf(() => parseXml(`<a${attributes(1e6, 'b')}/>`, 'part'))).toBe('damaged_document');
  });
});

describe('a long part', () => {
  const COUNT = 100_000;
  const text = `<a>${'<b c="d">e</b> '.repeat(COUNT)}</a>`;

  it('is scanned in steps to the same tree', async () => {
    expect((await parseLongXml(text, 'part', {})).toString()).toBe(text);
  });

  it('lets a cancellation in, and stops there', async () => {
    const cancellation = new AbortController();
    let seen = 0;
    const consume = () => {
      if (seen++ > 0) return true;
      setImmediate(() => cancellation.abort('enough'));
      // As if the part were far longer.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 150);
      return true;
    };
    await expect(parseLongXml(text, 'part', { consume, signal: cancellation.signal })).rejects.toBe('enough');
    expect(seen).toBeLessThan(COUNT / 2);
  });
});

describe('decoding', () => {
  const declaring = (encoding, content = '') => `<?xml version="1.0" encoding="${encoding}"?><a>${content}</a>`;

  it.each([
    ['us-ascii', '&#233;&#54620;'],
    ['windows-1252', '&#233;&#54620;'],
    ['ISO-8859-1', '\xe9&#54620;'],
  ])('writes no byte that a part in %s would misread', (encoding, written) => {
    const decoded = decodeXml(Buffer.from(declaring(encoding)), 'part');
    expect(decoded.encode(declaring(encoding, 'é한')).toString('latin1')).toBe(declaring(encoding, written));
  });

  it('names an encoding that it does not read', () => {
    expect(() => decodeXml(Buffer.from(declaring('EUC-KR', '\xc7\xd1'), 'latin1'), 'part')).toThrow(/EUC-KR/);
  });

  it.each([
    Buffer.from('\ufeff<a>한</a>'),
    Buffer.from('\ufeff<a>한</a>', 'utf16le'),
    Buffer.from('<a>한</a>', 'utf16le').swap16(),
  ])('gives the same bytes back', (bytes) => {
    const decoded = decodeXml(bytes, 'part');
    expect([decoded.text, decoded.encode(decoded.text)]).toEqual(['<a>한</a>', bytes]);
  });
});
