import { Injectable } from '@nestjs/common';
import { notFound, Refusal, refuseFaults } from '../core/refusal';
import type { Rulebook, RulebookVersion } from '../core/rulebook';
import { located, readAs } from '../http/input/validate';
import { type Page, paged, type PageQuery } from '../http/paging';
import type { Call } from '../store/call';
import type { Command } from '../store/command';
import { RulebookEntity } from '../store/entities';
import type { Reader } from '../store/reader';
import { Store } from '../store/store';
import { applyPatch, senseFaults } from './patch.rules';
import type { RulebookDto, RulebookVersionDto } from './rulebook.dto';
import { RulesDto } from './rules.dto';
import { changesBetween, originsOf } from './values.rules';

type Version = Omit<RulebookVersion, 'leagueId'>;

@Injectable()
export class RulebookService {
  constructor(private readonly store: Store) {}

  async get(call: Call, wanted?: number): Promise<RulebookDto> {
    const reader = this.store.reader(call);
    const version = wanted ?? (await reader.league()).rulebookVersion;
    const stored = await reader.list(RulebookEntity, { version }).getOne();
    if (!stored) throw notFound('rulebook version', String(version));
    return rulebookView(reader, stored);
  }

  async versions(call: Call, page: PageQuery): Promise<Page<RulebookVersionDto>> {
    const reader = this.store.reader(call);
    const found = await paged(reader.list(RulebookEntity), 'version', page);
    const items = [];
    for (const stored of found.items) items.push(await versionView(reader, stored));
    return { ...found, items };
  }

  patch(call: Call, patch: object): Promise<RulebookDto> {
    return this.store.write(call, async (command) => {
      const before = await command.rules();
      const rules = validRules(applyPatch(before, patch));
      await assertFactionsKept(command, before, rules);
      const version = command.adoptRules(rules);
      const view = await rulebookView(command, { version, rules, createdAt: command.now });
      const changed = view.changes.map(({ path }) => path).join(', ') || 'nothing';
      command.save({
        kind: 'rulebook_changed',
        summary: `Rulebook ${version} changed ${changed}`,
      });
      return view;
    });
  }
}

function validRules(draft: object): Rulebook {
  const { value, faults } = readAs(RulesDto, draft);
  refuseFaults('invalid_request', located([...faults, ...senseFaults(value, faults)]));
  // A clause's effect that is set to null is no effect.
  const clauses = Object.entries(value.clauses).map(([name, clause]) => [
    name,
    Object.fromEntries(Object.entries(clause).filter(([, effect]) => effect !== null)),
  ]);
  return { ...value, clauses: Object.fromEntries(clauses) as Rulebook['clauses'] };
}

async function assertFactionsKept(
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
       OR EXISTS (SELECT FROM missions
                  WHERE league_id = $1 AND dropped IN (attacker->>'employer', defender->>'employer'))`,
    [command.leagueId, dropped],
  );
  if (used.length === 0) return;
  const names = used.map(({ name }) => name).join(', ');
  throw new Refusal(
    'faction_in_use',
    `The league has used ${names}; that cannot be renamed or removed`,
  );
}

async function versionView(reader: Reader, stored: Version): Promise<RulebookVersionDto> {
  const { version, rules, createdAt } = stored;
  const changes = version === 1 ? [] : changesBetween(await reader.rules(version - 1), rules);
  return { version, createdAt, changes };
}

async function rulebookView(reader: Reader, stored: Version): Promise<RulebookDto> {
  const origins = originsOf(await reader.rules(1), stored.rules);
  return { ...(await versionView(reader, stored)), rules: stored.rules, origins };
}
