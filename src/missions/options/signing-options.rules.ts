import { totalValue, type Valued, valuesOf } from '../../core/battle-value';
import { type Books, crewOf, rosterUnits } from '../../core/books';
import { combineClauses } from '../../core/clauses';
import { strengthOf } from '../../core/design';
import { contractOf, forceOf, type Mission, type Side } from '../../core/mission';
import { sum } from '../../core/money';
import { pointsWith } from '../../core/posting';
import type { Rulebook } from '../../core/rulebook';
import type { Unit } from '../../core/unit';
import { andList, spoken } from '../../core/words';
import { type Allowance, allowanceOf } from '../../washup/options/option.rules';
import { fullPayCostOf } from '../../washup/stages/01-pay';
import { refuseObjections } from '../terms/objections.rules';
import { objectionsTo, type Signature } from '../terms/signing.rules';

export interface UnitOption extends Allowance, Valued, Pick<Unit, 'name' | 'tons' | 'cost'> {
  unitId: string;
  pilotId: string | null;
  pilotName: string | null;
  commander: boolean;
}

export interface ClauseOption extends Allowance {
  name: string;
  label: string;
  points: number;
  gives: string;
  default: boolean;
}

export interface EmployerOption {
  name: string;
  points: number;
  default: boolean;
  clauses: ClauseOption[];
}

export interface Limits {
  maxUnits: number;
  maxTons: number | null;
  maxBattleValue: number | null;
  tonsLeft: number | null;
  battleValueLeft: number | null;
  battleValueBySkill: boolean;
}

export interface SigningOptions extends Allowance {
  limits: Limits;
  fullPayCost: number;
  units: UnitOption[];
  employers: EmployerOption[];
}

/** Null once the company has signed, or the mission takes no signatures. */
export function signingOptions(
  rules: Rulebook,
  mission: Mission,
  books: Books,
): SigningOptions | null {
  const contract = contractOf(mission, books.company.id);
  if (mission.state !== 'proposed' || contract.signed) return null;
  const { employer: agreed } = contract;
  const employers = agreed === null ? rules.factions.map(({ name }) => name) : [agreed];
  const trying = ({
    employer = employers[0] ?? '',
    unitIds = [],
    clauses = [],
  }: Partial<Signature>): Allowance =>
    allowanceOf(() => {
      refuseObjections(objectionsTo(rules, mission, books, { employer, unitIds, clauses }));
    });
  return {
    ...trying({}),
    limits: limitsOn(rules, mission, contract.side),
    fullPayCost: fullPayCostOf(rules, contract),
    units: rosterUnits(books).map((unit) => ({
      ...unitFacts(books, unit),
      ...trying({ unitIds: [unit.id] }),
    })),
    employers: employers.map((employer) => ({
      name: employer,
      points: pointsWith(books, employer),
      default: employer === agreed,
      clauses: Object.keys(rules.clauses).map((name) => ({
        ...clauseFacts(rules, name),
        default: contract.clauses.includes(name),
        ...trying({ employer, clauses: [name] }),
      })),
    })),
  };
}

function limitsOn({ missions }: Rulebook, mission: Mission, side: Side): Limits {
  const { maxTons, maxBattleValue } = mission;
  const { maxUnits, battleValueBySkill } = missions;
  const allied = forceOf(mission, side);
  const [{ tons }, battleValue] = [strengthOf(allied), totalValue(allied, battleValueBySkill)];
  return {
    maxUnits,
    battleValueBySkill,
    maxTons,
    maxBattleValue,
    tonsLeft: maxTons === null ? null : sum([maxTons, -tons]),
    battleValueLeft: maxBattleValue === null ? null : maxBattleValue - battleValue,
  };
}

function unitFacts(books: Books, unit: Unit): Omit<UnitOption, keyof Allowance> {
  const { id: unitId, name, tons, cost } = unit;
  const crew = crewOf(books, unitId);
  const { id = null, name: pilotName = null, commander = false } = crew ?? {};
  return { unitId, name, tons, cost, ...valuesOf(unit, crew), pilotId: id, pilotName, commander };
}

function clauseFacts(
  rules: Rulebook,
  name: string,
): Omit<ClauseOption, keyof Allowance | 'default'> {
  const { points, ...terms } = combineClauses(rules, [name]);
  const gifts = (
    [
      [terms.salvageRights, 'salvage rights'],
      [terms.payBonusPercent, 'more pay'],
      [terms.transportCoverPercent, 'of the transport paid'],
    ] as const
  ).flatMap(([percent, what]) => (percent > 0 ? [`${percent}% ${what}`] : []));
  return { name, label: spoken(name), points, gives: andList(gifts) || 'nothing' };
}
