import { refusalFrom } from '../../core/refusal';
import { completeRules, type RulebookVersion } from '../../core/rulebook';
import { assertSafeInput } from '../../http/input/json-body';
import { readAs } from '../../http/input/validate';
import { RulesDto } from '../../leagues/rulebook/rules.dto';
import { LEAGUE_TABLES, RulebookEntity, ScenarioEntity } from '../../store/entities';
import type { Table } from '../../store/table-sql';
import * as is from '../../store/tables/checks';
import type { TableFacts } from '../../store/tables/league-table';
import {
  type Scenario,
  SCENARIO_KINDS,
  SCENARIO_STATUSES,
} from '../../tabletop/scenarios/scenario.rules';
import { scenarioView } from '../../tabletop/scenarios/view.rules';

const rulebook: is.Check = (row) => {
  const { rules } = row as RulebookVersion;
  const hazard = refusalFrom(() => {
    assertSafeInput(rules);
  });
  const faults = hazard?.faults ?? readAs(RulesDto, completeRules(rules)).faults;
  return is.within('rules', faults);
};

/** A scenario's state has no schema, so it counts as valid if a view of it can be built for every player. */
const playable = is.must('a scenario that can be shown', (value) => {
  const scenario = value as Scenario;
  try {
    for (const id of scenario.memberIds) scenarioView(scenario, { id, name: id, role: 'player' });
    return scenario.memberIds.length > 0;
  } catch {
    return false;
  }
});

/** Further checks of JSON columns whose shape the store does not know, since a higher layer defines it. */
const WHOLE_ROW = new Map<Table, is.Check[]>([
  [RulebookEntity, [rulebook]],
  [
    ScenarioEntity,
    [
      is.objectOf({ kind: is.oneOf(SCENARIO_KINDS), status: is.oneOf(SCENARIO_STATUSES) }),
      playable,
    ],
  ],
]);

/** The rows of one table. */
export interface Section extends TableFacts {
  check: is.Check;
}

/** In the order of the foreign keys, so that a restore can insert them one after another. */
export const SECTIONS: readonly Section[] = LEAGUE_TABLES.map((facts) => ({
  ...facts,
  check: is.all(is.objectOf(facts.checks), ...(WHOLE_ROW.get(facts.table) ?? [])),
}));
