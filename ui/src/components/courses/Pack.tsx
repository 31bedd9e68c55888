import type { PackView } from "../../bindings";
import { removePack } from "../../state/courses";
import { sitting } from "../../state/exam";
import { openExercise } from "../../state/exercises";
import { count } from "../../text/format";
import { Badge } from "../common/Badge";
import { Icon } from "../common/Icon";
import { MarkClass } from "../marking/MarkClass";
import { ExamPractice } from "./ExamPractice";

export const Pack = ({ pack }: { pack: PackView }) => (
  <div class="pack" data-testid="pack" data-pack={pack.id}>
    <section class="card" aria-label="Exercises">
      <div class="toolbar">
        <div class="grow">
          <h2>{pack.title}</h2>
          <small>
            {count(pack.exercises.length, "exercise")} · version {pack.version}
          </small>
        </div>
        <button
          type="button"
          class="button quiet"
          data-testid="remove-pack"
          disabled={sitting.value?.pack === pack.id}
          onClick={() => void removePack(pack)}
        >
          <Icon name="trash" />
          Remove
        </button>
      </div>
      <ol class="exercises">
        {pack.exercises.map(({ id, title, started }, index) => (
          <li key={id}>
            <button
              type="button"
              data-testid="exercise"
              data-exercise={id}
              onClick={() => void openExercise(pack.id, id, null)}
            >
              <span class="exercise-number">{index + 1}</span>
              <span class="grow">{title}</span>
              {started && <Badge label="Started" tone="accent" icon="pencil" />}
              <Icon name="chevron" />
            </button>
          </li>
        ))}
      </ol>
    </section>
    <div class="pack-side">
      <ExamPractice pack={pack} />
      <MarkClass pack={pack} />
    </div>
  </div>
);
