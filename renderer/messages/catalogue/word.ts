import type { Catalogue } from '../template';

/** What Word files refuse, warn of, or cannot track. */
export const WORD: Catalogue = {
  storedValueCell: [
    'The cell shows one stored value, and takes no further paragraph.',
    '이 셀은 저장된 값 하나를 보여 주는 곳이어서 문단을 더 넣을 수 없습니다.',
  ],
  tableWithoutRows: ['The table has no rows, and shows nowhere.', '이 표는 행이 없어 어디에도 표시되지 않습니다.'],
  diagramNotCopied: [
    'A chart, a diagram or an embedded object cannot be copied.',
    '차트, 다이어그램, 포함된 개체는 복사할 수 없습니다.',
  ],
  moveAcrossTextBox: [
    'A block cannot be moved into a text box or out of one.',
    '글상자 안팎으로는 내용을 옮길 수 없습니다.',
  ],
  copyAndDelete: ['Copy it, and delete the original.', '복사한 뒤 원래 내용을 삭제하세요.'],
  diagramNotTracked: [
    'A tracked move shows a block twice, which cannot be done with a chart, a diagram or an embedded object.',
    '이동을 추적하면 같은 내용이 두 번 표시되는데, 차트, 다이어그램, 포함된 개체는 그렇게 할 수 없습니다.',
  ],
  embeddedDocumentStays: [
    'An embedded document cannot be moved or copied.',
    '포함된 문서는 옮기거나 복사할 수 없습니다.',
  ],
  wordNoteMisplaced: [
    'Word allows no footnotes in headers, footers, text boxes or other notes.',
    'Word에서는 머리말, 꼬리말, 글상자, 다른 각주 안에 각주를 넣을 수 없습니다.',
  ],
  noteNumberStays: [
    "The paragraph has its note's number, which cannot be moved or copied.",
    '이 문단에는 각주 번호가 있어 옮기거나 복사할 수 없습니다.',
  ],
  nestedTextBox: ['Word allows no text box inside another.', 'Word에서는 글상자 안에 글상자를 넣을 수 없습니다.'],
  contentBoundToPart: [
    'The block has a link, a picture or other content that cannot go to that part of the document.',
    '문서의 그 부분에 넣을 수 없는 링크, 그림 등이 들어 있습니다.',
  ],
  gridHasNoAuthor: [
    "A table's grid cannot be tracked under an author's name.",
    '표의 열 구조 변경은 작성자 이름으로 추적할 수 없습니다.',
  ],
  giveReason: ['Give a reason instead.', '메모 대신 사유로 남기세요.'],
  wordCommentMisplaced: [
    'Word allows no comments in headers, footers or text boxes.',
    'Word에서는 머리말, 꼬리말, 글상자에 메모를 달 수 없습니다.',
  ],
  commentInNote: ['A comment cannot go inside a note.', '각주나 미주 안에는 메모를 달 수 없습니다.'],
  commentOnNoteMark: [
    "The comment goes on the note's mark in the text, since not every program can show one inside a note.",
    '각주 안의 메모를 표시하지 못하는 프로그램이 있어, 메모는 본문의 각주 번호에 달립니다.',
  ],
  replyWithoutAnchor: [
    'The comment is anchored to no text, so Word would drop a reply.',
    '본문에 연결되지 않은 메모여서 답글을 달아도 Word에서 사라집니다.',
  ],
  tickUntracked: [
    'Word cannot track the state of a check box, so its tick is changed directly.',
    'Word는 확인란의 상태를 추적하지 못하므로 선택 표시는 바로 바뀝니다.',
  ],
  storedValueMissing: [
    'The control shows a stored value that cannot be found, and Word would put the old one back.',
    '이 컨트롤에 연결된 저장 값을 찾을 수 없어, Word가 이전 값으로 되돌리게 됩니다.',
  ],
  promptUntracked: [
    'Word cannot track that a control no longer shows its prompt; the text is tracked.',
    '컨트롤의 안내문이 없어지는 것은 Word에서 추적되지 않습니다. 입력한 글은 추적됩니다.',
  ],
  controlStateUntracked: ["Word does not track a control's state.", 'Word는 컨트롤의 상태를 추적하지 않습니다.'],
  notADate: [
    'The control stores a date, and "{words}" is none.',
    '날짜를 넣는 칸인데 “{words}”은(는) 날짜가 아닙니다.',
  ],
  writeDateAs: ['Write the date as {pattern}.', '날짜를 {pattern} 형식으로 쓰세요.'],
  storedValueUntracked: [
    'Word does not track the stored value behind a control; the text is tracked.',
    '컨트롤에 연결된 저장 값은 Word에서 추적되지 않습니다. 입력한 글은 추적됩니다.',
  ],
  bookmarkExists: ['The document has a bookmark named {name} already.', '문서에 {name} 책갈피가 이미 있습니다.'],
  formatTrackedAlready: [
    'This formatting has a tracked change already, and Word holds just one.',
    '이 서식에는 추적된 변경이 이미 있으며, Word는 하나만 기록할 수 있습니다.',
  ],
  controlCellNotMerged: [
    'A cell that is a content control cannot be merged with others.',
    '콘텐츠 컨트롤인 셀은 다른 셀과 합칠 수 없습니다.',
  ],
  oldMergeNotExtended: [
    'Some of the cells are merged in an older way, which cannot be added to.',
    '예전 방식으로 합쳐진 셀이 있어 더 합칠 수 없습니다.',
  ],
  mergeUntracked: ['Word does not track the merging of cells.', 'Word는 셀 합치기를 추적하지 않습니다.'],
  linkAddressCharacters: [
    'A link in Word cannot have a quotation mark or a backslash in its address.',
    'Word의 링크 주소에는 큰따옴표나 역슬래시를 쓸 수 없습니다.',
  ],
  escapeLinkCharacters: ['Write them as %22 and %5C.', '각각 %22, %5C로 쓰세요.'],
  symbolFontChange: [
    'Changing text to or from a symbol font would change the characters that it shows.',
    '기호 글꼴로 바꾸거나 기호 글꼴을 다른 글꼴로 바꾸면 표시되는 글자가 달라집니다.',
  ],
  unlinkUntracked: [
    'Word cannot track the removal of a link with this address.',
    '이 주소의 링크를 없애는 것은 Word에서 추적할 수 없습니다.',
  ],
  pictureInNewNote: ['A new footnote takes no picture.', '새 각주에는 그림을 넣을 수 없습니다.'],
  singleParagraphControl: [
    'The paragraph is the value of a content control, which holds just one.',
    '이 문단은 문단을 하나만 담을 수 있는 콘텐츠 컨트롤의 값입니다.',
  ],
  splitInContentControl: [
    'A paragraph cannot be split inside a link, a field or a content control.',
    '링크, 필드, 콘텐츠 컨트롤 안에서는 문단을 나눌 수 없습니다.',
  ],
  sectionBetween: ['A section ends between the two paragraphs.', '두 문단 사이에서 구역이 끝납니다.'],
  joinedAlready: [
    'A tracked change joins the two paragraphs already.',
    '두 문단은 추적된 변경으로 이미 합쳐져 있습니다.',
  ],
  controlBetween: [
    'A content control begins or ends between the two paragraphs.',
    '두 문단 사이에서 콘텐츠 컨트롤이 시작되거나 끝납니다.',
  ],
  columnsUntracked: [
    'Word does not track inserted or deleted columns.',
    'Word는 열의 삽입과 삭제를 추적하지 않습니다.',
  ],
  imageSizeUntracked: ['Word does not track the size of an image.', 'Word는 그림 크기를 추적하지 않습니다.'],
  decisionUntracked: [
    'Accepting or rejecting a tracked change leaves no mark of its own.',
    '추적된 변경을 수락하거나 거절한 사실은 따로 표시되지 않습니다.',
  ],
  protectedReadOnly: ['protected as read-only (Restrict Editing)', '읽기 전용(편집 제한)'],
  protectedForComments: ['protected for comments (Restrict Editing)', '메모만 허용(편집 제한)'],
  protectedForTracking: ['protected for tracked changes (Restrict Editing)', '변경 추적만 허용(편집 제한)'],
  protectedForForms: ['protected for filling in forms (Restrict Editing)', '양식 채우기만 허용(편집 제한)'],
  signedDocument: ['digitally signed, and any edit would void the signature', '전자 서명됨(고치면 서명이 무효가 됨)'],
  passwordToModify: ['protected by a password to modify', '쓰기 암호 설정됨'],
  foreignMarkup: ['it stands in markup that Word does not write', 'Word가 쓰지 않는 구조 안에 있습니다'],
  inLockedControl: ['it is in the locked content control', '잠긴 콘텐츠 컨트롤 안에 있습니다'],
  inNamedLockedControl: ['it is in the locked content control "{name}"', '잠긴 콘텐츠 컨트롤 “{name}” 안에 있습니다'],
  partOfStoredValue: [
    'it is one of several paragraphs that show a stored value',
    '저장된 값 하나를 보여 주는 여러 문단 중 하나입니다',
  ],
  partOfPrompt: [
    "it is part of a control's prompt, which is filled from its first paragraph",
    '컨트롤 안내문의 일부이며, 첫 문단에서 입력해야 합니다',
  ],
  mergedInDocument: [
    'it is another document, which Word merges in when it opens this one',
    'Word가 이 문서를 열 때 불러오는 다른 문서입니다',
  ],
  textBoxCopiesDiffer: [
    'the two copies that Word keeps of this text box differ',
    'Word가 보관하는 이 글상자의 두 사본이 서로 다릅니다',
  ],
  pictureInUnseenHeader: [
    'No page shows this header or footer, so it takes no picture.',
    '어느 쪽에도 표시되지 않는 머리말이나 꼬리말이어서 그림을 넣을 수 없습니다.',
  ],
};
