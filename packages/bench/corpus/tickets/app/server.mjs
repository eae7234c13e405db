import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import * as office from "./office.mjs";

const routes = [
  ["GET", /^\/events$/, 200, office.listEvents],
  ["POST", /^\/events$/, 201, office.createEvent],
  ["GET", /^\/events\/summary$/, 200, office.summarize],
  ["GET", /^\/events\/([^/]+)$/, 200, office.readEvent],
  ["PATCH", /^\/events\/([^/]+)$/, 200, office.changeEvent],
  ["DELETE", /^\/events\/([^/]+)$/, 204, office.deleteEvent],
  ["POST", /^\/events\/([^/]+)\/bookings$/, 201, office.book],
  ["GET", /^\/bookings\/([^/]+)$/, 200, office.readBooking],
  ["POST", /^\/bookings\/([^/]+)\/cancel$/, 200, office.cancel],
];

function parseBody(raw) {
  try {
    const body = JSON.parse(raw || "{}");
    if (body && typeof body === "object" && !Array.isArray(body)) return body;
  } catch {}
  throw new office.Refusal(400, "invalid", "The body must be a JSON object.");
}

createServer(async (request, response) => {
  response.setHeader("content-type", "application/json");
  try {
    const url = new URL(`http://localhost${request.url}`);
    const route = routes.find(([method, path]) => method === request.method && path.test(url.pathname));
    if (!route) throw new office.Refusal(404, "not_found", "There is no such route.");
    const [, path, status, handle] = route;
    response.statusCode = status;
    const result = await handle({
      id: path.exec(url.pathname)[1],
      query: Object.fromEntries(url.searchParams),
      body: parseBody(await text(request)),
      key: request.headers["idempotency-key"],
      response,
    });
    response.end(JSON.stringify(result));
  } catch ({ status = 500, code, message, field }) {
    response.writeHead(status).end(JSON.stringify({ error: { code, message, field } }));
  }
}).listen(process.env.PORT, "127.0.0.1");
