import type { ReactElement } from 'react';
import { type DiffPart, diffWords } from '../../sidecar/model/wording/word-diff';
import { diffText } from '../engine-text';
import { say } from '../language';
import { spellOut } from './spell-out';

const CONTEXT = 44;

export function Diff({ before, after }: { before: string; after: string }): ReactElement {
  return <DiffParts parts={diffWords(before, after)} />;
}

/** A change whose extent is known, as a tracked one's is, between the words around it. */
export function MarkedDiff(texts: { lead: string; removed: string; added: string; tail: string }): ReactElement {
  const parts: DiffPart[] = [
    { kind: 'same', text: texts.lead },
    { kind: 'removed', text: texts.removed },
    { kind: 'added', text: texts.added },
    { kind: 'same', text: texts.tail },
  ];
  return <DiffParts parts={parts.filter(({ text }) => text !== '')} />;
}

/** For a diff that is kept only as `[-old-]{+new+}`. */
export function WrittenDiff({ diff }: { diff: string }): ReactElement {
  const parts = diffText(diff)
    .split(/(\[-.*?-\]|\{\+.*?\+\})/s)
    .map((text, index): DiffPart => {
      if (index % 2 === 0) return { kind: 'same', text };
      return { kind: text.startsWith('[') ? 'removed' : 'added', text: text.slice(2, -2) };
    });
  return <DiffParts parts={parts} keepsContext />;
}

export function DiffParts({ parts, keepsContext }: { parts: DiffPart[]; keepsContext?: boolean }): ReactElement {
  const draw = ({ kind, text }: DiffPart, index: number): ReactElement | string => {
    if (kind === 'same') return spellOut(keepsContext ? text : shorten(text, index > 0, index < parts.length - 1));
    const shown = text.trim() === '' ? text.replaceAll(' ', '␣').replaceAll('\n', '↵\n') : spellOut(text);
    if (kind === 'removed')
      return (
        <del key={index} data-spoken={say('removed: ', '삭제: ')}>
          {shown}
        </del>
      );
    return (
      <ins key={index} data-spoken={say('added: ', '추가: ')}>
        {shown}
      </ins>
    );
  };
  return (
    <p className="diff" dir="auto">
      {parts.map(draw)}
    </p>
  );
}

/** Keeps a few whole words on each side that borders on a change. */
function shorten(text: string, keepsHead: boolean, keepsTail: boolean): string {
  const characters = Array.from(text);
  if (characters.length <= CONTEXT * (keepsHead && keepsTail ? 2.5 : 1.5)) return text;
  const head = characters
    .slice(0, CONTEXT)
    .join('')
    .replace(/(?<=\S)\s+\S*$/, '');
  const tail = characters
    .slice(-CONTEXT)
    .join('')
    .replace(/^\S*\s+(?=\S)/, '');
  return `${keepsHead || !keepsTail ? head : ''}${keepsHead && keepsTail ? ' … ' : keepsTail ? '…' : ' …'}${keepsTail ? tail : ''}`;
}
