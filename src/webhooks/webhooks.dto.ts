import { EVENT_KINDS, type EventKind } from '../core/event';
import { OFF_REASONS, type OffReason, WEBHOOK_FORMATS, type WebhookFormat } from '../core/webhook';
import { Field } from '../http/input/field';

const KINDS = {
  about:
    'The kinds of event that it gets. Without them `standard` gets every kind, and `discord` pairings and results',
  example: ['round_started', 'mission_confirmed'],
};

export class NewWebhookDto {
  @Field.name({
    max: 2000,
    about: 'No answer shows more of it than its host',
    example: 'https://bot.example/paymaster',
  })
  url!: string;

  @Field.oneOf(WEBHOOK_FORMATS) format!: WebhookFormat;
  @Field.oneOf(EVENT_KINDS, { ...KINDS, optional: true, list: { min: 1, unique: true } })
  kinds?: EventKind[];
}

export class WebhookDto {
  @Field.id() id!: string;
  @Field.oneOf(WEBHOOK_FORMATS) format!: WebhookFormat;
  @Field.string({ example: 'bot.example' }) host!: string;
  @Field.oneOf(EVENT_KINDS, { ...KINDS, nullable: true, list: true }) kinds!: EventKind[] | null;
  @Field.id({ about: 'Who set it up, or last switched it on' }) organizerId!: string;
  @Field.string({ nullable: true, example: 'Sam' }) organizerName!: string | null;
  @Field.time() createdAt!: string;

  @Field.oneOf(OFF_REASONS, {
    nullable: true,
    about: 'Why it is switched off; null while it is on',
    example: null,
  })
  offReason!: OffReason | null;

  @Field.int({ about: 'It has had the events up to this `seq`', example: 14 }) afterSeq!: number;
  @Field.time({ nullable: true, about: 'Null unless it is failing and still on', example: null })
  nextTryAt!: string | null;

  @Field.time({ nullable: true }) lastDeliveryAt!: string | null;
  @Field.time({ nullable: true }) lastFailureAt!: string | null;
  @Field.string({ nullable: true, example: 'The receiver answered 500' })
  lastFailure!: string | null;
}

export class WebhookWithSecretDto extends WebhookDto {
  @Field.string({
    nullable: true,
    about: 'Verifies its signatures. It is shown this once, and is null in a dry run or a replay',
    example: 'whsec_AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8=',
  })
  secret!: string | null;
}

export class ResumptionDto {
  @Field.flag({
    optional: true,
    about: 'Starts from now, and never posts the events that it missed',
  })
  skipMissed?: boolean;
}

export class WebhookTestDto {
  @Field.flag({ about: 'The receiver answered with a 2xx', example: true }) delivered!: boolean;
  @Field.string({ nullable: true, about: 'Why not', example: null }) failure!: string | null;
}
