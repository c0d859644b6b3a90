import { DESIGNS } from '../support/designs';
import { TestLeague } from '../support/league';
import type { useReleased } from './fixtures';

type Released = Pick<ReturnType<typeof useReleased>, 'as' | 'companyOf'>;

/** Goes on from where `playLeague` stopped: an undo, the open wash-up, a sealed choice and a new game. */
export async function playOn(known: any, { as, companyOf }: Released) {
  const [kites, owls] = [await companyOf('Cy'), await companyOf('Di')];
  const before = await owls.treasury();
  await owls.api.post(`/events/${known.undoable}/undo`);
  expect(await owls.treasury()).toBe(before + DESIGNS.scout.cost);
  await kites.settle();

  const move = { type: 'seal_allocation', tokens: 1 };
  const { waitingOn } = await as('Bo').post(`${known.scenario}/moves`, move);
  expect(waitingOn).toEqual([(await as('Ann').get('/me')).id]);

  const league = new TestLeague(known.leagueId, '', as('The organizer'));
  await league.play(owls, kites);
  for (const company of [owls, kites]) await company.settle();
  return { league, owls };
}
