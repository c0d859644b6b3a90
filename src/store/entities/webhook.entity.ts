import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { EventKind } from '../../core/event';
import type { ReceiverFault, Webhook, WebhookFormat, WebhookMessage } from '../../core/webhook';
import { Stored } from '../tables/stored';

/** The server's own table and not a league's, so that no event or backup holds an address or a secret. */
@Entity('webhooks')
@Index(['leagueId'])
export class WebhookEntity implements Webhook {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') leagueId!: string;
  @Column('uuid') incarnation!: string;
  @Column('uuid') organizerId!: string;
  @Column('text') url!: string;
  @Column('text') secret!: string;
  @Column('text') format!: WebhookFormat;
  @Column('text', { array: true, nullable: true }) kinds!: EventKind[] | null;
  @Stored.time() createdAt!: string;
  @Column('integer') afterSeq!: number;
  @Column('json') unsent!: WebhookMessage[];
  @Column('integer') version!: number;
  @Stored.time({ nullable: true }) leasedUntil!: string | null;
  @Stored.time({ nullable: true }) nextTryAt!: string | null;
  @Column('integer') failures!: number;
  @Column('text', { nullable: true }) fault!: ReceiverFault | null;
  @Stored.time({ nullable: true }) lastDeliveryAt!: string | null;
  @Stored.time({ nullable: true }) lastFailureAt!: string | null;
  @Column('text', { nullable: true }) lastFailure!: string | null;
  @Column('boolean') removed!: boolean;
}
