import { Refusal } from '../../core/refusal';
import { REFUSAL_CODES, type RefusalCode } from '../../core/refusal-codes';
import { spoken } from '../../core/words';
import { problemFor, statusOf } from '../problem';
import { type Content, SCHEMA_PATH } from './schema';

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
  const responses: Record<string, Content> = {};
  for (const first of refusals) {
    const status = statusOf(first);
    const codes = [...new Set(refusals.filter((code) => statusOf(code) === status))].sort();
    if (status in responses) continue;
    responses[status] = {
      description: codes.map((code) => `\`${code}\``).join(', '),
      'x-codes': codes,
      content: {
        'application/problem+json': {
          schema: { $ref: `${SCHEMA_PATH}Problem` },
          examples: { [first]: { $ref: `#/components/examples/${first}` } },
        },
      },
    };
  }
  return responses;
}
