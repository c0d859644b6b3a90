import { RosterDto } from '../companies/companies.dto';
import { Field } from '../http/input/field';
import type { Skipped } from './catalog/listing';
import { type FileWarning, WARNING_CODES } from './reading/warning';

const ROSTER_FORMATS = ['csv', 'mul'] as const;

export class RosterExportQuery {
  @Field.oneOf(ROSTER_FORMATS, { optional: true, about: '`csv` unless given' })
  format?: (typeof ROSTER_FORMATS)[number];
}

class SkippedRowDto implements Skipped {
  @Field.int({ about: 'For JSON, the place in the list', example: 12 }) line!: number;
  @Field.string({ example: '"Sentry SNT-04": the cost is unknown' }) reason!: string;
}

export class CatalogImportDto {
  @Field.int({ example: 254 }) created!: number;
  @Field.int({ example: 2 }) updated!: number;
  @Field.int({ example: 0 }) unchanged!: number;
  @Field.object(() => SkippedRowDto, { list: true }) skipped!: SkippedRowDto[];
}

export class FileWarningDto implements FileWarning {
  @Field.oneOf(WARNING_CODES, { example: 'gyro_assumed' }) code!: FileWarning['code'];

  @Field.string({ example: 'Sentry SNT-04: a standard gyro is assumed' })
  detail!: string;

  @Field.int({ nullable: true, example: 4 }) line!: number | null;
  @Field.id({ nullable: true }) unitId!: string | null;
  @Field.id({ nullable: true, example: null }) pilotId!: string | null;
}

export class ImportedRosterDto extends RosterDto {
  @Field.flag({ about: 'False if the company was already as the file has it', example: true })
  changed!: boolean;

  @Field.object(() => FileWarningDto, { list: true }) warnings!: FileWarningDto[];
}
