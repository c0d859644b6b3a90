import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { canonical } from './canonical';

it("equals the reference library's RFC 8785 for any JSON", () => {
  const json = fc.jsonValue({ stringUnit: 'binary' });
  const numbered = fc.dictionary(fc.nat(300).map(String), json, { maxKeys: 250, size: 'large' });
  fc.assert(
    fc.property(fc.oneof({ arbitrary: json, weight: 20 }, numbered), (value) => {
      expect(canonical(value)).toBe(canonicalize(value));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
