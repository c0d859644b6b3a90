import type { Recruit } from '../../companies/pilots/crews.rules';
import type { Assignment } from '../../companies/pilots/seats.rules';
import type { Lesson } from '../../companies/pilots/training.rules';
import type { Purchase } from '../../companies/units/market.rules';
import type { Upgrade } from '../../companies/units/upgrade.rules';
import type { Books } from '../../core/books';
import type { Lookups } from '../../core/lookups';
import {
  type Contract,
  contractOf,
  type Mission,
  type Report,
  reportOf,
  type Side,
  type SideResult,
} from '../../core/mission';
import type { Option } from '../options/option.rules';
import type { UpgradeOption } from '../options/roster-options.rules';

/** A missing choice gets the stage's default; an empty list means "none". */
export interface Choices {
  repair?: string[];
  sell?: string[];
  buy?: Purchase[];
  upgrade?: Upgrade[];
  bonus?: string[];
  train?: Lesson[];
  recruit?: Recruit[];
  assign?: Assignment[];
}

/** A confirmed mission as one company sees it. */
export interface Game {
  mission: Mission;
  side: Side;
  contract: Contract;
  report: Report;
  /** The side's result, except that `painted` is this company's own. */
  result: SideResult;
}

export function gameOf(mission: Mission, companyId: string): Game {
  const report = reportOf(mission);
  const contract = contractOf(mission, companyId);
  const { side } = contract;
  const { painted } =
    report[side].allies.find((ally) => ally.companyId === companyId) ?? report[side];
  return { mission, side, contract, report, result: { ...report[side], painted } };
}

/** All that the stages need beside the books. */
export interface Settlement extends Game {
  /** The enemies that have folded since the game, and so can hold no captive. */
  foldedIds: readonly string[];
  lookups: Lookups;
}

export type Options = {
  [Choice in Exclude<keyof Choices, 'buy' | 'upgrade'>]?: Option<
    Required<Choices>[Choice][number]
  >[];
} & { upgrade?: UpgradeOption[]; bonusPoints?: number; dueTraining?: Option<Lesson>[] };

export interface Stage {
  choices?: readonly (keyof Choices)[];
  run: (books: Books, settlement: Settlement, choices: Choices) => Books;
  /** Carries out the given choices alone, with no defaults. Orders between games use it. */
  carryOut?: (books: Books, choices: Choices, lookups: Lookups) => Books;
  options?: (books: Books, settlement: Settlement) => Options;
}

/** A stage that does nothing but what is chosen. */
export function byChoiceAlone(
  carryOut: NonNullable<Stage['carryOut']>,
): Pick<Stage, 'run' | 'carryOut'> {
  return { carryOut, run: (books, { lookups }, choices) => carryOut(books, choices, lookups) };
}
