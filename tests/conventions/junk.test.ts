import { expect, test } from 'vitest';
import { domains } from '#server/domains/index.ts';
import { address, pathParameters } from '#shared/kit/endpoint.ts';
import { list, newClass } from '#tests/support/classes.ts';
import { newEmail, newStudent, visitor } from '#tests/support/people.ts';
import { inputsFor } from './inputs.ts';

const junk = [
  '',
  'a\0b',
  '-1',
  '1e400',
  '99999999999999999999',
  '[{"a":[null]}]',
  '{"__proto__":{"a":1},"text":"\\ud800"}',
  "'; --",
  'x'.repeat(6000),
];

const bodies = [
  ['application/json', '{"unfinished'],
  ['application/json', '[1]'],
  ['multipart/form-data; boundary=x', '--x\r\nbroken'],
  ['multipart/form-data', 'no boundary'],
  ['application/x-www-form-urlencoded', '%E0%A4%A=%'],
  ['text/plain; charset=martian', 'hello'],
];

/** A value that passes, so that junk in one field gets past the checks on the others. */
function plausible(name, schema) {
  const lists = { standards: [1], keepClassrooms: [], columns: undefined, nameMatches: undefined };
  const others = {
    email: newEmail(),
    role: 'Teacher',
    length: 3,
    dueAt: '2099-01-01T09:00',
    closesAt: '2099-01-01T09:00',
    answer: { text: '1' },
    annotations: [],
    skills: [1],
    table: 'grades',
    format: 'xlsx',
    file: list(['Ana,Fifita']),
    response: { text: '1' },
    ...lists,
  };
  if (name in others) return others[name];
  if (schema.safeParse(undefined).success && !schema.safeParse('plausible text').success) return undefined;
  return /I[dD]s?$|^is[A-Z]|^(days|position|tryNumber|hintNumber|version|sequence|size|mark|seconds|minutes|remember|accept.*)$/.test(
    name,
  )
    ? 1
    : 'plausible text';
}

const endpoints = domains
  .flatMap((domain) => domain.routes)
  .map(({ endpoint }) => [`${endpoint.method} ${endpoint.path}`, endpoint] as const);

test.each(endpoints)('%s takes junk without failing', async (_, endpoint) => {
  const { caller, path } = await inputsFor(endpoint, await newClass(), await newStudent());
  const names = Object.keys(endpoint.input.shape);
  const usual = Object.fromEntries(
    names.map((name) => [
      name,
      pathParameters(endpoint.path).includes(name) ? path[name] : plausible(name, endpoint.input.shape[name]),
    ]),
  );
  const answers = [await caller.attempt(endpoint, { ...usual, 'unknown[field]': '\0' })];

  for (const name of names) {
    for (const value of junk) answers.push(await caller.attempt(endpoint, { ...usual, [name]: value }));
  }
  for (const [type, body] of endpoint.method === 'GET' ? [] : bodies) {
    const headers = { 'content-type': type, 'x-xsrf-token': await caller.securityId() };
    answers.push(
      await caller.fetch(address(endpoint, usual).url, { method: endpoint.method, headers, body }),
    );
  }

  expect(answers.filter(({ status, body }) => status >= 500 || (status >= 400 && !body.errors))).toEqual([]);
});

test.each(domains.flatMap((domain) => domain.pages).map(({ path }) => path))(
  '%s takes junk without failing',
  async (path) => {
    const classroom = await newClass();
    const queries = [
      'token',
      'next',
      'search',
      'to',
      'code',
      'student',
      'standard',
      'invitation',
      'role',
      'subject',
      'question',
    ];
    for (const client of [visitor(), classroom.teacher, await newStudent()]) {
      for (const value of junk) {
        const query = new URLSearchParams(queries.map((name) => [name, value.slice(0, 300)]));
        for (const parameter of new Set([
          classroom.id,
          path.includes(':') ? encodeURIComponent(value) : classroom.id,
        ])) {
          expect((await client.fetch(`${path.replace(/:\w+/g, parameter)}?${query}`)).status).toBeLessThan(
            500,
          );
        }
      }
    }
  },
);
