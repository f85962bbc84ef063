/** What flies and sounds for each move: the spoils go to the builder, and each road on the way home pays its owner. */

import type { Cue, Step } from "../../table/animation/cues";
import { linksAlong } from "./map/layout/layout";
import { ownershipOf } from "./ownership";
import { CityToken, Token } from "./pieces/pieces";
import type { Stage } from "./stage";
import type { Claimed, Types } from "./types.gen";

export function cues(stage: Stage, step: Step<Types>): Cue[] {
  return step.events.flatMap((event) => (event.type === "claimed" ? claiming(stage, step, event) : []));
}

function claiming(
  { layout }: Stage,
  { after }: Step<Types>,
  { seat, city: id, treasure, points }: Claimed,
): Cue[] {
  const city = layout.city(id);
  const spoils = (
    <span class="ce-flying-spoils">
      {city && <CityToken city={city} />}
      <Token treasure={treasure} />
    </span>
  );
  const { linkOwners } = ownershipOf(after.game);
  const links = linksAlong(after.game.claims.at(-1)?.way?.cities ?? []);

  const coins = links.map((link, index): Cue => {
    const owner = linkOwners.get(link) ?? seat;
    const isOwnersLast = links.findLastIndex((each) => linkOwners.get(each) === owner) === index;
    const piece = (
      <span class="ce-flying-coin" data-colour={after.table.seats[owner]?.colour}>
        {isOwnersLast && `+${points[owner]}`}
      </span>
    );
    return { beat: index + 1, sound: "coins", flight: { piece, from: `link/${link}`, to: `seat/${owner}` } };
  });
  return [{ sound: "building", flight: { piece: spoils, from: `city/${id}`, to: `seat/${seat}` } }, ...coins];
}
