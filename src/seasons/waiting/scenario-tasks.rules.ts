import type { Company } from '../../core/company';
import { andList, spoken } from '../../core/words';
import type { Names } from '../../missions/news.rules';
import { type Scenario, waitingOn } from '../../tabletop/scenarios/scenario.rules';
import { action, type TaskDraft } from './task.rules';

/** A scenario is played by members, who need no company. */
export function scenarioTasks(
  scenario: Scenario,
  active: readonly Company[],
  names: Names,
): TaskDraft[] {
  const { id: scenarioId, kind, memberIds } = scenario;
  const route = `POST /v1/scenarios/${scenarioId}/moves`;
  return waitingOn(scenario).map((memberId) => {
    const others = memberIds.filter((id) => id !== memberId).map((id) => names.get(id) ?? '');
    return {
      code: 'scenario_turn',
      memberId,
      scenarioId,
      required: true,
      companyId: active.find(({ ownerId }) => ownerId === memberId)?.id ?? null,
      detail: `Make a move in the ${spoken(kind)} scenario against ${andList(others)}`,
      opponents: others.map((name) => ({ companyId: null, name })),
      actions: [action('move', 'Make a move', route, {}, ['type'])],
    };
  });
}
