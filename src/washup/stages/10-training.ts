import { type Books, rosterPilot, rosterPilots } from '../../core/books';
import { type Pilot, SKILLS } from '../../core/pilot';
import { refuseFaults } from '../../core/refusal';
import { counted } from '../../core/words';
import { dueStep, type Lesson, stepCost, train } from '../../companies/pilots/training.rules';
import { offer, type Option, type Stage } from './stage';

function trainWhileDue(books: Books, pilotId: string): Books {
  const step = dueStep(books.rules, rosterPilot(books, pilotId));
  return step ? trainWhileDue(train(books, { pilotId, skill: step.skill }), pilotId) : books;
}

function assertNoneDue(books: Books): void {
  const faults = rosterPilots(books)
    .filter((pilot) => dueStep(books.rules, pilot))
    .map(({ id, name, skillPoints }) => ({
      pointer: '/train',
      detail: `${name} (${id}) has ${counted(skillPoints, 'point')} and must train`,
    }));
  refuseFaults('training_due', faults);
}

function lessonsFor(books: Books, pilot: Pilot): Option<Lesson>[] {
  return SKILLS.flatMap((skill) => {
    const price = stepCost(books.rules, pilot, skill);
    if (price === undefined) return [];
    const label = `Train ${pilot.name} to ${skill} ${pilot[skill] - 1}`;
    return offer({ value: { pilotId: pilot.id, skill }, label, price }, (lesson) =>
      train(books, lesson),
    );
  });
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

  options: (books) => ({ train: rosterPilots(books).flatMap((pilot) => lessonsFor(books, pilot)) }),
};
