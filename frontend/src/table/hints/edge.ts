import type { Edge } from "../../net/types.gen";
import type { GameModule } from "../game";
import { t } from "./texts/en.ftl";

/** A sentence on a move's main advantage, if it has one that the game can name. */
export function edgeText(edge: Edge | null, game: GameModule): string | null {
  const aim = edge && game.motives()[edge.motive];
  return edge && aim ? t(`edge-${edge.whose}`, { aim }) : null;
}
