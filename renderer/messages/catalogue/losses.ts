import type { Catalogue } from '../template';

/** What a conversion does not carry over, and the names of what is made. */
export const LOSSES: Catalogue = {
  ownFonts: [
    "the document's own fonts: Korean fonts of this computer take their place",
    '문서의 원래 글꼴(이 컴퓨터의 한글 글꼴로 대체됨)',
  ],
  revisionsAccepted: ['tracked changes, taken as accepted', '변경 추적(수락한 것으로 처리됨)'],
  comments: ['comments', '메모'],
  hiddenText: ['hidden text', '숨은 글'],
  otherParagraphs: ['other paragraphs that differ', '그 밖에 달라지는 문단'],
  pageCount: ['the page count, which goes from {count} to {count2}', '쪽 수({count}쪽에서 {count2}쪽으로 바뀜)'],
  tableCells: ['table cells', '표의 셀'],
  memoTextUnread: ['the text of memos, which could not be read back', '메모의 내용(다시 읽을 수 없음)'],
  wordsReadBackAs: ['the words “{words}”, which read back as “{words2}”', '“{words}”(“{words2}”(으)로 바뀜)'],
  textOfOneMemo: ['the text of {count} memo', '메모 {count}개의 내용'],
  textOfMemos: ['the text of {count} memos', '메모 {count}개의 내용'],
  hwpRevisions: [
    'tracked changes (text marked as deleted may come back as ordinary text)',
    '변경 추적(삭제로 표시된 글이 일반 글로 되살아날 수 있음)',
  ],
  distributionLock: [
    'the distribution lock (the new file can be edited, copied and printed)',
    '배포용 문서 잠금(새 파일은 편집, 복사, 인쇄할 수 있음)',
  ],
  picturesNotDrawn: ['pictures that could not be drawn', '그리지 못한 그림'],
  pictureEffects: ['the brightness and colour effects of pictures', '그림의 밝기와 색 효과'],
  charactersWithoutFont: ['characters that no font here has', '이 컴퓨터의 글꼴에 없는 글자'],
  cleanCopy: ['clean copy', '정리본'],
  redline: ['redline', '변경 추적본'],
  tableOfChanges: ['table of changes', '변경 사항 표'],
  file: ['file', '파일'],
  slideExtras: ['speaker notes, hidden slides and animations', '발표자 노트, 숨긴 슬라이드, 애니메이션'],
  emptyLineAdded: ['the exact lines: an empty one is added', '줄 구성(빈 줄이 하나 생김)'],
  emptyLine: ['an empty line', '빈 줄'],
  detailsOfEmptyLine: ['something in a line without words: {details}', '글이 없는 줄의 일부({details})'],
  detailsOfWords: ['something in “{words}”: {details}', '“{words}”의 일부({details})'],
  tables: ['tables', '표'],
  pictures: ['pictures', '그림'],
  memos: ['memos', '메모'],
};
