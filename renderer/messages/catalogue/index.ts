import type { Catalogue } from '../template';
import { BLOCK_EDITS } from './block-edits';
import { DAMAGE } from './damage';
import { FEATURES } from './features';
import { HISTORY } from './history';
import { HWPX } from './hwpx';
import { LOSSES } from './losses';
import { MACHINE } from './machine';
import { OTHER_FORMATS } from './other-formats';
import { REVIEWING } from './reviewing';
import { SENDING } from './sending';
import { TEXT_EDITS } from './text-edits';
import { WARNINGS } from './warnings';
import { WORD } from './word';

/** The messages that stand whole in the engine's source. */
export const AREAS: readonly Catalogue[] = [
  BLOCK_EDITS,
  DAMAGE,
  FEATURES,
  HISTORY,
  HWPX,
  LOSSES,
  MACHINE,
  OTHER_FORMATS,
  REVIEWING,
  SENDING,
  TEXT_EDITS,
  WARNINGS,
  WORD,
];
