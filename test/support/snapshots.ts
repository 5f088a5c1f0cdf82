/** The snapshot of every game in progress in a backup of any version, by its id. */
export function snapshotsIn(records) {
  const snapshots = Object.entries(records).flatMap(([key, { data }]) => {
    if (key.startsWith('games/')) return [[key.split('/').at(-1), data.snapshot]];
    const saves = key.startsWith('saves/') ? [data.current, data.replaced] : [];
    return saves.filter((save) => save?.begun).map(({ id, snapshot }) => [id, snapshot]);
  });
  return Object.fromEntries(snapshots);
}
