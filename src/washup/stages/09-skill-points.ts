import { type Books, findRosterPilot, rosterPilot } from '../../core/books';
import type { Pilot } from '../../core/pilot';
import { type Line, postAll } from '../../core/posting';
import { Refusal } from '../../core/refusal';
import type { Rulebook } from '../../core/rulebook';
import { atStage, note } from '../../core/timing';
import { counted } from '../../core/words';
import { offer, withDefaults } from '../options/option.rules';
import type { Game, Stage } from './stage';

export function bonusPointsOf({ skills }: Rulebook, { mission, side, result }: Game): number {
  const raided = side === 'attacker' && result.outcome === 'success';
  return skills.excellencePoints + (raided ? skills.raidPoints[mission.size] : 0);
}

function crewsOfForce(books: Books, { contract }: Game): Pilot[] {
  return contract.force.flatMap(({ pilotId }) => findRosterPilot(books, pilotId) ?? []);
}

function chosenCrews(books: Books, game: Game, pilotIds: string[]): Pilot[] {
  const crews = pilotIds.map((id) => rosterPilot(books, id));
  const points = bonusPointsOf(books.rules, game);
  if (crews.length > points) {
    const detail = `The company has ${counted(points, 'bonus point')} to give, not ${crews.length}`;
    throw new Refusal('invalid_bonus', detail);
  }
  for (const { id, name, status } of crews) {
    if (!game.contract.force.some(({ pilotId }) => pilotId === id)) {
      throw new Refusal('invalid_bonus', `${name} did not fight in this game`);
    }
    if (status === 'captive') throw new Refusal('invalid_bonus', `${name} is a captive`);
  }
  return crews;
}

function usualCrews(books: Books, game: Game): Pilot[] {
  return crewsOfForce(books, game)
    .filter(({ status }) => status !== 'captive')
    .slice(0, bonusPointsOf(books.rules, game));
}

function award({ skills }: Rulebook, pilot: Pilot, category: 'participation' | 'bonus'): Line {
  const amount = category === 'bonus' ? 1 : skills.participationPoints;
  const why = category === 'bonus' ? 'as a bonus' : 'for taking part';
  const explanation = `Skill points, ${pilot.name}: ${amount} ${why}`;
  return { asset: 'skill_points', category, amount, explanation, pilotId: pilot.id };
}

export const skillPoints: Stage = {
  choices: ['bonus'],

  run(books, game, { bonus }) {
    const crews = crewsOfForce(books, game);
    const points = bonusPointsOf(books.rules, game);
    const honoured = bonus ? chosenCrews(books, game, bonus) : usualCrews(books, game);
    const lines = [
      ...crews.map((pilot) => award(books.rules, pilot, 'participation')),
      ...honoured.map((pilot) => award(books.rules, pilot, 'bonus')),
    ];
    const awarded = postAll(books, lines, atStage(books, 'skill_points'));
    if (honoured.length === points) return awarded;
    const detail = `${counted(points - honoured.length, 'bonus point')} not given, and lost`;
    return note(awarded, 'skill_points', { code: 'bonus_lost', detail });
  },

  options(books, game) {
    const usual = usualCrews(books, game).map(({ id }) => id);
    const crews = crewsOfForce(books, game).map(({ id, name }) =>
      offer({ value: id, label: `Give ${name} a bonus point` }, () =>
        chosenCrews(books, game, [id]),
      ),
    );
    return {
      bonusPoints: bonusPointsOf(books.rules, game),
      bonus: withDefaults(crews, (id) => usual.includes(id)),
    };
  },
};
