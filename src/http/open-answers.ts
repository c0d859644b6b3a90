import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { Turns } from '../store/turns';

/** Bounds the answers that a caller has asked for and not yet taken, since each is held in memory. */
@Injectable()
export class OpenAnswers {
  private readonly turns = new Turns({
    atOnce: 12,
    mostWaiting: 500,
    waitSeconds: 30,
    what: 'your requests',
  });

  /** Resolves when the caller has room for one more. It counts until the client has it, or goes. */
  async admit(caller: string, response: Response, signal?: AbortSignal): Promise<void> {
    const endTurn = await this.turns.take(caller, signal);
    if (response.destroyed) endTurn();
    else response.once('close', endTurn);
  }
}
