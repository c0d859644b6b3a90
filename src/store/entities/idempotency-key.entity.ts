import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Stored } from '../tables/stored';

@Entity('idempotency_keys')
export class IdempotencyKeyEntity {
  /** A member's id, or the nil UUID for the admin. */
  @PrimaryColumn('uuid') callerId!: string;
  @PrimaryColumn('text') key!: string;
  @Column('text') fingerprint!: string;
  /** JSON, kept as text because nothing looks inside it. */
  @Column('text') answer!: string;
  @Stored.time() createdAt!: string;
}
