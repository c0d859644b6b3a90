import { dueStep, train } from '../../companies/pilots/training.rules';
import { type Books, rosterPilot, rosterPilots } from '../../core/books';
import type { Skill } from '../../core/pilot';
import { Refusal } from '../../core/refusal';
import { andList, counted } from '../../core/words';
import { withDefaults } from '../options/option.rules';
import { lessonOption, lessonOptions } from '../options/roster-options.rules';
import type { Stage } from './stage';

/** The lessons that a crew must take, in order, each with the books before and after it. */
function dueLessons(
  before: Books,
  pilotId: string,
): { before: Books; skill: Skill; after: Books }[] {
  const skill = dueStep(before.rules, rosterPilot(before, pilotId))?.skill;
  if (!skill) return [];
  const after = train(before, { pilotId, skill });
  return [{ before, skill, after }, ...dueLessons(after, pilotId)];
}

function assertNoneDue(books: Books): void {
  const due = rosterPilots(books).filter((pilot) => dueStep(books.rules, pilot));
  if (due.length === 0) return;
  const faults = due.map(({ id, name, skillPoints }) => ({
    pointer: '/train',
    detail: `${name} (${id}) has ${counted(skillPoints, 'point')} and must train`,
  }));
  const detail = `${andList(due.map(({ name }) => name))} must still train`;
  throw new Refusal('training_due', detail, faults);
}

export const training: Stage = {
  choices: ['train'],

  run(books, _game, { train: lessons }) {
    if (!lessons) {
      return rosterPilots(books).reduce(
        (next, { id }) => dueLessons(next, id).at(-1)?.after ?? next,
        books,
      );
    }
    const trained = lessons.reduce(train, books);
    assertNoneDue(trained);
    return trained;
  },

  carryOut: (books, { train: lessons = [] }) => lessons.reduce(train, books),

  options: (books) => ({
    train: withDefaults(
      lessonOptions(books),
      ({ pilotId, skill }) => dueStep(books.rules, rosterPilot(books, pilotId))?.skill === skill,
    ),
    dueTraining: withDefaults(
      rosterPilots(books).flatMap(({ id }) =>
        dueLessons(books, id).flatMap(({ before, skill }) =>
          lessonOption(before, rosterPilot(before, id), skill),
        ),
      ),
      () => true,
    ),
  }),
};
