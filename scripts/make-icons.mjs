// Usage: node scripts/make-icons.mjs
// Draws assets/icon.svg at the sizes that the installers and the .mcpb need.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { launchBrowser } from '../e2e/support/sandbox.mjs';
import { root } from './project.mjs';

const icons = [
  // macOS expects a margin around the shape.
  { file: 'icon.png', size: 1024, margin: 72 },
  ...[32, 64, 128, 256, 512].map((size) => ({ file: `icons/${size}x${size}.png`, size, margin: 0 })),
];

const svg = readFileSync(path.join(root, 'assets', 'icon.svg'), 'utf8');
const browser = await launchBrowser();
try {
  const page = await browser.newPage();
  for (const { file, size, margin } of icons) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="display: grid; margin: ${margin}px">${svg}</body>`);
    await page.screenshot({ path: path.join(root, 'packaging', file), omitBackground: true });
  }
} finally {
  await browser.close();
}
