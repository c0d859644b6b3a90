import { Refusal } from '../../core/refusal';
import type { Rulebook } from '../../core/rulebook';
import type { Command } from '../../store/command';

export async function assertFactionsKept(
  command: Command,
  before: Rulebook,
  after: Rulebook,
): Promise<void> {
  const kept = after.factions.map(({ name }) => name);
  const dropped = before.factions.map(({ name }) => name).filter((name) => !kept.includes(name));
  if (dropped.length === 0) return;
  const used = await command.manager.query<{ name: string }[]>(
    `SELECT dropped AS name FROM unnest($2::text[]) AS dropped WHERE
       EXISTS (SELECT FROM faction_points JOIN companies ON id = company_id
               WHERE league_id = $1 AND faction = dropped)
       OR EXISTS (SELECT FROM missions, json_array_elements(contracts) contract
                  WHERE league_id = $1 AND contract->>'employer' = dropped)`,
    [command.leagueId, dropped],
  );
  if (used.length === 0) return;
  const names = used.map(({ name }) => name).join(', ');
  throw new Refusal(
    'faction_in_use',
    `The league has used ${names}; that cannot be renamed or removed`,
  );
}
