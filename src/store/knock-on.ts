import type { Company } from '../core/company';
import type { LeagueEvent } from '../core/event';
import type { Pilot } from '../core/pilot';
import type { Unit } from '../core/unit';
import { LIVE_DEAL } from './entities/deal.entity';
import type { Statement } from './prepared';
import type { Edit } from './unit-of-work';

/** A new name, or a point for the game in which it was taken, leaves a crew or unit what it was. */
const IMMATERIAL = ['name', 'skillPoints'];

/** What an event does to records outside the books that it saved, whichever rule caused it. */
export function knockOn(event: LeagueEvent, edits: readonly Edit[]): Statement[] {
  return [...lapseOffers(event, edits.filter(endsOffers)), ...reviseCaptors(event, edits)];
}

function endsOffers({ record, before, after, fields }: Edit): boolean {
  if (!before || fields.every((field) => IMMATERIAL.includes(field))) return false;
  if (record === 'pilot') return (before as Pilot).status === 'captive';
  if (record === 'unit') return (before as Unit).lostById !== null;
  return record === 'company' && (after as Company).status === 'folded';
}

function lapseOffers({ leagueId, recordedAt }: LeagueEvent, ended: Edit[]): Statement[] {
  if (ended.length === 0) return [];
  const text = `UPDATE deals SET status = 'lapsed', closed_at = $2
    WHERE league_id = $1 AND ${LIVE_DEAL} AND ARRAY[pilot_id, unit_id, payer_id, payee_id] && $3`;
  return [{ text, values: [leagueId, recordedAt, ended.map(({ after }) => after.id)] }];
}

/** A captor's roster shows its captives, so its ETag must change when they do. */
function reviseCaptors({ seq }: LeagueEvent, edits: readonly Edit[]): Statement[] {
  const captorIds = (edits.filter(({ record }) => record === 'pilot') as Edit<Pilot>[])
    .flatMap(({ before, after }) => [before?.captorId, after.captorId])
    .filter(Boolean);
  if (captorIds.length === 0) return [];
  const text = 'UPDATE companies SET revision = $1 WHERE id = ANY($2)';
  return [{ text, values: [seq, captorIds] }];
}
