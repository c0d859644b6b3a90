export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(messageOf).join('; ');
  const { message } = Object(error) as { message?: unknown };
  return typeof message === 'string' ? message : String(error);
}
