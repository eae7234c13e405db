import { execFile, spawnSync } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { promisify } from "node:util";
import { callTool } from "@sparloop/core";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { getJson, needs, needsSandbox, neighbour, open, SERVER, signal } from "../../test/fixtures";
import { freePort } from "../app/ports";
import { HAS_POSTGRES } from "../app/postgres";

// Every name leads to loopback, where the test's own servers are.
vi.mock("node:dns/promises", () => ({ lookup: async () => [{ address: "127.0.0.1", family: 4 }] }));

beforeEach((context) => {
  needsSandbox(context);
  if (process.platform !== "linux") context.skip("only on Linux does the sandbox have a network of its own");
  for (const name of Object.keys(process.env)) if (/proxy$/i.test(name)) vi.stubEnv(name, undefined);
});
afterEach(() => vi.unstubAllEnvs());

async function confined(policy) {
  const contacts = [];
  return { contacts, ...(await open({ sandbox: true, network: { policy, onContact: (one) => contacts.push(one) } })) };
}

async function launch(workspace, files, config) {
  const checkout = await workspace.checkout(await workspace.commit(files));
  const { app, failure } = await checkout.launch({ start: "node server.js", ...config }, signal);
  if (app) onTestFinished(() => app.stop());
  return { app, failure, checkout };
}

test("the machine's ports are refused by name, and the user can allow one", async () => {
  const [own, allowed] = [await neighbour(), await neighbour()];
  const { bash, contacts } = await confined({ allow: [`localhost:${allowed.port}`] });
  expect(await bash(`curl -sS localhost:${own.port}`)).toContain(`The network policy refused localhost:${own.port}`);
  expect(await bash(`curl -sS 127.0.0.1:${allowed.port}`)).toBe("neighbour");
  expect(own.asked).toEqual([]);
  expect(contacts).toEqual([
    { host: `localhost:${own.port}`, refused: "it is a port of the machine itself" },
    { host: `localhost:${allowed.port}` },
  ]);
});

test("a page that asks for a port where nothing listens is not said to have met the policy", async () => {
  const workspace = await confined();
  const { app } = await launch(workspace, { "server.js": SERVER });
  const ask = (port) =>
    promisify(execFile)("curl", ["-s", "--noproxy", "", "--proxy", app.proxy, `http://localhost:${port}/`]).catch(
      String,
    );
  const own = await neighbour();
  await ask(await freePort());
  await ask(own.port);
  expect(workspace.contacts.map(({ host }) => host)).toEqual([`localhost:${own.port}`]);
});

test("a name is judged by what it resolves to, and a large answer arrives whole", async () => {
  const body = randomBytes(5_000_000);
  const { port } = await neighbour((_, response) => response.end(body));
  const { bash, contacts } = await confined({ allow: [`named.test:${port}`] });
  const digest = createHash("sha256").update(body).digest("hex");
  expect(await bash(`curl -sS named.test:${port} | sha256sum`)).toContain(digest);
  expect(await bash(`curl -sS other.test:${port}`)).toContain(`refused other.test:${port}`);
  expect(contacts.map(({ host }) => host)).toEqual([`named.test:${port}`, `other.test:${port}`]);
});

test("with `only`, a host that is not named is refused, also when the command hides it", async () => {
  const { bash } = await confined({ only: [] });
  expect(await bash("curl -s http://unnamed.test/ || true")).toContain("refused unnamed.test:80, because network.only");
});

test("an open network is the machine's", async () => {
  const { port } = await neighbour();
  expect(await (await confined("open")).bash(`curl -sS localhost:${port}`)).toBe("neighbour");
});

test("the user's proxy is used, with its password kept outside, and is no way around the policy", async () => {
  const proxy = await neighbour(({ headers }, response) => response.end(headers["proxy-authorization"]));
  vi.stubEnv("http_proxy", `http://me:SECRET@127.0.0.1:${proxy.port}`);
  const { bash } = await confined({ allow: [`named.test:${proxy.port}`] });
  expect(await bash(`curl -sS http://named.test:${proxy.port}/a`)).toBe(`Basic ${btoa("me:SECRET")}`);
  expect(await bash(`env; curl -sS http://other.test:${proxy.port}/b`)).toMatch(/^(?!.*SECRET).*refused other.test/s);
  expect(await bash(`curl -sS localhost:${proxy.port}/c`)).toContain("policy refused");
  expect(proxy.asked).toEqual([`http://named.test:${proxy.port}/a`]);
});

test("an app that is refused a port says so in its failure", async () => {
  const { port, asked } = await neighbour();
  const server = `require("http").get("http://127.0.0.1:${port}")`;
  const { failure } = await launch(await confined(), { "server.js": server });
  expect(failure).toContain(`The network policy refused localhost:${port}`);
  expect(asked).toEqual([]);
});

test("instances that insist on a port each get it, though the machine's is taken", async () => {
  const { port, asked } = await neighbour();
  const files = { "server.js": SERVER.replace("process.env.PORT", port) };
  const { app, checkout } = await launch(await confined(), files);
  const { app: other } = await checkout.launch(app.config, signal);
  await getJson(`${app.url}/visit`);
  expect([(await getJson(app.url)).visits, (await getJson(other.url)).visits]).toEqual([1, 0]);
  await other.stop();
  expect((await checkout.shell.run("curl -sS localhost:$PORT", { env: app.env })).stdout).toContain('"visits":1');
  expect(asked).toEqual([]);
});

test("services reach each other, also one that listens on IPv6 alone", async (context) => {
  const workspace = await confined();
  if (!(await workspace.bash("cat /proc/net/if_inet6")).includes(" lo")) context.skip("this machine has no IPv6");
  const config = {
    services: { api: { start: "BIND=::1 node server.js" } },
    start: "curl -fsS $API_URL/visit && node server.js",
  };
  const { app } = await launch(workspace, { "server.js": SERVER }, config);
  expect(await app.restart("keep")).toBeUndefined();
  expect((await getJson(app.url)).visits).toBe(2);
});

test("the generator's shell has a scratch PostgreSQL, which keeps its data", async (context) => {
  needs(context, spawnSync("sh", ["-c", HAS_POSTGRES]).status === 0, "PostgreSQL is not installed");
  const workspace = await confined();
  const task = { tools: workspace.tools({ database: "postgres" }), signal, report() {} };
  const sql = async (query) =>
    (await callTool(task, "bash", { command: `psql -qtA "\${DATABASE_URL:?}" -c "${query}"` })).text;
  await sql("create table notes as select 7");
  await workspace.endProcesses();
  expect(await sql("select * from notes")).toBe("7");
});
