/** A copy's is under its table. */
export function footOf(id: string): Element | null | undefined {
  return document
    .querySelector(`[data-card="${CSS.escape(id)}"]`)
    ?.closest('.card')
    ?.querySelector('.card-foot');
}

/** Whether a card's buttons, and so the warnings above them, are within the list's window. */
export function isDecisionInSight(id: string): boolean {
  const element = footOf(id);
  const foot = element?.getBoundingClientRect();
  const list = element?.closest('[data-scroller]')?.getBoundingClientRect();
  if (!foot || !list) return false;
  const visible = Math.min(foot.bottom, list.bottom) - Math.max(foot.top, list.top);
  // A foot that is taller than the list can do no more than fill it.
  return visible >= Math.min(foot.height, list.height) - 2;
}
