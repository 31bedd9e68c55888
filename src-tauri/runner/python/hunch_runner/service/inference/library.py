"""What Python's own functions and methods take and give."""

from collections.abc import Callable
from typing import NamedTuple

from hunch_runner.service.inference.hints import ANY, BOOL, FLOAT, INT, NONE, NUMBER, STR, Hint, holding, join, joined
from hunch_runner.service.inference.usage import NUMBERS, SEQUENCES, SIZED, Kinds, Usage

FILE = Hint("file")
WORDS = holding("list", STR)


def table[T](*rows: tuple[T, str]) -> dict[str, T]:
    """`math.: sqrt sin` stands for `math.sqrt math.sin`."""
    found: dict[str, T] = {}
    for value, names in rows:
        start, _, rest = names.rpartition(":")
        found |= {start + name: value for name in rest.split()}
    return found


REAL = "math.: sqrt sin cos tan asin acos atan atan2 exp log log2 log10 pow hypot radians degrees fabs fmod cbrt"
COUNTING = "math.: factorial gcd lcm comb perm isqrt"
VALUES = table(
    (FLOAT, "math.: pi e tau inf nan"),
    (STR, "string.: ascii_letters ascii_lowercase ascii_uppercase digits punctuation whitespace hexdigits printable"),
    (STR, "__name__ __file__"),
    (WORDS, "sys.argv"),
    (FILE, "sys.stdin"),
    (INT, "sys.maxsize"),
)
RESULTS = table(
    (INT, "int len ord hash id math.floor math.ceil math.trunc random.randint random.randrange"),
    (INT, COUNTING),
    (FLOAT, REAL),
    (FLOAT, "float math.fsum math.dist random.random random.uniform random.gauss time.time time.perf_counter"),
    (NUMBER, "statistics.: mean fmean median stdev pstdev variance"),
    (STR, "str input chr repr format bin hex oct getpass.getpass json.dumps re.sub os.path.join string.capwords"),
    (BOOL, "bool isinstance issubclass any all callable hasattr os.path.exists os.path.isfile"),
    (BOOL, "math.: isclose isnan isinf isfinite"),
    (NONE, "print random.shuffle random.seed time.sleep json.dump"),
    (WORDS, "re.split os.listdir"),
    (FILE, "open"),
    (holding("view", INT), "range"),
    (holding("view", WORDS), "csv.reader"),
    (holding("view", holding("dict", STR, STR)), "csv.DictReader"),
    (Hint("named", of="random"), "random.Random random.SystemRandom"),
)
# Of every argument.
NEEDS: dict[str, Kinds] = table(
    (frozenset({"int"}), "range chr bin hex oct random.randint random.randrange"),
    (frozenset({"int"}), COUNTING),
    (NUMBERS, REAL),
    (NUMBERS, "abs round pow divmod math.floor math.ceil math.trunc math.isclose random.uniform time.sleep"),
    (frozenset({"str"}), "ord input string.capwords json.loads re.search re.match re.fullmatch re.findall"),
    (SIZED, "len sorted list set tuple zip any all collections.Counter"),
    (SEQUENCES, "reversed random.choice"),
    (frozenset({"list"}), "random.shuffle"),
)
SUMS = {"sum", "math.fsum", "math.prod", *(name for name in RESULTS if name.startswith("statistics."))}
TEXT_METHODS = table(
    (STR, "lower upper title capitalize casefold swapcase strip lstrip rstrip replace join format center ljust rjust"),
    (STR, "zfill removeprefix removesuffix translate expandtabs"),
    (BOOL, "startswith endswith isalpha isdigit isalnum isupper islower isspace isnumeric isdecimal istitle"),
    (BOOL, "isidentifier isascii isprintable"),
    (INT, "find rfind index rindex count"),
    (WORDS, "split rsplit splitlines"),
    (holding("row", STR, STR, STR), "partition rpartition"),
)
FILE_METHODS = table((STR, "read readline"), (WORDS, "readlines"))
GIVE_NOTHING = {"append", "extend", "insert", "remove", "clear", "sort", "reverse", "add", "discard", "update"}
CHANGING_METHODS = GIVE_NOTHING | {"pop", "popitem", "setdefault", "appendleft", "popleft", "rotate", "put"}
CHANGING_FUNCTIONS = {"random.shuffle", "heapq.heappush", "heapq.heappop", "heapq.heapify", "setattr", "bisect.insort"}
BUILT_IN = {"str": str, "list": list, "tuple": tuple, "set": set, "dict": dict, "int": int, "float": float}


class Arguments(NamedTuple):
    plain: list[Hint]
    named: dict[str, Hint]
    # Calls a function value with these arguments.
    apply: Callable[[Hint, list[Hint]], Hint]


def function_result(name: str, args: Arguments, usage: Usage) -> Hint:
    for arg in args.plain if name in NEEDS else []:
        usage.demand(arg, NEEDS[name])
        if NEEDS[name] >= SEQUENCES:
            usage.sign(arg, "word")
    first, count = args.plain[0] if args.plain else Hint("unset"), len(args.plain)
    if name == "ord":
        usage.sign(first, "letter")
    if name in SUMS:
        usage.demand(first, SIZED - {"str"})
        usage.demand(first.element(), NUMBERS)
    if name in RESULTS:
        return RESULTS[name]
    if "key" in args.named:
        args.apply(args.named["key"], [first.element() if count == 1 else joined(args.plain)])
    match name:
        case "sum" | "math.prod":
            return joined([numeric(first.element()), INT, *args.plain[1:]])
        case "abs":
            return numeric(first)
        case "round":
            return INT if count + len(args.named) == 1 else numeric(first).bare()
        case "pow":
            return NUMBER
        case "divmod":
            return holding("row", *[joined(map(numeric, args.plain)).bare()] * 2)
        case "max" | "min" if count == 1:
            usage.demand(first, SIZED)
            usage.sign(first.element(), "word")
            return joined([first.element(), *([args.named["default"]] if "default" in args.named else [])])
        case "max" | "min":
            known = next((arg for arg in args.plain if arg.is_known), ANY)
            for arg in args.plain:
                usage.demand_like(arg, known)
            return joined(map(numeric, args.plain) if known.is_number else args.plain)
        case "list" | "set" | "tuple":
            return holding(name, first.element())
        case "sorted" | "random.sample" | "random.choices":
            return holding("list", first.element())
        case "reversed" | "iter" | "collections.deque" | "frozenset":
            return holding("view", first.element())
        case "random.choice" | "next":
            return joined([first.element(), *args.plain[1:]])
        case "enumerate":
            usage.demand(first, SIZED)
            return holding("view", holding("row", INT, first.element()))
        case "zip":
            return holding("view", holding("row", *(arg.element() for arg in args.plain)))
        case "map" | "filter" if count == 2:
            usage.demand(args.plain[1], SIZED)
            result = args.apply(first, [args.plain[1].element()])
            return holding("view", result if name == "map" else args.plain[1].element())
        case "dict" | "collections.OrderedDict":
            return dictionary(first, args.named)
        case "collections.Counter":
            return holding("dict", first.element(), INT)
        case "collections.defaultdict":
            return holding("dict", Hint("unset"), args.apply(first, []))
        case "copy.copy" | "copy.deepcopy":
            return first.stored()
    return ANY


def dictionary(source: Hint, named: dict[str, Hint]) -> Hint:
    pair = source.element()
    if source.kind == "unset":
        return holding("dict", STR if named else source, joined(named.values()))
    if source.kind == "dict":
        return source.like()
    return holding("dict", *(pair.parts if pair.kind == "row" and len(pair.parts) == 2 else [ANY, ANY]))


def numeric(value: Hint) -> Hint:
    """A value that has to be a number for the code to work."""
    if value.kind == "bool":
        return INT
    return value.like() if value.is_number or value.kind == "unset" else NUMBER.with_origins(value.like().origins)


def kinds_with(method: str) -> list[str]:
    return [kind for kind, built_in in BUILT_IN.items() if hasattr(built_in, method)]


def method_result(receiver: Hint, name: str, args: list[Hint], usage: Usage) -> Hint:
    """The receiver is none of the student's objects, as far as is known."""
    first, kinds = args[0] if args else ANY, kinds_with(name)
    if receiver.kind == "file":
        return FILE_METHODS.get(name, ANY)
    if name in TEXT_METHODS and (receiver.kind == "str" or (kinds == ["str"] and not receiver.is_known)):
        return text_result(receiver, name, args, usage)
    if name in ("get", "setdefault", "pop") and (receiver.kind == "dict" or kinds == ["dict"]):
        usage.demand_like(first, receiver.element())
        usage.demand_like(Hint("any", origins=frozenset(receiver.inner_origins("k"))), first)
        return join(receiver.item(), args[1]) if len(args) == 2 else receiver.item()
    match name:
        case "count" | "index":
            return INT
        case "pop" | "popleft":
            return receiver.item()
        case "copy" | "union" | "intersection" | "difference" | "symmetric_difference":
            return receiver.like()
        case "keys" | "values":
            return holding("view", receiver.element() if name == "keys" else receiver.item())
        case "items" | "most_common":
            return holding("view" if name == "items" else "list", holding("row", receiver.element(), receiver.item()))
        case "issubset" | "issuperset" | "isdisjoint" | "is_integer":
            return BOOL
        case "strftime" | "isoformat":
            return STR
    return NONE if name in GIVE_NOTHING and receiver.is_known else ANY


def text_result(receiver: Hint, name: str, args: list[Hint], usage: Usage) -> Hint:
    if name in ("isalpha", "isdigit", "isalnum", "isupper", "islower", "isspace"):
        usage.sign(receiver, "letter")
    elif name not in ("lower", "upper", "casefold", "swapcase"):
        usage.sign(receiver, "word")
    if name == "join" and args:
        usage.demand(args[0], SIZED)
        usage.demand(args[0].element(), ["str"])
    elif args and name in ("split", "replace", "find", "count", "index", "startswith", "endswith", "strip"):
        usage.demand(args[0], ["str"])
    # A letter in another case is still a letter.
    return STR.with_origins(receiver.like().origins) if name in ("lower", "upper") else TEXT_METHODS[name]
