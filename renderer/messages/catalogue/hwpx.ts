import type { Catalogue } from '../template';

/** What HWPX and HWP files refuse, warn of, or cannot track. */
export const HWPX: Catalogue = {
  highlighterPen: ["This text is marked with Hancom's highlighter pen.", '한/글의 형광펜이 칠해진 글입니다.'],
  changeInHancom: ['Change it in Hancom Office.', '한/글에서 고치세요.'],
  symbolFontText: [
    'Some of this text is in a font of symbols, and would read differently in another.',
    '기호 글꼴로 쓰인 글자가 있어 글꼴을 바꾸면 다르게 보입니다.',
  ],
  leaveSymbolsOut: ['Leave the symbols out.', '기호는 빼고 선택하세요.'],
  coveredCell: ['{place} is covered by a merged cell.', '{place}은(는) 합쳐진 셀에 가려져 있습니다.'],
  tableAlignedByParagraph: ['This table is aligned by its paragraph.', '이 표는 표가 놓인 문단의 정렬을 따릅니다.'],
  alignAndResizeApart: ['Change its alignment and its width in two edits.', '정렬과 너비를 따로 바꾸세요.'],
  hwpxLevels: ['HWPX headings and lists have {count} levels.', 'HWPX의 개요와 목록은 {count}수준까지 있습니다.'],
  giveLowerLevel: ['Give a lower level.', '더 낮은 수준 번호를 쓰세요.'],
  hwpxNoteMisplaced: [
    'A footnote cannot stand in a header, a footer or another note.',
    '머리말, 꼬리말, 다른 주석 안에는 각주를 넣을 수 없습니다.',
  ],
  putInBody: ['Put it in the body.', '본문에 넣으세요.'],
  chartNotCopied: ['A chart or an embedded object cannot be copied.', '차트나 OLE 개체는 복사할 수 없습니다.'],
  copyAround: [
    'Copy the blocks around it, or copy it in Hancom Office.',
    '그 앞뒤의 내용만 복사하거나 한/글에서 복사하세요.',
  ],
  memoAcrossField: [
    'A memo cannot begin inside a field or another memo and end outside it.',
    '메모는 누름틀이나 다른 메모 안에서 시작해 그 밖에서 끝날 수 없습니다.',
  ],
  commentOnFewerWords: ['Comment on fewer words.', '메모를 달 범위를 줄이세요.'],
  removesLongRevision: [
    'This would take out a tracked change that runs over several paragraphs.',
    '여러 문단에 걸친 추적된 변경이 함께 없어지게 됩니다.',
  ],
  decideInHancom: ['Decide it in Hancom Office.', '그 변경은 한/글에서 적용하거나 취소하세요.'],
  tooManyCoveredCells: [
    'The merged cells of a table cover more than {count} places.',
    '표에서 합쳐진 셀이 차지하는 칸이 {count}개를 넘습니다.',
  ],
  lineRunsOver: [
    'The line now runs over, and goes on at the margin. To hang it below its first word, format it with first_line_indent_pt {size}.',
    '글이 한 줄을 넘어 다음 줄이 왼쪽 여백에서 시작합니다. 첫 낱말에 맞추려면 첫 줄을 {size}pt로 지정해 내어쓰세요.',
  ],
  resaveInHancom: [
    'Open the file in Hancom Office, save it again, and retry.',
    '한/글에서 파일을 열어 다시 저장한 뒤 시도하세요.',
  ],
  hwpxEncrypted: [
    'The file is encrypted: it has a password, or is locked for distribution.',
    '암호가 걸려 있거나 배포용으로 잠긴 문서입니다.',
  ],
  unprotectInHancom: [
    'Remove the protection in Hancom Office, save the file, and retry.',
    '한/글에서 보호를 해제하고 저장한 뒤 다시 시도하세요.',
  ],
  hwpxPartMissing: ['The HWPX file lacks its part {part}.', 'HWPX 파일에 구성 요소({part})가 없습니다.'],
  headerLacksList: [
    '{part} has no {name}, which all text refers to.',
    '모든 글이 참조하는 {name} 항목이 {part}에 없습니다.',
  ],
  inLongRevision: [
    'it lies in a tracked change that runs over several paragraphs',
    '여러 문단에 걸친 추적된 변경 안에 있습니다',
  ],
  noSuchHwpxHighlight: ['HWPX has no highlight "{name}".', 'HWPX에는 “{name}” 형광펜 색이 없습니다.'],
  giveHexColour: ['Give it as #RRGGBB.', '색을 #RRGGBB 형식으로 지정하세요.'],
  symbolFont: [
    '{name} is a font of symbols, in which the words would read differently.',
    '{name} 글꼴은 기호 글꼴이어서 글자가 다르게 보입니다.',
  ],
  writeSymbols: ['Write the symbols themselves.', '기호를 직접 입력하세요.'],
  styleHasNoNumber: [
    "The paragraph's style has no number to give back.",
    '이 문단의 스타일에는 되살릴 번호가 없습니다.',
  ],
  useNumberedStyle: [
    'Insert a list item, or give it a numbered style.',
    '목록 항목을 넣거나 번호가 있는 스타일을 지정하세요.',
  ],
  removeInHancom: ['Remove that in Hancom Office first.', '먼저 한/글에서 그것을 지우세요.'],
  deletesMemoEnd: ['What would be deleted holds one end of a memo.', '삭제할 내용에 메모의 한쪽 끝이 걸려 있습니다.'],
  deletesHeader: [
    "What would be deleted holds the page's header or footer.",
    '삭제할 내용에 머리말이나 꼬리말이 들어 있습니다.',
  ],
  deletesFieldEnd: [
    'What would be deleted holds one end of a field.',
    '삭제할 내용에 누름틀 등 필드의 한쪽 끝이 걸려 있습니다.',
  ],
  hwpxFormatUntracked: [
    'HWPX tracks only changes to text here, not formatting.',
    'HWPX에서는 글의 변경만 추적하므로 서식 변경은 추적되지 않습니다.',
  ],
  hwpxTableUntracked: [
    'HWPX tracks only changes to text here, not tables, rows or columns.',
    'HWPX에서는 글의 변경만 추적하므로 표, 행, 열의 변경은 추적되지 않습니다.',
  ],
  hwpxObjectUntracked: [
    'HWPX tracks only changes to text here, not a picture, a table or a shape that comes or goes.',
    'HWPX에서는 글의 변경만 추적하므로 그림, 표, 도형을 넣거나 지우는 것은 추적되지 않습니다.',
  ],
  hwpxLinkUntracked: [
    'HWPX tracks only changes to text here, not a link that is put on words or taken off them.',
    'HWPX에서는 글의 변경만 추적하므로 하이퍼링크를 걸거나 없애는 것은 추적되지 않습니다.',
  ],
  hwpxNoteUntracked: [
    'HWPX tracks only changes to text here, not a new footnote.',
    'HWPX에서는 글의 변경만 추적하므로 새 각주는 추적되지 않습니다.',
  ],
  hwpxMoveUntracked: [
    'HWPX tracks only a move of text here, not one with a table, a picture, a shape or highlighting.',
    'HWPX에서는 글의 이동만 추적하므로 표, 그림, 도형, 형광펜이 포함된 이동은 추적되지 않습니다.',
  ],
  hwpxTickUntracked: [
    'HWPX tracks only changes to text here, not the state of a check box.',
    'HWPX에서는 글의 변경만 추적하므로 선택 상자의 상태는 추적되지 않습니다.',
  ],
  hwpxFieldUntracked: [
    'HWPX tracks only changes to text here, not the first filling of a click-here field.',
    'HWPX에서는 글의 변경만 추적하므로 누름틀을 처음 채우는 것은 추적되지 않습니다.',
  ],
  memosGoToo: ['The memos on what is deleted go with it.', '삭제하는 내용에 달린 메모도 함께 지워집니다.'],
  protectedCell: [
    "The form's author protected this cell against typing.",
    '양식 작성자가 입력하지 못하도록 보호한 셀입니다.',
  ],
  referenceIsLink: [
    'In HWPX this reference is a link to its clause, and Hancom Office does not update its words.',
    'HWPX에서는 이 참조가 해당 조항으로 가는 하이퍼링크가 되며, 한/글이 그 문구를 자동으로 고치지 않습니다.',
  ],
  oldTitleStays: [
    "The old words stay in the title in the file's properties.",
    '문서 정보의 제목에는 이전 문구가 남습니다.',
  ],
  printInHancom: [
    'Open the file in Hancom Office to see or print its pages.',
    '쪽을 보거나 인쇄하려면 한/글에서 파일을 여세요.',
  ],
  saveAsHwpx: [
    'Open the file in Hancom Office, save it as HWPX, and use that file.',
    '한/글에서 파일을 열어 HWPX로 저장한 뒤 그 파일을 사용하세요.',
  ],
  saveAsHwp: ['Open the file in Hancom Office, and save it as HWP there.', '한/글에서 파일을 열어 HWP로 저장하세요.'],
  hwpProtected: ['The HWP file is protected by {term}.', '{term}(으)로 보호된 HWP 파일입니다.'],
  password: ['a password', '암호'],
  certificate: ['a certificate', '인증서'],
  hwpNotReadBack: [
    'The HWP file did not read back, so nothing was written. {sentence}',
    '만든 HWP 파일을 다시 읽을 수 없어 저장하지 않았습니다. {sentence}',
  ],
  cellTooNarrow: ['This cell is too narrow to hold a table.', '셀이 너무 좁아 표를 넣을 수 없습니다.'],
  widenCell: ['Widen the cell first, or put the table outside it.', '먼저 셀을 넓히거나 표를 셀 밖에 넣으세요.'],
  hwpxLastParagraphUntracked: [
    'HWPX cannot track the deletion of a last paragraph that holds a memo or a bookmark, after an empty one.',
    '빈 문단 뒤의 마지막 문단에 메모나 책갈피가 있으면 HWPX에서 그 삭제를 추적할 수 없습니다.',
  ],
  cellsOffGrid: ['The cells of this table do not fit its grid.', '이 표는 셀 구성이 행과 열의 구조에 맞지 않습니다.'],
  editTextOrMend: ['Edit only its text, or mend it in Hancom Office.', '글만 고치거나 한/글에서 표를 바로잡으세요.'],
};
