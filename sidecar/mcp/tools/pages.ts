import * as z from 'zod';
import type { OpenedFile } from '../../formats/format';
import type { Pages, Png } from '../../formats/pages';
import { draw } from '../../formats/pages/drawing';
import { type Place, placesOf } from '../../model/document/places';
import { pageOf } from '../../model/reading/page-of';
import { Refusal } from '../../model/refusal';
import { about, defineTool, documentInput } from '../tool';

export const viewPage = defineTool({
  name: 'view_page',
  title: 'View page',
  description:
    'A PNG of a page as it prints, tracked changes accepted. Look at a filled form before you call it done. ' +
    'Word and PowerPoint pages need LibreOffice.',
  effect: 'reads',
  input: {
    ...documentInput,
    page: z.number().int().min(1).optional(),
    element_id: z.string().optional().describe("That block's page, or that picture"),
    staged: z.boolean().optional().describe('As if the waiting changes were saved'),
  },
  async run({ path, doc_hash: docHash, page, element_id: id, staged }, { api, show }) {
    if (page !== undefined && id !== undefined)
      throw new Refusal('validation_error', 'Give page or element_id, not both.');
    const { status, file } = await (staged ? api.preview(path, docHash) : api.read(path, docHash));
    const place = id === undefined ? undefined : findPlace(file, id, staged);
    const picture = place && (await pictureAt(file, place, api.signal));
    if (picture) {
      show(picture.bytes);
      return { ...about(status), element_id: id, page_count: await countPages(file, api.signal) };
    }

    const pages = await pagesOf(file, api.signal);
    const number = place ? pageOf(file.document, place, await pages.texts()) : (page ?? 1);
    if (number === undefined) {
      throw new Refusal('element_not_found', `${id} could not be found on any page.`, {
        hint: 'Ask for a page by number.',
      });
    }
    const { pageCount, pages: pictures } = await pages.pictures({ from: number, count: 1 });
    if (!pictures[0]) {
      throw new Refusal('validation_error', `There is no page ${number}: the last is ${pageCount}.`, {
        hint: `Ask for a page from 1 to ${pageCount}.`,
        details: { page_count: pageCount },
      });
    }
    show(pictures[0].bytes);
    return { ...about(status), page: number, page_count: pageCount };
  },
});

async function pagesOf(file: OpenedFile, signal?: AbortSignal): Promise<Pages> {
  return (await import('../../formats/pages')).Pages.of(file, signal);
}

function findPlace({ document }: OpenedFile, id: string, staged = false): Place {
  const place = placesOf(document).get(id);
  if (place) return place;
  const message = staged
    ? `There is no ${id} once the waiting changes are saved.`
    : `There is no block or picture ${id}.`;
  throw new Refusal('element_not_found', message, { hint: 'Call read_document for the ids.' });
}

/** Undefined for a picture that only its page can show, such as a Windows metafile. */
async function pictureAt(file: OpenedFile, { node }: Place, signal?: AbortSignal): Promise<Png | undefined> {
  const media = node.type === 'image' && node.image.media !== undefined ? file.media(node.image.media) : undefined;
  return media && draw('pictureToPng', media, signal);
}

/** Undefined where the pages cannot be drawn, which a picture does not need. */
async function countPages(file: OpenedFile, signal?: AbortSignal): Promise<number | undefined> {
  try {
    return (await (await pagesOf(file, signal)).pictures({ from: 1, count: 0 })).pageCount;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
