/** Long work that stops between its steps, so that whoever runs it can pause there. */
export type Stepwise<Result> = Generator<void, Result, void>;

export function atOnce<Result>(work: Stepwise<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
