import { useState } from "preact/hooks";
import { copyText } from "../../clipboard";
import { language } from "../../state/language";
import { announce, error } from "../../state/messages";
import { Fold } from "../common/Fold";
import { Icon } from "../common/Icon";
import { Code } from "../common/Code";

export const TestFold = ({ source, open }: { source: string; open?: boolean }) => (
  <Fold label={`${language.value.framework} test`} open={open} testId="show-test">
    <TestSource source={source} />
  </Fold>
);

function TestSource({ source }: { source: string }) {
  const [copied, setCopied] = useState(false);

  const copy = async () => {
    const done = await copyText(source);
    setCopied(done);
    if (done) announce("Copied the test.");
    else error.value = "Hunch could not copy the test. Select it and press Ctrl+C.";
  };

  return (
    <div class="test-source" onMouseLeave={() => setCopied(false)}>
      <pre class="block" tabIndex={0} data-testid="test-source">
        <Code source={source} />
      </pre>
      <button
        type="button"
        class="button small"
        onClick={() => void copy()}
        onBlur={() => setCopied(false)}
      >
        <Icon name={copied ? "check" : "copy"} />
        {copied ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
