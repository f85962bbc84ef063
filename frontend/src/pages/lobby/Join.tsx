/** What someone without a seat can do in a lobby: take one, or say that one is theirs already. */

import { useSignal } from "@preact/signals";
import { askForName, ensureName, me, myId } from "../../identity/me";
import { t as identityTexts } from "../../identity/texts/en.ftl";
import { problemOf } from "../../net/refusal";
import { contributionTo } from "../../net/seed-check";
import { ThatsMeButton } from "../../table/claims/ThatsMe";
import type { Session } from "../../table/session";
import { useAttempt } from "../../ui/controls/attempt";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { LIVE } from "../../ui/feedback/live";
import { t } from "./texts/en.ftl";

export function Join({ session }: { session: Session }) {
  const { table } = session.state.value;
  const isNameTaken = useSignal(false);
  const { busy, attempt } = useAttempt();
  const close = () => (isNameTaken.value = false);

  async function join({ namesake = false } = {}) {
    if (!(await ensureName())) return;
    try {
      await session.feed.send({ type: "join", entropy: contributionTo(table.code), namesake });
    } catch (error) {
      if (problemOf(error).code !== "name_taken") throw error;
      isNameTaken.value = true;
    }
  }

  async function rename() {
    close();
    if (await askForName()) await join();
  }

  const removed = table.removed.some(({ id }) => id === myId.value);
  const obstacle = (removed && t("wasRemoved")) || (table.seats.length >= table.max_seats && t("full"));
  return (
    <>
      <p {...LIVE}>{obstacle || t("seatForYou")}</p>
      {!removed && <ThatsMeButton session={session}>{t("alreadySeated")}</ThatsMeButton>}
      {!obstacle && (
        <Button tone="primary" aria-busy={busy} onClick={() => attempt(join)}>
          {t("join")}
        </Button>
      )}
      {isNameTaken.value && (
        <Dialog title={identityTexts("taken")} onClose={close}>
          <div class="stack">
            <p>{t("namesake", { name: me.value?.name ?? "" })}</p>
            <ThatsMeButton session={session} onAsked={close} />
            <Button aria-busy={busy} onClick={() => attempt(() => join({ namesake: true }))}>
              {t("joinWithNumber")}
            </Button>
            <Button onClick={() => attempt(rename)}>{t("changeName")}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
