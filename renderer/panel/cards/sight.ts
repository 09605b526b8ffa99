/** Whether a card's buttons, and so the warnings above them, are within the list's window. */
export function isDecisionInSight(id: string): boolean {
  const card = document.querySelector(`[data-card="${CSS.escape(id)}"]`);
  const foot = card?.closest('.card')?.querySelector('.card-foot')?.getBoundingClientRect();
  const list = card?.closest('[data-scroller]')?.getBoundingClientRect();
  if (!foot || !list) return false;
  // A foot that is taller than the list can do no more than fill it.
  return foot.top >= list.top - 1 && foot.bottom <= Math.max(list.bottom, list.top + foot.height) + 1;
}
