import { useCallback, useEffect, useState } from "react";
import { createRoot } from "react-dom/client";
import { type Book, BookItem } from "./book-item";

function ReadingList() {
  const [books, setBooks] = useState<Book[]>([]);
  const load = useCallback(async () => setBooks(await (await fetch("/api/books")).json()), []);
  useEffect(() => void load(), [load]);

  async function add(form: FormData) {
    const body = JSON.stringify({ title: form.get("title") });
    await fetch("/api/books", { method: "POST", headers: { "content-type": "application/json" }, body });
    await load();
  }

  return (
    <>
      <h1>Reading list</h1>
      <form action={add}>
        <label>
          Title <input name="title" required />
        </label>
        <button type="submit">Add book</button>
      </form>
      <ul>
        {books.map((book) => (
          <BookItem key={book.id} book={book} />
        ))}
      </ul>
    </>
  );
}

createRoot(document.getElementById("root") as HTMLElement).render(<ReadingList />);
