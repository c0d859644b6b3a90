import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { byId } from '../../core/books';
import type { Company } from '../../core/company';
import type { Mission } from '../../core/mission';
import { distinct } from '../../core/records';
import { invalid, notFound, Refusal, refuseFaults } from '../../core/refusal';
import type { Round, RoundTerms, Season } from '../../core/season';
import { counted } from '../../core/words';
import { loadPage, type Page, paged } from '../../http/paging';
import { callOff } from '../../missions/mission-command';
import { nextMissionSeq, pendingMissions } from '../../missions/missions.queries';
import { namesOfCompanies, titleOf } from '../../missions/news.rules';
import { assertOneTableEach } from '../../missions/round-seats';
import { propose } from '../../missions/terms/proposal.rules';
import type { Call } from '../../store/call';
import type { Command } from '../../store/command';
import { CompanyEntity, MissionEntity, RoundEntity, SeasonEntity } from '../../store/entities';
import { Reader } from '../../store/reader';
import type { WithReceipt } from '../../store/receipt';
import { serverDice } from '../../store/server-dice';
import { Store } from '../../store/store';
import { unitsOwnedBy } from '../standings/standings.queries';
import { StandingsService } from '../standings/standings.service';
import { NO_ODD_ONE, withOddOnes } from './byes.queries';
import { digestOf } from './digest.rules';
import { entrantsOf } from './entrants.rules';
import { type Entrant, pairRound } from './pairing.rules';
import { roundView } from './round.view';
import {
  DigestDto,
  NewRoundDto,
  PairedRoundDto,
  RoundDto,
  RoundQuery,
  RoundsQuery,
} from './rounds.dto';
import { lineupsOf, missionsAt, roundsOf, seatedCrewsOf } from './rounds.queries';
import {
  oddOneOut,
  roundTerms,
  seatingFaults,
  type TablePlan,
  tableProposal,
  tablesToCancel,
  termsOf,
} from './tables.rules';
import { forceWarnings, type PairingWarning, unplayedWarnings } from './warnings.rules';

@Injectable()
export class RoundsService {
  constructor(
    private readonly store: Store,
    private readonly standings: StandingsService,
  ) {}

  list(call: Call, query: RoundsQuery): Promise<Page<RoundDto>> {
    return this.store.read(call, async (reader) => {
      const rounds = await paged(
        reader.list(RoundEntity, { seasonId: query.seasonId }),
        'seq',
        query,
      );
      return loadPage(rounds, (round) => loadRound(reader, round, query));
    });
  }

  get(call: Call, id: string, query: RoundQuery): Promise<RoundDto> {
    return this.store.read(call, async (reader) =>
      loadRound(reader, await reader.get(RoundEntity, id), query),
    );
  }

  digest(call: Call, id: string): Promise<DigestDto> {
    return this.store.read(call, async (reader) => {
      const round = await asItStands(reader, await reader.get(RoundEntity, id));
      const season = await reader.get(SeasonEntity, round.seasonId);
      const missions = await missionsAt(reader, round);
      const named = [round.byeCompanyId, ...missions.flatMap(({ companyIds }) => companyIds)];
      const tables = [];
      for (const mission of round.missionIds.map((each) => byId(missions, each))) {
        tables.push({ mission, rules: await reader.rules(mission.rulebookVersion) });
      }
      const names = namesOfCompanies(await reader.findByIds(CompanyEntity, distinct(named)));
      const next = await reader
        .list(RoundEntity, { seasonId: season.id, number: round.number + 1 })
        .getOne();
      const standings = await (next
        ? this.standings.tableBefore(reader, season, next)
        : this.standings.table(reader, season));
      return { messages: digestOf({ season, round, tables, names, standings }) };
    });
  }

  start(call: Call, night: NewRoundDto): Promise<WithReceipt<PairedRoundDto>> {
    const { companyIds, playedOn, briefing = '' } = night;
    if (night.tables) refuseFaults('invalid_request', seatingFaults(companyIds, night.tables));
    return this.store.write(call, async (command) => {
      const { leagueId, seq } = command;
      const present = await activeCompanies(command, companyIds);
      const season = await command.get(SeasonEntity, (await command.league()).seasonId);
      const earlier = await roundsOf(command, season.id);
      const tables =
        night.tables ??
        pairRound(
          await this.entrants(command, present, season, earlier),
          night.odd ?? 'bye',
          serverDice,
        );

      const [id, terms] = [randomUUID(), roundTerms(night)];
      const missions = await proposeTables(command, { id, playedOn }, terms, tables);
      const round: Round = {
        id,
        leagueId,
        seq,
        seasonId: season.id,
        number: earlier.length + 1,
        playedOn,
        briefing,
        terms,
        netWorths: await this.standings.netWorths(command),
        missionIds: missions.map((mission) => mission.id),
        ...oddOneOut(companyIds, tables),
      };
      command.put(RoundEntity, round);
      for (const mission of missions) command.put(MissionEntity, mission);
      const receipt = await command.save({
        kind: 'round_started',
        summary: `Round ${round.number} of ${season.name} started, with ${counted(tables.length, 'table')}`,
        opponentIds: companyIds,
      });
      const warnings = [
        ...unplayedWarnings(earlier, await pendingMissions(command)),
        ...(await unfitAmong(command, present)),
      ];
      return { ...(await roundView(command, round, missions)), warnings, receipt };
    });
  }

  addTable(call: Call, id: string, table: TablePlan): Promise<WithReceipt<PairedRoundDto>> {
    const companyIds = [...table.attackerIds, ...table.defenderIds];
    if (distinct(companyIds).length < companyIds.length) {
      throw invalid('', 'The companies at a table must be different');
    }
    return this.store.write(call, async (command) => {
      command.authority.actAsOrganizer('add a table to a round');
      const before = await command.get(RoundEntity, id);
      if (before.seasonId !== (await command.league()).seasonId) {
        throw new Refusal('season_closed', `The season of round ${before.number} has closed`);
      }
      const companies = await activeCompanies(command, companyIds);
      const others = await missionsAt(command, before);
      const terms = termsOf(before, byId(others, before.missionIds[0] ?? ''));
      const added = await proposeTables(command, before, terms, [table]);
      await assertOneTableEach(command, added);
      const round = {
        ...before,
        missionIds: [...before.missionIds, ...added.map((each) => each.id)],
      };
      command.put(RoundEntity, round);
      for (const mission of added) command.put(MissionEntity, mission);
      const titles = added.map((mission) => titleOf(mission, namesOfCompanies(companies)));
      const summary = `Round ${round.number} gained table ${round.missionIds.length}: ${titles.join()}`;
      const receipt = await command.save({ kind: 'table_added', summary });
      // The new table is not stored yet, so the query for the odd one cannot see it.
      const shown = companyIds.includes(round.byeCompanyId ?? '')
        ? { ...round, ...NO_ODD_ONE }
        : await asItStands(command, round);
      const view = await roundView(command, shown, [...others, ...added]);
      return { ...view, warnings: await unfitAmong(command, companies), receipt };
    });
  }

  brief(call: Call, id: string, briefing: string): Promise<WithReceipt<RoundDto>> {
    return this.store.write(call, async (command) => {
      const round = { ...(await command.get(RoundEntity, id)), briefing };
      command.put(RoundEntity, round);
      const summary = `The briefing of round ${round.number} was ${briefing === '' ? 'removed' : 'written'}`;
      const receipt = await command.save({ kind: 'round_briefed', summary });
      return { ...(await loadRound(command, round)), receipt };
    });
  }

  cancel(call: Call, id: string, reason: string): Promise<WithReceipt<RoundDto>> {
    return this.store.write(call, async (command) => {
      const before = await command.get(RoundEntity, id);
      const missions = await missionsAt(command, before);
      const pending = tablesToCancel(before, missions, (await command.league()).seasonId);
      const round = { ...before, ...NO_ODD_ONE };
      command.put(RoundEntity, round);
      const { cancelled, books } = await callOff(command, pending, reason);
      const receipt = await command.save({
        kind: 'round_cancelled',
        summary: `Round ${round.number} was called off`,
        opponentIds: distinct([before.byeCompanyId]),
        reason,
        books,
      });
      const others = missions.filter((mission) => !pending.includes(mission));
      return { ...(await roundView(command, round, [...others, ...cancelled])), receipt };
    });
  }

  private async entrants(
    reader: Reader,
    present: readonly Company[],
    season: Season,
    rounds: readonly Round[],
  ): Promise<Entrant[]> {
    const standings = await this.standings.table(reader, season);
    const lineups = await lineupsOf(reader, season.id);
    return entrantsOf(present, { standings, lineups, rounds: await withOddOnes(reader, rounds) });
  }
}

export async function loadRound(
  reader: Reader,
  round: Round,
  shown: RoundQuery = {},
): Promise<RoundDto> {
  return roundView(reader, await asItStands(reader, round), await missionsAt(reader, round, shown));
}

async function asItStands(reader: Reader, stored: Round): Promise<Round> {
  return byId(await withOddOnes(reader, [stored]), stored.id);
}

async function proposeTables(
  command: Command,
  { id: roundId, playedOn }: Pick<Round, 'id' | 'playedOn'>,
  terms: RoundTerms,
  tables: readonly TablePlan[],
): Promise<Mission[]> {
  const { leagueId, now: createdAt } = command;
  const rules = await command.rules();
  const firstSeq = await nextMissionSeq(command);
  return tables.map((table, index) => {
    const place = { id: randomUUID(), leagueId, seq: firstSeq + index, roundId, createdAt };
    return propose(rules, tableProposal(rules, { ...terms, playedOn }, table, serverDice), place);
  });
}

async function unfitAmong(
  reader: Reader,
  companies: readonly Company[],
): Promise<PairingWarning[]> {
  const ids = companies.map(({ id }) => id);
  return forceWarnings(
    await reader.rules(),
    companies,
    await unitsOwnedBy(reader, ids),
    await seatedCrewsOf(reader, ids),
  );
}

async function activeCompanies(reader: Reader, ids: readonly string[]): Promise<Company[]> {
  const found = await reader.findByIds(CompanyEntity, ids);
  return ids.map((id) => {
    const company = found.find((each) => each.id === id);
    if (!company) throw notFound('company', id);
    if (company.status === 'active') return company;
    throw new Refusal('company_folded', `${company.name} has ${company.status}, and cannot play`);
  });
}
