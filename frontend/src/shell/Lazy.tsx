import type { ComponentChildren, ComponentType } from "preact";
import { Loading } from "../ui/feedback/Notice";
import { NotLoaded } from "./ErrorPage";
import { usePart } from "./lazy-loading";

/** A page whose code is fetched when it is first shown. */
export function lazyPage<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return lazy(load, <Loading />, (retry) => <NotLoaded onRetry={retry} />);
}

export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: ComponentChildren,
  failure: (retry: () => void) => ComponentChildren,
) {
  return (props: Props) => {
    const { part: Loaded, failed, retry } = usePart(load);
    if (Loaded) return <Loaded {...props} />;
    return failed ? failure(retry) : meanwhile;
  };
}
