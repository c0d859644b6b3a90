type Branch = Record<string, unknown>;

export function valueAt(whole: unknown, path: string): unknown {
  return path.split('.').reduce((branch, key) => (branch as Branch | undefined)?.[key], whole);
}

/** A copy with one value set. */
export function withValue<Whole>(whole: Whole, path: string, value: unknown): Whole {
  const [key = '', ...rest] = path.split('.');
  const branch = (whole ?? {}) as Branch;
  const inner = rest.length === 0 ? value : withValue(branch[key], rest.join('.'), value);
  return Object.assign(Array.isArray(branch) ? [...branch] : { ...branch }, {
    [key]: inner,
  }) as Whole;
}

/** Whether a path is that branch, or lies under it. A `*` in the branch is any key. */
export function isWithin(path: string, branch: string): boolean {
  const keys = path.split('.');
  return branch.split('.').every((key, index) => key === '*' || key === keys[index]);
}
