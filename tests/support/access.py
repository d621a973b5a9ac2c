"""What would keep a reader from using a page."""

from builder import NODE_MODULES

AXE = (NODE_MODULES / "axe-core/axe.min.js").read_text()
AUDIT = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap((v) => v.nodes.map((n) => `${v.id}: ${n.html.slice(0, 120)}`));
}"""
SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll(".formula")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.textContent.slice(0, 60))"""


def faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    return page.evaluate(AUDIT) + page.evaluate(SIDEWAYS)
