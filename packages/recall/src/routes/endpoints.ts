import { type Declaration, type Files, isTest, joinRoute, type Mount, type Route } from "../map/facts";
import { actionPaths } from "./aspnet";
import { constantsIn } from "./constants";
import { fileRoutes } from "./file-routes";
import { placementsIn } from "./routers";

/** An HTTP endpoint. */
export interface Endpoint {
  /** `ALL` where the route does not choose. */
  method: string;
  /** With the prefixes of the routers that it is mounted under, as far as the source spells them out. */
  path: string;
  file: string;
  line: number;
  /** What serves it, if that has a name. For Express it is the chain, with its middleware. */
  handler?: string;
}

/** These serve a router's "/" at the prefix itself. The others keep the slash. */
const SLASHLESS = /^(aspnet|express|nest|next|@sveltejs\/kit)$/;

/** A path that is all one variable belongs to a function which adds routes for its callers. */
const PASSED_ON = /^\/?\$\{[a-z]\w*\}$/;

/** The endpoints outside tests, with their full paths. */
export function findEndpoints(files: Files): Endpoint[] {
  const sources = [...files].filter(([file]) => !isTest(file));
  const placementsOf = placementsIn(files);
  const filledIn = constantsIn(files);
  const classes = new Map<string, Declaration>();
  const appWide: (Mount & { root: string })[] = [];
  for (const [file, { mounts, declarations }] of sources) {
    if (file.endsWith(".cs")) for (const type of declarations) if (type.kind === "class") classes.set(type.name, type);
    const root = /^(.*\/|)src\//.exec(file)?.[1] ?? file.replace(/[^/]*$/, "");
    for (const mount of mounts) if (/global|versions|classes/.test(mount.role ?? "")) appWide.push({ ...mount, root });
  }
  appWide.sort((a, b) => b.root.length - a.root.length);

  const pathsOf = (file: string, route: Route): string[] => {
    const controller = files
      .get(file)
      ?.declarations.find(({ kind, name }) => kind === "class" && name === route.router);
    if (controller && file.endsWith(".cs")) return actionPaths(route, controller, classes).map(filledIn);
    const settings = appWide.filter(({ target, root }) => target === route.framework && file.startsWith(root));
    return placementsOf(file, route.router)
      .filter(({ top, mounted }) =>
        route.framework === "django" ? top === "urlpatterns" : mounted || !route.needsMount,
      )
      .flatMap(({ prefix, mounted, slashless }) => {
        const own = (!mounted && groupOfClass(route, appWide)) || prefix;
        const paths = withinApp(joinRoute(own, route.path), route, settings).map(filledIn);
        return slashless || SLASHLESS.test(route.framework ?? "")
          ? paths.map((path) => path.replace(/(?<=.)\/$/, ""))
          : paths;
      });
  };

  const endpoints = new Map<string, Endpoint>();
  for (const [file, facts] of sources) {
    // Inertia's `router.post(path, data)` sends a request.
    if (facts.imports.some(({ from }) => from.startsWith("@inertiajs/"))) continue;
    const declared = facts.routes.filter(({ framework }) => framework !== "file-routes");
    for (const route of [...declared, ...fileRoutes(files, file, facts)]) {
      const { method, line, handler } = route;
      // The files of one SvelteKit page serve it together.
      const place = route.framework === "@sveltejs/kit" ? file.replace(/[^/]*$/, "") : file;
      if (PASSED_ON.test(filledIn(route.path))) continue;
      for (const path of pathsOf(file, route))
        endpoints.set(`${method} ${path} ${place}`, { method, path, file, line, handler });
    }
  }
  return [...endpoints.values()];
}

/** The prefix of a group that no call can be seen to hand over, in an app that names its groups after their classes. */
function groupOfClass({ router, framework }: Route, settings: Mount[]): string | undefined {
  const convention = settings.find(({ role, target }) => role === "classes" && target === framework);
  const type = /^(\w+)\.\w+\(0\)$/.exec(router)?.[1];
  return convention && type && joinRoute(convention.prefix, type);
}

/** Puts the app's own prefix, and then each of the route's versions, in front of a path. */
function withinApp(path: string, route: Route, settings: Mount[]): string[] {
  const [global, versioning] = ["global", "versions"].map((wanted) => settings.find(({ role }) => role === wanted));
  const excepted = global?.except?.some((text) => joinRoute(/\bpath: ["'](.*?)["']/.exec(text)?.[1] ?? text) === path);
  const versions = versioning ? (route.versions ?? [versioning.prefix]) : [""];
  return versions.map((version) =>
    joinRoute(excepted ? "" : (global?.prefix ?? ""), /^$|NEUTRAL/.test(version) ? "" : `v${version}`, path),
  );
}
