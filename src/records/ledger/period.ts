import { invalid } from '../../core/refusal';
import type { PeriodQuery } from './ledger.dto';

/** A period's two ends as SQL parameters; an end that is left out is open. */
export function boundsOf({ from, to }: PeriodQuery): [from: string, to: string] {
  if (from !== undefined && to !== undefined && to < from) {
    throw invalid('/to', 'to must not be earlier than from');
  }
  return [from ?? '-infinity', to ?? 'infinity'];
}
