import { combineClauses } from '../../core/clauses';
import { workedPercent } from '../../core/money';
import { type Line, postAll } from '../../core/posting';
import type { Rulebook } from '../../core/rulebook';
import { atStage } from '../../core/timing';
import type { Game, Stage } from './stage';

/** Always the same four lines; one that was not earned has an amount of 0. */
export function payLines(rules: Rulebook, { contract, report, result }: Game): Line[] {
  const earned = workedPercent(
    contract.pay,
    result.payPercent ?? rules.pay.percent[result.outcome],
  );
  const bonus = workedPercent(
    earned.amount,
    combineClauses(rules, contract.clauses).payBonusPercent,
  );
  return [
    {
      category: 'contract_pay',
      amount: earned.amount,
      explanation: `Contract pay, ${result.outcome}: ${earned.working}`,
    },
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

export const pay: Stage = {
  run(books, game) {
    const when = atStage(books, 'pay');
    return postAll(books, payLines(books.rules, game), when);
  },
};
