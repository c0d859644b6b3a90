const pure = [
  '^src/core/',
  '\\.rules\\.ts$',
  '^src/washup/stages/',
  // What a roster's readers hand to its rule.
  '^src/files/(roster/roster-file|reading/warning)\\.ts$',
].join('|');

/** The folders of `src/`, from the top down. */
const layers = [
  'server',
  'webhooks',
  'pages',
  'playtest',
  'files',
  'corrections',
  'records',
  'seasons',
  'missions',
  'washup',
  'deals',
  'salvage',
  'leagues',
  'tabletop',
  'companies',
  'http',
  'store',
  'charts',
  'core',
];

function usesOnlyLayersBelow(layer, place) {
  return {
    name: `${layer}-uses-only-layers-below`,
    severity: 'error',
    from: { path: `^src/${layer}/` },
    to: { path: '^src/', pathNot: `^src/(${layers.slice(place).join('|')})/` },
  };
}

/** @type {import('dependency-cruiser').IConfiguration} */
module.exports = {
  forbidden: [
    {
      name: 'rules-are-pure',
      severity: 'error',
      from: { path: pure },
      to: {
        pathNot: `${pure}|node_modules/(decimal\\.js|safe-stable-stringify|fraction\\.js|edmonds-blossom|luxon|pure-rand|ipaddr\\.js)/|^(node:)?crypto$`,
      },
    },
    {
      name: 'only-the-hashes-use-crypto',
      severity: 'error',
      from: { path: pure, pathNot: '^src/core/(entry|event)-hash\\.ts$' },
      to: { path: '^(node:)?crypto$' },
    },
    ...layers.map(usesOnlyLayersBelow),
    {
      name: 'every-folder-is-a-layer',
      severity: 'error',
      from: { path: '^src/' },
      to: { path: '^src/', pathNot: `^src/(${layers.join('|')})/` },
    },
    {
      name: 'migrations-import-no-live-code',
      severity: 'error',
      from: { path: '^migrations/' },
      to: { path: '^src/' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    exclude: '\\.spec\\.ts$',
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['require', 'node'] },
  },
};
