import { Webhook } from 'standardwebhooks';
import type { TestLeague } from '../support/league';
import type { Inbox, Received } from '../support/receiver';
import { until } from '../support/until';

/** A league's webhook to an inbox. */
export async function hook(league: TestLeague, inbox: Inbox, given = {}, by = league.organizer) {
  const body = { url: inbox.url, format: 'standard', ...given };
  const { id, secret, afterSeq } = await by.post(`${league.path}/webhooks`, body);
  const state = async () =>
    (await league.organizer.all(`${league.path}/webhooks`)).find((each) => each.id === id);
  const becomes = (what: string, holds: (webhook: any) => unknown) =>
    until(`the webhook to be ${what}`, async () => holds(await state())).then(state);
  return {
    path: `/webhooks/${id}`,
    id: id as string,
    secret: secret as string,
    inbox,
    state,
    becomes,
    /** The league's events since it was set up. */
    events: () => league.events(`?after=${afterSeq}`),
    /** By the reference library, which throws at a bad signature. */
    verify: ({ text, headers }: Received): any => new Webhook(secret).verify(text, headers),
    async caughtUp() {
      const { seq } = (await league.events()).at(-1);
      return becomes('up to date', (webhook) => webhook.afterSeq === seq);
    },
  };
}

export const seqsOf = (requests: Received[]) => requests.map(({ body }) => body.data.seq);
