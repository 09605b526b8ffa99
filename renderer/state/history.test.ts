import { expect, it } from 'vitest';
import { History } from './history';

/** A history of a text, whose reversal is the text as it was. */
function historyOfText() {
  const state = { text: '', next: {} };
  const become = (text) => {
    const reversal = state.text;
    state.text = text;
    return reversal;
  };
  const history = new History(
    async ([earliest]) => become(earliest),
    (next) => (state.next = next),
  );
  const type = (letter, run) =>
    history.perform({ label: letter, run }, async () => ({ reversal: become(state.text + letter) }));
  return { state, history, type };
}

it('undoes and redoes in the order of asking, without waiting for answers, and says what', async () => {
  const { state, history, type } = historyOfText();
  const [, , undone] = await Promise.all([type('a'), type('b'), history.undo(), type('c'), history.undo()]);
  expect(undone.act.label).toBe('b');
  expect(state).toEqual({ text: 'a', next: { undo: 'a', redo: 'c' } });
  await history.redo();
  expect(await history.redo()).toEqual({});
  expect(state.text).toBe('ac');
});

it('undoes a run as one, and an undo ends the run', async () => {
  const { state, history, type } = historyOfText();
  await Promise.all([type('a', 'first'), type('b', 'first'), type('c'), history.undo(), type('d', 'first')]);
  await history.undo();
  expect(state.text).toBe('ab');
  await history.undo();
  expect(state.text).toBe('');
  await history.redo();
  expect(state.text).toBe('ab');
});

it('enters no act that failed or changed nothing', async () => {
  const { state, history, type } = historyOfText();
  await Promise.all([type('a'), type('b'), history.undo()]);
  await expect(history.perform({ label: 'x' }, () => Promise.reject(new Error('refused')))).rejects.toThrow();
  await history.perform({ label: 'y' }, async () => ({}));
  expect(state.next).toEqual({ undo: 'a', redo: 'b' });
});
