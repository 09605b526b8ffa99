import { spawn, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Refusal } from '../../model/refusal';
import { Journal } from './journal';
import { encodeLine } from './lines';
import { withLock } from './lock';
import { EMPTY_STATE, reduce } from './state';

const PATH = '/documents/a.docx';

function makeHome() {
  const home = fs.mkdtempSync(join(tmpdir(), 'journal-'));
  onTestFinished(() => fs.rmSync(home, { recursive: true }));
  return home;
}

function ask(journal, id, text = 'Shorten this.') {
  journal.append({ type: 'requested', request: { id, text, delivered: false, newsAt: 0 } });
}

function journalWith(home, ...ids) {
  const journal = new Journal(home, PATH);
  for (const id of ids) ask(journal, id);
  return journal;
}

/** Long enough for several checkpoints, with a state that stays small. */
function longJournal(home) {
  const journal = new Journal(home, PATH);
  for (let n = 0; n < 40; n++) {
    ask(journal, `q${n}`, `"event":{"type":"checkpoint" ${'가'.repeat(4000)}`);
    if (n > 0) journal.append({ type: 'request_withdrawn', id: `q${n - 1}` });
  }
  return journal;
}

const idsIn = (home) => new Journal(home, PATH).refresh().requests.map(({ id }) => id);

describe('a journal', () => {
  it('shows each reader what the others appended', () => {
    const home = makeHome();
    const [first, second] = [journalWith(home, 'q1'), new Journal(home, PATH)];
    second.refresh();
    ask(second, 'q2');
    expect(first.refresh()).toEqual(second.state);
    expect(idsIn(home)).toEqual(['q1', 'q2']);
  });

  it('drops a last line that is torn anywhere, and goes on after it', () => {
    const home = makeHome();
    const { file } = journalWith(home, 'q1', 'q2');
    const whole = fs.readFileSync(file);
    for (let cut = whole.indexOf('\n') + 1; cut < whole.length; cut += 7) {
      for (const tail of ['', '\0\0\0\n']) {
        fs.writeFileSync(file, Buffer.concat([whole.subarray(0, cut), Buffer.from(tail)]));
        const journal = new Journal(home, PATH);
        journal.refresh();
        ask(journal, 'q3');
        expect(idsIn(home)).toEqual(['q1', 'q3']);
      }
    }
  });

  it.each([
    ['altered', (lines) => [lines[0].replace('Shorten', 'Enlarge'), lines[1], lines[2]]],
    ['removed', (lines) => [lines[0], lines[2]]],
    ['removed from the start', (lines) => [lines[1], lines[2]]],
    ['moved', (lines) => [lines[1], lines[0], lines[2]]],
  ])('names the place where a line was %s', (_, change) => {
    const home = makeHome();
    const { file } = journalWith(home, 'q1', 'q2', 'q3');
    fs.writeFileSync(file, `${change(fs.readFileSync(file, 'utf8').split('\n')).join('\n')}\n`);
    expect(() => idsIn(home)).toThrow(/damaged or was altered, at byte \d+/);
  });

  it('reads past an event of a newer release, and writes no checkpoint that would hide it', () => {
    const home = makeHome();
    const { file } = journalWith(home, 'q1');
    const { hash } = JSON.parse(fs.readFileSync(file, 'utf8'));
    fs.appendFileSync(file, encodeLine(hash, { at: '', event: { type: 'notarised' } }).bytes);
    const journal = new Journal(home, PATH);
    journal.refresh();
    ask(journal, 'q2', 'x'.repeat(100_000));
    expect(idsIn(home)).toEqual(['q1', 'q2']);
    expect(journal.entries().map(({ event }) => event.type)).toEqual(['requested', 'unknown', 'requested']);
  });

  it('refuses to append over lines that it has not read', () => {
    const home = makeHome();
    const [first, second] = [journalWith(home, 'q1'), new Journal(home, PATH)];
    second.refresh();
    ask(second, 'q2');
    expect(() => ask(first, 'q3')).toThrow(/Another process/);
    expect(idsIn(home)).toEqual(['q1', 'q2']);
  });

  it('starts over when the file was forgotten and begun again', () => {
    const home = makeHome();
    const reader = journalWith(home, 'q1');
    fs.rmSync(reader.file);
    journalWith(home, 'q8', 'q9');
    expect(reader.refresh().requests.map(({ id }) => id)).toEqual(['q8', 'q9']);
  });

  it('gives from its last checkpoint what all its events give, and reads nothing before', () => {
    const home = makeHome();
    const journal = longJournal(home);
    const events = journal.entries().filter(({ event }) => event.type !== 'checkpoint');
    const bytes = fs.readFileSync(journal.file);
    fs.writeFileSync(journal.file, bytes.fill(0, 0, bytes.length >> 1));
    expect(new Journal(home, PATH).refresh()).toEqual(events.reduce(reduce, EMPTY_STATE));
  });

  it('falls back on the checkpoint before a torn one', () => {
    const home = makeHome();
    const journal = longJournal(home);
    const entries = journal.entries();
    const last = entries.findLast(({ event }) => event.type === 'checkpoint');
    const bytes = fs.readFileSync(journal.file);
    fs.truncateSync(journal.file, bytes.lastIndexOf('"event":{"type":"checkpoint"') + 100);
    expect(new Journal(home, PATH).refresh()).toEqual(last.event.state);
  });

  it('reads or refuses whatever bytes it is given', () => {
    const home = makeHome();
    const { file } = journalWith(home, 'q1', 'q2', 'q3');
    const whole = fs.readFileSync(file);
    const mutation = fc.tuple(fc.nat(whole.length), fc.nat(300), fc.uint8Array({ maxLength: 20 }));
    const property = fc.property(mutation, ([at, removed, added]) => {
      fs.writeFileSync(file, Buffer.concat([whole.subarray(0, at), added, whole.subarray(at + removed)]));
      try {
        expect('q1,q2,q3'.startsWith(idsIn(home).join())).toBe(true);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('the lock', () => {
  /** Leaves the ticket that a process with this id would. */
  async function leaveTicket(home, pid) {
    const name = await withLock(home, PATH, () => fs.readdirSync(join(home, 'locks'))[0]);
    const ticket = join(home, 'locks', name.replace(`.${process.pid}.`, `.${pid}.`));
    fs.writeFileSync(ticket, '');
    return ticket;
  }

  function runningProcess() {
    const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 30000)']);
    onTestFinished(() => void child.kill());
    return child;
  }

  it('admits one at a time', async () => {
    const home = makeHome();
    let count = 0;
    const increment = async () => {
      const seen = count;
      await sleep(1);
      count = seen + 1;
    };
    await Promise.all(Array.from({ length: 20 }, () => withLock(home, PATH, increment)));
    expect(count).toBe(20);
    expect(fs.readdirSync(join(home, 'locks'))).toEqual([]);
  });

  it('is taken from a dead process', async () => {
    const home = makeHome();
    const ticket = await leaveTicket(home, spawnSync(process.execPath, ['-e', '']).pid);
    expect(await withLock(home, PATH, () => fs.existsSync(ticket))).toBe(false);
  });

  it('waits for a living process, until it dies', async () => {
    const home = makeHome();
    const holder = runningProcess();
    await leaveTicket(home, holder.pid);
    const entering = withLock(home, PATH, () => 'entered');
    expect(await Promise.race([entering, sleep(200, 'waiting')])).toBe('waiting');
    holder.kill();
    expect(await entering).toBe('entered');
  });

  it('is taken from a process id that was given out again', async () => {
    const home = makeHome();
    const ticket = await leaveTicket(home, runningProcess().pid);
    fs.utimesSync(ticket, new Date(0), new Date(0));
    expect(await withLock(home, PATH, () => fs.existsSync(ticket))).toBe(false);
  });
});
