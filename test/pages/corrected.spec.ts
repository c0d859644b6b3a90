import { newLeague, reportOf } from '../support/league';
import { useServer } from '../support/server';
import { CLOSING, playWorkedExample } from '../support/worked-example';
import { playAlliedGame } from './allied-game';
import { Visitor } from './visitor';

const server = useServer();
const visit = (path: string) => new Visitor(server.url).open(path);
const struck = (html: string) =>
  [...html.matchAll(/<s>([^<]*)<\/s> <mark>/g)].map(([, text]) => text);
const chartOf = (html: string) => /aria-label="(Start[^"]*)"/.exec(html)![1];

/** Red has won a medium game, and both have settled it. */
async function twoCompanies() {
  const league = await newLeague(server, { public: true });
  const [red, blue] = [
    await league.company('Red', ['sentry']),
    await league.company('Blue', ['scout']),
  ];
  const first = await league.play(red, blue);
  const settled = await red.settle();
  await blue.settle();
  const amend = (reason: string, outcome: string) =>
    league.organizer.post(`/missions/${first.id}/amend`, {
      reason,
      report: reportOf({ attacker: { outcome } }),
    });
  return { league, red, blue, first, settled, amend, path: `/washups/${settled.id}` };
}

const HALF_PAY = 2_250_000;
const figure = (value: number) => value.toLocaleString('en-US');

it('leads an amended sheet with the corrected result, and marks what no longer holds', async () => {
  const { red, settled, amend, path } = await twoCompanies();
  const change = settled.treasury - settled.openingTreasury;
  expect(settled).toMatchObject({ change, corrections: [] });
  await amend('The convoy got through', 'failure');

  expect(await red.api.get(path)).toMatchObject({
    treasury: settled.treasury,
    change: change - HALF_PAY,
  });
  const { text, html } = await visit(path);
  expect(text).toMatch(
    /Amended on .* by The organizer : The convoy got through .* Outcome Failure/,
  );
  expect(text).toContain(
    `Corrected change +${figure(change - HALF_PAY)} Before corrections +${figure(change)}`,
  );
  expect(struck(html)).toEqual([0, 1].map((stage) => settled.stages[stage].entries[0].explanation));
  expect(text).not.toContain('since it closed');
  expect(text).toContain((await red.ledger()).at(-1).hash);

  const roster = await visit(red.path);
  const after = figure(settled.treasury - HALF_PAY);
  expect(roster.text).toContain(
    `Failure as attacker Amended +${figure(change - HALF_PAY)} ${after}`,
  );
  expect(chartOf(roster.html)).toBe(`Start: 30,000,000; Game 1: ${after}; Now: ${after}`);

  await amend('It did not after all', 'success');
  expect(struck((await visit(path)).html)).toEqual([]);
});

it("keeps an amendment out of a later game's open wash-up, and in the chart at its own game", async () => {
  const { league, red, blue, settled, amend } = await twoCompanies();
  await league.play(red, blue);
  await red.settle({ through: 'upkeep' });
  await amend('Misread', 'failure');
  const second = await red.settle();
  expect(second).toMatchObject({ change: settled.change, otherEntries: [], corrections: [] });
  const { text } = await visit(`/washups/${second.id}`);
  expect(text).toContain(`Change +${figure(settled.change)}`);
  expect(text).toContain('a correction to an earlier game moved the treasury by −2,250,000');
  const [one, two] = [settled.treasury - HALF_PAY, await red.treasury()].map(figure);
  expect(chartOf((await visit(red.path)).html)).toBe(
    `Start: 30,000,000; Game 1: ${one}; Game 2: ${two}; Now: ${two}`,
  );
});

it('forgets an amendment that was rewound, but for a notice', async () => {
  const { league, red, settled, amend, path } = await twoCompanies();
  const { receipt } = await amend('Misread', 'failure');
  await league.organizer.post(`/events/${receipt.eventId}/rewind`, { reason: 'Wrong game' });
  expect(await red.api.get(path)).toMatchObject({ change: settled.change, corrections: [] });
  const { text, html } = await visit(path);
  expect(text).toMatch(/Taken back on .*Wrong game .* Outcome Success/);
  expect(text).not.toMatch(/Misread|since it closed/);
  expect(struck(html)).toEqual([]);
});

it('shows a void game as void, with nothing left of it', async () => {
  const { league, red, first, path } = await twoCompanies();
  await league.organizer.post(`/missions/${first.id}/void`, { reason: 'Entered twice' });
  expect((await visit(path)).text).toMatch(
    /Voided on .*Entered twice .* Outcome Void .* Corrected change 0 /,
  );
  expect((await visit(red.path)).text).toContain(`Void 0 ${figure(await red.treasury())}`);
});

it('marks the note of a wreck that an amendment gave back', async () => {
  const { league, defender, mission, report } = await playWorkedExample(server, { public: true });
  const path = `/washups/${mission.defender.washupId}`;
  expect((await visit(path)).text).toMatch(/Shockwave .* is lost: it was left wrecked/);
  expect((await visit(defender.path)).text).toMatch(
    /Units that have left .*Shockwave.* Lost in battle/,
  );
  const amendment = { reason: 'Night fell', report: { ...report, fieldHeldBy: 'nobody' } };
  await league.organizer.post(`/missions/${mission.id}/amend`, amendment);
  const { html } = await visit(path);
  expect(struck(html)).toContainEqual(expect.stringMatching(/Shockwave .* is lost/));
  expect(struck(html)).not.toContainEqual(expect.stringContaining('by a correction'));
  const { text } = await visit(defender.path);
  expect(text).toContain('Wreck');
  expect(text).not.toContain('Units that have left');
  const taken = await visit(`/washups/${mission.attacker.washupId}`);
  expect(taken.text).toContain(
    `Corrected change −${figure(16_074_972 - CLOSING.attacker + 1_231_558)}`,
  );
});

it('leaves out a stage that was undone before the close', async () => {
  const league = await newLeague(server, { public: true });
  const [red, blue] = [
    await league.company('Red', ['sentry']),
    await league.company('Blue', ['scout']),
  ];
  await league.play(red, blue);
  await red.settle({ through: 'training' });
  const { receipt } = await red.settle({
    through: 'recruiting',
    recruit: [{ name: 'Second thoughts' }],
  });
  await red.api.post(`/events/${receipt.eventId}/undo`);
  const { id } = await red.settle();
  expect((await visit(`/washups/${id}`)).text).not.toMatch(/since it closed|Second thoughts/);
});

it('explains each adjustment on the roster, and where a unit went', async () => {
  const league = await newLeague(server, { public: true });
  const red = await league.company('Red', ['sentry', 'scout']);
  const adjust = (body: object) => league.organizer.post(`${red.path}/adjustments`, body);
  await adjust({ reason: 'A fine', cbills: -5000 });
  await adjust({ reason: 'Never owned', removeUnits: [red.units[0]] });
  await red.api.post(`/units/${red.units[1]}/sell`);
  const { text } = await visit(red.path);
  expect(text).toMatch(
    /Adjustments Reason By C-bills A fine .* The organizer .* −5,000 Never owned /,
  );
  expect(text).toMatch(
    /Units that have left .* Sentry SNT-04 Removed by an organizer Never owned .* Sold /,
  );
});

it('shows allies, battle value, the title and story, and the state of a wreck in words', async () => {
  const { lead, foe, mission } = await playAlliedGame(server);
  const { text } = await visit(`/washups/${mission.attacker.washupId}`);
  expect(text).toContain(
    'The Ford at Dawn · Open engagement (medium) against Northumberland Fusiliers · with Constantinople Irregulars',
  );
  expect(text).toContain('Nobody had told the tank.');
  expect(text).toContain('Force 60 tons, BV 1,069+');
  const lost = await visit(`/washups/${mission.defender.washupId}`);
  expect(lost.text).toContain(
    'downed by Wolfeschlegelstein · claimed by Eisenbahnpanzerzug Kompanie',
  );
  const roster = await visit(lead.path);
  expect(roster.text).toContain('Wreck, no crew 1 gyro hit');
  expect(roster.text).toContain('Sitting out 1 game');
  expect((await visit(foe.path)).text).toContain(
    'Lost in battle now with Eisenbahnpanzerzug Kompanie',
  );
});

it('lets nobody leave after 0 games', async () => {
  const { league, red } = await twoCompanies();
  await league.changeRules({ recruiting: { patienceGames: 1 } });
  expect((await visit(red.path)).text).toContain(
    'Leaves at the end of the next wash-up unless seated',
  );
});
