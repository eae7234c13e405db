"""Accounts, notes and shares. The caller holds `lock` and a transaction."""

import hashlib
import os
import re
import secrets
import sqlite3
import threading

lock = threading.Lock()
db = sqlite3.connect(os.path.join(os.environ["DATA_DIR"], "notes.db"), check_same_thread=False)
db.row_factory = sqlite3.Row
db.create_function("fold", 1, str.casefold)
db.executescript("""
pragma journal_mode = wal;
pragma synchronous = normal;
create table if not exists users (username text primary key, password_hash text not null, salt text not null);
create table if not exists sessions (token text primary key, username text not null);
create table if not exists notes (id integer primary key autoincrement, owner text, title text, body text, changed integer);
create table if not exists shares (note integer, username text, role text, primary key (note, username));
""")
NEXT_CHANGE = "(select coalesce(max(changed), 0) + 1 from notes)"


class Refusal(Exception):
    def __init__(self, status, message):
        self.status, self.message = status, message


def text(data, key):
    value = data.get(key, "")
    if not isinstance(value, str):
        raise Refusal(400, f"The {key} must be text.")
    return value


def digest(password, salt):
    return hashlib.pbkdf2_hmac("sha256", password.encode(), salt.encode(), 2000).hex()


def find_user(username):
    return db.execute("select * from users where username = ?", [username]).fetchone()


def sign_up(data):
    username, password = text(data, "username"), text(data, "password")
    if not re.fullmatch(r"[A-Za-z0-9]{3,30}", username):
        raise Refusal(400, "A username is 3 to 30 letters or digits.")
    if len(password) < 8:
        raise Refusal(400, "A password has at least 8 characters.")
    if find_user(username.lower()):
        raise Refusal(409, "That username is taken.")
    salt = secrets.token_hex(8)
    db.execute("insert into users values (?, ?, ?)", [username.lower(), digest(password, salt), salt])
    return sign_in(data)


def sign_in(data):
    user = find_user(text(data, "username").lower())
    if not user or user["password_hash"] != digest(text(data, "password"), user["salt"]):
        raise Refusal(401, "Wrong username or password.")
    token = secrets.token_hex(16)
    db.execute("insert into sessions values (?, ?)", [token, user["username"]])
    return token


def sign_out(token):
    db.execute("delete from sessions where token = ?", [token])


def user_of(token):
    session = db.execute("select username from sessions where token = ?", [token]).fetchone()
    return session["username"] if session else None


def my_notes(user, query):
    sql = """select id, title, body, owner, 'owner' as role from notes
      where owner = :user and (instr(fold(title), :q) or instr(fold(body), :q)) order by changed desc"""
    return [dict(row) for row in db.execute(sql, {"user": user, "q": query.casefold()})]


def shared_notes(user):
    sql = """select id, title, body, owner, role from notes join shares on note = id
      where username = ? order by notes.changed desc"""
    return [dict(row) for row in db.execute(sql, [user])]


def get_note(user, note_id, allowed=("owner", "editor", "viewer")):
    sql = """select id, title, body, owner, case when owner = :user then 'owner' else role end as role
      from notes left join shares on note = id and username = :user where id = :id"""
    note = db.execute(sql, {"user": user, "id": note_id}).fetchone()
    if not note or not note["role"]:
        raise Refusal(404, "There is no such note.")
    if note["role"] not in allowed:
        raise Refusal(403, "Your role does not allow that.")
    return dict(note)


def content(data):
    title, body = text(data, "title").strip(), text(data, "body")
    if not 1 <= len(title) <= 80:
        raise Refusal(400, "A title has 1 to 80 characters.")
    if len(body) > 2000:
        raise Refusal(400, "A body has at most 2000 characters.")
    return [title, body]


def add_note(user, data):
    cursor = db.execute(f"insert into notes values (null, ?, ?, ?, {NEXT_CHANGE})", [user, *content(data)])
    return get_note(user, cursor.lastrowid)


def edit_note(user, note_id, data):
    get_note(user, note_id, ("owner", "editor"))
    db.execute(f"update notes set title = ?, body = ?, changed = {NEXT_CHANGE} where id = ?", [*content(data), note_id])
    return get_note(user, note_id)


def delete_note(user, note_id):
    get_note(user, note_id, ("owner",))
    db.execute("delete from notes where id = ?", [note_id])
    db.execute("delete from shares where note = ?", [note_id])


def shares_of(note_id):
    return db.execute("select username, role from shares where note = ? order by username", [note_id]).fetchall()


def share(user, note_id, data):
    get_note(user, note_id, ("owner",))
    username, role = text(data, "username").lower(), text(data, "role")
    if username == user or not find_user(username):
        raise Refusal(400, "Name another user who has an account.")
    if role not in ("viewer", "editor"):
        raise Refusal(400, "The role is viewer or editor.")
    db.execute("insert or replace into shares values (?, ?, ?)", [note_id, username, role])


def unshare(user, note_id, username):
    get_note(user, note_id, ("owner",))
    db.execute("delete from shares where note = ? and username = ?", [note_id, username.lower()])
