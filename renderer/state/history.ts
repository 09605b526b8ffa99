/** Something that the reviewer did. */
export interface Act {
  /** To follow "Undid": "accepting 2.1". */
  label: string;
  /** Acts that follow one another with the same run are undone as one, as typing is. */
  run?: string;
  /** The card or change to go back to. */
  subject?: string;
}

interface Recorded extends Act {
  reversals: string[];
}

/** Takes back acts, and returns what does them again; nothing if there is nothing left of them. */
type Reverse = (reversals: string[]) => Promise<string | undefined>;

/** All that the reviewer did to one document since its last save. Acts, undos and redos take turns. */
export class History {
  private readonly done: Recorded[] = [];
  private readonly undone: Recorded[] = [];
  private turn: Promise<unknown> = Promise.resolve();
  private openRun?: string;

  constructor(
    private readonly reverse: Reverse,
    private readonly onChange: (next: { undo?: string; redo?: string }) => void,
  ) {}

  /** An act that fails, or gives no reversal, leaves the history as it was. */
  perform<Result extends { reversal?: string }>(act: Act, work: () => Promise<Result>): Promise<Result> {
    return this.inTurn(async () => {
      const result = await work();
      if (result.reversal === undefined) return result;
      const last = this.done.at(-1);
      if (last && act.run !== undefined && act.run === this.openRun) last.reversals.push(result.reversal);
      else this.done.push({ ...act, reversals: [result.reversal] });
      this.openRun = act.run;
      this.undone.length = 0;
      this.tell();
      return result;
    });
  }

  undo(): Promise<Outcome> {
    return this.shift(this.done, this.undone);
  }

  redo(): Promise<Outcome> {
    return this.shift(this.undone, this.done);
  }

  clear(): void {
    this.done.length = 0;
    this.undone.length = 0;
    this.tell();
  }

  /** Resolves once all that was begun is done. */
  async settled(): Promise<void> {
    await this.turn;
  }

  /** One act at most: where the last is gone, the one before it is not what was asked for. */
  private shift(from: Recorded[], to: Recorded[]): Promise<Outcome> {
    return this.inTurn(async () => {
      const act = from.at(-1);
      if (!act) return {};
      const reversal = await this.reverse(act.reversals);
      from.pop();
      if (reversal !== undefined) to.push({ ...act, reversals: [reversal] });
      this.openRun = undefined;
      this.tell();
      return { act, isGone: reversal === undefined };
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => undefined);
    return result;
  }

  private tell(): void {
    this.onChange({ undo: this.done.at(-1)?.label, redo: this.undone.at(-1)?.label });
  }
}

/** Without an act, there was none. It is gone if its agent has withdrawn all that it concerned. */
export interface Outcome {
  act?: Act;
  isGone?: boolean;
}
