import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { git, needs, needsSandbox, open, repository, tempDir, textOf, writeFiles } from "../../test/fixtures";
import { native } from "./native";

afterEach(() => vi.unstubAllEnvs());

test.for(["in place", "worktree"])("a command reads and writes only what is its own: %s", async (kind, context) => {
  needsSandbox(context);
  const home = writeFiles(tempDir(), { ".ssh/key": "SECRET", "tools/bin/greet": "#!/bin/sh\necho hello" });
  chmodSync(join(home, "tools/bin/greet"), 0o755);
  vi.stubEnv("HOME", home);
  vi.stubEnv("PATH", `${home}/tools/bin:${process.env.PATH}`);
  const dir =
    kind === "worktree" ? writeFiles(repository({ "a.txt": "0" }), { ".env": "SECRET" }) : join(tempDir(), "app");
  const store = writeFiles(tempDir(), { journal: "SECRET" });
  const workspace = await open({ dir, sandbox: true, hide: [store] });
  writeFiles(dir, { ".git/sparloop/runs/other/journal": "SECRET" });
  git(dir, "config", "remote.origin.url", "https://user:SECRET@localhost/repo");
  const commit = await workspace.commit({ "a.txt": "1\n" });

  const secrets = [`${home}/.ssh/key`, `${store}/journal`, `${dir}/.git/sparloop/runs/other/journal`, `${dir}/.env`];
  for (const { shell } of [workspace.working, await workspace.checkout(commit)]) {
    expect((await shell.run(`cat ${secrets.join(" ")} ${dir}/.git/config; greet`)).stdout).toMatch(
      /^(?!.*SECRET).*hello\n$/s,
    );
    await shell.run(`for dir in ${home} ${store} ${dir}/.git ${home}/tools/bin ..; do touch $dir/written; done`);
    for (const folder of [home, store, `${dir}/.git`, `${home}/tools/bin`, `${workspace.dir}/..`]) {
      expect(existsSync(join(folder, "written"))).toBe(false);
    }
    expect((await shell.run("touch ~/a $TMPDIR/b")).exitCode).toBe(0);
  }
  expect(await workspace.bash("echo 2 > a.txt; git status --short; git log -1 --format=%H; git diff | tail -1")).toBe(
    ` M a.txt\n${commit}\n+2`,
  );
  await workspace.bash("git add -A; git clean -fdx; rm -rf .git; mv .git moved");
  expect(git(workspace.dir, "status", "--short")).toBe("M a.txt");
});

test("the generator's git reads the objects that a shared clone borrows, and no more", async (context) => {
  needsSandbox(context);
  const origin = repository({ "a.txt": "1\n" });
  const [middle, dir] = [join(tempDir(), 'my "caf\u00e9"'), join(tempDir(), "clone")];
  git(origin, "clone", "--shared", origin, middle);
  git(origin, "clone", "--shared", middle, dir);
  const workspace = await open({ dir, sandbox: true });
  expect(await workspace.bash("echo 2 > a.txt; git log --format=%s; git diff | tail -2")).toBe("First\n-1\n+2");
  expect(await workspace.bash(`cat ${origin}/.git/config`)).toContain("No such file");
  expect(await workspace.bash(`touch ${origin}/.git/objects/new`)).toContain("Read-only");
});

test.for(["linked worktree", "submodule"])("the user's checkout is out of sight as a %s", async (kind, context) => {
  needsSandbox(context);
  const origin = repository({ "a.txt": "0" });
  const outer = repository({ "b.txt": "0" });
  const dir = join(outer, "own");
  if (kind === "submodule") git(outer, "-c", "protocol.file.allow=always", "submodule", "add", origin, "own");
  else git(origin, "worktree", "add", dir);
  writeFiles(dir, { ".venv/bin/activate": "SECRET" });
  vi.stubEnv("PATH", `${dir}/.venv/bin:${process.env.PATH}`);
  const workspace = await open({ dir, sandbox: true });
  expect(await workspace.bash(`cat ${dir}/.venv/bin/activate`)).toContain("No such file");
});

test("a store inside the workspace cannot be read, moved or committed", async (context) => {
  needsSandbox(context);
  const dir = join(tempDir(), "app");
  const workspace = await open({ dir, sandbox: true, hide: [join(dir, "var/runs")] });
  const commit = await workspace.commit({ "var/runs/journal": "SECRET", "a.txt": "a" });
  expect(await workspace.files(commit)).toEqual(["a.txt"]);
  await workspace.bash("mv var moved; git clean -fdx");
  expect(await workspace.bash("cat */runs/journal")).not.toContain("SECRET");
  expect((await workspace.call("read", { path: "var/runs/journal" })).text).toContain("belongs to the harness");
  expect(textOf(dir, "var/runs/journal")).toBe("SECRET");
});

test.for([true, false])("the environment holds settings and no keys, with sandbox: %s", async (sandbox, context) => {
  needsSandbox(context, sandbox);
  const home = writeFiles(tempDir(), {
    ".npmrc": "\uFEFF@shop:registry=https://me:SECRET@localhost/npm\r\n//localhost/:_authToken=SECRET\r\n",
    ".pip/pip.conf": "[global]\nextra-index-url =\n  https://me:SECRET@localhost/pip\ntrusted-host: mirror\n",
    "ca.pem": "CERTIFICATE",
  });
  const variables = { HOME: home, ANTHROPIC_API_KEY: "SECRET", NPM_TOKEN: "SECRET", SSL_CERT_FILE: `${home}/ca.pem` };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  for (const name of ["npm_config_userconfig", "NPM_CONFIG_USERCONFIG", "PIP_CONFIG_FILE"]) vi.stubEnv(name, undefined);
  const workspace = await open({ sandbox, env: { PASSED: "on" } });
  const seen = await workspace.bash("env; cat $NPM_CONFIG_USERCONFIG $PIP_CONFIG_FILE $SSL_CERT_FILE");
  expect(seen).not.toContain("SECRET");
  for (const text of ["PASSED=on", "@shop:registry=https://localhost/npm", "=https://localhost/pip", "CERTIFICATE"]) {
    expect(seen).toContain(text);
  }
  expect(seen).toContain("trusted-host=mirror");
});

test("npm installs from the user's mirror", async (context) => {
  needsSandbox(context);
  const source = writeFiles(tempDir(), {
    "package/package.json": '{"name":"tiny","version":"1.0.0"}',
    "package/index.js": "console.log(42)",
  });
  await promisify(execFile)("tar", ["czf", "tiny.tgz", "package"], { cwd: source });
  const mirror = createServer((request, response) => {
    const versions = { "1.0.0": { name: "tiny", version: "1.0.0", dist: { tarball: `${url}/tiny.tgz` } } };
    const listing = JSON.stringify({ name: "tiny", "dist-tags": { latest: "1.0.0" }, versions });
    response.end(request.url === "/tiny.tgz" ? readFileSync(join(source, "tiny.tgz")) : listing);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void mirror.close());
  await once(mirror, "listening");
  const url = `http://127.0.0.1:${mirror.address().port}`;
  vi.stubEnv("npm_config_registry", url);
  vi.stubEnv("NO_PROXY", "127.0.0.1");
  const workspace = await open({ sandbox: true });
  expect(await workspace.bash("npm install --silent tiny && node -r tiny -e ''")).toBe("42");
});

test("pip installs a package, into an environment or without one", async (context) => {
  needsSandbox(context);
  needs(context, spawnSync("python3", ["-c", "import pip, venv"]).status === 0, "python3 with pip is not installed");
  const workspace = await open({ sandbox: true, env: { PIP_NO_INDEX: "1", PIP_BREAK_SYSTEM_PACKAGES: "1" } });
  const commit = await workspace.commit({
    "tiny.py": "print(42)",
    "tiny-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: tiny\nVersion: 1\n",
    "tiny-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "tiny-1.dist-info/RECORD": "",
  });
  await workspace.bash("python3 -m zipfile -c ~/tiny-1-py3-none-any.whl tiny*");
  const install = (python) => workspace.bash(`cd && ${python} -m pip install -q *.whl && ${python} -c 'import tiny'`);
  await workspace.bash("python3 -m venv --without-pip --system-site-packages env");
  expect(await install(`${workspace.dir}/env/bin/python`)).toMatch(/42$/);
  expect(await install("python3")).toMatch(/42$/);
  expect(await workspace.checkpoint("Nothing")).toBe(commit);
});

test.runIf(process.platform === "linux")("a missing or broken bubblewrap is told, with the next step", async () => {
  const dir = tempDir();
  vi.stubEnv("PATH", dir);
  await expect(native().check()).rejects.toThrow("apt install");
  chmodSync(join(writeFiles(dir, { bwrap: "#!/bin/sh\necho no namespaces >&2; exit 1" }), "bwrap"), 0o755);
  await expect(native().check()).rejects.toThrow("no namespaces");
});
