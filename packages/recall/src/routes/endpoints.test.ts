import { expect, test } from "vitest";
import { endpointsOf } from "../../test/projects";

test("Express routes get the prefixes of routers in other files", async () => {
  expect(
    await endpointsOf({
      "app.ts": `import express from "express"; import { api } from "./routes/index.js";
        const server = express(); server.use(express.json()); server.use("/api", auth, api);
        server.get(["/health", "/up"], (q, r) => r.end()); server.get("env");`,
      "routes/index.ts": `import users from "./users"; export const api = Router();
        api.use("/users", users); api.use("/tags", require("./tags"));`,
      "routes/users.ts": `const r = express.Router(); r.get("/", list); r.route("/:id").get(show).delete(auth, drop);
        export default r;`,
      "routes/tags.js": `const router = require("express").Router(); router.post("/", add); module.exports = router;`,
    }),
  ).toEqual([
    "DELETE /api/users/:id",
    "GET /api/users",
    "GET /api/users/:id",
    "GET /health",
    "GET /up",
    "POST /api/tags",
  ]);
});

test("HTTP clients, maps, wrappers, comments and tests have no endpoints", async () => {
  expect(
    await endpointsOf({
      "client.ts": `axios.get("/a", config); api.post("/b", body); cache.get("/c"); request(app).get("/d");
        app.post("/e", { json: 1 }); // app.get("/f", handler)`,
      "More.cs": `class More { void Add(IEndpointRouteBuilder to, string pattern) => to.MapGet(pattern, handler); }`,
      "form.ts": `import { router } from "@inertiajs/react"; router.post("/users", form);`,
      "a.test.ts": `app.get("/g", handler)`,
      "mocks.py": `@mock.patch("a.b")\ndef f(): requests.get("/h")`,
    }),
  ).toEqual([]);
});

test("routers that mount each other come to an end", async () => {
  const app = `const a = Router(), b = Router(); a.use("/b", b); b.use("/a", a); a.get("/x", f);`;
  expect(await endpointsOf({ "app.js": app })).toEqual(["GET /b/a/x"]);
});

test("FastAPI routes get their router's prefix and those of include_router", async () => {
  expect(
    await endpointsOf({
      "app/__init__.py": "",
      "app/main.py": `from app.api import api_router
app = FastAPI()
app.include_router(api_router, prefix=settings.V1)
@app.api_route("/ping", methods=["GET", "HEAD"])
def ping(): pass`,
      "app/api/__init__.py": "from .routes import api_router",
      "app/api/routes.py": `from . import items\napi_router = APIRouter()\napi_router.include_router(items.router, prefix="/shop")`,
      "app/api/items.py": `router = APIRouter(prefix="/items")
@router.get("/")
def all(): pass
@router.put(path="/{id}")
async def put(id): pass`,
    }),
  ).toEqual([`GET /\${settings.V1}/shop/items/`, "GET /ping", "HEAD /ping", `PUT /\${settings.V1}/shop/items/{id}`]);
});

test("a path's constants are filled in from other files, unless they could mean two things", async () => {
  expect(
    await endpointsOf({
      "config.py": `class Settings:\n  API_V1: str = "/api/v1"\nOTHER = "/a"`,
      "more.py": `OTHER = "/b"`,
      "main.py": `@app.get(f"{settings.API_V1}/me")\ndef me(): pass\n@app.get(f"{OTHER}/you")\ndef you(): pass`,
      "app.js": `app.get(process.env.HEALTH_PATH ?? "/health", check);`,
    }),
  ).toEqual([`GET /\${OTHER}/you`, "GET /api/v1/me", "GET /health"]);
});

test("ASP.NET groups keep their prefix in the methods that they are handed to, by a call or by reflection", async () => {
  const files = {
    "Program.cs": `app.MapGroup("/todos").MapTodos(); Tags.Map(app.MapGroup("/tags"));`,
    "Todos.cs": `static class Todos { static void MapTodos(this RouteGroupBuilder group) { group.MapGet("/{id}", One); } }`,
    "Tags.cs": `static class Tags { static void Map(IEndpointRouteBuilder routes) { routes.MapPost("/", Add); } }`,
    "Lists.cs": `class Lists { void Map(RouteGroupBuilder group) { group.MapPut(Update, "{id}"); } }`,
  };
  const called = ["GET /todos/{id}", "POST /tags"];
  expect(await endpointsOf(files)).toEqual([...called, `PUT /\${Map}/{id}`]);
  const reflection = `foreach (var type in types) { var name = type.Name; Invoke(app.MapGroup($"/api/{name}")); }`;
  expect(await endpointsOf({ ...files, "All.cs": reflection })).toEqual([...called, "PUT /api/Lists/{id}"]);
});

test("ASP.NET gives attribute routes, inherited ones and groups, but no conventional route", async () => {
  expect(
    await endpointsOf({
      "Base.cs": `[Route("api/[controller]")] public abstract class ApiBase : ControllerBase {}`,
      "Orders.cs": `public class OrdersController : ApiBase {
        [HttpGet(Name = "all")] public int All() => 1;
        [HttpPut, Route("{id:int}")] public int Put(int id) => 1;
        [HttpPost("[action]")] public int CancelAsync() => 1;
        [HttpGet("~/status")] public int Status() => 1; }
        public class HomeController : Controller { [HttpGet] public int Index() => 1; }`,
      "Program.cs": `var v1 = app.MapGroup("/v1").RequireAuthorization(); var todos = v1.MapGroup("todos");
        todos.MapGet("/", All); todos.MapDelete("/{id}", (int id) => 1); app.MapPost(@"/echo", Echo);`,
    }),
  ).toEqual([
    "DELETE /v1/todos/{id}",
    "GET /api/Orders",
    "GET /status",
    "GET /v1/todos",
    "POST /api/Orders/Cancel",
    "POST /echo",
    "PUT /api/Orders/{id:int}",
  ]);
});
