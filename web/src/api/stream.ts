import { createParser, type EventSourceMessage } from 'eventsource-parser';

/** Reads an event stream to its end. `onChunk` hears heartbeats too, which are no messages. */
export async function readStream(
  stream: ReadableStream<BufferSource>,
  onEvent: (message: EventSourceMessage) => void,
  onChunk?: () => void,
): Promise<void> {
  const parser = createParser({ onEvent });
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    onChunk?.();
    parser.feed(chunk.value);
  }
}
