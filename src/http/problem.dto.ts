import type { Fault } from '../core/refusal';
import { REFUSAL_CODES } from '../core/refusal-codes';
import { Field } from './input/field';

class FaultDto implements Fault {
  @Field.string({
    about: 'A JSON Pointer into the body, or the name of a parameter',
    example: '/name',
  })
  pointer!: string;

  @Field.string({ example: 'name is required' }) detail!: string;
}

/** RFC 9457. */
export class ProblemDto {
  @Field.string({ example: 'about:blank' }) type!: string;
  @Field.string({ example: 'Unprocessable Entity' }) title!: string;
  @Field.int({ example: 422 }) status!: number;

  @Field.oneOf(Object.values(REFUSAL_CODES).flat(), {
    about: 'Stable; branch on this. Later versions may add codes',
    example: 'insufficient_funds',
  })
  code!: string;

  @Field.string({ example: 'The Sentry SNT-W5 costs 7,275,380; the treasury holds 4,200,000' })
  detail!: string;

  @Field.object(() => FaultDto, { list: true }) errors!: readonly FaultDto[];
}
