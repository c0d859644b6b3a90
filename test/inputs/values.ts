import type { Random } from '../simulation/random';
import { ODD_TEXT } from './hostile';
import type { World } from './world';

/** Which ids a field takes, by its name. */
const ID_FIELDS: [RegExp, string][] = [
  [/design/i, 'designs'],
  [/unit|repair|sell/i, 'units'],
  [/pilot|bonus/i, 'pilots'],
  [/company|captor|proposedBy/i, 'companies'],
  [/member|owner/i, 'members'],
  [/mission/i, 'missions'],
];

const WORDS: [RegExp, string[]][] = [
  [/faction|employer/i, ['Federated Suns', 'Kurita', ' davion ']],
  [/clause/i, ['half_salvage', 'premium_pay']],
  [/^(from|to|playedOn)$/, ['2026-03-14', '0001-01-01', '9999-12-31', '2026-03-14T19:30+02:00']],
];

const byName = <Value>(table: [RegExp, Value][], name: string) =>
  table.find(([pattern]) => pattern.test(name))?.[1];

/** Makes values that fit the document's schemas, often at their very edges. */
export class Values {
  constructor(
    private readonly schemas: any,
    private readonly world: World,
    private readonly random: Random,
  ) {}

  id(kind = '') {
    const { ids } = this.world;
    return this.random.pick((this.random.chance(95) && ids[kind]) || Object.values(ids).flat());
  }

  of(schema: any, name: string): unknown {
    const { random } = this;
    const variants = schema.oneOf ?? schema.anyOf ?? schema.allOf;
    if (schema.$ref) return this.of(this.schemas[schema.$ref.split('/').pop()], name);
    if (variants) return this.of(random.pick(variants), name);
    if (schema.enum) return random.pick(schema.enum);
    const [type] = [schema.type].flat();
    if (type === 'object') return this.object(schema, name);
    if (type === 'array') return this.list(schema, name);
    if (type === 'integer' || type === 'number') return this.number(schema);
    if (type === 'string') return this.text(schema, name);
    if (type === 'boolean') return random.chance(50);
    if (type === 'null') return null;
    throw new Error(`No value can be made for ${name}: ${JSON.stringify(schema)}`);
  }

  private object({ properties = {}, required = [], additionalProperties }: any, name: string) {
    const share = this.random.pick([0, 15, 15, 60]);
    const fields = Object.entries(properties).filter(
      ([key]) => required.includes(key) || this.random.chance(share),
    );
    if (typeof additionalProperties === 'object') {
      fields.push([this.text({}, name), additionalProperties]);
    }
    return Object.fromEntries(fields.map(([key, field]) => [key, this.of(field, key)]));
  }

  private list({ items, minItems = 0, maxItems = 200 }: any, name: string) {
    const length = this.random.chance(1) ? maxItems : minItems + this.random.pick([0, 1, 1, 2]);
    return Array.from({ length: Math.min(length, maxItems) }, () => this.of(items, name));
  }

  private number({ minimum = -(2 ** 53 - 1), maximum = 2 ** 53 - 1, examples = [1] }: any) {
    const small = Math.min(maximum, Math.max(minimum, this.random.int(0, 6)));
    return this.random.pick([minimum, maximum, small, small, examples[0]]);
  }

  private text({ format, examples = ['Iron Magpies'] }: any, name: string): string {
    // The server connects to a webhook's address, so none is ever made up.
    if (name === 'url') return this.world.receiverUrl;
    if (format === 'uuid') return this.id(byName(ID_FIELDS, name));
    return this.random.pick(this.random.chance(25) ? ODD_TEXT : (byName(WORDS, name) ?? examples));
  }
}
