import { company, pilotIn, verdictOn } from '../../../test/support/books';
import { folded } from '../../../test/support/games';
import { rosterPilots } from '../../core/books';
import { giveUp, persuade, sendHome } from './captivity.rules';

const captive = { status: 'captive', captorId: 'blue', captureMissionId: 'mission' } as const;
const ace = { name: 'Ace', gunnery: 2, piloting: 3, trade: 'hover', skillPoints: 7 } as const;
const owner = company({
  gamesPlayed: 6,
  pilots: { ace: { ...ace, ...captive }, boss: { ...captive, commander: true }, home: {} },
});
const captor = company({ id: 'blue', gamesPlayed: 2 });

describe('sending a captive home', () => {
  it('leaves the crew active, with its points and without a seat', () => {
    const free = { ...ace, status: 'active', captorId: null, unitId: null };
    expect(pilotIn(sendHome(owner, 'ace'), 'ace')).toMatchObject(free);
  });

  it('takes back the giving up', () => {
    expect(pilotIn(sendHome(giveUp(owner, 'ace'), 'ace'), 'ace').givenUp).toBe(false);
  });

  it('is the end of a crew whose company has folded', () => {
    expect(pilotIn(sendHome(folded(owner), 'ace'), 'ace').status).toBe('departed');
  });
});

describe('giving a captive up', () => {
  it('leaves the crew with the captor', () => {
    expect(pilotIn(giveUp(owner, 'ace'), 'ace')).toMatchObject({ ...captive, givenUp: true });
  });

  it('is at once the end of a commander', () => {
    const books = giveUp(owner, 'boss');
    expect(pilotIn(books, 'boss')).toMatchObject({ status: 'departed', captorId: null });
    expect(verdictOn(() => persuade({ owner: books, captor }, 'boss', 6))).toBe('not_captive');
  });

  it('is for a captive, and only once', () => {
    expect(verdictOn(() => giveUp(owner, 'home'))).toBe('not_captive');
    expect(verdictOn(() => giveUp(giveUp(owner, 'ace'), 'ace'))).toBe('given_up');
  });
});

describe('persuasion', () => {
  const abandoned = { owner: giveUp(owner, 'ace'), captor };

  it('must wait until the owner has given the captive up', () => {
    expect(verdictOn(() => persuade({ owner, captor }, 'ace', 6))).toBe('not_given_up');
  });

  it("on a 6 brings the crew over, with skills, trade and points, on the captor's clock", () => {
    const after = persuade(abandoned, 'ace', 6);
    expect(after.joined).toBe(true);
    expect(after.captor?.pilots.at(-1)).toMatchObject({
      ...{ ...ace, id: 'ace', companyId: 'blue', status: 'active' },
      ...{ unitId: null, seatlessSince: 2, captorId: null, givenUp: false },
    });
    expect(rosterPilots(after.owner).map(({ id }) => id)).toEqual(['boss', 'home']);
  });

  it('moves the points out of one chain and into the other', () => {
    const after = persuade(abandoned, 'ace', 6);
    const defection = { asset: 'skill_points', category: 'defection', pilotId: 'ace' };
    expect([after.owner.movements, after.captor?.movements]).toMatchObject([
      [{ ...defection, amount: -7, balance: 0, counterpartyId: 'blue' }],
      [{ ...defection, amount: 7, balance: 7, counterpartyId: 'red' }],
    ]);
  });

  it('on a 5 loses the crew to both sides, with no second try', () => {
    const after = persuade(abandoned, 'ace', 5);
    expect([after.joined, pilotIn(after.owner, 'ace').status]).toEqual([false, 'departed']);
    expect(after.captor).toEqual(captor);
    expect(verdictOn(() => persuade(after, 'ace', 6))).toBe('not_captive');
  });

  it('by a guest takes the crew out of the league, even on a 6', () => {
    const after = persuade({ ...abandoned, captor: null }, 'ace', 6);
    expect([after.joined, pilotIn(after.owner, 'ace').status]).toEqual([true, 'departed']);
  });
});
