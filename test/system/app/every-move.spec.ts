import { TASK_CODES } from '../../../src/seasons/waiting/task.rules';
import type { Api } from '../../support/api';
import { newLeague, reportOf, type TestCompany, type TestLeague } from '../../support/league';
import { useApp } from './harness';
import { phoneAt, rivals } from './scenes';

const app = useApp();

/** The control that does each action of a task, or that opens the form for it. */
const CONTROLS: Record<string, RegExp> = {
  found: /^Found the company$/,
  sign: /^(Sign|Pick your force)$/,
  cancel: /^(Call it off|Ask to call it off)$/,
  report: /^(Save and review|Report the game|Change the report)$/,
  confirm: /^(Confirm|Let it count)/,
  dispute: /^Dispute$/,
  run: /^Take the defaults$/,
  promote: /^Promote to commander$/,
  recruit: /^Recruit$/,
  assign: /^Take a seat$/,
  offer: /^(Offer a ransom|Ask a ransom|Name a price)/,
  give_up: /^Give up$/,
  release: /^Release/,
  persuade: /^Try to persuade/,
  accept: /^Accept/,
  decline: /^Decline/,
  approve: /^Approve$/,
  move: /^Bid$/,
};

const stranded = (unitIds: string[]) =>
  unitIds.map((unitId) => ({ unitId, fate: 'abandoned', crew: 'stranded', rescueRolls: [1] }));

async function againstPirates(league: TestLeague, { id: companyId, units, api }: TestCompany) {
  const { id } = await api.post(`${league.path}/missions`, {
    ...{ type: 'open_engagement', size: 'small', defender: { guest: 'Pirates' } },
    attacker: { companyId, employer: 'Liao', unitIds: units },
  });
  const lost = { fieldHeldBy: 'defender', attacker: { units: stranded(units.slice(1)) } };
  await api.put(`/missions/${id}/report`, reportOf(lost));
  return id;
}

/** A company of three scouts, two of whose crews the Pirates hold. */
async function raided(league: TestLeague) {
  const company = await league.company('Raided', ['scout', 'scout', 'scout']);
  const id = await againstPirates(league, company);
  await league.organizer.post(`/missions/${id}/confirm`, { side: 'defender', version: 1 });
  await company.settle();
  return company;
}

/** A league in which somebody has each kind of task, and all those members. */
async function busyLeague() {
  const rules = { missions: { bothMaySucceed: false } };
  const league = await newLeague(app.server, { rules });
  const members: { api: Api }[] = [{ api: league.organizer }, await league.member()];
  const company = async (name: string) => {
    const founded = await league.company(name, ['scout', 'scout', 'scout']);
    members.push(founded);
    return founded;
  };
  const game = async (name: string, terms = {}) => {
    const [a, b] = [await company(`${name} A`), await company(`${name} B`)];
    return { a, b, path: `/missions/${(await league.sign(a, b, terms)).id}` };
  };
  await game('Proposed', { defender: { unitIds: undefined } });
  const signed = await game('Signed');
  await signed.a.api.post(`${signed.path}/cancel`, { reason: 'Ill' });
  const disputed = await game('Disputed');
  await disputed.a.api.put(`${disputed.path}/report`, reportOf());
  await disputed.b.api.post(`${disputed.path}/dispute`, { reason: 'No' });
  const won = await game('Won');
  await won.a.api.put(`${won.path}/report`, reportOf({ defender: { outcome: 'success' } }));
  await won.b.api.post(`${won.path}/confirm`, { side: 'defender', version: 1 });
  await againstPirates(league, await company('Reporting'));

  const { a, b, path } = await game('Rout', { attacker: { salvageRights: 100 } });
  await league.organizer.put(
    `${path}/report`,
    reportOf({ defender: { units: stranded(b.units.slice(1)) } }),
  );
  await b.settle();
  await a.settle({ through: 'salvage' });
  await b.api.post(`/pilots/${b.pilots[2]}/give-up`);
  const offer = (by: TestCompany, body: object) =>
    by.api.post(`${league.path}/deals`, { ...body, price: 5, proposedBy: by.id });
  await offer(b, { kind: 'ransom', pilotId: b.pilots[1] });
  const gift = await offer(b, { kind: 'payment', payerId: b.id, payeeId: a.id, note: 'A gift' });
  await a.api.post(`/deals/${gift.id}/accept`);

  const victim = await raided(league);
  await offer(victim, { kind: 'ransom', pilotId: victim.pilots[1] });
  await victim.api.post(`/pilots/${victim.pilots[2]}/give-up`);
  const kill = ({ path }: TestCompany, ids: string[]) =>
    league.organizer.post(`${path}/adjustments`, {
      reason: 'A plague',
      pilots: ids.map((pilotId) => ({ pilotId, status: 'killed' })),
    });
  const [headless, empty] = [await company('Headless'), await company('Empty')];
  await kill(headless, headless.pilots.slice(0, 1));
  await kill(empty, empty.pilots);
  const memberIds = [headless.ownerId, empty.ownerId];
  await headless.api.post(`${league.path}/scenarios`, { kind: 'rescue', memberIds });
  await league.changeRules({ recruiting: { patienceGames: 1 } });
  return { league, members: [...members, victim] };
}

it('leads from each task to a screen that has a control for every one of its actions', async () => {
  const { league, members } = await busyLeague();
  const tried = new Map<string, string>();
  for (const { api } of members) {
    const tasks = await api.all(`${league.path}/waiting?scope=mine`);
    const kindOf = ({ code, companyId, actions }: any) =>
      [code, companyId === null, actions.map(({ name }: any) => name)].join();
    if (tasks.every((task) => tried.has(kindOf(task)))) continue;
    const phone = await app.device(api.token);
    for (const task of tasks) {
      if (tried.has(kindOf(task))) continue;
      tried.set(kindOf(task), task.code);
      await phone.tap('Home', phone.page.getByRole('navigation'));
      await phone.page.getByRole('link', { name: task.detail }).first().click();
      for (const { name } of task.actions) await phone.offers(CONTROLS[name]!);
    }
    await phone.page.context().close();
  }
  expect([...new Set(tried.values())].sort()).toEqual([...TASK_CODES].sort());
  const actions = [...tried.keys()].flatMap((kind) => kind.split(',').slice(2));
  expect([...new Set(actions)].sort()).toEqual(Object.keys(CONTROLS).sort());
});

it("brings a guest's captives home, in the guest's name", async () => {
  const league = await newLeague(app.server);
  const company = await raided(league);
  const desk = await app.device(league.organizer.token);
  await desk.tap('Ask a ransom for Crew 2 of Raided, or release them, for Pirates');
  await desk.tap('Ask a ransom for Pirates', desk.row('Captives', 'Crew 2'));
  await desk.fill('Price', '90,000,000');
  await desk.sees(/The treasury of Raided is [\d,]+ short, so this cannot be paid yet/);
  await desk.expectSound('guest-ransom');
  await desk.tap('Send the offer');
  await desk.tap('Withdraw for Pirates');

  const offer = { kind: 'ransom', pilotId: company.pilots[1], proposedBy: company.id };
  await company.api.post(`${league.path}/deals`, { ...offer, price: 1 });
  await desk.tap('Decline for Pirates');
  await desk.sees('Declined');
  await company.api.post(`${league.path}/deals`, { ...offer, price: 50_000 });
  await desk.sees('−50,000');
  await desk.expectSound('guest-deals');
  await desk.tap('Accept for Pirates');
  await desk.tap('Accept at 50,000');
  await desk.sees('Settled');
  await desk.tap('Release for Pirates');
  await desk.tap('Let them go');
  await desk.sees('Nobody is held, by either side.');
  expect((await company.ledger('?category=ransom')).map(({ explanation }) => explanation)).toEqual([
    'Ransom, Crew 2: 50,000 agreed, from Raided to Pirates',
  ]);
});

it('withdraws a deal that awaits approval', async () => {
  const { league, own, rival } = await rivals(app);
  const gift = { kind: 'payment', payerId: own.id, payeeId: rival.id, note: 'A gift', price: 5 };
  const { id } = await own.api.post(`${league.path}/deals`, { ...gift, proposedBy: own.id });
  await rival.api.post(`/deals/${id}/accept`);
  const phone = await phoneAt(app, own, `${own.path}/deals`);
  await phone.sees('Awaiting approval');
  await phone.tap('Withdraw');
  await phone.sees('Withdrawn');
  expect((await own.api.get(`/deals/${id}`)).status).toBe('withdrawn');
});

it('says that calling a signed game off only asks, and takes the request back', async () => {
  const { league, own, rival } = await rivals(app);
  const { id } = await league.sign(own, rival);
  const [phone, other] = [
    await phoneAt(app, own, `/games/${id}`),
    await app.device(rival.api.token),
  ];
  await phone.tap('Ask to call it off');
  await phone.sees('This only asks. The game stands until Dust Devils agrees');
  await phone.fill('Why?', 'A cold');
  await phone.expectSound('ask-to-cancel');
  await phone.tap('Send the request');
  const asked =
    'Iron Magpies asked to cancel the medium open engagement against Dust Devils: A cold';
  await other.sees(asked);
  await phone.tap('Play after all');
  await other.page.getByText(asked).waitFor({ state: 'detached' });
  expect(await own.api.get(`/missions/${id}`)).toMatchObject({
    status: 'signed',
    cancellation: null,
  });
});
