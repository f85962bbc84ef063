import plug from "icon:lucide/unplug";
import type { SocketStatus } from "../net/socket/socket";
import { LIVE } from "../ui/feedback/live";
import { Icon } from "../ui/Icon";
import { t } from "./texts/en.ftl";
import "./connection.css";

/** A notice that shows while the socket is down or the server cannot reach its database. */
export function Connection({ status, stalled = false }: { status: SocketStatus; stalled?: boolean }) {
  const trouble =
    (status === "blocked" && t("blocked")) ||
    (status === "reconnecting" && t("reconnecting")) ||
    (stalled && t("stalled"));
  return (
    <div class="connection" {...LIVE}>
      {trouble && (
        <p>
          <Icon art={plug} />
          {trouble}
        </p>
      )}
    </div>
  );
}
