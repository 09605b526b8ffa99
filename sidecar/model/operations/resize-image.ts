import { altersItsBlock, itsBlock, type OperationDefinition } from './definition';

export interface ResizeImage {
  type: 'resize_image';
  block: string;
  at: number;
  width: number;
  height: number;
}

export const resizeImage: OperationDefinition<ResizeImage> = {
  nature: 'content',
  touches: itsBlock,
  effects: altersItsBlock,
  predict({ block, at, width, height }, prediction) {
    prediction.paragraph(block).change({ from: at, to: at + 1 }, (inline) => {
      if (inline.type !== 'object' || !inline.image) return inline;
      const format = { ...inline.image.format, width_pt: width, height_pt: height };
      return { ...inline, image: { ...inline.image, format } };
    });
  },
};
