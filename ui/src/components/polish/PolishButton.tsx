import { isTestClass, openPolish } from "../../state/polish";
import { Icon } from "../common/Icon";

export function PolishButton() {
  if (!isTestClass.value) return null;
  return (
    <button
      type="button"
      class="button"
      title="Suggest clearer names, values and comments for these tests"
      data-testid="polish"
      onClick={() => void openPolish()}
    >
      <Icon name="star" />
      Make readable
    </button>
  );
}
