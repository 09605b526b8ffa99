import type { Catalogue } from '../template';

/** What Markdown, PowerPoint, PDF and Excel files refuse or warn of. */
export const OTHER_FORMATS: Catalogue = {
  breakInMarkdownCell: [
    'A line break in a Markdown cell starts a new paragraph.',
    'Markdown 셀에서 줄을 바꾸면 새 문단이 됩니다.',
  ],
  emptyMarkdownParagraph: ['A Markdown paragraph cannot be empty.', 'Markdown 문단은 비워 둘 수 없습니다.'],
  encodingLacksCharacter: [
    'The file\'s encoding, {name}, cannot hold "{words}" in code.',
    '이 파일의 인코딩({name})으로는 코드 안에 “{words}”을(를) 쓸 수 없습니다.',
  ],
  saveAsUtf8First: ['Save the file as UTF-8 first.', '먼저 파일을 UTF-8로 저장하세요.'],
  codeBlockLimits: [
    'A code block takes no formatting, and no line that would end it or leave it empty.',
    '코드 블록에는 서식을 줄 수 없고, 블록을 끝내거나 비우는 줄도 넣을 수 없습니다.',
  ],
  markdownUnwritable: [
    'Markdown has no way to write this text here without changing how its neighbours read.',
    'Markdown에서는 앞뒤 내용에 영향을 주지 않고 이 글을 여기에 쓸 수 없습니다.',
  ],
  rewordOrWiden: ['Reword the edit, or replace a longer stretch.', '문구를 바꾸거나 더 넓은 범위를 고치세요.'],
  saveAsUtf8: ['Save the file as UTF-8, and retry.', '파일을 UTF-8로 저장한 뒤 다시 시도하세요.'],
  badEncoding: ["The file's encoding {fault}.", '파일의 인코딩에 문제가 있습니다. {fault}.'],
  invalidUnicode: ['is not valid {name}', '올바른 {name} 형식이 아닙니다'],
  unknownCodePage: [
    'is not UTF-8 (see line {number}), nor plainly in the Korean or the Western code page',
    'UTF-8이 아니며({number}번째 줄), 한국어나 서유럽어 인코딩으로 보기도 어렵습니다',
  ],
  zeroBytes: [
    'The file holds zero bytes, so it is not Markdown text.',
    '파일에 널(NUL) 문자가 들어 있어 Markdown 텍스트로 볼 수 없습니다.',
  ],
  markdownTooLarge: ['The Markdown file is larger than {count} MB.', 'Markdown 파일이 {count}MB보다 큽니다.'],
  splitIt: ['Split it.', '파일을 나누세요.'],
  markdownTooSlow: [
    'The Markdown takes more than {count} seconds to parse.',
    'Markdown을 읽는 데 {count}초가 넘게 걸립니다.',
  ],
  splitOrSimplify: [
    'Split the file, or look for a very long list or thousands of unclosed brackets.',
    '파일을 나누거나, 아주 긴 목록이나 닫히지 않은 괄호가 많은지 살펴보세요.',
  ],
  markdownTooDeep: [
    'The file nests Markdown more than {count} deep.',
    'Markdown이 {count}단계보다 깊게 중첩되어 있습니다.',
  ],
  markdownLacksFormat: ['Markdown has no "{name}".', 'Markdown에는 “{name}” 서식이 없습니다.'],
  markdownSplitLimits: [
    'In Markdown, only a paragraph or a heading with # can be split or joined.',
    'Markdown에서는 일반 문단과 #으로 쓴 제목만 나누거나 합칠 수 있습니다.',
  ],
  blockIntoMarkdownCell: [
    'A Markdown cell takes no moved or copied block.',
    'Markdown 셀에는 문단이나 표를 옮기거나 복사해 넣을 수 없습니다.',
  ],
  markdownBlockFormat: ['Markdown has no such formatting of a block.', 'Markdown에는 그런 문단 서식이 없습니다.'],
  frontMatterStays: [
    'Front matter is one block, which stays.',
    '머리 정보(front matter)는 한 덩어리이며 없앨 수 없습니다.',
  ],
  htmlWrapsBlocks: [
    'This HTML block opens or closes an element around other blocks.',
    '이 HTML 블록은 다른 내용을 감싸는 요소를 열거나 닫습니다.',
  ],
  changeItsText: ['Change its text instead.', '대신 그 안의 글을 고치세요.'],
  markdownCellLimits: [
    'A Markdown cell holds only lines of text: no heading, list or table.',
    'Markdown 셀에는 글만 넣을 수 있고 제목, 목록, 표는 넣을 수 없습니다.',
  ],
  markdownTableNeedsColumn: ['A Markdown table needs a column.', 'Markdown 표에는 열이 하나 이상 있어야 합니다.'],
  emptyMarkdownNote: ['A Markdown footnote cannot be empty.', 'Markdown 각주는 비워 둘 수 없습니다.'],
  changeOrRemoveNote: [
    'Change its text, or remove its mark from the text.',
    '각주의 글을 고치거나 본문에서 각주 표시를 지우세요.',
  ],
  markdownNestingChanges: [
    'In Markdown this would change how a neighbouring block is nested or read.',
    'Markdown에서는 이렇게 하면 이웃한 내용의 수준이나 해석이 달라집니다.',
  ],
  insertElsewhere: [
    'Insert at another level or beside another block, or delete the nested blocks first.',
    '다른 수준이나 다른 위치에 넣거나, 하위 내용을 먼저 삭제하세요.',
  ],
  linkKeepsTarget: ['The link still leads to {address}.', '링크 주소는 그대로입니다: {address}'],
  markdownMoveLimits: [
    'In Markdown, a table or a block of code can be moved or copied only as it is, outside lists and quotes.',
    'Markdown에서 표와 코드 블록은 목록과 인용문 밖에서, 있는 그대로만 옮기거나 복사할 수 있습니다.',
  ],
  markdownLevels: ['Markdown has {count} levels of heading.', 'Markdown의 제목은 {count}수준까지 있습니다.'],
  formatLacksOperation: [
    'A {format} file cannot hold this edit: {field}.',
    '{format} 파일에서는 할 수 없는 편집입니다.',
  ],
  pdfTooLong: ['The PDF has more than {count} pages.', 'PDF가 {count}쪽을 넘습니다.'],
  pdfEncrypted: ['The PDF is encrypted with a password.', '암호가 걸린 PDF입니다.'],
  saveWithoutPassword: ['Save a copy without the password, and retry.', '암호 없는 사본을 저장한 뒤 다시 시도하세요.'],
  pdfDamaged: ['The PDF is damaged: {fault}.', 'PDF가 손상되었습니다. {fault}.'],
  doesNotParse: ['it does not parse', '내용을 해석할 수 없습니다'],
  pdfReadOnly: ['A PDF cannot be edited.', 'PDF는 편집할 수 없습니다.'],
  retryPdf: [
    'Try again while nothing else is being read, or print the pages that you need to a new PDF.',
    '다른 문서를 읽고 있지 않을 때 다시 시도하거나, 필요한 쪽만 새 PDF로 인쇄하세요.',
  ],
  pdfLacksCharacterMap: [
    "The PDF's text needs a character map that the file does not embed.",
    '글을 읽는 데 필요한 문자표가 PDF에 들어 있지 않습니다.',
  ],
  embedFonts: [
    'Print it to a new PDF with its fonts embedded, and retry.',
    '글꼴을 포함한 새 PDF로 인쇄한 뒤 다시 시도하세요.',
  ],
  pdfIsScan: ['The PDF has no text: it is probably a scan.', 'PDF에 글이 없습니다. 스캔한 문서로 보입니다.'],
  runOcr: ['Run text recognition (OCR) on it first.', '먼저 문자 인식(OCR)을 하세요.'],
  animatedParagraphs: [
    'This slide animates paragraphs by their number, so check its animations afterwards.',
    '이 슬라이드의 애니메이션은 문단 순서를 기준으로 하므로, 고친 뒤 애니메이션을 확인하세요.',
  ],
  shapeStoredTwice: [
    'This shape is stored twice, so no paragraph can leave it or come to it.',
    '이 도형은 이중으로 저장되어 있어 문단을 넣거나 뺄 수 없습니다.',
  ],
  slideFieldParagraph: [
    'A paragraph with a field, such as the slide number, cannot be split or joined.',
    '슬라이드 번호 같은 필드가 있는 문단은 나누거나 합칠 수 없습니다.',
  ],
  slideRowsFixed: [
    'Rows cannot be added to or taken from a slide table with cells merged across rows or locked.',
    '세로로 합친 셀이나 잠긴 셀이 있는 슬라이드 표에는 행을 넣거나 뺄 수 없습니다.',
  ],
  animatedTable: [
    'The table is animated, so it and its rows cannot be deleted.',
    '애니메이션이 있는 표여서 표와 행을 삭제할 수 없습니다.',
  ],
  deleteInPowerPoint: ['Delete them in PowerPoint.', 'PowerPoint에서 삭제하세요.'],
  slideShape: [
    'A {what} on a slide is a shape of its own, which takes no formatting and no block beside it.',
    '슬라이드의 {what}은(는) 독립된 도형이어서 서식을 주거나 앞뒤에 내용을 넣을 수 없습니다.',
  ],
  editItsParagraphs: ['Edit the paragraphs in it.', '그 안의 문단을 고치세요.'],
  slideNegativeIndent: [
    'On a slide, only the first line can have a negative indent.',
    '슬라이드에서는 첫 줄의 들여쓰기만 음수로 지정할 수 있습니다.',
  ],
  slideHeading: ["A slide's only heading is its title.", '슬라이드에는 슬라이드 제목 외의 제목을 넣을 수 없습니다.'],
  insertParagraph: ['Insert a paragraph.', '일반 문단으로 넣으세요.'],
  listInSlideTitle: ["A slide's title holds no list.", '슬라이드 제목에는 목록을 넣을 수 없습니다.'],
  insertInSlideBody: ['Insert beside a paragraph of the body.', '본문 문단의 앞이나 뒤에 넣으세요.'],
  slideMissing: [
    'The presentation is damaged: slide {number} is missing.',
    '프레젠테이션이 손상되었습니다. {number}번 슬라이드가 없습니다.',
  ],
  signedPresentation: [
    'digitally signed, and any edit would break the signature',
    '전자 서명됨(고치면 서명이 무효가 됨)',
  ],
  shapeHasFallbackPicture: [
    'PowerPoint keeps a picture of this shape for older versions, which would no longer match',
    'PowerPoint가 이전 버전용으로 보관하는 이 도형의 그림과 달라지게 됩니다',
  ],
  pictureOnSlide: ['it is a picture on a slide', '슬라이드의 그림입니다'],
  inSmartArt: [
    'it is in SmartArt, which PowerPoint lays out itself',
    'PowerPoint가 직접 배치하는 SmartArt 안에 있습니다',
  ],
  workbookUnread: [
    'The file is an Excel workbook (XLSX), which cannot be read or edited.',
    'Excel 통합 문서(XLSX)는 읽거나 편집할 수 없습니다.',
  ],
};
