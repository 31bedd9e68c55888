import type { Doctor } from "../../bindings";
import { openModels } from "../../state/models";
import { examination, examine } from "../../state/settings";
import { Badge } from "../common/Badge";
import { Notice } from "../common/Notice";

export function InUse() {
  const found = examination.value;
  return (
    <section class="stack in-use-facts" aria-label="What Hunch is using">
      <div class="toolbar wrapping">
        <h3>What Hunch is using</h3>
        {found.state === "done" &&
          (found.doctor.ok ? (
            <Badge label="Everything works" tone="good" icon="check" />
          ) : (
            <Badge label="Needs attention" tone="warning" icon="warning" />
          ))}
        <span class="grow" />
        <button
          type="button"
          class="button quiet"
          data-testid="check-again"
          disabled={found.state === "running"}
          onClick={() => void examine()}
        >
          Check again
        </button>
        <button
          type="button"
          class="button"
          data-testid="settings-models"
          onClick={() => void openModels()}
        >
          Models
        </button>
      </div>
      {found.state === "running" && (
        <p class="toolbar muted">
          <span class="spinner" aria-hidden="true" />
          Checking the model, Java and Python…
        </p>
      )}
      {found.state === "failed" && <Notice tone="error" text={found.message} testId="error" />}
      {found.state === "done" && <Findings doctor={found.doctor} />}
    </section>
  );
}

function Findings({ doctor }: { doctor: Doctor }) {
  const facts = {
    Model: doctor.model ?? "None",
    Adapter: doctor.adapter,
    "Model that writes": doctor.writer,
    "Runs on": doctor.backend,
    "Processor features": doctor.cpu_features.join(", "),
    Java: doctor.java ?? "Not found",
    Python: doctor.python ?? "Not found",
    Containment: doctor.containment,
  };
  return (
    <>
      {doctor.problems.map((text) => (
        <Notice tone="warning" text={text} testId="doctor-problem" />
      ))}
      {doctor.notices.map((text) => (
        <Notice text={text} testId="doctor-notice" />
      ))}
      <dl class="facts" data-testid="doctor" data-ok={doctor.ok}>
        {Object.entries(facts).map(
          ([name, value]) =>
            value && (
              <div>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
    </>
  );
}
