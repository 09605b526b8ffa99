import type { Catalogue } from '../template';

/** Why a decision, a save or its undoing is refused. */
export const REVIEWING: Catalogue = {
  changedWhileTyping: ['The document changed while you were typing.', '입력하는 동안 문서가 바뀌었습니다.'],
  copyGone: ['No staged change goes to that new file any more.', '그 새 파일에 들어갈 변경이 더 이상 없습니다.'],
  notYourChange: ['Only your own changes can be removed.', '직접 한 변경만 없앨 수 있습니다.'],
  rejectInstead: ['Reject it instead.', '대신 거절하세요.'],
  fitsNoMore: ['This change fits the document no more.', '이 변경은 더 이상 문서에 맞지 않습니다.'],
  fitsNoMoreBecause: [
    'This change fits the document no more. {sentence}',
    '이 변경은 더 이상 문서에 맞지 않습니다. {sentence}',
  ],
  rejectIt: ['Reject it.', '이 변경을 거절하세요.'],
  noSuchChange: ['There is no change {field} in this document.', '이 문서에 그 변경이 없습니다.'],
  tableKeepsShape: [
    'A reworded table keeps its rows and columns.',
    '표의 문구를 고칠 때 행과 열의 수는 바꿀 수 없습니다.',
  ],
  noLongerStaged: [
    'Change {field} is no longer staged: it was saved, or its agent withdrew it.',
    '그 변경은 이미 저장되었거나 에이전트가 철회했습니다.',
  ],
  overlapsOrBelongs: [
    'That overlaps another change that is accepted, or belongs with it.',
    '이미 수락한 다른 변경과 겹치거나 그 변경과 한 묶음입니다.',
  ],
  rewordThatInstead: [
    'Reword that change instead, or take its acceptance back.',
    '그 변경의 문구를 고치거나 수락을 취소하세요.',
  ],
  nothingToReword: ['This change has no text to reword.', '이 변경에는 고칠 문구가 없습니다.'],
  unknownReversal: [
    'That is not a reversal that Countersign gave out.',
    'Countersign에 기록된 작업이 아니어서 되돌릴 수 없습니다.',
  ],
  tooLateToUndo: [
    'The document was saved or changed since, so that cannot be undone here.',
    '그 뒤에 문서가 저장되었거나 바뀌어 여기서는 되돌릴 수 없습니다.',
  ],
  undoUnderHistory: ['A save can be undone under History.', '저장은 ‘기록’에서 취소할 수 있습니다.'],
  controlCharacterInName: ['A name cannot hold a control character.', '이름에는 제어 문자를 쓸 수 없습니다.'],
  changedAgain: [
    'Another program has changed the file again since you looked.',
    '확인한 뒤에 다른 프로그램이 파일을 또 바꾸었습니다.',
  ],
  lookAndDecide: ['Look at what it changed, and decide again.', '바뀐 내용을 확인한 뒤 다시 결정하세요.'],
  changedWhileSaving: [
    '{file} was changed by another program while it was being saved.',
    '저장하는 동안 다른 프로그램이 {file} 파일을 바꾸었습니다.',
  ],
  nothingWritten: [
    'Nothing was written. Read the document again.',
    '아무것도 저장하지 않았습니다. 문서를 다시 확인하세요.',
  ],
  targetLeadsElsewhere: [
    '{file} now leads somewhere else than when it was chosen.',
    '{file} 경로가 선택할 때와 다른 곳을 가리킵니다.',
  ],
  saveCopyElsewhere: ['Save a copy under another name.', '다른 이름으로 사본을 저장하세요.'],
  saveStopped: ['The save was stopped by {places}. {sentence}', '{places} 때문에 저장하지 못했습니다. {sentence}'],
  culpritsAreConflicts: [
    'The changes at fault are conflicts now. Propose them another way.',
    '문제가 된 변경은 충돌로 표시했습니다. 다른 방법으로 고치세요.',
  ],
  saveNotUndoable: ['This save cannot be undone.', '이 저장은 취소할 수 없습니다.'],
  onlyLatestSave: [
    'Only the latest save can, while the file is still its result and the version before it is still stored.',
    '가장 최근의 저장만, 그 뒤 파일이 바뀌지 않았고 이전 버전이 보관되어 있을 때 취소할 수 있습니다.',
  ],
  baselineGone: [
    'The version from before the outside change is no longer stored.',
    '외부에서 바뀌기 전의 버전이 더 이상 보관되어 있지 않습니다.',
  ],
  keepOutsideChange: ['Keep the outside change to go on.', '계속하려면 외부 변경을 유지하세요.'],
  savedBeforeFailure: [
    '{sentence} Files that were saved before that: {files}.',
    '{sentence} 그 전에 저장된 파일: {files}.',
  ],
  nothingAccepted: [
    'No change is accepted yet: {count} pending, {count2} in conflict.',
    '아직 수락한 변경이 없습니다. 대기 {count}건, 충돌 {count2}건입니다.',
  ],
  severalDestinations: [
    'The accepted changes are for several new files, and cannot go to one.',
    '수락한 변경이 여러 새 파일에 나뉘어 있어 한 파일로 저장할 수 없습니다.',
  ],
  saveUnnamed: [
    'Save without naming a file, or name the changes to save.',
    '파일 이름을 따로 지정하지 말고 저장하세요.',
  ],
  destinationsOverlap: [
    'Changes for the document overlap those for {file}.',
    '이 문서의 변경이 {file} 파일에 들어갈 변경과 겹칩니다.',
  ],
  nameAnother: ['Choose another name, or name the changes to save.', '다른 이름을 지정하세요.'],
  pictureGone: [
    'Nothing was saved: the picture is no longer stored.',
    '그림이 더 이상 보관되어 있지 않아 저장하지 않았습니다.',
  ],
  proposeAgain: ['Propose it again.', '에이전트에게 다시 제안해 달라고 요청하세요.'],
  formerFileStays: ['{file} is still there.', '{file} 파일이 원래 위치에 그대로 있습니다.'],
  relocatedToOtherKind: [
    '{file} is another kind of file than {file2}.',
    '{file} 파일은 {file2} 파일과 형식이 다릅니다.',
  ],
  relocatedHasHistory: [
    '{file} has proposals or saves of its own.',
    '{file} 파일에는 별도의 제안이나 저장 기록이 있습니다.',
  ],
  chooseOrForget: [
    'Choose another file, or forget the history of that one first.',
    '다른 파일을 고르거나, 그 파일의 기록을 먼저 삭제하세요.',
  ],
  journalRace: ['Another process wrote to the journal meanwhile.', '그사이 다른 프로세스가 검토 기록을 고쳤습니다.'],
  tryAgain: ['Try again.', '다시 시도하세요.'],
  journalEmptied: [
    'The journal of {file}, {file2}, has been emptied, so its proposals and decisions are lost.',
    '{file}의 검토 기록({file2})이 비워져 제안과 결정이 사라졌습니다.',
  ],
  journalDamaged: [
    'The journal of {file}, {file2}, is damaged or was altered, at byte {number}.',
    '{file}의 검토 기록({file2})이 {number}바이트 위치에서 손상되었거나 변조되었습니다.',
  ],
  documentBusy: [
    'Another Countersign process is busy with {file}.',
    '다른 Countersign 프로세스가 {file} 파일을 처리하고 있습니다.',
  ],
  tryInAMoment: ['Try again in a moment.', '잠시 후 다시 시도하세요.'],
  keyDamaged: ['The signing key {file} is damaged.', '서명 키({file})가 손상되었습니다.'],
  restoreKey: [
    'Restore it from a backup, or move it away to have a new one made. Old receipts stay valid.',
    '백업에서 복원하거나, 키 파일을 다른 곳으로 옮겨 새 키가 만들어지게 하세요. 기존 영수증은 계속 유효합니다.',
  ],
  gateRefused: [
    'Nothing was saved, because the result was not what was accepted: {fault}.',
    '결과가 수락한 내용과 달라 저장하지 않았습니다. {fault}.',
  ],
  saveTheOthers: [
    'The file is unchanged. Save the other changes without this one, or word it another way.',
    '파일은 그대로입니다. 이 변경을 빼고 저장하거나 문구를 달리해 보세요.',
  ],
  rejectionDoesNotRestore: [
    'rejecting the new tracked changes does not restore the document: {fault}',
    '새로 추적한 변경을 거절해도 원래 문서로 돌아가지 않습니다. {fault}',
  ],
  readsAsOtherFormat: ['it reads as {format}', '{format} 형식으로 읽힙니다'],
  newFault: ['{part} has a new fault: {fault}', '{part}에 없던 구조 오류가 생겼습니다. {fault}'],
  danglingReference: ['a reference leads nowhere: {fault}', '대상이 없는 참조가 있습니다. {fault}'],
  partsReordered: ['the order of the parts changed', '구성 요소의 순서가 바뀌었습니다'],
  partRemoved: ['{part} was removed, and no edit explains it', '편집과 무관하게 {part} 항목이 없어졌습니다'],
  partAdded: ['{part} was added, and no edit explains it', '편집과 무관하게 {part} 항목이 생겼습니다'],
  partChanged: ['{part} changed, and no edit explains it', '편집과 무관하게 {part} 항목이 바뀌었습니다'],
  changedBeyondEdits: [
    '{part} changed outside the edited blocks, near {words}',
    '{part}에서 편집하지 않은 곳({words} 부근)이 바뀌었습니다',
  ],
  countDiffers: ['there are {count} {what}, not {count2}', '{what}의 수가 {count2}개가 아니라 {count}개입니다'],
  blocks: ['blocks', '문단과 표'],
  rows: ['rows', '행'],
  cells: ['cells', '셀'],
  runsAndMarks: ['runs and marks', '글과 표시'],
  faultIn: ['in {place}, {cause}', '{place}에서 {cause}'],
  formattingDiffers: ['the formatting differs', '서식이 다릅니다'],
  revisionsDiffer: ['the tracked changes differ', '추적된 변경이 다릅니다'],
  fieldStateDiffers: ['the state of a field differs', '필드의 상태가 다릅니다'],
  textDiffers: ['the text reads {words}, not {words2}', '글이 {words2}이(가) 아니라 {words}입니다'],
  commentsDiffer: ['the comments differ', '메모가 다릅니다'],
  otherBlock: ['a {term} stands for a {term2}', '{term2} 자리에 {term}이(가) 있습니다'],
  sectionBreakDiffers: ['the section break differs', '구역 나누기가 다릅니다'],
  copiesDiffer: ['its two copies differ', '두 사본이 서로 다릅니다'],
  headingLevelDiffers: ['the heading level differs', '제목 수준이 다릅니다'],
  listLevelDiffers: ['the list level differs', '목록 수준이 다릅니다'],
  newTextUnreadable: ['the new text is hidden, or cannot be read', '새 글이 숨겨져 있거나 읽을 수 없습니다'],
  otherInline: ['{field} stands for {field2}', '글 속의 요소가 다른 것으로 바뀌었습니다'],
  inlineDiffers: ['{field} differs', '글 속의 요소가 다릅니다'],
  pictureDiffers: ['the picture differs', '그림이 다릅니다'],
  gridPlaceDiffers: ['the place in the grid differs', '표 안의 위치가 다릅니다'],
  columnCountDiffers: ['the number of columns differs', '열의 수가 다릅니다'],
  columnWidthsDiffer: ['the widths of the columns differ', '열의 너비가 다릅니다'],
  newBlock: ['a new block', '새로 넣은 부분'],
  newNote: ['a new note', '새 각주'],
  conflictNotSaved: ['Change {field} is a conflict. {sentence}', '충돌하는 변경이 있습니다. {sentence}'],
};
