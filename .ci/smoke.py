"""The main job, done by the installed `warpmaze`: serve a page, walk a pasted maze, export."""

import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from PIL import Image
from pypdf import PdfReader

MAZE = "+-+-+-+\n|     |\n+-+ +-+\n|     |\n+-+-+-+\n"
SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -5 40 30" fill="none" stroke="black">
<path d="M0 0h30v20h-30zM0 10h10M20 10h10"/></svg>"""
WARPMAZE = Path(sys.executable).with_name("warpmaze")
fetch = build_opener(ProxyHandler({}), HTTPCookieProcessor()).open


def post(url, **body):
    request = Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    return json.load(fetch(request))


def warpmaze(*arguments, given=MAZE):
    done = subprocess.run(
        [WARPMAZE, *arguments], input=given, stdout=subprocess.PIPE, text=True, check=True
    )
    return done.stdout


command = [WARPMAZE, "serve", "--port", "0", "--no-browser"]
settings = os.environ | {"WARPMAZE_DATABASE_URL": "sqlite:///smoke.db"}
with subprocess.Popen(command, env=settings, stderr=subprocess.PIPE, text=True) as server:
    try:
        url = re.findall(r"http://[^/]+", server.stderr.readline())[0]
        page = fetch(url).read().decode()
        assert re.findall(r'data-view="(\w+)"', page) == ["maze", "graph", "line"]
        assert "took too long" not in page, "Graphviz did not run"
        assets = re.findall(r'"(/(?:static|_/assets)/[^"]+)"', page)
        for path in ["/healthz", "/learn/lights", *assets]:
            assert fetch(url + path).read(), path
        walk = post(f"{url}/api/walks", puzzle="maze", text=MAZE)["id"]
        assert post(f"{url}/api/walks/{walk}/moves", move=">", version=0)["step"] == 1
        story = post(f"{url}/api/stories", walk=walk, title="Maze day 🎉")["id"]
        pages = PdfReader(io.BytesIO(fetch(f"{url}/s/{story}.pdf").read())).pages
        assert ["Maze day" in page.extract_text() for page in pages] == [True, True]
    finally:
        server.terminate()

for ending in ("png", "gif", "html", "pdf"):
    warpmaze("export", "-o", f"smoke.{ending}")
    assert Path(f"smoke.{ending}").stat().st_size > 10_000
picture = Image.open("smoke.png").convert("RGB")
assert picture.getpixel((0, 0)) == picture.getpixel((-1, -1)), "The picture is not drawn whole"
Path("maze.svg").write_text(SVG)
assert warpmaze("flatten", "maze.svg") == warpmaze("flatten")
hexagons = warpmaze("generate", "5", "5", "--shape", "hex", "--seed", "1")
warpmaze("export", "--view", "walls", "-o", "hexagons.png", given=hexagons)
assert len(warpmaze("flatten", "hexagons.png")) == len(warpmaze("flatten", given=hexagons))
print("The installed wheel serves a working page, walks a maze, and exports.")
