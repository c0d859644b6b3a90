import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import express from 'express';
import { newLeague } from '../../support/league';
import { useApp } from './harness';

const app = useApp();

let pages: Server;
beforeAll(async () => {
  pages = express().use(express.static('examples/roster-page')).listen(0, '127.0.0.1');
  await once(pages, 'listening');
});
afterAll(() => void pages.close());

it('connects a tool in the app, and drives the example page with it from another origin', async () => {
  const league = await newLeague(app.server);
  const company = await league.company('Iron <b>Magpies</b>', ['scout']);
  await league.design('sentry');
  const phone = await app.device(company.api.token);
  await phone.go('/account');
  await phone.tap('Connect a tool');
  await phone.fill("The tool's name", 'Roster page');
  await phone.tap('Keep my roster');
  await phone.expectSound('tool-new');
  await phone.tap('Make its token');
  const token = await phone.page.locator('dialog .copyable').innerText();
  await phone.expectSound('tool-token');
  await phone.tap('Close');
  await phone.sees('A tool that keeps the roster');
  await phone.expectSound('tool-listed');

  const tool = await app.device(
    null,
    undefined,
    `http://127.0.0.1:${(pages.address() as AddressInfo).port}`,
  );
  await tool.page.goto('/');
  await tool.fill('Server', app.origin);
  await tool.fill('Token', token);
  await tool.tap('Connect');
  await tool.sees('Iron <b>Magpies</b>');
  await tool.fill('Design', 'sentry');
  await tool.tap('Search');
  await tool.tap('Buy');
  await tool.tap('Sell');
  await tool.sees('That leaves 26,518,473');
  expect(await company.treasury()).toBe(29_000_000);
  // Its requests to the other origin are the point, and no fault.
  tool.faults.splice(
    0,
    Infinity,
    ...tool.faults.filter((each) => !each.startsWith(`request: ${app.origin}/v1/`)),
  );
  await tool.expectSound('example-page');
  await tool.tap('Place the orders');
  await tool.sees('Treasury: 26,518,473');

  await league.organizer.post(`${company.path}/adjustments`, { reason: 'A prize', cbills: 1000 });
  await tool.sees('Treasury: 26,519,473');
  await phone.go('/');
  await phone.sees('with Roster page');
  await phone.expectSound('tool-news');

  await phone.go('/account');
  await phone.tap('Sign out Roster page');
  await phone.tap('Sign it out');
  await tool.sees('That token is not known');
});

it("links a unit's screen to its page in the Master Unit List", async () => {
  const league = await newLeague(app.server);
  const company = await league.company('Iron Magpies', ['sentry']);
  await league.organizer.patch(`/designs/${await league.design('sentry')}`, { mulId: 77 });
  const phone = await app.device(company.api.token);
  await phone.go(`/units/${company.units[0]}`);
  const link = phone.page.getByRole('link', { name: /Master Unit List/ });
  expect(await link.getAttribute('href')).toBe('https://masterunitlist.info/Unit/Details/77');
  await phone.expectSound('unit-mul');
});
