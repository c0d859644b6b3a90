import { completeRules, type RulebookVersion } from '../../core/rulebook';
import type { Reader } from '../../store/reader';
import { changeInWords } from './form/wording';
import type { RulebookDto, RulebookVersionDto } from './rulebook.dto';
import { changesBetween, originsOf } from './values.rules';

type Version = Omit<RulebookVersion, 'leagueId'>;

export async function versionView(reader: Reader, stored: Version): Promise<RulebookVersionDto> {
  const { version, createdAt } = stored;
  const rules = completeRules(stored.rules);
  const changes = version === 1 ? [] : changesBetween(await reader.rules(version - 1), rules);
  return { version, createdAt, changes, changesInWords: changes.map(changeInWords) };
}

export async function rulebookView(reader: Reader, stored: Version): Promise<RulebookDto> {
  const rules = completeRules(stored.rules);
  const origins = originsOf(await reader.rules(1), rules);
  return { ...(await versionView(reader, stored)), rules, origins };
}
