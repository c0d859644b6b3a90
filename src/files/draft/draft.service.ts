import { Injectable } from '@nestjs/common';
import { byId } from '../../core/books';
import { forceOf, leadOf, SIDES } from '../../core/mission';
import { figure } from '../../core/money';
import { without } from '../../core/records';
import { isId } from '../../http/input/field';
import type { UploadedFile } from '../../http/input/uploads';
import { NameIndex } from '../../leagues/designs/name-index';
import { assertReportable } from '../../missions/reports/agreement.rules';
import { unitsOwnedBy } from '../../seasons/standings/standings.queries';
import { Authority, type Call } from '../../store/call';
import { MissionEntity, UnitEntity } from '../../store/entities';
import { Store } from '../../store/store';
import { storedCatalog } from '../catalog/catalog.queries';
import { readMul } from '../mul/read-mul';
import { tooLarge } from '../reading/file-faults';
import { textOf } from '../reading/text';
import { draftReport } from './draft';
import type { ReportDraftDto } from './draft.dto';
import { ownIdsIn, withoutSharedCrewIds } from './matching';

const MOST_IN_BATTLE = 1000;

@Injectable()
export class DraftService {
  constructor(private readonly store: Store) {}

  /**
   * Reads outside a transaction, which would otherwise hold a connection while the file is parsed.
   */
  async draft(call: Call, id: string, upload: UploadedFile): Promise<ReportDraftDto> {
    const reader = this.store.reader(call);
    const mission = await reader.get(MissionEntity, id);
    const authority = new Authority(call.actor);
    if (!mission.companyIds.some((companyId) => authority.owns(companyId))) {
      authority.actAsOrganizer('draft the report of a game without being a party to it');
    }
    assertReportable(mission);
    const file = await readMul(await textOf(upload));
    if (Math.max(file.entities.length, file.onFoot.length, file.kills.length) > MOST_IN_BATTLE) {
      throw tooLarge(
        `more than ${figure(MOST_IN_BATTLE)} units, kills or people on foot, which no game has`,
      );
    }
    const mul = { ...file, entities: withoutSharedCrewIds(file.entities) };
    const signed = SIDES.flatMap((side) =>
      forceOf(mission, side).map((unit) => ({ ...unit, side })),
    );
    const rosters = await unitsOwnedBy(reader, mission.companyIds);
    const named = mul.entities.map(({ externalId }) => externalId).filter(isId);
    const units = [...rosters, ...without(await reader.findByIds(UnitEntity, named), rosters)];
    const hasGuest = SIDES.some((side) => leadOf(mission, side).guest !== null);
    return draftReport(mul, {
      mission,
      rules: await reader.rules(mission.rulebookVersion),
      fielded: signed.map((unit) => {
        const { chassis, model } = byId(units, unit.unitId);
        return { ...unit, chassis, model };
      }),
      ownIds: ownIdsIn(mul.entities, units),
      catalog: hasGuest ? (await storedCatalog(reader)).names : new NameIndex(),
    });
  }
}
