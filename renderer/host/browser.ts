import type { Host, HostEvent } from '../../sidecar/review/api';
import { isOpenableLink } from '../../sidecar/review/api/page';

/** Addresses are relative, since the page's own holds the token. */
export function browserHost(): Host {
  let openPaths: (paths: string[]) => void = () => undefined;

  return {
    async call(method, args) {
      const response = await fetch(`call/${method}`, { method: 'POST', body: JSON.stringify(args) });
      return response.json();
    },

    listen(listener) {
      openPaths = (paths) => listener({ type: 'open', paths });
      const events = new EventSource('events');
      let hasOpened = false;
      events.onmessage = ({ data }) => {
        const event: HostEvent = JSON.parse(data);
        // Each new connection names the documents again, which must not change the tab under the reviewer.
        if (event.type !== 'open' || !hasOpened) listener(event);
        hasOpened ||= event.type === 'open';
      };
      events.onopen = () => listener({ type: 'connection', isUp: true });
      events.onerror = () => listener({ type: 'connection', isUp: false });
    },

    openLink(url) {
      if (isOpenableLink(url)) window.open(url, '_blank', 'noopener,noreferrer');
    },

    notify({ title, body, path }) {
      if (!('Notification' in window) || Notification.permission !== 'granted') return;
      new Notification(title, { body, tag: path, silent: true }).onclick = () => {
        window.focus();
        openPaths([path]);
      };
    },
  };
}
