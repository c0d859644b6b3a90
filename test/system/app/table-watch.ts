import type { App, Device } from './harness';

export interface Watched extends Device {
  /** The bodies of all its answers from the API so far, and those of its event streams alone. */
  heard: () => { all: string; stream: string };
}

/** Runs in the page, and reports each piece of each answer as it arrives. */
function reportAnswers() {
  const original = window.fetch;
  let count = 0;
  window.fetch = async (...request) => {
    const answer = await original(...request);
    const key = `${performance.timeOrigin} ${++count} ${answer.url}`;
    const report = new WritableStream({ write: (text) => (window as any).hear(key, text) });
    const copy = answer.clone().body?.pipeThrough(new TextDecoderStream());
    // The app aborts its stream when it reconnects.
    copy?.pipeTo(report).catch(() => null);
    return answer;
  };
}

/** A signed-in phone, with a record of everything that the server sends it. */
export async function watchedPhone(app: App, token: string | null): Promise<Watched> {
  const phone = await app.device();
  const { page } = phone;
  const bodies = new Map<string, string>();
  await page.exposeFunction('hear', (key: string, text: string) =>
    bodies.set(key, (bodies.get(key) ?? '') + text),
  );
  await page.addInitScript(reportAnswers);
  page.on('request', (request) => {
    const isUnwatched = request.resourceType() !== 'fetch' && request.url().includes('/v1/');
    if (isUnwatched) phone.faults.push(`unwatched: ${request.url()}`);
  });
  await page.goto(`/app/sign-in#token=${token}`);
  await page.getByRole('navigation').waitFor();
  const from = (address: string) =>
    [...bodies].flatMap(([key, body]) => (key.includes(address) ? [body] : [])).join('\n');
  return Object.assign(phone, { heard: () => ({ all: from(''), stream: from('/events/stream') }) });
}

/**
 * The secret is in what its author's phone was sent, and in nothing that the others were sent,
 * though each was told of the move by its stream and has read the scenario, the news and its tasks.
 */
export async function expectSealed(
  secret: RegExp,
  told: string,
  author: Watched,
  others: Watched[],
) {
  expect(author.heard().all).toMatch(secret);
  for (const other of others) {
    await other.sees(told);
    await other.tap('Home');
    await other.sees(new RegExp(`: ${told}`));
    await other.page.goBack();
    expect(other.heard().stream).toContain(told);
    expect(other.heard().all).not.toMatch(secret);
  }
}
