import type { VNode } from 'preact';
import { useRead } from '../api/read';
import { Action } from '../kit/action';
import { Line } from '../kit/rows';

/** The company's latest step, if it can still be taken back. */
export function UndoLast({ companyId }: { companyId: string }): VNode | null {
  const event = useRead('GET /v1/companies/{id}/undoable', { id: companyId }).data?.event;
  if (!event) return null;
  return (
    <div class="notice undo">
      <Line title={event.summary} />
      <Action
        route="POST /v1/events/{id}/undo"
        input={{ id: event.id, body: {} }}
        done="Undone"
        perishable
      >
        Undo
      </Action>
    </div>
  );
}
