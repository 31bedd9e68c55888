import type { Mode } from "../../bindings";
import type { Step } from "../../state/tour";
import type { Language } from "../../text/languages";

/** `say` is a sentence to try, and `mode` is where the step can be done. */
type Wording = { title: string; text: string; say?: string; mode?: Mode };

export const wordingIn = ({
  framework,
  throwStatement,
  badArgument,
}: Language): Record<Step, Wording> => ({
  believe: {
    title: "Say what you think",
    text: "This code works out a factorial. Start with a belief that is wrong: type it in the box, and press Enter.",
    say: "i think 5 should give 100",
    mode: "test",
  },
  correct: {
    title: "Read the card",
    text: `Hunch ran your belief as a ${framework} test, and it failed. Compare what you expected with what the code gave. Here the code is right, so choose “I was wrong”.`,
    mode: "test",
  },
  cover: {
    title: "Reach a line that never ran",
    text: `Now the test passes. The circles beside the code show what your tests ran, and an empty one never ran. Try a belief that gets to the \`${throwStatement}\`.`,
    say: `-1 should ${throwStatement} ${badArgument}`,
    mode: "test",
  },
  discover: {
    title: "Let Hunch find the cases",
    text: "Which other cases matter? Choose Discover at the top of the window, or press Ctrl+2.",
  },
  guess: {
    title: "Uncover a case",
    text: "Each hidden card is one thing that this code does. Describe a case to uncover it, or ask a card for a hint.",
    say: "factorial of 4 is 24",
    mode: "discover",
  },
  finish: {
    title: "That is Hunch",
    text: "Bug hunt shows which mistakes your tests would miss, and Plan makes tests from an assignment. Export saves your tests to hand in. F1 lists the shortcuts.",
  },
});

export const ON_A_TRUE_BELIEF =
  "That belief is true, so its test passed. Now try one that is wrong, to see what Hunch shows you.";
