import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('server_settings')
export class ServerSettingEntity {
  @PrimaryColumn('text') name!: string;
  @Column('text') value!: string;
}
