import { Injectable } from '@nestjs/common';
import type { Company } from '../../core/company';
import type { Entry } from '../../core/entry';
import type { League } from '../../core/league';
import type { Mission } from '../../core/mission';
import type { Call } from '../../store/call';
import { CompanyEntity, EntryEntity, MissionEntity } from '../../store/entities';
import { Store } from '../../store/store';
import type { WashupDto } from '../../washup/washup.dto';
import { WashupService } from '../../washup/washup.service';
import { companyNames } from '../company-names';
import type { CompanyNames } from '../layout/wording';

const BOOKED_AFTER = 'WHERE company_id = $1 AND mission_id = $2 AND seq > $3 ORDER BY seq';

export interface RecordSheet {
  league: League;
  company: Company;
  mission: Mission;
  washup: WashupDto;
  /** The wash-up's last entry, if it has made one. */
  lastEntry: Entry | undefined;
  /** Booked to this game after the wash-up closed: amendments, and repairs that were put off. */
  laterEntries: Entry[];
  names: CompanyNames;
}

@Injectable()
export class RecordSheetService {
  constructor(
    private readonly store: Store,
    private readonly washups: WashupService,
  ) {}

  async load(call: Call, washupId: string): Promise<RecordSheet> {
    const reader = this.store.reader(call);
    const washup = await this.washups.get(call, washupId);
    const { companyId, missionId, stages, otherEntries } = washup;
    const entries = [...stages.flatMap((stage) => stage.entries), ...otherEntries];
    const lastEntry = entries.sort((a, b) => a.seq - b.seq).at(-1);
    const after = [companyId, missionId, lastEntry?.seq ?? 0];
    return {
      league: await reader.league(),
      company: await reader.get(CompanyEntity, companyId),
      mission: await reader.get(MissionEntity, missionId),
      washup,
      lastEntry,
      laterEntries:
        washup.status === 'closed' ? await reader.select(EntryEntity, BOOKED_AFTER, after) : [],
      names: await companyNames(reader),
    };
  }
}
