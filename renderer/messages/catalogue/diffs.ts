import type { Catalogue } from '../template';

/** The engine's words in the diff of an edit that is not of text alone. Any other diff is the user's text. */
export const DIFFS: Catalogue = {
  rowAdded: ['row {+{words}+}', '행 {+{words}+}'],
  rowDeleted: ['row [-{words}-]', '행 [-{words}-]'],
  columnAdded: ['column {+{words}+}', '열 {+{words}+}'],
  columnDeleted: ['column [-{words}-]', '열 [-{words}-]'],
  commentDeleted: ['comment [-{words}-]', '메모 [-{words}-]'],
  revisionCommented: ['{revision} {+comment: {words}+}', '{revision} {+메모: {words}+}'],
  commentAdded: ['{words} {+comment: {words2}+}', '{words} {+메모: {words2}+}'],
  replyAdded: ['{words} {+reply: {words2}+}', '{words} {+답글: {words2}+}'],
  commentResolved: ['{words} {+resolved+}', '{words} {+해결됨+}'],
  noteAdded: ['{words}{+footnote: {words2}+}', '{words}{+각주: {words2}+}'],
  pictureAdded: ['{+image: {words}+}', '{+그림: {words}+}'],
  linkAdded: ['{words} {+link: {address}+}', '{words} {+링크: {address}+}'],
  linkRemoved: ['{words} [-link: {address}-]', '{words} [-링크: {address}-]'],
  linkChanged: ['{words} [-link: {address}-]{+link: {address2}+}', '{words} [-링크: {address}-]{+링크: {address2}+}'],
  emptyParagraphDeleted: ['[-empty paragraph-]', '[-빈 문단-]'],
  cellsMerged: ['merge cells: {words}', '셀 합치기: {words}'],
  movedBefore: ['move before {id}: {words}', '옮기기: {words}'],
  movedAfter: ['move after {id}: {words}', '옮기기: {words}'],
  formatted: ['{words} {+{settings}+}', '{words} {+{settings}+}'],
  accepted: ['accept {revision}', '수락: {revision}'],
  rejected: ['reject {revision}', '거절: {revision}'],
  allAccepted: ['accept all {count}: {revisions}', '{count}건 모두 수락: {revisions}'],
  allRejected: ['reject all {count}: {revisions}', '{count}건 모두 거절: {revisions}'],
};

/** A tracked change, as a diff describes it. */
export const REVISIONS: Catalogue = {
  revisionByWithText: ['{revision} by {name}: {words}', '{name}의 {revision} {words}'],
  revisionBy: ['{revision} by {name}', '{name}의 {revision}'],
  revisionWithText: ['{revision}: {words}', '{revision} {words}'],
  insertion: ['insertion', '삽입'],
  deletion: ['deletion', '삭제'],
  replacement: ['replacement', '바꾸기'],
  move: ['move', '이동'],
  formatChange: ['format', '서식 변경'],
  rowChange: ['row', '행 변경'],
  cellChange: ['cell', '셀 변경'],
  otherChange: ['change', '변경'],
};
