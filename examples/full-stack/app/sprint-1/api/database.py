import os
import sqlite3
from contextlib import closing

SCHEMA = """
create table if not exists books (id integer primary key, title text not null);
"""


def connect():
    return closing(sqlite3.connect(os.path.join(os.environ["DATA_DIR"], "app.db"), check_same_thread=False))


def create_schema():
    with connect() as db:
        db.executescript(SCHEMA)


def query(sql, *params):
    with connect() as db, db:
        db.row_factory = sqlite3.Row
        return [dict(row) for row in db.execute(sql, params)]
