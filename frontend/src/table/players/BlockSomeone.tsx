import { BlockButton } from "../../identity/BlockButton";
import { myId } from "../../identity/me";
import { DialogButton } from "../../ui/controls/DialogButton";
import { Item, Items } from "../../ui/Items";
import type { Session } from "../session";
import { t } from "./texts/en.ftl";

/** Opens a list of the other players and named spectators, from which any can be blocked. */
export function BlockSomeone({ session }: { session: Session }) {
  const { seats, removed } = session.state.value.table;
  const present = [...(session.feed.presence.value?.players ?? []), ...removed];
  const names = new Map(present.map(({ id, name }) => [id, name]));
  for (const { player, name } of seats) if (player) names.set(player, name);
  names.delete(myId.value ?? "");
  if (myId.value === null || names.size === 0) return null;
  const people = () => (
    <Items>
      {[...names].map(([id, name]) => (
        <Item key={id} title={<bdi>{name}</bdi>}>
          <BlockButton person={{ id, name }} />
        </Item>
      ))}
    </Items>
  );
  return (
    <DialogButton tone="quiet" heading={t("blockWhom")} content={people}>
      {t("blockSomeone")}
    </DialogButton>
  );
}
