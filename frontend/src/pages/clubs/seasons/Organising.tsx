/** An organiser's buttons for a season: begin a round, choose its players, and end it. */

import { useSignal } from "@preact/signals";
import { gameTitle } from "../../../games/registry";
import type { Season, SeasonDetails } from "../../../net/types.gen";
import { navigate } from "../../../router";
import { gameInfo } from "../../../shell/server";
import { ConfirmButton } from "../../../ui/controls/ConfirmButton";
import { DialogButton } from "../../../ui/controls/DialogButton";
import { Checkboxes } from "../../../ui/controls/Field";
import { Form } from "../../../ui/controls/Form";
import { asChoices } from "../members/choices";
import type { InClub } from "../open-club";
import { t } from "./texts/en.ftl";

type Props = InClub & { details: SeasonDetails };
type FormProps = Props & { onDone(): void };

function playersOf({ standings }: SeasonDetails): string[] {
  return standings.filter(({ has_left }) => !has_left).map(({ player }) => player);
}

/** In a slow season, a round gives each player as many games as a table has seats. */
function gamesEach({ games, rounds, table_size }: Season, players: number): number {
  const sizes = Array.from({ length: rounds }, (_, round) => {
    const { min_seats = 2, max_seats = table_size } = gameInfo(games[round % games.length]?.game ?? "") ?? {};
    return Math.min(players, max_seats, Math.max(min_seats, table_size));
  });
  return sizes.reduce((sum, size) => sum + size, 0);
}

export function Organising(props: Props) {
  const { club, api, change } = props.open;
  const { id, mode, rounds, rounds_begun } = props.details.season;
  const begin = mode === "slow" ? t("beginAll") : t("beginRound", { round: rounds_begun + 1 });
  const ending = rounds_begun > 0 ? "end" : "delete";
  async function end() {
    await change(api.endSeason(id));
    if (ending === "delete") navigate(`clubs/${club.id}?show=seasons`, { replace: true });
  }
  return (
    <>
      {rounds_begun < rounds && (
        <DialogButton
          tone="primary"
          heading={begin}
          content={(close) => <RoundForm {...props} action={begin} onDone={close} />}
        >
          {begin}
        </DialogButton>
      )}
      <DialogButton
        heading={t("choosePlayers")}
        content={(close) => <PlayersForm {...props} onDone={close} />}
      >
        {t("choosePlayers")}
      </DialogButton>
      {rounds_begun < rounds && (
        <ConfirmButton
          question={{
            title: t(`${ending}Title`),
            text: <p>{t(`${ending}Means`)}</p>,
            action: t(`${ending}Season`),
          }}
          onConfirm={end}
        >
          {t(`${ending}Season`)}
        </ConfirmButton>
      )}
    </>
  );
}

function RoundForm({ open: { club, api, change }, details, action, onDone }: FormProps & { action: string }) {
  const { id, mode, games, rounds_begun } = details.season;
  const entered = club.members.filter((member) => playersOf(details).includes(member.id));
  const present = useSignal(
    entered.filter(({ is_online }) => is_online || mode === "slow").map(({ id }) => id),
  );
  const round = useSignal(rounds_begun + 1).value;
  const each = gamesEach(details.season, entered.length);
  const begin = () => change(api.beginRound(id, { round, players: present.value })).then(onDone);
  return (
    <Form action={action} disabled={present.value.length < 2} onSubmit={begin}>
      {mode === "slow" ? (
        <p>{t("beginAllMeans", { n: entered.length * details.season.rounds, each })}</p>
      ) : (
        <>
          <p>{t("beginRoundMeans", { game: gameTitle(games[(round - 1) % games.length]?.game ?? "") })}</p>
          <Checkboxes label={t("whoIsThere")} choices={asChoices(entered)} chosen={present} />
        </>
      )}
      {present.value.length < 2 && <p class="hint">{t("takesTwo")}</p>}
    </Form>
  );
}

function PlayersForm({ open: { club, api, change }, details, onDone }: FormProps) {
  const { id, rounds, rounds_begun } = details.season;
  // As they were when the form opened, so that someone who signs up meanwhile stays.
  const before = useSignal(playersOf(details)).value;
  const chosen = useSignal(before);
  const members = club.members.filter((member) => rounds_begun < rounds || before.includes(member.id));
  async function save() {
    for (const { id: player } of members) {
      const isChosen = chosen.value.includes(player);
      if (isChosen !== before.includes(player)) await api.setEntered(id, player, isChosen);
    }
  }
  return (
    <Form action={t("savePlayers")} onSubmit={() => change(save()).then(onDone)}>
      {rounds_begun > 0 && <p class="warning">{t("untickMeans")}</p>}
      <Checkboxes label={t("players")} choices={asChoices(members)} chosen={chosen} />
    </Form>
  );
}
