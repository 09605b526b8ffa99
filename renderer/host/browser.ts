import type { Host, HostEvent } from '../../sidecar/review/api';
import { isOpenableLink } from '../../sidecar/review/api/page';
import { say } from '../language';

/** Addresses are relative, since the page's own holds the token. */
export function browserHost(): Host {
  let openPaths: (paths: string[]) => void = () => undefined;

  return {
    async call(method, args) {
      try {
        const response = await fetch(`call/${method}`, { method: 'POST', body: JSON.stringify(args) });
        return await response.json();
      } catch {
        const message = say(
          'Countersign does not answer. If it was stopped, start it again, and go on in the page that it opens.',
          'Countersign이 응답하지 않습니다. 종료되었다면 다시 시작하고, 새로 열리는 페이지에서 계속하세요.',
        );
        return { failure: { code: 'internal_error', message } };
      }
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
