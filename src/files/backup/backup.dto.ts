import { Field } from '../../http/input/field';
import { PageQuery } from '../../http/paging';
import { SOME_HASH } from '../../http/receipt.dto';
import { LeagueDto } from '../../leagues/leagues.dto';
import { DiscrepancyDto } from '../../records/accounts/accounts.dto';
import { LeagueFindingDto } from '../../records/proof/proof.dto';

class RestoredCompanyDto {
  @Field.id() id!: string;
  @Field.string({ example: 'Iron Magpies' }) name!: string;
  @Field.int({ example: 36 }) entries!: number;
  @Field.string(SOME_HASH) ledgerHead!: string;
}

export class RestoredLeagueDto extends LeagueDto {
  @Field.string({ ...SOME_HASH, about: "The last event's hash" }) leagueHead!: string;

  @Field.object(() => RestoredCompanyDto, { list: true, about: 'Each with a verified ledger' })
  companies!: RestoredCompanyDto[];
  @Field.object(() => LeagueFindingDto, {
    list: true,
    about: 'What `verify` will find in the league, and how to mend it',
    example: [],
  })
  findings!: LeagueFindingDto[];
  @Field.object(() => DiscrepancyDto, {
    list: true,
    about: 'The games to reconcile, as the audit report lists them',
    example: [],
  })
  discrepancies!: DiscrepancyDto[];
  @Field.string({
    list: true,
    about: 'How the league differs from its backup. If it does, one more event records that',
    example: ['1 device signed out again'],
  })
  changes!: string[];
}

const FILE_NAME = {
  example:
    'thursday-night_2026-03-14T193000.000Z_3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b_9f86d081884c.backup',
};
const LAST_BACKUP = { ...FILE_NAME, nullable: true };

export class GoneBackDto extends RestoredLeagueDto {
  @Field.string({
    ...LAST_BACKUP,
    about: 'Holds the league as it was until now; null in a dry run, or if it was not here',
  })
  lastBackup!: string | null;
}

export class DeletionQuery {
  @Field.string({ about: "The league's exact name", example: 'Thursday Night Mercenaries' })
  name!: string;
}

export class DeletedLeagueDto extends LeagueDto {
  @Field.string({ ...LAST_BACKUP, about: 'Holds the league as it was; null in a dry run' })
  lastBackup!: string | null;
}

export class BackupChoiceDto {
  @Field.string({ ...FILE_NAME, about: 'As `GET /backups` lists it' }) name!: string;
}

export class BackupQuery extends PageQuery {
  @Field.id({ optional: true }) leagueId?: string;
}

const TITLE = {
  about: "The league's name, as far as the file's name has it",
  example: 'thursday-night',
};

export class StoredBackupDto {
  @Field.string(FILE_NAME) name!: string;
  @Field.id() leagueId!: string;
  @Field.string(TITLE) title!: string;
  @Field.time() createdAt!: string;
  @Field.flag({
    about: 'Written just before the league was deleted or went back, and never pruned',
  })
  isLast!: boolean;
}

const AUTOMATIC = { about: 'False if the host has turned automatic backups off', example: true };
const FAILURE = { example: 'ENOSPC: no space left on device, write' };

export class BackupStatusDto {
  @Field.flag(AUTOMATIC) automatic!: boolean;
  @Field.time({ nullable: true, about: "The latest in the server's folder" }) lastBackupAt!:
    string | null;
  @Field.string({
    nullable: true,
    about: 'Why the latest automatic backup failed, if it did',
    example: null,
  })
  failure!: string | null;
  @Field.time({ nullable: true, about: 'When a backup was last downloaded' }) lastCopyAt!:
    string | null;
  @Field.flag({ about: "A round's game has been confirmed since then" }) copyIsDue!: boolean;
}

class BackupFailureDto {
  @Field.id() leagueId!: string;
  @Field.string({ example: 'Thursday Night Mercenaries' }) leagueName!: string;
  @Field.string(FAILURE) detail!: string;
}

class AbsentLeagueDto {
  @Field.id() leagueId!: string;
  @Field.string(TITLE) title!: string;
}

export class ServerBackupsDto {
  @Field.flag(AUTOMATIC) automatic!: boolean;
  @Field.string({ example: '/var/lib/paymaster/backups' }) folder!: string;
  @Field.object(() => BackupFailureDto, {
    list: true,
    about: 'The leagues whose latest automatic backup failed',
    example: [],
  })
  failures!: BackupFailureDto[];
  @Field.object(() => AbsentLeagueDto, {
    list: true,
    about: 'Leagues that have a backup in the folder, and are not on the server',
    example: [],
  })
  absentLeagues!: AbsentLeagueDto[];
}
