import type { paths } from 'paymaster/api';

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

type RoutesBy<Methods extends Method> = {
  [Path in keyof paths]: {
    [M in Methods]: paths[Path][M] extends { responses: unknown }
      ? `${Uppercase<M>} ${Path}`
      : never;
  }[Methods];
}[keyof paths];

/** A route is named as the reference names it: `GET /v1/companies/{id}/roster`. */
export type Route = RoutesBy<Method>;
export type ReadRoute = RoutesBy<'get'>;
export type WriteRoute = RoutesBy<Exclude<Method, 'get'>>;

type Operation<R> = R extends `${infer M} ${infer Path extends keyof paths}`
  ? paths[Path][Lowercase<M> & Method]
  : never;

type Given<Parameters> = [NonNullable<Parameters>] extends [never]
  ? unknown
  : NonNullable<Parameters>;

type ParametersOf<Op> = Op extends { parameters: { path?: infer Path; query?: infer Query } }
  ? Given<Path> & Given<Query>
  : never;

type Sent<Content> = Content extends { 'application/json': infer Json } ? Json : Blob;

type BodyOf<Op> = Op extends { requestBody: { content: infer Content } }
  ? { body: Sent<Content> }
  : Op extends { requestBody?: { content: infer Content } }
    ? { body?: Sent<Content> }
    : unknown;

type JsonOf<Answer> = Answer extends { content: { 'application/json': infer Json } } ? Json : never;

/** The path's and the query's parameters side by side, then the body and a roster's ETag. */
export type Input<R extends Route> = ParametersOf<Operation<R>> &
  BodyOf<Operation<R>> & { ifMatch?: string };

export type Answer<R extends Route> =
  Operation<R> extends { responses: infer Answers }
    ? JsonOf<Answers[keyof Answers & (200 | 201)]>
    : never;

export type ListRoute = {
  [R in ReadRoute]: [Answer<R>] extends [never]
    ? never
    : Answer<R> extends { items: unknown[] }
      ? R
      : never;
}[ReadRoute];

export type Item<R extends Route> = Answer<R> extends { items: (infer Each)[] } ? Each : never;
