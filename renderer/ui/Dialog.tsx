import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { say } from '../language';
import { closeDialog } from '../state/app';
import { IconButton } from './Button';

interface DialogProps {
  title: string;
  children: ReactNode;
  /** The buttons, the main one last. */
  actions?: ReactNode;
  isWide?: boolean;
  isAlert?: boolean;
  onClose?: () => void;
}

/** Show one with `showDialog`. The focus starts on what has `data-autofocus`, and goes back where it was. */
export function Dialog({
  title,
  children,
  actions,
  isWide,
  isAlert,
  onClose = closeDialog,
}: DialogProps): ReactElement {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={element}
      className={isWide ? 'dialog wide' : 'dialog'}
      role={isAlert ? 'alertdialog' : undefined}
      aria-labelledby={titleId}
      onCancel={onClose}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={say('Close', '닫기')} onClick={onClose} />
      </div>
      <div className="dialog-body">{children}</div>
      {actions && <div className="actions">{actions}</div>}
    </dialog>
  );
}
