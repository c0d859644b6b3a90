import { Injectable } from '@nestjs/common';
import type { Call } from '../../store/call';
import { DesignEntity, MissionEntity } from '../../store/entities';
import { Store } from '../../store/store';
import { pendingReport } from '../reports/agreement.rules';
import { reportWarnings } from '../reports/report-warnings.rules';
import { wreckDesignIds } from '../reports/report.rules';
import { ForecastDto } from './forecast.dto';
import { forecastOf } from './forecast.rules';

@Injectable()
export class ForecastService {
  constructor(private readonly store: Store) {}

  get(call: Call, id: string): Promise<ForecastDto> {
    return this.store.read(call, async (reader) => {
      const mission = await reader.get(MissionEntity, id);
      const report = pendingReport(mission);
      const rules = await reader.rules(mission.rulebookVersion);
      const parties = await reader.booksOfAll(mission.companyIds);
      const designs = await reader.findByIds(DesignEntity, wreckDesignIds(report));
      return {
        version: report.version,
        companies: forecastOf(rules, mission, parties, designs),
        warnings: reportWarnings(rules, mission),
      };
    });
  }
}
