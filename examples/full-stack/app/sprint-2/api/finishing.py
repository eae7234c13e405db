from fastapi import APIRouter

from database import query

router = APIRouter(prefix="/api/books/{book_id}/finished")


@router.put("", status_code=204)
def finish(book_id: int) -> None:
    query("update books set finished = 1 where id = ?", book_id)


@router.delete("", status_code=204)
def reopen(book_id: int) -> None:
    query("update books set finished = 0 where id = ?", book_id)
