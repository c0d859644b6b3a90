/**
 * An SQL condition: the event `id` of league `$1` was not undone or rewound, and is not itself an
 * undo or a rewind.
 */
export function stands(id: string): string {
  return `NOT EXISTS (SELECT FROM events u WHERE u.undoes = ${id})
    AND NOT EXISTS (SELECT FROM events u WHERE u.id = ${id} AND u.undoes IS NOT NULL)
    AND NOT EXISTS (SELECT FROM events r WHERE r.league_id = $1 AND r.kind = 'event_rewound'
      AND (r.id = ${id} OR ${id} = ANY(r.rewinds)))`;
}
