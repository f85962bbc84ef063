import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { usePart } from "../shell/lazy-loading";
import { toast } from "../ui/feedback/Toast";
import { t } from "./texts/en.ftl";

type Props = { load(): Promise<ComponentType<{ onClose(): void }>>; onClose(): void };

/** A dialog whose code is fetched when it first opens. */
export function LazyDialog({ load, onClose }: Props) {
  const { part: Loaded, failed } = usePart(load);
  useEffect(() => {
    if (!failed) return;
    toast(t("notLoaded"));
    onClose();
  }, [failed]);
  return Loaded ? <Loaded onClose={onClose} /> : null;
}
