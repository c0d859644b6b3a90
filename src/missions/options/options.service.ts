import { Injectable } from '@nestjs/common';
import { contractOf } from '../../core/mission';
import { Refusal } from '../../core/refusal';
import type { Call } from '../../store/call';
import { MissionEntity } from '../../store/entities';
import { Store } from '../../store/store';
import { namesIn } from '../mission-command';
import { MissionOptionsDto } from './options.dto';
import { reportOptions } from './report-options.rules';
import { signingOptions } from './signing-options.rules';

@Injectable()
export class MissionOptionsService {
  constructor(private readonly store: Store) {}

  get(call: Call, id: string, named?: string): Promise<MissionOptionsDto> {
    return this.store.read(call, async (reader) => {
      const mission = await reader.get(MissionEntity, id);
      const companyId =
        named ?? mission.companyIds.find((each) => call.actor?.companyIds.includes(each)) ?? null;
      if (companyId !== null && !mission.companyIds.includes(companyId)) {
        throw new Refusal('not_a_party', 'That company is not in this game');
      }
      const rules = await reader.rules(mission.rulebookVersion);
      const names = await namesIn(reader, mission);
      const reporting = reportOptions(rules, mission);
      return {
        companyId,
        side: companyId === null ? null : contractOf(mission, companyId).side,
        signing:
          companyId === null ? null : signingOptions(rules, mission, await reader.books(companyId)),
        reporting: reporting && {
          ...reporting,
          claimants: reporting.claimants.map((each) => ({
            ...each,
            companyName: names.get(each.companyId) ?? '',
          })),
        },
      };
    });
  }
}
