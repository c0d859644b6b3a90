export const WARNING_CODES = [
  'column_ignored',
  'row_ignored',
  'treasury_kept',
  'design_assumed',
  'cost_differs',
  'tech_banned',
  'skill_gap',
  'training_due',
  'no_commander',
  'commander_assumed',
  'crew_freed',
  'below_faction_floor',
  'matched_by_name',
  'unit_missing',
  'never_deployed',
  'field_holder_unknown',
  'fate_assumed',
  'crew_fate_assumed',
  'crew_on_foot',
  'crew_picked_up',
  'gyro_assumed',
  'engine_hits_unknown',
  'motive_hits_unknown',
  'structure_unknown',
  'strength_differs',
  'critical_hits_unpriced',
  'guest_wreck',
  'partial_file',
  'sheet_ignored',
  'several_sheets',
  'may_be_mixed',
  'twin_designs',
  'not_a_fighter',
  'crews_left_out',
  'damage_assumed',
  'plain_list',
  'kill_unmatched',
  'id_repeated',
] as const;

/** Something that a file left open, or that the rules would not allow today. */
export interface FileWarning {
  code: (typeof WARNING_CODES)[number];
  detail: string;
  line: number | null;
  unitId: string | null;
  pilotId: string | null;
}

/** A warning that is not yet attached to a line, unit or crew. */
export type Caveat = Pick<FileWarning, 'code' | 'detail'>;

export function warning(
  code: FileWarning['code'],
  detail: string,
  { line = null, unitId = null, pilotId = null }: Partial<FileWarning> = {},
): FileWarning {
  return { code, detail, line, unitId, pilotId };
}

/** Caveats about one unit, each beginning with its name. */
export function warningsAbout(
  name: string,
  caveats: readonly Caveat[],
  place: Partial<FileWarning>,
): FileWarning[] {
  return caveats.map(({ code, detail }) => warning(code, `${name}: ${detail}`, place));
}
