import { type KeyboardEvent, type ReactElement, type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { failureOf } from '../host';
import { say } from '../language';
import { Button } from './Button';
import { isComposing } from './composing';

interface TextFormProps {
  label: string;
  initial?: string;
  placeholder?: string;
  submitLabel: string;
  allowsEmpty?: boolean;
  /** If it fails, the form says why and keeps what was typed. */
  onSubmit: (text: string) => Promise<unknown> | void;
  onCancel: () => void;
  children?: ReactNode;
}

/** Enter submits, Shift+Enter breaks the line, and Escape cancels. */
export function TextForm(props: TextFormProps): ReactElement {
  const { label, initial = '', placeholder, submitLabel, allowsEmpty, onSubmit, onCancel, children } = props;
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState<string>();
  const [isBusy, setIsBusy] = useState(false);
  const area = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  const canSubmit = !isBusy && (allowsEmpty || text.trim() !== '');

  useLayoutEffect(() => {
    area.current?.focus();
    area.current?.select();
  }, []);

  async function submit(): Promise<void> {
    if (!canSubmit) return;
    setIsBusy(true);
    try {
      await onSubmit(text);
    } catch (error) {
      setProblem(failureOf(error).message);
    }
    setIsBusy(false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event.nativeEvent) || event.shiftKey || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') void submit();
    else onCancel();
  }

  return (
    <div className="text-form">
      <label htmlFor={id}>{label}</label>
      <textarea
        ref={area}
        id={id}
        data-autofocus
        rows={Math.min(10, 2 + Math.floor(text.length / 44))}
        value={text}
        placeholder={placeholder}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={onKeyDown}
      />
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <div className="actions">
        {children}
        <Button look="quiet" onClick={onCancel}>
          {say('Cancel', '취소')}
        </Button>
        <Button look="primary" disabled={!canSubmit} onClick={() => void submit()}>
          {submitLabel}
        </Button>
      </div>
    </div>
  );
}
