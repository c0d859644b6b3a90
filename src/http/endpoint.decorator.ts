import { applyDecorators, HttpCode, SetMetadata, type Type } from '@nestjs/common';
import { ApiExtension, ApiOperation, ApiResponse, getSchemaPath } from '@nestjs/swagger';
import { AsAdmitted } from './admission';
import { ENDPOINT, type EndpointSpec, SPEC_EXTENSION } from './endpoint-spec';

/** Declares who may call a route and what it answers, for the gate and the OpenAPI document. */
export function Endpoint(spec: EndpointSpec): MethodDecorator {
  const { summary, description, returns, creates, patches } = spec;
  const status = creates ? 201 : 200;
  const answer =
    typeof returns === 'function' ? { type: returns } : { content: samples(returns, spec.streams) };
  return applyDecorators(
    AsAdmitted,
    SetMetadata(ENDPOINT, spec),
    HttpCode(status),
    ApiOperation({ summary, description }),
    ApiResponse({ status, description: creates ? 'Created' : 'OK', ...answer }),
    ApiExtension(SPEC_EXTENSION, {
      ...spec,
      about: spec.about?.name,
      returns: undefined,
      streams: undefined,
      patches: patches?.name,
    }),
  );
}

function samples(byType: Record<string, string>, streams?: Type): Record<string, object> {
  return Object.fromEntries(
    Object.entries(byType).map(([type, example]) => [
      type,
      { schema: { type: 'string' }, example, 'x-oai-itemSchema': streams && itemSchema(streams) },
    ]),
  );
}

/** OpenAPI 3.2's schema of one message, which a 3.1 document gives as an extension. */
function itemSchema(dto: Type): object {
  const contentSchema = { $ref: getSchemaPath(dto) };
  const data = { type: 'string', contentMediaType: 'application/json', contentSchema };
  return { type: 'object', properties: { id: { type: 'string' }, data } };
}
