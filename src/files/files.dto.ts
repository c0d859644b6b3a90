import { RosterDto } from '../companies/companies.dto';
import { DesignFactsDto } from '../companies/units/units.dto';
import { Field } from '../http/input/field';
import { type FileWarning, WARNING_CODES } from './reading/warning';

const ROSTER_FORMATS = ['csv', 'mul'] as const;

export class RosterExportQuery {
  @Field.oneOf(ROSTER_FORMATS, { optional: true, about: '`csv` unless given' })
  format?: (typeof ROSTER_FORMATS)[number];
}

export class FileWarningDto implements FileWarning {
  @Field.oneOf(WARNING_CODES, { example: 'gyro_assumed' }) code!: FileWarning['code'];

  @Field.string({ example: 'Sentry SNT-04: a standard gyro is assumed' })
  detail!: string;

  @Field.int({ nullable: true, example: 4 }) line!: number | null;
  @Field.id({ nullable: true }) unitId!: string | null;
  @Field.id({ nullable: true, example: null }) pilotId!: string | null;
}

class SkippedRowDto {
  @Field.int({ about: 'For JSON, the place in the list', example: 12 }) line!: number;
  @Field.string({ example: '"Sentry SNT-04": the cost is unknown' }) reason!: string;
}

class SkippedGroupDto {
  @Field.string({ example: 'the cost is unknown' }) reason!: string;
  @Field.int({ example: 1 }) count!: number;
  @Field.int({ list: true, about: 'The first ten', example: [12] }) lines!: number[];
  @Field.string({ example: '"Sentry SNT-04": the cost is unknown' }) example!: string;
}

class ColumnReadingDto {
  @Field.string({ example: 'Price (C-Bills)' }) heading!: string;
  @Field.string({ example: 'cost' }) readAs!: string;
}

export class SheetReadingDto {
  @Field.string({ nullable: true, about: 'Null for text', example: 'Mechs' }) name!: string | null;
  @Field.int({ about: "The header's line", example: 1 }) line!: number;
  @Field.object(() => ColumnReadingDto, { list: true }) columns!: ColumnReadingDto[];
}

const SHEETS = { list: true, about: 'The tables read; JSON and `.mul` have none' } as const;

class RowReadingDto extends DesignFactsDto {
  @Field.int({ example: 2 }) line!: number;
}

class PriceChangeDto {
  @Field.id() designId!: string;
  @Field.string({ example: 'Sentry SNT-04' }) name!: string;
  @Field.cbills({ example: 3_231_527 }) from!: number;
  @Field.cbills({ example: 3_300_000 }) to!: number;
}

export class CatalogImportDto {
  @Field.int({ example: 254 }) created!: number;
  @Field.int({ example: 2 }) updated!: number;
  @Field.int({ example: 0 }) unchanged!: number;
  @Field.int({ about: 'How many of the updated have a new price', example: 1 }) repriced!: number;

  @Field.object(() => PriceChangeDto, { list: true, about: 'The first 10,000 of the repriced' })
  priceChanges!: PriceChangeDto[];

  @Field.object(() => SheetReadingDto, SHEETS) sheets!: SheetReadingDto[];

  @Field.object(() => RowReadingDto, { list: true, about: 'The first five that are not skipped' })
  firstRows!: RowReadingDto[];

  @Field.object(() => SkippedGroupDto, { list: true, about: 'The commonest first' })
  skippedByReason!: SkippedGroupDto[];

  @Field.object(() => FileWarningDto, { list: true, example: [] }) warnings!: FileWarningDto[];
  @Field.object(() => SkippedRowDto, { list: true }) skipped!: SkippedRowDto[];
}

export class ImportedRosterDto extends RosterDto {
  @Field.flag({ about: 'False if the company was already as the file has it', example: true })
  changed!: boolean;

  @Field.object(() => SheetReadingDto, SHEETS) sheets!: SheetReadingDto[];
  @Field.object(() => FileWarningDto, { list: true }) warnings!: FileWarningDto[];
}
