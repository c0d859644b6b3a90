import { dueStep, type Lesson, train } from '../../companies/pilots/training.rules';
import { type Books, rosterPilot, rosterPilots } from '../../core/books';
import { Refusal } from '../../core/refusal';
import { andList, counted } from '../../core/words';
import { type Option, withDefaults } from '../options/option.rules';
import { lessonOption, lessonOptions } from '../options/roster-options.rules';
import type { Stage } from './stage';

function trainWhileDue(books: Books, pilotId: string): Books {
  const step = dueStep(books.rules, rosterPilot(books, pilotId));
  return step ? trainWhileDue(train(books, { pilotId, skill: step.skill }), pilotId) : books;
}

/** The steps that `trainWhileDue` would take, in its order. */
function dueLessons(books: Books, pilotId: string): Option<Lesson>[] {
  const pilot = rosterPilot(books, pilotId);
  const skill = dueStep(books.rules, pilot)?.skill;
  if (!skill) return [];
  const later = dueLessons(train(books, { pilotId, skill }), pilotId);
  return [...withDefaults(lessonOption(books, pilot, skill), () => true), ...later];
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
    dueTraining: rosterPilots(books).flatMap(({ id }) => dueLessons(books, id)),
  }),
};
