"""Run the benchmarks and print their figures as Markdown: `python -m benchmarks [NAME ...]`."""

import importlib
import os
import platform
import sys

NAMES = (
    "maze",
    "pictures",
    "shapes",
    "lights",
    "hanoi",
    "moves",
    "browser",
    "opening",
    "films",
    "articles",
    "undrawn",
    "memory",
    "crowd",
    "followers",
)

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"There is no benchmark {', '.join(unknown)}, only {', '.join(NAMES)}.")
print(f"Python {platform.python_version()} on {os.cpu_count()} cores, {platform.machine()}.")
for name in sys.argv[1:] or NAMES:
    print(f"\n| {name} | Measured | Target |\n|---|---|---|")
    for title, value, unit, target in importlib.import_module(f"benchmarks.{name}").figures():
        digits = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
        print(f"| {title} | {digits} {unit} | {target} |", flush=True)
