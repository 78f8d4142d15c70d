"""Stories through the API."""

from tests.walking import ApiWalk

HOSTILE = "</script></title><b x=\"1\">&amp; '{{7*7}}' [a](b) *c* ]]> \x01"
FOREIGN = "Mê cung Việt, Λαβύρινθος, Лабиринт"


def tell(client, walk=None, **draft):
    """The address of a new story; by default of four moves in the first example."""
    if walk is None:
        walk = ApiWalk(client)
        walk.move(*">>>>")
    made = client.post("/api/stories", json={"walk": walk.id, **draft})
    assert made.status_code == 201, made.json
    return made.json["url"]


def captions(client, url):
    return [step["frame"]["caption"] for step in client.get(f"{url}.json").json["steps"]]


def take_over(client, url, step):
    """The address of a new walk from that step."""
    return client.post(url.replace("/s/", "/_/stories/") + "/walks", data={"step": step}).location


def progress(client, url, kind, query=""):
    """What the Share dialog on a story's page hears of a file that it has asked for."""
    sent = {"subject": {"story": url.removeprefix("/s/")}}
    return client.post(f"/_/drafts/{kind}/progress{query}", json=sent)
