import { fitUnits } from '../companies/units/deployment.rules';
import { valuesOf } from '../core/battle-value';
import { type Books, crewOf } from '../core/books';
import { contractOf, type Mission } from '../core/mission';
import { pointsWith } from '../core/posting';
import type { Signature } from '../missions/terms/signing.rules';
import { worthInBattle } from './battle.rules';
import type { Strategy } from './strategies.rules';

interface Candidate {
  id: string;
  /** In kilograms, so that sums are exact. */
  weight: number;
  value: number;
}

/** Every subset of the candidates is tried, so only the strongest few are. */
const MOST_CANDIDATES = 12;

const kilograms = (tons: number): number => Math.round(tons * 1000);

/** The strongest force that the mission allows, with the dearest clause that the company has earned. */
export function signatureOf(books: Books, mission: Mission, strategy: Strategy): Signature {
  const { factions, clauses, missions } = books.rules;
  const room = kilograms(mission.maxTons ?? Infinity);
  const candidates = fitUnits(books)
    .map((unit) => ({
      id: unit.id,
      weight: kilograms(unit.tons),
      value: worthInBattle({ tons: unit.tons, ...valuesOf(unit, crewOf(books, unit.id)) }),
    }))
    .filter(({ weight }) => weight <= room)
    .sort((a, b) => b.value - a.value)
    .slice(0, MOST_CANDIDATES);
  const force = strongest(candidates, room, Math.min(strategy.forceSize, missions.maxUnits));

  const employer = contractOf(mission, books.company.id).employer ?? factions[0]?.name ?? '';
  const earned = Object.entries(clauses)
    .filter(([, { points }]) => points <= pointsWith(books, employer))
    .sort(([, a], [, b]) => b.points - a.points);
  return {
    unitIds: force.map(({ id }) => id),
    employer,
    clauses: earned.slice(0, 1).map(([name]) => name),
  };
}

function strongest(candidates: readonly Candidate[], room: number, seats: number): Candidate[] {
  const [first, ...rest] = candidates;
  if (!first || seats === 0) return [];
  const without = strongest(rest, room, seats);
  if (first.weight > room) return without;
  const within = [first, ...strongest(rest, room - first.weight, seats - 1)];
  return totalOf(within) >= totalOf(without) ? within : without;
}

function totalOf(force: readonly Candidate[]): number {
  return force.reduce((total, { value }) => total + value, 0);
}
