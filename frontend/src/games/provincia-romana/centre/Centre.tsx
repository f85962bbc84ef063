/** The middle of the table: the piles, and whatever the phase puts beside them. */

import { Emblem, SeatName } from "../../../ui/Emblem";
import { suggestedIf } from "../../../ui/Suggested";
import { Back, Card, Piece } from "../cards/Card";
import { gaulsRange } from "../cards/catalogue";
import { readOut } from "../cards/effects";
import { Status } from "../cards/Status";
import { Chip, Chips, CombatToken, figure, inWords, MATERIALS } from "../pieces";
import type { OnStage } from "../stage";
import { t } from "../texts";
import type { Action, Picking } from "../types.gen";
import { wordAction } from "../wording";
import { Bench } from "./Bench";
import "./centre.css";

export function Centre({ stage }: OnStage) {
  return (
    <div class="pr-centre">
      <Piles stage={stage} />
      <div class="pr-forum" data-guide="forum">
        <Forum stage={stage} />
      </div>
    </div>
  );
}

function Forum({ stage }: OnStage) {
  const { phase } = stage.game.value;
  const [listed, advised] = [stage.choice.actions.value, stage.play.suggested.value];
  // A replay lists no actions, but lays out the pieces of the one that it suggests.
  const actions = listed.length === 0 && advised ? [advised] : listed;
  if (stage.play.past && advised?.type === "end_turn")
    return (
      <span class="button" {...suggestedIf(true)}>
        {wordAction(advised, stage.play.state.value)}
      </span>
    );
  if (phase.type === "picking") return <Deal stage={stage} deal={phase} />;
  if (phase.type === "arming") return <Muster stage={stage} />;
  if (actions.length > 0 && (phase.type === "threatened" || phase.type === "activating"))
    return <CardsOnOffer stage={stage} actions={actions} />;
  if (actions.length === 0 || phase.type !== "playing") return <Lately stage={stage} />;
  const card = stage.choice.chosen.value?.card;
  return (
    <>
      <Market stage={stage} />
      {card ? <Bench stage={stage} card={card} /> : <Lately stage={stage} />}
    </>
  );
}

function Piles({ stage }: OnStage) {
  const { piles, supply } = stage.game.value;
  return (
    <div class="pr-piles" data-guide="piles">
      {(["opes", "senate", "buildings"] as const).map((deck) => {
        const { cards = 0, discards = 0, markers = 0 } = piles[deck] ?? {};
        const hint = `${t().decks[deck]}: ${t().deckHints[deck]} ${t().pile(cards, discards, markers)}`;
        return (
          <div key={deck} class="pr-pile" data-spent={markers === 0 || undefined}>
            <Piece
              {...stage.choice.offer(`pile-${deck}`, { type: "choose_pile", deck })}
              hint={hint}
              label={hint}
            >
              <Back deck={deck} />
            </Piece>
            <span>{t().decks[deck]}</span>
            <span class="pr-markers">
              {Array.from({ length: stage.catalogue.components.draft.markers }, (_, index) => (
                <i key={index} data-there={index < markers || undefined} />
              ))}
            </span>
          </div>
        );
      })}
      <p class="pr-supply">
        {t().supply}
        {MATERIALS.map((material) => (
          <Chip key={material} of={material} value={supply[material] ?? 0} />
        ))}
      </p>
    </div>
  );
}

function Deal({ stage, deal }: OnStage & { deal: Picking }) {
  const own = stage.own.value;
  const half = (own?.seat ?? deal.queue[0]) === deal.chooser ? "quaestor" : "others";
  return (
    <ul key={`${deal.deck}-${deal.then.queue.length}`} class="pr-row pr-deal">
      {deal.slots.map(({ card, taker }, slot) => {
        const face = card === null ? null : stage.catalogue.face(card);
        const owner = stage.seats.value[taker ?? -1];
        const offer = stage.choice.offer(`slot-${slot}`, { type: "pick", slot });
        return (
          <li key={slot} style={{ "--order": slot }} data-taken={owner ? "" : undefined}>
            <Piece
              {...offer}
              onClick={card && !offer.lit ? () => (stage.inspected.value = card) : offer.onClick}
              hint={face ? readOut(face) : t().faceDown}
              label={face ? undefined : t().faceDown}
            >
              {face ? <Card face={face} half={half} /> : <Back deck={deal.deck} />}
            </Piece>
            {owner ? (
              <span class="pr-taker" role="img" aria-label={t().takenBy(owner.name)}>
                <Emblem colour={owner.colour} />
                <bdi class="one-line">{owner.name}</bdi>
              </span>
            ) : (
              <Status prospect={card === null ? undefined : own?.prospects[card]} />
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Market({ stage }: OnStage) {
  const price = { gold: stage.catalogue.components.material_price };
  const advised = stage.play.suggested.value;
  return (
    <section class="pr-market" data-guide="market">
      <h2>{t().market}</h2>
      {(["wood", "stone"] as const).map((material) => {
        const hint = t().buyFor(inWords({ [material]: 1 }), inWords(price));
        const purchase: Action = { type: "buy", wood: 0, stone: 0, [material]: 1 };
        return (
          <Piece
            key={material}
            {...stage.choice.offer(`buy-${material}`, purchase)}
            suggested={advised?.type === "buy" && advised[material] > 0}
            hint={hint}
            label={hint}
          >
            <Chips of={price} /> → <Chip of={material} value={1} />
          </Piece>
        );
      })}
    </section>
  );
}

function Lately({ stage }: OnStage) {
  if (stage.lately.value.length === 0) return null;
  return (
    <ul class="pr-row pr-lately" aria-label={t().lately}>
      {stage.lately.value.map(({ key, seat, card }) => {
        const face = stage.catalogue.face(card);
        const inspect = () => (stage.inspected.value = card);
        return (
          <li key={key}>
            <Piece id={`played-${key}`} lit={false} chosen={false} hint={readOut(face)} onClick={inspect}>
              <Card face={face} />
            </Piece>
            <span class="pr-taker one-line">
              <SeatName seat={stage.seats.value[seat]} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** The buildings that may be activated or must fall, and the card that would save them. */
function CardsOnOffer({ stage, actions }: OnStage & { actions: Action[] }) {
  return (
    <ul class="pr-row pr-offer">
      {actions.map((action, index) => {
        if (action.type !== "give_up" && action.type !== "protect" && action.type !== "activate") return null;
        const { card, activated } =
          action.type === "give_up" ? action.building : { ...action, activated: false };
        const face = stage.catalogue.face(card);
        return (
          <li key={index} data-card={card}>
            <Piece {...stage.choice.offer(`${action.type}-${index}`, action)} hint={readOut(face)}>
              <Card face={face} />
            </Piece>
            <span class="pr-status" data-prospect={action.type === "give_up" ? "short" : "ready"}>
              {t().offers[action.type]}
              {action.type === "activate" && (
                <Chip of="prestige" value={-stage.catalogue.components.activation_prestige} />
              )}
              {activated && ` (${t().activated})`}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

function Muster({ stage }: OnStage) {
  const [own, seats, { round, cities }] = [stage.own.value, stage.seats.value, stage.game.value];
  const tokens = own?.committed ? [own.committed] : (own?.tokens ?? []);
  return (
    <div class="pr-muster">
      <figure>
        <Back deck="bellum" />
        <figcaption>
          {t().fight.gauls} <Chip of="strength" value={gaulsRange(stage.catalogue.components, round)} />
        </figcaption>
      </figure>
      <ul class="pr-muster-tokens">
        {tokens.map((token, index) => {
          const name = seats[token.colour]?.name ?? "";
          const strength = cities[token.colour]?.strength ?? null;
          return (
            <li key={index}>
              <Piece
                {...stage.choice.offer(`token-${index}`, { type: "commit", token })}
                hint={t().tokenFor(figure(token.value, true), name)}
              >
                <CombatToken token={token} seats={seats} />
              </Piece>
              <bdi class="one-line">{name}</bdi>
              {strength !== null && <Chip of="strength" value={strength} />}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
