import { Field } from '../../http/input/field';
import { EntryDto } from '../../http/receipt.dto';
import { NamedEventDto } from '../events/events.dto';

const ANY_VALUE = {
  oneOf: ['string', 'number', 'boolean', 'object', 'null'].map((type) => ({ type })),
};

export class FieldChangeDto {
  @Field.string({ about: 'A field of the unit or pilot', example: 'status' }) field!: string;

  @Field.schema(ANY_VALUE, { about: 'Null in the event that made the record', example: 'owned' })
  before!: unknown;

  @Field.schema(ANY_VALUE, { example: 'sold' }) after!: unknown;
}

export class EpisodeDto extends NamedEventDto {
  @Field.object(() => FieldChangeDto, { list: true }) changes!: FieldChangeDto[];

  @Field.object(() => EntryDto, { list: true, about: 'Those that name it, in any ledger' })
  entries!: EntryDto[];
}
