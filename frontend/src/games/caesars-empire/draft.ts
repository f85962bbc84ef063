/** The move that this viewer is putting together. The server says whether it is legal and what it gives. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { either, isBoolean, isNumber, isText, listOf, objectOf, orNull } from "../../storage/shape";
import { sameJson } from "../../table/scene/same-json";
import { toast } from "../../ui/feedback/Toast";
import { linkId, type MapLayout } from "./map/layout/layout";
import { cityOf, type Ownership } from "./ownership";
import type { CaesarPlay } from "./types";
import type { Action, Preview, Way } from "./types.gen";
import { bestWay, sharesOf } from "./ways";

export type Plan = { chain: string[]; preview: Preview };

const isWay = objectOf<Way>({ cities: listOf(isText), points: listOf(isNumber) });
const isPlan = objectOf<Plan>({
  chain: listOf(isText),
  preview: objectOf<Preview>({
    roads: isNumber,
    ways: listOf(isWay),
    city_adds: isNumber,
    treasure_adds: isNumber,
    more_ways: isBoolean,
  }),
});

export function createDraft(play: CaesarPlay, layout: MapLayout, ownership: ReadonlySignal<Ownership>) {
  const madeFor = () => play.state.value.game.claims.map(({ chain, way }) => [chain, way === null]);
  const planned = play.draft("chain", { blank: null, shape: orNull(isPlan), madeFor });
  /** A listed way by its index, or one that was traced. */
  const pickedWay = play.draft("way", { blank: null, shape: orNull(either(isNumber, isWay)), madeFor });
  const plan = computed(() => (play.state.value.you.actions.length > 0 ? planned.value : null));
  const inspected = signal<string | null>(null);
  /** The chains or the way that the server is being asked about. Until it answers, `action` is not what the player means. */
  const tracing = signal<string[][] | null>(null);

  const ownBestWay = (ways: Way[]) => bestWay(ways, play.state.value.you.seat);
  const shares = ({ preview }: Plan) => sharesOf(ownBestWay(preview.ways), play.state.value.you.seat);
  const income = (plan: Plan) => shares(plan).own;

  /** Cheapest first; then the best paid; then the one that pays the others least. */
  const listed = computed(() => {
    const { actions, private: mine } = play.state.value.you;
    const plans = actions.flatMap((action, index): Plan[] => {
      const preview = mine?.prospects?.previews[index];
      return action.type === "build" && preview ? [{ chain: action.chain, preview }] : [];
    });
    return plans.sort(
      (a, b) =>
        a.preview.roads - b.preview.roads || income(b) - income(a) || shares(a).others - shares(b).others,
    );
  });
  const plansFor = (city: string) => listed.value.filter((each) => cityOf(each) === city);

  /** What the first tap on a city plans. */
  function firstPlanFor(city: string): Plan | undefined {
    const [plans, advised] = [plansFor(city), play.suggested.value];
    return plans.find(({ chain }) => advised?.type === "build" && sameJson(chain, advised.chain)) ?? plans[0];
  }

  const reachable = computed(() => new Set(listed.value.map(cityOf)));

  /** The ways home that this viewer must choose among, and the one that is marked. */
  const choice = computed(() => {
    const { game, you } = play.state.value;
    const ways = game.ways;
    if (!ways || !you.actions.length) return null;
    const advised = play.suggested.value;
    const usual = advised?.type === "choose_way" ? advised.way : ways.indexOf(ownBestWay(ways) as Way);
    const way = pickedWay.value ?? usual;
    return typeof way === "number"
      ? { ways, picked: way, marked: ways[way] }
      : { ways, picked: -1, marked: way };
  });

  const action = computed((): Action | null => {
    if (choice.value) {
      const { picked, marked } = choice.value;
      return picked < 0 && marked
        ? { type: "trace_way", cities: marked.cities }
        : { type: "choose_way", way: picked };
    }
    return plan.value && { type: "build", chain: plan.value.chain };
  });

  const connected = (id: string) => id === layout.rome.id || ownership.value.cityOwners.has(id);

  /** Places with an empty link to the start of the plan: the ones worth offering for a longer chain. */
  const earlierStarts = computed(() => {
    const chain = plan.value?.chain ?? [];
    const [start] = chain;
    if (!start || start === layout.rome.id) return new Set<string>();
    const empty = (id: string) => !ownership.value.linkOwners.has(linkId(id, start));
    const beside = layout.linksAt(start).map(({ to }) => to.id);
    return new Set(beside.filter((id) => connected(id) && empty(id) && !chain.includes(id)));
  });

  function show(next: Plan | null, city: string | null = null) {
    batch(() => {
      tracing.value = null;
      planned.value = next;
      inspected.value = city;
    });
  }

  /** Asks for each chain in turn, and takes the first that the server allows. */
  async function trace(chains: string[][]) {
    tracing.value = chains;
    let why = "";
    for (const chain of chains) {
      const answer = await play.preview({ type: "build", chain });
      if (tracing.peek() !== chains) return;
      if (answer.ok) return show({ chain, preview: answer.preview });
      why ||= answer.why;
    }
    tracing.value = null;
    toast(why);
  }

  /** Changes the marked way to go from `here` to `there`, and rejoins its old route where it can. */
  async function rerouteAt(here: string, there: string) {
    const [old, steps] = [choice.peek()?.marked?.cities ?? [], play.state.peek().game.steps_home ?? {}];
    const cities = old.slice(0, old.indexOf(here) + 1);
    for (let next: string | undefined = there; next; ) {
      cities.push(next);
      const onward: string[] = steps[next] ?? [];
      next = old.find((place) => onward.includes(place)) ?? onward[0];
    }
    const asked = [cities];
    tracing.value = asked;
    const answer = await play.preview({ type: "trace_way", cities });
    if (tracing.peek() !== asked) return;
    tracing.value = null;
    if (answer.ok) pickedWay.value = answer.preview.ways[0] ?? null;
    else toast(answer.why);
  }

  /** The chains that start at a place and run into the present one, longest first. */
  function startingAt(id: string, chain: string[]): string[][] {
    if (chain.includes(id)) return [chain.slice(chain.indexOf(id))];
    const beside = new Set(layout.linksAt(id).map(({ to }) => to.id));
    return chain.flatMap((place, index) => (beside.has(place) ? [[id, ...chain.slice(index)]] : []));
  }

  async function tap(id: string) {
    if (play.pending.value) return;
    const chain = plan.value?.chain ?? [];
    const plans = plansFor(id);
    if (plans.length) {
      const shown = plans.findIndex((each) => sameJson(each.chain, chain));
      return show((shown < 0 ? firstPlanFor(id) : plans[(shown + 1) % plans.length]) ?? null);
    }
    const chains = connected(id) ? startingAt(id, chain) : [];
    if (chains.length) return trace(chains);
    show(null, inspected.value === id ? null : id);
  }

  const position = computed(() => JSON.stringify(madeFor()));
  play.onClose(position.subscribe(() => (tracing.value = inspected.value = null)));

  return {
    plan,
    inspected: inspected as ReadonlySignal<string | null>,
    reachable,
    earlierStarts,
    choice,
    action,
    tracing: computed(() => tracing.value !== null),
    plansFor,
    /** The chain to a city that is planned, or that a tap would plan. */
    planFor: (city: string) => (plan.value && cityOf(plan.value) === city ? plan.value : firstPlanFor(city)),
    obstacleAt: (city: string) => play.state.value.you.private?.prospects?.out_of_reach[city],
    bestWay: ownBestWay,
    income,
    tap,
    rerouteAt,
    pick: (next: Plan) => show(next),
    pickWay(index: number) {
      show(null);
      pickedWay.value = index;
    },
    clear: () => show(null),
    confirm: () => action.value && !tracing.value && play.act(action.value),
  };
}
