import { fakeAgent } from "@sparloop/agents";
import { api } from "@sparloop/evaluators";

/** A shop's API: each list takes a POST of `{ item }` and answers a GET with `?q=`. */
export function shopServer(lists: string[], { created = 201 } = {}) {
  return `const lists = ${JSON.stringify(Object.fromEntries(lists.map((name) => [`/${name}`, []])))};
require("node:http").createServer(async (request, response) => {
  const send = (status, body) => response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  const { pathname, searchParams } = new URL(request.url, "http://localhost");
  if (!lists[pathname]) return send(404, {});
  if (request.method === "GET") return send(200, lists[pathname].filter((item) => item === searchParams.get("q")));
  lists[pathname].push((await require("node:stream/consumers").json(request)).item);
  send(pathname === "/orders" ? ${created} : 201, {});
}).listen(process.env.PORT);
`;
}

/** The criterion that a list keeps what it is given. */
export function holds(list: string, status = 201) {
  const steps = [
    { do: "request", method: "POST", path: `/${list}`, json: { item: "{{unique}}" }, expect: { status } },
    { do: "request", path: `/${list}?q={{unique}}`, expect: { json: { "$[0]": "{{unique}}" } } },
  ];
  return {
    id: `${list}-holds`,
    description: `The ${list} holds what is put in.`,
    features: [list],
    checks: [{ steps }],
  };
}

/** A plan with one feature. */
export function planOf(list: string, more = {}) {
  return {
    title: `The ${list}`,
    text: `A shop with a ${list}.`,
    features: [{ id: list, title: list, description: `People put items in the ${list}.` }],
    sprints: [{ title: `Add the ${list}`, goal: "It works.", features: [list] }],
    pages: false,
    ...more,
  };
}

/** An agent that adds one list, and whose builds write these sets of files in turn. */
export function adding(list: string, rounds: Record<string, string>[], handlers = {}) {
  let round = 0;
  return fakeAgent({
    plan: () => planOf(list),
    propose: () => ({ interface: `POST /${list} takes { item }.`, criteria: [holds(list)] }),
    review: () => ({ agreed: true }),
    async build(_task, call) {
      for (const [path, content] of Object.entries(rounds[Math.min(round++, rounds.length - 1)]))
        await call("write", { path, content });
      return { summary: `Add the ${list}. It is kept in memory.` };
    },
    ...handlers,
  });
}

/** Options for a run on the shop, with no browser and no judge. */
export function shopRun(workspace: string, agent, more = {}) {
  return { prompt: "Change the shop", workspace, agent, evaluators: [api()], memory: false, ...more };
}
