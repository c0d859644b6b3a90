import { Injectable } from '@nestjs/common';
import { type Call, leagueOf } from '../../store/call';
import { Turns } from '../../store/turns';

const WAITING = { mostWaiting: 50, waitSeconds: 120 };

/** Even a small file may unpack to much, so few are read at once, and no league has every turn. */
@Injectable()
export class ReadingTurns {
  private readonly ofLeague = new Turns({ atOnce: 1, ...WAITING, what: "this league's files" });
  private readonly ofServer = new Turns({ atOnce: 2, ...WAITING, what: "the server's files" });

  run<Answer>(call: Call, work: () => Promise<Answer>): Promise<Answer> {
    const { signal } = call;
    return this.ofLeague.during(leagueOf(call), signal, () =>
      this.ofServer.during('', signal, work),
    );
  }
}
