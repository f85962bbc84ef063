/** The controls for the rarer things that one party to an offer gives. */

import type { ComponentChildren } from "preact";
import { sameJson } from "../../../table/scene/same-json";
import { Icon, type IconArt } from "../../../ui/Icon";
import { ART } from "../art";
import type { OnStage } from "../state/stage";
import { t } from "../texts/offers/en.ftl";
import type { Of, Term } from "../types";

type Props = OnStage & { seat: number; other: number; terms: Term[]; onChange(terms: Term[]): void };
type Kind = Term["type"];
type Entry = [Term, ComponentChildren];

/** A control appears where it could apply, and wherever the offer already uses it. */
export function OfferSide({ stage, seat, other, terms, onChange }: Props) {
  const { game, layout, me, mover, seats, who, components } = stage;
  const moving = seat === mover.value;
  const find = <K extends Kind>(kind: K) => terms.find((term): term is Of<Term, K> => term.type === kind);
  const put = (kinds: Kind[], term: Term | false | undefined) =>
    onChange([...terms.filter(({ type }) => !kinds.includes(type)), ...(term ? [term] : [])]);
  const tick = (type: "withhold" | "support", label: string, art: IconArt) => (
    <label class="qv-line">
      <Icon art={art} />
      <span>{label}</span>
      <input
        type="checkbox"
        checked={Boolean(find(type))}
        onChange={({ currentTarget }) => put([type], currentTarget.checked && { type })}
      />
    </label>
  );
  const menu = (kinds: Kind[], label: string, art: IconArt, options: Entry[]) => {
    const chosen = terms.find(({ type }) => kinds.includes(type));
    return (
      <label class="qv-line">
        <Icon art={art} />
        <span>{label}</span>
        <select
          class="field"
          value={options.findIndex(([term]) => sameJson(term, chosen))}
          onChange={({ currentTarget }) => put(kinds, options[Number(currentTarget.value)]?.[0])}
        >
          <option value={-1} aria-label={t("none")}>
            –
          </option>
          {options.map(([, text], index) => (
            <option key={index} value={index}>
              {text}
            </option>
          ))}
        </select>
      </label>
    );
  };

  // An option holds only text.
  const pathName = (id: string) => `${layout.path(id).from.name} → ${layout.path(id).to.name}`;
  const places = [true, false].flatMap((will) =>
    layout.paths
      .filter(({ id, space }) => space && id !== game.value.caesar)
      .map(
        ({ id }): Entry => [{ type: "caesar_on", space: id, will }, t("place", { path: pathName(id), will })],
      ),
  );
  const moves = [true, false].flatMap((will) => [
    ...layout.committees
      .filter(({ entry }) => entry)
      .map(
        ({ id, name }): Entry => [
          { type: "entering", committee: id, will },
          t("terms-entering", { committee: name, will }),
        ],
      ),
    ...layout.paths
      .filter(({ start }) => game.value.committees[start]?.includes(seat))
      .map(
        ({ id }): Entry => [
          { type: "advancing", path: id, will },
          t("terms-advancing", { path: pathName(id), will }),
        ],
      ),
  ]);
  const thirds = seats.value.flatMap(({ name }, third): Entry[] =>
    third === seat || third === other ? [] : [[{ type: "no_support", seat: third }, name]],
  );

  return (
    <fieldset class="qv-side stack">
      <legend>{seat === me.value ? t("youGive") : t("gives", { who: who(seat) })}</legend>
      <h3>{t("binding")}</h3>
      {(!moving || find("withhold")) && tick("withhold", t("controls-withhold"), ART.no)}
      {(moving || find("caesar_on")) && menu(["caesar_on"], t("controls-caesar"), ART.caesar, places)}
      {(moving || find("entering") || find("advancing")) &&
        menu(["entering", "advancing"], t("controls-move"), ART.advance, moves)}
      <h3>{t("notBinding")}</h3>
      {tick("support", t("controls-support"), ART.promise)}
      {menu(["no_support"], t("controls-noSupport"), ART.promise, thirds)}
      <input
        class="field"
        aria-label={t("controls-word")}
        placeholder={t("controls-word")}
        maxLength={components.limits.promise_length}
        value={find("word")?.text ?? ""}
        onInput={({ currentTarget: { value } }) =>
          put(["word"], value !== "" && { type: "word", text: value })
        }
      />
      {find("word") && <p class="hint">{t("onRecord")}</p>}
    </fieldset>
  );
}
