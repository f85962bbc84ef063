"""`assert_accessible(page)` runs axe-core on the page as it stands, in the light and the dark theme.

It fails on every finding that is serious or critical, and on `role="status"`, whose text Orca skips.
While a dialog is open, axe looks at that alone.
"""

from pathlib import Path

AXE = Path(__file__).parents[3] / "frontend/node_modules/axe-core/axe.min.js"

# The tests of each game look at these.
GAMES_OWN = (".board", "#board-text .prose", ".player-summary")

AUDIT = """async (exclude) => {
  const { dataset } = document.documentElement;
  const chosen = dataset.theme;
  const findings = [];
  // Only colours differ between the themes.
  const colours = { runOnly: ['color-contrast', 'link-in-text-block'] };
  // This rule is slow, and what it finds is only moderate.
  const all = { rules: { region: { enabled: false } } };
  for (const [theme, rules] of [['light', all], ['dark', colours]]) {
    dataset.theme = theme;
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    const options = { ...rules, resultTypes: ['violations'], preload: false, selectors: false };
    for (const { id, nodes } of (await axe.run({ exclude }, options)).violations)
      for (const { impact, html, failureSummary } of nodes)
        if (['serious', 'critical'].includes(impact))
          findings.push(`${id} (${theme}): ${html.slice(0, 200)}\\n${failureSummary}`);
  }
  for (const { outerHTML } of document.querySelectorAll('[role=status], output'))
    findings.push(`Orca skips the text of a status, so use LIVE instead: ${outerHTML.slice(0, 200)}`);
  if (chosen) dataset.theme = chosen;
  else delete dataset.theme;
  return findings;
}"""


def assert_accessible(page, *, without=()):
    """`without` lists the selectors of parts that another test looks at."""
    if not page.evaluate("'axe' in window"):
        # The security policy would refuse a script tag, but does not apply to the debugger.
        page.evaluate(f"() => {{ {AXE.read_text()} }}")
    findings = page.evaluate(AUDIT, list(without))
    assert not findings, "\n\n".join(findings)
