import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { decode, encodeFields } from '#shared/kit/form-codec.ts';
import { fromAttributes, toAttributes, widget } from '#shared/kit/widget.ts';
import { seeded } from '#tests/support/seeded.ts';

const shape = {
  someText: z.string(),
  count: z.int(),
  isOn: z.boolean(),
  maybe: z.optional(z.int()),
  orNull: z.nullable(z.int()),
  list: z.array(z.object({ name: z.string(), note: z.nullable(z.string()), marks: z.array(z.number()) })),
};

const text = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.constantFrom('', 'false', '0', '[1]', '{"a":1}', 'null'),
);
const values = fc.record(
  {
    someText: text,
    count: fc.integer(),
    isOn: fc.boolean(),
    maybe: fc.integer(),
    orNull: fc.option(fc.integer()),
    list: fc.array(fc.record({ name: text, note: fc.option(text), marks: fc.array(fc.integer()) })),
  },
  { requiredKeys: ['someText', 'count', 'isOn', 'orNull', 'list'] },
);

test('whatever is encoded as a form decodes to the same values', () => {
  const roundTrip = (given) =>
    decode(z.object(shape), Object.fromEntries(new URLSearchParams(encodeFields(given))));
  fc.assert(
    fc.property(values, (given) => {
      expect(roundTrip(given)).toEqual(given);
    }),
    seeded(1),
  );
});

test("a widget's props survive their attributes", () => {
  const roundTrip = (given) =>
    fromAttributes(widget('example', shape), (name) => toAttributes(given)[name] ?? null);
  fc.assert(
    fc.property(values, (given) => {
      expect(roundTrip(given)).toEqual(given);
    }),
    seeded(2),
  );
  expect(toAttributes({ responseId: 9 })).toEqual({ 'react-response-id': '9' });
});

test('"false" is false, and a blank is never zero', () => {
  expect(decode(z.boolean(), 'false')).toBe(false);
  expect(decode(z.int(), '')).toBe('');
  expect(decode(z.optional(z.int()), '')).toBeUndefined();
});

test('fields that a call does not declare are dropped', () => {
  expect(
    decode(z.object({ name: z.string() }), JSON.parse('{"name":"a","isStaff":"true","__proto__":{}}')),
  ).toEqual({ name: 'a' });
});
