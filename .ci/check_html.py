"""Opens HTML reports in Chromium: light and dark, on a desk and on a phone.

Usage: check_html.py BINARY
"""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page

import hostile
from browser import chromium
from standin import MINER, NO_API, check, output

BINARY = Path(sys.argv[1])
DEMOS = ["analyze --deep", "audit", "trend", "explain 63", "validators"]
WIDTHS = [1280, 360]

FOREIGN = """[...document.querySelectorAll('*')].filter(element =>
    element.matches('script, img, iframe, link, object, form, body style, a:not([href^="#"])')
    || element.getAttributeNames().some(name => name.startsWith('on') || name == 'src')
).map(element => element.outerHTML)"""

DEAD_LINKS = """[...document.links].map(link => link.hash)
    .filter(hash => !document.getElementById(decodeURIComponent(hash.slice(1))))"""

# WCAG's contrast ratio, of each piece of text against the nearest ground behind it.
FAINT_TEXT = """() => {
    const luminance = colour => colour.match(/[\\d.]+/g).slice(0, 3).map(part => part / 255)
        .map(part => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
        .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0);
    const ground = element => {
        const colour = getComputedStyle(element).backgroundColor;
        return colour == 'rgba(0, 0, 0, 0)' ? ground(element.parentElement) : colour;
    };
    const hasText = element => [...element.childNodes]
        .some(node => node.nodeType == Node.TEXT_NODE && node.data.trim());

    return [...document.querySelectorAll('body *:not(title)')].filter(hasText).filter(element => {
        const style = getComputedStyle(element);
        const ink = element instanceof SVGElement ? style.fill : style.color;
        const [dark, light] = [ink, ground(element)].map(luminance).sort((a, b) => a - b);
        return (light + 0.05) / (dark + 0.05) < 4.5;
    }).map(element => element.outerHTML);
}"""

CROWDED_LABELS = """[...document.querySelectorAll('figure')].flatMap(figure => {
    const labels = [...figure.querySelectorAll('text')].filter(it => it.getClientRects().length);
    const touch = (a, b) => a.left < b.right && b.left < a.right
        && a.top < b.bottom && b.top < a.bottom;
    const box = label => label.getBoundingClientRect();
    return labels.filter(label => box(label).left < 0 || box(label).right > innerWidth
        || labels.some(other => other != label && touch(box(label), box(other))));
}).map(label => label.textContent)"""

CUT_TABLES = """[...document.querySelectorAll('.frame')]
    .filter(frame => frame.scrollWidth > frame.clientWidth + 1)
    .map(frame => frame.querySelector('thead').innerText)"""

OVERFLOW = "document.documentElement.scrollWidth - innerWidth"
PAGE_COLOUR = "getComputedStyle(document.body).backgroundColor"


def opened(browser: Browser, path: Path, *arguments: str) -> Page:
    path.write_text(output(BINARY, NO_API, *arguments, "--format", "html"))
    page = browser.new_page()
    events: list[str] = []
    page.on("request", lambda request: events.append(request.url))
    page.on("console", lambda message: events.append(message.text))
    page.goto(path.as_uri())

    faults = [event for event in events if event != path.as_uri()]
    faults += page.evaluate(FOREIGN) + page.evaluate(DEAD_LINKS)
    for width in WIDTHS:
        page.set_viewport_size({"width": width, "height": 800})
        faults += [f"the label {it} is crowded at {width}" for it in page.evaluate(CROWDED_LABELS)]
        if page.evaluate(OVERFLOW) > 0:
            faults.append(f"it is wider than {width}")

    light = page.evaluate(PAGE_COLOUR)
    faults += page.evaluate(FAINT_TEXT)
    page.emulate_media(color_scheme="dark")
    faults += page.evaluate(FAINT_TEXT)
    if page.evaluate(PAGE_COLOUR) == light:
        faults.append("it has no dark look")

    check(f"faults of `{' '.join(arguments[:2])}`", faults, [])
    return page


def check_analysis(page: Page) -> None:
    page.set_viewport_size({"width": WIDTHS[0], "height": 800})
    check("tables that are cut off on a desk", page.evaluate(CUT_TABLES), [])
    check("title", page.title(), "TrajectoryRL, the whole subnet")
    check("packs in the chart", page.locator("#timeline .c0 circle").count(), 49)
    check("bins of the histogram", page.locator("#distribution rect").count(), 6)
    check("cells of the heatmap", page.locator("#scenarios .heat").count(), 20 * 13)

    page.locator(f"#leaderboard [title='{MINER}']").click()
    check("a click on a short hotkey selects", page.evaluate("String(getSelection())"), MINER)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder) / "report.html"
        pages = [opened(browser, path, *command.split(), "--demo") for command in DEMOS]
        check_analysis(pages[0])

        recording = hostile.record(BINARY, Path(folder), ["analyze --deep"])["analyze --deep"]
        page = opened(browser, path, "analyze", "--deep", "--replay", str(recording))
        text = page.inner_text("body")
        changed = [name for name in hostile.NAMES.values() if name not in text]
        check("hostile names that read otherwise", changed, [])


if __name__ == "__main__":
    main()
