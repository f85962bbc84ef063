/** The rules' pictures, made of the board's own pieces. Their captions say the same in words. */

import arrow from "icon:lucide/arrow-right";
import { Icon } from "../../../ui/Icon";
import { Bench, Colonnade, type DiceGroup, Facade, Groups } from "../buildings/Facade";
import { HomeTile, Unhoused } from "../holdings/homes";
import { Dice } from "../pieces/Die";
import { Chip } from "../pieces/tiles";
import type { Building, Components, Patrician } from "../types.gen";

export function Rerolling() {
  return (
    <>
      <Dice colour="red" faces={[1, 2]} />
      <Chip />
      <Icon art={arrow} />
      <Dice colour="red" faces={[4, 6]} />
    </>
  );
}

export function BuildingExample({ components, building }: { components: Components; building: Building }) {
  const { leader_keeps, others_keep } = components.fortuna;
  const groups: Record<Building, DiceGroup[]> = {
    temple: [
      { colour: "blue", dice: [3, 6], wins: Math.min(leader_keeps, 2) },
      { colour: "red", dice: [5], wins: Math.min(others_keep, 1) },
    ],
    senate: [
      { colour: "red", dice: [1, 2, 3, 4], wins: 1 },
      { colour: "yellow", dice: [4, 5, 6], wins: 1 },
      { colour: "blue", dice: [3, 4, 5], wins: 0 },
    ],
    castrum: [
      { colour: "yellow", dice: [3, 3, 3], wins: 1 },
      { colour: "red", dice: [6, 6], wins: 1 },
      { colour: "blue", dice: [5, 5], wins: 0 },
    ],
    forum: [
      { colour: "blue", dice: [1], wins: 1 },
      { colour: "red", dice: [3], wins: 1, mark: "planned" },
      { colour: "yellow", dice: [3], wins: 1 },
      { colour: "blue", dice: [5], wins: 1 },
    ],
    latrine: [],
  };
  return (
    <span class="alea-building" data-building={building}>
      <Facade building={building}>
        {building === "latrine" ? (
          <Bench piles={[{ colour: "blue", count: 2 }]} />
        ) : building === "forum" ? (
          <Colonnade columns={groups.forum.length} groups={groups.forum} />
        ) : (
          <Groups building={building} groups={groups[building]} />
        )}
      </Facade>
      <span class="alea-steps row" />
    </span>
  );
}

/** A province with a couple, an empty one, and a second man, for whom there is no room. */
export function housingExample({
  colours,
  province_values,
  patrician_values,
  empty_province_loses,
}: Components) {
  const [first = "", second = first] = colours;
  const value = Math.max(...province_values);
  const [low, high] = [Math.min(...patrician_values), Math.max(...patrician_values)];
  const person = (sex: Patrician["sex"], worth: number) => ({ colour: first, sex, value: worth });
  return {
    full: {
      site: { colour: first, value },
      woman: person("woman", low),
      man: person("man", high),
      points: value,
    },
    empty: { site: { colour: second, value }, woman: null, man: null, points: value - empty_province_loses },
    unhoused: person("man", low),
  };
}

export function Housing({ components }: { components: Components }) {
  const { full, empty, unhoused } = housingExample(components);
  return (
    <>
      <HomeTile components={components} home={full} />
      <HomeTile components={components} home={empty} />
      <Unhoused components={components} patricians={[unhoused]} />
    </>
  );
}
