/** Uses the tab's storage. A browser may refuse it, and the page works without. */
export function withStorage<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}
