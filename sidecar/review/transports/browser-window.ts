import { createReviewService } from '../service';
import { serveBrowser } from './browser';
import { bundle } from './bundle';
import { openWithSystem } from './system';

/** A browser needs this long to start and load the page. Until then, another call opens no second tab. */
const LOADING_MS = 20_000;

/** The review window, served by an agent's own sidecar. Its address goes to the browser and nowhere else. */
export interface BrowserWindow {
  show(path: string): Promise<void>;
  close(): Promise<void>;
}

export async function startBrowserWindow(): Promise<BrowserWindow> {
  const service = createReviewService();
  const paths: string[] = [];
  const server = await serveBrowser({ service, paths, pages: bundle.renderer() });
  let openedAt = 0;
  return {
    async show(path) {
      const isLoading = Date.now() - openedAt < LOADING_MS;
      if (!isLoading) paths.length = 0;
      if (!paths.includes(path)) paths.push(path);
      if (isLoading) return;
      openedAt = Date.now();
      await openWithSystem(server.address);
    },
    close: () => server.close().then(() => service.dispose()),
  };
}
