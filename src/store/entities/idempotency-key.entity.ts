import { Column, Entity, PrimaryColumn } from 'typeorm';
import { TimeColumn } from './columns';

@Entity('idempotency_keys')
export class IdempotencyKeyEntity {
  /** A member's id, or the nil UUID for the admin. */
  @PrimaryColumn('uuid') callerId!: string;
  @PrimaryColumn('text') key!: string;
  @Column('text') fingerprint!: string;
  /** JSON, kept as text because nothing looks inside it. */
  @Column('text') answer!: string;
  @TimeColumn() createdAt!: string;
}
