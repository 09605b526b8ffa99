import type { Product } from '../../sidecar/review/api';
import { say } from '../language';

export interface ProductWords {
  name: string;
  about: string;
  /** Added to the document's name. */
  ending: string;
}

export const PRODUCTS: Record<Product, () => ProductWords> = {
  clean: () => ({
    name: say('Clean copy', '정리본'),
    about: say(
      'Tracked changes accepted. No comments, hidden text or personal properties.',
      '변경 추적을 모두 적용하고 메모, 숨은 글, 개인 정보를 지웁니다.',
    ),
    ending: say(' (clean)', ' (정리본)'),
  }),
  tracked: () => ({
    name: say('Copy with tracked changes', '변경 추적을 남긴 사본'),
    about: say(
      'Keeps the tracked changes with their authors, and the comments that you pick.',
      '변경 추적과 그 작성자, 고른 메모만 남기고 나머지는 정리합니다.',
    ),
    ending: say(' (tracked)', ' (변경 추적)'),
  }),
  redline: () => ({
    name: say('Redline', '변경 추적본'),
    about: say(
      'All that differs from an earlier version, as tracked changes in your name.',
      '이전 버전과 다른 곳을 모두 내 이름의 변경 추적으로 표시합니다.',
    ),
    ending: say(' (redline)', ' (변경 추적본)'),
  }),
  list: () => ({
    name: say('List of changes', '신구조문대비표'),
    about: say(
      'Old and new wording, with the comments that you pick. No agent’s reasons, and none of your notes.',
      '바뀌기 전후의 문구와 고른 메모를 담습니다. 에이전트의 사유와 내 의견은 넣지 않습니다.',
    ),
    ending: say(' (changes)', ' (신구조문대비표)'),
  }),
  pdf: () => ({
    name: 'PDF',
    about: say(
      'The pages as they print, with tracked changes accepted.',
      '변경 추적을 적용해 인쇄되는 모습 그대로 만듭니다.',
    ),
    ending: '',
  }),
  hwp: () => ({
    name: say('HWP (.hwp)', '한글 문서(.hwp)'),
    about: say('A clean copy in Hancom’s older format.', '정리본을 한글의 이전 형식으로 만듭니다.'),
    ending: say(' (clean)', ' (정리본)'),
  }),
};

export function takesComments(product: Product | undefined): boolean {
  return product === 'tracked' || takesOlder(product);
}

export function takesOlder(product: Product | undefined): boolean {
  return product === 'redline' || product === 'list';
}
