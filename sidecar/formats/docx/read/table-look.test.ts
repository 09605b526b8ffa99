import { expect, it } from 'vitest';
import { TestFile } from '../../testing/test-file';
import { buildDocx, table } from '../testing';

const FILLS = { firstRow: '111111', firstCol: '222222', lastRow: '333333', band1Horz: 'AAAAAA', band2Horz: 'BBBBBB' };

it("gives each cell the fill that its table's style has for its row, column or band", async () => {
  const conditions = Object.entries(FILLS).map(
    ([type, fill]) =>
      `<w:tblStylePr w:type="${type}"><w:tcPr><w:shd w:val="clear" w:fill="${fill}"/></w:tcPr></w:tblStylePr>`,
  );
  const bandSize = '<w:tblPr><w:tblStyleRowBandSize w:val="2"/></w:tblPr>';
  const styles = `<w:style w:type="table" w:styleId="Banded">${bandSize}${conditions.join('')}</w:style>`;
  const properties = '<w:tblPr><w:tblStyle w:val="Banded"/><w:tblLook w:val="04E0"/></w:tblPr>';
  const body = table(2, ...Array(7).fill(['a', 'b'])).replace(/<w:tblPr>.*?<\/w:tblPr>|<w:tblPr\/>/, properties);
  const { document } = await TestFile.open(await buildDocx({ body, styles }));
  const fills = document.stories[0].blocks[0].rows.map(({ cells }) =>
    cells.map(({ style }) => style.look.shading[1]).join(''),
  );
  expect(fills).toEqual(['11', '2A', '2A', '2B', '2B', '2A', '33']);
});
