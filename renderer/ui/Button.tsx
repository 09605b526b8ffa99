import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  look?: 'primary' | 'quiet' | 'danger' | 'accept' | 'reject' | 'link';
}

export function Button({ icon: Icon, look, children, className = '', ...rest }: ButtonProps): ReactElement {
  return (
    <button type="button" className={`button ${look ?? ''} ${className}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

/** `shortcut` shows in the tooltip. */
export function IconButton({
  label,
  shortcut,
  ...rest
}: ButtonProps & { label: string; shortcut?: string }): ReactElement {
  return (
    <Button
      look="quiet"
      className="icon"
      aria-label={label}
      title={shortcut ? `${label} (${shortcut})` : label}
      {...rest}
    />
  );
}
