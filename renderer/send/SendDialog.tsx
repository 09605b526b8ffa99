import { type ReactElement, useEffect } from 'react';
import { listRevisions } from '../../sidecar/model/revisions/list';
import type { Args, FileChoice, Product, SendOptions } from '../../sidecar/review/api';
import { chooseFile } from '../dialogs/FilePicker';
import { call, failureOf } from '../host';
import { counted, say } from '../language';
import { nameOf, withEnding } from '../paths';
import { attempt, closeDialog, openableExtensions, showDialog, showToast, useApp } from '../state/app';
import { countOf } from '../state/entries';
import type { Session } from '../state/session';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { useFetched } from '../ui/fetched';
import { Notice, Progress } from '../ui/Notice';
import { chosenOlder, OlderChoice, oldersOf, Products } from './Choices';
import { Findings } from './Findings';
import { madeText, NotMade, Outcome } from './Outcome';
import { PRODUCTS, takesComments, takesOlder } from './products';
import { choose, UNTOUCHED, useSend } from './state';

interface Props {
  session: Session;
  options: SendOptions;
}

export async function showSend(session: Session): Promise<void> {
  const options = await call('sendOptions', { path: session.path });
  const likeliest: Product[] = [options.beganAsHwp ? 'hwp' : 'clean', 'pdf', 'list'];
  useSend.setState(
    { ...UNTOUCHED, opening: Symbol(), product: likeliest.find((product) => options.products[product]) },
    true,
  );
  showDialog(<SendDialog session={session} options={options} />);
}

function SendDialog(props: Props): ReactElement {
  const { session, options } = props;
  const { path, content } = session.state;
  const state = useSend();
  const { product, picked, isBusy, sent, failure } = state;
  const check = useFetched(() => call('checkBeforeSending', { path }), [path]);

  const olders = oldersOf(state, options, content !== undefined && listRevisions(content.document).length > 0);
  const [, older] = (takesOlder(product) && chosenOlder(olders, state)) || [];
  const order = product && {
    path,
    product,
    commentIds: takesComments(product) ? picked : [],
    older: older === 'tracked' ? undefined : older,
  };

  // What HWP loses is named before the file is made.
  const needsTrial = product === 'hwp' && !sent && !failure && !isBusy;
  useEffect(() => {
    if (needsTrial && order) void make(order);
  }, [needsTrial]);

  const browse = async (): Promise<void> => {
    const title = say('Choose the earlier version', '이전 버전 선택');
    const chosen = await pickFile(props, {
      purpose: 'open',
      title,
      extensions: openableExtensions(),
      suggestion: path,
    });
    if (chosen) choose({ older: { path: chosen } });
  };
  const canMake = order && !isBusy && !needsTrial && (older !== undefined || !takesOlder(product));
  const actions = (
    <>
      <Button onClick={closeDialog}>
        {sent?.path ? say('Done', '완료') : isBusy ? say('Hide', '숨기기') : say('Cancel', '취소')}
      </Button>
      <Button look="primary" disabled={!canMake} onClick={() => order && attempt(makeFile(props, order))}>
        {say('Make the file…', '파일 만들기…')}
      </Button>
    </>
  );
  return (
    <Dialog title={say(`Send ${nameOf(path)}`, `${nameOf(path)} 보내기`)} actions={actions}>
      <Unsaved session={session} />
      <div className="send">
        <div className="send-findings" tabIndex={0} role="group" aria-labelledby="send-findings">
          <h3 id="send-findings">{say('In the file now', '지금 파일에 들어 있는 것')}</h3>
          {takesComments(product) && check.value?.some(({ kind }) => kind === 'comment') && (
            <p className="send-note">{say('Tick the comments that go along.', '함께 보낼 메모를 고르세요.')}</p>
          )}
          {check.failure && <NotMade session={session} failure={check.failure} />}
          {check.value && content && <Findings findings={check.value} document={content.document} />}
          {!options.products.clean && (
            <p className="send-note">
              {say(
                'Only the text of this kind of file is checked, and not its properties or annotations.',
                '이 형식은 본문만 검사합니다. 문서 정보와 주석은 검사하지 않습니다.',
              )}
            </p>
          )}
          {!check.value && !check.failure && <Progress label={say('Checking…', '검사하는 중…')} />}
        </div>
        <div className="send-choices">
          <h3>{say('Make a new file', '새 파일 만들기')}</h3>
          <Products products={options.products} />
          {takesOlder(product) && <OlderChoice olders={olders} onBrowse={() => attempt(browse())} />}
          <p className="send-note">{say('The original stays as it is.', '원본은 그대로 둡니다.')}</p>
        </div>
      </div>
      {isBusy && <Progress label={say('Making and checking the file…', '파일을 만들어 확인하는 중…')} />}
      {failure && <NotMade session={session} failure={failure} />}
      {sent && <Outcome sent={sent} />}
    </Dialog>
  );
}

function Unsaved({ session }: { session: Session }): ReactElement | null {
  const { review } = session.state;
  const count = countOf(review, 'accepted') + countOf(review, 'pending');
  if (review?.changedOutside) {
    return (
      <Notice tone="warning">
        {say(
          'Another program has changed the file. The new file will be made from the version in this window.',
          '다른 프로그램이 파일을 바꾸었습니다. 새 파일은 이 창에 보이는 버전으로 만듭니다.',
        )}
      </Notice>
    );
  }
  if (count === 0) return null;
  return (
    <Notice tone="warning">
      {say(
        `The new file will lack ${counted(count, 'change')} that you have not saved yet.`,
        `아직 저장하지 않은 변경 ${count}건은 새 파일에 들어가지 않습니다.`,
      )}
    </Notice>
  );
}

/** In a browser the picker takes the dialog's place, so the dialog is shown again. */
async function pickFile(props: Props, choice: FileChoice): Promise<string | null> {
  const chosen = await chooseFile(choice);
  showDialog(<SendDialog {...props} />);
  return chosen;
}

async function makeFile(props: Props, order: Args<'send'>): Promise<void> {
  const { name, ending } = PRODUCTS[order.product]();
  const extension = props.options.products[order.product] ?? '';
  const suggestion = withEnding(order.path, ending + extension);
  const outputPath = await pickFile(props, { purpose: 'save', title: name, extensions: [extension], suggestion });
  if (outputPath) await make({ ...order, outputPath });
}

async function make(order: Args<'send'>): Promise<void> {
  choose({ isBusy: true });
  const started = useSend.getState().opening;
  const outcome = await call('send', order).then(
    (sent) => ({ sent }),
    (error: unknown) => ({ failure: failureOf(error) }),
  );
  const isStillOpen = useSend.getState().opening === started && useApp.getState().dialog !== undefined;
  if (isStillOpen) useSend.setState({ ...outcome, isBusy: false });
  else if (order.outputPath && 'failure' in outcome) useApp.setState(outcome);
  else if (order.outputPath) showToast({ text: madeText(order.outputPath) });
}
