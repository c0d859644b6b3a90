import type { TestCompany, TestLeague } from '../support/league';
import { newLeague } from '../support/league';
import { useServer } from '../support/server';

const server = useServer();

/** The request that carries out each kind of option. */
const routesFor = (league: TestLeague, { path }: TestCompany) => ({
  repair: (id: string) => [`/units/${id}/repair`, {}],
  sell: (id: string) => [`/units/${id}/sell`, {}],
  upgrade: ({ unitId, designId }: any) => [`/units/${unitId}/upgrade`, { designId }],
  train: ({ pilotId, skill }: any) => [`/pilots/${pilotId}/train`, { skill }],
  recruit: (value: object) => [`${path}/pilots`, value],
  assign: (value: object) => [`${path}/assignments`, { assign: [value] }],
  promote: (id: string) => [`/pilots/${id}/promote`, {}],
  giveUp: (id: string) => [`/pilots/${id}/give-up`, {}],
  ransom: (value: object) => [`${league.path}/deals`, { ...value, price: 1 }],
  buyBack: (value: object) => [`${league.path}/deals`, { ...value, price: 1 }],
});

it("gives each of a company's options the verdict and the price of its route", async () => {
  const league = await newLeague(server, {
    rules: {
      founding: {
        crews: [
          { count: 1, gunnery: 4, piloting: 4, commander: true },
          { count: 2, gunnery: 5, piloting: 6, commander: false },
        ],
      },
    },
  });
  await league.design('sentryW5');
  const red = await league.company('Red', ['sentry']);
  const blue = await league.company('Blue', ['sentry', 'scout', 'tank']);
  const units = [
    { unitId: blue.units[0], crew: 'killed', damage: { armorDamaged: true } },
    { unitId: blue.units[1], fate: 'wrecked', rescueRolls: [1] },
  ];
  await league.play(red, blue, { defender: { units } }, { attacker: { salvageRights: 100 } });

  const seen = new Set<string>();
  async function tryAll(company: TestCompany) {
    const options = await company.api.get(`${company.path}/options`);
    for (const [kind, route] of Object.entries<any>(routesFor(league, company))) {
      for (const { value, allowed, reason, detail, amount = 0 } of options[kind]) {
        const [path, body] = route(value);
        const { status, body: got } = await company.api.send('POST', `${path}?dryRun=true`, body);
        seen.add(`${kind} ${allowed}`);
        const entries = got.receipt?.companies.flatMap((each: any) => each.entries) ?? [];
        const posted = entries.reduce((total: number, entry: any) => total + entry.amount, 0);
        const outcome = status < 300 ? { posted } : { reason: got.code, detail: got.detail };
        expect([kind, outcome]).toEqual([kind, allowed ? { posted: amount } : { reason, detail }]);
      }
    }
    return options;
  }

  await tryAll(blue);
  await red.settle();
  await blue.settle({ repair: [], bonus: [blue.pilots[2]] });
  await tryAll(red);
  expect(await tryAll(blue)).toMatchObject({
    ransom: [{ value: { pilotId: blue.pilots[1] }, otherName: 'Red', allowed: true }],
    buyBack: [{ value: { unitId: blue.units[1] }, otherName: 'Red', allowed: true }],
  });
  const kinds = Object.keys(routesFor(league, blue));
  expect(kinds.filter((kind) => !seen.has(`${kind} true`))).toEqual([]);

  const persuasion = async () => (await red.api.get(`${red.path}/options`)).persuade;
  expect(await persuasion()).toMatchObject([{ reason: 'not_given_up' }]);
  await blue.api.post(`/pilots/${blue.pilots[1]}/give-up`);
  expect(await persuasion()).toMatchObject([{ value: blue.pilots[1], allowed: true }]);
  expect((await tryAll(blue)).ransom).toMatchObject([{ reason: 'given_up' }]);

  await blue.api.post(`${blue.path}/fold`);
  expect(Object.values(await blue.api.get(`${blue.path}/options`)).flat()).toEqual([]);
});

it('suggests a name for a recruit that no crew of the company has', async () => {
  const league = await newLeague(server);
  const company = await league.company('Red');
  const suggested = async () =>
    (await company.api.get(`${company.path}/options`)).recruit[0].value.name;
  expect(await suggested()).toBe('Crew 9');

  const pilots = company.pilots.slice(1, 3).map((pilotId) => ({ pilotId, status: 'killed' }));
  await league.organizer.post(`${company.path}/adjustments`, { reason: 'An accident', pilots });
  expect(await suggested()).toBe('Crew 9');
});
