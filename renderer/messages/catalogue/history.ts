import type { Catalogue } from '../template';

/** What a receipt discloses, and what its verification finds. */
export const HISTORY: Catalogue = {
  imported: ['Imported by an agent as {file} ({hash}).', '에이전트가 {file} 파일로 가져왔습니다({hash}).'],
  importedAs: ['Imported as {file} ({hash}).', '{file} 파일로 가져왔습니다({hash}).'],
  outsideBetweenSaves: [
    'The file was changed outside Countersign between the previous receipt and this save.',
    '이전 영수증과 이번 저장 사이에 Countersign 밖에서 파일이 바뀌었습니다.',
  ],
  outsideWithoutCopy: [
    'The file was changed outside Countersign, which holds no copy of it from before.',
    'Countersign 밖에서 파일이 바뀌었으며, 바뀌기 전의 사본은 보관되어 있지 않습니다.',
  ],
  outsideBeforeSave: [
    'The file was changed outside Countersign before this save.',
    '이번 저장 전에 Countersign 밖에서 파일이 바뀌었습니다.',
  ],
  outsideChange: [
    'The file was changed outside Countersign ({field}): {differences}',
    'Countersign 밖에서 파일이 바뀌었습니다: {differences}',
  ],
  moreParagraphs: ['and {count} more paragraphs', '그 밖의 문단 {count}개'],
  resaved: [
    'Another program saved the file again, with no change to its blocks.',
    '다른 프로그램이 내용은 바꾸지 않고 파일을 다시 저장했습니다.',
  ],
  commentsNotInFile: [
    'This format has no place for comments: they are kept by Countersign, and are not in the file.',
    '이 형식에는 메모를 넣을 수 없어, 메모는 파일이 아니라 Countersign에 보관됩니다.',
  ],
  receiptGone: ['That receipt is no longer stored.', '그 영수증은 더 이상 보관되어 있지 않습니다.'],
  thatReceiptUnsound: ['That receipt is not sound: {fault}.', '그 영수증에 문제가 있습니다. {fault}.'],
  notJson: ['it is not JSON', 'JSON 형식이 아닙니다'],
  invalidField: ['{term} is not valid ({field})', '{term} 항목이 올바르지 않습니다'],
  topLevel: ['its top level', '최상위'],
  hashMismatch: [
    'its content does not match its hash, so it was altered',
    '내용이 해시와 맞지 않아 변조된 것으로 판단됩니다',
  ],
  signatureMismatch: ['its signature is not that of its signer', '서명이 서명자의 것이 아닙니다'],
  partsMismatch: ['the parts of its {field} do not give that digest', '구성 요소로 계산한 해시가 기록된 값과 다릅니다'],
  receiptReplaced: ['another receipt has taken its place', '다른 영수증으로 바뀌어 있습니다'],
  changedBetween: [
    'Another program changed the file after {file}, before the save of {time}.',
    '{file} 이후 {time}에 저장하기 전에 다른 프로그램이 파일을 바꾸었습니다.',
  ],
  undoneReceiptMissing: [
    'The receipt of the save that was undone is not in the store.',
    '취소된 저장의 영수증이 저장소에 없습니다.',
  ],
  undoDoesNotRestore: ['The undo does not restore the baseline.', '저장을 취소한 결과가 저장 전 버전과 다릅니다.'],
  baselineNotStored: [
    'The baseline of the save of {time} is not stored here. Give it with --original.',
    '{time}에 저장하기 전의 버전이 이곳에 보관되어 있지 않습니다.',
  ],
  baselineReplaced: [
    'The stored baseline {file} is not the one that was recorded.',
    '보관된 저장 전 버전({file})이 기록된 것과 다릅니다.',
  ],
  receiptUnsound: ['The receipt {file} is not sound: {fault}.', '영수증({file})에 문제가 있습니다. {fault}.'],
  digestIs: ['its digest is {hash}, not {hash2}', '해시가 {hash2} 대신 {hash}입니다'],
  digestDiffers: ['its digest is another', '해시가 다릅니다'],
  notTheResult: [
    'The file is not the result that the receipt records: {parts}.',
    '파일이 영수증에 기록된 결과와 다릅니다. {parts}.',
  ],
  notTheBaseline: [
    '{file} is not the baseline that the receipt records: {parts}.',
    '{file} 파일이 영수증에 기록된 저장 전 버전과 다릅니다. {parts}.',
  ],
  originalUnreadable: ['The original {file} cannot be read. {sentence}', '원본({file})을 읽을 수 없습니다. {sentence}'],
  earlierReceipt: ['The receipt before the save of {time}', '{time} 저장의 직전 영수증'],
  earlierReceiptUnsound: ['{what}, {file}, is not sound: {fault}.', '{what}({file})에 문제가 있습니다. {fault}.'],
  earlierReceiptMissing: ['{what}, {hash}, is not in the store.', '{what}({hash})이 저장소에 없습니다.'],
  superseded: [
    'This is not the version that was last saved here, on {time}.',
    '{time}에 마지막으로 저장한 버전이 아닙니다.',
  ],
  noReceipt: ['No receipt has the digest of this file.', '이 파일과 일치하는 영수증이 없습니다.'],
  lastReceiptMissing: [
    'The receipt of the last save, {hash}, is not in the store.',
    '마지막 저장의 영수증({hash})이 저장소에 없습니다.',
  ],
  changedSinceSave: [
    'The file is not as it was saved on {time}: {parts}.',
    '파일이 {time}에 저장한 상태와 다릅니다. {parts}.',
  ],
  replayedByText: [
    'Another release made this save, and this one would mark or format the new text differently. The replay compared the wording of the new text, and not its marks or formatting.',
    '다른 버전의 Countersign이 저장한 것으로, 지금 버전은 새 글의 표시나 서식을 다르게 적용합니다. 그래서 새 글의 문구만 대조하고 표시와 서식은 대조하지 않았습니다.',
  ],
  untrustedKey: [
    'The receipt is signed by {hash}, which is not a trusted key.',
    '영수증이 신뢰 목록에 없는 키({hash})로 서명되었습니다.',
  ],
  receiptTooNew: [
    'The receipt needs a newer Countersign: it records what this release does not know.',
    '이 버전이 알지 못하는 내용이 기록된 영수증입니다. 더 새로운 Countersign이 필요합니다.',
  ],
  idsDoNotFit: [
    'The ids that the receipt records do not fit the baseline.',
    '영수증에 기록된 위치가 저장 전 버전과 맞지 않습니다.',
  ],
  replayDiffers: [
    'Replaying the recorded edits does not give this file: {fault}.',
    '기록된 편집을 다시 적용한 결과가 이 파일과 다릅니다. {fault}.',
  ],
  replayFails: [
    'The recorded edits cannot be replayed. {sentence}',
    '기록된 편집을 다시 적용할 수 없습니다. {sentence}',
  ],
  rejectionDoesNotRestoreText: [
    'rejecting the new tracked changes does not restore the text',
    '새로 추적한 변경을 거절해도 원래 글로 돌아가지 않습니다',
  ],
};
