import { Field } from './input/field';

export class RenameDto {
  @Field.name() name!: string;
}

export class ReasonDto {
  @Field.reason() reason!: string;
}
