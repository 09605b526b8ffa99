// Usage: node bench/floor.mjs FILE OFFSET LENGTH SCRATCH
// The least that opening and saving can cost, given where the file's main part is stored. Prints milliseconds as JSON.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { median } from './median.mjs';

const [file, offset, length, scratch] = process.argv.slice(2);
const [start, end] = [Number(offset), Number(offset) + Number(length)];
const hash = (data) => createHash('sha256').update(data).digest();

function open() {
  const bytes = readFileSync(file);
  hash(bytes);
  const xml = inflateRawSync(bytes.subarray(start, end)).toString();
  for (let at = xml.indexOf('<'); at >= 0; ) at = xml.indexOf('<', xml.indexOf('>', at));
  return { bytes, xml };
}

function save({ bytes, xml }) {
  const part = deflateRawSync(xml.replace('REF-0-X', 'NEW-Y'));
  const saved = Buffer.concat([bytes.subarray(0, start), part, bytes.subarray(end)]);
  hash(saved);
  writeFileSync(scratch, saved, { flush: true });
}

function medianOfFive(work) {
  const once = () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  };
  return median(Array.from({ length: 5 }, once));
}

const opened = open();
console.log(JSON.stringify({ open: medianOfFive(open), save: medianOfFive(() => save(opened)) }));
