import type { Effect, RecordKind } from './event';
import { type Fields, isRecord } from './records';

/**
 * Defaults for the fields added since version 2. The log and old backups cannot be rewritten, so
 * these are filled in on reading. A field's migration must give stored rows the same value. A path
 * may pass through arrays: `contracts.force.name`.
 */
const OLDER_VALUES: Partial<Record<RecordKind, Fields>> = {
  league: { timeZone: null },
  round: { briefing: '', terms: null, netWorths: null },
  member: { forgottenAt: null },
  company: { notes: '', leaguePoints: [] },
  token: { scope: null, issuedFrom: null },
  design: { mulId: null },
  unit: { notes: '', externalId: null },
  pilot: { notes: '', externalId: null },
  mission: {
    leftIds: null,
    briefing: '',
    termsVersion: 1,
    termsChangedBy: [],
    sanctioned: false,
    forfeit: null,
    'contracts.choseEmployer': false,
    'contracts.force.adjustedBattleValue': null,
  },
};

/** Fills in the fields that an older row lacks. */
export function upgradeRow(record: RecordKind, row: Fields): Fields {
  return filled(row, defaultsOf(record));
}

/**
 * Fills in the fields that an older effect lacks. Its hash covers the stored form, so verify that
 * first.
 */
export function upgradeEffect(effect: Effect): Effect {
  const { record, before, after } = effect;
  // Only an effect that creates or deletes a row lists every field. An update gets defaults only
  // inside the JSON columns that it changed.
  const isWholeRow = before === null || after === null;
  const defaults = defaultsOf(record).filter(([path]) => isWholeRow || path.length > 1);
  if (defaults.length === 0) return effect;
  return {
    ...effect,
    before: before && filled(before, defaults),
    after: after && filled(after, defaults),
  };
}

type Default = [path: string[], value: unknown];

function defaultsOf(record: RecordKind): Default[] {
  return Object.entries(OLDER_VALUES[record] ?? {}).map(([path, value]) => [
    path.split('.'),
    value,
  ]);
}

function filled(row: Fields, defaults: readonly Default[]): Fields {
  return defaults.reduce((next, [path, value]) => withValue(next, path, value) as Fields, row);
}

function withValue(holder: unknown, path: readonly string[], value: unknown): unknown {
  if (Array.isArray(holder)) return holder.map((item) => withValue(item, path, value));
  const [field = '', ...rest] = path;
  if (!isRecord(holder)) return holder;
  if (rest.length === 0) return field in holder ? holder : { ...holder, [field]: value };
  return field in holder ? { ...holder, [field]: withValue(holder[field], rest, value) } : holder;
}
