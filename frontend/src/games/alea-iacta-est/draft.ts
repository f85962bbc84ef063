/** The move that this viewer is putting together. The server says what is legal, what it gives, or why it is refused. */

import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { isBoolean, isNumber, listOf, oneOf, orNull } from "../../storage/shape";
import { t } from "./texts/en.ftl";
import type { AleaPlay } from "./types";
import type { Action, Building, Place, Preview, Public } from "./types.gen";

type Refusal = { building: Building; why: string };

const isBuilding = oneOf<Building>("temple", "senate", "castrum", "forum", "latrine");

export function createDraft(play: AleaPlay, game: ReadonlySignal<Public>) {
  function thisRoll() {
    const { round, phase, buildings, players } = game.value;
    return [round, phase, buildings, players.map(({ chips }) => chips)];
  }

  /** Indices into the roll. */
  const picked = play.draft("dice", { blank: [], shape: listOf(isNumber), madeFor: thisRoll });
  const aimedAt = play.draft("building", { blank: null, shape: orNull(isBuilding), madeFor: thisRoll });
  const browsing = play.draft("browsing", { blank: false, shape: isBoolean, madeFor: thisRoll });
  /** A prize keeps its slot, so the next one can be chosen while the last is being sent. */
  const wanted = play.draft("prize", {
    blank: null,
    shape: orNull(isNumber),
    madeFor: () => [game.value.round, game.value.phase.type],
  });
  /** By listed action. Null while the answer is on its way. */
  const previews = signal<ReadonlyMap<Action, Preview | null>>(new Map());
  const refusal = signal<Refusal | null>(null);
  let edits = 0;

  const actions = computed(() => play.state.value.you.actions);
  const placements = computed(() => actions.value.filter((action) => action.type === "place"));
  const takes = computed(() => actions.value.filter((action) => "slot" in action));
  const chosen = computed(() => (placements.value.length > 0 ? picked.value : []));
  const target = computed(() => (placements.value.length > 0 ? aimedAt.value : null));
  const slot = computed(() => takes.value.find((take) => take.slot === wanted.value)?.slot ?? null);
  const roll = computed(() => (game.value.phase.type === "placing" ? game.value.phase.roll : []));
  const faces = computed(() => roll.value.filter((_, index) => chosen.value.includes(index)));

  const placementsIn = (building: Building) => placements.value.filter((each) => each.building === building);
  const fit = (building: Building) =>
    placementsIn(building).find(({ dice }) => dice.join() === faces.value.join());
  const plan = computed(() => (target.value && fit(target.value)) ?? null);
  const action = computed(
    (): Action | null => plan.value ?? takes.value.find((take) => take.slot === slot.value) ?? null,
  );
  const menu = computed(() =>
    (browsing.value && target.value ? placementsIn(target.value) : []).toSorted(
      (a, b) => b.dice.length - a.dice.length,
    ),
  );

  function outcomeOf(placement: Place | null) {
    const preview = placement && previews.value.get(placement);
    return preview?.type === "placement" ? preview : null;
  }

  function gainOf(take: Action) {
    const preview = previews.value.get(take);
    return preview?.type === "gain" ? preview.points : null;
  }

  async function loadPreview(listed: Action) {
    if (previews.peek().has(listed)) return;
    const position = game.peek();
    previews.value = new Map(previews.peek()).set(listed, null);
    const answer = await play.preview(listed);
    if (game.peek() !== position) return;
    const known = new Map(previews.peek());
    if (answer.ok) known.set(listed, answer.preview);
    else known.delete(listed);
    previews.value = known;
  }

  function edit(change: () => void) {
    if (play.pending.peek()) return;
    edits += 1;
    batch(() => {
      refusal.value = null;
      browsing.value = false;
      change();
    });
  }

  function reset() {
    edits += 1;
    batch(() => {
      picked.value = [];
      aimedAt.value = wanted.value = refusal.value = null;
      browsing.value = false;
    });
  }

  function toggleDie(index: number) {
    edit(() => {
      const others = chosen.value.filter((each) => each !== index);
      picked.value = others.length < chosen.value.length ? others : [...others, index];
      if (!plan.value) aimedAt.value = null;
    });
  }

  function pick({ building, dice }: Place) {
    edit(() => {
      picked.value = indicesOf(dice, roll.value);
      aimedAt.value = building;
    });
  }

  async function tapBuilding(building: Building) {
    const options = placementsIn(building);
    if (fit(building) && target.value !== building) return edit(() => (aimedAt.value = building));
    const advised = play.suggested.peek();
    const obvious = advised?.type === "place" && advised.building === building ? [advised] : options;
    if (obvious[0] && obvious.length === 1 && !faces.value.length) return pick(obvious[0]);
    edit(() => {
      aimedAt.value = options.length ? building : null;
      browsing.value = options.length > 0;
    });
    if (fit(building) || (options.length && !faces.value.length)) return;
    const asked = edits;
    const why = await whyClosed(building);
    if (asked === edits && why) refusal.value = { building, why };
  }

  async function whyClosed(building: Building) {
    if (!faces.value.length && building !== "latrine") return t("nothingFits");
    const dice = faces.value.length ? faces.value : roll.value;
    const answer = await play.preview({ type: "place", building, dice });
    return answer.ok ? null : answer.why;
  }

  // By value, since a reconnection brings the same position as new objects.
  const moment = computed(() => JSON.stringify(thisRoll()));
  let previewedIn = game.peek();
  play.onClose(
    moment.subscribe(() => {
      edits += 1;
      refusal.value = null;
    }),
    effect(() => {
      if (game.value !== previewedIn) previews.value = new Map();
      previewedIn = game.value;
      // The Temple's placements can be dozens, and all take the lead alike.
      const browsed = menu.value.filter(({ building }) => building !== "temple");
      const shown = [...(plan.value ? [plan.value] : []), ...browsed, ...takes.value];
      untracked(() => shown.forEach(loadPreview));
    }),
  );

  return {
    placing: computed(() => placements.value.length > 0),
    onlyLatrine: computed(() => placementsIn("latrine").length > 0),
    mayReroll: computed(() => actions.value.some(({ type }) => type === "reroll")),
    chosen,
    target,
    slot,
    outcome: computed(() => outcomeOf(plan.value)),
    refusal: refusal as ReadonlySignal<Refusal | null>,
    /** The placements to pick from, after a tap on a building. */
    menu,
    untouched: computed(() => !faces.value.length && !target.value && slot.value === null),
    faces,
    plan,
    action,
    takes,
    placementsIn,
    outcomeOf,
    gainOf,
    /** A building's placements of the chosen dice, or all of them while none are chosen. */
    fitting: (building: Building) =>
      faces.value.length ? [fit(building) ?? []].flat() : placementsIn(building),
    toggleDie,
    tapBuilding,
    pick,
    chooseSlot: (index: number) => (wanted.value = slot.value === index ? null : index),
    clear: reset,
    confirm: () => action.value && play.act(action.value),
    reroll: () => play.act({ type: "reroll", dice: faces.value }),
  };
}

/** Where some faces lie in a roll. */
export function indicesOf(faces: readonly number[], roll: readonly number[]): number[] {
  const found: number[] = [];
  for (const face of faces)
    found.push(roll.findIndex((each, index) => each === face && !found.includes(index)));
  return found;
}
