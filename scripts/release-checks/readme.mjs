import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { decide } from './main-job.mjs';
import { until } from './user.mjs';

/** These are checked elsewhere: by the run of the tests themselves, and by the checks `app` and `mcpb`. */
const ELSEWHERE = ['npm test', 'npm run dist', 'npm run mcpb'];

/** The commands that wait for a person, and what that person does. */
const ATTENDED = {
  async 'npm start'(user, program) {
    await program.until('it opened a window', () => user.windowSidecar());
    assert.doesNotMatch(program.stderr, /served to a browser/);
    await program.stop();
    await until('the window to close', () => !user.windowSidecar());
  },

  async 'node examples/review-loop.mjs'(user, program) {
    const page = await user.browse(await program.until('it opened a browser', () => user.opened()[0]));
    await decide(page, 'outage', 'Reject');
    await decide(page, 'payment terms', 'Accept');
    assert.match(await program.succeed(), /rejected\n[^]*accepted\nverified sha256:/);
  },
};

/** Runs each line of the README's `sh` blocks in a fresh clone, in order, and follows the manual's links. */
export async function checkReadme(user) {
  const clone = user.at('countersign');
  await user.run('git', ['clone', '--quiet', await user.snapshot(), clone]);

  const readme = readFileSync(path.join(clone, 'README.md'), 'utf8');
  const lines = [...readme.matchAll(/^```sh\n([^]*?)^```/gm)].flatMap(([, block]) => block.trim().split('\n'));
  const commands = lines.map((line) => line.replace(/\s+#.*/, ''));
  for (const command of Object.keys(ATTENDED)) assert.ok(commands.includes(command), `The README lacks ${command}`);

  for (const command of commands.filter((each) => !ELSEWHERE.includes(each))) {
    const program = user.start('sh', ['-c', command], { cwd: clone });
    await (ATTENDED[command]?.(user, program) ?? program.succeed());
  }
  assert.deepEqual(brokenLinks(clone), []);
}

function brokenLinks(project) {
  const docs = readdirSync(path.join(project, 'docs')).filter((name) => name.endsWith('.md'));
  return ['README.md', ...docs.map((name) => path.join('docs', name))].flatMap((page) => {
    const prose = readFileSync(path.join(project, page), 'utf8').replace(/```[^]*?```|`[^`\n]*`/g, '');
    const targets = [...prose.matchAll(/\]\((?!\w+:|#)([^)#]+)/g)].map(([, target]) => target);
    const missing = targets.filter((target) => !existsSync(path.join(project, path.dirname(page), target)));
    return missing.map((target) => `${page}: ${target}`);
  });
}
