import { assignIds } from '../../model/document/ids';
import { openFile } from '../registry';
import { answer } from '../thread';
import { convert, type ThreadInput } from '.';

void answer(async ({ bytes, name, to, title }: ThreadInput) => {
  const source = await openFile(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), name);
  assignIds(source.document);
  return convert(source, to, { title });
});
