import type { ReactElement } from 'react';
import { say } from '../language';
import { attempt, closeDialog } from '../state/app';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';

interface ConfirmProps {
  title: string;
  text: string;
  action: string;
  run: () => Promise<unknown>;
}

export function ConfirmDialog({ title, text, action, run }: ConfirmProps): ReactElement {
  const confirm = (): void => {
    closeDialog();
    attempt(run());
  };
  const actions = (
    <>
      <Button data-autofocus onClick={closeDialog}>
        {say('Cancel', '취소')}
      </Button>
      <Button look="danger" onClick={confirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog isAlert title={title} actions={actions}>
      <p>{text}</p>
    </Dialog>
  );
}
