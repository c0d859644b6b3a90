import { readFileSync } from 'node:fs';
import { compact } from './baseline';
import { breakingChanges } from './breaking-changes';
import { fixture } from './fixtures';

/** Each break that the document can show: the release that made it, and the changelog's words for it. */
const BREAKS = [
  {
    since: 3,
    named: 'A mission has no `dispute`',
    is: /\/missions\S* 20[01]\S*\.dispute: is removed$/,
  },
];

it.each([1, 2, 3])('openapi.json has exactly the named breaks of version %i', (version) => {
  const baseline = JSON.parse(fixture(version, 'openapi.json'));
  const changes = breakingChanges(baseline, JSON.parse(readFileSync('openapi.json', 'utf8')));
  const allowed = BREAKS.filter(({ since }) => since > version);
  expect(changes.filter((change) => !allowed.some(({ is }) => is.test(change)))).toEqual([]);
  expect(allowed.filter(({ is }) => !changes.some((change) => is.test(change)))).toEqual([]);
});

it.each(BREAKS)('the changelog says: $named', ({ named }) => {
  expect(readFileSync('CHANGELOG.md', 'utf8').replace(/\s+/g, ' ')).toContain(named);
});

describe('the check', () => {
  const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
  const json = (name: string) => ({ content: { 'application/json': { schema: ref(name) } } });
  const shape = (properties: object, required: string[] = []) => ({
    type: 'object',
    properties,
    required,
  });
  const tagged = (tag: string) => shape({ kind: { type: 'string', enum: [tag] } }, ['kind']);

  /** A made-up API, with its parts by name. */
  function madeUp(): any {
    const order = shape(
      {
        name: { type: 'string', maxLength: 200 },
        price: { type: ['integer', 'string'], minimum: 0 },
        sizes: { type: 'array', items: { type: 'string', enum: ['small', 'large'] } },
        tags: { type: 'string', pattern: '^(red|blue)$' },
        move: { oneOf: [tagged('bid'), tagged('pass')] },
      },
      ['name'],
    );
    const unit = shape(
      {
        id: { type: 'string', format: 'uuid' },
        cost: { type: 'integer' },
        status: { type: 'string', enum: ['owned', 'sold'] },
        summary: { type: ['string', 'null'], description: 'Prose' },
        points: { type: 'object', additionalProperties: { type: 'integer' } },
        towing: { oneOf: [ref('Unit'), { type: 'null' }] },
      },
      ['id', 'cost'],
    );
    const post = {
      operationId: 'buyUnit',
      security: [{ bearer: [] }, {}],
      parameters: [{ name: 'limit', in: 'query', schema: { type: 'integer', maximum: 500 } }],
      requestBody: json('Order'),
      responses: { 201: json('Unit'), 422: { 'x-codes': ['tech_banned', 'wrong_trade'] } },
    };
    const document = {
      paths: { '/units': { post } },
      components: { schemas: { Order: order, Unit: unit } },
    };
    return { document, post, order, unit, input: order.properties, answer: unit.properties };
  }

  function changesFrom(change: (parts: any) => unknown) {
    const parts = madeUp();
    change(parts);
    const changes = breakingChanges(compact(madeUp().document), parts.document);
    return changes.map((each) => each.replace('POST /units ', ''));
  }

  it.each<[string, (parts: any) => unknown]>([
    ['is removed', ({ document }) => delete document.paths['/units']],
    ['is no longer named buyUnit', ({ post }) => (post.operationId = 'buy')],
    ['no longer takes no token', ({ post }) => post.security.pop()],
    ['query limit: is removed', ({ post }) => post.parameters.pop()],
    ['query limit: is now required', ({ post }) => (post.parameters[0].required = true)],
    ['query limit: maximum is now 100', ({ post }) => (post.parameters[0].schema.maximum = 100)],
    [
      'header Key: is now required',
      ({ post }) => post.parameters.push({ name: 'Key', in: 'header', required: true }),
    ],
    ['body: is now required', ({ post }) => (post.requestBody.required = true)],
    ['body: is no longer application/json', ({ post }) => (post.requestBody.content = {})],
    ['body: price is now required', ({ order }) => order.required.push('price')],
    ['body: no longer takes other fields', ({ order }) => (order.additionalProperties = false)],
    ['body.price: is removed', ({ input }) => delete input.price],
    ['body.price: may no longer be string', ({ input }) => (input.price.type = 'integer')],
    ['body.price: minimum is now 1', ({ input }) => (input.price.minimum = 1)],
    ['body.name: maxLength is now 80', ({ input }) => (input.name.maxLength = 80)],
    ['body.name: pattern is now ^A', ({ input }) => (input.name.pattern = '^A')],
    [
      'body.tags: pattern is now ^(red|green)$',
      ({ input }) => (input.tags.pattern = '^(red|green)$'),
    ],
    ['body.name: no longer takes any value', ({ input }) => (input.name.enum = ['A'])],
    ['body.sizes: maxItems is now 3', ({ input }) => (input.sizes.maxItems = 3)],
    ['body.sizes[]: no longer takes large', ({ input }) => input.sizes.items.enum.pop()],
    ['body.move.kind: no longer takes pass', ({ input }) => input.move.oneOf.pop()],
    ['201: is removed', ({ post }) => delete post.responses[201]],
    ['201: cost is now optional', ({ unit }) => unit.required.pop()],
    ['201.cost: is removed', ({ answer }) => delete answer.cost],
    ['201.summary: is removed', ({ answer }) => delete answer.summary],
    ['201.cost: may now be null', ({ answer }) => (answer.cost.type = ['integer', 'null'])],
    ['201.cost: may now be number', ({ answer }) => (answer.cost.type = 'number')],
    ['201.id: is no longer a uuid', ({ answer }) => delete answer.id.format],
    ['201.status: no longer gives sold', ({ answer }) => answer.status.enum.pop()],
    [
      '201.points.*: may now be string',
      ({ answer }) => (answer.points.additionalProperties.type = 'string'),
    ],
    ['422: no longer gives wrong_trade', ({ post }) => post.responses[422]['x-codes'].pop()],
  ])('finds "%s"', (expected, change) => {
    expect(changesFrom(change)).toEqual([expected]);
  });

  it.each<[string, (parts: any) => unknown]>([
    ['a new operation', ({ document, post }) => (document.paths['/pilots'] = { post })],
    ['a new optional parameter', ({ post }) => post.parameters.push({ name: 'q', in: 'query' })],
    ['a new optional input', ({ input }) => (input.note = { type: 'string' })],
    ['an input made optional', ({ order }) => order.required.pop()],
    ['a wider type', ({ input }) => (input.price.type = ['number', 'string', 'null'])],
    ['a wider bound', ({ input }) => (input.name.maxLength = 500)],
    ['a new word in a pattern', ({ input }) => (input.tags.pattern = '^(red|green|blue)$')],
    ['a new kind of input', ({ input }) => input.move.oneOf.unshift(tagged('raise'))],
    ['a new field in an answer', ({ answer }) => (answer.tons = { type: 'number' })],
    ['a new enum value in an answer', ({ answer }) => answer.status.enum.push('lost')],
    ['an answer that is never null now', ({ answer }) => (answer.summary.type = 'string')],
    ['a new problem code', ({ post }) => post.responses[422]['x-codes'].push('roster_full')],
  ])('allows %s', (_what, change) => {
    expect(changesFrom(change)).toEqual([]);
  });
});
