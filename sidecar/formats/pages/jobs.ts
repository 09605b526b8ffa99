import { pdfTexts, pdfToPng, pictureToPng } from './raster';
import { svgToPdf } from './svg-to-pdf';

export const JOBS = { pdfTexts, pdfToPng, pictureToPng, svgToPdf };

export type Jobs = typeof JOBS;

export function runJob({ job, input }: { job: keyof Jobs; input: unknown }): Promise<unknown> {
  return JOBS[job](input as never);
}
