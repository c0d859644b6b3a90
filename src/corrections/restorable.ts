import type { Effect } from '../core/event';
import { pick } from '../core/records';
import { findRecordFacts } from '../store/tables/league-table';

/** An effect without the fields that only move forward, or only through the ledger. */
export function restorable(effect: Effect): Effect {
  const { record, before } = effect;
  if (!before) return effect;
  const forwardOnly = findRecordFacts(record)?.forwardOnly ?? [];
  const fields = Object.keys(before).filter((field) => !forwardOnly.includes(field));
  return { ...effect, before: pick(before, fields) };
}
