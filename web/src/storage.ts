// What outlasts a reload. Each browser tab has its own, so two tabs never overwrite each other.

const cache = new Map<string, unknown>();

export function remember(key: string, value: unknown): void {
  cache.set(key, value);
  try {
    // Removing first means that a value too large to store leaves no older one in its place.
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // With storage full or forbidden, the value still lasts until the page is left.
  }
}

export function recall<Value>(key: string): Value | undefined {
  if (cache.has(key)) return cache.get(key) as Value;
  try {
    return (JSON.parse(sessionStorage.getItem(key) ?? "null") as Value | null) ?? undefined;
  } catch {
    return undefined;
  }
}
