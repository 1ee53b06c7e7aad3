"""Check in the browser that a page fits a phone and a desktop."""

from itertools import combinations

WIDTHS = (390, 1280)

# The box of each line of text that a reader can see, and the elements that scroll or spill sideways.
_MEASURE = """() => {
  const lines = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement, range = document.createRange();
    if (!text.data.trim() || !parent.checkVisibility() || parent.closest("textarea, svg")) continue;
    range.selectNode(text);
    for (const box of range.getClientRects())
      lines.push([box.left, box.right, box.top, box.bottom, text.data.trim().slice(0, 40)]);
  }
  const spills = [document.documentElement, ...document.querySelectorAll("body, body *:not(input)")]
    .filter(element => element.clientWidth && element.scrollWidth > element.clientWidth + 1);
  return [lines, spills.map(element => element.outerHTML.slice(0, 80))];
}"""


async def assert_fits(page):
    for width in WIDTHS:
        await page.set_viewport_size({"width": width, "height": 800})
        lines, spills = await page.evaluate(_MEASURE)
        assert lines
        assert spills == [], width
        assert [(one[4], other[4]) for one, other in combinations(lines, 2) if _overlap(one, other)] == [], width


def _overlap(one, other):
    shared_width = min(one[1], other[1]) - max(one[0], other[0])
    return shared_width > 1 and min(one[3], other[3]) - max(one[2], other[2]) > 3
