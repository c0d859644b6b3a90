import { type Books, withWashup } from '../core/books';
import type { Lookups } from '../core/lookups';
import { Refusal, refuseFaults } from '../core/refusal';
import { nextStageOf, STAGE_NAMES, type StageName, type Washup } from '../core/washup';
import { spoken } from '../core/words';
import { pay } from './stages/01-pay';
import { factionPoints } from './stages/02-faction-points';
import { upkeep } from './stages/03-upkeep';
import { repairs } from './stages/04-repairs';
import { rescue } from './stages/05-rescue';
import { salvage } from './stages/06-salvage';
import { market } from './stages/07-market';
import { upgrades } from './stages/08-upgrades';
import { skillPoints } from './stages/09-skill-points';
import { training } from './stages/10-training';
import { recruiting } from './stages/11-recruiting';
import { roster } from './stages/12-roster';
import type { Choices, Options, Settlement, Stage } from './stages/stage';

const STAGES: Record<StageName, Stage> = {
  pay,
  faction_points: factionPoints,
  upkeep,
  repairs,
  rescue,
  salvage,
  market,
  upgrades,
  skill_points: skillPoints,
  training,
  recruiting,
  roster,
};

type Progress = Pick<Washup, 'stagesDone'>;

const CLOSED = 'This wash-up is closed';

function outOfOrder(washup: Progress, stage: StageName): Refusal {
  const next = nextStageOf(washup);
  const detail = next ? `The next stage is ${spoken(next)}, not ${spoken(stage)}` : CLOSED;
  return new Refusal('stage_out_of_order', detail);
}

export function openWashupIn({ washup }: Books, id: string): Washup {
  if (washup?.id !== id) throw new Refusal('stage_out_of_order', CLOSED);
  return washup;
}

export function assertNext(washup: Washup, stage: StageName): void {
  if (nextStageOf(washup) !== stage) throw outOfOrder(washup, stage);
}

/** The stages still to run, up to and including `through`. */
export function stagesThrough(washup: Progress, through: StageName = 'roster'): StageName[] {
  const stages = STAGE_NAMES.slice(washup.stagesDone, STAGE_NAMES.indexOf(through) + 1);
  if (stages.length === 0) throw outOfOrder(washup, through);
  return stages;
}

export function assertChoicesFit(stages: readonly StageName[], choices: Choices): void {
  const faults = STAGE_NAMES.filter((name) => !stages.includes(name)).flatMap((name) =>
    (STAGES[name].choices ?? [])
      .filter((choice) => choices[choice] !== undefined)
      .map((choice) => ({
        pointer: `/${choice}`,
        detail: `${choice} is a choice of the ${name} stage, which this request does not run`,
      })),
  );
  refuseFaults('invalid_request', faults);
}

export function runStages(
  books: Books,
  stages: readonly StageName[],
  settlement: Settlement,
  choices: Choices,
): Books {
  return stages.reduce((before, name) => {
    const after = STAGES[name].run(before, settlement, choices);
    return withWashup(after, { stagesDone: STAGE_NAMES.indexOf(name) + 1 });
  }, books);
}

/** Carries choices out by the stages' own rules and in their order, without running any stage. */
export function placeOrders(books: Books, orders: Choices, lookups: Lookups): Books {
  return STAGE_NAMES.map((name) => STAGES[name])
    .filter(({ choices = [] }) => choices.some((choice) => orders[choice]?.length))
    .reduce((before, { carryOut }) => carryOut?.(before, orders, lookups) ?? before, books);
}

export function optionsAt(stage: StageName, books: Books, settlement: Settlement): Options {
  return STAGES[stage].options?.(books, settlement) ?? {};
}
