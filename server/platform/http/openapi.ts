import * as z from 'zod/mini';
import { type Endpoint, pathParameters, takesFile } from '#shared/kit/endpoint.ts';
import { streamedFile } from '#shared/kit/files.ts';
import { securityCookie } from '#shared/kit/page-configuration.ts';
import { itemSchemaOf, streamType } from '#shared/kit/streams.ts';
import { version } from '../../../package.json';
import type { Domain } from '../domain.ts';
import type { Route } from './route.ts';
import { sessionCookie } from './security-id.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

const failure = z.object({ errors: z.union([z.string(), z.record(z.string(), z.string())]) });

const securityId: JsonSchema = {
  type: 'string',
  description: `The current value of the ${securityCookie} cookie.`,
};

export function openApiDocument(domains: Domain[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const domain of domains) {
    for (const route of domain.routes) {
      const { path, method } = route.endpoint;
      (paths[`/api${path}`] ??= {})[method.toLowerCase()] = { tags: [domain.name], ...operation(route) };
    }
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Fernpath',
      version,
      description: 'Lists and objects go in a form as JSON text or in bracket notation.',
    },
    security: [{ session: [] }],
    paths,
    components: {
      securitySchemes: { session: { type: 'apiKey', in: 'cookie', name: sessionCookie } },
      responses: { Failure: json('A message, or with 422 a message for each field.', failure) },
    },
  };
}

function operation({ endpoint, openToVisitors }: Route): object {
  const { properties = {}, required = [] } = jsonSchema(endpoint.input, 'input');
  const inPath = pathParameters(endpoint.path);
  const isParameter = (name: string): boolean => endpoint.method === 'GET' || inPath.includes(name);
  const fields = Object.entries(properties);
  const body = {
    type: 'object',
    properties: {
      ...Object.fromEntries(fields.filter(([name]) => !isParameter(name))),
      SecurityID: securityId,
    },
    required: [...required.filter((name) => !isParameter(name)), 'SecurityID'],
  };
  return {
    summary: endpoint.summary,
    security: openToVisitors ? [] : undefined,
    parameters: fields
      .filter(([name]) => isParameter(name))
      .map(([name, schema]) => ({
        name,
        in: inPath.includes(name) ? 'path' : 'query',
        required: required.includes(name),
        schema,
      }))
      .concat(
        endpoint.hasEffect ? [{ name: 'SecurityID', in: 'query', required: true, schema: securityId }] : [],
      ),
    requestBody:
      endpoint.method === 'GET'
        ? undefined
        : { required: true, content: { [bodyType(endpoint)]: { schema: body } } },
    responses: { 200: success(endpoint), default: { $ref: '#/components/responses/Failure' } },
  };
}

function success({ output }: Endpoint): object {
  const item = itemSchemaOf(output);
  if (item)
    return {
      description: 'One of these a line',
      content: { [streamType]: { schema: jsonSchema(item, 'output') } },
    };
  return output._zod.def.type === 'file' || output === streamedFile
    ? { description: 'A file to save', content: { '*/*': {} } }
    : json('Success', output);
}

function bodyType(endpoint: Endpoint): string {
  return takesFile(endpoint) ? 'multipart/form-data' : 'application/x-www-form-urlencoded';
}

function json(description: string, schema: z.core.$ZodType): object {
  return { description, content: { 'application/json': { schema: jsonSchema(schema, 'output') } } };
}

function jsonSchema(schema: z.core.$ZodType, io: 'input' | 'output'): JsonSchema {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io, override: tidy });
  return described;
}

function tidy({ jsonSchema: described }: { jsonSchema: JsonSchema }): void {
  if (described.maximum === Number.MAX_SAFE_INTEGER) delete described.maximum;
  if (described.minimum === Number.MIN_SAFE_INTEGER) delete described.minimum;
  // Answers may gain fields in a later release.
  if (described.additionalProperties === false) delete described.additionalProperties;
}
