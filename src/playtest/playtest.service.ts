import { Injectable } from '@nestjs/common';
import { definedIn } from '../core/records';
import { Queues } from '../http/queues';
import { patchedRules } from '../leagues/rulebook/patched-rules';
import { type Call, leagueOf } from '../store/call';
import { giveWay } from '../store/give-way';
import { Store } from '../store/store';
import type { PlaytestDto, PlaytestProgressDto, TrialDto } from './playtest.dto';
import { marketOf } from './playtest.queries';
import { Playtest, USUAL_TRIAL } from './playtest.rules';

/** A slow or busy server begins no further season after this long. */
const TIME_LIMIT_MS = 20_000;

type Listener = (progress: PlaytestProgressDto) => Promise<void>;

@Injectable()
export class PlaytestService {
  constructor(
    private readonly store: Store,
    private readonly queues: Queues,
  ) {}

  async run(
    call: Call,
    { rules: patch = {}, ...given }: TrialDto,
    onProgress?: Listener,
  ): Promise<PlaytestDto> {
    const reader = this.store.reader(call);
    const rules = patchedRules(await reader.rules(), patch, '/rules');
    const trial = { ...USUAL_TRIAL, ...definedIn(given) };
    return this.queues.playtests.run(leagueOf(call), call.signal, async () => {
      const market = await marketOf(reader, rules);
      const playtest = new Playtest(rules, market, trial);
      const { seasons } = playtest;
      const deadline = performance.now() + TIME_LIMIT_MS;
      for (let played = 0; played < seasons && performance.now() < deadline; played += 1) {
        await onProgress?.({ seasonsPlayed: played, seasons, figures: null });
        const moves = playtest.play(played);
        while (!moves.next().done) await giveWay(call.signal);
      }
      return { ...trial, designs: market.length, ...playtest.figures() };
    });
  }
}
