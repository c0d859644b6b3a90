import { flooredChange, tableChange } from '../../companies/faction-points/faction-points.rules';
import { withWashup } from '../../core/books';
import { pointsWith, post } from '../../core/posting';
import { atStage, note } from '../../core/timing';
import type { Stage } from './stage';

export const factionPoints: Stage = {
  run(books, { mission, side, contract: { employer: faction }, result: { outcome } }) {
    if (faction === null) throw new Error('Only a guest fights without an employer');
    const { rules } = books;
    const employerPoints = pointsWith(books, faction);
    const change = tableChange(rules, mission.size, side, outcome);
    const amount = flooredChange(rules, employerPoints, change);
    const isFloored = amount !== change;
    const explanation =
      `Mission result, ${faction}: ${outcome} as ${side} in a ${mission.size} mission ` +
      `is ${change}${isFloored ? `, stopped at the floor of ${rules.factionPoints.floor}` : ''}`;
    const posted = post(withWashup(books, { employerPoints }), {
      ...atStage(books, 'faction_points'),
      asset: 'faction_points',
      category: 'mission_result',
      faction,
      amount,
      explanation,
    });
    if (!isFloored) return posted;
    return note(posted, 'faction_points', { code: 'floor_reached', detail: explanation });
  },
};
