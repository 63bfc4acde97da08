import { expect, test } from 'vitest';
import { domains } from '#server/domains/index.ts';
import { address, needsSecurityId } from '#shared/kit/endpoint.ts';
import { decode } from '#shared/kit/form-codec.ts';
import { inTurn } from '#shared/kit/lists.ts';
import { newClass } from '#tests/support/classes.ts';
import { newStudent } from '#tests/support/people.ts';
import { inputsFor, usualInput } from './inputs.ts';
import { junk } from './junk.ts';

const bodies = [
  ['application/json', '{"unfinished'],
  ['application/json', '[1]'],
  ['multipart/form-data; boundary=x', '--x\r\nbroken'],
  ['multipart/form-data', 'no boundary'],
  ['application/x-www-form-urlencoded', '%E0%A4%A=%'],
  ['text/plain; charset=martian', 'hello'],
];

/** Whatever a field's own schema refuses is refused alike, so one such value stands for the rest. */
function junkFor({ input }, name) {
  const isRead = (value) => input.shape[name].safeParse(decode(input.shape[name], value)).success;
  return [...junk.filter(isRead), ...junk.filter((value) => !isRead(value)).slice(-1)];
}

const endpoints = domains
  .flatMap((domain) => domain.routes)
  .map(({ endpoint }) => [`${endpoint.method} ${endpoint.path}`, endpoint] as const);

test.each(endpoints)('%s demands any SecurityID, and takes junk without failing', async (_, endpoint) => {
  const { caller, path } = await inputsFor(endpoint, await newClass(), await newStudent());
  for (const SecurityID of needsSecurityId(endpoint) ? [undefined, 'made-up'] : []) {
    expect(await caller.attempt(endpoint, { ...path, SecurityID })).toMatchObject({
      status: 403,
      body: { errors: expect.stringContaining('out of date') },
    });
  }

  const usual = usualInput(endpoint, path);
  const answers = [await caller.attempt(endpoint, { ...usual, 'unknown[field]': '\0' })];

  for (const name of Object.keys(usual)) {
    for (const value of junkFor(endpoint, name))
      answers.push(await caller.attempt(endpoint, { ...usual, [name]: value }));
  }
  for (const [type, body] of endpoint.method === 'GET' ? [] : inTurn(bodies, 2, endpoint.path.length)) {
    const headers = { 'content-type': type, 'x-xsrf-token': await caller.securityId() };
    answers.push(
      await caller.fetch(address(endpoint, usual).url, { method: endpoint.method, headers, body }),
    );
  }

  expect(answers.filter(({ status, body }) => status >= 500 || (status >= 400 && !body.errors))).toEqual([]);
});
