import type { Scenario, ScenarioResult } from 'paymaster/api';

export const ENDINGS: Record<ScenarioResult['ending'], string> = {
  concession: 'A player conceded.',
  rescue_party_lost: 'The Rescue party has no operative mech.',
  command_mechs_lost: 'No Command mech is operative.',
  last_round: 'The last round is over.',
  retreat: 'A player began their turn in Retreat.',
  no_enemy_left: 'Only one player is left on the map.',
};

export const nameIn = ({ players }: Scenario, id: string | null | undefined): string =>
  players.find(({ memberId }) => memberId === id)?.name ?? '';

export const playersOf = ({ players }: Scenario): string =>
  players.map(({ name }) => name).join(' v ');

/** Of a scenario that is over. */
export function outcomeOf(scenario: Scenario): string {
  const { result } = scenario;
  if (!result) return 'Voided, with no result';
  return result.winnerId ? `${nameIn(scenario, result.winnerId)} wins` : 'Nobody wins';
}
