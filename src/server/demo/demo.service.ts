import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { CompaniesService } from '../../companies/companies.service';
import { UnitsService } from '../../companies/units/units.service';
import { isTroops } from '../../core/design';
import type { Side } from '../../core/mission';
import { DesignsService } from '../../leagues/designs/designs.service';
import { LeaguesService } from '../../leagues/leagues.service';
import type { MemberWithTokenDto } from '../../leagues/members/members.dto';
import { MembersService } from '../../leagues/members/members.service';
import type { MissionDto } from '../../missions/missions.dto';
import { MissionsService } from '../../missions/missions.service';
import type { SideResultInput } from '../../missions/reports/report.rules';
import { ReportsService } from '../../missions/reports/reports.service';
import type { TermsDto } from '../../missions/terms/proposal.dto';
import type { Call } from '../../store/call';
import { LeagueEntity, ServerSettingEntity } from '../../store/entities';
import { WashupService } from '../../washup/washup.service';
import { DEMO_DESIGNS } from './demo-designs';
import { DEMO_COMPANIES, DEMO_GAMES, type DemoCompany, type DemoGame } from './demo-season';

const DEMO_SETTING = 'demo_league_id';
/** Every company fields all that it has, whatever the size of the game. */
const DEMO_TONS = 200;

export interface Demo {
  leagueId: string;
  /** The organizer first. Empty if the demo was there already: a token is shown once. */
  members: MemberWithTokenDto[];
  /** The first player's wash-up, left open. */
  washupId: string | null;
}

interface DemoLeague {
  call: Call;
  designIds: Map<string, string>;
  companyIds: Map<DemoCompany, string>;
}

/** Plays a short season through the same services that the routes call. */
@Injectable()
export class DemoService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly leagues: LeaguesService,
    private readonly members: MembersService,
    private readonly designs: DesignsService,
    private readonly companies: CompaniesService,
    private readonly units: UnitsService,
    private readonly missions: MissionsService,
    private readonly reports: ReportsService,
    private readonly washups: WashupService,
  ) {}

  async ensure(): Promise<Demo> {
    const { manager } = this.dataSource;
    const known = await manager.findOneBy(ServerSettingEntity, { name: DEMO_SETTING });
    if (known && (await manager.existsBy(LeagueEntity, { id: known.value }))) {
      return { leagueId: known.value, members: [], washupId: null };
    }
    const demo = await this.playSeason();
    await manager.upsert(ServerSettingEntity, { name: DEMO_SETTING, value: demo.leagueId }, [
      'name',
    ]);
    return demo;
  }

  private async playSeason(): Promise<Demo> {
    const league = { name: 'Demo League', organizerName: 'Demo organizer', public: true };
    const { id: leagueId, organizer } = await this.leagues.create(
      { leagueId: null, actor: null },
      { ...league, preset: 'club' },
    );
    const call = { leagueId, actor: { ...organizer, companyIds: [] } };
    const season: DemoLeague = { call, designIds: new Map(), companyIds: new Map() };
    for (const [key, design] of Object.entries(DEMO_DESIGNS)) {
      season.designIds.set(key, (await this.designs.add(call, design)).id);
    }
    const members = [organizer];
    for (const company of DEMO_COMPANIES) members.push(await this.found(season, company));
    let washupId = null;
    for (const game of DEMO_GAMES) {
      if (washupId !== null) await this.washups.run(call, washupId, {});
      const { attacker, defender } = await this.play(season, game);
      await this.washups.run(call, defender.washupId ?? '', {});
      washupId = attacker.washupId;
    }
    return { leagueId, members, washupId };
  }

  private async found(season: DemoLeague, company: DemoCompany): Promise<MemberWithTokenDto> {
    const { call, designIds, companyIds } = season;
    const player = await this.members.add(call, { name: company.player, role: 'player' });
    const { id } = await this.companies.found(call, {
      name: company.name,
      ownerId: player.id,
      pilotNames: company.crews,
    });
    companyIds.set(company, id);
    const { pilots } = (await this.companies.roster(call, id)).roster;
    for (const [index, [name, design]] of Object.entries(company.units).entries()) {
      const pilotId = isTroops(DEMO_DESIGNS[design]) ? undefined : pilots[index]?.id;
      await this.units.buy(call, id, { designId: designIds.get(design) ?? '', name, pilotId });
    }
    return player;
  }

  private async play(season: DemoLeague, game: DemoGame): Promise<MissionDto> {
    const { type, size, fieldHeldBy } = game;
    const attacker = await this.termsFor(season, game, 'attacker');
    const defender = await this.termsFor(season, game, 'defender');
    const proposal = { type, size, maxTons: DEMO_TONS, attacker, defender };
    const mission = await this.missions.propose(season.call, proposal);
    const results = {
      attacker: sideResult(game, mission, 'attacker'),
      defender: sideResult(game, mission, 'defender'),
    };
    return this.reports.file(season.call, mission.id, { atClub: true, fieldHeldBy, ...results });
  }

  private async termsFor(
    { call, companyIds }: DemoLeague,
    game: DemoGame,
    side: Side,
  ): Promise<TermsDto> {
    const companyId = companyIds.get(game[side]) ?? '';
    const { units } = (await this.companies.roster(call, companyId)).roster;
    const unitIds = units.filter(({ deployable }) => deployable).map(({ id }) => id);
    return { companyId, employer: game[side].employer, salvageRights: game.salvageRights, unitIds };
  }
}

function sideResult(
  { winner, casualties }: DemoGame,
  mission: MissionDto,
  side: Side,
): SideResultInput {
  const units = mission[side].force.map(({ unitId, name }) => ({ unitId, ...casualties[name] }));
  return { outcome: side === winner ? 'success' : 'failure', painted: side === 'attacker', units };
}
