import { Emblem } from "../../../ui/pieces/Emblem";
import type { AwardEvent } from "../animations";
import { CardBack, Chip, FortunaTile, PatricianTile, ProvinceTile } from "../pieces/tiles";
import { colourOf, type OnStage } from "../stage";
import type { Building, Components } from "../types.gen";

/** Who has won what here in the present evaluation. The log says the same in words. */
export function Awards({ stage, building }: OnStage & { building: Building }) {
  const awards = stage.animations.awards.value.filter((award) => award.building === building);
  return (
    <div class="alea-awards" aria-hidden="true">
      {awards.map(({ event, delay }, index) => {
        const colour = colourOf(stage, event.seat);
        return (
          <span key={index} class="alea-award" data-colour={colour} style={{ "--delay": `${delay}ms` }}>
            {colour && <Emblem colour={colour} />}
            {prizeOf(stage.components, event)}
          </span>
        );
      })}
    </div>
  );
}

function prizeOf(components: Components, event: AwardEvent) {
  switch (event.type) {
    case "tiles_kept":
      return event.kept.map((value, index) => (
        <FortunaTile key={index} components={components} value={value} />
      ));
    case "card_taken":
      return <CardBack />;
    case "province_taken":
      return <ProvinceTile components={components} province={event.province} />;
    case "patrician_taken":
      return <PatricianTile components={components} patrician={event.patrician} />;
    case "chips_earned":
      return (
        <>
          <Chip />
          <b>{event.chips}</b>
        </>
      );
  }
}
