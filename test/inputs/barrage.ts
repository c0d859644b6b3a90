import { Auditor } from '../simulation/auditor';
import { Random } from '../simulation/random';
import type { Api } from '../support/api';
import { generate, type Generated, operationsOf } from './requests';
import { newWorld } from './world';

/** By then the requests have folded, sold and settled most of what a league began with. */
const REQUESTS_A_LEAGUE = 600;

/** Sends generated requests to every operation of the server's own document, in turn. */
export async function barrage(server: { admin: Api }, requests: number, seed = 1) {
  const { document } = server.admin.contract;
  const operations = operationsOf(document);
  const random = new Random(seed);
  const statuses = new Map(operations.map(({ operationId }) => [operationId, [] as number[]]));
  const faults = new Map<string, string>();
  const turns: typeof operations = [];

  for (let left = requests; left > 0; left -= REQUESTS_A_LEAGUE) {
    const world = await newWorld(server);
    for (let sent = 0; sent < Math.min(left, REQUESTS_A_LEAGUE); sent++) {
      if (turns.length === 0) turns.push(...random.shuffled(operations));
      const operation = turns.pop()!;
      const request = generate(operation, document.components.schemas, world, random);
      const { status, fault } = await send(server.admin, request);
      statuses.get(operation.operationId)!.push(status);
      const sample = `${request.target.slice(0, 300)} ${String(request.body).slice(0, 600)}`;
      if (fault) faults.set(`${operation.operationId} ${status}`, `${fault}\nSent: ${sample}`);
    }
    await Auditor.ofWhole(world.league.organizer, world.league.id);
  }

  const never = (fits: (status: number) => boolean) =>
    [...statuses].filter(([, seen]) => !seen.some(fits)).map(([operationId]) => operationId);
  return { faults: [...faults.values()], statuses: [...statuses.values()].flat(), never };
}

/** A fault is a 5xx, a dropped connection, or an answer that the document does not allow. */
async function send({ url: base, contract }: Api, { target, ...request }: Generated) {
  const url = new URL(base + target);
  let status = 0;
  try {
    const response = await fetch(url, {
      ...request,
      signal: AbortSignal.timeout(60_000),
    } as object);
    status = response.status;
    const type = response.headers.get('content-type');
    const isEndless = type?.startsWith('text/event-stream');
    const text = isEndless ? await response.body!.cancel() : await response.text();
    const body = /[/+]json\b/.test(type ?? '') ? JSON.parse(text!) : text;
    if (status >= 500) throw new Error(`${request.method} ${url.pathname} gave ${status}`);
    contract.check(request.method, url, status, type, body);
    return { status };
  } catch (error) {
    return { status, fault: (error as Error).message.slice(0, 900) };
  }
}
