import { sightingsOf } from '../../model/document/hidden';
import { listRevisions } from '../../model/revisions/list';
import { Pages } from '../pages';
import { Losses } from './runs';
import type { Converter } from './types';

export const toPdf: Converter = async (source, { title, signal }) => {
  const { pdf, dropped } = await (await Pages.of(source, signal)).print(title);
  const { document } = source;
  const losses = new Losses();
  const revisions = listRevisions(document).length;
  if (revisions > 0) losses.add('tracked changes, taken as accepted', revisions);
  if (document.comments.length > 0) losses.add('comments', document.comments.length);
  if (sightingsOf(document).some(({ hidden }) => hidden.length > 0)) losses.add('hidden text');
  return { bytes: Buffer.from(pdf), dropped: [...losses.list(), ...dropped, ...(source.converted?.losses ?? [])] };
};
