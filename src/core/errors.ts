/** The code of an error from Node or PostgreSQL, such as `ENOENT` or `23505`. Empty if it has none. */
export function codeOf(error: unknown): string {
  const { code } = Object(error) as { code?: unknown };
  return typeof code === 'string' ? code : '';
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(messageOf).join('; ');
  const { message } = Object(error) as { message?: unknown };
  return typeof message === 'string' ? message : String(error);
}
