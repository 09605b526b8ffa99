import { answer } from '../thread';
import { parseTree } from './parse';

void answer(parseTree);
