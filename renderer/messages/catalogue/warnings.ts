import type { Catalogue } from '../template';

/** What a card warns of, why it is a conflict, and what the check of a document finds. */
export const WARNINGS: Catalogue = {
  cellOverflows: [
    'The text overflows its cell by {count}: it is {count2} wide, and {count3} fit (a wide character counts 2). The layout may move.',
    '글이 셀 너비를 {count}칸 넘습니다. 글은 {count2}칸이고 셀에는 {count3}칸이 들어갑니다(한글 한 자는 2칸). 양식의 배치가 밀릴 수 있습니다.',
  ],
  paragraphOverflows: [
    'The text overflows its paragraph by {count}: it is {count2} wide, and {count3} fit (a wide character counts 2). The layout may move.',
    '글이 문단 너비를 {count}칸 넘습니다. 글은 {count2}칸이고 문단에는 {count3}칸이 들어갑니다(한글 한 자는 2칸). 양식의 배치가 밀릴 수 있습니다.',
  ],
  lineOverfilled: [
    'Together, the {count} values in this line overfill it. The layout may move.',
    '이 줄에 넣는 값 {count}개를 합치면 줄을 넘칩니다. 양식의 배치가 밀릴 수 있습니다.',
  ],
  secondChoice: [
    'The form asks for one of these choices, and another is ticked too.',
    '하나만 고르는 항목인데 다른 것도 선택되어 있습니다.',
  ],
  mergedTextGoes: [
    '"{words}" is the text of a cell merged with the rows below, and goes with this row.',
    '“{words}”은(는) 아래 행과 합쳐진 셀의 내용이며, 이 행과 함께 삭제됩니다.',
  ],
  commentKeepsAuthor: [
    'The comment goes on bearing the name of {name}.',
    '메모의 작성자는 계속 {name}(으)로 표시됩니다.',
  ],
  typedNumber: [
    'The paragraph is numbered automatically, so "{words}" would stand beside its own number.',
    '번호가 자동으로 붙는 문단이어서 “{words}”이(가) 자동 번호와 나란히 표시됩니다.',
  ],
  referenceOrphaned: [
    'The cross-reference "{words}" in {place} loses its target.',
    '{place}의 상호 참조 “{words}”이(가) 가리키는 대상이 없어집니다.',
  ],
  fieldsLag: [
    'Cross-reference fields show the old numbers until they are updated in Word.',
    '상호 참조 필드는 Word에서 업데이트할 때까지 이전 번호로 표시됩니다.',
  ],
  moreReferences: ['{count} more {cause}, in {places}.', '그 밖에 {count}곳에서도 {cause}: {places}.'],
  referencesOrphaned: ['cross-references lose their target', '상호 참조의 대상이 없어집니다'],
  referencesGoStale: ['typed references go stale', '직접 입력한 참조 번호가 맞지 않게 됩니다'],
  subClausesAdopted: [
    'The sub-clauses of {place} come under the new clause. To leave them, insert it after {place2}, at level {number}.',
    '{place}의 하위 조항이 새 조항 아래로 들어갑니다. 그대로 두려면 {place2} 뒤에 {number}수준으로 넣어야 합니다.',
  ],
  subClausesStay: [
    'The sub-clauses of {place}, up to {place2}, stay unless they are deleted too.',
    '{place}의 하위 조항은 따로 삭제하지 않으면 {place2}까지 그대로 남습니다.',
  ],
  emptyParagraphStays: [
    'An empty paragraph stays, since the document needs one here.',
    '이 자리에는 문단이 있어야 하므로 빈 문단이 남습니다.',
  ],
  fieldResult: [
    'This text is the result of a field. Word may recompute it, and then the edit is lost.',
    '필드의 결과로 표시되는 글입니다. Word가 필드를 다시 계산하면 고친 내용이 사라집니다.',
  ],
  boundOnce: [
    'The same stored value shows in {count} other place, changed with it.',
    '같은 값이 표시되는 다른 {count}곳도 함께 바뀝니다.',
  ],
  boundElsewhere: [
    'The same stored value shows in {count} other places, changed with it.',
    '같은 값이 표시되는 다른 {count}곳도 함께 바뀝니다.',
  ],
  numberReplacesWords: [
    '{place} has the number {label} now. When fields are updated, its number takes the place of "{words}".',
    '{place}의 현재 번호는 {label}입니다. 필드를 업데이트하면 “{words}” 대신 그 번호가 표시됩니다.',
  ],
  referenceWillNotFollow: [
    '"{words}" is neither the number nor the whole text of {place}, so it links there and will not follow a change.',
    '“{words}”은(는) {place}의 번호도 전체 문구도 아니어서 링크만 걸리며, 대상이 바뀌어도 따라 바뀌지 않습니다.',
  ],
  markerSpacesDiffer: [
    'The spaces before the marker differ: {place} has {count}, and the new line {count2}.',
    '항목 기호 앞의 빈칸 수가 다릅니다. {place}에는 {count}칸, 새 줄에는 {count2}칸이 있습니다.',
  ],
  headingsInTables: [
    'The headings of this level stand in small tables, as {place} does. To have one like them, use copy_block on its table.',
    '이 수준의 제목은 {place}처럼 작은 표 안에 들어 있습니다. 모양을 맞추려면 그 표를 복사해야 합니다.',
  ],
  pictureUndescribed: [
    'The picture has no description for those who cannot see it.',
    '그림을 볼 수 없는 사람을 위한 설명문이 없습니다.',
  ],
  newWordsHidden: ['The new words are hidden text, like those beside them.', '새 글도 옆의 글처럼 숨은 글이 됩니다.'],
  partOfLongerWord: [
    'The match is part of a longer word: "{words}" becomes "{words2}".',
    '더 긴 낱말의 일부를 바꿉니다. “{words}”이(가) “{words2}”(으)로 바뀝니다.',
  ],
  wordsTwice: [
    'The text here reads "{words}" already, so words would stand twice.',
    '이곳은 이미 “{words}”(으)로 되어 있어 같은 말이 두 번 들어가게 됩니다.',
  ],
  looksLikeMarkdown: [
    '"{words}" looks like Markdown, and is written as it stands. Use spans for formatting.',
    '“{words}”은(는) Markdown 표기로 보이지만, 서식이 되지 않고 글자 그대로 들어갑니다.',
  ],
  blankLineInParagraph: [
    'A blank line stays inside the paragraph, as two line breaks. Insert a block for each paragraph.',
    '빈 줄은 문단을 나누지 않고, 한 문단 안의 줄 바꿈 두 번으로 들어갑니다.',
  ],
  acceptsInsertionToo: [
    'These words are in a tracked insertion by {name}. Saved directly, the edit also accepts that change in this paragraph.',
    '{name}의 추적된 삽입 안에 있는 글입니다. 변경 추적 없이 저장하면 이 문단에서는 그 삽입도 함께 수락됩니다.',
  ],
  commentKeptHere: [
    'The comment is kept by Countersign, and is not in the {format} file.',
    '이 메모는 Countersign에만 보관되며 {format} 파일에는 들어가지 않습니다.',
  ],
  savingConverts: [
    'Saving converts the file, which loses: {losses}',
    '저장하면 파일이 변환되면서 다음이 빠집니다: {losses}',
  ],
  groupWaits: [
    'It belongs with {change}, which waits for a decision again.',
    '함께 결정되는 {change}이(가) 다시 결정을 기다리고 있습니다.',
  ],
  overlapsAccepted: ['It overlaps {change}, which is accepted.', '이미 수락한 {change}과(와) 겹칩니다.'],
  groupConflicts: ['It belongs with {change}, which is a conflict.', '함께 결정되는 {change}에 충돌이 있습니다.'],
  overlapsSaved: ['A change that was saved overlaps this one.', '이미 저장한 변경과 겹칩니다.'],
  textChanged: ['The text of {place} has changed.', '{place}의 내용이 바뀌었습니다.'],
  savedSince: ['A save since then changed {place}.', '그 뒤의 저장으로 {place}의 내용이 바뀌었습니다.'],
  planDiffers: [
    'It would now write something other than what was shown when it was accepted. Check it, and decide again.',
    '수락할 때 표시된 것과 다른 내용이 저장되게 되었습니다. 확인한 뒤 다시 결정하세요.',
  ],
  newWarning: [
    'It has a warning that was not shown when it was accepted. Check it, and decide again.',
    '수락할 때 없던 경고가 생겼습니다. 확인한 뒤 다시 결정하세요.',
  ],
  readDifferently: [
    'This release of Countersign reads the file differently from the one that staged it.',
    '제안을 받을 때의 Countersign과 지금 버전이 파일을 서로 다르게 읽습니다.',
  ],
  versionTakenBack: [
    'It was made on a version of the file that has been taken back.',
    '지금은 되돌려진 버전의 파일을 바탕으로 한 제안입니다.',
  ],
  surroundingsChanged: [
    'Another program changed the text around it after it was accepted. Check it, and decide again.',
    '수락한 뒤에 다른 프로그램이 주변 내용을 바꾸었습니다. 확인한 뒤 다시 결정하세요.',
  ],
  warningsChanged: [
    'Another program changed the file, and its warnings are others now. Check it, and decide again.',
    '다른 프로그램이 파일을 바꾸어 경고 내용이 달라졌습니다. 확인한 뒤 다시 결정하세요.',
  ],
  unwritableTogether: [
    'It could not be written together with the other accepted changes: {fault}.',
    '수락한 다른 변경과 함께 저장할 수 없었습니다. {fault}.',
  ],
  unwritableAlone: ['It could not be written as it was shown: {fault}.', '표시된 대로 저장할 수 없었습니다. {fault}.'],
  saveCutOff: [
    'Its save was cut off, and the file has changed since. It may be in the file already: look before you redo it.',
    '저장이 도중에 끊겼고 그 뒤 파일이 바뀌었습니다. 이미 반영되었을 수 있으니 다시 하기 전에 확인하세요.',
  ],
  answeredIsGone: [
    'The comment or tracked change that it answers is gone, or has changed.',
    '대상이던 메모나 추적된 변경이 없어졌거나 바뀌었습니다.',
  ],
  decisionMayBeLost: [
    'The journal was damaged, and a later decision on it may be lost. Check it, and decide again.',
    '검토 기록이 손상되어 이후의 결정이 사라졌을 수 있습니다. 확인한 뒤 다시 결정하세요.',
  ],
  needsNewerRelease: [
    'This change needs a newer Countersign. Update this one, and restart it.',
    '이 변경에는 더 새로운 Countersign이 필요합니다. 업데이트한 뒤 다시 시작하세요.',
  ],
  namedBlankEmpty: ['"{name}" is not filled in.', '“{name}” 칸이 비어 있습니다.'],
  blankEmpty: ['A blank is not filled in.', '채우지 않은 빈칸이 있습니다.'],
  contentsLackHeading: [
    'The table of contents is out of date: it does not list "{words}".',
    '차례가 본문과 맞지 않습니다. “{words}” 항목이 빠져 있습니다.',
  ],
  contentsDiffer: [
    'The table of contents is out of date: its entries are not those of the headings.',
    '차례가 본문과 맞지 않습니다. 항목이 본문의 제목과 다릅니다.',
  ],
  figureDisagrees: [
    'The words and the figure of "{words}" disagree.',
    '“{words}”에서 글로 쓴 수와 숫자가 서로 다릅니다.',
  ],
  referenceStale: [
    '"{words}" should say {label}: the clause that was {label2} has that number now.',
    '“{words}”의 번호를 {label}(으)로 고쳐야 합니다. {label2} 조항의 번호가 그렇게 바뀌었습니다.',
  ],
  referenceToGone: ['"{words}" named a clause that is gone.', '“{words}”이(가) 가리키던 조항이 없어졌습니다.'],
  referenceToNothing: [
    '"{words}" refers to nothing in this document.',
    '“{words}”이(가) 가리키는 곳이 이 문서에 없습니다.',
  ],
  pageNumbersLater: [
    'The page numbers are not worked out here. The word processor is asked to refresh them when it next opens the file.',
    '쪽 번호는 여기서 계산하지 않습니다. 다음에 파일을 열 때 워드프로세서가 새로 고치도록 표시해 둡니다.',
  ],
  markerTabsDiffer: [
    'The tabs at the start differ: {place} has {count}, and the new line {count2}.',
    '줄 앞의 탭 수가 다릅니다. {place}에는 {count}개, 새 줄에는 {count2}개가 있습니다.',
  ],
  draftingNoteLeft: [
    'A drafting note is still in the text: "{words}".',
    '초안 작성용 안내 문구가 본문에 남아 있습니다: “{words}”.',
  ],
};
