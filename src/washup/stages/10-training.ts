import { dueStep, train } from '../../companies/pilots/training.rules';
import { type Books, rosterPilot, rosterPilots } from '../../core/books';
import { Refusal } from '../../core/refusal';
import { andList, counted } from '../../core/words';
import { withDefaults } from '../options/option.rules';
import { lessonOptions } from '../options/roster-options.rules';
import type { Stage } from './stage';

function trainWhileDue(books: Books, pilotId: string): Books {
  const step = dueStep(books.rules, rosterPilot(books, pilotId));
  return step ? trainWhileDue(train(books, { pilotId, skill: step.skill }), pilotId) : books;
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
      return rosterPilots(books).reduce((next, { id }) => trainWhileDue(next, id), books);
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
  }),
};
