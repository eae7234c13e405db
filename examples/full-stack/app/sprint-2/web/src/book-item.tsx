export interface Book {
  id: number;
  title: string;
  finished: boolean;
}

export function BookItem({ book }: { book: Book }) {
  const mark = (finished: boolean) => fetch(`/api/books/${book.id}/finished`, { method: finished ? "PUT" : "DELETE" });
  return (
    <li>
      <label>
        <input type="checkbox" defaultChecked={book.finished} onChange={(event) => mark(event.target.checked)} />
        {book.title}
      </label>
    </li>
  );
}
