import { Refused } from './api';

/** Awaits a request that must be refused, and gives the problem. */
export async function expectRefusal(request: Promise<unknown>, status: number, code: string) {
  const outcome = await request.then(
    (body) => ({ status: 'success', body: body as any }),
    (error) => (error instanceof Refused ? error.reply : Promise.reject(error)),
  );
  expect({
    status: outcome.status,
    code: outcome.body.code,
    detail: outcome.body.detail,
  }).toMatchObject({ status, code });
  return outcome.body;
}

export const amountsOf = (entries: { amount: number }[]) => entries.map(({ amount }) => amount);
