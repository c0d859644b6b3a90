import { type Side, SIDES } from '../../core/mission';
import type { Fields } from '../../core/records';
import { Field } from '../../http/input/field';
import { PageQuery } from '../../http/paging';
import { type Opponent, type Task, type TaskAction, TASK_CODES } from './task.rules';

export class WaitingQuery extends PageQuery {
  @Field.oneOf(['mine', 'league'], {
    optional: true,
    about: '`mine` for a player and `league` for everyone else, unless given',
  })
  scope?: 'mine' | 'league';
}

const IF_ANY = { nullable: true, example: null };

class OpponentDto implements Opponent {
  @Field.id({ nullable: true, about: 'Null for a guest, and in a scenario' }) companyId!:
    string | null;
  @Field.string({ example: 'Dust Devils' }) name!: string;
}

class TaskActionDto implements TaskAction {
  @Field.string({ example: 'confirm' }) name!: string;
  @Field.string({ about: 'For a button', example: 'Confirm' }) label!: string;
  @Field.string({ example: 'POST /v1/missions/3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b/confirm' })
  route!: string;
  @Field.schema(
    { type: 'object', additionalProperties: true },
    { about: 'As much of the request as is known', example: { side: 'defender', version: 1 } },
  )
  body!: Fields;
  @Field.string({ list: true, about: 'The fields that the user must add to `body`', example: [] })
  needs!: string[];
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
  @Field.string({ example: 'Confirm or dispute report 1 of the medium escort against Dust Devils' })
  detail!: string;

  @Field.string({
    about: 'One call that would do it',
    example: 'POST /v1/missions/3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b/confirm',
  })
  route!: string;

  @Field.object(() => TaskActionDto, { list: true, about: 'Every way out, the usual one first' })
  actions!: TaskActionDto[];

  @Field.string({ nullable: true, example: 'Iron Magpies' }) companyName!: string | null;
  @Field.id({ nullable: true, about: "Whose move it is; null for an organizer's" }) memberId!:
    string | null;
  @Field.string({ nullable: true, example: 'Sam' }) memberName!: string | null;
  @Field.string({ list: true, example: ['Dust Devils'] }) holdsUpNames!: string[];
  @Field.object(() => OpponentDto, { list: true, about: 'The enemy side, or the other party' })
  opponents!: OpponentDto[];

  @Field.id({ nullable: true, about: 'The game that it is about, or came of' }) missionId!:
    string | null;
  @Field.oneOf(SIDES, { nullable: true }) side!: Side | null;
  @Field.day({ nullable: true }) playedOn!: string | null;
  @Field.id(IF_ANY) roundId!: string | null;
  @Field.int(IF_ANY) tableNumber!: number | null;
  @Field.id(IF_ANY) washupId!: string | null;
  @Field.id(IF_ANY) dealId!: string | null;
  @Field.id(IF_ANY) pilotId!: string | null;
  @Field.string(IF_ANY) pilotName!: string | null;
  @Field.id(IF_ANY) unitId!: string | null;
  @Field.string(IF_ANY) unitName!: string | null;
  @Field.id(IF_ANY) scenarioId!: string | null;
}
