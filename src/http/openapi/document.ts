import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule } from '@nestjs/swagger';
import { sample } from 'openapi-sampler';
import { ProblemDto } from '../problem';
import { RESPONSE_HEADERS } from './headers';
import { completeOperation, type Operation } from './operation';
import { problemExamples, shareProblems } from './problems';
import {
  asInput,
  asPatch,
  type Content,
  mapValues,
  reachable,
  rewrite,
  type Schema,
  SCHEMA_PATH,
  type Schemas,
  toVersion31,
} from './schema';
import { tagsOf } from './tags';

export interface ApiDocument {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Schemas };
}

const DESCRIPTION = `The books of a tabletop BattleTech mercenary league: companies, pilots, units, \
faction points, and the twelve-stage wash-up that settles every game. An unofficial fan tool for the \
*Mechwarriors of Fortune* campaign.

Money is a JSON integer of c-bills. In an answer an absent value is \`null\`; in a request, \`null\` for \
an optional field is the same as leaving it out, unless its description says otherwise. Answers may gain fields and enum values.`;

export function buildDocument(app: INestApplication, version: string): ApiDocument {
  const drafted = draft(app, version);
  const { schemas } = drafted.components;
  const patchOf = (dto: string): Schema =>
    asPatch({ $ref: SCHEMA_PATH + dto.replace(/Dto$/, '') }, schemas);
  const paths = mapValues(drafted.paths, (methods, path) =>
    mapValues(methods, (operation, method) => completeOperation(method, path, operation, patchOf)),
  );
  const operations = Object.values(paths).flatMap((methods) => Object.values(methods));
  const answers = reachable(
    operations.map(({ responses }) => responses),
    schemas,
  );
  const components = {
    ...drafted.components,
    schemas: mapValues(schemas, (schema, name) => finished(schema, !answers.has(name))),
    examples: problemExamples(operations),
  };
  const document = { ...drafted, tags: tagsOf(operations), paths, components };
  for (const operation of operations) finishOperation(operation, document);
  const shared = { ...components, headers: RESPONSE_HEADERS, responses: shareProblems(operations) };
  return JSON.parse(JSON.stringify({ ...document, components: shared })) as ApiDocument;
}

function draft(app: INestApplication, version: string): ApiDocument {
  const head = new DocumentBuilder()
    .setTitle('Paymaster')
    .setDescription(DESCRIPTION)
    .setVersion(version)
    .setLicense('MIT', 'https://opensource.org/license/mit')
    .addServer('/', 'The server that gave you this document')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'token' })
    .build();
  const document = SwaggerModule.createDocument(app, head, {
    operationIdFactory: (_controller, method) => method,
    extraModels: [ProblemDto],
  });
  // Drops the suffix "Dto" from the schemas' names, which become the clients' types.
  const json = JSON.stringify({ ...document, openapi: '3.1.0' }).replaceAll('Dto"', '"');
  return JSON.parse(json) as ApiDocument;
}

function finished(schema: Schema, isInput: boolean): Schema {
  return rewrite(schema, (each) => toVersion31(isInput ? asInput(each) : each));
}

function finishOperation(operation: Operation, document: ApiDocument): void {
  for (const parameter of operation.parameters) {
    parameter.schema = finished(parameter.schema, false);
  }
  finishContent(operation.requestBody ?? {}, true, document);
  for (const response of Object.values(operation.responses)) {
    finishContent(response, false, document);
  }
}

/** A request's example holds only what is required, so that it works as it stands. */
function finishContent(holder: Content, isInput: boolean, document: ApiDocument): void {
  holder.content &&= mapValues(holder.content, ({ schema = {}, ...media }) => {
    const done = finished(schema, isInput);
    if (media.examples) return { ...media, schema: done };
    const example = media.example ?? sample(done as object, { skipNonRequired: isInput }, document);
    return { ...media, schema: done, example };
  });
}
