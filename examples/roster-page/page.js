// Shows a company's roster, previews and places orders, and keeps up with the league. It knows no rule.
import { Client } from './client.js';

/** @import { Design, Me, Orders, Roster, RosterWithReceipt } from 'paymaster/api' */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {(cbills: number) => string} */
const amount = (cbills) => cbills.toLocaleString('en-US');

/**
 * Names are users' text, so they go in as text and never as HTML.
 * @param {string} text
 * @param {Record<string, () => void>} [buttons]
 * @returns {HTMLElement}
 */
function row(text, buttons = {}) {
  const item = Object.assign(document.createElement('li'), { textContent: text });
  for (const [textContent, onclick] of Object.entries(buttons)) {
    item.append(Object.assign(document.createElement('button'), { textContent, onclick }));
  }
  return item;
}

/** @type {(work: Promise<unknown>) => void} */
function attempt(work) {
  work.catch((/** @type {Error} */ error) => (byId('problem').textContent = error.message));
}

/** @type {(id: string, act: (field: (name: string) => string) => Promise<void>) => void} */
function onSubmit(id, act) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    byId('problem').textContent = '';
    attempt(act((name) => String(form.get(name)).trim()));
  };
}

class RosterPage {
  /** @type {Orders} */
  orders = {};
  /** What places the orders that were previewed, and only those, once. */
  previewed = { body: this.orders, headers: {} };
  /** Counts the drawings begun, so that a slow one never overwrites a later. */
  drawings = 0;

  /** @param {Client} client @param {Me} me */
  constructor(client, { leagueId, companyId }) {
    this.client = client;
    this.leagueId = leagueId;
    this.path = `/companies/${companyId}`;
  }

  /** @param {Orders} orders */
  setOrders(orders) {
    this.orders = orders;
    byId('problem').textContent = '';
    attempt(this.draw());
  }

  /** @param {'repair' | 'sell'} list @param {string} unitId */
  order(list, unitId) {
    this.setOrders({
      ...this.orders,
      [list]: [...new Set([...(this.orders[list] ?? []), unitId])],
    });
  }

  async draw() {
    const drawing = ++this.drawings;
    const body = this.orders;
    byId('place').toggleAttribute('disabled', true);
    const response = await this.client.send(`${this.path}/roster`);
    /** @type {Roster} */
    const roster = await response.json();
    if (drawing !== this.drawings) return;
    this.show(roster);
    if (Object.keys(body).length === 0) return;

    /** @type {RosterWithReceipt} */
    const preview = await (
      await this.client.send(`${this.path}/orders?dryRun=true`, { body })
    ).json();
    if (drawing !== this.drawings) return;
    const entries = preview.receipt.companies.flatMap((company) => company.entries);
    byId('lines').replaceChildren(
      ...entries.map((entry) => row(`${entry.explanation}: ${amount(entry.amount)}`)),
      row(`That leaves ${amount(preview.company.treasury)}`),
    );
    const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
    const headers = { 'If-Match': response.headers.get('ETag') ?? '', 'Idempotency-Key': key };
    this.previewed = { body, headers };
    byId('place').toggleAttribute('disabled', false);
  }

  /** @param {Roster} roster */
  show({ company, units }) {
    byId('name').textContent = company.name;
    byId('treasury').textContent = `Treasury: ${amount(company.treasury)}`;
    byId('units').replaceChildren(
      ...units.map(({ id, name, repairBill }) =>
        row(name, {
          ...(repairBill > 0 && { Repair: () => this.order('repair', id) }),
          Sell: () => this.order('sell', id),
        }),
      ),
    );
    byId('lines').replaceChildren();
  }

  /** @param {string} q */
  async search(q) {
    const query = new URLSearchParams({ q, buyable: 'true', limit: '10' });
    /** @type {{ items: Design[] }} */
    const { items } = await (
      await this.client.send(`/leagues/${this.leagueId}/designs?${query}`)
    ).json();
    byId('designs').replaceChildren(
      ...items.map(({ id: designId, chassis, model, cost }) =>
        row(`${chassis} ${model ?? ''}: ${amount(cost)}`, {
          Buy: () =>
            this.setOrders({ ...this.orders, buy: [...(this.orders.buy ?? []), { designId }] }),
        }),
      ),
    );
  }

  async place() {
    await this.client.send(`${this.path}/orders`, this.previewed);
    this.setOrders({});
  }
}

onSubmit('connect', async (field) => {
  const client = new Client(field('server'), field('token'));
  /** @type {Me} */
  const me = await (await client.send('/me')).json();
  if (me.companyId === null) throw new Error(`${me.name} runs no company`);
  // The head is read first, so that the stream has whatever happens after the roster is read.
  const head = await (await client.send(`/leagues/${me.leagueId}/head`)).json();
  const page = new RosterPage(client, me);
  await page.draw();
  byId('connect').hidden = true;
  byId('company').hidden = false;
  onSubmit('search', (searched) => page.search(searched('q')));
  byId('place').onclick = () => attempt(page.place());
  byId('clear').onclick = () => page.setOrders({});
  await client.follow(me.leagueId, head.events, ({ summary, companyIds, kind }) => {
    byId('news').prepend(row(summary));
    if (companyIds.includes(me.companyId ?? '') || kind === 'rulebook_changed') {
      attempt(page.draw());
    }
  });
});
