import { answer } from '../thread';
import { extract } from './extract';

void answer(extract);
