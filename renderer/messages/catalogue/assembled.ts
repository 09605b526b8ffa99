import type { Catalogue } from '../template';

/** Sentences that the engine puts together from several pieces, so that no one string in it holds them. */
export const ASSEMBLED: Catalogue = {
  systemRefusal: ['{cause}: {cause2} ({code}).', '{cause}. {cause2}({code}).'],
  countedLoss: ['{what} ({count})', '{what} {count}개'],
  numberedEdit: ['edits[{field}]: {cause}', '{cause}'],
  severalFaults: [
    '{cause} {count} edits are at fault, and nothing was staged.',
    '{cause} 편집 {count}건에 문제가 있어 아무것도 반영하지 않았습니다.',
  ],
  standsBefore: ['The blocks stand before {place} already.', '이미 {place} 앞에 있습니다.'],
  standsAfter: ['The blocks stand after {place} already.', '이미 {place} 뒤에 있습니다.'],
  oneUnreviewed: [
    '1 change was accepted automatically, with no review by a person.',
    '변경 1건이 사람의 검토 없이 자동으로 수락되었습니다.',
  ],
  unreviewed: [
    '{count} changes were accepted automatically, with no review by a person.',
    '변경 {count}건이 사람의 검토 없이 자동으로 수락되었습니다.',
  ],
  oneUntracked: [
    '1 change was written directly, with no revision marks.',
    '변경 1건이 변경 추적 표시 없이 바로 반영되었습니다.',
  ],
  untracked: [
    '{count} changes were written directly, with no revision marks.',
    '변경 {count}건이 변경 추적 표시 없이 바로 반영되었습니다.',
  ],
  oneEarlierSave: ['1 earlier save {cause}.', '이전 저장 1건은 {cause}.'],
  earlierSaves: ['{count} earlier saves {cause}.', '이전 저장 {count}건은 {cause}.'],
  wroteUnreviewed: ['wrote changes that no person reviewed', '사람이 검토하지 않은 변경을 반영했습니다'],
  wroteUntracked: ['wrote changes with no revision marks', '변경 추적 표시 없이 변경을 반영했습니다'],
  followedOutsideChange: [
    'followed a change made outside Countersign',
    'Countersign 밖에서 파일이 바뀐 뒤에 이루어졌습니다',
  ],
  converted: ['Converted from {file} ({hash}).', '{file} 파일에서 변환했습니다({hash}).'],
  convertedWithLosses: [
    'Converted from {file} ({hash}). Not carried over: {losses}',
    '{file} 파일에서 변환했습니다({hash}). 옮겨지지 않은 것: {losses}',
  ],
  exported: ['A {what} made from its {cause} ({hash}).', '{cause} 파일로 만든 {what}입니다({hash}).'],
  exportedWithLosses: [
    'A {what} made from its {cause} ({hash}). Not carried over: {losses}',
    '{cause} 파일로 만든 {what}입니다({hash}). 옮겨지지 않은 것: {losses}',
  ],
  fromOlder: ['older version {file}', '이전 버전인 {file}'],
  fromNewer: ['newer version {file}', '새 버전인 {file}'],
  fromSource: ['source {file}', '원본인 {file}'],
  partsChanged: ['changed {files}', '바뀐 구성 요소: {files}'],
  partsAdded: ['added {files}', '추가된 구성 요소: {files}'],
  partsRemoved: ['removed {files}', '없어진 구성 요소: {files}'],
  fromOriginal: ['original {file}', '원본인 {file}'],
  referenceRenumbered: [
    '"{words}" in {place} is typed text and goes stale: {label} becomes {label2}.',
    '{place}의 “{words}”은(는) 직접 입력한 글이어서 번호가 맞지 않게 됩니다. {label}이(가) {label2}(으)로 바뀝니다.',
  ],
  referenceLosesClause: [
    '"{words}" in {place} is typed text and goes stale: {label} is gone.',
    '{place}의 “{words}”은(는) 직접 입력한 글이어서 번호가 맞지 않게 됩니다. {label}이(가) 없어집니다.',
  ],
};
