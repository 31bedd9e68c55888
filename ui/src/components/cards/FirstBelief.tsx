import { sending, suggest } from "../../state/belief";
import { file } from "../../state/document";
import { inspection } from "../../state/inspection";
import { project } from "../../state/project";
import { Empty } from "../common/Empty";

const MOST_MEMBERS = 8;

export function FirstBelief() {
  const suggestions = project.value?.selected === file.value ? project.value.suggestions : [];
  const members = inspection.value?.members ?? [];
  return (
    <Empty
      icon="flask"
      title="What do you think this code does?"
      text="Say it in your own words: what goes in, and what should come out. Being wrong is just as useful."
    >
      {suggestions.length > 0 && (
        <div class="empty-group">
          <h3 class="eyebrow">Try one</h3>
          {suggestions.map((belief) => (
            <button
              type="button"
              class="chip"
              data-testid="suggestion"
              disabled={sending.value}
              onClick={() => void suggest(belief)}
            >
              {belief}
            </button>
          ))}
        </div>
      )}
      {members.length > 0 && (
        <div class="empty-group">
          <h3 class="eyebrow">You can ask about</h3>
          {members.slice(0, MOST_MEMBERS).map((member) => (
            <code>{member}</code>
          ))}
          {members.length > MOST_MEMBERS && <small>and {members.length - MOST_MEMBERS} more</small>}
        </div>
      )}
    </Empty>
  );
}
