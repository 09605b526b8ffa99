import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { Command, Language } from '../sidecar/review/api';

interface MenuState {
  language: Language;
  hasDocument: boolean;
}

const isMac = process.platform === 'darwin';
const separator: Item = { type: 'separator' };
const WITHOUT_DOCUMENT = new Set<Command>(['open', 'home', 'connect', 'settings', 'keys']);

let shown: MenuState | undefined;

export function showMenu(state: MenuState, run: (command: Command) => void): void {
  // Replacing the menu closes it under the user's pointer.
  if (shown?.language === state.language && shown.hasDocument === state.hasDocument) return;
  shown = state;
  Menu.setApplicationMenu(Menu.buildFromTemplate(template(state, run)));
}

function template({ language, hasDocument }: MenuState, run: (command: Command) => void): Item[] {
  const say = (en: string, ko: string): string => (language === 'ko' ? ko : en);
  const role = (name: Item['role'], en: string, ko: string): Item => ({ role: name, label: say(en, ko) });
  const item = (command: Command, en: string, ko: string, accelerator?: string): Item => ({
    id: command,
    label: say(en, ko),
    accelerator,
    enabled: hasDocument || WITHOUT_DOCUMENT.has(command),
    click: () => run(command),
  });
  // The page handles these keys, since it knows when they are typing. macOS cannot show a key without taking it.
  const keyed = (command: Command, en: string, ko: string, key: string): Item => ({
    ...item(command, en, ko, isMac ? undefined : key),
    registerAccelerator: false,
  });

  const settings = item('settings', 'Settings…', '설정…', 'CmdOrCtrl+,');
  const quit = role('quit', 'Quit Countersign', 'Countersign 종료');
  const about = role('about', 'About Countersign', 'Countersign 정보');
  const hide = role('hide', 'Hide Countersign', 'Countersign 가리기');
  const application: Item = { label: 'Countersign', submenu: [about, separator, settings, separator, hide, quit] };

  const file = [
    item('open', 'Open…', '열기…', 'CmdOrCtrl+O'),
    item('home', 'Home and Inbox', '홈과 받은 제안', 'CmdOrCtrl+Shift+H'),
    separator,
    item('save', 'Save', '저장', 'CmdOrCtrl+S'),
    item('saveCopy', 'Save as a Copy…', '사본으로 저장…', 'CmdOrCtrl+Shift+S'),
    item('send', 'Send…', '보내기…'),
    separator,
    item('compare', 'Compare…', '비교…'),
    item('history', 'History', '기록'),
    separator,
    item('connect', 'Connect an Agent…', '에이전트 연결…'),
    separator,
    item('close', 'Close Document', '문서 닫기', 'CmdOrCtrl+W'),
    ...(isMac ? [] : [separator, settings, quit]),
  ];
  const edit = [
    role('undo', 'Undo', '실행 취소'),
    role('redo', 'Redo', '다시 실행'),
    separator,
    role('cut', 'Cut', '잘라내기'),
    role('copy', 'Copy', '복사'),
    role('paste', 'Paste', '붙여넣기'),
    role('selectAll', 'Select All', '모두 선택'),
    separator,
    item('find', 'Find…', '찾기…', 'CmdOrCtrl+F'),
  ];
  const view = [
    keyed('markup', 'Markup', '변경 표시', '1'),
    keyed('original', 'Original', '원본', '2'),
    keyed('result', 'Result', '결과', '3'),
    separator,
    keyed('outline', 'Outline', '개요', 'O'),
    keyed('panel', 'Fold the Panel', '패널 접기', 'P'),
    separator,
    role('zoomIn', 'Zoom In', '확대'),
    role('zoomOut', 'Zoom Out', '축소'),
    role('resetZoom', 'Actual Size', '실제 크기'),
    role('togglefullscreen', 'Full Screen', '전체 화면'),
  ];
  const review = [
    keyed('next', 'Next Proposal', '다음 제안', 'J'),
    keyed('previous', 'Previous Proposal', '이전 제안', 'K'),
    separator,
    keyed('accept', 'Accept', '수락', 'A'),
    keyed('reject', 'Reject', '거절', 'R'),
    keyed('reword', 'Reword', '고쳐 쓰기', 'E'),
    separator,
    keyed('takeBack', 'Undo in the Review', '검토 작업 실행 취소', 'CmdOrCtrl+Z'),
    keyed('redo', 'Redo in the Review', '검토 작업 다시 실행', 'CmdOrCtrl+Shift+Z'),
    separator,
    keyed('comment', 'Add a Comment', '메모 추가', 'C'),
    keyed('ask', 'Ask the Agent…', '에이전트에게 요청…', 'Q'),
  ];
  const help = [keyed('keys', 'Keyboard Shortcuts', '단축키', '?'), ...(isMac ? [] : [about])];

  return [
    ...(isMac ? [application] : []),
    { label: say('&File', '파일(&F)'), submenu: file },
    { label: say('&Edit', '편집(&E)'), submenu: edit },
    { label: say('&View', '보기(&V)'), submenu: view },
    { label: say('&Review', '검토(&R)'), submenu: review },
    ...(isMac ? [role('windowMenu', 'Window', '윈도우')] : []),
    { role: 'help', label: say('&Help', '도움말(&H)'), submenu: help },
  ];
}
