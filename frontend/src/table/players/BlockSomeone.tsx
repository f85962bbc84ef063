import { useSignal } from "@preact/signals";
import { BlockButton } from "../../identity/BlockButton";
import { myId } from "../../identity/me";
import { Button } from "../../ui/controls/Button";
import { Dialog } from "../../ui/controls/Dialog";
import { Item, Items } from "../../ui/Items";
import type { Session } from "../session";
import { t } from "./texts/en.ftl";

/** Opens a list of the other players and named spectators, from which any can be blocked. */
export function BlockSomeone({ session }: { session: Session }) {
  const isOpen = useSignal(false);
  const { seats, removed } = session.state.value.table;
  const present = [...(session.feed.presence.value?.players ?? []), ...removed];
  const names = new Map(present.map(({ id, name }) => [id, name]));
  for (const { player, name } of seats) if (player) names.set(player, name);
  names.delete(myId.value ?? "");
  if (myId.value === null || names.size === 0) return null;
  return (
    <>
      <Button tone="quiet" aria-haspopup="dialog" onClick={() => (isOpen.value = true)}>
        {t("blockSomeone")}
      </Button>
      {isOpen.value && (
        <Dialog title={t("blockWhom")} onClose={() => (isOpen.value = false)}>
          <Items>
            {[...names].map(([id, name]) => (
              <Item key={id} title={<bdi>{name}</bdi>}>
                <BlockButton person={{ id, name }} />
              </Item>
            ))}
          </Items>
        </Dialog>
      )}
    </>
  );
}
