import type { Catalogue } from '../template';

/** Why an edit of paragraphs, tables or pictures is refused. */
export const BLOCK_EDITS: Catalogue = {
  copyNotReplaced: [
    '"{words}" in {place} cannot be replaced while it is copied.',
    '{place}의 “{words}”은(는) 복사하면서 바꿀 수 없습니다.',
  ],
  saveCopyFirst: ['Save the copy, and then edit it.', '복사한 것을 저장한 뒤 고치세요.'],
  rowDeletedAlready: ['The row is deleted already, by a tracked change.', '추적된 변경으로 이미 삭제된 행입니다.'],
  formatLacksEmptyParagraphs: ['This format has no empty paragraphs.', '이 형식에는 빈 문단을 넣을 수 없습니다.'],
  tooManyColumns: ['A table has at most {count} columns.', '표의 열은 {count}개까지 만들 수 있습니다.'],
  nothingToJoin: ['No paragraph follows {place} that it could be joined to.', '{place} 뒤에 합칠 문단이 없습니다.'],
  joinAcrossSection: [
    'A section ends with {place}, so it cannot be joined to the next paragraph.',
    '{place}에서 구역이 끝나므로 다음 문단과 합칠 수 없습니다.',
  ],
  joinedByRevision: [
    'A tracked change joins {place} to the next paragraph already.',
    '{place}은(는) 추적된 변경으로 이미 다음 문단과 합쳐져 있습니다.',
  ],
  joinControl: [
    'A paragraph that is the content of a control cannot be joined to another.',
    '입력란의 내용인 문단은 다른 문단과 합칠 수 없습니다.',
  ],
  followerChanged: ['Another paragraph follows {place} now.', '{place} 뒤에 오는 문단이 달라졌습니다.'],
  splitAtStart: ['{place} begins with these words already.', '{place}은(는) 이미 이 글로 시작합니다.'],
  splitInControl: [
    'A paragraph cannot be split inside a link, a field or a control.',
    '링크, 필드, 입력란 안에서는 문단을 나눌 수 없습니다.',
  ],
  splitBeside: ['Split it before or after.', '그 앞이나 뒤에서 나누세요.'],
  cellsInTwoTables: ['The two cells are in different tables.', '두 셀이 서로 다른 표에 있습니다.'],
  oneCellAlready: ['That is one cell already.', '이미 하나의 셀입니다.'],
  mergeRevised: ['The cells hold tracked changes, and cannot be merged.', '추적된 변경이 있는 셀은 합칠 수 없습니다.'],
  decideAndSaveFirst: ['Accept or reject them first, and save.', '먼저 그 변경을 수락하거나 거절한 뒤 저장하세요.'],
  mergeLocked: [
    '{place} is locked or the content of a control, so its cell cannot be merged.',
    '{place}은(는) 잠겨 있거나 입력란의 내용이어서 그 셀을 합칠 수 없습니다.',
  ],
  rangeCutsMerge: ['The range cuts a merged cell.', '합쳐진 셀의 일부만 범위에 들어 있습니다.'],
  takeWholeCell: ['Take in all of that cell, or none of it.', '그 셀 전체를 범위에 넣거나 빼세요.'],
  moveOutOfControl: [
    '{place} is the content of a control, and cannot leave it.',
    '{place}은(는) 입력란의 내용이어서 밖으로 옮길 수 없습니다.',
  ],
  moveBesideItself: [
    '{place} is among the blocks to move, so they cannot go beside it.',
    '{place}도 옮길 내용에 들어 있어 그 앞뒤로는 옮길 수 없습니다.',
  ],
  moveAcrossStories: [
    'Blocks can be moved only within their story.',
    '본문, 머리말, 각주 등 같은 영역 안에서만 옮길 수 있습니다.',
  ],
  moveCutsRange: [
    '{place} holds one end of a comment or a bookmark that reaches outside the blocks to move.',
    '{place}에 옮길 범위 밖으로 이어지는 메모나 책갈피의 한쪽 끝이 있습니다.',
  ],
  notInContents: ['{place} is not in a table of contents.', '{place}은(는) 차례 안에 있지 않습니다.'],
  contentsOfOtherKind: ['The table of contents does not list headings.', '제목을 모은 차례가 아닙니다.'],
  rangeAcrossStories: [
    '{place} and {place2} are not in the same story.',
    '{place}과(와) {place2}은(는) 문서의 서로 다른 영역에 있습니다.',
  ],
  rangeBackwards: ['{place} does not follow {place2}.', '{place}이(가) {place2}보다 뒤에 있지 않습니다.'],
  rangeCutsField: [
    'The range holds only one end of a field, such as a table of contents.',
    '차례 같은 필드의 한쪽 끝만 범위에 들어 있습니다.',
  ],
  takeWholeField: ['Take in all of the field, or none of it.', '필드 전체를 범위에 넣거나 빼세요.'],
  moveRevised: [
    '{place} holds tracked changes, which cannot be moved or copied.',
    '{place}에는 추적된 변경이 있어 옮기거나 복사할 수 없습니다.',
  ],
  moveLocked: ['{place} cannot be moved or copied: {cause}.', '{place}은(는) 옮기거나 복사할 수 없습니다. {cause}.'],
  onlyTextAcrossStories: [
    'Only plain text can go into another story: no picture, note, link or field.',
    '문서의 다른 영역에는 글만 넣을 수 있고 그림, 각주, 링크, 필드는 넣을 수 없습니다.',
  ],
  isCell: ['{place} is a cell.', '{place}은(는) 셀입니다.'],
  besideLocked: ['Nothing can go beside {place}: {cause}.', '{place}의 앞뒤에는 내용을 넣을 수 없습니다. {cause}.'],
  coveredBy: ['{place} is covered by the merged cell {place2}.', '{place}은(는) 합쳐진 셀 {place2}에 가려져 있습니다.'],
  editThat: ['Edit {place}.', '{place}을(를) 고치세요.'],
  coveredFromLeft: [
    '{place} is covered by the merged cell to its left.',
    '{place}은(는) 왼쪽의 합쳐진 셀에 가려져 있습니다.',
  ],
  editThatCell: ['Edit that cell.', '그 셀을 고치세요.'],
  cellWithoutParagraph: ['{place} has no paragraph to write in.', '{place}에는 글을 쓸 문단이 없습니다.'],
  cellHoldsTable: ['{place} holds a table.', '{place} 안에 표가 있습니다.'],
  editInnerCells: ['Edit its paragraphs or the inner cells one by one.', '그 안의 문단이나 셀을 하나씩 고치세요.'],
  deletedAlready: [
    '{place} is deleted already, by a tracked change.',
    '{place}은(는) 추적된 변경으로 이미 삭제되었습니다.',
  ],
  deleteLocked: ['{place} cannot be deleted: {cause}.', '{place}은(는) 삭제할 수 없습니다. {cause}.'],
  deleteLockedControl: [
    '{what} in {place} is locked, and cannot be deleted.',
    '{place}의 {what}은(는) 잠겨 있어 삭제할 수 없습니다.',
  ],
  imageWithoutSize: ['{place} has no size that can be changed.', '{place}은(는) 크기를 바꿀 수 없습니다.'],
  cannotLookLike: ['A new paragraph cannot look like {place}.', '새 문단에 {place}의 모양을 적용할 수 없습니다.'],
  formatLacksPictures: ['This format takes no new pictures.', '이 형식에는 그림을 새로 넣을 수 없습니다.'],
  pictureInField: ['A picture cannot go inside a field or a control.', '필드나 입력란 안에는 그림을 넣을 수 없습니다.'],
  formatLacksMerges: ['This format has no merged cells.', '이 형식에서는 셀을 합칠 수 없습니다.'],
  mergeCoversText: ['The merge {name} covers "{words}".', '셀 합치기({name})로 “{words}”이(가) 가려집니다.'],
  onlyFirstCellHasText: [
    'Only its first cell has text: give "" for the others.',
    '합친 셀 가운데 첫 셀에만 글을 쓰고 나머지는 비워 두세요.',
  ],
  modelIsNoTable: ['{place} is no table, and lies in none.', '{place}은(는) 표가 아니며 표 안에 있지도 않습니다.'],
  notInCell: ['{place} is not in a cell.', '{place}은(는) 셀 안에 있지 않습니다.'],
  tooManyValues: [
    'The new {what} has {count} cells to fill, but there are {count2} values.',
    '새 {what}에는 채울 셀이 {count}개인데 값은 {count2}개입니다.',
  ],
  oldMergeFixesColumns: [
    '{place} has cells that are merged in an older way, so its columns cannot be changed here.',
    '{place}에는 예전 방식으로 합쳐진 셀이 있어 여기서는 열을 바꿀 수 없습니다.',
  ],
  editTextOrRows: ['Edit its text or its rows.', '글이나 행은 고칠 수 있습니다.'],
  notAPicture: ['{file} is no PNG or JPEG picture.', '{file} 파일은 PNG나 JPEG 그림이 아닙니다.'],
  saveAsPicture: ['Save it as one.', 'PNG나 JPEG로 저장하세요.'],
  pictureDamaged: ['The picture {file} is cut short or damaged.', '그림({file})이 중간에 잘렸거나 손상되었습니다.'],
  savePictureAgain: ['Save it again.', '그림을 다시 저장하세요.'],
  pictureOnItsSide: [
    '{file} is stored on its side, and not every program would turn it.',
    '{file} 그림은 옆으로 누운 채 저장되어 있어 프로그램에 따라 바로 서지 않습니다.',
  ],
  savePictureUpright: [
    'Open it in a picture editor, and save it upright or as a PNG.',
    '그림 편집기에서 열어 바로 세우거나 PNG로 저장하세요.',
  ],
  useSmallerPicture: ['Use a smaller picture.', '더 작은 그림을 쓰세요.'],
  imageNeedsSize: ['An image needs a size above 0.', '그림의 크기는 0보다 커야 합니다.'],
  severalBoxes: ['{place} has {count} check boxes.', '{place}에는 확인란이 {count}개 있습니다.'],
  noCheckBox: ['{place} is a {field}, and no check box.', '{place}은(는) 확인란이 아닙니다.'],
};
