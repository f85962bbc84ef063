/** "I'm up for a game": who is, and the form to say so. */

import hand from "icon:lucide/hand";
import { useSignal } from "@preact/signals";
import { gameTitle } from "../../../games/registry";
import { alternatives, partsOfDate } from "../../../i18n/format";
import { myId } from "../../../identity/me";
import type { NewWish, Pace, Wish } from "../../../net/types.gen";
import { navigate } from "../../../router";
import { t as paceTexts } from "../../../table/pace/texts/en.ftl";
import { useAttempt } from "../../../ui/controls/attempt";
import { Button } from "../../../ui/controls/Button";
import { Choice } from "../../../ui/controls/Choice";
import { range } from "../../../ui/controls/choice-values";
import { DialogButton } from "../../../ui/controls/DialogButton";
import { Checkboxes } from "../../../ui/controls/Field";
import { Form } from "../../../ui/controls/Form";
import { Item, Items } from "../../../ui/Items";
import { PaceChoice } from "../../lobby/PaceChoice";
import { offeredGames } from "../GameChoice";
import { MemberLink } from "../MemberLink";
import type { InClub, OpenClub } from "../open-club";
import { t } from "./texts/en.ftl";

async function makeWish({ api, change }: OpenClub, wish: NewWish): Promise<void> {
  const [table] = (await change(api.wish(wish))).tables;
  if (table) navigate(`t/${table}`);
}

export function Wishes({ open }: InClub) {
  return (
    <Items label={t("upForAGame")}>
      {open.club.wishes.map((wish) => (
        <OneWish key={wish.player} open={open} wish={wish} />
      ))}
    </Items>
  );
}

function OneWish({ open, wish }: InClub & { wish: Wish }) {
  const { player, games, pace, at_least, expires_at } = wish;
  const { busy, attempt } = useAttempt();
  const isOwn = player === myId.value;
  const until = partsOfDate(expires_at, { weekday: "short", hour: "numeric", minute: "2-digit" });
  const detail = [
    alternatives(games.map(gameTitle)),
    paceTexts(`kind-${pace.type}`),
    t("people", { n: at_least }),
    t("until", { time: until }),
  ];
  return (
    <Item
      icon={hand}
      title={isOwn ? t("youAreUp") : t("isUp", { who: <MemberLink club={open.club} id={player} /> })}
      detail={detail.join(" · ")}
    >
      <Button
        aria-busy={busy}
        onClick={() =>
          attempt(() =>
            isOwn ? open.change(open.api.withdrawWish()) : makeWish(open, { games, pace, at_least }),
          )
        }
      >
        {isOwn ? t("withdraw") : t("meToo")}
      </Button>
    </Item>
  );
}

export function WishButton({ open }: InClub) {
  return (
    <DialogButton
      tone="primary"
      icon={hand}
      heading={t("imUp")}
      content={(close) => <WishForm open={open} onDone={close} />}
    >
      {t("imUp")}
    </DialogButton>
  );
}

function WishForm({ open, onDone }: InClub & { onDone(): void }) {
  const own = open.club.wishes.find(({ player }) => player === myId.value);
  const games = useSignal(own?.games ?? offeredGames());
  const pace = useSignal<Pace>(own?.pace ?? { type: "none" });
  const atLeast = useSignal(own?.at_least ?? 2);
  const submit = () =>
    makeWish(open, { games: games.value, pace: pace.value, at_least: atLeast.value }).then(onDone);
  return (
    <Form action={t("countMeIn")} disabled={games.value.length === 0} onSubmit={submit}>
      <p class="hint">{t("wishHint")}</p>
      <Checkboxes
        label={t("wishGames")}
        choices={offeredGames().map((id) => ({ id, name: gameTitle(id) }))}
        chosen={games}
      />
      <PaceChoice pace={pace.value} disabled={false} onChange={(chosen) => (pace.value = chosen)} />
      <Choice
        label={t("atLeast")}
        values={range(2, 6)}
        value={atLeast.value}
        onChange={(n) => (atLeast.value = n)}
      />
    </Form>
  );
}
