import type { ReactElement } from 'react';
import type { Document } from '../../sidecar/model/document';
import { listComments, type Thread } from '../../sidecar/model/document/comments';
import type { SendFinding } from '../../sidecar/review/api';
import { engineText } from '../engine-text';
import { say } from '../language';
import { placeName } from '../panel/names';
import { groupBy } from '../state/group-by';
import { Notice } from '../ui/Notice';
import { takesComments } from './products';
import { choose, useSend } from './state';

/** In the order in which they are shown. Any other kind is a fault of the text. */
const LEAKS = new Map([
  ['comment', () => say('Comments', '메모')],
  ['revision', () => say('Tracked changes', '변경 추적')],
  ['hidden_text', () => say('Hidden text', '숨은 글')],
  ['metadata', () => say('Names and properties', '이름과 문서 정보')],
]);

/** What a recipient could learn from the file as it is, and what is still wrong in it. */
export function Findings({ findings, document }: { findings: SendFinding[]; document: Document }): ReactElement {
  if (findings.length === 0)
    return (
      <Notice tone="good">
        {say('The check found nothing in this file.', '이 파일에서는 아무것도 찾지 못했습니다.')}
      </Notice>
    );
  const isFault = ({ kind }: SendFinding): boolean => !LEAKS.has(kind);
  // Where the document has its comments, they are listed by author.
  const isByAuthor = document.comments.length > 0 && findings.some(({ kind }) => kind === 'comment');
  const staying = findings.filter((finding) => finding.stays && !isFault(finding));
  // What goes out whatever she makes comes first.
  const groups: [string, SendFinding[]][] = [
    [say('To mend before you send', '보내기 전에 고칠 곳'), findings.filter(isFault)],
    [say('Even a clean copy keeps these', '정리본에도 남는 것'), staying],
    ...[...LEAKS].map(([leak, title]): [string, SendFinding[]] => [
      title(),
      findings.filter(({ kind, stays }) => kind === leak && !stays && !(isByAuthor && kind === 'comment')),
    ]),
  ];
  return (
    <>
      {isByAuthor && <Comments document={document} />}
      {groups.map(
        ([title, own]) => own.length > 0 && <Group key={title} title={title} findings={own} document={document} />,
      )}
    </>
  );
}

function Group({
  title,
  findings,
  document,
}: {
  title: string;
  findings: SendFinding[];
  document: Document;
}): ReactElement {
  return (
    <section aria-label={title}>
      <h4>{title}</h4>
      <ul className="bulleted">
        {findings.map(({ kind, message, block }, index) => (
          <li key={index}>
            {engineText(message, { content: { document } })}{' '}
            {kind !== 'revision' && <Place document={document} block={block} said={message} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** By author. Each can be picked where the product takes comments. */
function Comments({ document }: { document: Document }): ReactElement {
  const { picked, product } = useSend();
  const canPick = takesComments(product);
  const all = listComments(document).flatMap((thread) =>
    [thread, ...thread.replies].map((comment) => ({ comment, thread })),
  );

  // A reply cannot stay without the comment that it answers.
  const pick = (id: string, thread: Thread, isPicked: boolean): void => {
    const going = id === thread.id ? [id, ...thread.replies.map((reply) => reply.id)] : [id];
    choose({
      picked: isPicked ? [...new Set([...picked, id, thread.id])] : picked.filter((each) => !going.includes(each)),
    });
  };
  return (
    <>
      {[...groupBy(all, ({ comment }) => comment.author)].map(([author, own]) => {
        const name = author || say('someone unnamed', '이름 없음');
        const title = say(`Comments by ${name}`, `${name}의 메모`);
        return (
          <section key={author} aria-label={title}>
            <h4>{title}</h4>
            <ul className={canPick ? 'send-picks' : 'bulleted'}>
              {own.map(({ comment: { id, text }, thread }) => {
                const words = (
                  <span>
                    {text.trim() || say('(no text)', '(내용 없음)')} <Place document={document} block={thread.anchor} />
                  </span>
                );
                return (
                  <li key={id}>
                    {canPick ? (
                      <label>
                        <input
                          type="checkbox"
                          checked={picked.includes(id)}
                          onChange={({ target }) => pick(id, thread, target.checked)}
                        />
                        {words}
                      </label>
                    ) : (
                      words
                    )}
                  </li>
                );
              })}
            </ul>
          </section>
        );
      })}
    </>
  );
}

function Place({ document, block, said }: { document: Document; block?: string; said?: string }): ReactElement | null {
  const name = block && placeName(document, block);
  return name && !said?.includes(name) ? <span className="send-note">({name})</span> : null;
}
