import temple from "icon:game-icons/greek-temple";
import { Icon } from "../../ui/Icon";
import { Wreath } from "../../ui/pieces/Wreath";
import { t } from "./texts/en.ftl";
import "./hero.css";

/** The home page's banner. A brief one leaves a phone's first screen to the player's games. */
export function Hero({ isBrief }: { isBrief: boolean }) {
  return (
    <div class={`hero ${isBrief ? "brief" : ""}`}>
      <div class="hero-seal">
        <Wreath />
        <Icon art={temple} size="42%" />
      </div>
      <h1 tabIndex={-1}>Ludi Romani</h1>
      <p>{t("tagline")}</p>
    </div>
  );
}
