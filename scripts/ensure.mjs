// Installs and builds when either is missing or stale, so `npm start` works on a fresh clone.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
// A folder's own time tells of a file that was deleted from it.
const filesIn = (folder) =>
  ['', ...readdirSync(folder, { recursive: true })].map((file) => join(folder, file));
const isStale = (product, sources) => sources.some((file) => changedAt(file) > changedAt(product));

function run(command) {
  console.error(`> ${command}`);
  execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });
}

// npm runs `prepare` once it has installed, and for a git URL runs it twice.
const isInstalled = process.argv.includes('--installed');
if (!isInstalled && isStale('node_modules/.package-lock.json', ['package-lock.json'])) {
  run('npm ci --include=dev --ignore-scripts');
}

const settings = readdirSync('.').filter((file) =>
  /^(package|tsconfig|nest-cli|openapi).*\.json$/.test(file),
);
// The types are the build's last product, so a build that failed half way counts as none.
if (isStale('dist/api.d.ts', [...['src', 'migrations', 'web'].flatMap(filesIn), ...settings])) {
  run('npm run build');
}
