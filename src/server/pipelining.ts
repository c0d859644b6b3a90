import type { IncomingMessage, ServerResponse } from 'node:http';

/**
 * Node never closes an answer that is still behind another when their connection ends. Whatever is
 * given back at an answer's close would then be held for good.
 */
export function closePipelined(
  { socket }: IncomingMessage,
  response: ServerResponse,
  next: () => void,
): void {
  if (response.socket === null) {
    const close = (): void => {
      response.destroy().emit('close');
    };
    socket.setMaxListeners(0).once('close', close);
    response.once('socket', () => socket.off('close', close));
  }
  next();
}
