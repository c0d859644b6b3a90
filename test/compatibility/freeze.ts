// Makes openapi.json the baseline. Anything that would break the last one is refused without --force.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { BASELINE, compact } from './baseline';
import { breakingChanges } from './breaking-changes';

const read = (path: string) => JSON.parse(readFileSync(path, 'utf8'));
const document = compact(read('openapi.json'));
const isBound = existsSync(BASELINE) && !process.argv.includes('--force');
const changes = isBound ? breakingChanges(read(BASELINE), document) : [];

if (changes.length > 0) {
  console.error(`These would break a client of version 1:\n${changes.join('\n')}`);
  process.exitCode = 1;
} else {
  mkdirSync(dirname(BASELINE), { recursive: true });
  writeFileSync(BASELINE, `${JSON.stringify(document)}\n`);
}
