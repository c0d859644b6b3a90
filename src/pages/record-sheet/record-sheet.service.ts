import { Injectable } from '@nestjs/common';
import type { Company } from '../../core/company';
import type { Entry } from '../../core/entry';
import type { League } from '../../core/league';
import type { Mission } from '../../core/mission';
import { entriesAfter } from '../../records/ledger/ledger.queries';
import type { Call } from '../../store/call';
import { CompanyEntity, MissionEntity } from '../../store/entities';
import { Store } from '../../store/store';
import type { WashupDto } from '../../washup/washup.dto';
import { WashupService } from '../../washup/washup.service';
import { companyNames } from '../company-names';
import type { CompanyNames } from '../layout/wording';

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
    return {
      league: await reader.league(),
      company: await reader.get(CompanyEntity, companyId),
      mission: await reader.get(MissionEntity, missionId),
      washup,
      lastEntry,
      laterEntries:
        washup.status === 'closed'
          ? await entriesAfter(reader, companyId, missionId, lastEntry?.seq ?? 0)
          : [],
      names: await companyNames(reader),
    };
  }
}
