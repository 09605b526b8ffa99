import type { Step } from '../../sidecar/model/edits';
import { say } from '../language';
import { settingValue } from '../messages/formatting';

type Format = NonNullable<Step['format']>;

export function describeFormat(format: Format): string {
  const names: Record<keyof Format, string> = {
    bold: say('Bold', '굵게'),
    italic: say('Italic', '기울임'),
    underline: say('Underline', '밑줄'),
    strike: say('Strikethrough', '취소선'),
    superscript: say('Superscript', '위 첨자'),
    subscript: say('Subscript', '아래 첨자'),
    color: say('Colour', '글자 색'),
    highlight: say('Highlight', '형광펜'),
    size_pt: say('Size', '크기'),
    font: say('Font', '글꼴'),
    alignment: say('Alignment', '정렬'),
    left_indent_pt: say('Left indent', '왼쪽 여백'),
    right_indent_pt: say('Right indent', '오른쪽 여백'),
    first_line_indent_pt: say('First line indent', '첫 줄 들여쓰기'),
    space_before_pt: say('Space before', '문단 위 간격'),
    space_after_pt: say('Space after', '문단 아래 간격'),
    line_spacing: say('Line spacing', '줄 간격'),
    page_break_before: say('Starts a new page', '새 쪽에서 시작'),
    numbered: say('Numbering', '번호 매기기'),
    style: say('Style', '스타일'),
    shading: say('Shading', '음영'),
    vertical_alignment: say('Vertical alignment', '세로 정렬'),
    width_pt: say('Width', '너비'),
    height_pt: say('Height', '높이'),
    borders: say('Borders', '테두리'),
    padding_pt: say('Padding', '안 여백'),
  };
  const settings = Object.entries(format)
    .filter(([key]) => key in names)
    .map(([key, value]) => {
      const name = names[key as keyof Format];
      if (value === true) return name;
      if (value === false) return say(`${name} off`, `${name} 해제`);
      if (value === null) return say(`${name} reset`, `${name} 초기화`);
      return `${name} ${settingValue(key, value)}${key.endsWith('_pt') ? ' pt' : ''}`;
    });
  return settings.join(' · ');
}
