// Usage: npm run bench [-- docx hwpx history window]
// Times the built product against a floor in the same run. Exits 1 if a target is missed.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'esbuild';
import { root, runNode } from '../scripts/project.mjs';
import { bytesToRead, floorOf, measure, openingAfterSaves } from './measure.mjs';

const chosen = process.argv.length > 2 ? process.argv.slice(2) : ['docx', 'hwpx', 'history', 'window'];
runNode('scripts/build.mjs');
const outfile = path.join(root, 'node_modules', '.cache', 'countersign', 'bench-documents.cjs');
await build({
  entryPoints: [path.join(root, 'bench/documents.mjs')],
  outfile,
  bundle: true,
  platform: 'node',
  logLevel: 'error',
});
const documents = createRequire(import.meta.url)(outfile);

function report(title, rows) {
  console.log(`\n${title}`);
  for (const [label, value, target] of rows) {
    console.log(
      `${label.padEnd(46)}${value.toFixed(2).padStart(8)}   target ${String(target).padEnd(5)}${value > target ? 'MISSED' : ''}`,
    );
    if (value > target) process.exitCode = 1;
  }
}

for (const format of chosen.filter((name) => name === 'docx' || name === 'hwpx')) {
  const extension = `.${format}`;
  const [usual, long] = [await documents[format](300), await documents[format](3000)];
  const heavy = documents.withImages(usual, 50);
  const floor = await floorOf(usual.bytes, documents.storedPart(usual));
  const heavyFloor = await floorOf(heavy.bytes, documents.storedPart(heavy));
  const [one, hundred] = [await measure(usual.bytes, extension), await measure(usual.bytes, extension, 100)];
  const [tenfold, pictured] = [await measure(long.bytes, extension), await measure(heavy.bytes, extension)];
  report(`${format.toUpperCase()}, floor: open ${floor.open.toFixed(0)} ms, save ${floor.save.toFixed(0)} ms`, [
    ['start, beyond bare Node / floor open', (one.start - floor.node) / floor.open, 8],
    ['300 pages: open / floor open', one.open / floor.open, 8],
    ['300 pages: find / floor open', one.find / floor.open, 1],
    ['300 pages: 1 edit saved / floor save', one.save / floor.save, 6],
    ['300 pages: 100 edits saved / floor save', hundred.save / floor.save, 8],
    ['300 pages: peak MB', hundred.memory, 220],
    ['300 pages: bytes read / plain text', (await bytesToRead(usual.bytes, extension)) / usual.plain, 1.15],
    ['50 MB of images: 1 edit saved / floor save', pictured.save / heavyFloor.save, 5],
    ['3,000 pages: open / 300 pages', tenfold.open / one.open, 12],
    ['3,000 pages: 1 edit saved / 300 pages', tenfold.save / one.save, 12],
    ['3,000 pages: peak MB', tenfold.memory, 800],
  ]);
}

if (chosen.includes('history')) {
  const [early, late] = await openingAfterSaves((await documents.docx(10)).bytes, '.docx', [10, 1000]);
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
