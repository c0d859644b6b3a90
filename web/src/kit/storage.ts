/** A browser that blocks site data, or has no room left, throws at the first touch of its storage. */
export function withStorage<Result>(use: () => Result): Result | null {
  try {
    return use();
  } catch {
    return null;
  }
}

export const CAN_STORE = withStorage(() => localStorage.length) !== null;
