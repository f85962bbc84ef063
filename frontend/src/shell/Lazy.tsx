import { useSignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Loading } from "../ui/Notice";
import { Crash } from "./Mishap";

/** A page whose code is fetched when it is first shown. */
export function lazyPage<Props extends object>(load: () => Promise<ComponentType<Props>>) {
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
    if (outcome.value === "failed") return <Crash />;
    return Loaded ? <Loaded {...props} /> : <Loading />;
  };
}
