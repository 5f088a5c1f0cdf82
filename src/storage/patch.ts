// The difference between two trees of plain data, so that a save can write only what has changed.

/** `[value]` replaces and `[]` removes. An object patches each part that it names. */
export type Patch = [] | [unknown] | { [part: string]: Patch };

type Branch = Record<string, unknown>;

/** In the patch of an array: how many items left at its front, as they do from a full undo history. */
const SHIFT = 'shift';

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

function areBranchesAlike(one: unknown, other: unknown): boolean {
  return isBranch(one) && isBranch(other) && Array.isArray(one) === Array.isArray(other);
}

function isEqual(one: unknown, other: unknown): boolean {
  if (!areBranchesAlike(one, other)) return Object.is(one, other);
  const parts = Object.entries(one as Branch);
  const others = other as Branch;
  return parts.length === Object.keys(others).length && parts.every(([name, part]) => isEqual(part, others[name]));
}

function shiftBetween(before: unknown[], after: unknown[]): number {
  const linesUpAt = (item: unknown, index: number): boolean =>
    isEqual(item, after[0]) && isEqual(before.at(-1), after[before.length - 1 - index]);
  // A last item lines up with any equal first one, which proves nothing.
  return Math.max(0, before.slice(0, -1).findIndex(linesUpAt));
}

function diffParts(before: Branch, after: Branch): Record<string, Patch> {
  const patch: Record<string, Patch> = {};
  for (const [name, part] of Object.entries(after)) {
    const change: Patch | undefined = Object.hasOwn(before, name) ? diff(before[name], part) : [part];
    if (change) patch[name] = change;
  }
  return patch;
}

function diffArrays(before: unknown[], after: unknown[]): Record<string, Patch> {
  const shift = shiftBetween(before, after);
  const patch = diffParts({ ...before.slice(shift) } as unknown as Branch, after as unknown as Branch);
  if (shift > 0) patch[SHIFT] = [shift];
  if (after.length < before.length - shift) patch.length = [after.length];
  return patch;
}

function diffObjects(before: Branch, after: Branch): Record<string, Patch> {
  const removed = Object.keys(before).filter((name) => !Object.hasOwn(after, name));
  return { ...diffParts(before, after), ...Object.fromEntries(removed.map((name) => [name, []])) };
}

/** Undefined if nothing differs. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (!areBranchesAlike(before, after)) return Object.is(before, after) ? undefined : [after];
  const patch = Array.isArray(before)
    ? diffArrays(before, after as unknown[])
    : diffObjects(before as Branch, after as Branch);
  return Object.keys(patch).length > 0 ? patch : undefined;
}

function patchParts(copy: Branch, parts: Record<string, Patch>): Branch {
  for (const [name, patch] of Object.entries(parts)) {
    if (Array.isArray(patch) && patch.length === 0) delete copy[name];
    else copy[name] = applyPatch(copy[name], patch);
  }
  return copy;
}

/** Leaves `before` as it is, and shares with it whatever has not changed. Throws if the patch does not fit. */
export function applyPatch(before: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  if (!isBranch(before) || !isBranch(patch)) throw new TypeError('The patch does not fit.');
  if (!Array.isArray(before)) return patchParts({ ...before }, patch);
  const { [SHIFT]: shift, ...items } = patch;
  return patchParts(before.slice(shift ? Number(applyPatch(0, shift)) : 0) as unknown as Branch, items);
}
