import { distinct, groupBy } from '../../core/records';
import { Refusal } from '../../core/refusal';
import { REFUSAL_CODES, type RefusalCode } from '../../core/refusal-codes';
import { spoken } from '../../core/words';
import { problemFor, statusOf } from '../problem';
import { type HeaderName, headerRefs, USUAL_HEADERS } from './headers';
import { type Content, SCHEMA_PATH } from './schema';

const HEADERS_BY_STATUS: Partial<Record<number, HeaderName[]>> = {
  401: ['WWW-Authenticate'],
  429: ['Retry-After'],
  503: ['Retry-After'],
};

/** One for each code that an operation shows, which all such operations share. */
export function problemExamples(
  operations: { responses: Record<string, Content> }[],
): Record<string, object> {
  const shown = new Set(
    operations
      .flatMap(({ responses }) => Object.values(responses))
      .flatMap(({ content = {} }) => Object.values(content))
      .flatMap(({ examples = {} }) => Object.keys(examples)),
  );
  const codes = Object.values(REFUSAL_CODES)
    .flat()
    .filter((code) => shown.has(code));
  return Object.fromEntries(
    codes.map((code) => [code, { value: problemFor(new Refusal(code, spoken(code))) }]),
  );
}

export function problemResponses(refusals: RefusalCode[]): Record<string, Content> {
  const byStatus = groupBy(distinct(refusals).sort(), statusOf);
  return Object.fromEntries(
    [...byStatus].map(([status, codes]) => [status, problemResponse(status, codes)]),
  );
}

function problemResponse(status: number, codes: RefusalCode[]): Content {
  const [shown = ''] = codes;
  return {
    description: codes.map((code) => `\`${code}\``).join(', '),
    'x-codes': codes,
    headers: headerRefs([...USUAL_HEADERS, ...(HEADERS_BY_STATUS[status] ?? [])]),
    content: {
      'application/problem+json': {
        schema: { $ref: `${SCHEMA_PATH}Problem` },
        examples: { [shown]: { $ref: `#/components/examples/${shown}` } },
      },
    },
  };
}

/**
 * Replaces each operation's problem responses with references, and gives those that differ. One is named
 * after its code, or if it has several after the first operation that gives it.
 */
export function shareProblems(
  operations: { operationId?: unknown; responses: Record<string, Content> }[],
): Record<string, Content> {
  const names = new Map<string, string>();
  const shared: Record<string, Content> = {};
  for (const { operationId, responses } of operations) {
    for (const [status, response] of Object.entries(responses)) {
      const codes = response['x-codes'] as RefusalCode[] | undefined;
      if (!codes) continue;
      const key = codes.join();
      const name =
        names.get(key) ?? (codes.length === 1 ? key : `${String(operationId)}_${status}`);
      names.set(key, name);
      shared[name] = response;
      responses[status] = { $ref: `#/components/responses/${name}` };
    }
  }
  return shared;
}
