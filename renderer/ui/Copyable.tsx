import { Check, Copy } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { say } from '../language';
import { attempt } from '../state/app';
import { Button } from './Button';

/** Text to paste somewhere else. */
export function Copyable({ text, label = say('Copy', '복사') }: { text: string; label?: string }): ReactElement {
  const [copied, setCopied] = useState<string>();
  const copy = (): void => attempt(navigator.clipboard.writeText(text).then(() => setCopied(text)));
  return (
    <div className="copyable">
      <p>{text}</p>
      <Button icon={copied === text ? Check : Copy} onClick={copy}>
        {copied === text ? say('Copied', '복사됨') : label}
      </Button>
    </div>
  );
}
