import type { VNode } from 'preact';

export function SignInForm({ next }: { next?: string }): VNode {
  return (
    <form method="post" action={next ? `/sign-in?next=${next}` : '/sign-in'}>
      <label for="token">Your member's token</label>
      <input
        id="token"
        name="token"
        type="password"
        placeholder="pm_…"
        autocomplete="off"
        required
      />
      <button>Sign in</button>
      <small>
        Your organizer gave you one. This browser will then be able to read your league, and nothing
        more.
      </small>
    </form>
  );
}
