// All that a page on another origin needs to talk to Paymaster: a token, `fetch`, and no library.

const RECONNECT_MS = 3000;

/** The server's "no". Its message is a sentence to show. */
export class Refusal extends Error {
  /** @param {import('paymaster/api').Problem} problem */
  constructor({ detail, status }) {
    super(detail);
    this.isFinal = status < 500 && status !== 429;
  }
}

export class Client {
  /** @param {string} server @param {string} token */
  constructor(server, token) {
    this.server = server;
    this.token = token;
  }

  /**
   * @param {string} path
   * @param {{ body?: object, headers?: Record<string, string> }} [request] With a body it is a POST.
   * @returns {Promise<Response>}
   */
  async send(path, { body, headers } = {}) {
    const response = await fetch(new URL(`/v1${path}`, this.server), {
      method: body ? 'POST' : 'GET',
      headers: {
        Authorization: `Bearer ${this.token}`,
        ...(body && { 'Content-Type': 'application/json' }),
        ...headers,
      },
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Refusal(await response.json());
    return response;
  }

  /**
   * Follows a league until the token is refused. `EventSource` cannot send a token, so this uses `fetch`.
   * @param {string} leagueId
   * @param {number} after The last `seq` that has been seen.
   * @param {(event: import('paymaster/api').NamedEvent) => void} onEvent
   * @returns {Promise<never>}
   */
  async follow(leagueId, after, onEvent) {
    for (;;) {
      try {
        const { body } = await this.send(`/leagues/${leagueId}/events/stream?after=${after}`);
        for await (const { event, data } of messagesIn(body)) {
          if (event === 'problem') throw new Refusal(JSON.parse(data));
          const news = JSON.parse(data);
          after = news.seq;
          onEvent(news);
        }
      } catch (error) {
        if (error instanceof Refusal && error.isFinal) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
    }
  }
}

/**
 * Paymaster ends each message with a blank line, and gives its data on one line.
 * @param {Response['body']} body
 * @returns {AsyncGenerator<{ event?: string, data: string }>}
 */
async function* messagesIn(body) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const blocks = (rest + chunk.value).split('\n\n');
    rest = blocks.pop() ?? '';
    for (const lines of blocks.map((block) => block.split('\n'))) {
      /** @type {(name: string) => string | undefined} */
      const field = (name) =>
        lines.find((line) => line.startsWith(`${name}: `))?.slice(name.length + 2);
      const data = field('data');
      if (data) yield { event: field('event'), data };
    }
  }
}
