"""Visitors' articles under their links, on both databases."""

import html
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.commands import run
from tests.telling import tell
from warpmaze.articles.article import MAX_FIGURES, MAX_PROSE, Article
from warpmaze.routes.api import PAGE_HEADER
from warpmaze.services import articles

ARTICLE = """# Two <b>"disks"</b>

First the *small* one, in [step 1](#step=1).

```warpmaze puzzle=hanoi lesson=recursion
2
```

Now you.

```warpmaze
```
"""
ENDINGS = ("", ".md", ".html", ".pdf")


def post(client, markdown=ARTICLE):
    return client.post("/api/articles", json={"markdown": markdown}, headers={PAGE_HEADER: "1"})


def publish(client, markdown=ARTICLE):
    answer = post(client, markdown)
    assert answer.status_code == 201, answer.text
    assert answer.json["url"] == answer.location == f"/a/{answer.json['id']}"
    return answer.json["url"]


def remove(client, url):
    return client.delete(url.replace("/a/", "/api/articles/"))


def listed(client):
    return re.findall(r'value="http://localhost(/[sa]/\w+)"', client.get("/stories").text)


def preview(client, url):
    tags = re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)"', client.get(url).text)
    return {name: html.unescape(value) for name, value in tags}


def test_another_process_serves_the_same_page_and_the_source(client, elsewhere):
    url, reader = publish(client), elsewhere.test_client()
    assert reader.get(url).text.count("<warp-maze") == 2
    assert reader.get(url).text == client.get(url).text
    source = reader.get(f"{url}.md")
    assert (source.text, source.mimetype) == (ARTICLE, "text/markdown")
    assert "Two-b-disks-b.md" in source.headers["Content-Disposition"]
    assert publish(client) == url


def test_its_files_are_a_page_that_is_cut_off_from_the_server_and_a_deck(client):
    url = publish(client)
    page = client.get(f"{url}.html")
    assert page.text.count("<warp-maze") >= 2
    assert page.headers["Content-Security-Policy"].startswith("sandbox allow-scripts")
    assert client.get(f"{url}.pdf").data.startswith(b"%PDF")
    kept = {"If-None-Match": page.headers["ETag"]}
    assert client.get(f"{url}.html", headers=kept).status_code == 304


def test_a_chat_gets_the_title_the_opening_and_the_first_figure(client):
    told = preview(client, publish(client))
    assert told["title"] == 'Two <b>"disks"</b>'
    assert told["description"] == "First the small one, in step 1."
    assert client.get(told["image"]).data.startswith(b"\x89PNG")


def test_an_article_without_figures_has_no_picture(client):
    url = publish(client, "Words alone.")
    assert "image" not in preview(client, url)
    assert "<img" not in client.get("/stories").text
    assert client.get(url.replace("/a/", "/_/articles/") + ".png").status_code == 404


def test_it_is_listed_among_my_stories_and_removed_from_there(app, client):
    story, url = tell(client), publish(client)
    assert (listed(client), listed(app.test_client())) == ([url, story], [])
    page = client.get("/stories").text
    assert "Article, 2 figures" in page
    assert client.get(re.search('<img src="(.*?)"', page)[1]).mimetype == "image/svg+xml"
    client.post(re.search('<form method="post" action="(.*?)"', page)[1])
    assert (listed(client), client.get(url).status_code) == ([story], 410)


def test_no_address_is_for_search_engines_and_all_are_gone_after_removal(client, elsewhere):
    url, reader = publish(client), elsewhere.test_client()
    addresses = [*(url + ending for ending in ENDINGS), preview(reader, url)["image"]]
    for address in addresses:
        answer = reader.get(address)
        assert (answer.status_code, answer.headers["X-Robots-Tag"]) == (200, "noindex, nofollow")
    assert remove(reader, url).status_code == 403
    assert remove(client, url).json == {"id": url[3:], "removed": True}
    for answer in [*map(reader.get, addresses), *map(client.get, addresses), remove(client, url)]:
        assert (answer.status_code, answer.headers["Cache-Control"]) == (410, "no-store")
        assert "This article was removed." in answer.text


def test_a_reader_can_neither_keep_it_from_being_removed_nor_bring_it_back(app, client):
    url, reader = publish(client), app.test_client()
    source = reader.get(f"{url}.md").text
    theirs = publish(reader, source)
    nobodys = app.test_client().post("/api/articles", json={"markdown": source}).json["url"]
    assert remove(client, url).json["removed"]
    again = publish(client)
    assert publish(reader, source) == theirs
    statuses = [reader.get(each).status_code for each in (url, theirs, nobodys, again)]
    assert statuses == [410, 200, 200, 200]


def test_a_story_is_never_served_as_an_article_nor_the_reverse(client):
    story, url = tell(client), publish(client)
    for _ in ("stored", "removed"):
        for ending in ENDINGS:
            assert client.get(f"/a/{story[3:]}{ending}").status_code == 404
            assert client.get(f"/s/{url[3:]}{ending}").status_code == 404
        assert client.post("/api/stories", json={"story": url[3:]}).status_code == 404
        assert client.delete(f"/api/stories/{url[3:]}").status_code == 404
        assert client.delete(f"/api/articles/{story[3:]}").status_code == 404
        remove(client, url)
        client.delete(f"/api/stories/{story[3:]}")


def test_the_command_removes_it(client, database_url, monkeypatch):
    monkeypatch.setenv("WARPMAZE_DATABASE_URL", database_url)
    url = publish(client)
    assert "Removed the article" in run("remove", f"https://school.example{url}.pdf").stdout
    assert client.get(url).status_code == 410
    assert "removed already" in run("remove", url[3:]).stdout


def test_a_link_may_take_in_the_punctuation_after_it(client):
    url = publish(client)
    for ending in ENDINGS:
        for extra in (".", ").", ",", "/"):
            assert client.get(url + ending + extra).location == url + ending


def test_the_page_has_no_raw_html_no_remote_image_and_no_script_link(client):
    markdown = "<img src=x> ![A cat](https://example.org/cat.png) [Run](javascript:run())"
    page = client.get(publish(client, markdown)).text
    assert "<img" not in page
    assert 'href="javascript' not in page
    assert '<a href="https://example.org/cat.png" rel="nofollow ugc noopener">A cat</a>' in page


@pytest.mark.parametrize(
    ("markdown", "cause", "line"),
    [
        (" \n", "is empty", None),
        ("Words\n\n```warpmaze file=maze.txt\n```", "only for the command", 3),
        ("```warpmaze puzzle=lights\n10\n0\n```", "row", 3),
        ("```warpmaze\n```\n" * (MAX_FIGURES + 1), "at most 50 figures", 2 * MAX_FIGURES + 1),
        ("a" * (MAX_PROSE + 100), "200 kB of prose", None),
    ],
    ids=["empty", "file", "ragged", "figures", "prose"],
)
def test_a_refusal_names_its_cause_and_stores_nothing(client, markdown, cause, line):
    answer = post(client, markdown)
    assert (answer.status_code, answer.json["error"]["line"]) == (400, line)
    assert cause in answer.json["error"]["message"].lower().replace("kb", "kB")
    assert listed(client) == []


@pytest.mark.parametrize(("limit", "cause"), [("SECONDS", "not ready"), ("MAX_DRAWN", "drawn")])
def test_one_that_is_too_much_to_draw_is_refused_to_its_author(client, monkeypatch, limit, cause):
    monkeypatch.setattr(articles, limit, 0)
    assert cause in post(client).json["error"]["message"]
    assert listed(client) == []


def test_figures_are_drawn_once_in_each_process(app, client, elsewhere, monkeypatch):
    drawn, draw = [], Article.figure
    monkeypatch.setattr(Article, "figure", lambda self, n: drawn.append(n) or draw(self, n))
    url = publish(client)
    with ThreadPoolExecutor(4) as readers:
        answers = readers.map(lambda each: each.test_client().get(url), [app, elsewhere] * 4)
        assert {answer.status_code for answer in answers} == {200}
    assert drawn == [0, 1, 0, 1]
