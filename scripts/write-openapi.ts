// Writes openapi.json from the code. No database is opened.
import { writeFileSync } from 'node:fs';
import { createApp, documentOf } from '../src/server/create-app';
import { createLogger } from '../src/server/logging';
import { readSettings } from '../src/server/settings';
import { dataSourceFor } from '../src/store/database/database';

async function main(): Promise<void> {
  const app = await createApp(dataSourceFor({}), readSettings({}), createLogger('error'));
  writeFileSync('openapi.json', `${JSON.stringify(documentOf(app), null, 2)}\n`);
}

void main();
