import { Icon } from "../../ui/Icon";
import { ART } from "./art";
import { type Plan, sameChain } from "./draft";
import { cityOf } from "./ledger";
import { wayLetter } from "./map/Ways";
import { Payout } from "./pieces";
import { SiteHeading } from "./SiteCard";
import type { OnStage } from "./stage";
import { t } from "./texts";
import type { Way } from "./types.gen";

function scrollIntoSight(option: HTMLElement | null) {
  option?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** What the planned chain costs and brings, and the other chains to the same city. */
export function PlanCard({ stage, plan }: OnStage & { plan: Plan }) {
  const { atlas, draft, game } = stage;
  const { roads, ways, city_adds, treasure_adds } = plan.preview;
  const city = cityOf(plan);
  const listed = draft.plansFor(city);
  const isShown = (each: Plan) => sameChain(each.chain, plan.chain);
  const plans = listed.some(isShown) ? listed : [plan, ...listed];
  const shortfalls = [
    !game.value.whole_regions && city_adds < (atlas.city(city)?.value ?? 0) && t().onlyBestCity,
    treasure_adds === 0 && t().onlyInSets,
  ].filter(Boolean);
  return (
    <div class="ce-card panel">
      <SiteHeading stage={stage} id={city} />
      <span class="ce-cost">
        <Icon art={ART.road} /> {t().roads(roads)}
      </span>
      <dl class="ce-gains">
        <div>
          <dt>{game.value.treasures[city] === "gold" ? t().wayDoubled : t().wayHome}</dt>
          <dd>
            <Payout stage={stage} points={draft.bestWay(ways)?.points ?? []} />
          </dd>
        </div>
        <div>
          <dt>{t().city}</dt>
          <dd>+{city_adds}</dd>
        </div>
        <div>
          <dt>{t().treasure}</dt>
          <dd>+{treasure_adds}</dd>
        </div>
      </dl>
      {shortfalls.length > 0 && <p class="hint">{shortfalls.join(" ")}</p>}
      {plans.length > 1 && (
        <div class="ce-options">
          {plans.map((each) => (
            <button
              key={each.chain.join()}
              type="button"
              ref={isShown(each) ? scrollIntoSight : null}
              aria-pressed={isShown(each)}
              onClick={() => draft.pick(each)}
            >
              <b>{t().from(atlas.site(each.chain[0] ?? city).name)}</b>
              {t().roads(each.preview.roads)} · +{draft.income(each)}
            </button>
          ))}
        </div>
      )}
      {ways.length > 1 && <p class="hint">{t().waysAhead(ways.length)}</p>}
      {draft.handles.value.size > 0 && <p class="hint">{t().traceHint}</p>}
    </div>
  );
}

export function ChoiceCard({ stage, ways, picked }: OnStage & { ways: Way[]; picked: number }) {
  return (
    <div class="ce-card panel">
      <h3>{t().equalWays}</h3>
      <div class="ce-options">
        {ways.map(({ cities, points }, index) => (
          <button
            key={cities.join()}
            type="button"
            aria-pressed={index === picked}
            onClick={() => stage.draft.pickWay(index)}
          >
            <b>{t().way(wayLetter(index))}</b>
            <Payout stage={stage} points={points} />
          </button>
        ))}
      </div>
    </div>
  );
}
