"""A walk through the API, as a script would make it."""

import json

from lxml import html

from tests.mazes import EXAMPLE


def boot_of(page):
    """What a page gives its script."""
    return json.loads(html.fromstring(page.text).get_element_by_id("boot").text)


class ApiWalk:
    def __init__(self, client, text=EXAMPLE, puzzle="maze", **fields):
        self.client = client
        created = client.post("/api/walks", json={"puzzle": puzzle, "text": text, **fields})
        assert created.status_code == 201, created.json
        self.now = created.json
        self.id = self.now["id"]
        self.path = f"/api/walks/{self.id}"

    @property
    def frame(self):
        return self.now["frame"]

    def post(self, move, **fields):
        sent = {"move": move, "version": self.now["version"], **fields}
        return self.client.post(f"{self.path}/moves", json=sent)

    def move(self, *moves):
        for move in moves:
            answer = self.post(move)
            assert answer.status_code == 200, answer.json
            self.now = answer.json
        return self.frame
