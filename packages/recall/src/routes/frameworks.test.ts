import { expect, test } from "vitest";
import { endpointsOf } from "../../test/projects";

const dependingOn = (name: string): string => JSON.stringify({ dependencies: { [name]: "*" } });

test("Next.js serves route files and pages, but no group, slot, private folder or layout", async () => {
  const page = "export default function Page() { return <p /> }";
  expect(
    await endpointsOf({
      "web/package.json": dependingOn("next"),
      "web/next.config.mjs": `export default {\n  basePath: "/shop",\n}`,
      "web/src/app/api/posts/[id]/route.ts": `export async function GET() {} export const PATCH = guard(update);
        const handler = f(); export { handler as DELETE }; export const dynamic = "auto"; function POST() {}`,
      "web/src/app/(site)/about/page.tsx": page,
      "web/src/app/(site)/layout.tsx": page,
      "web/src/app/_drafts/page.tsx": page,
      "web/src/app/@modal/(.)photo/page.tsx": page,
      "web/src/pages/_app.tsx": page,
      "web/src/pages/api/auth/[...all].ts": "export default auth();",
      "other/app/page.tsx": page,
    }),
  ).toEqual([
    "ALL /shop/api/auth/[...all]",
    "DELETE /shop/api/posts/[id]",
    "GET /shop/about",
    "GET /shop/api/posts/[id]",
    "PATCH /shop/api/posts/[id]",
  ]);
});

test("SvelteKit serves pages, their form actions and server files", async () => {
  expect(
    await endpointsOf({
      "src/routes/+layout.svelte": "<slot />",
      "src/routes/(app)/login/+page.svelte": "<form></form>",
      "src/routes/(app)/login/+page.server.js": "export const actions = { default: async () => {} };",
      "src/routes/api/[slug]/+server.ts": "export const PUT: RequestHandler = () => json(1);",
    }),
  ).toEqual(["GET /login", "POST /login", "PUT /api/[slug]"]);
});

test("NestJS routes get the app's prefix, their version and their module's path", async () => {
  expect(
    await endpointsOf({
      "src/main.ts": `app.setGlobalPrefix("api", { exclude: ["health"] }); app.enableVersioning({ type: VersioningType.URI });`,
      "src/users.controller.ts": `@Controller({ path: "users", version: "1" }) export class Users {
        @Get() all() {}
        @Version("2") @Patch(":id") @HttpCode(200) update() {} }`,
      "src/health.controller.ts": `@Controller() export class Health { @Get("health") check() {} }`,
      "src/admin.module.ts": `@Controller("jobs") class Jobs { @Post() add() {} }
        @Module({ controllers: [Jobs] }) export class AdminModule {}`,
      "src/app.module.ts": `import { AdminModule } from "./admin.module";
        @Module({ imports: [RouterModule.register([{ path: "admin", module: AdminModule }])] }) export class App {}`,
    }),
  ).toEqual(["GET /api/v1/users", "GET /health", "PATCH /api/v2/users/:id", "POST /api/admin/jobs"]);
});

test("Hono routes are found in chains, under a base path and across files", async () => {
  expect(
    await endpointsOf({
      "index.ts": `import books from "./books"; const server = new Hono().basePath("/api");
        server.use("/*", cors()); server.route("/books", books); server.on(["PUT", "PATCH"], "/me", (c) => c.get("user"));`,
      "books.ts": `export default new Hono().get("/", list).post("/:id", (c) => c.json(1)).delete(drop);`,
      "home.ts": `const home = new Hono<Env>(); home.get<"/">((c) => c.text(""));`,
    }),
  ).toEqual([
    "DELETE /api/books/:id",
    "GET /",
    "GET /api/books",
    "PATCH /api/me",
    "POST /api/books/:id",
    "PUT /api/me",
  ]);
});

test("Django patterns get the prefixes of what includes them, and a view set gives what it implements", async () => {
  expect(
    await endpointsOf({
      "site/urls.py": `from shop import api
extra = [path("edit/", views.edit)]
unused = [path("never/", views.never)]
urlpatterns = [path("shop/", include("shop.urls")), path("items/<int:id>/", include(extra)), path("api/", include(api.router.urls))]`,
      "shop/__init__.py": "",
      "shop/urls.py": `urlpatterns = [re_path(r"^tags/(?P<tag>[\\w-]+)/$", Tags.as_view())]`,
      "shop/api.py": `from rest_framework import routers
class Carts(ListModelMixin, GenericViewSet):
    lookup_field = "code"
    @action(detail=True, methods=["post"])
    def pay(self, request, pk): pass
class Service:
    def create(self): pass
router = routers.SimpleRouter()
class Listed(ListModelMixin): pass
class Tags(Listed): pass
class Unused(Listed): pass
class Logs(ModelViewSet):
    http_method_names = ["post"]
router.register("tags", Tags)
router.register("logs", Logs)
router.register("carts", Carts)`,
    }),
  ).toEqual([
    "ALL /items/<int:id>/edit/",
    "ALL /shop/tags/<tag>/",
    "GET /api/carts/",
    "GET /api/tags/",
    "POST /api/carts/<code>/pay/",
    "POST /api/logs/",
  ]);
});

test("Flask routes get the prefix that their blueprint is registered with", async () => {
  expect(
    await endpointsOf({
      "app/__init__.py": `def create_app():
    app = Flask(__name__)
    from app.auth import bp as auth_bp
    app.register_blueprint(auth_bp, url_prefix="/auth")
    app.add_url_rule("/items", view_func=Items.as_view("items"))
class Items(MethodView):
    def delete(self): pass`,
      "app/auth/__init__.py": `bp = Blueprint("auth", __name__, url_prefix="/replaced")`,
      "app/auth/routes.py": `from app.auth import bp\n@bp.route("/login", methods=["GET", "POST"])\ndef login(): pass`,
    }),
  ).toEqual(["DELETE /items", "GET /auth/login", "POST /auth/login"]);
});

test("a Flask-RESTX resource has its methods, under its namespace, its API and that one's blueprint", async () => {
  expect(
    await endpointsOf({
      "api.py": `from tags import ns\nbp = Blueprint("api", __name__, url_prefix="/v1")\napi = Api(bp)\napi.add_namespace(ns)`,
      "tags.py": `ns = Namespace("tags")\n@ns.route("/<id>")\nclass Tag(Resource):\n  @admins\n  def delete(self, id): pass`,
    }),
  ).toEqual(["DELETE /v1/tags/<id>"]);
});

test("Gin routes get their groups' prefixes, also through the functions that a group is handed to", async () => {
  expect(
    await endpointsOf({
      "go.mod": "module example.com/shop",
      "main.go": `package main
import "example.com/shop/users"
func main() {
  r := gin.Default()
  v1 := r.Group("/api")
  { v1.GET("/ping", ping) }
  users.Register(v1.Group("/users"))
  h := users.NewTeams(db)
  h.Mount(v1)
  log.Info().Any("port", port)
}`,
      "users/teams.go": `package users\nfunc (t *Teams) Mount(g *gin.RouterGroup) { g.GET("/teams", t.All) }\nfunc (o *Old) Mount(g *gin.RouterGroup) { g.GET("/old", o.All) }`,
      "users/routes.go": `package users\nfunc Register(router *gin.RouterGroup) { router.POST("", create); router.Any("/:id", show) }`,
    }),
  ).toEqual(["ALL /api/users/:id", `GET /\${Mount}/old`, "GET /api/ping", "GET /api/teams", "POST /api/users"]);
});

test("Spring mappings get their class's path and the context path, and a client of another service has none", async () => {
  expect(
    await endpointsOf({
      "src/main/resources/application.properties": "server.servlet.context-path=/clinic",
      "src/main/java/Pets.java": `@RestController @RequestMapping("/pets") class Pets {
        static final String ONE = "/{id}";
        @GetMapping List<Pet> all() {}
        @PutMapping({ ONE, "/first" }) void put() {}
        @RequestMapping(value = "/bulk", method = RequestMethod.POST) void bulk() {} }`,
      "src/main/java/Vets.java": `@FeignClient("vets") interface Vets { @GetMapping("/vets") List<Vet> all(); }`,
    }),
  ).toEqual(["GET /clinic/pets", "POST /clinic/pets/bulk", "PUT /clinic/pets/first", "PUT /clinic/pets/{id}"]);
});
