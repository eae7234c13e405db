export interface Book {
  id: number;
  title: string;
}

export function BookItem({ book }: { book: Book }) {
  return <li>{book.title}</li>;
}
