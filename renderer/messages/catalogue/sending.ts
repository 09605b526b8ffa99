import type { Catalogue } from '../template';

/** What a file gives away, and why a clean copy, a redline or pages cannot be made. */
export const SENDING: Catalogue = {
  propertiesName: ["The file's properties name “{name}”.", '문서 정보에 “{name}” 이름이 들어 있습니다.'],
  propertyHolds: [
    'The property “{property}” holds “{words}”.',
    '문서 정보의 “{property}” 항목에 “{words}”이(가) 들어 있습니다.',
  ],
  propertyShown: [
    'The document shows its property “{property}”, which holds “{words}”.',
    '문서 정보의 “{property}” 항목(“{words}”)이 본문에 표시됩니다.',
  ],
  linkToFile: ['A link gives away the place of a file: “{file}”.', '링크에 파일 위치가 드러납니다: “{file}”.'],
  workingTimes: [
    'The file records when, or for how long, it was worked on.',
    '작업한 날짜나 시간이 파일에 기록되어 있습니다.',
  ],
  thumbnail: [
    'The file holds a picture of its first page, which may show an earlier version.',
    '첫 쪽의 미리 보기 그림이 들어 있으며, 이전 버전의 내용이 보일 수 있습니다.',
  ],
  unusedParts: [
    'The file holds pictures, links or other parts that the document no longer uses.',
    '문서에서 더 이상 쓰지 않는 그림, 링크 등이 파일에 남아 있습니다.',
  ],
  embeddedFile: [
    'Another file is embedded, such as the workbook of a chart. The recipient can open all of it.',
    '차트의 통합 문서 같은 다른 파일이 포함되어 있습니다. 받는 사람이 그 내용을 모두 열어 볼 수 있습니다.',
  ],
  macros: ['The file holds macros.', '파일에 매크로가 들어 있습니다.'],
  orphanNote: [
    'A note has no mark in the text, and shows nowhere: “{words}”.',
    '본문에 번호가 없어 보이지 않는 각주나 미주가 있습니다: “{words}”.',
  ],
  unseenHeader: [
    'A header or footer that no page shows says “{words}”.',
    '어느 쪽에도 표시되지 않는 머리말이나 꼬리말이 있습니다: “{words}”.',
  ],
  templatePath: [
    'The file gives away the place of its template: “{file}”.',
    '서식 파일의 위치가 드러납니다: “{file}”.',
  ],
  reviewerListed: ['The file lists “{name}” as a reviewer.', '파일에 검토자 “{name}”이(가) 기록되어 있습니다.'],
  storedData: [
    'The file stores data for its controls or citations, which may hold more than they show.',
    '컨트롤이나 인용에 쓰이는 데이터가 저장되어 있으며, 화면에 보이지 않는 내용이 들어 있을 수 있습니다.',
  ],
  addInData: [
    'The file holds data of a document management system or an add-in.',
    '문서 관리 시스템이나 추가 기능의 데이터가 들어 있습니다.',
  ],
  sessionMarks: [
    'The file marks which words were typed in which session.',
    '어느 글을 어느 편집 작업에서 입력했는지가 기록되어 있습니다.',
  ],
  mailMergeSource: ['The file names the data source of a mail merge.', '편지 병합의 데이터 원본이 기록되어 있습니다.'],
  earlierVersions: ['The file holds earlier versions of the document.', '파일에 문서의 이전 버전이 들어 있습니다.'],
  looseMemos: ['The file holds memos that are attached to no text.', '본문에 연결되지 않은 메모가 들어 있습니다.'],
  hiddenComment: ['A hidden comment says “{words}”.', '숨은 설명이 있습니다: “{words}”.'],
  pictureNames: [
    'Pictures bear the names of the files that they came from, and may say when they were taken.',
    '그림에 원본 파일 이름이 남아 있으며, 촬영 일시가 들어 있을 수도 있습니다.',
  ],
  commentSays: ['A comment by “{name}” says “{words}”.', '“{name}”의 메모가 있습니다: “{words}”.'],
  oneRevisionBy: ['There is a tracked change by “{name}”.', '“{name}”의 추적된 변경이 1건 있습니다.'],
  revisionsBy: ['There are {count} tracked changes by “{name}”.', '“{name}”의 추적된 변경이 {count}건 있습니다.'],
  hiddenTextSays: ['Hidden text says “{words}”.', '숨은 글이 있습니다: “{words}”.'],
  hiddenObject: ['A picture, a note or another object is hidden.', '숨겨진 그림, 각주 등의 개체가 있습니다.'],
  cleanCopyFailed: [
    'The clean copy failed its check, so nothing was written. {sentence}',
    '정리본이 검사를 통과하지 못해 만들지 않았습니다. {sentence}',
  ],
  sendPdfOrClean: [
    'Send a PDF, or clean a copy in the program that made the file.',
    'PDF로 보내거나, 파일을 만든 프로그램에서 사본을 정리하세요.',
  ],
  protectedAgainstCopy: [
    'The document is {what}, so this copy cannot be made.',
    '보호된 문서여서 이 사본을 만들 수 없습니다: {what}.',
  ],
  sendPdfOrUnprotect: [
    'Send a PDF, or remove the protection from a copy.',
    'PDF로 보내거나 사본에서 보호를 해제하세요.',
  ],
  keepRevisionsOrUnprotect: [
    'Keep the tracked changes, send a PDF, or remove the protection from a copy.',
    '변경 추적을 남겨 두거나, PDF로 보내거나, 사본에서 보호를 해제하세요.',
  ],
  pickedCommentGone: ['There is no comment {field}.', '선택한 메모가 문서에 없습니다.'],
  replyNeedsComment: [
    'The reply {place} can stay only with its first comment, {place2}.',
    '답글 {place}을(를) 남기려면 원래 메모 {place2}도 남겨야 합니다.',
  ],
  cleanTextDiffers: ['The text differs at “{words}”.', '“{words}” 부분의 글이 다릅니다.'],
  commentMissing: ['A comment is missing.', '빠진 메모가 있습니다.'],
  cleanCopyFault: ['{part} has a new fault: {fault}.', '{part}에 없던 구조 오류가 생겼습니다. {fault}.'],
  wordsRemain: [
    '“{words}” was removed, but the same words are also in {term}.',
    '“{words}”을(를) 지웠지만 같은 글이 {term}에도 있습니다.',
  ],
  zipDirectory: ['the zip directory', '압축 목록'],
  redlineNeedsVersion: ['A redline needs an earlier version.', '변경 추적본을 만들려면 이전 버전이 있어야 합니다.'],
  versionGone: ['That version is no longer stored.', '그 버전은 더 이상 보관되어 있지 않습니다.'],
  chooseFile: ['Choose a file instead.', '대신 파일을 선택하세요.'],
  redlineAuthor: [
    'The author of a redline must be a name on one line.',
    '변경 추적본의 작성자는 한 줄로 된 이름이어야 합니다.',
  ],
  compareInstead: [
    'A comparison, or the table of old and new clauses, takes any two documents.',
    '비교와 신구조문대비표는 형식이 달라도 만들 수 있습니다.',
  ],
  redlineOfTwoFormats: [
    'A redline needs two files of one format, and these are {format} and {format2}.',
    '변경 추적본은 형식이 같은 두 파일로만 만들 수 있는데 각각 {format}, {format2} 파일입니다.',
  ],
  redlineFormats: [
    'A redline needs Word or HWPX files, and these are {format}.',
    '변경 추적본은 Word나 HWPX 파일로만 만들 수 있는데 {format} 파일입니다.',
  ],
  protectedAgainstRedline: [
    'The newer document is {what}, so it takes no tracked changes.',
    '새 문서가 보호되어 있어 변경 추적을 넣을 수 없습니다: {what}.',
  ],
  unprotectOrTable: [
    'Remove the protection from a copy, or make the table of old and new clauses.',
    '사본에서 보호를 해제하거나 신구조문대비표를 만드세요.',
  ],
  redlineFailed: [
    'The redline failed its check, so nothing was written: {fault}',
    '변경 추적본이 검사를 통과하지 못해 만들지 않았습니다. {fault}',
  ],
  comparisonStillShows: [
    'A comparison, or the table of old and new clauses, still shows the differences.',
    '차이는 비교나 신구조문대비표에서 볼 수 있습니다.',
  ],
  acceptingMisses: [
    'accepting it would not give the newer file: {detail}',
    '변경을 모두 수락해도 새 파일과 같아지지 않습니다: {detail}',
  ],
  rejectingMisses: [
    'rejecting it would not give the older file: {words}',
    '변경을 모두 거절해도 이전 파일과 같아지지 않습니다: {words}',
  ],
  strictAndTransitional: [
    'One file is in Strict Open XML and the other is not, so they cannot be merged.',
    '한 파일만 Strict Open XML 형식이어서 두 파일을 합칠 수 없습니다.',
  ],
  saveBothAsDocx: [
    'Save both from Word as "Word Document (.docx)", and retry.',
    '두 파일을 Word에서 “Word 문서(.docx)”로 저장한 뒤 다시 시도하세요.',
  ],
  sectionLostHeader: [
    'A section lost a header or footer of its own. The redline shows that of the newer version.',
    '구역에 따로 있던 머리말이나 꼬리말이 없어졌습니다. 변경 추적본에는 새 버전의 것이 표시됩니다.',
  ],
  embeddedDocumentUnmarked: [
    'An embedded document was added or removed, which Word cannot track.',
    '포함된 문서가 추가되거나 삭제되었으나 Word에서는 추적할 수 없습니다.',
  ],
  textBoxUnmarked: [
    'The size, place or outline of a text box differs. The redline has that of the newer version.',
    '글상자의 크기, 위치 또는 테두리가 다릅니다. 변경 추적본은 새 버전을 따릅니다.',
  ],
  sectionsUnmarked: [
    'The sections or their page setup differ. The redline has those of the newer version.',
    '구역이나 편집 용지 설정이 다릅니다. 변경 추적본은 새 버전을 따릅니다.',
  ],
  rowsUnmarked: [
    'A table has new rows. Their text is marked, but HWPX cannot track the rows themselves.',
    '표에 새 행이 있습니다. 그 안의 글은 표시되지만 HWPX에서는 행 자체를 추적할 수 없습니다.',
  ],
  cellsUnmarked: [
    'The widths or merges of the cells of a table differ. The redline has those of the newer version.',
    '표의 셀 너비나 합친 모양이 다릅니다. 변경 추적본은 새 버전을 따릅니다.',
  ],
  textUnmarked: ['This text differs, and has no mark: {words}', '다음 글은 다르지만 표시되지 않습니다: {words}'],
  detailUnmarked: ['This differs, and has no mark: {detail}', '다음 차이는 표시되지 않습니다: {detail}'],
  detailsUnmarked: [
    'This differs in {count} places, and has no mark. The first: {detail}',
    '{count}곳의 차이가 표시되지 않습니다. 첫 번째: {detail}',
  ],
  rejectingLeavesEmpty: [
    'Rejecting the changes leaves some empty paragraphs or cells more, or fewer, than the older version has.',
    '변경을 거절하면 빈 문단이나 빈 셀의 수가 이전 버전과 달라집니다.',
  ],
  acceptingLeavesEmpty: [
    'Accepting the changes leaves an empty paragraph that the newer version does not have.',
    '변경을 수락하면 새 버전에 없는 빈 문단이 남습니다.',
  ],
  olderCommentsLeftOut: [
    'The older version has comments that the newer lacks. Comments cannot be tracked, so they are left out.',
    '이전 버전에만 있는 메모가 있습니다. 메모는 추적할 수 없어 넣지 않았습니다.',
  ],
  olderBookmarkLeftOut: [
    'A cross-reference points at a bookmark that only the older version has. Bookmarks cannot be tracked, so it is left out.',
    '이전 버전에만 있는 책갈피를 가리키는 상호 참조가 있습니다. 책갈피는 추적할 수 없어 넣지 않았습니다.',
  ],
  clauseTableFormats: [
    'A table of old and new clauses is made as docx or hwpx, and not as "{format}".',
    '신구조문대비표는 docx나 hwpx로만 만들 수 있고 “{format}” 형식으로는 만들 수 없습니다.',
  ],
  printInItsProgram: [
    'Open the file in the program that made it, to see or print its pages.',
    '쪽을 보거나 인쇄하려면 파일을 만든 프로그램에서 여세요.',
  ],
  noKoreanFont: [
    'This computer has no Korean font to draw the pages with.',
    '이 컴퓨터에 쪽을 그릴 한글 글꼴이 없습니다.',
  ],
  installFont: [
    'Install Noto Sans CJK or Nanum Gothic, and retry.',
    'Noto Sans CJK나 나눔고딕을 설치한 뒤 다시 시도하세요.',
  ],
  formatLacksPages: ['A {format} file has no pages.', '{format} 파일에는 쪽 구분이 없습니다.'],
  convertFirst: ['Convert it to Word or HWPX first.', '먼저 Word나 HWPX로 변환하세요.'],
  printIn: [
    'Open the file in {format} to see its pages or to save it as PDF.',
    '쪽을 보거나 PDF로 저장하려면 {format}에서 파일을 여세요.',
  ],
  needsLibreOffice: [
    'Pages and PDF of {format} files need LibreOffice, which is not installed.',
    '{format} 파일의 쪽 보기와 PDF에는 LibreOffice가 필요한데 설치되어 있지 않습니다.',
  ],
  installLibreOffice: [
    'Install it from libreoffice.org, or open the file in {format} to see its pages or to save it as PDF.',
    'libreoffice.org에서 받아 설치하거나, {format}에서 파일을 열어 쪽을 보거나 PDF로 저장하세요.',
  ],
  libreOfficeNotStarted: ['LibreOffice could not be started: {fault}', 'LibreOffice를 시작하지 못했습니다. {fault}'],
  libreOfficeTooSlow: [
    'LibreOffice took more than {count} seconds, and was stopped.',
    'LibreOffice 작업이 {count}초를 넘어 중단했습니다.',
  ],
  libreOfficeFailed: [
    'LibreOffice could not draw the file. It may lack its part for {format} files.',
    'LibreOffice가 파일을 그리지 못했습니다. {format} 파일용 구성 요소가 설치되지 않았을 수 있습니다.',
  ],
  revisionsOutsideText: [
    'There are tracked changes by “{name}” outside the text, such as in styles.',
    '스타일 등 본문 밖에 “{name}”의 추적된 변경이 있습니다.',
  ],
  pictureDescriptionPath: [
    "A picture's description gives away the place of its file: “{file}”.",
    '그림 설명문에 파일 위치가 드러납니다: “{file}”.',
  ],
  changeRecords: ['The file records who changed what.', '누가 무엇을 바꾸었는지가 파일에 기록되어 있습니다.'],
  hiddenLeftOutOfTable: [
    'The table leaves out hidden text, hidden slides and speaker notes, and any changes to them.',
    '숨긴 글, 숨긴 슬라이드, 발표자 노트와 그 변경 내용은 표에 넣지 않았습니다.',
  ],
  hiddenSlides: ['The presentation has hidden slides.', '숨긴 슬라이드가 있습니다.'],
  speakerNotesSay: ['Speaker notes say “{words}”.', '발표자 노트가 있습니다: “{words}”.'],
  slideCommentSays: ['A comment says “{words}”.', '메모가 있습니다: “{words}”.'],
  cleanCopyFormats: [
    'A clean copy needs a Word, HWPX or PowerPoint file, and this is {format}.',
    '정리본은 Word, HWPX, PowerPoint 파일로만 만들 수 있는데 이 파일은 {format}입니다.',
  ],
  convertOrClean: [
    'Convert it to Word, or clean a copy in the program that made it.',
    'Word로 변환하거나, 파일을 만든 프로그램에서 사본을 정리하세요.',
  ],
};

/** The standard properties of a file, by their names in its markup. Any other was named by a user. */
export const PROPERTIES: Catalogue = {
  titleProperty: ['title', '제목'],
  subjectProperty: ['subject', '주제'],
  descriptionProperty: ['description', '설명'],
  keywordProperty: ['keyword', '키워드'],
  keywordsProperty: ['keywords', '키워드'],
  categoryProperty: ['category', '범주'],
  creatorProperty: ['creator', '지은이'],
  dateProperty: ['date', '날짜'],
  statusProperty: ['contentStatus', '상태'],
  companyProperty: ['Company', '회사'],
  managerProperty: ['Manager', '관리자'],
  templateProperty: ['Template', '서식 파일'],
};
