import { type FileFacts, type Files, joinRoute, type Route } from "../map/facts";
import { foldersAbove } from "../map/modules";

/** `serves` is the method of a file that exports none. The first group of `files` is the path. */
const CONVENTIONS: { framework: string; files: RegExp; serves?: string; exports?: boolean }[] = [
  { framework: "next", files: /^(?:src\/)?app\/(.*\/|)route\.[jt]sx?$/, exports: true },
  { framework: "next", files: /^(?:src\/)?app\/(.*\/|)page\.[jt]sx?$/, serves: "GET" },
  { framework: "next", files: /^(?:src\/)?pages\/(api\/.*?)(?:\/?\bindex)?(?<!\.d)\.[jt]sx?$/, serves: "ALL" },
  {
    framework: "next",
    files: /^(?:src\/)?pages\/(?!_(?:app|document|error)\.)(.*?)(?:(?<![^/])index)?(?<!\.d)\.[jt]sx?$/,
    serves: "GET",
  },
  { framework: "@sveltejs/kit", files: /^src\/routes\/(.*\/|)\+server\.[jt]s$/, exports: true },
  {
    framework: "@sveltejs/kit",
    files: /^src\/routes\/(.*\/|)\+page(?:@[^/]*)?\.(?:svelte|(?:server\.)?[jt]s)$/,
    serves: "GET",
    exports: true,
  },
];
/** Next.js serves nothing from a private folder, and a slot or an intercepting route only draws another's page. */
const UNSERVED = /^(?:src\/)?app\/(?:.*\/)?(?:_|@|\(\.+\))[^/]*\//;

/** The routes that a file serves because of where it is. A page of Next.js counts only in a package that depends on it. */
export function fileRoutes(files: Files, file: string, { routes }: FileFacts): Route[] {
  const root = foldersAbove(file).find((folder) => files.has(`${folder}package.json`)) ?? "";
  const path = file.slice(root.length);
  // In a workspace the dependency may be declared further up.
  const packages = foldersAbove(`${root}x`).flatMap((folder) => files.get(`${folder}package.json`)?.dependencies ?? []);
  const convention = CONVENTIONS.find(
    ({ framework, files, exports }) => files.test(path) && (exports || packages.includes(framework)),
  );
  if (!convention || UNSERVED.test(path)) return [];
  const segments = convention.files.exec(path)?.[1]?.split("/") ?? [];
  const shared = {
    framework: convention.framework,
    router: "",
    path: joinRoute(...segments.filter((segment) => !/^\(.*\)$/.test(segment))),
  };
  const exported = routes.filter(({ framework }) => framework === "file-routes" && convention.exports);
  return [
    ...(convention.serves ? [{ ...shared, method: convention.serves, line: 1 }] : []),
    ...exported.map(({ method, line, handler }) => ({ ...shared, method, line, handler })),
  ];
}
