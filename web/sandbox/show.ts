const mostItems = 100;
const deepest = 4;

/** A value much as a console would show it, on one line. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value === "function") return `[Function ${value.name}]`;
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Error || value instanceof RegExp) return String(value);
  if (depth === deepest) return "...";

  const inner = (item: unknown): string => show(item, depth + 1);
  function list<Item>(items: Item[], showItem: (item: Item) => string): string {
    const shown = Array.from(items.slice(0, mostItems), showItem).join(", ");
    return items.length > mostItems ? `${shown}, ...` : shown;
  }
  if (value instanceof Map) return `Map {${list([...value], (it) => it.map(inner).join(" => "))}}`;
  if (value instanceof Set) return `Set {${list([...value], inner)}}`;
  if (Array.isArray(value)) return `[${list(value, inner)}]`;
  if (ArrayBuffer.isView(value)) return `[${list([...(value as Uint8Array)], inner)}]`;
  return `{${list(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`)}}`;
}
