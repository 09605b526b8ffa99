import { version } from '../../package.json';

export const VERSION: string = version;

/** How a receipt names the release that made it. */
export const RELEASE = `countersign ${VERSION}`;
