import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seal, unseal } from '#server/platform/sealing.ts';
import { setSecret } from '#server/platform/secrets.ts';
import { seeded } from '#tests/support/seeded.ts';

test('a sealed text opens whole, for its own purpose and unaltered', () => {
  setSecret('a secret for this test');
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.nat(), (text, place) => {
      const sealed = seal('one', text);
      const altered = Buffer.from(sealed, 'base64url');
      altered[place % altered.length] ^= 1;
      expect(unseal('one', sealed)).toBe(text);
      expect(unseal('another', sealed)).toBeUndefined();
      expect(unseal('one', altered.toString('base64url'))).toBeUndefined();
      expect(unseal('one', text)).toBeUndefined();
    }),
    seeded(1),
  );
});
