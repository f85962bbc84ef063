import { useEffect } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { t } from "../texts/en.ftl";
import { goTo, type Layout, PARTS } from "./layout";
import "./skip-links.css";

/**
 * Buttons and keyboard shortcuts that jump to each part of the frame. They are the first tab stops, and show only
 * when focused. The shortcuts use Ctrl, because Orca takes Alt+Shift and a digit for its lists of headings.
 */
export function SkipLinks({ layout }: { layout: Layout }) {
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const part = PARTS.find((_, index) => event.code === `Digit${index + 1}`);
      if (!part || !event.ctrlKey || !event.shiftKey || event.altKey || event.metaKey) return;
      event.preventDefault();
      goTo(part, layout);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [layout]);
  return (
    <nav class="skip-links" aria-label={t("shortcuts")}>
      {PARTS.map((part, index) => (
        <Button
          key={part}
          aria-keyshortcuts={`Control+Shift+${index + 1}`}
          onClick={() => goTo(part, layout)}
        >
          {t(`skipTo-${part}`)}
          <kbd aria-hidden>{t("skipKeys", { n: index + 1 })}</kbd>
        </Button>
      ))}
    </nav>
  );
}
