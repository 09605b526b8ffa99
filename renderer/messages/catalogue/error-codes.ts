import type { Failure } from '../../../sidecar/review/api';

/** What is true of every failure with the code, and a way on. It stands in for a message that has no entry. */
export const ERROR_CODE_WORDINGS: Record<Failure['code'], string> = {
  document_not_found: '파일을 찾을 수 없습니다. 옮겨졌거나 삭제되지 않았는지 확인하세요.',
  element_not_found: '문서에서 해당 위치를 찾을 수 없습니다. 현재 내용을 확인한 뒤 다시 시도하세요.',
  change_not_found: '해당 변경이나 기록을 찾을 수 없습니다. 현재 목록을 확인한 뒤 다시 시도하세요.',
  outside_roots: '사용이 허용되지 않은 위치입니다. 다른 폴더를 선택하세요.',
  unsupported_format: '이 형식에서는 할 수 없는 작업입니다. DOCX나 HWPX로 저장한 뒤 다시 시도하세요.',
  damaged_document: '파일을 제대로 읽을 수 없습니다. 파일을 만든 프로그램에서 새 사본으로 저장한 뒤 여세요.',
  protected_document: '보호된 문서입니다. 파일을 만든 프로그램에서 보호를 해제한 뒤 다시 시도하세요.',
  match_not_found: '고치려는 글을 찾을 수 없습니다. 현재 내용을 확인한 뒤 다시 시도하세요.',
  ambiguous_match: '고치려는 곳을 하나로 정할 수 없습니다. 범위를 다시 선택하세요.',
  validation_error: '요청한 대로는 처리할 수 없습니다. 입력한 내용을 확인한 뒤 다시 시도하세요.',
  conflicting_edits: '변경이 서로 겹칩니다. 하나를 먼저 저장하거나 거절한 뒤 다시 시도하세요.',
  not_editable: '여기서는 할 수 없는 편집입니다. 파일을 만든 프로그램에서 고치세요.',
  stale_document: '그사이 문서가 바뀌었습니다. 현재 내용을 확인한 뒤 다시 시도하세요.',
  review_required: '먼저 검토가 필요합니다. 저장할 변경을 수락한 뒤 다시 시도하세요.',
  gate_refused: '저장 전 검사를 통과하지 못했습니다. 현재 파일을 확인한 뒤 다시 저장하세요.',
  file_locked: '다른 프로그램이 파일을 사용하고 있습니다. 그 프로그램에서 닫은 뒤 다시 시도하세요.',
  file_error: '파일 작업에 실패했습니다. 폴더와 권한, 남은 공간을 확인한 뒤 다시 시도하세요.',
  export_error: '파일을 만들지 못했습니다. 다른 형식을 고르거나 원래 프로그램에서 내보내세요.',
  limit_exceeded: '처리할 수 있는 한도를 넘었습니다. 파일이나 작업을 나누어 다시 시도하세요.',
  internal_error: '예상하지 못한 문제가 생겼습니다. 다시 시도하고, 계속되면 Countersign을 다시 시작하세요.',
};
