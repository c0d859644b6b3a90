export interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export interface Binder<Whole> {
  <Key extends keyof Whole>(key: Key): Bound<Whole[Key]>;
  <Key extends keyof Whole>(
    key: Key,
    otherwise: NonNullable<Whole[Key]>,
  ): Bound<NonNullable<Whole[Key]>>;
}

/** Ties fields to the parts of one object: `<TextField label="Name" {...field('name')} />`. */
export function binder<Whole>(whole: Whole, onChange: (whole: Whole) => void): Binder<Whole> {
  return ((key: keyof Whole, otherwise?: unknown): Bound<unknown> => ({
    value: whole[key] ?? otherwise,
    onChange: (value) => {
      onChange({ ...whole, [key]: value });
    },
  })) as Binder<Whole>;
}
