import { lstatSync } from "node:fs";
import { CHECKPOINT_LIMITS } from "@sparloop/core";
import { pathIn } from "./git";

const { fileMb, newFiles, newMb } = CHECKPOINT_LIMITS;

/**
 * Divides new files into the `rest`, which one checkpoint can take, and the `places` that hold too much for it, each
 * a folder or a pattern. It drops what is most likely output, and spares the source around it.
 */
export function beyondLimits(root: string, paths: string[]): { places: string[]; rest: string[] } {
  const byCount = fit(paths, () => 1 / newFiles);
  const shares = new Map(
    byCount.rest.map((path) => {
      const mb = (lstatSync(pathIn(root, path), { throwIfNoEntry: false })?.size ?? 0) / 2 ** 20;
      // A file that is too large by itself is named by itself.
      return [path, mb > fileMb ? 0 : mb / newMb];
    }),
  );
  const bySize = fit(byCount.rest, (path) => shares.get(path) ?? 0);
  return { places: [...byCount.places, ...bySize.places], rest: bySize.rest };
}

/** Drops the heaviest place until the shares add up to 1 at most. */
function fit(paths: string[], shareOf: (path: string) => number): { places: string[]; rest: string[] } {
  const weigh = (some: string[]): number => some.reduce((sum, path) => sum + shareOf(path), 0);
  const ranked = (some: string[], folder: string): { place: string; paths: string[]; weight: number }[] => {
    const groups = new Map<string, string[]>();
    for (const path of some) {
      const place = folder + entryOf(path.slice(folder.length));
      groups
        .set(place, groups.get(place) ?? [])
        .get(place)
        ?.push(path);
    }
    return [...groups]
      .map(([place, paths]) => ({ place, paths, weight: weigh(paths) }))
      .sort((a, b) => b.weight - a.weight);
  };

  const places: string[] = [];
  const rest: string[][] = [];
  let excess = weigh(paths) - 1;
  for (const top of ranked(paths, "")) {
    let dropped = excess > 0 ? top : undefined;
    while (dropped && /^[^*]*\/$/.test(dropped.place)) {
      const [inner] = ranked(dropped.paths, dropped.place);
      if (!inner || inner.weight < Math.min(excess, top.weight) || inner.weight < dropped.weight / 2) break;
      dropped = inner;
    }
    const gone = new Set(dropped?.paths);
    rest.push(top.paths.filter((path) => !gone.has(path)));
    if (dropped) places.push(dropped.place);
    excess -= dropped?.weight ?? 0;
  }
  return { places, rest: rest.flat() };
}

/** The first part of a path, such that numbered folders are one entry, and so are files of one type. */
function entryOf(path: string): string {
  const [first = "", ...deeper] = path.split("/");
  return deeper.length > 0 ? `${first.replace(/\d+/g, "*")}/` : `*${/\.[a-z]\w*$/i.exec(first)?.[0] ?? ""}`;
}
