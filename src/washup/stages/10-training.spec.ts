import { pilotIn, refusalTo, verdictOn } from '../../../test/support/books';
import { attackerOf } from '../../../test/support/games';
import { offersOf } from '../../../test/support/settling';
import type { Books } from '../../core/books';
import type { Pilot, Skill } from '../../core/pilot';

/** Crews that did not fight, and so have exactly the points given here. */
const school = (pilots: Record<string, Partial<Pilot>>) => attackerOf({ pilots }).at('training');
const crew = (gunnery: number, piloting: number, skillPoints: number) => {
  return { gunnery, piloting, skillPoints };
};
const lessons = (...skills: Skill[]) => skills.map((skill) => ({ pilotId: 'p', skill }));
const stateOf = (books: Books) => {
  const { gunnery, piloting, skillPoints } = pilotIn(books, 'p');
  return `${gunnery}/${piloting} with ${skillPoints}`;
};

describe('the training stage with no list', () => {
  it.each([
    ['lets a crew save for the dearer step', crew(4, 5, 7), '4/5 with 7'],
    ['takes the dearer step as soon as it can be paid', crew(4, 5, 8), '3/5 with 0'],
    ['takes gunnery on a tie', crew(5, 5, 4), '4/5 with 0'],
    ['takes piloting where that is dearer', crew(6, 5, 4), '6/4 with 0'],
    ['does not wait for a step that the gap forbids', crew(3, 5, 4), '3/4 with 0'],
    // Gunnery 4 for 4, piloting 5 for 2 as the gap forbids gunnery, then gunnery 3 for 8.
    ['goes on until none is due', crew(5, 6, 17), '3/5 with 3'],
    ['stops at the best there is', crew(1, 0, 99), '0/0 with 79'],
    ['lets a captive wait', { ...crew(4, 5, 20), status: 'captive' as const }, '4/5 with 20'],
  ])('%s', (_rule, p, state) => {
    expect(stateOf(school({ p }).run())).toBe(state);
  });

  it("spends this game's points too", () => {
    const books = attackerOf({ units: { a: { crew: crew(5, 6, 2) } } }).finish();
    expect(pilotIn(books, 'a-crew')).toMatchObject(crew(4, 6, 0));
  });
});

describe('the training stage with a list', () => {
  it('lets a crew that is due take the cheaper step, if none is due after it', () => {
    const books = school({ p: crew(4, 5, 8) }).run({ train: lessons('piloting') });
    expect(stateOf(books)).toBe('4/4 with 4');
  });

  it('lets a crew that is not due take a step that it can pay for', () => {
    const books = school({ p: crew(4, 5, 6) }).run({ train: lessons('piloting') });
    expect(stateOf(books)).toBe('4/4 with 2');
  });

  it('takes the steps in the order given, each judged after the one before', () => {
    const side = school({ p: crew(3, 5, 16) });
    expect(stateOf(side.run({ train: lessons('piloting', 'gunnery') }))).toBe('2/4 with 0');
    expect(verdictOn(() => side.run({ train: lessons('gunnery', 'piloting') }))).toBe('skill_gap');
  });

  it('is refused while training is still due after the steps listed', () => {
    const side = school({ p: crew(4, 5, 12) });
    expect(verdictOn(() => side.run({ train: lessons('piloting') }))).toBe('training_due');
  });

  it('names every crew that is due, and no other', () => {
    const side = school({ Ada: crew(4, 5, 8), Bo: crew(4, 5, 7), Cy: crew(5, 6, 4) });
    const { code, detail } = refusalTo(() => side.run({ train: [] }));
    expect([code, ...new Set(detail.match(/Ada|Bo|Cy/g))]).toEqual(['training_due', 'Ada', 'Cy']);
  });

  it('is not held up by a captive', () => {
    const side = school({ p: { ...crew(4, 5, 8), status: 'captive' } });
    expect(verdictOn(() => side.run({ train: [] }))).toBe('allowed');
  });
});

describe('the options of the training stage', () => {
  it.each([
    [crew(4, 5, 4), [8, 'insufficient_skill_points'], [4, null]],
    [crew(3, 5, 12), [12, 'skill_gap'], [4, null]],
    [
      { ...crew(4, 5, 8), status: 'captive' as const },
      [8, 'pilot_unavailable'],
      [4, 'pilot_unavailable'],
    ],
  ])('price both steps of %j in skill points', (p, gunnery, piloting) => {
    const offered = school({ p }).options().train;
    expect(offersOf(offered?.filter(({ value }) => value.pilotId === 'p'))).toEqual([
      [{ pilotId: 'p', skill: 'gunnery' }, ...gunnery],
      [{ pilotId: 'p', skill: 'piloting' }, ...piloting],
    ]);
  });

  it('leave out a skill that is already 0', () => {
    const offered = school({ p: crew(0, 1, 0) }).options().train ?? [];
    const values = offered.map(({ value }) => value).filter(({ pilotId }) => pilotId === 'p');
    expect(values).toEqual(lessons('piloting'));
  });
});
