import type { Catalogue } from '../template';

/** The engine writes these no more, but the journals of an earlier release may hold them. */
export const RETIRED: Catalogue = {
  hwpxBlockUntracked: [
    'HWPX tracks only changes to text here, not whole paragraphs, tables, rows or columns.',
    'HWPX에서는 글의 변경만 추적하므로 문단 전체, 표, 행, 열의 변경은 추적되지 않습니다.',
  ],
  hwpxRemovalUntracked: [
    'HWPX tracks only changes to text here, not the removal of an object or a field.',
    'HWPX에서는 글의 변경만 추적하므로 개체나 필드의 삭제는 추적되지 않습니다.',
  ],
  joinsByRevision: ['This would join paragraphs by a tracked change.', '추적된 변경으로 문단이 합쳐지게 됩니다.'],
  markdownImageSize: ['A Markdown image has no size.', 'Markdown의 그림에는 크기를 지정할 수 없습니다.'],
  slideLacksEdit: ['PowerPoint files take no such edit.', 'PowerPoint 파일에서는 할 수 없는 편집입니다.'],
  slideTableNeedsPlace: [
    'A new table on a slide needs a place, which an edit cannot give.',
    '슬라이드의 새 표는 위치를 정해야 하므로 여기서 넣을 수 없습니다.',
  ],
};
