import { labelled } from "../i18n/format";
import { Dialog } from "../ui/controls/Dialog";
import { server } from "./server";
import { t } from "./texts/en.ftl";

/** The dialog with the version, the licence, who translated, and the credits. */
export function About({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("aboutTitle")} onClose={onClose}>
      <div class="prose">
        <p>{t("unofficial")}</p>
        {server.value && <p>{t("licence", { version: server.value.version })}</p>}
        <p>{t("translations")}</p>
        <h3>{t("credits")}</h3>
        <p>
          <b>{labelled(t("pieces"), "")}</b>
          <a href="https://game-icons.net">game-icons.net</a> (Lorc, Delapouite, Caro Asercion, Cathelineau,
          HeavenlyDog, Sbed, Skoll), <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>
        </p>
        <p>
          <b>{labelled(t("controls"), "")}</b>
          <a href="https://lucide.dev">Lucide</a>, ISC
        </p>
        <p>
          <b>{labelled(t("type"), "")}</b>Cinzel (Natanael Gama), Source Sans 3 (Adobe), SIL Open Font License
          1.1
        </p>
        <p>
          <b>{labelled(t("maps"), "")}</b>
          <a href="https://www.naturalearthdata.com">Natural Earth</a>, {t("publicDomain")}
        </p>
        <p>
          <a href="licences.txt">{t("licences")}</a>
        </p>
      </div>
    </Dialog>
  );
}
