import type { Browser } from 'playwright-core';
import { playAlliedGame } from '../pages/allied-game';
import { useServer } from '../support/server';
import { launchBrowser, openTab, scrollsSideways } from './browser';

const server = useServer();
let browser: Browser;

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

/** The words that lie on more than one line, hashes and addresses aside. */
const BROKEN_WORDS = `(() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const broken = [];
  for (let node; (node = walker.nextNode()); ) {
    if (node.parentElement.closest('code')) continue;
    for (const { 0: word, index } of node.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
})()`;

it('breaks no long name in mid-word on a phone', async () => {
  const { league, lead, foe, mission } = await playAlliedGame(server);
  const { page, faults } = await openTab(browser, server.url, 360);
  for (const path of [
    '/',
    league.path,
    lead.path,
    foe.path,
    `/washups/${mission.defender.washupId}`,
  ]) {
    await page.goto(path);
    expect({ path, broken: await page.evaluate(BROKEN_WORDS) }).toEqual({ path, broken: [] });
    expect(await scrollsSideways(page)).toBe(false);
  }
  expect(faults).toEqual([]);
});
