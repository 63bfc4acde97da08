import { expect, test } from 'vitest';
import { domains } from '#server/domains/index.ts';
import { address, pathParameters } from '#shared/kit/endpoint.ts';
import { list, newClass } from '#tests/support/classes.ts';
import { newEmail, newStudent } from '#tests/support/people.ts';
import { inputsFor } from './inputs.ts';
import { junk } from './junk.ts';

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
