"""Routes for the pages and the API."""

import json
import os
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import model
import pages
from model import Refusal


class Handler(BaseHTTPRequestHandler):
    def api(self, parts, data):
        match [self.command, *parts]:
            case ["POST", "signup"]:
                return 201, self.begin(model.sign_up(data))
            case ["POST", "login"]:
                return 200, self.begin(model.sign_in(data))
            case ["POST", "logout"]:
                return 204, self.end()
        if not (user := self.user):
            raise Refusal(401, "Sign in first.")
        match [self.command, *parts]:
            case ["GET", "me"]:
                return 200, {"username": user}
            case ["GET", "notes"]:
                return 200, model.my_notes(user, self.query)
            case ["GET", "notes", "shared"]:
                return 200, model.shared_notes(user)
            case ["GET", "notes", note]:
                return 200, model.get_note(user, note)
            case ["POST", "notes"]:
                return 201, model.add_note(user, data)
            case ["PUT", "notes", note]:
                return 200, model.edit_note(user, note, data)
            case ["DELETE", "notes", note]:
                return 204, model.delete_note(user, note)
            case ["POST", "notes", note, "shares"]:
                return 204, model.share(user, note, data)
            case ["DELETE", "notes", note, "shares", username]:
                return 204, model.unshare(user, note, username)
        raise Refusal(404, "There is no such route.")

    def submit(self, parts, data):
        """Carries out a form, and returns where to go next."""
        match parts:
            case ["signup"]:
                self.begin(model.sign_up(data))
            case ["login"]:
                self.begin(model.sign_in(data))
            case ["logout"]:
                self.end()
                return "/login"
            case ["notes"]:
                model.add_note(self.user, data)
            case ["notes", note, "delete"]:
                model.delete_note(self.user, note)
            case ["notes", note]:
                model.edit_note(self.user, note, data)
                return f"/notes/{note}"
            case ["notes", note, "shares"]:
                model.share(self.user, note, data)
                return f"/notes/{note}"
            case ["notes", note, "unshare", username]:
                model.unshare(self.user, note, username)
                return f"/notes/{note}"
        return "/notes"

    def view(self, parts):
        match parts:
            case ["signup"]:
                return pages.account("/signup", "Sign up")
            case ["login"]:
                return pages.account("/login", "Sign in")
            case ["notes"]:
                return pages.my_notes(model.my_notes(self.user, self.query), self.query)
            case ["shared"]:
                return pages.shared(model.shared_notes(self.user))
            case ["notes", note, *_]:
                return pages.note(model.get_note(self.user, note), model.shares_of(note))
        raise Refusal(404, "There is no such page.")

    def begin(self, token):
        self.extra["Set-Cookie"] = f"session={token}; Path=/; HttpOnly; SameSite=Lax"
        return {"username": model.user_of(token)}

    def end(self):
        model.sign_out(self.token)
        self.extra["Set-Cookie"] = "session=; Path=/; Max-Age=0"

    def redirect(self, path):
        self.extra["Location"] = path
        return 303, ""

    def answer_api(self, parts, raw):
        try:
            data = json.loads(raw or "{}")
            if not isinstance(data, dict):
                raise ValueError
            status, value = self.api(parts, data)
        except ValueError:
            status, value = 400, {"error": "The body must be a JSON object."}
        except Refusal as refusal:
            status, value = refusal.status, {"error": refusal.message}
        return status, "" if status == 204 else json.dumps(value)

    def answer_page(self, parts, raw):
        if not parts:
            return self.redirect("/notes")
        if not self.user and parts[0] in ("notes", "shared"):
            return self.redirect("/login")
        status, error = 200, None
        try:
            if self.command == "POST":
                return self.redirect(self.submit(parts, dict(parse_qsl(raw.replace("%0D%0A", "%0A")))))
        except Refusal as refusal:
            status, error = refusal.status, refusal.message
        try:
            return status, pages.layout(self.user, self.view(parts), error)
        except Refusal as refusal:
            return refusal.status, pages.layout(self.user, "<h1>Not found</h1>", refusal.message)

    def serve(self):
        url = urlsplit(self.path)
        parts = [part for part in url.path.split("/") if part]
        raw = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode(errors="replace")
        cookie = re.search(r"(?:^|;\s*)session=(\w+)", self.headers.get("Cookie", ""))
        is_api = parts[:1] == ["api"]
        self.token = cookie and cookie[1]
        self.query = dict(parse_qsl(url.query)).get("q", "")
        self.extra = {"Content-Type": "application/json" if is_api else "text/html; charset=utf-8", "Cache-Control": "no-store"}
        with model.lock, model.db:
            self.user = model.user_of(self.token)
            status, text = self.answer_api(parts[1:], raw) if is_api else self.answer_page(parts, raw)
        body = text.encode()
        self.send_response(status)
        for name, value in {**self.extra, "Content-Length": len(body)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = serve


ThreadingHTTPServer.request_queue_size = 256
ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
