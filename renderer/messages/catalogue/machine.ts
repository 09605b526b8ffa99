import type { Catalogue } from '../template';

/** What goes wrong with files, folders and the connection to an agent. */
export const MACHINE: Catalogue = {
  openElsewhere: ['{file} is open in {term}.', '{file} 파일이 {term}에서 열려 있습니다.'],
  oneIsOpenElsewhere: [
    '{file} or {alternatives} is open in {term}, which marks them alike.',
    '{file} 또는 {alternatives} 파일이 {term}에서 열려 있습니다. 잠금 표시가 같아 어느 쪽인지는 알 수 없습니다.',
  ],
  anotherProgram: ['another program', '다른 프로그램'],
  closeOrRemoveLock: [
    'Close it there and save again, or save a copy. If it is not open, {file} was left by a crash.',
    '그 프로그램에서 닫은 뒤 다시 저장하거나 사본으로 저장하세요. 열려 있지 않다면 {file} 파일은 비정상 종료로 남은 것입니다.',
  ],
  namedFileTooLarge: ['{file} is larger than {count} MB.', '{file} 파일이 {count}MB보다 큽니다.'],
  heldElsewhere: ['{file} is held by another program.', '다른 프로그램이 {file} 파일을 사용하고 있습니다.'],
  closeOrCopy: [
    'Close it there and save again, or save a copy.',
    '그 프로그램에서 닫은 뒤 다시 저장하거나 사본으로 저장하세요.',
  ],
  nameHasBadCharacter: [
    'Windows cannot use the name {file}: it may hold none of \\ / : * ? " < > |.',
    'Windows에서 쓸 수 없는 이름입니다({file}). \\ / : * ? " < > | 문자는 넣을 수 없습니다.',
  ],
  nameEndsBadly: [
    'Windows cannot use the name {file}: it may not end in a dot or a space.',
    'Windows에서 쓸 수 없는 이름입니다({file}). 마침표나 빈칸으로 끝날 수 없습니다.',
  ],
  nameOfDevice: [
    'Windows cannot use the name {file}: it is that of a device.',
    'Windows에서 쓸 수 없는 이름입니다({file}). 장치 이름으로 예약되어 있습니다.',
  ],
  chooseAnotherName: ['Choose another name.', '다른 이름을 지정하세요.'],
  emptyPath: [
    'A path cannot be empty, or hold a NUL character.',
    '경로는 비워 둘 수 없고 널(NUL) 문자를 넣을 수도 없습니다.',
  ],
  foreignAddress: [
    '{address} is not the address of a file on this machine.',
    '이 컴퓨터에 있는 파일의 주소가 아닙니다: {address}',
  ],
  isFolder: ['{file} is a folder, and not a document.', '문서가 아니라 폴더입니다: {file}'],
  isSpecialFile: ['{file} is no ordinary file, and not a document.', '문서가 아니라 특수 파일입니다: {file}'],
  noSuchFile: ['There is no file {file}.', '{file} 파일이 없습니다.'],
  checkPath: ['Check the path, or find the file by its name.', '경로를 확인하거나 이름으로 파일을 찾아보세요.'],
  wrongExtension: [
    "The new file's name must end in {alternatives}.",
    '새 파일의 확장자는 {alternatives} 형식이어야 합니다.',
  ],
  fileExists: [
    '{file} exists already, and no file is ever overwritten.',
    '{file} 파일이 이미 있습니다. 기존 파일은 덮어쓰지 않습니다.',
  ],
  chooseNameLike: ['Choose another name, such as {file}.', '다른 이름을 지정하세요(예: {file}).'],
  couldNotRead: ['Could not read {file}', '{file} 파일을 읽지 못했습니다'],
  couldNotWrite: ['Could not write {file}', '{file} 파일을 쓰지 못했습니다'],
  couldNotSave: ['Could not save {file}', '{file} 파일을 저장하지 못했습니다'],
  couldNotRestore: ['Could not restore {file}', '{file} 파일을 복원하지 못했습니다'],
  couldNotUse: ['Could not use {term}', '{term}에 접근하지 못했습니다'],
  homeStore: ['the home store', 'Countersign 저장소'],
  couldNotCopySidecar: ['Could not copy the sidecar to {file}', '연결 프로그램을 {file} 폴더에 복사하지 못했습니다'],
  recordUnfinished: [
    '{file} is saved, but its record is not finished yet',
    '{file} 파일은 저장했지만 기록을 아직 마치지 못했습니다',
  ],
  receiptNotStored: [
    '{file} is saved, but its receipt could not be stored',
    '{file} 파일은 저장했지만 영수증을 보관하지 못했습니다',
  ],
  diskFull: ['the disk is full', '디스크가 가득 찼습니다'],
  quotaUsedUp: ['the disk quota is used up', '디스크 할당량을 다 썼습니다'],
  diskReadOnly: ['the disk is read-only', '읽기 전용 디스크입니다'],
  permissionDenied: ['permission is denied', '권한이 없습니다'],
  diskError: ['the disk reported an error', '디스크 오류가 발생했습니다'],
  heldByAnother: ['another program holds it', '다른 프로그램이 사용하고 있습니다'],
  notThere: ['it is not there', '해당 경로가 없습니다'],
  pathThroughFile: ['a part of the path is no folder', '경로 중간에 폴더가 아닌 것이 있습니다'],
  itIsFolder: ['it is a folder', '파일이 아니라 폴더입니다'],
  existsAlready: ['it exists already', '같은 이름이 이미 있습니다'],
  linkLoop: ['its links go round in a circle', '링크가 서로를 가리키고 있습니다'],
  nameTooLong: ['the name is too long', '이름이 너무 깁니다'],
  tooManyOpenFiles: ['too many files are open', '열려 있는 파일이 너무 많습니다'],
  systemError: ['the system reported an error', '시스템 오류가 발생했습니다'],
  removeCause: [
    'Staged changes and decisions are kept. Remove the cause, and try again.',
    '제안과 결정은 보관되어 있습니다. 원인을 해결한 뒤 다시 시도하세요.',
  ],
  unopenableKind: [
    '{file} is not a kind of file that Countersign opens.',
    '{file} 파일은 Countersign에서 열 수 없는 형식입니다.',
  ],
  noSuchSample: ['There is no sample "{name}".', '“{name}” 예시 문서가 없습니다.'],
  commandNotStarted: ['{name} could not be started: {fault}.', '{name} 프로그램을 시작하지 못했습니다. {fault}.'],
  noDesktop: ['The computer that holds the document has no desktop.', '문서가 있는 컴퓨터에 데스크톱 환경이 없습니다.'],
  openFromFolder: ['Show the file in its folder, and open it from there.', '폴더에서 파일을 찾아 직접 여세요.'],
  sidecarRestarting: [
    "Countersign's background process stopped, and is being restarted.",
    'Countersign의 백그라운드 프로세스가 멈춰 다시 시작하고 있습니다.',
  ],
  tookTooLong: ['It took too long.', '시간이 너무 오래 걸렸습니다.'],
  serverStopped: ['The server stopped before it answered. {log}', '서버가 응답하기 전에 멈췄습니다. {log}'],
  configUntouched: [
    'It was left as it is. Mend it, or copy the configuration into it yourself.',
    '파일은 그대로 두었습니다. 파일을 고치거나 설정을 직접 복사해 넣으세요.',
  ],
  configUnparsed: ['{file} does not parse: {fault}.', '{file} 파일을 해석할 수 없습니다. {fault}.'],
  configJustChanged: ['Another program has just changed {file}.', '다른 프로그램이 방금 {file} 파일을 바꾸었습니다.'],
  configUnsafe: [
    '{file} lists its servers in a way that cannot be changed safely.',
    '{file} 파일의 서버 목록은 안전하게 고칠 수 없는 방식으로 적혀 있습니다.',
  ],
  needsApp: [
    "This needs the Countersign app. Claude Desktop's extension cannot do it.",
    'Countersign 앱이 필요합니다. Claude Desktop 확장으로는 할 수 없습니다.',
  ],
  temporaryPlace: ['Countersign is running from a temporary place.', 'Countersign이 임시 위치에서 실행되고 있습니다.'],
  moveToApplications: [
    'Quit it, drag it into the Applications folder, and open it from there.',
    '앱을 종료하고 응용 프로그램 폴더로 옮긴 뒤 그곳에서 여세요.',
  ],
};
