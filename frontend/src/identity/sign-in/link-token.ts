import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** The token in the address's fragment. It is as good as a password, so it is taken out of the history at once. */
export function useLinkToken() {
  const token = useSignal(location.hash.slice(1));
  useEffect(() => {
    function read() {
      if (!location.hash) return;
      token.value = location.hash.slice(1);
      history.replaceState(history.state, "", location.pathname + location.search);
    }
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  return token;
}
