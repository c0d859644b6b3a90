import { announce } from './harness/announce';
import { compare, type Comparison, inTurn, type Timing } from './harness/figures';
import { share, timed } from './harness/load';
import { withPaymaster } from './harness/processes';
import { withScratch } from './harness/scratch';
import type { Plan } from './plan';
import { foundLeagues, playGame, wholeWashup } from './season';
import { settleRound } from './washups';

type Round = () => Promise<Timing[]>;

/** This checkout's wash-ups against another's. Each has its own database, and they take turns. */
export function compareWithCheckout(
  serverUrl: string,
  checkout: string,
  plan: Plan,
): Promise<Comparison> {
  return withRounds(serverUrl, undefined, plan, (ours) =>
    withRounds(serverUrl, checkout, plan, async (theirs) => {
      announce('Wash-ups, in turns');
      const round = async (): Promise<Record<'server' | 'baseline', Timing[]>> => ({
        server: await ours(),
        baseline: await theirs(),
      });
      return compare(await inTurn(plan.rounds, round));
    }),
  );
}

function withRounds<Result>(
  serverUrl: string,
  checkout: string | undefined,
  plan: Plan,
  use: (round: Round) => Promise<Result>,
): Promise<Result> {
  return withScratch(serverUrl, ({ folder, url, sql }) =>
    withPaymaster(
      folder,
      { DATABASE_URL: url },
      async ({ port }) => {
        announce(`Founding ${plan.leagues} leagues on ${checkout ?? 'this checkout'}`);
        const companies = await foundLeagues(port, plan.leagues, plan.companiesEach);
        await settleRound(port, companies);
        await sql.query('ANALYZE');
        return use(async () => {
          const open = await share(port, companies, playGame);
          await sql.query('VACUUM');
          return share(port, open.map(wholeWashup), timed);
        });
      },
      checkout,
    ),
  );
}
