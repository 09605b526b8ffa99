import * as Dropdown from '@radix-ui/react-dropdown-menu';
import type { ReactElement } from 'react';

export type MenuItem = { label: string; run: () => void; isDisabled?: boolean } | 'separator';

export function Menu({ trigger, items }: { trigger: ReactElement; items: MenuItem[] }): ReactElement {
  return (
    // A modal menu would add a style element, which the content security policy forbids.
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger asChild>{trigger}</Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content className="menu" align="end" sideOffset={4} collisionPadding={8}>
          {items.map((item, index) =>
            item === 'separator' ? (
              <Dropdown.Separator key={index} className="separator" />
            ) : (
              <Dropdown.Item key={item.label} disabled={item.isDisabled} onSelect={item.run}>
                {item.label}
              </Dropdown.Item>
            ),
          )}
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  );
}
