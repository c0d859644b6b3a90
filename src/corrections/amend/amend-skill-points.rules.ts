import { withPilot } from '../../core/books';
import type { Category, Entry } from '../../core/entry';
import { type ForceUnit, resultOf } from '../../core/mission';
import { WORST_SKILL } from '../../core/pilot';
import type { Line } from '../../core/posting';
import { Refusal } from '../../core/refusal';
import { counted } from '../../core/words';
import { bonusPointsOf } from '../../washup/stages/09-skill-points';
import { type Game, gameOf } from '../../washup/stages/stage';
import { Amendment, type Facts, totalOf } from './amendment.rules';

/** A void takes back the game's points. An amendment moves only a bonus that it names. */
export function amendSkillPoints(
  amendment: Amendment,
  companyId: string,
  bonus: readonly string[],
): void {
  const { before, after, entries } = amendment.facts;
  const game = gameOf(after, companyId);
  const named = game.contract.force.filter(({ pilotId }) => bonus.includes(pilotId));
  if (!amendment.hasRun(companyId, 'skill_points')) {
    if (named.length === 0) return;
    throw new Refusal(
      'invalid_bonus',
      'That wash-up has yet to give its bonus points, and will ask who gets them',
    );
  }
  if (!amendment.isVoid && named.length === 0) {
    const [had, due] = [
      bonusPointsOf(amendment.rules, gameOf(before, companyId)),
      bonusPointsOf(amendment.rules, game),
    ];
    if (had !== due) {
      amendment.warn(
        companyId,
        'skill_points_differ',
        `it would have had ${counted(due, 'bonus point')}, not ${had}`,
      );
    }
    return;
  }
  assertMayHaveBonus(amendment, game, named);
  const categories: Category[] = amendment.isVoid ? ['participation', 'bonus'] : ['bonus'];
  for (const { pilotId, pilotName } of game.contract.force) {
    const given = (category: Category): number =>
      totalOf(
        entries.filter(
          (entry) =>
            entry.missionId === before.id &&
            entry.pilotId === pilotId &&
            entry.category === category,
        ),
      );
    const lines = categories.map((category): Line => {
      const due = Number(category === 'bonus' && bonus.includes(pilotId));
      const why = category === 'bonus' ? 'as a bonus' : 'for taking part';
      const explanation = `Skill points, ${pilotName}: ${due} ${why}, not ${given(category)}`;
      return { category, amount: due - given(category), explanation };
    });
    award(amendment, pilotId, lines);
  }
}

function assertMayHaveBonus({ rules }: Amendment, game: Game, named: readonly ForceUnit[]): void {
  const points = bonusPointsOf(rules, game);
  if (named.length > points) {
    throw new Refusal(
      'invalid_bonus',
      `The side has ${counted(points, 'bonus point')} to give, not ${named.length}`,
    );
  }
  const killed = named.find(
    ({ unitId }) => resultOf(game.report, game.side, unitId).crew === 'killed',
  );
  if (killed) throw new Refusal('invalid_bonus', `${killed.pilotName} was killed`);
}

/** In the ledger of whichever company has the crew now. Points already spent come out of training. */
function award(amendment: Amendment, pilotId: string, lines: readonly Line[]): void {
  for (const step of trainingOf(amendment.facts, pilotId)) {
    if (amendment.pilot(pilotId).skillPoints + totalOf(lines) >= 0) break;
    untrain(amendment, pilotId, step);
  }
  for (const line of lines) {
    const { companyId, skillPoints } = amendment.pilot(pilotId);
    amendment.post(companyId, {
      ...line,
      asset: 'skill_points',
      pilotId,
      amount: Math.max(line.amount, -skillPoints),
    });
  }
}

/** The steps that have not been refunded, latest first. */
function trainingOf({ entries }: Facts, pilotId: string): Entry[] {
  const inOrder = entries
    .filter((entry) => entry.pilotId === pilotId && entry.category === 'training')
    .sort((a, b) => a.recordedAt.localeCompare(b.recordedAt) || a.seq - b.seq);
  return inOrder.reduce<Entry[]>(
    (steps, entry) => (entry.amount < 0 ? [entry, ...steps] : steps.slice(1)),
    [],
  );
}

function untrain(amendment: Amendment, pilotId: string, step: Entry): void {
  const pilot = amendment.pilot(pilotId);
  // One event may hold several steps, so only its entry says which skill this one was.
  const skill = /piloting \d to \d for [^:]*$/.test(step.explanation) ? 'piloting' : 'gunnery';
  const level = Math.min(WORST_SKILL, pilot[skill] + 1);
  amendment.change(pilot.companyId, (books) => withPilot(books, pilotId, { [skill]: level }));
  amendment.post(pilot.companyId, {
    asset: 'skill_points',
    category: 'training',
    pilotId,
    amount: -step.amount,
    explanation: `Taken back. ${step.explanation}`,
    corrects: step.companyId === pilot.companyId ? step.seq : null,
  });
  amendment.warn(
    pilot.companyId,
    'training_taken_back',
    `${pilot.name} had spent the points, and goes back to ${skill} ${level}`,
  );
}
