import { Check, Column, Entity, Unique } from 'typeorm';
import type { Design } from '../../core/design';
import { DesignFactsRecord, SOUND_FACTS } from './design-facts';

/** The last three columns are worked out in JavaScript, so no database locale changes a match. */
@Entity('designs')
@Unique(['leagueId', 'key'])
@Check('designs_sound_facts', SOUND_FACTS)
export class DesignEntity extends DesignFactsRecord implements Design {
  @Column('text', { array: true }) factions!: string[];
  @Column('integer', { nullable: true }) battleValue!: number | null;
  @Column('integer', { nullable: true }) year!: number | null;
  @Column({ type: 'text', collation: 'C' }) key!: string;
  @Column('text') searchText!: string;
  @Column('text', { array: true }) listingKeys!: string[];
}
