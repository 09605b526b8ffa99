import { attempt, useApp } from './app';
import { openDocument } from './documents';

/** Keeps how the sheet is shown from one start to the next, and the open tabs through a reload. */
export function remember(): void {
  try {
    useApp.setState(JSON.parse(localStorage.getItem('sheet') ?? '{}'));
    for (const path of JSON.parse(sessionStorage.getItem('tabs') ?? '[]')) attempt(openDocument(path));
  } catch {
    // A browser may deny a page its storage.
    return;
  }
  useApp.subscribe(({ zoom, showsOutline, sessions }, before) => {
    if (zoom !== before.zoom || showsOutline !== before.showsOutline) {
      localStorage.setItem('sheet', JSON.stringify({ zoom, showsOutline }));
    }
    if (sessions !== before.sessions) sessionStorage.setItem('tabs', JSON.stringify(sessions.map(({ path }) => path)));
  });
}
