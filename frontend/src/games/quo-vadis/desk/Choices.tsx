import type { ComponentChildren } from "preact";
import { listOf } from "../../../i18n/format";
import { Icon } from "../../../ui/Icon";
import { ART } from "../art";
import { type Move, sameMove } from "../draft";
import { Token } from "../pieces";
import type { Road } from "../plan";
import type { OnStage, Stage } from "../stage";
import { refusal } from "../texts/refusals";
import { t } from "../texts/table";

/** What can be done in the committee that was tapped. */
export function Choices({ stage, committee }: OnStage & { committee: string }) {
  const { draft, plan } = stage;
  return (
    <section class="qv-card qv-choices" aria-label={plan.hall(committee).name}>
      <h2>{plan.hall(committee).name}</h2>
      {draft.movesAt(committee).here.map((move) => (
        <Option key={move.type} stage={stage} move={move} art={<Icon art={ART.senator} size="1.7em" />}>
          <b>{move.type === "enter" ? t().enterHere : t().recallHere}</b>
        </Option>
      ))}
      {plan.roads.map((road) => road.start === committee && <Ways key={road.id} stage={stage} road={road} />)}
    </section>
  );
}

function Ways({ stage, road }: OnStage & { road: Road }) {
  const prospect = stage.own.value?.prospects[road.id];
  if (!prospect) return null;
  const moves = stage.draft.movesAlong(road.id);
  const why = prospect.obstacle ? refusal(prospect.obstacle, { needed: prospect.votes }) : t().motionOpen;
  return (
    <>
      {(moves.length > 0 ? moves : [undefined]).map((move, index) => (
        <Option key={index} stage={stage} move={move} art={<Prize stage={stage} path={road.id} />}>
          <b>{t().to(road.to.name)}</b>
          <span>{move ? howTo(stage, road, move) : why}</span>
        </Option>
      ))}
    </>
  );
}

export function howTo({ own, game, who }: Stage, road: Road, move: Move): ComponentChildren {
  const prospect = own.value?.prospects[road.id];
  if (move.type === "name_motion") {
    const voters = listOf(prospect?.voters.map(who) ?? []);
    return prospect?.missing ? t().needsVotes(prospect.missing, voters) : t().askAnyway(voters);
  }
  const used = game.value.talks.motion?.deals.filter(
    ({ id }) => move.type === "advance" && move.deals?.includes(id),
  );
  const voters = used?.flatMap(({ author, to, give, take }) => [
    ...(give.some(({ type }) => type === "votes") ? [author] : []),
    ...(take.some(({ type }) => type === "votes") ? [to] : []),
  ]);
  if (voters?.length) return t().withVotesOf(listOf([...new Set(voters)].map(who)));
  if (game.value.caesar === road.id) return t().byCaesar;
  return prospect?.votes ? t().ownVotes : t().noVotes;
}

/** What the path wins. */
export function Prize({ stage: { game }, path }: OnStage & { path: string }) {
  const laurel = game.value.spaces[path];
  if (game.value.caesar === path) return <Icon art={ART.caesar} size="1.7em" />;
  return laurel ? <Token {...laurel} /> : <Icon art={ART.advance} size="1.7em" />;
}

type OptionProps = OnStage & { move: Move | undefined; art: ComponentChildren; children: ComponentChildren };

export function Option({ stage: { draft }, move, art, children }: OptionProps) {
  return (
    <button
      type="button"
      class="qv-option"
      disabled={!move}
      aria-pressed={Boolean(move) && sameMove(move, draft.move.value)}
      onClick={() => move && draft.choose(move)}
    >
      {art}
      <span>{children}</span>
    </button>
  );
}
