import { runCommand, spawnServer } from '../support/process';
import { newStorage } from '../support/storage';
import { folderOf, loadDump } from './fixtures';

it("upgrades version 2's database only to serve it, and says so once", async () => {
  const storage = await newStorage();
  const greeting = async () => {
    const server = await spawnServer(storage.env);
    await server.stop();
    return server.output();
  };
  try {
    await loadDump(2, storage);
    const trial = ['restore', '--dry-run', `${folderOf(1)}/league.backup`];
    expect(await runCommand(trial, storage.env)).toEqual({
      code: 1,
      output: expect.stringContaining('An earlier Paymaster made this database'),
    });
    const first = await greeting();
    expect(first).toContain('The database was upgraded');
    expect(/A copy .*before-upgrade-/.test(first)).toBe(!storage.env.DATABASE_URL);
    expect(await greeting()).not.toContain('upgraded');
  } finally {
    await storage.drop();
  }
});
