import { textOfTarget } from '../plan/basis';
import { invalid } from '../plan/draft';
import { everyMatch } from '../plan/every-match';
import { pinWords } from '../plan/pin';
import { planText } from '../plan/text';
import { type EditDefinition, RANGE, WRITING } from './definition';

export const replaceText: EditDefinition = {
  help: 'old_text (or start, end), new_text. With all and no id, every match',
  takes: [...RANGE, ...WRITING, 'all'],
  needs: ['new_text'],
  operations: ['splice'],
  check({ old_text, start, occurrence, all }) {
    if (all && old_text === undefined) throw invalid('replace_text needs old_text.');
    if (old_text === undefined && start === undefined) {
      throw invalid('replace_text needs old_text, or start and end.', 'To replace all of a paragraph, use set_text.');
    }
    if (all && (occurrence !== undefined || start !== undefined)) throw invalid('all goes with old_text alone.');
  },
  pin: (edit, context) =>
    edit.all
      ? everyMatch(context.document, edit).map((pin) => ({ ...pin, all: undefined }))
      : [pinWords(edit, context)],
  basis: textOfTarget,
  plan: planText,
};
