import { type ReactElement, useEffect, useState } from 'react';
import { call } from '../host';
import { say } from '../language';
import { useSession } from '../state/session';
import { spellOut } from '../ui/spell-out';

/** A proposed picture, from the very bytes that a save would write. */
export function StoredPicture({ name, description }: { name: string; description: string }): ReactElement {
  const { path } = useSession();
  const [source, setSource] = useState<string | null>();
  useEffect(() => {
    call('media', { path, name }).then(
      (media) => setSource(media && `data:${media.mediaType};base64,${media.base64}`),
      () => setSource(null),
    );
  }, [path, name]);
  return (
    <figure className="proposed-picture">
      {source && <img src={source} alt={description} />}
      {source === null && (
        <p className="remark bad">
          {say('The picture is no longer stored.', '그림이 더 이상 저장되어 있지 않습니다.')}
        </p>
      )}
      <figcaption>{spellOut(description)}</figcaption>
    </figure>
  );
}
