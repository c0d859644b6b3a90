import { type BeforeQueryEvent, type EntitySubscriberInterface, EventSubscriber } from 'typeorm';

/** A query runner with a `signal` in its data runs no more queries once that aborts. */
@EventSubscriber()
export class StopWhenAborted implements EntitySubscriberInterface {
  beforeQuery({ queryRunner }: BeforeQueryEvent): void {
    (queryRunner.data.signal as AbortSignal | undefined)?.throwIfAborted();
  }
}
