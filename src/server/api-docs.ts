import type { Express } from 'express';
import { hash } from 'node:crypto';
import swaggerUi from 'swagger-ui-express';
import { tagAnswer } from '../http/etags';

/** The little that we use of Swagger UI's Immutable.js collections. */
interface Collection {
  size: number;
  get: (key: string) => Collection;
  getIn: (path: string[]) => unknown;
  set: (key: string, value: Collection) => Collection;
  map: (change: (item: Collection, key: string) => Collection) => Collection;
  filter: (keep: (item: Collection) => boolean) => Collection;
}

/** Swagger UI's own filter matches only tags, and is case-sensitive. This runs in the browser. */
function filterByAnyWord(): object {
  const opsFilter = (groups: Collection, phrase: string): Collection =>
    groups
      .map((group, tag) => {
        const matching = group.get('operations').filter((each) => {
          const text = [tag, each.getIn(['path']), each.getIn(['operation', 'summary'])].join(' ');
          return text.toLowerCase().includes(phrase.trim().toLowerCase());
        });
        return group.set('operations', matching);
      })
      .filter((group) => group.get('operations').size > 0);
  return { fn: { opsFilter } };
}

const PAGE = {
  customSiteTitle: 'Paymaster API',
  customCss:
    '.swagger-ui .topbar { display: none } nav.home { margin: 16px 20px 0; font-family: sans-serif }',
  swaggerOptions: {
    url: '/openapi.json',
    docExpansion: 'list',
    // An open list of schemas is resolved whole on every load, which freezes the page for seconds.
    defaultModelsExpandDepth: 0,
    validatorUrl: null,
    filter: true,
    persistAuthorization: true,
    plugins: [filterByAnyWord],
  },
};

const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';
const HOME = '<nav class="home"><a href="/">Paymaster home</a></nav>';

const tagged = (json: Buffer): { json: Buffer; tag: string } => ({
  json,
  tag: `"${hash('sha256', json, 'base64url')}"`,
});

/** Serves /openapi.json, which is built when it is first asked for, and Swagger UI at /docs. */
export function mountDocs(express: Express, buildDocument: () => object): void {
  let built: { json: Buffer; tag: string } | undefined;
  express.get('/openapi.json', (_request, response) => {
    built ??= tagged(Buffer.from(JSON.stringify(buildDocument())));
    tagAnswer(response, built.tag);
    response.type('json').send(built.json);
  });
  const html = swaggerUi
    .generateHTML(undefined, PAGE)
    .replace('<head>', `<head>${VIEWPORT}`)
    .replace('<body>', `<body>${HOME}`);
  express.use('/docs', swaggerUi.serveFiles(undefined, PAGE));
  express.get('/docs', (_request, response) => {
    response.send(html);
  });
}
