import {
  Fragment,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { failureText } from '../engine-text';
import { failureOf } from '../host';
import { say } from '../language';
import { useApp } from '../state/app';
import { Button } from './Button';
import { isComposing } from './composing';

export interface Field {
  label: string;
  initial?: string;
  placeholder?: string;
}

/** Where a form keeps what is typed, for when it is drawn again. */
export interface FormMemory {
  texts?: string[];
  /** The form is to take the focus, once. */
  wantsFocus?: boolean;
}

interface FormProps {
  submitLabel: string;
  allowsEmpty?: boolean;
  memory?: FormMemory;
  onCancel: () => void;
  children?: ReactNode;
}

/** If it fails, the form says why and keeps what was typed. */
type Submit<Value> = (value: Value) => Promise<unknown> | void;

export function TextForm(props: FormProps & Field & { onSubmit: Submit<string> }): ReactElement {
  return <FieldsForm {...props} fields={[props]} onSubmit={([text = '']) => props.onSubmit(text)} />;
}

/** Enter submits, Shift+Enter breaks the line, and Escape cancels. */
export function FieldsForm(props: FormProps & { fields: Field[]; onSubmit: Submit<string[]> }): ReactElement {
  const { fields, submitLabel, allowsEmpty, memory, onSubmit, onCancel, children } = props;
  const [texts, setTexts] = useState(memory?.texts ?? fields.map(({ initial = '' }) => initial));
  const [problem, setProblem] = useState<string>();
  const [isBusy, setIsBusy] = useState(false);
  const form = useRef<HTMLDivElement>(null);
  const id = useId();
  const canSubmit = !isBusy && (allowsEmpty || texts.some((text) => text.trim() !== ''));

  useLayoutEffect(() => {
    if (memory && !memory.wantsFocus) return;
    const area = form.current?.querySelector('textarea');
    area?.focus();
    if (memory?.texts) area?.setSelectionRange(area.value.length, area.value.length);
    else area?.select();
    if (memory) memory.wantsFocus = false;
  }, [memory]);

  function type(index: number, text: string): void {
    const typed = texts.with(index, text);
    if (memory) memory.texts = typed;
    setTexts(typed);
  }

  async function submit(): Promise<void> {
    if (!canSubmit) return;
    setIsBusy(true);
    try {
      await onSubmit(texts);
    } catch (error) {
      setProblem(failureText(failureOf(error), useApp.getState().active?.state));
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
    <div ref={form} className="text-form">
      {fields.map(({ label, placeholder }, index) => {
        const text = texts[index] ?? '';
        return (
          <Fragment key={label}>
            <label htmlFor={`${id}-${index}`}>{label}</label>
            <textarea
              id={`${id}-${index}`}
              data-autofocus
              rows={Math.min(10, (fields.length > 2 ? 1 : 2) + Math.floor(text.length / 44))}
              value={text}
              placeholder={placeholder}
              onChange={({ target }) => type(index, target.value)}
              onKeyDown={onKeyDown}
            />
          </Fragment>
        );
      })}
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
