import type { Story } from '../../sidecar/model/document';
import { say } from '../language';

const KOREAN_OBJECTS = new Map(
  Object.entries({
    image: '그림',
    footnote: '각주',
    endnote: '미주',
    textbox: '글상자',
    table: '표',
    chart: '차트',
    shape: '도형',
    drawing: '그리기 개체',
    equation: '수식',
    checkbox: '확인란',
    symbol: '기호',
    dropdown: '선택 목록',
    'page break': '쪽 나누기',
    'column break': '단 나누기',
    'page number': '쪽 번호',
    'embedded object': '포함된 개체',
    'embedded document': '포함된 문서',
    diagram: 'SmartArt',
    control: '컨트롤',
    ink: '잉크',
    ruby: '덧말',
    video: '동영상',
    'text art': '글맵시',
    'form control': '양식 개체',
    'note number': '주석 번호',
    'horizontal rule': '가로줄',
  }),
);

export function objectName(kind: string): string {
  const english = kind === 'textbox' ? 'Text box' : kind.charAt(0).toUpperCase() + kind.slice(1);
  return say(english, KOREAN_OBJECTS.get(kind) ?? '개체');
}

/** Nothing for the body of a document that has but one. */
export function storyName({ kind, title, pages }: Story): string | undefined {
  if (kind === 'body') return title && say(title, koreanTitle(title));
  const names: Partial<Record<Story['kind'], string>> = {
    header: say('Header', '머리말'),
    footer: say('Footer', '꼬리말'),
    footnote: say('Footnotes', '각주'),
    endnote: say('Endnotes', '미주'),
    notes: say('Speaker notes', '발표자 노트'),
  };
  const name = kind === 'notes' ? names.notes : title ? say(title, koreanTitle(title)) : names[kind];
  return pages && pages !== 'all' ? `${name} · ${pagesName(pages)}` : name;
}

function koreanTitle(title: string): string {
  return title
    .replace(/^Front matter$/, '머리 정보')
    .replace(/^Slide/, '슬라이드')
    .replace(/ \(hidden\)$/, ' (숨김)');
}

function pagesName(pages: Exclude<Story['pages'], 'all' | undefined>): string {
  return {
    first: say('first page', '첫 쪽'),
    even: say('even pages', '짝수 쪽'),
    odd: say('odd pages', '홀수 쪽'),
    none: say('on no page', '어느 쪽에도 나오지 않음'),
  }[pages];
}
