import { useEffect, useState } from 'react';
import { LIMITS } from '../../sidecar/model/limits';
import { CallError, callInTurn, host } from '../host';
import { say } from '../language';
import { attempt, showToast } from '../state/app';
import { openDocument } from '../state/documents';

/** Opens files that are dropped anywhere on the window. Returns whether some are being held over it. */
export function useFileDrop(): boolean {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void => {
      const filesOnly = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle(event);
      };
      window.addEventListener(type, filesOnly, { signal: listening.signal });
    };
    on('dragover', () => setIsOver(true));
    on('dragleave', ({ relatedTarget }) => setIsOver(relatedTarget !== null));
    on('drop', ({ dataTransfer }) => {
      setIsOver(false);
      for (const file of dataTransfer?.files ?? []) attempt(openDropped(file));
    });
    return () => listening.abort();
  }, []);
  return isOver;
}

async function openDropped(file: File): Promise<void> {
  const own = host.pathOf?.(file);
  if (own) return openDocument(own);
  // As base64, a larger file would not fit in a string.
  if (file.size > LIMITS.fileBytes / 2) {
    const message = say(
      `${file.name} is too large to drop here. Use Open.`,
      `${file.name} 파일은 끌어 놓기에 너무 큽니다. 열기를 사용하세요.`,
    );
    throw new CallError({ code: 'limit_exceeded', message });
  }
  const { path } = await callInTurn('receiveFile', { name: file.name, base64: await readBase64(file) });
  await openDocument(path);
  showToast({
    text: say(
      `A browser does not say where a dropped file lies, so this is a copy: ${path}`,
      `브라우저는 끌어 놓은 파일의 위치를 알려 주지 않아 사본을 열었습니다: ${path}`,
    ),
  });
}

function readBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^[^,]*,?/, ''));
    reader.onerror = () =>
      reject(new CallError({ code: 'file_error', message: `${file.name}: ${reader.error?.message}` }));
    reader.readAsDataURL(file);
  });
}
