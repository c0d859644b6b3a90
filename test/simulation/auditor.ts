import assert from 'node:assert/strict';
import type { Api } from '../support/api';
import { assertDealsSumToZero, assertOneOwnerAndOneSeat, Chain } from './invariants';

/** Follows one league over HTTP, and throws when its books break an invariant. */
export class Auditor {
  readonly events: any[] = [];
  readonly rosters = new Map<string, any>();
  readonly chains = new Map<string, Chain>();

  constructor(
    private readonly api: Api,
    private readonly leagueId: string,
  ) {}

  /** Reads a league from its first event, and has the server verify each chain as well. */
  static async ofWhole(api: Api, leagueId: string) {
    const auditor = new Auditor(api, leagueId);
    await auditor.catchUp();
    for (const [id, { entries, head }] of auditor.chains) {
      const verdict = await api.get(`/companies/${id}/ledger/verify`);
      assert.deepEqual([verdict.ok, verdict.entries, verdict.head], [true, entries.length, head]);
    }
    await auditor.assertLeagueVerifies();
    return auditor;
  }

  async assertLeagueVerifies() {
    const { findings, head } = await this.api.get(`/leagues/${this.leagueId}/verify`);
    assert.deepEqual([findings, head], [[], this.events.at(-1).hash]);
  }

  /** Checks all that has happened since the last call, and gives those events. */
  async catchUp() {
    const events = await this.api.all(
      `/leagues/${this.leagueId}/events?after=${this.events.length}`,
    );
    for (const event of events) {
      assert.equal(event.seq, this.events.push(event), 'Events have a gap');
    }

    const named = [...new Set<string>(events.flatMap(({ companyIds }) => companyIds))];
    const active = [...this.rosters.values()]
      .filter(({ company }) => company.status === 'active')
      .map(({ company }) => company.id);
    const ids = [...new Set([...active, ...named])];
    const [rosters, entries] = await Promise.all([
      Promise.all(ids.map((id) => this.api.get(`/companies/${id}/roster`))),
      Promise.all(named.map((id) => this.extendChain(id, events[0].recordedAt))),
    ]);

    for (const roster of rosters) {
      const known = this.rosters.get(roster.company.id);
      // A new rulebook changes every roster's quotes, and none of its records.
      if (!named.includes(roster.company.id) && known.rulebookVersion === roster.rulebookVersion) {
        assert.deepEqual(
          roster,
          known,
          `No event names ${roster.company.name}, whose roster changed`,
        );
      }
      this.rosters.set(roster.company.id, roster);
      this.chains.get(roster.company.id)!.assertBalances(roster);
    }
    assertDealsSumToZero(entries.flat());
    assertOneOwnerAndOneSeat([...this.rosters.values()]);
    return events;
  }

  private async extendChain(companyId: string, since: string) {
    const chain = this.chains.get(companyId) ?? new Chain();
    this.chains.set(companyId, chain);
    const recent = await this.api.all(`/companies/${companyId}/ledger?from=${since}`);
    const added = recent.filter(({ seq }) => seq > chain.entries.length);
    for (const entry of added) chain.add(entry);
    return added;
  }
}
