import { type Books, withCompany } from '../../src/core/books';
import { STAGE_NAMES, type StageName, type Washup } from '../../src/core/washup';
import type { Choices, Settlement } from '../../src/washup/stages/stage';
import { optionsAt, runStages, stagesThrough } from '../../src/washup/washup.rules';
import { frozen } from './books';

/** One side's open wash-up. Nothing here changes it, so a test can try several choices on one. */
export class Settling {
  constructor(
    readonly books: Books,
    readonly settlement: Settlement,
  ) {
    frozen(books);
  }

  get washup() {
    return this.books.washup as Washup;
  }

  private get next() {
    return STAGE_NAMES[this.washup.stagesDone];
  }

  /** Runs the stages before `stage`, repairing nothing, and forgets their movements. */
  at(stage: StageName, treasury?: number) {
    const earlier = STAGE_NAMES.slice(this.washup.stagesDone, STAGE_NAMES.indexOf(stage));
    const reached = runStages(this.books, earlier, this.settlement, { repair: [] });
    const funded = treasury === undefined ? reached : withCompany(reached, { treasury });
    return new Settling({ ...funded, movements: [] }, this.settlement);
  }

  with(change: (books: Books) => Books, settlement: Partial<Settlement> = {}) {
    return new Settling(change(this.books), { ...this.settlement, ...settlement });
  }

  /** Runs the next stage alone. */
  run(choices: Choices = {}) {
    return runStages(this.books, [this.next], this.settlement, choices);
  }

  finish(choices: Choices = {}) {
    return runStages(this.books, stagesThrough(this.washup), this.settlement, choices);
  }

  options() {
    return optionsAt(this.next, this.books, this.settlement);
  }
}

/** Each note of a stage as its code and the crew or unit that it is about. */
export const notesOf = ({ washup }: Books, stage: StageName) =>
  (washup as Washup).notes
    .filter((note) => note.stage === stage)
    .map(({ code, pilotId, unitId }) => [code, pilotId ?? unitId]);

/** Each option as its value, its price and the code that forbids it. */
export const offersOf = (options: { value: unknown; price: number; reason: unknown }[] = []) =>
  options.map(({ value, price, reason }) => [value, price, reason]);
