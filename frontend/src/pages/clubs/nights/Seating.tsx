/** The organiser's controls that seat those who have come to a night. */

import { useSignal } from "@preact/signals";
import type { Club, NewSeating, Night, Pace } from "../../../net/types.gen";
import { useAttempt } from "../../../ui/controls/attempt";
import { Button } from "../../../ui/controls/Button";
import { DialogButton } from "../../../ui/controls/DialogButton";
import { Checkboxes } from "../../../ui/controls/Field";
import { Form } from "../../../ui/controls/Form";
import { toast } from "../../../ui/feedback/Toast";
import { GameOptions } from "../../lobby/GameOptions";
import { PaceChoice } from "../../lobby/PaceChoice";
import { GameChoice, offeredGames } from "../GameChoice";
import { asChoices } from "../members/choices";
import type { InClub, OpenClub } from "../open-club";
import { t } from "./texts/en.ftl";

/** How long before its start a night offers the single tap. */
const SOON_MS = 3_600_000;

type Props = InClub & { night: Night };

function whoCame({ members }: Club, night: Night): string[] {
  return members.filter(({ id, is_online }) => is_online && night.answers[id] !== "no").map(({ id }) => id);
}

async function seat({ api, change }: OpenClub, night: Night, seating: NewSeating): Promise<void> {
  toast(t("seated", { n: (await change(api.seat(night.id, seating))).tables.length }));
}

export function Seating({ open, night }: Props) {
  const game = useSignal(offeredGames()[0] ?? "");
  const { busy, attempt } = useAttempt();
  const isSoon = night.starts_at - Date.now() < SOON_MS;
  const choose = (
    <DialogButton
      heading={t("seatPeople")}
      content={(close) => <SeatingForm open={open} night={night} initial={game.value} onDone={close} />}
    >
      {isSoon ? t("chooseWho") : t("seatNow")}
    </DialogButton>
  );
  if (!isSoon) return choose;
  return (
    <div class="night-seating stack">
      <GameChoice game={game.value} onChange={(chosen) => (game.value = chosen)} />
      <div class="club-actions">
        <Button
          tone="primary"
          aria-busy={busy}
          onClick={() => attempt(() => seat(open, night, { game: game.value }))}
        >
          {t("seatEveryone")}
        </Button>
        {choose}
      </div>
      <p class="hint">{t("seatHint", { n: whoCame(open.club, night).length })}</p>
    </div>
  );
}

function SeatingForm({ open, night, initial, onDone }: Props & { initial: string; onDone(): void }) {
  const choice = useSignal({ game: initial, options: {} });
  const pace = useSignal<Pace>({ type: "none" });
  const players = useSignal(whoCame(open.club, night));
  const { game, options } = choice.value;
  const submit = () =>
    seat(open, night, { game, options, pace: pace.value, players: players.value }).then(onDone);
  return (
    <Form
      action={t("seatChosen", { n: players.value.length })}
      disabled={players.value.length < 2}
      onSubmit={submit}
    >
      <GameChoice game={game} onChange={(game) => (choice.value = { game, options: {} })} />
      <GameOptions
        game={game}
        options={options}
        onChange={(name, value) => (choice.value = { game, options: { ...options, [name]: value } })}
      />
      <PaceChoice pace={pace.value} disabled={false} onChange={(chosen) => (pace.value = chosen)} />
      <Checkboxes label={t("whoCame")} choices={asChoices(open.club.members)} chosen={players} />
    </Form>
  );
}
