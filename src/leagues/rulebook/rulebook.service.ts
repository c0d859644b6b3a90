import { Injectable } from '@nestjs/common';
import { notFound } from '../../core/refusal';
import { completeRules, type RulebookVersion } from '../../core/rulebook';
import { counted } from '../../core/words';
import { loadPage, type OrderedPageQuery, type Page, paged } from '../../http/paging';
import type { Call } from '../../store/call';
import { RulebookEntity } from '../../store/entities';
import type { Reader } from '../../store/reader';
import { Store } from '../../store/store';
import { changeInWords } from './form/wording';
import { patchFor } from './patch.rules';
import { patchedRules } from './patched-rules';
import type { RecommendationsDto, RulebookDto, RulebookVersionDto } from './rulebook.dto';
import { assertFactionsKept } from './rulebook.queries';
import { changesBetween, originsOf, recommendedChanges } from './values.rules';

/**
 * If listing the changes takes more characters than this, the event's summary gives only their
 * count.
 */
const MAX_SUMMARY_LENGTH = 200;

@Injectable()
export class RulebookService {
  constructor(private readonly store: Store) {}

  async get(call: Call, wanted?: number): Promise<RulebookDto> {
    const reader = this.store.reader(call);
    const version = wanted ?? (await reader.league()).rulebookVersion;
    const stored = await reader.list(RulebookEntity, { version }).getOne();
    if (!stored) throw notFound('rulebook version', String(version));
    return rulebookView(reader, stored);
  }

  async versions(call: Call, page: OrderedPageQuery): Promise<Page<RulebookVersionDto>> {
    const reader = this.store.reader(call);
    const found = await paged(reader.list(RulebookEntity), 'version', page);
    return loadPage(found, (stored) => versionView(reader, stored));
  }

  async recommendations(call: Call): Promise<RecommendationsDto> {
    const reader = this.store.reader(call);
    const changes = recommendedChanges(await reader.rules(1), await reader.rules());
    return { changes, changesInWords: changes.map(changeInWords), patch: patchFor(changes) };
  }

  patch(call: Call, patch: object): Promise<RulebookDto> {
    return this.store.write(call, async (command) => {
      const before = await command.rules();
      const rules = patchedRules(before, patch);
      await assertFactionsKept(command, before, rules);
      const version = command.adoptRules(rules);
      const view = await rulebookView(command, { version, rules, createdAt: command.now });
      await command.save({ kind: 'rulebook_changed', summary: summaryOf(view) });
      return view;
    });
  }
}

function summaryOf({ version, changesInWords }: RulebookVersionDto): string {
  const told = changesInWords.join('. ');
  return told !== '' && told.length <= MAX_SUMMARY_LENGTH
    ? `Rulebook ${version}. ${told}`
    : `Rulebook ${version} changed ${counted(changesInWords.length, 'value')}`;
}

type Version = Omit<RulebookVersion, 'leagueId'>;

async function versionView(reader: Reader, stored: Version): Promise<RulebookVersionDto> {
  const { version, createdAt } = stored;
  const rules = completeRules(stored.rules);
  const changes = version === 1 ? [] : changesBetween(await reader.rules(version - 1), rules);
  return { version, createdAt, changes, changesInWords: changes.map(changeInWords) };
}

async function rulebookView(reader: Reader, stored: Version): Promise<RulebookDto> {
  const rules = completeRules(stored.rules);
  const origins = originsOf(await reader.rules(1), rules);
  return { ...(await versionView(reader, stored)), rules, origins };
}
