/** How a building and its dice are drawn, on the board and in the rules. */

import type { ComponentChildren } from "preact";
import type { Colour } from "../../../net/types.gen";
import { tip } from "../../../ui/feedback/Tip";
import { Icon } from "../../../ui/Icon";
import { Emblem } from "../../../ui/pieces/Emblem";
import { ART, BUILDINGS, numeral } from "../pieces/art";
import { Dice, Die } from "../pieces/Die";
import { CardBack, Chip } from "../pieces/tiles";
import type { Building } from "../types.gen";
import { fit } from "./fit";
import { Roof } from "./roofs";
import "./buildings.css";
import "./interior.css";

const MOST_HEAPED = 3;

export type DiceGroup = {
  colour: Colour | undefined;
  dice: number[];
  wins: number;
  mark?: "planned" | "recent";
  about?: string;
};

export function Facade({ building, children }: { building: Building; children: ComponentChildren }) {
  return (
    <>
      <Roof building={building} />
      <span class="alea-frieze" aria-hidden="true">
        {BUILDINGS[building].inscription}
      </span>
      <span class="alea-hall" aria-hidden="true">
        {children}
      </span>
    </>
  );
}

type GroupsProps = { building: Building; groups: DiceGroup[]; isNarrow?: boolean };

export function Groups({ building, groups, isNarrow = false }: GroupsProps) {
  const { across, lines } = fit(
    groups.map(({ dice }) => dice.length),
    building === "castrum",
    isNarrow,
  );
  return (
    <span class={`alea-floor ${isNarrow ? "narrow" : ""}`} style={{ "--across": across, "--lines": lines }}>
      <span class="alea-groups">
        {groups.map(({ colour, dice, wins, mark = "", about }, rank) => (
          <span
            key={`${colour}/${dice}`}
            class={`alea-group ${mark} ${wins ? "" : "losing"}`}
            {...(about ? tip(about) : {})}
          >
            {colour && <Emblem colour={colour} />}
            <Dice colour={colour} faces={dice} at={`${building}/${rank}`} />
            <Prize building={building} wins={wins} />
          </span>
        ))}
      </span>
    </span>
  );
}

export function Prize({ building, wins }: { building: Building; wins: number }) {
  const prize = {
    senate: <CardBack />,
    castrum: <Icon art={ART.province} />,
    forum: <Icon art={ART.patrician} />,
    latrine: <Chip />,
  };
  return (
    <span class="alea-prize">
      {building === "temple"
        ? Array.from({ length: wins }, (_, index) => <Icon key={index} art={ART.fortuna} />)
        : prize[wins ? building : "latrine"]}
    </span>
  );
}

export function Colonnade({ columns, groups }: { columns: number; groups: DiceGroup[] }) {
  return (
    <span class="alea-colonnade">
      {Array.from({ length: columns }, (_, column) => {
        const { colour, dice, mark = "", about } = groups[column] ?? {};
        return (
          <span key={column} class="alea-column">
            {dice && (
              <span key={`${colour}/${dice}`} class={`alea-on-column ${mark}`} {...(about ? tip(about) : {})}>
                <Dice colour={colour} faces={dice} at={`forum/${column}`} />
              </span>
            )}
            <span class="alea-shaft">
              {colour ? <Emblem colour={colour} /> : numeral(column + 1, [columns])}
            </span>
          </span>
        );
      })}
    </span>
  );
}

export function Bench({ piles }: { piles: { colour: Colour | undefined; count: number; about?: string }[] }) {
  return (
    <span class="alea-groups">
      {piles.map(({ colour, count, about }) => (
        <span key={`${colour}/${count}`} class="alea-group" {...(about ? tip(about) : {})}>
          <span class="alea-heaped">
            {Array.from({ length: Math.min(count, MOST_HEAPED) }, (_, index) => (
              <Die key={index} colour={colour} at={index ? undefined : `latrine/${colour}`} />
            ))}
          </span>
          <b>×{count}</b>
        </span>
      ))}
    </span>
  );
}
