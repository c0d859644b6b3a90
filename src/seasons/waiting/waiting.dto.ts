import { Field } from '../../http/input/field';
import { PageQuery } from '../../http/paging';
import { type Task, TASK_CODES } from './waiting.rules';

export class WaitingQuery extends PageQuery {
  @Field.oneOf(['mine', 'league'], {
    optional: true,
    about: '`mine` for a player and `league` for everyone else, unless given',
  })
  scope?: 'mine' | 'league';
}

export class TaskDto implements Task {
  @Field.oneOf(TASK_CODES, { example: 'confirm_report' }) code!: Task['code'];

  @Field.id({
    nullable: true,
    about: "Whose move it is; null for an organizer's, or a member's with no company",
  })
  companyId!: string | null;

  @Field.flag({ about: 'False for what may be done but need not be', example: true })
  required!: boolean;
  @Field.id({ list: true, about: 'The companies that wait for it' }) holdsUp!: string[];
  @Field.string({ example: 'Confirm or dispute report 1 of the medium escort' }) detail!: string;

  @Field.string({
    about: 'One call that would do it',
    example: 'POST /v1/missions/3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b/confirm',
  })
  route!: string;
}
