import { expect, test } from "vitest";
import { overviewOf } from "../../test/projects";

test.each([
  [
    "a.py",
    "class Dated(models.Model):\n  at = models.DateField()\nclass Post(Dated):\n  title = CharField()",
    "at title",
  ],
  ["a.py", "class Post(Base):\n  __tablename__ = 'p'\n  id: Mapped[int] = mapped_column()", "id"],
  ["a.ts", "@Entity() export class Post { @Column() title: string; save() {} }", "title"],
  [
    "a.ts",
    `export const Post = pgTable("posts", { id: serial(), "body": text() }, (t) => ({ i: index() }));`,
    "id body",
  ],
  [
    "a.js",
    "db.exec(`CREATE TABLE IF NOT EXISTS Post (id INTEGER, price DECIMAL(8,2), PRIMARY KEY (id))`);",
    "id price",
  ],
  ["a.prisma", 'model Post {\n  id Int @id\n  // Shown first.\n  tags Tag[]\n  @@map("p")\n}', "id tags"],
  ["a.go", "package a\ntype Post struct {\n  gorm.Model\n  Title string\n}", "Title"],
  ["A.java", "@Entity class Post { static int MAX; @Id Long id; }", "id"],
  ["Entities/A.cs", "class Post { public int Id { get; set; } public int[] Tags = []; }", "Id"],
  ["schema.rb", `create_table "Post" do |t|\n  t.string "title"\n  t.index ["title"]\nend`, "title"],
  ["a.php", "<?php class Post extends Model { protected $fillable = ['title', 'body']; }", "title body"],
])("a data model comes with its fields: %s %j", async (path, text, fields) => {
  const { models } = await overviewOf({ [path]: text });
  expect(models.find(({ name }) => name === "Post")?.fields.map(({ name }) => name)).toEqual(fields.split(" "));
});

test("a service, a test's model and a table's past are no data models", async () => {
  const { models } = await overviewOf({
    "schema.sql": "create table posts (id int, title text);",
    "migrations/1.sql": "create table posts (id int);",
    "mailer.ts": "export class Mailer { host: string }",
    "tests/a.py": "class Fake(models.Model):\n  a = models.TextField()",
  });
  expect(models.map(({ file }) => file)).toEqual(["schema.sql"]);
});
