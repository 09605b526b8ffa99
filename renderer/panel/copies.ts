import type { Document } from '../../sidecar/model/document';
import { isParagraphPlace, placesOf } from '../../sidecar/model/document/places';
import type { Step } from '../../sidecar/model/edits';
import { fillableCaptions } from '../../sidecar/model/targets/labels';
import { fillablesAt } from '../../sidecar/model/targets/line';
import { say } from '../language';
import type { CopyEntry } from '../state/entries';
import { groupBy } from '../state/group-by';
import { spellOut } from '../ui/spell-out';
import { placeName } from './names';

/** The same for the steps that fill the same place in different copies. */
function keyOf({ element_id, start, field }: Step): string {
  return `${element_id} ${start} ${field}`;
}

function stepsOf({ changes }: CopyEntry): Step[] {
  return changes.flatMap(({ plan }) => plan?.step ?? []);
}

export interface Column {
  key: string;
  /** The form's own captions for the place. */
  name: string;
  /** The innermost caption, where that tells the columns apart. */
  shortName: string;
}

/** A column for each place that any copy fills. */
export function columnsOf(copies: readonly CopyEntry[], document: Document): Column[] {
  const steps = new Map(copies.flatMap(stepsOf).map((step) => [keyOf(step), step]));
  const columns = [...steps].map(([key, step], index) => {
    const name =
      captionOf(step, document) || placeName(document, step.element_id) || say(`Value ${index + 1}`, `값 ${index + 1}`);
    return { key, name, shortName: name.split(' > ').at(-1) ?? name };
  });
  const alike = groupBy(columns, ({ shortName }) => shortName);
  return columns.map((column) =>
    alike.get(column.shortName)?.length === 1 ? column : { ...column, shortName: column.name },
  );
}

function captionOf({ element_id, start }: Step, document: Document): string | undefined {
  const place = placesOf(document).get(element_id);
  const fillables = place && isParagraphPlace(place) ? fillablesAt(place) : [];
  return fillableCaptions(fillables)[fillables.findIndex((fillable) => fillable.start === start)];
}

/** For each column. It is empty where this copy leaves the form as it is. */
export function valuesOf(copy: CopyEntry, keys: readonly string[]): string[] {
  const valueOf = ({ op, checked, new_text = '' }: Step): string =>
    op === 'set_checked' ? (checked ? '☒' : '☐') : spellOut(new_text);
  const values = new Map(stepsOf(copy).map((step) => [keyOf(step), valueOf(step)]));
  return keys.map((key) => values.get(key) ?? '');
}
