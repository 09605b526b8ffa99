import { expect, it } from 'vitest';
import { AREAS } from './catalogue';
import { ASSEMBLED } from './catalogue/assembled';
import { DIFFS } from './catalogue/diffs';
import { PLACEHOLDER } from './template';
import { reachesWindow, stringsSetAside } from './testing/boundary';
import { stringsUnder } from './testing/engine-strings';

const strings = [...stringsUnder('sidecar'), ...stringsUnder('main').filter(({ file }) => /sidecar|reveal/.test(file))];
const written = new Set(strings.map(({ shape }) => shape));

const shapesOf = (catalogue) => Object.values(catalogue).map(([english]) => english.replace(PLACEHOLDER, '{}'));
const whole = new Set(AREAS.flatMap(shapesOf));
const assembled = [ASSEMBLED, DIFFS].flatMap(shapesOf);

/** Each stretch of its own text stands in the other. */
const isPieceOf = (piece, shape) => piece.split('{}').every((text) => shape.includes(text));

it('has an entry for every sentence of the engine that can reach the window', () => {
  const missing = strings
    .filter(reachesWindow)
    .filter(({ shape }) => !whole.has(shape) && !assembled.some((each) => isPieceOf(shape, each)));
  expect([...new Set(missing.map(({ file, shape }) => `${file}: ${shape}`))]).toEqual([]);
});

it('has no entry, and sets no string aside, that the engine does not write', () => {
  expect([...whole, ...stringsSetAside()].filter((shape) => !written.has(shape))).toEqual([]);
});

it('assembles no sentence of words that the engine does not write', () => {
  const isAccountedFor = (shape) => {
    const pieces = [...written].filter((piece) => isPieceOf(piece, shape));
    const words = new Set(pieces.flatMap((piece) => piece.match(/[a-z]+/gi) ?? []));
    return (shape.match(/[a-z]+/gi) ?? []).every((word) => words.has(word));
  };
  expect(assembled.filter((shape) => !isAccountedFor(shape))).toEqual([]);
});
