import cross from "icon:lucide/x";
import type { Signal } from "@preact/signals";
import { Button } from "../../ui/controls/Button";
import { restingOn } from "../../ui/keyboard/focus";
import { t as uiTexts } from "../../ui/texts/en.ftl";
import type { Scene } from "../game";
import { t } from "../texts/en.ftl";
import "./board-text.css";

/** Shows the board as text. A screen reader always finds it, and while it is `shown` it also covers the board. */
export function BoardText({ scene, shown }: { scene: Scene; shown: Signal<boolean> }) {
  const hide = () => (shown.value = false);
  return (
    <section
      id="board-text"
      class={shown.value ? "board-text" : "visually-hidden"}
      aria-labelledby="board-text-title"
      tabIndex={shown.value ? 0 : -1}
      onKeyDown={({ key }) => key === "Escape" && hide()}
    >
      <header {...restingOn("board")}>
        <h2 id="board-text-title">{t("boardText")}</h2>
        {shown.value && <Button icon={cross} label={uiTexts("close")} onClick={hide} />}
      </header>
      <div class="prose">{scene.asText()}</div>
    </section>
  );
}
