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

async function createApp({ root, start, ready, services = {}, env: given = {}, database, program }) {
  const external = process.env.BASE_URL?.replace(/\/$/, "");
  const dataDir = realpathSync(mkdtempSync(join(tmpdir(), "app-data-")));
  const env = { ...process.env, DATA_DIR: (external && process.env.DATA_DIR) || dataDir, PORT: await freePort() };
  const app = { root, program, env, services: {} };
  const servers = [];
  for (const [name, service] of Object.entries(services)) {
    const [prefix, port] = [name.toUpperCase(), await freePort()];
    const url = (external && process.env[prefix + "_URL"]) || "http://127.0.0.1:" + port;
    Object.assign(env, { [prefix + "_PORT"]: port, [prefix + "_URL"]: url });
    app.services[name] = url;
    servers.push({ ...service, port, url });
  }
  if (start) servers.push({ start, ready, port: env.PORT, url: "http://127.0.0.1:" + env.PORT });
  app.url = external || servers.at(-1)?.url;

  const expand = (value, from) => value.replace(/\$(?:(\w+)|\{(\w+)\})/g, (all, a, b) => from[a ?? b] ?? all);
  const extend = (base, more = {}) => ({
    ...base,
    ...Object.fromEntries(Object.entries(more).map(([name, value]) => [name, expand(value, base)])),
  });
  app.env = extend(env, given);
  app.database = process.env.APP_DATABASE || (database && expand(database, app.env));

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
      const running = launch(server.start, { cwd: root, env: extend(extend({ ...env, PORT: server.port }, given), server.env) });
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
