"""The HTML of each page."""

from html import escape

STYLE = """body { font: 1rem/1.5 system-ui; max-width: 40rem; margin: auto; padding: 1rem; overflow-wrap: anywhere }
label { display: block } form { margin: 1rem 0 } input, textarea { display: block; width: 95% }
[role=alert] { color: #a00 } [data-testid=body] { white-space: pre-wrap }"""


def layout(user, main, error):
    nav = '<a href="/login">I have an account</a> · <a href="/signup">I am new here</a>'
    if user:
        nav = f"""<a href="/notes">My notes</a> · <a href="/shared">Shared with me</a>
        <p>Signed in as {user}</p>{form("/logout", "", "Sign out")}"""
    alert = f'<p role="alert">{escape(error)}</p>' if error else ""
    return f"""<!doctype html><html lang="en"><meta charset="utf-8"><title>Shared notes</title>
    <meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><style>{STYLE}</style>
    <nav>{nav}</nav><main>{alert}{main}</main></html>"""


def form(action, fields, button, method="post"):
    return f'<form method="{method}" action="{action}">{fields}<button>{button}</button></form>'


def field(label, name, value="", kind="text"):
    return f'<label for="{name}">{label}</label><input id="{name}" name="{name}" type="{kind}" value="{escape(value)}">'


def note_fields(title="", body=""):
    return field("Title", "title", title) + f'<label for="body">Body</label><textarea id="body" name="body">\n{escape(body)}</textarea>'


def links(notes):
    items = (f'<li><a data-testid="note" href="/notes/{note["id"]}">{escape(note["title"])}</a></li>' for note in notes)
    return f"<ul>{''.join(items)}</ul>"


def account(action, button):
    return f"<h1>{button}</h1>" + form(action, field("Username", "username") + field("Password", "password", kind="password"), button)


def my_notes(notes, query):
    count = "1 note" if len(notes) == 1 else f"{len(notes)} notes"
    return f"""<h1>My notes</h1>{form("/notes", note_fields(), "Add note")}
    {form("/notes", field("Search", "q", query), "Find", "get")}<p data-testid="count">{count}</p>{links(notes)}"""


def shared(notes):
    return "<h1>Shared with me</h1>" + links(notes)


def note(note, shares):
    path = f"/notes/{note['id']}"
    html = f'<h1>{escape(note["title"])}</h1><p data-testid="body">{escape(note["body"])}</p>'
    if note["role"] != "viewer":
        html += form(path, note_fields(note["title"], note["body"]), "Save")
    if note["role"] == "owner":
        roles = '<label for="role">Role</label><select id="role" name="role"><option>viewer<option>editor</select>'
        html += form(f"{path}/shares", field("Share with", "username") + roles, "Share") + "<ul>"
        for username, role in shares:
            html += f'<li data-testid="share">{username} ({role}) {form(f"{path}/unshare/{username}", "", "Remove")}</li>'
        html += "</ul>" + form(f"{path}/delete", "", "Delete note")
    return html
