/** The top line: what to do, what the chosen move would change, and the button that makes it. */

import cross from "icon:lucide/x";
import type { ComponentChildren } from "preact";
import { count } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import { Button } from "../../../ui/controls/Button";
import { suggestedIf } from "../../../ui/pieces/Suggested";
import { t as ui } from "../../../ui/texts/en.ftl";
import { inWords, tokenInWords } from "../pieces/amounts";
import { Chips } from "../pieces/Chips";
import { Labelled } from "../pieces/Spoken";
import type { OnStage, Stage } from "../state/stage";
import { t as table } from "../texts";
import type { Action } from "../types.gen";
import { Lost, spell } from "./action-words";
import { cancel } from "./keyboard";

const t = translated({
  en: {
    yours: {
      choosing: "Choose a pile to deal from.",
      picking: "Take one card.",
      quaestor: "Take one card. As Quaestor you get its upper half.",
      produce: "Take one card. You get its lower half.",
      playing: "Play cards from your hand, or buy materials.",
      last: "Your last chance to play cards.",
      searching: "Put the buildings in order, and keep one.",
      discarding: (n: number) => `Discard ${count(n, "card", "cards")}.`,
      marked: (n: number, of: number) => `${n} of ${of} cards marked to discard.`,
      arming: "Commit one token in secret. It counts for the city of its colour.",
      gauls: "The Gauls are about to destroy this building.",
      gaulsChoice: "Choose the building that the Gauls destroy.",
      conspiracy: "A conspiracy is about to destroy your building.",
      activating: "Activate buildings, or end your turn.",
    },
    theirs: {
      choosing: "A pile is being chosen.",
      picking: "Everyone takes one card in turn.",
      playing: "Cards are being played.",
      searching: "The top buildings are being looked through.",
      discarding: "Hands are cut down to the limit.",
      arming: "Tokens are being committed in secret.",
      threatened: "A building is at stake.",
      activating: "Buildings are being activated.",
      over: "",
    },
    confirm: (move: string) => `Confirm: ${move}`,
    carryOn: "Continue",
    fought: "The Gauls have attacked.",
  },
  de: {
    yours: {
      choosing: "Wähle einen Kartenstapel.",
      picking: "Nimm eine Karte.",
      quaestor: "Nimm eine Karte. Als Quaestor erhältst du die obere Hälfte.",
      produce: "Nimm eine Karte. Du erhältst die untere Hälfte.",
      playing: "Spiele Handkarten aus oder kaufe Rohstoffe.",
      last: "Deine letzte Gelegenheit, Karten auszuspielen.",
      searching: "Ordne die Gebäude und behalte eines.",
      discarding: (n) => `Lege ${count(n, "Karte", "Karten")} ab.`,
      marked: (n, of) => `${n} von ${of} Karten zum Ablegen markiert.`,
      arming: "Spiele geheim einen Kampfspielstein. Er zählt für die Stadt seiner Farbe.",
      gauls: "Die Gallier bedrohen dieses Gebäude.",
      gaulsChoice: "Wähle das Gebäude, das die Gallier zerstören.",
      conspiracy: "Eine Verschwörung bedroht dein Gebäude.",
      activating: "Aktiviere Gebäude oder beende den Zug.",
    },
    theirs: {
      choosing: "Ein Kartenstapel wird gewählt.",
      picking: "Reihum nehmen alle eine Karte.",
      playing: "Karten werden ausgespielt.",
      searching: "Die oberen Gebäude werden durchgesehen.",
      discarding: "Überzählige Handkarten werden abgelegt.",
      arming: "Kampfspielsteine werden geheim gewählt.",
      threatened: "Ein Gebäude ist bedroht.",
      activating: "Gebäude werden aktiviert.",
      over: "",
    },
    confirm: (move) => `Bestätigen: ${move}`,
    carryOn: "Weiter",
    fought: "Die Gallier haben angegriffen.",
  },
});

export function prompt(stage: Stage): ComponentChildren {
  if (stage.fight.value) return t().fought;
  const [action, preview] = [stage.choice.chosen.value?.action, stage.choice.preview.value];
  const changes = preview && (
    <>
      <Chips of={{ ...preview.stock, prestige: preview.prestige, military: preview.military }} sign={1} />
      <Lost of={preview.lost} />
    </>
  );
  if (stage.choice.actions.value.length === 0) return t().theirs[stage.game.value.phase.type];
  // The only building that can fall needs no touch, and its loss is still shown before it is confirmed.
  if (!action) return changes ? [task(stage), " ", changes] : task(stage);
  return (
    <span class="pr-preview">
      {/* The confirm button, which has the focus by now, names the move. */}
      <bdi aria-hidden="true">
        <b>{subject(stage, action)}</b>
      </bdi>{" "}
      {action.type === "choose_pile" && table().deckHints[action.deck]}
      {changes}
    </span>
  );
}

function task(stage: Stage): string {
  const [{ phase }, own, words] = [stage.game.value, stage.own.value, t().yours];
  switch (phase.type) {
    case "picking":
      if (phase.deck !== "opes") return words.picking;
      return phase.chooser === own?.seat ? words.quaestor : words.produce;
    case "playing":
      return phase.last ? words.last : words.playing;
    case "discarding": {
      const [marked, due] = [stage.choice.discards.value.length, own?.over_limit ?? 0];
      return marked > 0 && due > 1 ? words.marked(marked, due) : words.discarding(due);
    }
    case "threatened": {
      if (phase.then) return words.conspiracy;
      const atStake = stage.choice.actions.value.filter(({ type }) => type === "give_up");
      return atStake.length > 1 ? words.gaulsChoice : words.gauls;
    }
    case "over":
      return "";
    default:
      return words[phase.type];
  }
}

function subject({ catalogue, game, seats }: Stage, action: Action): string {
  const { phase } = game.value;
  if ("building" in action) return catalogue.name(action.building.card);
  if ("card" in action) return catalogue.name(action.card);
  if (action.type === "choose_pile") return table().decks[action.deck];
  if (action.type === "commit") return tokenInWords(action.token, seats.value);
  if (action.type === "buy") return inWords({ wood: action.wood, stone: action.stone });
  if (action.type !== "pick" || phase.type !== "picking") return "";
  const card = phase.slots[action.slot]?.card;
  return card ? catalogue.name(card) : table().faceDown;
}

export function Controls({ stage }: OnStage) {
  const { choice, fight, play } = stage;
  const action = choice.action.value;
  if (fight.value)
    return (
      <Button key="fight" tone="primary" data-continue onClick={() => (fight.value = null)}>
        {t().carryOn}
      </Button>
    );
  if (action)
    return (
      <>
        <Button
          tone="primary"
          data-confirm
          onClick={choice.confirm}
          onKeyDown={({ key }) => key === "Escape" && cancel(stage)}
        >
          <Labelled label={t().confirm(spell(action, play.state.value))}>
            {table().verbs[action.type]}
          </Labelled>
        </Button>
        {choice.chosen.value && <Button icon={cross} label={ui("cancel")} onClick={() => cancel(stage)} />}
      </>
    );
  if (!choice.actions.value.some(({ type }) => type === "end_turn")) return null;
  return (
    <Button
      key="end"
      data-end-turn
      {...suggestedIf(play.suggested.value?.type === "end_turn")}
      onClick={() => play.act({ type: "end_turn" })}
    >
      {table().verbs.end_turn}
    </Button>
  );
}
