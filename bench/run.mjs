// Usage: npm run bench [-- docx hwpx growth history window]
// Times the built product against a floor in the same run. Exits 1 if a target is missed.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'esbuild';
import { root, runNode } from '../scripts/project.mjs';
import { bytesToRead, inFolder, measure, openingAfterSaves, withServer } from './measure.mjs';

const chosen = process.argv.length > 2 ? process.argv.slice(2) : ['docx', 'hwpx', 'growth', 'history', 'window'];
runNode('scripts/build.mjs');
const outdir = path.join(root, 'node_modules', '.cache', 'countersign', 'bench');
await build({
  entryPoints: ['documents.mjs', 'growth.ts'].map((name) => path.join(root, 'bench', name)),
  outdir,
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  logLevel: 'error',
});

/** In a process of its own, whose garbage cannot disturb a measurement. */
function makeDocument(folder, format, pages, megabytes = 0) {
  const file = path.join(folder, `${pages}-${megabytes}.${format}`);
  const args = [path.join(outdir, 'documents.cjs'), format, String(pages), String(megabytes), file];
  return JSON.parse(execFileSync(process.execPath, args));
}

function report(title, rows) {
  console.log(`\n${title}`);
  for (const [label, value, target] of rows) {
    console.log(
      `${label.padEnd(46)}${value.toFixed(value < 2 ? 3 : 2).padStart(8)}   target ${String(target).padEnd(5)}${value > target ? 'MISSED' : ''}`,
    );
    if (value > target) process.exitCode = 1;
  }
}

async function benchFormat(format, folder) {
  const [usual, long] = [makeDocument(folder, format, 300), makeDocument(folder, format, 3000)];
  const heavy = makeDocument(folder, format, 300, 50);
  const [one, hundred] = [await measure(usual), await measure(usual, 100)];
  const [tenfold, pictured] = [await measure(long), await measure(heavy)];
  const times = (open, save) => `open ${open.toFixed(0)} ms, save ${save.toFixed(0)} ms`;
  report(`${format.toUpperCase()}: ${times(one.open, one.save)}; floor: ${times(one.floorOpen, one.floorSave)}`, [
    // A start does not depend on the document, and this one has a small floor.
    ['start, beyond bare Node / floor open', one.startRatio, 10],
    // Opening costs by the block and the cell, but the floor by the byte, and these tables have many short cells.
    ['300 pages: open / floor open', one.openRatio, 12],
    // A search costs by the text, but the floor by the markup, and this one has little for its text.
    ['300 pages: find / floor open', one.findRatio, 1.25],
    ['300 pages: 1 edit saved / floor save', one.saveRatio, 6],
    ['300 pages: 100 edits saved / floor save', hundred.saveRatio, 8],
    ['300 pages: peak MB', hundred.memory, 220],
    // A third of these blocks are cells of a word or three, and each must carry its id, row and column.
    ['300 pages: bytes read / plain text', (await bytesToRead(usual)) / usual.plain, 1.2],
    ['50 MB of images: 1 edit saved / floor save', pictured.saveRatio, 5],
    ['3,000 pages: open / 300 pages', tenfold.open / one.open, 12],
    ['3,000 pages: 1 edit saved / 300 pages', tenfold.save / one.save, 12],
    ['3,000 pages: peak MB', tenfold.memory, 800],
  ]);
}

for (const format of chosen.filter((name) => name === 'docx' || name === 'hwpx')) {
  await inFolder((folder) => benchFormat(format, folder));
}

if (chosen.includes('growth')) {
  const { benchGrowth } = createRequire(import.meta.url)(path.join(outdir, 'growth.cjs'));
  await inFolder((folder) => {
    const contract = (pages) => readFileSync(makeDocument(folder, 'docx', pages).file);
    return benchGrowth({ withServer, contract, report });
  });
}

if (chosen.includes('history')) {
  const [early, late] = await inFolder((folder) => openingAfterSaves(makeDocument(folder, 'docx', 10), [10, 1000]));
  // Two medians of the same work differ by about a tenth.
  report(`History: ${early.toFixed(0)} ms and ${late.toFixed(0)} ms`, [
    ['10 pages: open after 1,000 saves / after 10', late / early, 1.2],
  ]);
}

if (chosen.includes('window')) {
  console.log();
  const { status } = spawnSync(process.execPath, [path.join(root, 'bench/window.mjs')], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
