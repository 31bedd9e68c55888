"""The Api as short lines, so that a test can be read at a glance."""

from textwrap import dedent

from hunch_runner.service.compiling import describe
from hunch_runner.service.trial import unit_of


def unit(text, others=None, path="lab.py"):
    return unit_of({path: dedent(text), **{name: dedent(it) for name, it in (others or {}).items()}})


def described(text, others=None, callers=None, path="lab.py"):
    request = unit(text, others, path) | {"callers": unit_of(callers)["sources"] if callers else []}
    answer = describe({"unit": request}, print)
    assert answer["problems"] == []
    return answer["described"]


def classes(text, **more):
    return {it["name"].rpartition(".")[2]: it for it in described(text, **more)["api"]["classes"]}


def members(text, **more):
    lists = (
        it.get(part, []) for it in classes(text, **more).values() for part in ("constructors", "methods", "fields")
    )
    return {member["name"]: member for each in reversed(list(lists)) for member in each}


def type_of(it):
    inside = [it[key] for key in ("of", "key", "value") if key in it] + it.get("args", [])
    name = it.get("class") or it.get("name", it["kind"]).rpartition(".")[2]
    return f"{name}[{', '.join(map(type_of, inside))}]" if inside else name


def signature(member):
    return f"({', '.join(type_of(it['type']) for it in member['params'])}) {type_of(member['returns'])}"


def reads(holder):
    def shown(read):
        flags = [flag for flag in ("repeats", "optional", "choice") if read.get(flag)]
        return " ".join([read["kind"], read["variable"], repr(read["prompt"]), *flags])

    return [shown(read) for read in holder["reads"]]
