// Members after a dot, and on Ctrl+Space any name in scope. The compiler knows them, and this only lists them.
import {
  acceptCompletion,
  autocompletion,
  pickedCompletion,
  type Completion as Option,
  type CompletionContext,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import type { Completion } from "../bindings";

type Ask = (text: string, offset: number, isWanted: () => boolean) => Promise<Completion[]>;

const PROSE = /Comment|Literal|TextBlock|^(Format)?String$|^Number$/;
const NAME = /[\p{L}\p{N}_$]*$/u;

function optionOf({ name, kind, parameters, gives, isUniversal }: Completion): Option {
  return {
    label: name,
    detail: gives && gives !== "void" ? `${parameters}: ${gives}` : parameters,
    type: kind,
    boost: isUniversal ? -50 : 0,
    apply(view, option, from, to) {
      const isWhole =
        view.state.sliceDoc(to, to + 1) === "(" || view.state.sliceDoc(from - 2, from) === "::";
      const insert = kind === "method" && !isWhole ? `${name}()` : name;
      const staysInside = insert !== name && parameters !== "()";
      view.dispatch({
        changes: { from, to, insert },
        selection: { anchor: from + insert.length - (staysInside ? 1 : 0) },
        annotations: pickedCompletion.of(option),
        userEvent: "input.complete",
      });
    },
  };
}

export function completion(ask: Ask) {
  const source = async (context: CompletionContext) => {
    const { state, pos, explicit } = context;
    const from = context.matchBefore(NAME)?.from ?? pos;
    const isMember = /(\.|::)$/.test(state.sliceDoc(Math.max(0, from - 2), from));
    const isProse = PROSE.test(syntaxTree(state).resolveInner(pos, -1).name);
    if (isProse || !(isMember || explicit)) return null;
    const found = await ask(state.doc.toString(), pos, () => !context.aborted);
    return { from, options: found.map(optionOf), validFor: /^[\p{L}\p{N}_$]*$/u };
  };
  return [
    autocompletion({ override: [source], icons: false }),
    Prec.high(keymap.of([{ key: "Tab", run: acceptCompletion }])),
  ];
}
