import { Injectable } from '@nestjs/common';
import { ArrayContains } from 'typeorm';
import type { RosterDto } from '../../companies/companies.dto';
import { CompaniesService } from '../../companies/companies.service';
import type { League } from '../../core/league';
import type { Mission } from '../../core/mission';
import type { Washup } from '../../core/washup';
import { LedgerService } from '../../records/ledger/ledger.service';
import type { Call } from '../../store/call';
import { MemberEntity, MissionEntity, WashupEntity } from '../../store/entities';
import type { Reader } from '../../store/reader';
import { Store } from '../../store/store';
import { companyNames } from '../company-names';
import type { CompanyNames } from '../layout/wording';
import { type Chart, spendingChart, treasuryChart } from './charts';

export interface PlayedGame {
  washup: Washup;
  mission: Mission;
}

export interface RosterSheet {
  league: League;
  ownerName: string;
  roster: RosterDto;
  /** The first first. */
  games: PlayedGame[];
  names: CompanyNames;
  treasury: Chart;
  /** Null until the company has spent something. */
  spending: Chart | null;
}

@Injectable()
export class RosterSheetService {
  constructor(
    private readonly store: Store,
    private readonly companies: CompaniesService,
    private readonly ledger: LedgerService,
  ) {}

  async load(call: Call, companyId: string): Promise<RosterSheet> {
    const reader = this.store.reader(call);
    const { roster } = await this.companies.roster(call, companyId);
    const { byCategory } = await this.ledger.statement(call, companyId);
    const games = await gamesOf(reader, companyId);
    const opening = byCategory.find(({ category }) => category === 'opening_balance')?.amount ?? 0;
    const washups = games.map(({ washup }) => washup);
    return {
      league: await reader.league(),
      ownerName: (await reader.get(MemberEntity, roster.company.ownerId)).name,
      roster,
      games,
      names: await companyNames(reader),
      treasury: treasuryChart(opening, washups, roster.company.treasury),
      spending: spendingChart(byCategory),
    };
  }
}

async function gamesOf(reader: Reader, companyId: string): Promise<PlayedGame[]> {
  const washups = await reader.list(WashupEntity, { companyId }).orderBy('row.game').getMany();
  const played = reader.list(MissionEntity, { companyIds: ArrayContains([companyId]) });
  const missions = new Map((await played.getMany()).map((mission) => [mission.id, mission]));
  return washups.flatMap((washup) => {
    const mission = missions.get(washup.missionId);
    return mission ? { washup, mission } : [];
  });
}
