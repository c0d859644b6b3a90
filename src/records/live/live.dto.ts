import { LIMITS } from '../../core/limits';
import { Field } from '../../http/input/field';

export class StreamQuery {
  @Field.int({
    optional: true,
    min: 0,
    max: LIMITS.counter,
    about: 'Starts after this `seq`; only new events unless given',
  })
  after?: number;
}
