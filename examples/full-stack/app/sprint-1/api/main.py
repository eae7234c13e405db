from contextlib import asynccontextmanager

from fastapi import FastAPI
from pydantic import BaseModel, Field

from database import create_schema, query


class NewBook(BaseModel):
    title: str = Field(min_length=1)


class Book(NewBook):
    id: int


@asynccontextmanager
async def lifespan(_):
    create_schema()
    yield


app = FastAPI(lifespan=lifespan)


@app.get("/api/books")
def list_books(q: str = "") -> list[Book]:
    return query("select * from books where instr(title, ?) order by id", q)


@app.post("/api/books", status_code=201)
def add_book(book: NewBook) -> Book:
    return query("insert into books (title) values (?) returning *", book.title)[0]
