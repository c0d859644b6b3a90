import { refuseFaults } from '../../core/refusal';
import type { Rulebook } from '../../core/rulebook';
import { readAs } from '../../http/input/validate';
import { located } from '../../store/tables/checks';
import { applyPatch, crossFieldFaults } from './patch.rules';
import { RulesDto } from './rules.dto';

/** Refuses a patch whose result is no valid rulebook. `at` is the patch's place in the request. */
export function patchedRules(before: Rulebook, patch: object, at = ''): Rulebook {
  const { value, faults } = readAs(RulesDto, applyPatch(before, patch));
  const all = [...faults, ...crossFieldFaults(value, faults)];
  refuseFaults(
    'invalid_request',
    located(all.map(({ pointer, detail }) => ({ pointer: at + pointer, detail }))),
  );
  // Setting a clause's effect to null removes that effect.
  const clauses = Object.entries(value.clauses).map(([name, clause]) => [
    name,
    Object.fromEntries(Object.entries(clause).filter(([, effect]) => effect !== null)),
  ]);
  return { ...value, clauses: Object.fromEntries(clauses) as Rulebook['clauses'] };
}
