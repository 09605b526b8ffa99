import { answer } from '../thread';
import { runJob } from './jobs';

void answer(runJob);
