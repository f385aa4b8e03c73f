"""Remakes the README's picture of the HTML report, from the demo.

Usage: picture_report.py BINARY
"""

from __future__ import annotations

import sys
from html import escape
from pathlib import Path

from browser import chromium
from standin import NO_API, PROJECT, output

PICTURE = PROJECT / "docs/report.png"

# The top of the report on a desk, and its heatmap on a phone, in the dark.
SCENE = """<body style="margin:0; display:flex; zoom:0.625">
<style>iframe {{ border:0; flex:none; height:{height}px }}</style>
<iframe style="width:1200px; color-scheme:light" srcdoc="{report}"></iframe>
<iframe style="width:400px; color-scheme:dark" srcdoc="{report}"></iframe>"""
HEIGHT = 1200


def main() -> None:
    arguments = ["analyze", "--deep", "--demo", "--format", "html"]
    report = output(Path(sys.argv[1]), NO_API, *arguments)

    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1000, "height": 750}, color_scheme="null")
        page.set_content(SCENE.format(report=escape(report), height=HEIGHT))
        page.frames[2].evaluate("scrollTo(0, document.getElementById('scenarios').offsetTop - 10)")
        page.screenshot(path=PICTURE)
    print(f"wrote {PICTURE}")


if __name__ == "__main__":
    main()
