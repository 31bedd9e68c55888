import { language } from "../../state/language";
import { LANGUAGES, type Language } from "../../text/languages";

export const LanguageChoice = ({ onChoose }: { onChoose: (chosen: Language) => unknown }) => (
  <div class="language-choice" role="group" aria-label="Language">
    {LANGUAGES.map((each) => (
      <button
        type="button"
        class="chip"
        aria-pressed={each === language.value}
        data-testid={`language-${each.name}`}
        onClick={() => onChoose(each)}
      >
        {each.name}
      </button>
    ))}
  </div>
);
