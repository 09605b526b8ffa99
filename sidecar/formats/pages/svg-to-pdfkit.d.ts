declare module 'svg-to-pdfkit' {
  interface Options {
    /** Returns the name of a registered font, and may ask for it to be thickened or slanted. */
    fontCallback(
      family: string,
      bold: boolean,
      italic: boolean,
      faux: { fauxBold: boolean; fauxItalic: boolean },
    ): string;
    /** Returns what PDFKit opens: a `data:` address, or else a path. */
    imageCallback(link: string): string | Buffer;
    warningCallback(warning: string): void;
  }

  export default function draw(document: PDFKit.PDFDocument, svg: string, x: number, y: number, options: Options): void;
}
