"""Which Chromium the browser tests use. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

# The headless shell has no window of its own to draw, which saves each test a second.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)


def executable():
    """The setting, or one on PATH, or None for Playwright's own."""
    return os.environ.get("WARPMAZE_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


if __name__ == "__main__" and not executable():
    sys.exit(subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]))
