import { lazy } from "../../shell/Lazy";
import { t } from "../../shell/texts";
import { Button } from "../../ui/Button";
import { Loading } from "../../ui/Notice";

function Placeholder({ failed = false }) {
  return (
    <div class="ending">
      <div class="ending-sheet panel">
        {failed ? (
          <div class="empty">
            <p>{t().crashedHint}</p>
            <Button onClick={() => location.reload()}>{t().reload}</Button>
          </div>
        ) : (
          <Loading />
        )}
      </div>
    </div>
  );
}

const load = async () => (await import("./Review")).Review;

export const LazyReview = lazy(load, <Placeholder />, <Placeholder failed />);
