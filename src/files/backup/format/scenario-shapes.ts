import type { ScenarioEntity } from '../../../store/entities';
import {
  type LoggedMove,
  type Scenario,
  SCENARIO_KINDS,
  SCENARIO_STATUSES,
} from '../../../tabletop/scenarios/scenario.rules';
import { scenarioView } from '../../../tabletop/scenarios/view.rules';
import { LEAGUE_RECORD, memberId } from './roster-shapes';
import * as is from './shape';

const loggedMove = is.objectOf<LoggedMove>({
  memberId,
  move: is.anyObject,
  summary: is.text,
  recordedAt: is.time,
});

export const SCENARIO: is.Shapes<ScenarioEntity> = {
  ...LEAGUE_RECORD,
  seq: is.whole,
  kind: is.oneOf(SCENARIO_KINDS),
  status: is.oneOf(SCENARIO_STATUSES),
  memberIds: is.listOf(memberId),
  state: is.anyObject,
  moves: is.listOf(loggedMove),
  createdAt: is.time,
};

/** Each game has a state of its own. It is taken as sound if every player can be shown the game. */
export const playable = is.must('a scenario that can be shown', (value) => {
  const scenario = value as Scenario;
  try {
    for (const id of scenario.memberIds) scenarioView(scenario, { id, name: id, role: 'player' });
    return scenario.memberIds.length > 0;
  } catch {
    return false;
  }
});
