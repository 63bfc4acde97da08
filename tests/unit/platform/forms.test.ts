import fc from 'fast-check';
import { expect, test } from 'vitest';
import { domains } from '#server/domains/index.ts';
import { validate } from '#server/platform/http/validate.ts';
import { Refusal } from '#shared/kit/errors.ts';
import { seeded } from '#tests/support/seeded.ts';

const inputs = domains.flatMap(({ routes }) => routes.map(({ endpoint }) => endpoint.input));
const key = fc.constantFrom(
  '0',
  '1',
  'text',
  'type',
  'items',
  'answers',
  '__proto__',
  'constructor',
  'length',
);
const nested = fc.anything({
  key,
  maxDepth: 3,
  values: [fc.string({ unit: 'binary' }), fc.nat().map(String)],
});
const value = fc.oneof(
  nested,
  nested.map(JSON.stringify),
  fc.json(),
  fc.date().map((date) => date.toJSON()),
);

test('any form is read or refused, by every call', () => {
  const readOrRefused = fc.property(fc.nat(), fc.array(value, { minLength: 1 }), (which, values) => {
    const input = inputs[which % inputs.length]!;
    const fields = Object.keys(input.shape).map((name, index) => [name, values[index % values.length]]);
    try {
      validate(input, Object.fromEntries(fields));
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
    }
  });
  fc.assert(readOrRefused, seeded(6, 1500));
});
