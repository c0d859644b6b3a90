import { type ArgumentMetadata, type Paramtype, type Type, ValidationPipe } from '@nestjs/common';
import { Refusal, refusalOf } from '../../core/refusal';
import { RequestInput } from './request-input';
import { variantOf } from './union';
import { faultsOf, VALIDATOR_OPTIONS } from './validate';

/**
 * Nest's `ValidationPipe`, for one part of a request. It notes faults where Nest's would throw, so
 * that one answer lists those of every part.
 */
export class InputPipe extends ValidationPipe {
  constructor(
    private readonly part: Paramtype,
    groups: string[] = [],
  ) {
    super({
      ...VALIDATOR_OPTIONS,
      transform: true,
      transformOptions: { groups },
      exceptionFactory: (errors) => refusalOf('invalid_request', faultsOf(errors)),
    });
  }

  override async transform(value: unknown, metadata: ArgumentMetadata): Promise<unknown> {
    const input = metadata.type === this.part ? RequestInput.holding(value) : undefined;
    if (!input) return value;
    const plain = value as object;
    try {
      const metatype = variantOf(metadata.metatype as Type<object>, plain);
      input.note(plain, []);
      return await super.transform(plain, { ...metadata, metatype });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      input.note(plain, [...error.faults]);
      return plain;
    }
  }

  /** The gate has refused the keys that could do harm, and no other is dropped in silence. */
  protected override stripProtoKeys(): void {
    return undefined;
  }
}
