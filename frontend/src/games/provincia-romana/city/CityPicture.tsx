/** A city as it is drawn: its buildings on a hill, behind a wall that shows its defence. */

import type { ComponentChildren } from "preact";
import { place } from "../../../table/animation/cues";
import { categoryOf, Picture } from "../cards/Card";
import { wallOf } from "../drawings/pictures";
import type { OnStage } from "../state/stage";
import { stockOf } from "./city-view";
import type { Site, Sited } from "./sites";
import "./city-picture.css";
import { stateOf } from "./stacks";

type Props = OnStage & {
  seat: number;
  /** Wraps each building's drawing, where it is more than a picture. */
  around?(building: Sited, drawing: ComponentChildren, index: number): ComponentChildren;
  /** The name of the place that each building is, before its key. */
  places?: string;
  children?: ComponentChildren;
};

const at = ({ left, row }: Site) => ({ "--left": `${left}%`, "--row": row });

export function CityPicture({ stage, seat, around, places, children }: Props) {
  const city = stage.game.value.cities[seat];
  if (!city) return null;
  const { defence, morale } = stockOf(city);
  const { lowest, highest } = stage.components.defence;
  const ruin = stage.ruins.value.findLast((each) => each.seat === seat);
  const burnt = ruin && stage.cardIndex.face(ruin.card);
  return (
    <span class="pr-picture">
      {stage.sites[seat]?.assign(city.buildings).map((building, index) => {
        const face = stage.cardIndex.face(building.card);
        if (face.deck !== "buildings") return null;
        const drawing = (
          <Picture face={face} isInScaffold={stateOf({ ...building, face, copies: 1 }) === "dormant"} />
        );
        return (
          <span
            key={building.key}
            class="pr-site"
            data-category={categoryOf(face)}
            style={at(building)}
            {...(places && place(`${places}/${building.key}`))}
          >
            {around ? around(building, drawing, index) : drawing}
          </span>
        );
      })}
      {ruin && burnt?.deck === "buildings" && (
        <span key={ruin.key} class="pr-site pr-burning" style={at(ruin.site)}>
          <Picture face={burnt} />
          <Flames />
        </span>
      )}
      <img class="pr-wall" src={wallOf((defence - lowest) / Math.max(1, highest - lowest), morale)} alt="" />
      {children}
    </span>
  );
}

export function Flames() {
  return (
    <span class="pr-flames">
      <i />
      <i />
      <i />
    </span>
  );
}
