#!/usr/bin/env node
import { program } from 'commander';
import { SetupError } from './server/settings';
import { VERSION } from './server/version';
import { StorageError } from './store/database/storage-error';

// Each command loads its own code, so that `--help` answers at once.
program
  .name('paymaster')
  .description(
    'Keeps the books of a BattleTech mercenary league. Settings come from the environment.',
  )
  .version(VERSION);

program
  .command('serve', { isDefault: true })
  .description('serve the API (the default)')
  .option('--demo', 'add a small league with games played, once, and print its tokens')
  .action(async (options: { demo?: boolean }) => (await import('./cli/serve.js')).serve(options));

program
  .command('admin-token')
  .description('replace a lost admin token, and print the new one')
  .action(async () => (await import('./cli/admin-token.js')).newAdminToken());

program.parseAsync().catch((error: unknown) => {
  console.error(
    error instanceof SetupError || error instanceof StorageError ? error.message : error,
  );
  process.exit(1);
});
