import { sending, suggest } from "../../state/belief";
import { file } from "../../state/document";
import { inspection, problems } from "../../state/inspection";
import { language } from "../../state/language";
import { isTestClass } from "../../state/polish";
import { project } from "../../state/project";
import { Empty } from "../common/Empty";

const MOST_MEMBERS = 8;

/** Why a belief would get nowhere in this file, if it would not. */
function obstacle() {
  if (isTestClass.value) {
    return {
      title: "This file holds tests",
      text: "Beliefs are about the code that is being tested. Choose that file from the list.",
    };
  }
  if (problems.value.length > 0) {
    return {
      title: `First, get the code to ${language.value.check}`,
      text: "The list under the code says what is wrong, and on which line. Fix that and save, then say what you think the code does.",
    };
  }
  if (inspection.value?.members.length === 0 && !inspection.value.runnable) {
    return {
      title: "Nothing to test yet",
      text: `Write a ${language.value.function} and save the file, then say what you think it does. If you have an assignment, Plan can make its tests first.`,
    };
  }
  return null;
}

export function FirstBelief() {
  const inTheWay = obstacle();
  if (inTheWay) return <Empty icon="flask" {...inTheWay} />;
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
      {suggestions.length === 0 && (
        <small>
          For example, <q>5 gives 120</q> or{" "}
          <q>an empty name {language.value.throws} an exception</q>.
        </small>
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
