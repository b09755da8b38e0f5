export interface Change {
  readonly path: readonly string[];
  readonly value: unknown;
}

type Branch = Record<string, unknown>;

/** A copy with the changes made. Whatever they do not touch keeps its identity. */
export function withChanges<T>(root: T, changes: readonly Change[]): T {
  // Each branch is copied once, however many of its leaves change.
  const copies = new Set<unknown>();

  function put(node: unknown, change: Change, depth: number): unknown {
    const step = change.path[depth];
    if (step === undefined) {
      return change.value;
    }
    const branch = copies.has(node) ? (node as Branch) : copyOf(node);
    copies.add(branch);
    branch[step] = put(branch[step], change, depth + 1);
    return branch;
  }

  return changes.reduce((node, change) => put(node, change, 0) as T, root);
}

function copyOf(node: unknown): Branch {
  return (Array.isArray(node) ? node.slice() : { ...(node as Branch) }) as Branch;
}
