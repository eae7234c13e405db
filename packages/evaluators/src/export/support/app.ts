/** The part of the support file that starts, restarts and stops the app. */
export const APP = String.raw`
// The app. With BASE_URL it is already running; otherwise it is started as playwright.config.js says.

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

/** Starts a command in a process group of its own, so that stopping it stops its children too. */
function launch(command, options) {
  const child = spawn(command, { ...options, shell: true, detached: true });
  const running = { stdout: "", stderr: "", exitCode: undefined, stdin: child.stdin.on("error", () => {}) };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (chunk) => (running[name] = (running[name] + chunk).slice(-1e7)));
  }
  running.kill = (signal) => {
    try {
      process.kill(-child.pid, signal);
    } catch (error) {
      if (error.code !== "ESRCH") throw error;
    }
  };
  running.ended = once(child, "close").then(([exitCode]) => (running.exitCode = exitCode));
  return running;
}

async function createApp({ root, start, ready, services = {}, env: given, database, program }) {
  const external = process.env.BASE_URL?.replace(/\/$/, "");
  const dataDir = realpathSync(mkdtempSync(join(tmpdir(), "app-data-")));
  const own = { DATA_DIR: (external && process.env.DATA_DIR) || dataDir };
  const app = { root, program, services: {} };
  const servers = [];
  for (const [name, plan] of [...Object.entries(services), ...(start ? [["", { start }]] : [])]) {
    const [prefix, port] = [name.toUpperCase(), await freePort()];
    // Some servers listen on IPv6 alone, and localhost reaches both kinds.
    const url = (external && process.env[prefix + "_URL"]) || "http://localhost:" + port;
    if (name) [own[prefix + "_PORT"], own[prefix + "_URL"], app.services[name]] = [port, url, url];
    servers.push({ ...plan, port, url });
  }
  const main = servers.at(-1) ?? { port: await freePort() };
  main.ready ??= ready;
  app.url = external || main.url;

  const expand = (value, from) => value.replace(/\$(?:(\w+)|\{(\w+)\})/g, (all, a, b) => from[a ?? b] ?? all);
  const envOf = (server) => {
    const known = { ...process.env, ...own, PORT: server.port };
    const wanted = Object.entries({ ...given, ...server.env }).map(([name, value]) => [name, expand(value, known)]);
    return { ...known, ...Object.fromEntries(wanted), ...own, PORT: server.port };
  };
  const named = process.env.APP_DATABASE || database;
  if (named === "postgres" && !external) throw new Error("Set APP_DATABASE to the URL of an empty PostgreSQL database.");
  app.database = named && named !== "postgres" ? expand(named, envOf({ port: main.port })) : undefined;
  const isPostgres = /^postgres(ql)?:/.test(app.database);
  if (isPostgres) own.DATABASE_URL = app.database;
  app.env = envOf({ port: main.port });

  const processes = [];
  const stop = async () => {
    for (const running of processes.splice(0).reverse()) {
      running.kill("SIGTERM");
      await Promise.race([running.ended, delay(3000, undefined, { ref: false })]);
      running.kill("SIGKILL");
    }
  };
  app.start = async () => {
    for (const server of external ? [] : servers) {
      const running = launch(server.start, { cwd: root, env: envOf(server) });
      processes.push(running);
      const isUp = () =>
        fetch(server.url + (server.ready ?? "/"), { redirect: "manual", signal: AbortSignal.timeout(5000) }).then(
          (response) => (response.body?.cancel(), !server.ready || response.status < 400),
          () => false,
        );
      for (const deadline = Date.now() + 60_000; !(await isUp()); await delay(50)) {
        if (running.exitCode === undefined && Date.now() < deadline) continue;
        throw new Error(server.start + " did not come up:\n" + (running.stdout + running.stderr).slice(-3000));
      }
    }
  };
  app.restart = async ({ emptyData = false } = {}) => {
    test.skip(Boolean(external), "It restarts the app, which cannot be done with BASE_URL.");
    test.skip(emptyData && isPostgres, "It needs empty data, and the suite does not empty a PostgreSQL database.");
    await stop();
    if (emptyData) {
      rmSync(dataDir, { recursive: true });
      mkdirSync(dataDir);
    }
    await app.start();
  };
  app.close = async () => {
    await stop();
    rmSync(dataDir, { recursive: true, force: true });
  };
  const origin = (url) => new URL(url).origin.replace(/\/\/(localhost|\[::1\])(?=:|$)/, "//127.0.0.1");
  app.owns = (url) => [app.url, ...Object.values(app.services)].some((own) => own && origin(own) === origin(url));
  app.resolve = (path, service) => {
    const base = service === undefined ? app.url : app.services[service];
    if (!base) throw new Error("There is no such server. Set BASE_URL, or give a start command in playwright.config.js.");
    const url = new URL(path, base + "/").href;
    if (!app.owns(url)) throw new Error(path + " is not on the app's own origins");
    return url;
  };
  return app;
}
`;
