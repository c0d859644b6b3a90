import type { Rulebook, RulebookForm, RuleSection } from 'paymaster/api';
import { demandOf } from '../../api/failure';
import { type Preview, usePreview } from '../../api/read';
import { applied, type Edits } from '../../kit/edits';
import { useDraft } from '../../kit/stored';
import { useLeague } from '../../session/league';
import { isWithin, valueAt, withValue } from '../../kit/paths';

export interface Editor {
  /** With the edits made. */
  get: (path: string) => unknown;
  set: (path: string, value: unknown) => void;
  /** Where a value comes from, or that it is not saved yet. A list has one for all its rows. */
  originOf: (path: string) => { origin: string; label: string } | undefined;
  /** What the server has against the value at exactly this path. */
  faultAt: (path: string) => string | undefined;
  isReadOnly: boolean;
}

interface Editing extends Editor {
  patch: object | null;
  preview: Preview<Rulebook>;
  discard: () => void;
}

const UNSAVED = { origin: 'unsaved', label: 'Unsaved' };

/** One section's unsaved changes, which outlive a reload, and what the server makes of them. */
export function useEditor(rulebook: Rulebook, form: RulebookForm, section: RuleSection): Editing {
  const { league, isOrganizer } = useLeague();
  const [edits, setEdits, discard] = useDraft<Edits>(`rules:${league.id}:${section.key}`, {});
  const rules = applied(rulebook.rules, edits);
  const patch = Object.keys(edits).length > 0 ? applied({}, edits) : null;
  const preview = usePreview(
    'PATCH /v1/leagues/{id}/rulebook',
    patch && { id: league.id, body: patch },
  );

  const lists = section.blocks.flatMap(({ kind, path }) => (kind === 'list' && path ? [path] : []));
  // The API replaces a list whole, so an edit inside one is an edit of all of it.
  const wholeOf = (path: string): string => lists.find((list) => isWithin(path, list)) ?? path;
  const isSaved = (path: string, within: object): boolean =>
    JSON.stringify(valueAt(within, path) ?? null) ===
    JSON.stringify(valueAt(rulebook.rules, path) ?? null);

  return {
    patch,
    preview,
    discard,
    isReadOnly: !isOrganizer,
    get: (path) => valueAt(rules, path),
    // Not `editsTo`, which takes 0 and a blank in a list for the same. To a rulebook they differ.
    set(path, value) {
      const [whole, next] = [wholeOf(path), withValue(rules, path, value)];
      const others = Object.entries(edits).filter(([other]) => !isWithin(other, whole));
      // A value set back to the saved one is dropped, unless a wider edit would then override it.
      const isInEdit = others.some(([other]) => isWithin(whole, other));
      const own =
        isSaved(whole, next) && !isInEdit ? {} : { [whole]: { now: valueAt(next, whole) } };
      setEdits({ ...Object.fromEntries(others), ...own });
    },
    originOf(path) {
      if (wholeOf(path) !== path) return undefined;
      if (!isSaved(path, rules)) return UNSAVED;
      return form.origins.find(({ origin }) => origin === rulebook.origins[path]);
    },
    faultAt: (path) =>
      preview.failure?.faults
        .filter(({ pointer }) => pointer === `/${path.replaceAll('.', '/')}`)
        .map(demandOf)[0],
  };
}
