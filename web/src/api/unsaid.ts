type Unsaid<Answered> = {
  [Key in keyof Answered]:
    Exclude<Answered[Key], null> | (null extends Answered[Key] ? undefined : never);
};

/** An answer gives what is absent as null, where a request leaves it out. */
export function unsaid<Answered extends object>(answered: Answered): Unsaid<Answered> {
  const given = Object.entries(answered).filter(([, value]) => value !== null);
  return Object.fromEntries(given) as Unsaid<Answered>;
}
