"""Real server processes: several on one database, and one that is killed."""

import random
import threading
from contextlib import suppress

import requests

from tests import mazes
from tests.servers import Server, gunicorn, visitor


def test_two_servers_serve_one_walk_in_turn(database_url):
    with gunicorn(database_url) as one, gunicorn(database_url) as other, visitor() as person:
        sent = {"puzzle": "maze", "text": mazes.LINE, "start": 27}
        walk, visited = person.post(f"{one}/api/walks", json=sent).json(), []
        for version, move in enumerate("<<>><>>>>>"):
            address = f"{(other, one)[version % 2]}/api/walks/{walk['id']}/moves"
            answer = person.post(address, json={"move": move, "version": version})
            visited.append(answer.json()["frame"]["position"])
        assert visited == [26, 11, 12, 9, 8, 13, 14, 19, 20, 21]
        story = person.post(f"{one}/api/stories", json={"walk": walk["id"]}).json()["url"]
        assert person.get(f"{other}{story}.png").content.startswith(b"\x89PNG")


def test_all_that_was_acknowledged_survives_twenty_kills(tmp_path):
    chance, person, stories, acknowledged = random.Random(0), visitor(), {}, 0
    with Server(f"sqlite:///{tmp_path}/killed.db") as server:
        walk = person.post(f"{server.url}/api/walks", json={"puzzle": "lights", "text": "1"}).json()
        address = f"{server.url}/api/walks/{walk['id']}"
        for _ in range(20):
            walk = person.get(address).json()
            assert walk["version"] - acknowledged in (0, 1)  # One more may have lost its answer.
            assert walk["step"] == walk["frame"]["moves"] == walk["version"]
            killer = threading.Timer(chance.uniform(0.05, 0.25), server.kill)
            acknowledged = walk["version"]
            killer.start()
            with suppress(requests.RequestException):
                while True:
                    sent = {"move": "0,0", "version": acknowledged}
                    acknowledged = person.post(f"{address}/moves", json=sent).json()["version"]
                    draft = {"walk": walk["id"], "first": acknowledged, "title": str(acknowledged)}
                    story = person.post(f"{server.url}/api/stories", json=draft).json()
                    stories[story["url"]] = draft["title"]
            killer.join()
            server.start()
        assert person.get(address).json()["version"] >= acknowledged > 20
        for url, title in stories.items():
            assert f">{title}</h1>" in person.get(server.url + url).text
