import { Injectable } from '@nestjs/common';
import { byId } from '../../core/books';
import { forceOf, leadOf, SIDES } from '../../core/mission';
import { isId } from '../../http/input/field';
import { assertReportable } from '../../missions/agreement.rules';
import { Authority } from '../../store/authority';
import type { Call } from '../../store/call';
import { MissionEntity, UnitEntity } from '../../store/entities';
import { Store } from '../../store/store';
import { storedCatalog } from '../catalog/stored-catalog';
import { readMul } from '../mul/read-mul';
import { textOf } from '../reading/text';
import { draftReport } from './draft';
import type { ReportDraftDto } from './draft.dto';

@Injectable()
export class DraftService {
  constructor(private readonly store: Store) {}

  draft(call: Call, id: string, bytes: Buffer): Promise<ReportDraftDto> {
    return this.store.read(call, async (reader) => {
      const mission = await reader.get(MissionEntity, id);
      const authority = new Authority(call.actor);
      if (!mission.companyIds.some((companyId) => authority.owns(companyId))) {
        authority.actAsOrganizer('draft the report of a game without being a party to it');
      }
      assertReportable(mission);
      const mul = readMul(textOf(bytes));
      const signed = SIDES.flatMap((side) =>
        forceOf(mission, side).map((unit) => ({ ...unit, side })),
      );
      const units = await reader.findByIds(UnitEntity, [
        ...signed.map(({ unitId }) => unitId),
        ...mul.entities.map(({ externalId }) => externalId).filter(isId),
      ]);
      const hasGuest = SIDES.some((side) => leadOf(mission, side).guest !== null);
      return draftReport(mul, {
        mission,
        rules: await reader.rules(mission.rulebookVersion),
        fielded: signed.map((unit) => {
          const { chassis, model } = byId(units, unit.unitId);
          return { ...unit, chassis, model };
        }),
        leagueUnitIds: new Set(units.map((unit) => unit.id)),
        catalog: hasGuest ? await storedCatalog(reader) : [],
      });
    });
  }
}
