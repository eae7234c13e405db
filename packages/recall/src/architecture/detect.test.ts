import { expect, test } from "vitest";
import { overviewOf } from "../../test/projects";

const patternsOf = async (files: Record<string, string>) =>
  (await overviewOf(files)).architecture.map(({ pattern }) => pattern);

const SHOP = {
  "Shop.Domain/Order.cs": `namespace Shop.Domain; public record Placed; public record Paid;
    public class Order { void Place() { AddDomainEvent(new Placed()); AddDomainEvent(new Paid()); } }
    public interface IOrderRepository { Order Get(int id); void Add(Order order); }`,
  "Shop.Application/Usings.cs": "global using Shop.Domain;",
  "Shop.Application/Orders.cs": `namespace Shop.Application;
    class PlaceHandler(IOrderRepository orders) : IRequestHandler<PlaceCommand, int> { int Handle() => 1; }
    class ListHandler : IRequestHandler<ListQuery, int> { int Handle() => 1; }
    class MailHandler : INotificationHandler<Placed>, INotificationHandler<Paid> { void Handle() {} }`,
  "Shop.Infrastructure/Data.cs": `using Shop.Domain; namespace Shop.Infrastructure;
    class OrderRepository : IOrderRepository {
      void Wire() { s.AddScoped<IOrderRepository, OrderRepository>(); s.AddSingleton<Clock>(); s.AddTransient<Mail>(); } }`,
};

test("each claim comes with evidence that names files", async () => {
  const { architecture } = await overviewOf(SHOP);
  expect(Object.fromEntries(architecture.map(({ pattern, evidence }) => [pattern, evidence[1]]))).toEqual({
    "clean architecture": "Shop.Application/Orders.cs uses Shop.Domain/Order.cs",
    CQRS: "ListHandler (Shop.Application/Orders.cs:3) handles a query",
    "event-driven": "Paid is published at Shop.Domain/Order.cs:2 and handled at Shop.Application/Orders.cs:4",
    repository: "OrderRepository (Shop.Infrastructure/Data.cs:2) has Get() and Add()",
    handler: "ListHandler (Shop.Application/Orders.cs:3) has Handle()",
    "dependency injection": "s.AddSingleton<Clock>() (Shop.Infrastructure/Data.cs:3)",
  });
});

test("layers whose imports point outwards are not clean architecture", async () => {
  const leak = "using Shop.Infrastructure; namespace Shop.Domain; class Leak { OrderRepository orders; }";
  expect(await patternsOf({ ...SHOP, "Shop.Domain/Leak.cs": leak })).not.toContain("clean architecture");
});

test("ports that adapters implement are hexagonal", async () => {
  expect(
    await patternsOf({
      "core/ports.py": "class Clock(ABC): pass\nclass Mailer(ABC): pass",
      "adapters/real.py": "from core import ports\nclass Wall(ports.Clock): pass\nclass Smtp(ports.Mailer): pass",
    }),
  ).toEqual(["hexagonal"]);
});

test("decorated command and query handlers are CQRS", async () => {
  const handlers = `@CommandHandler(Buy) export class Buyer { execute() {} }
    @QueryHandler(Find) export class Finder { execute() {} }`;
  expect(await patternsOf({ "a.ts": handlers })).toEqual(["CQRS"]);
});

test("topics that cross files are event-driven", async () => {
  const calls = (verb: string) => ["paid", "packed", "shipped"].map((topic) => `bus.${verb}("${topic}", x);`).join("");
  expect(await patternsOf({ "a.js": calls("emit"), "b.js": calls("on") })).toEqual(["event-driven"]);
  expect(await patternsOf({ "a.js": calls("emit") + calls("on") })).toEqual([]);
});

test("look-alikes give no claim", async () => {
  const git = (name: string) =>
    `class ${name}Repository:\n  def get_tag(s): pass\n  def add_remote(s): pass\n  def clone(s): pass\n`;
  expect(
    await patternsOf({
      "domain/a.ts": "",
      "application/b.ts": "",
      "infrastructure/c.ts": "",
      "ports/serial.ts": "export class Usb {} export class Com {}",
      "adapters/power.ts": "export class Plug extends Device {}",
      "vcs.py": git("Git") + git("Hg"),
      "logs.py": ["File", "Mail", "Null"].map((name) => `class ${name}Handler:\n  def emit(s): pass`).join("\n"),
      "cli.ts": "class BuildCommandHandler { handle() {} } // Injectable() Injectable() Injectable()",
      "reader.js": `s.on("data", f); s.on("end", f); s.on("error", f); app.inject(a); app.inject(b); app.inject(c);`,
      "writer.js": `s.emit("data"); s.emit("end"); s.emit("error");`,
      ...Object.fromEntries(Object.entries(SHOP).map(([path, text]) => [`tests/${path}`, text])),
    }),
  ).toEqual([]);
});
