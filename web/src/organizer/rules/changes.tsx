import type { VNode } from 'preact';

export function Changes({ changes }: { changes: string[] }): VNode {
  return (
    <ul class="changes">
      {changes.map((change, index) => (
        <li key={index}>{change}</li>
      ))}
    </ul>
  );
}
