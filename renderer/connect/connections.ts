import { useEffect } from 'react';
import { create } from 'zustand';
import type { Connection, Connections } from '../../sidecar/review/api';
import { call } from '../host';
import { say } from '../language';

const REFRESH_MS = 4000;

const useStore = create<{ connections?: Connections }>(() => ({}));

export async function refreshConnections(): Promise<Connections> {
  const connections = await call('connections', {});
  useStore.setState({ connections });
  return connections;
}

/** Agents start and stop, and rewrite their own files, without telling us. So this asks while it is on screen. */
export function useConnections(): Connections | undefined {
  useEffect(() => {
    // It fails only while the sidecar is away, which the window says already.
    const refresh = (): void => void (document.hidden || refreshConnections().catch(() => undefined));
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return useStore((state) => state.connections);
}

export function lacksFolder({ access, needsRoots }: Connection): boolean {
  return needsRoots && access?.roots.length === 0;
}

export function needsAttention(connection: Connection): boolean {
  return connection.state === 'broken' || lacksFolder(connection) || Boolean(connection.missingRoots?.length);
}

export function stateName(connection: Connection): string {
  const { state, access, missingRoots } = connection;
  if (state === 'configured' && missingRoots?.length)
    return say('A shared folder is missing', '공유한 폴더를 찾을 수 없음');
  if (state === 'configured' && lacksFolder(connection)) return say('No folder is shared', '공유한 폴더 없음');
  const names = {
    absent: say('Not connected', '연결 안 됨'),
    configured: access?.readOnly ? say('Connected, read-only', '연결됨, 읽기 전용') : say('Connected', '연결됨'),
    broken: say('Needs connecting again', '다시 연결해야 함'),
    unreadable: say('Its settings cannot be read', '설정 파일을 읽을 수 없음'),
  };
  return names[state];
}
