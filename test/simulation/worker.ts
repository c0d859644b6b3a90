import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { pick } from '../../src/core/records';
import { CONTRACT } from '../support/contract';
import { type InProcess, startInProcess } from '../support/in-process';
import { newLeague } from '../support/league';
import { newStorage } from '../support/storage';
import { playFeud } from './rivals/feud';
import { type Plan, playLeague } from './simulate';

// One process of a long simulation. It plays each plan that it is sent, on a server of its own.

export interface Played {
  games: number;
  log: { name: string; outcome: string }[];
  /** Of an ordinary league's events. */
  kinds?: string[];
}

export type News = 'ready' | { failure: string } | Played;

const tell = (news: News) => process.connected && process.send!(news);

/** The server reads the file, in any format that it can import. */
async function readCatalog(server: InProcess, file: string) {
  const { organizer, path } = await newLeague(server);
  await organizer.post(`${path}/designs/import`, readFileSync(file));
  const designs = await organizer.all(`${path}/designs`);
  const facts = Object.keys(CONTRACT.document.components.schemas.NewDesign.properties);
  return designs.map((design) => pick(design, facts));
}

async function work(catalogFile?: string) {
  const dismissed = once(process, 'disconnect');
  // Ctrl-C reaches this process too, which must live to drop its database.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
  const storage = await newStorage();
  const server = await startInProcess(storage);
  try {
    const catalog = catalogFile ? await readCatalog(server, catalogFile) : undefined;
    const hint = catalogFile ? ` --catalog ${catalogFile}` : '';
    process.on('message', (plan: Plan) => {
      (plan.feud ? playFeud(server, plan) : playLeague(server, { ...plan, catalog })).then(
        tell,
        ({ message }) => tell({ failure: message + hint }),
      );
    });
    tell('ready');
    await dismissed;
  } finally {
    await server.close();
    await storage.drop();
  }
}

work(process.argv[2]).catch(({ message }) => tell({ failure: message }));
