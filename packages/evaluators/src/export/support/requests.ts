/** The part of the support file with `request` and `parallel`. */
export const REQUESTS = String.raw`
// Requests. They share the cookies of the user's pages.

const REDIRECTS = [301, 302, 303, 307, 308];

/** A redirect is followed unless the step is about the redirect itself. */
function followsRedirects({ followRedirects, expect = {}, saveHeaders = {} }) {
  if (followRedirects !== undefined) return followRedirects;
  const names = [...Object.keys(expect.headers ?? {}), ...Object.values(saveHeaders)];
  if (names.some((name) => /^(location|set-cookie)$/i.test(name))) return false;
  return expect.status === undefined || holds(expect.status, 200, true) || !REDIRECTS.some((status) => holds(expect.status, status, true));
}

async function send({ app, errors, client }, step) {
  let [url, method] = [app.resolve(step.path, step.service), step.method?.toUpperCase() ?? "GET"];
  let body = step.json === undefined ? step.body : JSON.stringify(step.json);
  // Node writes a header one byte a character, so this sends it as UTF-8.
  let headers = Object.entries(step.headers ?? {}).map(([name, value]) => [name.toLowerCase(), Buffer.from(value).toString("latin1")]);
  if (step.json !== undefined) headers.unshift(["content-type", "application/json"]);
  for (let redirects = 0; redirects <= 10; redirects++) {
    const data = body === undefined ? undefined : Buffer.from(body, step.encoding);
    const timeout = Math.max(step.timeoutMs ?? 0, step.retry || !step.timeoutMs ? 10_000 : 0);
    const response = await (await client()).fetch(url, { method, headers: Object.fromEntries(headers), data, timeout, maxRedirects: 0 });
    const [status, { location }] = [response.status(), response.headers()];
    if (status >= 500) errors.push(url + " answered " + status);
    const next = REDIRECTS.includes(status) && location && followsRedirects(step) && new URL(location, url).href;
    if (!next || !app.owns(next)) return response;
    url = next;
    if (status === 303 ? method !== "HEAD" : status <= 302 && method === "POST") {
      [method, body, headers] = ["GET", undefined, headers.filter(([name]) => !name.startsWith("content-"))];
    }
  }
  throw new Error("more than 10 redirects");
}

async function exchange(session, step) {
  const { expect = {}, save, saveHeaders = {} } = step;
  const response = await send(session, step);
  const body = new TextDecoder().decode(await response.body());
  const header = (name) => response.headers()[name.toLowerCase()]?.replaceAll("\n", ", ");
  match("the status of " + step.path + ", with the body " + body.slice(0, 200), expect.status, response.status(), true);
  for (const [name, matcher] of Object.entries(expect.headers ?? {})) match(name, matcher, header(name), true);
  match("the body", expect.text, body, true);
  if (expect.json || Object.keys(save ?? {}).length > 0) checkJson(JSON.parse(body), expect.json, save, session.vars);
  for (const [variable, name] of Object.entries(saveHeaders)) {
    match(name, { exists: true }, header(name));
    session.vars[variable] = header(name);
  }
  return response.status();
}

/** Whether each matcher can be paired with a status of its own. */
function pairsUp(matchers, statuses) {
  const takenBy = new Map();
  const pair = (matcher, tried) =>
    statuses.some((status, index) => {
      if (tried.has(index) || !holds(matcher, status, true)) return false;
      return (!takenBy.has(index) || pair(takenBy.get(index), tried.add(index))) && takenBy.set(index, matcher);
    });
  return matchers.every((matcher) => pair(matcher, new Set()));
}

function requestSteps(session) {
  return {
    request: (path, fields = {}) => eventually(() => exchange(session, { path, ...fields }), fields.retry ? fields.timeoutMs : 0),
    async parallel(requests, { statuses } = {}) {
      // A race that showed once is real, so a retry of the test does not excuse it.
      const { project, testId, repeatEachIndex } = test.info();
      const record = join(project.outputDir, "race-" + testId + "-" + repeatEachIndex + ".txt");
      if (existsSync(record)) throw new Error(readFileSync(record, "utf8"));
      const senders = requests.map((step) => (step.as === undefined ? session : session.of(step.as)));
      await Promise.all(senders.map((sender) => sender.client()));
      try {
        const seen = (await Promise.all(requests.map((step, index) => exchange(senders[index], step)))).sort();
        if (!Array.isArray(statuses) || !pairsUp(statuses, seen)) match("the statuses", statuses, seen, true);
      } catch (error) {
        mkdirSync(project.outputDir, { recursive: true });
        writeFileSync(record, error.message);
        throw error;
      }
    },
  };
}
`;
