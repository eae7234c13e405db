from fastapi.testclient import TestClient

from main import app


def test_search_finds_part_of_a_title(tmp_path, monkeypatch):
    monkeypatch.setenv("DATA_DIR", str(tmp_path))
    with TestClient(app) as client:
        for title in ["Emma", "Middlemarch"]:
            client.post("/api/books", json={"title": title})
        assert [book["title"] for book in client.get("/api/books?q=march").json()] == ["Middlemarch"]
