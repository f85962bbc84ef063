import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Loading } from "../ui/Notice";
import { Crash } from "./Mishap";

/** A page whose code is fetched when it is first shown. */
export function lazyPage<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return lazy(load, <Loading />, <Crash />);
}

export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: ComponentChildren,
  failure: ComponentChildren,
) {
  let Loaded: ComponentType<Props> | undefined;
  return (props: Props) => {
    const outcome = useSignal<"loaded" | "failed" | null>(null);
    useEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          outcome.value = "loaded";
        },
        () => (outcome.value = "failed"),
      );
    }, []);
    if (outcome.value === "failed") return failure;
    return Loaded ? <Loaded {...props} /> : meanwhile;
  };
}
