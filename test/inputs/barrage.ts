import { Auditor } from '../simulation/auditor';
import { Random } from '../simulation/random';
import type { Api } from '../support/api';
import { generate, type Generated, type Operation, operationsOf } from './requests';
import { NEED_NOT_SUCCEED, newWorld, type World } from './world';

/** By then the requests have folded, sold and settled most of what a league began with. */
const REQUESTS_A_LEAGUE = 600;

/** An operation that chance has brought no success gets so many tries, in so many more leagues. */
const [TRIES, SPARE_LEAGUES] = [25, 8];

const isSuccess = (status: number) => status >= 200 && status < 300;

/** Sends generated requests to every operation of the server's own document, in turn. Its webhooks all go to one receiver. */
export async function barrage(
  server: { admin: Api },
  receiverUrl: string,
  requests: number,
  seed = 1,
) {
  const { document } = server.admin.contract;
  const operations = operationsOf(document);
  const random = new Random(seed);
  const statuses: number[] = [];
  const succeeded = new Set<string>();
  const lastRefusals = new Map<string, string>();
  const faults = new Map<string, string>();
  const turns: Operation[] = [];

  async function attempt(operation: Operation, world: World, aim?: 'succeed') {
    const { operationId } = operation;
    const request = generate(operation, document.components.schemas, world, random, aim);
    const { status, fault, detail } = await send(server.admin, request);
    statuses.push(status);
    if (isSuccess(status)) succeeded.add(operationId);
    else lastRefusals.set(operationId, `${status} ${detail}`);
    const sample = `${request.target.slice(0, 300)} ${String(request.body).slice(0, 600)}`;
    if (fault) faults.set(`${operationId} ${status}`, `${fault}\nSent: ${sample}`);
  }

  for (let left = requests; left > 0; left -= REQUESTS_A_LEAGUE) {
    const world = await newWorld(server, receiverUrl);
    for (let sent = 0; sent < Math.min(left, REQUESTS_A_LEAGUE); sent++) {
      if (turns.length === 0) turns.push(...random.shuffled(operations));
      await attempt(turns.pop()!, world);
    }
    await Auditor.ofWhole(world.league.organizer, world.league.id);
  }

  const owes = ({ operationId }: Operation) =>
    !succeeded.has(operationId) && !(operationId in NEED_NOT_SUCCEED);
  for (let spare = 0; spare < SPARE_LEAGUES && operations.some(owes); spare++) {
    const world = await newWorld(server, receiverUrl);
    for (const operation of random.shuffled(operations)) {
      for (let tried = 0; tried < TRIES && owes(operation); tried++) {
        await attempt(operation, world, 'succeed');
      }
    }
  }

  const unreached = operations
    .filter(owes)
    .map(
      ({ operationId }) =>
        `${operationId} never succeeded (last: ${lastRefusals.get(operationId)}). Give it a request ` +
        'that does, in `leads` in test/inputs/world.ts, or else a reason in NEED_NOT_SUCCEED there.',
    );
  const gone = Object.keys(NEED_NOT_SUCCEED)
    .filter((name) => !operations.some(({ operationId }) => operationId === name))
    .map((name) => `NEED_NOT_SUCCEED names ${name}, which is no operation.`);
  return { faults: [...faults.values()], unreached: [...unreached, ...gone], statuses };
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
    contract.check(request.method, url, status, response.headers, body);
    return { status, detail: body?.detail };
  } catch (error) {
    return { status, fault: (error as Error).message.slice(0, 900) };
  }
}
