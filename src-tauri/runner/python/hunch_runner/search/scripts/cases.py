"""Between scripts and the JSON of `hunch_case::Case`."""

from hunch_runner.common.frames import Json
from hunch_runner.search.api import Member
from hunch_runner.search.kinds.shapes import ANY
from hunch_runner.search.scripts.script import Blank, Constant, Earlier, Group, Script, Step, Value, number_in


def case_of(script: Script, expect: Json) -> Json:
    steps = [{"action": _action_json(step), "times": step.times} for step in script.steps]
    return {"typed": [_line_json(text) for _, text in script.typed], "steps": steps, "expect": expect}


def _line_json(text: object) -> Json:
    """A reading puts text in quotes, and numbers not."""
    return {"kind": "text" if number_in(text) is None else "number", "text": text}


def _action_json(step: Step) -> Json:
    member = step.member
    if member is None:
        constant = step.args[0]
        assert isinstance(constant, Constant)
        return {"kind": "let", "type": {"kind": "enum", "name": constant.owner}, "value": value_json(constant, ANY)}
    match member.use:
        case "new":
            return {"kind": "let", "type": member.returns, "value": value_json(Group("new", step.args, member), ANY)}
        case "field":
            return {"kind": "field", "on": step.on, "field": member.json}
        case "run":
            return {"kind": "run", "main": member.json, "args": [_line_json(arg) for arg in step.args]}
        case "call":
            return {"kind": "call", "on": step.on, "method": member.json, "args": _args_json(member, step.args)}


def _args_json(member: Member, args: tuple[Value, ...]) -> list[Json]:
    return [value_json(arg, param["type"]) for arg, param in zip(args, member.params, strict=True)]


def _container(declared: Json) -> str:
    return str(declared["class"]) if declared["kind"] == "collection" else "list"


def value_json(value: Value, declared: Json) -> Json:
    match value:
        case Group("new", args, Member() as member):
            return {"kind": "new", "constructor": member.json, "args": _args_json(member, args)}
        case Group("dict", pairs):
            kinds = (declared.get("key", ANY), declared.get("value", ANY))
            entries = [
                list(map(value_json, pair.items, kinds, strict=True)) for pair in pairs if isinstance(pair, Group)
            ]
            return {"kind": "entries", "entries": entries}
        case Group(kind, parts):
            form = {"kind": "items"} if kind == _container(declared) else {"kind": "collection", "class": kind}
            return {**form, "items": [value_json(part, declared.get("of", ANY)) for part in parts]}
        case Constant(_, name):
            return {"kind": "constant", "name": name}
        case Earlier(step):
            return {"kind": "earlier", "step": step}
        case bool():
            return {"kind": "bool", "value": value}
        case str():
            return {"kind": "text", "text": value}
        case int() | float():
            return {"kind": "number", "text": repr(value)}
    return {"kind": "null" if value is None else "omitted"}


def script_of(case: Json) -> Script:
    steps = tuple(_step(step["action"])._replace(times=step["times"]) for step in case["steps"])
    return Script(steps, len(steps) - 1, tuple((("", 0), _line(it)) for it in case.get("typed", ())))


def _line(json: Json) -> str:
    return str(json.get("text", json.get("value", "")))


def _step(action: Json) -> Step:
    match action["kind"]:
        case "let":
            value = _value(action["value"], action["type"])
            return (
                Step(value.member, value.items) if isinstance(value, Group) and value.member else Step(None, (value,))
            )
        case "field":
            return Step(Member(action["field"], "field"), (), action.get("on"))
        case "run":
            return Step(Member(action["main"], "run"), tuple(map(_line, action["args"])))
    member = Member(action["method"], "call")
    return Step(member, _args(member, action["args"]), action.get("on"))


def _args(member: Member, args: list[Json]) -> tuple[Value, ...]:
    return tuple(_value(arg, param["type"]) for arg, param in zip(args, member.params, strict=False))


def _value(json: Json, declared: Json) -> Value:
    match json["kind"]:
        case "null" | "bool":
            return None if json["kind"] == "null" else bool(json["value"])
        case "number":
            return int(json["text"]) if json["text"].lstrip("-").isdigit() else float(json["text"])
        case "text" | "char":
            return str(json["text"])
        case "items" | "collection":
            items = tuple(_value(item, declared.get("of", ANY)) for item in json["items"])
            return Group(json.get("class") or _container(declared), items)
        case "entries":
            kinds = (declared.get("key", ANY), declared.get("value", ANY))
            return Group(
                "dict", tuple(Group("pair", tuple(map(_value, pair, kinds, strict=True))) for pair in json["entries"])
            )
        case "constant":
            return Constant(declared.get("name", ""), json["name"])
        case "new":
            member = Member(json["constructor"], "new")
            return Group("new", _args(member, json["args"]), member)
        case "earlier":
            return Earlier(json["step"])
    return Blank.OMITTED if json["kind"] == "omitted" else Blank.OTHER
