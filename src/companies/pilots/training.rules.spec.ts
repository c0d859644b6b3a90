import { company, pilot, pilotIn, RULES, verdictOn } from '../../../test/support/books';
import type { Pilot, Skill } from '../../core/pilot';
import { dueStep, legalSteps, train } from './training.rules';

const teach = (p: Partial<Pilot>, skill: Skill) =>
  train(company({ pilots: { p } }), { pilotId: 'p', skill });

describe('a step of training', () => {
  it('turns piloting 5 with 6 points into piloting 4 with 2, and costs no c-bills', () => {
    const books = teach({ skillPoints: 6 }, 'piloting');
    expect(pilotIn(books, 'p')).toMatchObject({ gunnery: 4, piloting: 4, skillPoints: 2 });
    expect(books.movements).toMatchObject([
      { asset: 'skill_points', category: 'training', pilotId: 'p', amount: -4, balance: 2 },
    ]);
  });

  it.each([
    [4, 5, ['gunnery', 'piloting']],
    [3, 5, ['piloting']],
    [5, 3, ['gunnery']],
    [2, 7, ['piloting']],
    [8, 1, ['gunnery']],
    [0, 1, ['piloting']],
    [0, 0, []],
  ])('is legal for a %d/%d crew in %j', (gunnery, piloting, skills) => {
    const steps = legalSteps(RULES, pilot({ gunnery, piloting }));
    expect(steps.map(({ skill }) => skill)).toEqual(skills);
  });

  it.each([
    [{ skillPoints: 8 }, 'allowed'],
    [{ skillPoints: 7 }, 'insufficient_skill_points'],
    [{ gunnery: 3, skillPoints: 99 }, 'skill_gap'],
    [{ gunnery: 2, piloting: 7, skillPoints: 99 }, 'skill_gap'],
    [{ gunnery: 7, piloting: 2, skillPoints: 2 }, 'allowed'],
    [{ gunnery: 0, piloting: 0, skillPoints: 99 }, 'skill_at_best'],
    [{ status: 'captive', skillPoints: 8 }, 'pilot_unavailable'],
    [{ status: 'departed', skillPoints: 8 }, 'not_on_roster'],
  ] as const)('in gunnery for a 4/5 crew but for %j: %s', (p, verdict) => {
    expect(verdictOn(() => teach(p, 'gunnery'))).toBe(verdict);
  });

  it('must wait for a crew in a signed force', () => {
    const books = company({ units: { a: { committed: true, crew: { skillPoints: 8 } } } });
    const lesson = { pilotId: 'a-crew', skill: 'gunnery' } as const;
    expect(verdictOn(() => train(books, lesson))).toBe('unit_committed');
  });
});

describe('a 4/5 crew that can pay for piloting alone', () => {
  it('is told the cost of both steps, and is not due until it can pay for gunnery', () => {
    expect(legalSteps(RULES, pilot({ skillPoints: 7 }))).toEqual([
      { skill: 'gunnery', cost: 8, affordable: false },
      { skill: 'piloting', cost: 4, affordable: true },
    ]);
    expect(dueStep(RULES, pilot({ skillPoints: 7 }))).toBeNull();
    expect(dueStep(RULES, pilot({ skillPoints: 8 }))?.skill).toBe('gunnery');
  });
});
