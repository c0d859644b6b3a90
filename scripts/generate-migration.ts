// Writes the migration that brings the schema into line with the entities, and adds it to the list.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../src/store/database/database';

const INDEX = 'migrations/index.ts';

/** Compares with a scratch database, so that no real one is needed or touched. */
async function schemaChanges(): Promise<{ up: string[]; down: string[] }> {
  const dataDir = mkdtempSync(join(tmpdir(), 'paymaster-migration-'));
  const database = await openDatabase({ databaseUrl: null, dataDir });
  try {
    const { upQueries, downQueries } = await database.dataSource.driver.createSchemaBuilder().log();
    return {
      up: upQueries.map(({ query }) => query),
      down: downQueries.map(({ query }) => query).reverse(),
    };
  } finally {
    await database.close();
    rmSync(dataDir, { recursive: true });
  }
}

function method(name: string, queries: string[]): string {
  const lines = queries.map((query) => `await runner.query(${JSON.stringify(query)});`);
  return `async ${name}(runner: QueryRunner): Promise<void> { ${lines.join('\n')} }`;
}

async function generate(name = ''): Promise<void> {
  if (!/^[a-z]+(-[a-z]+)*$/.test(name)) {
    throw new Error('Give it a name, as in: npm run migration:generate -- add-mottoes');
  }
  const { up, down } = await schemaChanges();
  if (up.length === 0) throw new Error('The migrations already match the entities');

  const stamp = String(Date.now());
  const className = name.replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase()) + stamp;
  const file = `migrations/${stamp}-${name}.ts`;
  writeFileSync(
    file,
    `import type { MigrationInterface, QueryRunner } from 'typeorm';\n
    export class ${className} implements MigrationInterface {
      readonly name = '${className}';\n
      ${method('up', up)}\n\n${method('down', down)}
    }`,
  );
  const index = readFileSync(INDEX, 'utf8')
    .replace('\n\n', `\nimport { ${className} } from './${stamp}-${name}';\n\n`)
    .replace('];', `${className}];`);
  writeFileSync(INDEX, index);
  execFileSync(process.execPath, [
    require.resolve('prettier/bin/prettier.cjs'),
    '--write',
    file,
    INDEX,
  ]);
  console.log(`Wrote ${file}. Read it before you run it: a renamed column shows as a dropped one.`);
}

generate(process.argv[2]).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
