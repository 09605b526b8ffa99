import { readFile, writeFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { listTargets } from '../../../model/targets';
import { opened, saved, textsOf } from '../../testing/edit';
import { buildHwpx } from '.';
import { SAMPLE_FORM } from './sample-form';

const SAMPLE = 'assets/samples/application-ko';

it('ships the form that the code builds (UPDATE_SAMPLE=1 writes it anew)', async () => {
  const built = await opened(await buildHwpx(SAMPLE_FORM), 'a.hwpx');
  if (process.env.UPDATE_SAMPLE) await writeFile(`${SAMPLE}.hwpx`, built.raw.bytes);
  const shipped = await opened(await readFile(`${SAMPLE}.hwpx`), 'a.hwpx');
  expect(await shipped.format.manifest(shipped.raw)).toEqual(await built.format.manifest(built.raw));
});

it('takes all its proposals, of which just one overflows', async () => {
  const { batches } = JSON.parse(await readFile(`${SAMPLE}.json`, 'utf8'));
  const edits = batches.flatMap((batch) => batch.edits);
  const { file, warnings } = await saved(await opened(await readFile(`${SAMPLE}.hwpx`), 'a.hwpx'), edits);
  expect(warnings).toEqual([expect.stringContaining('overflows')]);
  expect(textsOf(file)).toEqual(
    expect.arrayContaining(['  2027년   3월  14일', '(  12  )명', '신청인 : 홍길동         (서명 또는 인)']),
  );
  const left = listTargets(file.document, { onlyBlank: true }).map(({ label }) => label);
  expect(left).toContain('대리인 > 성명');
  expect(left).not.toContain('신청인 > 성명');
});
