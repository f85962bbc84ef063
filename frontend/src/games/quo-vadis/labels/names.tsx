/** Names and tooltips of committees, paths and laurels. The committees' names come from the host's file. */

import { joined } from "../../../i18n/format";
import type { Layout, PlacedCommittee, PlacedPath } from "../layout/layout";
import { t } from "../texts/board/en.ftl";
import type { Laurel, Public } from "../types.gen";

export function namesOn(layout: () => Layout) {
  return {
    committeeName: (id: string) => <bdi>{layout().committee(id).name}</bdi>,
    /** Shows as "Tresviri → Quaestores", and is read as "the path from Tresviri to Quaestores". */
    pathName(id: string) {
      const { from, to } = layout().path(id);
      return (
        <span role="img" aria-label={t("path", { from: from.name, to: to.name })}>
          <bdi>{from.name}</bdi> → <bdi>{to.name}</bdi>
        </span>
      );
    },
  };
}

/** A committee's size and rules. */
export function aboutCommittee({ name, seats, votes, entry, senate }: PlacedCommittee): string {
  const sentences = [
    t("committee-seats", { name, n: seats }),
    entry && t("committee-entry"),
    senate ? t("committee-senate") : t("committee-votes", { n: votes }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** What lies on a path's laurel space. */
export function aboutSpace({ id, from, to }: PlacedPath, { spaces, caesar }: Public): string {
  const laurel = spaces[id];
  const ends = { from: from.name, to: to.name };
  if (caesar === id)
    return t("space-caesar", { ...ends, value: 0, caesar: false, ...laurel, covers: !!laurel });
  return laurel ? t("space-laurel", { ...ends, ...laurel }) : t("space-empty", ends);
}

export function laurelName({ value, caesar }: Laurel): string {
  return t("token", { value, caesar });
}

export function laurelNames(values: number[]): string {
  return t("tokens", { n: values.length, values: joined(values) });
}
