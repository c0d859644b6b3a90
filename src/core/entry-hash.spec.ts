import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { HASHED_FIELDS, hashOf } from './entry-hash';

const value = fc.oneof(fc.constant(null), fc.maxSafeInteger(), fc.string({ unit: 'binary' }));
const hashedFields = fc.record(Object.fromEntries(HASHED_FIELDS.map((field) => [field, value])));

test("an entry's hash is the SHA-256 of its hashed fields in the JSON of RFC 8785", () => {
  fc.assert(
    fc.property(hashedFields, (fields) => {
      const expected = createHash('sha256').update(canonicalize(fields)!).digest('hex');
      expect(hashOf({ addedLater: 1, ...fields, hash: 'its own' } as any)).toBe(expected);
    }),
    { seed: 8785 },
  );
});
