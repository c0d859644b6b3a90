import { Stored } from '../tables/stored';

/** Whatever has an id names its league, so that one look-up says who may see it. */
export abstract class LeagueRecord {
  @Stored.id({ primary: true }) id!: string;
  @Stored.ref('leagues') leagueId!: string;
}
