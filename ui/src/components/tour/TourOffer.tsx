import { missingModel } from "../../state/models";
import { endTour, startTour } from "../../state/tour";
import { Icon } from "../common/Icon";

export const TourButton = ({ look, label }: { look: string; label: string }) => (
  <button
    type="button"
    class={look}
    data-testid="start-tour"
    disabled={missingModel.value !== null}
    onClick={() => void startTour()}
  >
    <Icon name="play" />
    {label}
  </button>
);

export const TourOffer = () => (
  <section class="tour-offer" aria-label="Tour" data-testid="tour-offer">
    <p class="grow">
      <strong>New here?</strong>{" "}
      {missingModel.value
        ? "Once the model is here, a two-minute tour shows you round."
        : "Try Hunch on a sample, step by step. It takes two minutes."}
    </p>
    <TourButton look="button primary" label="Take the tour" />
    <button type="button" class="button quiet" data-testid="decline-tour" onClick={endTour}>
      No thanks
    </button>
  </section>
);
