import { figure } from "../../../i18n/format";
import { translated } from "../../../i18n/language";
import type { Result } from "../../../net/types.gen";
import { byRank } from "../../../table/ranking";
import { tip } from "../../../ui/feedback/Tip";
import { SeatName } from "../../../ui/pieces/Emblem";
import { ART, DECKS, MEASURES } from "../art";
import { stacksOf, stockOf } from "../city/city-view";
import { aboutStack, TileFace } from "../city/Tile";
import { Spoken } from "../pieces/Spoken";
import type { OnStage } from "../state/stage";

const t = translated({
  en: {
    buildings: "Buildings",
    activations: "Activations",
    penalties: "Penalties",
    gloria: "Glory",
    gold: "Gold",
    rate: (n: number) => `Every ${n} gold count as 1 prestige.`,
    order: "A tie goes to the city's own building, then to gold left over, materials, and morale.",
    conversion: (gold: number, points: number) => `with ${points} for ${gold} gold`,
    ties: {
      personal_building: (n: number) =>
        `Tie decided by the city's own building: ${n ? "built" : "not built"}.`,
      gold: (n: number) => `Tie decided by gold left over: ${n}.`,
      materials: (n: number) => `Tie decided by materials: ${n}.`,
      morale: (n: number) => `Tie decided by morale: ${n}.`,
    },
    shared: "Level in every tie-break, so the place is shared.",
  },
  de: {
    buildings: "Gebäude",
    activations: "Aktivierungen",
    penalties: "Strafen",
    gloria: "Ruhm",
    gold: "Gold",
    rate: (n) => `Je ${n} Gold zählen 1 Prestige.`,
    order: "Bei Gleichstand entscheidet das persönliche Gebäude, dann übriges Gold, Rohstoffe und Moral.",
    conversion: (gold, points) => `davon ${points} für ${gold} Gold`,
    ties: {
      personal_building: (n) =>
        `Gleichstand, es zählt das persönliche Gebäude: ${n ? "gebaut" : "nicht gebaut"}.`,
      gold: (n) => `Gleichstand, es zählt das übrige Gold: ${n}.`,
      materials: (n) => `Gleichstand, es zählen die Rohstoffe: ${n}.`,
      morale: (n) => `Gleichstand, es zählt die Moral: ${n}.`,
    },
    shared: "In allem gleichauf: Der Platz wird geteilt.",
  },
});

export function categories() {
  return {
    buildings: { label: t().buildings, icon: DECKS.buildings },
    activations: { label: t().activations, icon: ART.activate },
    penalties: { label: t().penalties, icon: ART.lost },
    gloria: { label: t().gloria, icon: MEASURES.prestige },
    gold: { label: t().gold, icon: MEASURES.gold },
  };
}

/** Each city as it stood at the end, best first. */
export function Verdict({ stage, result }: OnStage & { result: Result }) {
  const { cities, sheets } = stage.game.value;
  const ranked = byRank(result, cities).map(([seat, city]) => ({
    city,
    seat,
    sheet: sheets?.[seat],
    fromGold: result.breakdown[seat]?.gold ?? 0,
  }));
  return (
    <div class="pr-verdict">
      <p class="hint">
        {t().rate(stage.catalogue.components.gold_per_prestige)} {t().order}
      </p>
      {ranked.map(({ city, seat, sheet, fromGold }) => (
        <section key={seat}>
          <p>
            <SeatName seat={stage.seats.value[seat]} /> <b>{figure(result.scores[seat] ?? 0)}</b>{" "}
            {fromGold > 0 && <span class="hint">{t().conversion(stockOf(city).gold, fromGold)}</span>}
          </p>
          <ul class="pr-buildings">
            {stacksOf(stage.catalogue, city).map((stack) => (
              <li key={stack.key} {...tip(aboutStack(stack))}>
                <Spoken words={aboutStack(stack)}>
                  <TileFace stack={stack} />
                </Spoken>
              </li>
            ))}
          </ul>
          {sheet?.tie && (
            <p class="warning" data-tie={sheet.tie}>
              {sheet.tie === "shared" ? t().shared : t().ties[sheet.tie](sheet.tie_breaks[sheet.tie] ?? 0)}
            </p>
          )}
        </section>
      ))}
    </div>
  );
}
