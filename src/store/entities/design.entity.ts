import { Check, Unique } from 'typeorm';
import type { Design } from '../../core/design';
import * as is from '../tables/checks';
import { LeagueTable } from '../tables/league-table';
import { Stored } from '../tables/stored';
import { DesignFactsRecord, SOUND_FACTS } from './design-facts';

/** The last three columns are worked out in JavaScript, so no database locale changes a match. */
@LeagueTable('designs', { record: 'design', order: 'id' })
@Unique(['leagueId', 'key'])
@Check('designs_sound_facts', SOUND_FACTS)
export class DesignEntity extends DesignFactsRecord implements Design {
  @Stored.list('text', is.text) factions!: string[];
  @Stored.int({ nullable: true }) year!: number | null;
  @Stored.int({ nullable: true }) mulId!: number | null;
  @Stored.flag() banned!: boolean;
  @Stored.sortKey({ local: true }) key!: string;
  @Stored.text({ local: true }) searchText!: string;
  @Stored.list('text', is.text, { local: true }) listingKeys!: string[];
}
