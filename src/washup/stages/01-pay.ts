import { netWorthOf } from '../../companies/units/market.rules';
import { type Books, rosterUnits } from '../../core/books';
import { combineClauses } from '../../core/clauses';
import type { Contract } from '../../core/mission';
import { figure, percentOf, shareOf, sum, workedPercent } from '../../core/money';
import { type Line, post, postAll } from '../../core/posting';
import type { Rulebook } from '../../core/rulebook';
import { atStage } from '../../core/timing';
import type { Game, Stage } from './stage';

export function payPercentOf({ pay }: Rulebook, result: Game['result']): number {
  return result.payPercent ?? pay.percent[result.outcome];
}

/** The cost that a force must reach to be paid in full. */
export function fullPayCostOf({ pay }: Rulebook, contract: Pick<Contract, 'pay'>): number {
  return percentOf(contract.pay, pay.fullPayForcePercent);
}

export function forceCostOf({ force }: Pick<Contract, 'force'>): number {
  return sum(force.map(({ cost }) => cost));
}

function lightForceLine(rules: Rulebook, contract: Contract, earned: number): Line {
  const needed = fullPayCostOf(rules, contract);
  const cost = forceCostOf(contract);
  const short = needed - cost;
  return {
    category: 'light_force',
    amount: short > 0 ? -shareOf(earned, short, needed) : 0,
    explanation:
      `Light force: it cost ${figure(cost)}, and full pay takes ${figure(needed)}` +
      (short > 0
        ? `, so ${figure(earned)} x ${figure(short)} / ${figure(needed)} is held back`
        : ''),
  };
}

/** Always the same five lines; one that was not earned has an amount of 0. */
export function payLines(rules: Rulebook, { contract, report, result }: Game): Line[] {
  const earned = workedPercent(contract.pay, payPercentOf(rules, result));
  const heldBack = lightForceLine(rules, contract, earned.amount);
  const bonus = workedPercent(
    earned.amount + heldBack.amount,
    combineClauses(rules, contract.clauses).payBonusPercent,
  );
  return [
    {
      category: 'contract_pay',
      amount: earned.amount,
      explanation: `Contract pay, ${result.outcome}: ${earned.working}`,
    },
    heldBack,
    { category: 'clause_bonus', amount: bonus.amount, explanation: `Pay clause: ${bonus.working}` },
    {
      category: 'club_bonus',
      amount: report.atClub ? rules.pay.clubBonus : 0,
      explanation: 'Club bonus: a flat sum for playing at a club',
    },
    {
      category: 'painted_bonus',
      amount: result.painted ? rules.pay.paintedBonus : 0,
      explanation: 'Painted bonus: a flat sum for a fully painted force',
    },
  ];
}

function reliefLine(books: Books): Line {
  const { founding, pay } = books.rules;
  const worth = netWorthOf(books.rules, books.company, rosterUnits(books));
  const { amount, working } = workedPercent(Math.max(0, founding.funds - worth), pay.reliefPercent);
  const gap = `a net worth of ${figure(worth)} and the founding funds of ${figure(founding.funds)}`;
  return { category: 'relief', amount, explanation: `Relief: ${working}, the gap between ${gap}` };
}

export const pay: Stage = {
  run(books, game) {
    const when = atStage(books, 'pay');
    const paid = postAll(books, payLines(books.rules, game), when);
    return post(paid, { ...when, ...reliefLine(paid) });
  },
};
