import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

const ICONS = { info: Info, warning: CircleAlert, good: CircleCheck };

export function Notice({
  tone,
  children,
  actions,
}: {
  tone: keyof typeof ICONS;
  children: ReactNode;
  actions?: ReactNode;
}): ReactElement {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={tone === 'warning' ? 'alert' : 'status'}>
      <Icon aria-hidden />
      <div className="notice-text">{children}</div>
      {actions && <div className="notice-actions">{actions}</div>}
    </div>
  );
}

export function Progress({ label }: { label: string }): ReactElement {
  return (
    <div className="progress">
      <progress aria-label={label} />
      <p>{label}</p>
    </div>
  );
}
