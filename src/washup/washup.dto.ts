import { type Side, SIDES } from '../core/mission';
import { STAGE_NAMES, type StageName } from '../core/washup';
import { Field } from '../http/input/field';
import { OrderedPageQuery } from '../http/paging';
import { EntryDto } from '../http/receipt.dto';
import { OptionsDto } from './options/options.dto';

const WASHUP_STATUSES = ['open', 'closed'] as const;
export type WashupStatus = (typeof WASHUP_STATUSES)[number];

export class WashupQuery extends OrderedPageQuery {
  @Field.oneOf(WASHUP_STATUSES, { optional: true }) status?: WashupStatus;
}

export class NoteDto {
  @Field.string({ example: 'sitting_out' }) code!: string;
  @Field.string({ example: 'Sentry SNT-04 sits out 1 game' }) detail!: string;
  @Field.id({ nullable: true }) unitId!: string | null;
  @Field.id({ nullable: true, example: null }) pilotId!: string | null;
}

export class StageDto {
  @Field.int() number!: number;
  @Field.oneOf(STAGE_NAMES) name!: StageName;
  @Field.oneOf(['pending', 'done']) status!: 'pending' | 'done';
  @Field.object(() => EntryDto, { list: true }) entries!: EntryDto[];
  @Field.object(() => NoteDto, { list: true, about: 'What moved no money' }) notes!: NoteDto[];
}

export class WashupDto {
  @Field.id() id!: string;
  @Field.id() missionId!: string;
  @Field.id() companyId!: string;
  @Field.string({ example: 'Iron Magpies' }) companyName!: string;
  @Field.oneOf(SIDES) side!: Side;
  @Field.int({ about: "The company's game count, this game included" }) game!: number;
  @Field.int() rulebookVersion!: number;
  @Field.oneOf(WASHUP_STATUSES) status!: WashupStatus;
  @Field.oneOf(STAGE_NAMES, { nullable: true, example: 'repairs' }) nextStage!: StageName | null;
  @Field.time() openedAt!: string;
  @Field.cbills() openingTreasury!: number;
  @Field.cbills({ about: 'Now, or as it closed' }) treasury!: number;

  @Field.cbills({
    about: "What the game did to the treasury, with its own corrections and no other game's",
  })
  change!: number;

  @Field.object(() => StageDto, { list: true }) stages!: StageDto[];

  @Field.object(() => EntryDto, {
    list: true,
    about: 'Made while it was open but by no stage: a correction, or income from a deal',
  })
  otherEntries!: EntryDto[];

  @Field.object(() => EntryDto, {
    list: true,
    about:
      "What this game's amendments and void have posted, at any time, less any that were rewound",
    example: [],
  })
  corrections!: EntryDto[];

  @Field.object(() => OptionsDto, { about: 'What can be chosen at the next stage' })
  options!: OptionsDto;
}
