"""Start the installed `warpmaze serve`, fetch a page with all that it links to, and export."""

import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

command = [Path(sys.executable).with_name("warpmaze"), "serve", "--port", "0", "--no-browser"]
settings = os.environ | {"WARPMAZE_DATABASE_URL": "sqlite:///smoke.db"}
fetch = build_opener(ProxyHandler({})).open
with subprocess.Popen(command, env=settings, stderr=subprocess.PIPE, text=True) as server:
    try:
        url = re.findall(r"http://[^/]+", server.stderr.readline())[0]
        page = fetch(url).read().decode()
        assert re.findall(r'data-view="(\w+)"', page) == ["maze", "graph", "line"]
        assert "took too long" not in page, "Graphviz did not run"
        for path in ["/healthz", *re.findall(r'"(/(?:static|_/assets)/[^"]+)"', page)]:
            assert fetch(url + path).read(), path
    finally:
        server.terminate()
for name in ("smoke.png", "smoke.html", "smoke.pdf"):
    subprocess.run([command[0], "export", "-o", name], input=b"|  A|  A  |", check=True)
    assert Path(name).stat().st_size > 10_000
print("The installed wheel serves a working page, and exports.")
