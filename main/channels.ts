/** The one way in from the window, and the one way out to it. */
export const REQUESTS = 'countersign:request';
export const EVENTS = 'countersign:event';
