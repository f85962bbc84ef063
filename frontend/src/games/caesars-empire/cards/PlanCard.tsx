import { labelled } from "../../../i18n/format";
import { sameJson } from "../../../table/scene/same-json";
import { Icon } from "../../../ui/Icon";
import type { Plan } from "../draft";
import { cityOf } from "../ownership";
import { ART } from "../pieces/art";
import { Payout } from "../pieces/pieces";
import type { OnStage } from "../stage";
import { t } from "../texts/en.ftl";
import { capitalOf } from "../wording/capital";
import { approachInWords, planInWords, waysAhead } from "../wording/sentences";
import { Option, scrollIntoView } from "./Option";
import { SiteHeading } from "./SiteCard";

type Props = OnStage & { plan: Plan };

/** What the planned chain costs and brings. */
export function PlanCard({ stage, plan }: Props) {
  const { layout, components, draft, game } = stage;
  const { roads, ways, city_adds, treasure_adds } = plan.preview;
  const city = cityOf(plan);
  const rome = capitalOf(components);
  const gold = game.value.treasures[city] === "gold";
  const remarks = [
    !game.value.whole_regions && city_adds < (layout.city(city)?.value ?? 0) && t("onlyBestCity"),
    treasure_adds === 0 && t("onlyInSets"),
    waysAhead(plan),
  ].filter(Boolean);
  return (
    <div class="ce-card panel">
      <SiteHeading stage={stage} id={city} />
      <span class="ce-cost">
        <Icon art={ART.road} /> {t("roads", { n: roads })}
      </span>
      <dl class="ce-gains">
        <div>
          <dt>
            {gold
              ? t("wayWithGold", { rome, each: components.points.per_road_with_gold })
              : t("wayHome", { rome })}
          </dt>
          <dd>
            <Payout stage={stage} points={draft.bestWay(ways)?.points ?? []} />
          </dd>
        </div>
        <div>
          <dt>{t("city")}</dt>
          <dd>+{city_adds}</dd>
        </div>
        <div>
          <dt>{t("treasure")}</dt>
          <dd>+{treasure_adds}</dd>
        </div>
      </dl>
      {remarks.length > 0 && <p class="hint">{remarks.join(" ")}</p>}
      <Approaches stage={stage} plan={plan} />
    </div>
  );
}

/** The listed chains to the same city, and those that start one place further back than the planned one. */
function Approaches({ stage, plan }: Props) {
  const { layout, draft } = stage;
  const listed = draft.plansFor(cityOf(plan));
  const planAlong = (chain: string[]) => [plan, ...listed].find((each) => sameJson(each.chain, chain));
  const longer = [...draft.earlierStarts.value].map((id) => [id, ...plan.chain]);
  const chains = [...listed.map(({ chain }) => chain), plan.chain, ...longer].filter(
    (chain, index, all) => all.findIndex((other) => sameJson(other, chain)) === index,
  );
  if (chains.length < 2) return null;
  return (
    <fieldset class="ce-options" aria-label={t("approaches")}>
      {chains.map((chain) => {
        const [start = ""] = chain;
        const known = planAlong(chain);
        const ambiguous = chains.some((other) => other !== chain && other[0] === start);
        const approach = approachInWords(stage, chain);
        return (
          <Option
            key={chain.join()}
            title={ambiguous ? approach : t("from", { city: layout.site(start).name })}
            words={known ? planInWords(stage, known) : labelled(approach, t("furtherBack"))}
            pressed={known === plan}
            untried={!known}
            onPick={() => (known ? draft.pick(known) : draft.tap(start))}
            onConfirm={draft.confirm}
            whenPressed={scrollIntoView}
          >
            {known ? `${t("roads", { n: known.preview.roads })} · +${draft.income(known)}` : t("furtherBack")}
          </Option>
        );
      })}
    </fieldset>
  );
}
