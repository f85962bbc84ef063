/** The rules in our own words. The figures and the pictures come from the table's own components. */

import { listOf } from "../../../i18n/format";
import { Lines } from "../../../ui/prose";
import { Chip } from "../desk/Terms";
import { Token } from "../pieces";
import { layOut } from "../plan";
import { t } from "../texts/help";
import { t as talk } from "../texts/talk";
import type { Components, Options } from "../types.gen";
import { Advancing, Entering, LastSeat } from "./Pictures";

export function Help({ box, options }: { box: Components; options: Options }) {
  const say = t();
  const plan = layOut(box);
  const reward = <Token value={box.rewards.value} />;
  const stacks = box.laurels.filter(({ count }) => count > 0);
  const [prize] = [...stacks].sort((a, b) => b.count - a.count);
  const withCaesar = stacks
    .filter(({ caesar }) => caesar)
    .map((stack) => <Token key={stack.value} {...stack} />);
  // The example is the path with a laurel that takes the fewest votes, but some.
  const [road] = plan.roads
    .filter(({ space }) => space)
    .sort((a, b) => Number(!a.from.votes) - Number(!b.from.votes) || a.from.votes - b.from.votes);
  const tolls = [...new Set(plan.halls.filter(({ senate }) => !senate).map(({ votes }) => votes))];
  const hallsTaking = (n: number) =>
    plan.halls.flatMap(({ id, name, votes, senate }) =>
      votes === n && !senate ? <bdi key={id}>{name}</bdi> : [],
    );
  return (
    <>
      <h3>{say.aim.title}</h3>
      <p>{say.aim.text}</p>
      <LastSeat senate={plan.hall(box.senate)}>{say.aim.picture}</LastSeat>

      <h3>{say.turn.title}</h3>
      <p>{say.turn.enter(box.senators_per_player)}</p>
      <Entering plan={plan}>{say.turn.entering}</Entering>
      <p>{say.turn.advance}</p>
      {road && prize && (
        <Advancing road={road} laurel={prize}>
          {say.turn.advancing(road.from.votes, <Token {...prize} />, reward)}
        </Advancing>
      )}
      <Lines of={tolls.sort((a, b) => b - a).map((n) => say.turn.toll(n, listOf(hallsTaking(n))))} />
      <p>{say.turn.caesar}</p>
      {road && <Advancing road={road}>{say.turn.passing}</Advancing>}

      <h3>{say.laurels.title}</h3>
      <Lines of={say.laurels.points(reward, withCaesar.length > 0 && withCaesar)} />
      <p class="qv-stock">
        {[{ ...box.rewards, caesar: false }, ...stacks].map(({ value, caesar, count }, index) => (
          <span key={index}>
            {count} × <Token value={value} caesar={caesar} />{" "}
          </span>
        ))}
      </p>

      <h3>{say.haggling.title}</h3>
      <figure class="qv-picture">
        <dl class="qv-terms">
          <dt>{talk().gives(say.haggling.voter)}</dt>
          <dd>
            <Chip type="votes">{talk().terms.votes(1)}</Chip>
          </dd>
          <dt>{talk().youGive}</dt>
          <dd>
            <Chip type="pay">{talk().terms.pay(1)}</Chip>
            <Chip type="support">{talk().terms.support}</Chip>
          </dd>
        </dl>
        <figcaption>{say.haggling.picture}</figcaption>
      </figure>
      <Lines of={say.haggling.points} />

      {Object.values(options).includes(true) && (
        <>
          <h3>{say.variants.title}</h3>
          <Lines of={say.variants.points(box, options, reward)} />
        </>
      )}
      <h3>{say.rulings.title}</h3>
      <Lines of={say.rulings.points(box.limits, reward)} />
      <h3>{say.keys.title}</h3>
      <Lines of={say.keys.points} />
      <h3>{say.credit.title}</h3>
      <Lines of={say.credit.points} />
    </>
  );
}
