import { isOpenableLink } from '../../sidecar/review/api/page';
import { call, host } from '../host';
import { say } from '../language';
import { showToast } from '../state/app';
import type { LoadImage } from './schema';

export function openLink(target: string): void {
  if (isOpenableLink(target)) return host.openLink(target);
  showToast({
    text: say(
      `Only web and mail links open. This one leads to: ${target}`,
      `웹과 메일 링크만 열 수 있습니다. 이 링크의 대상: ${target}`,
    ),
  });
}

const DRAWABLE = /^image\/(png|jpe?g|gif|bmp|webp|svg\+xml)$/;

/** Pictures come out of the file itself, as data. In an `img`, an SVG runs no script and loads nothing. */
export function imageLoader(file: { path: string }): LoadImage {
  const loaded = new Map<string, Promise<string | undefined>>();
  const load: LoadImage = async (name) => {
    const media = await call('media', { path: file.path, name });
    return media && DRAWABLE.test(media.mediaType) ? `data:${media.mediaType};base64,${media.base64}` : undefined;
  };
  return (name) => {
    const address = loaded.get(name) ?? load(name);
    loaded.set(name, address);
    return address;
  };
}
