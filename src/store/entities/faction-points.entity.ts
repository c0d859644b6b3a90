import type { FactionPoints } from '../../core/company';
import { LeagueTable, OF_COMPANIES } from '../tables/league-table';
import { Stored } from '../tables/stored';

@LeagueTable('faction_points', {
  record: 'faction_points',
  where: OF_COMPANIES,
  order: 'company_id, faction COLLATE "C"',
  key: ['companyId', 'faction'],
})
export class FactionPointsEntity implements FactionPoints {
  @Stored.ref('companies', { primary: true }) companyId!: string;
  @Stored.text({ primary: true }) faction!: string;
  @Stored.amount({ forwardOnly: true }) points!: number;
}
