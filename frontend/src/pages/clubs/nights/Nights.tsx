/** The club's coming nights. The next one shows in full, and the later ones fold out. */

import calendar from "icon:lucide/calendar-plus";
import { DialogButton } from "../../../ui/controls/DialogButton";
import { Section } from "../../../ui/Section";
import type { InClub } from "../open-club";
import { NightCard } from "./NightCard";
import { NightForm } from "./NightForm";
import { t } from "./texts/en.ftl";
import "./nights.css";

export function Nights({ open }: InClub) {
  const [next, ...later] = open.club.nights;
  return (
    <Section title={t("nextNight")} class="panel">
      {next ? <NightCard key={next.id} open={open} night={next} /> : <p class="hint">{t("noNight")}</p>}
      {later.length > 0 && (
        <details class="nights-later">
          <summary>{t("laterNights", { n: later.length })}</summary>
          {later.map((night) => (
            <NightCard key={night.id} open={open} night={night} />
          ))}
        </details>
      )}
      {open.club.is_organiser && (
        <DialogButton
          tone={next ? "quiet" : "plain"}
          icon={calendar}
          heading={t("plan")}
          content={(close) => <NightForm open={open} onDone={close} />}
        >
          {next ? t("planAnother") : t("plan")}
        </DialogButton>
      )}
    </Section>
  );
}
