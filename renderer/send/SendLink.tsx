import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { call } from '../host';
import { say } from '../language';
import { attempt } from '../state/app';
import { useSession } from '../state/session';
import { Button } from '../ui/Button';
import { useFetched } from '../ui/fetched';
import { showSend } from './SendDialog';

/** The next step after a save. A review that began on a `.hwp` is offered the way back to it. */
export function SendLink({ savedTo }: { savedTo: string }): ReactElement | null {
  const session = useSession();
  const { value } = useFetched(() => call('sendOptions', { path: session.path }), [session.path]);
  // A copy that was saved aside is not the document in the window.
  if (savedTo !== session.path) return null;
  return (
    <Button look="link" icon={Send} onClick={() => attempt(showSend(session))}>
      {value?.beganAsHwp ? say('Make a .hwp…', '.hwp로 만들기…') : say('Send…', '보내기…')}
    </Button>
  );
}
