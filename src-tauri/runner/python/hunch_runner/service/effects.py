"""What each function, and each module's top level, may do besides giving a result."""

import ast
from collections.abc import Iterable

from hunch_runner.service.inference.hints import ANY
from hunch_runner.service.inference.library import table
from hunch_runner.service.inference.types import Types
from hunch_runner.service.nodes import dotted, keyword, last_name
from hunch_runner.service.project import Variable
from hunch_runner.service.scopes import Class, Function, Parameter, Scope

# `outside` is whatever else must not happen when a test imports the module. It is no part of the Api.
LISTED = ["prints", "reads", "exits", "dialogs", "varies", "mutates", "threads", "remembers"]
BY_NAME = table(
    ("prints", "pprint.pprint pprint.pp sys.stdout.write sys.stdout.writelines sys.stderr.write"),
    ("reads", "input sys.stdin getpass.getpass fileinput.input"),
    ("exits", "exit quit sys.exit os._exit os.abort SystemExit"),
    ("dialogs", "tkinter.messagebox tkinter.simpledialog tkinter.filedialog easygui"),
    ("varies", "random secrets uuid os.urandom numpy.random datetime.date.today"),
    ("varies", "time.: time time_ns perf_counter monotonic localtime gmtime ctime asctime process_time"),
    ("varies", "datetime.datetime.: now today utcnow"),
    ("threads", "threading.Thread threading.Timer concurrent.futures asyncio.run"),
    ("outside", "open io.open turtle tkinter pygame graphics matplotlib.pyplot sys.argv time.sleep argparse"),
    ("outside", "os shutil subprocess socket sqlite3 shelve glob urllib requests webbrowser unittest.main"),
    ("outside", "doctest pytest.main logging.basicConfig random.seed pandas.read_csv numpy.loadtxt exec eval"),
    ("", "os.path os.sep os.linesep os.name os.environ os.getenv"),
    ("outside", "os.path.: exists isfile isdir getsize"),
)
FILE_METHODS = {"open", "read_text", "read_bytes", "write_text", "write_bytes", "exists", "mkdir", "iterdir", "glob"}


class Effects:
    def __init__(self, types: Types) -> None:
        self.types, self.project, self.found = types, types.project, types.found
        scopes = self.project.scopes
        self.changed = {scope: set(self.found.facts[scope].changed) for scope in scopes}
        self.does = {scope: {it for node in scope.nodes for it in self.own(node)} for scope in scopes}
        self.callees = {scope: self.called_in(scope.nodes, scope) for scope in scopes}
        self.spread()
        self.lasting = self.find_lasting()
        for scope in scopes:
            remembered: set[Parameter | Variable] = {*self.found.facts[scope].shared, *self.changed[scope]}
            if remembered & self.lasting:
                self.does[scope].add("remembers")
        self.spread()

    def outside_name(self, node: ast.AST) -> str:
        """`random.randint`, however it was imported, or ""."""
        hint = self.found.hints.get(node, ANY)
        if hint.kind == "named":
            return hint.of if isinstance(hint.of, str) else ""
        if isinstance(node, ast.Attribute) and self.outside_name(node.value) == "sys":
            return f"sys.{node.attr}"
        return {"argv": "sys.argv", "stdin": "sys.stdin"}.get(dotted(node), "") if hint.is_known else ""

    def is_print(self, node: ast.Call) -> bool:
        file = keyword(node, "file")
        is_shown = file is None or self.outside_name(file) in ("sys.stdout", "sys.stderr")
        return self.outside_name(node.func) == "print" and is_shown

    def own(self, node: ast.AST) -> list[str]:
        """The effects of this very node."""
        match node:
            case ast.Call() if self.is_print(node):
                return ["prints"]
            case ast.Call(ast.Attribute(_, name)) if name in FILE_METHODS and not self.found.hints.get(node.func):
                return ["outside"]
            case ast.Call(called) | ast.Raise(called) if called:
                name = self.outside_name(called)
            case ast.Name() | ast.Attribute() if self.outside_name(node) in ("sys.stdin", "sys.argv"):
                name = self.outside_name(node)
            case _:
                return []
        while name and name not in BY_NAME:
            name = name.rpartition(".")[0]
        return [BY_NAME[name]] if BY_NAME.get(name) else []

    def called_in(self, nodes: Iterable[ast.AST], scope: Scope) -> set[Scope]:
        """A function that is only named, as in a table of a menu's choices, may be called too."""
        calls, found = self.found.facts[scope].calls, set[Scope]()
        for node in nodes:
            found |= {call.callee for call in calls.get(node, [])}
            hint = self.found.hints.get(node, ANY)
            if isinstance(hint.of, Function) and isinstance(scope, Function):
                found.add(hint.of)
            if isinstance(node, ast.Call) and node not in calls and not self.outside_name(node.func):
                found |= self.stored_functions(node.func, scope)
            if isinstance(node, ast.ClassDef):
                found |= {child for child in scope.children if child.node is node}
        return found

    def stored_functions(self, called: ast.expr, scope: Scope) -> set[Scope]:
        """Those that `ACTIONS[choice]()` or `action()` may be."""
        is_variable = isinstance(self.project.resolve(called, scope), Variable) and isinstance(called, ast.Name)
        if not (is_variable or isinstance(called, ast.Subscript | ast.Call)):
            return set()
        tables = (it for it in scope.module.nodes if isinstance(it, ast.Dict | ast.Tuple | ast.List))
        hints = (self.found.hints.get(item, ANY) for it in tables for item in ast.iter_child_nodes(it))
        return {hint.of for hint in hints if isinstance(hint.of, Function)}

    def spread(self) -> None:
        """From each function to its callers."""
        is_settled = False
        while not is_settled:
            is_settled = True
            for scope in self.project.scopes:
                does, changed = self.does[scope], self.changed[scope]
                size = len(does) + len(changed)
                for callee in self.callees[scope]:
                    does |= self.does.get(callee, set())
                    changed |= {it for it in self.changed.get(callee, ()) if isinstance(it, Variable)}
                for call in (call for calls in self.found.facts[scope].calls.values() for call in calls):
                    given = (hint for it, hint in call.given.items() if it in self.changed.get(call.callee, ()))
                    changed |= {it.root for hint in given for it in hint.origins if it.bond == "same"}
                is_settled &= size == len(does) + len(changed)

    def find_lasting(self) -> set[Parameter | Variable]:
        """What one call can leave changed for the next, or starts out different each time."""
        lasting: set[Parameter | Variable] = set()
        for function in self.project.functions:
            for root in self.changed[function]:
                if isinstance(root, Variable):
                    lasting |= set() if isinstance(root.scope, Function) else {root}
                elif isinstance(root.default, ast.List | ast.Dict | ast.Set | ast.Call) and root.owner is function:
                    lasting.add(root)
        for scope in self.project.scopes:
            for line in [] if isinstance(scope, Function) else scope.body:
                if isinstance(line, ast.Assign) and "varies" in self.within(ast.walk(line), scope):
                    lasting |= {Variable(scope, dotted(target)) for target in line.targets}
        return lasting

    def within(self, nodes: Iterable[ast.AST], scope: Scope) -> set[str]:
        """Of some of a scope's nodes."""
        nodes = list(nodes)
        own = {effect for node in nodes for effect in self.own(node)}
        return own.union(*(self.does.get(callee, ()) for callee in self.called_in(nodes, scope)))

    def changes(self, function: Function) -> list[int]:
        return [at for at, parameter in enumerate(function.parameters) if parameter in self.changed[function]]

    def of(self, scope: Scope) -> list[str]:
        does = set(self.does[scope])
        if isinstance(scope, Function):
            for root in self.changed[scope]:
                if isinstance(root, Variable):
                    is_state = not isinstance(root.scope, Function)
                else:
                    is_own = root is scope.receiver and scope.name not in ("__init__", "__post_init__")
                    is_state = is_own or (root in scope.parameters and self.types.parameters[root].kind == "object")
                does |= {"mutates"} if is_state else set()
        return [effect for effect in LISTED if effect in does]

    def has_static_state(self) -> bool:
        """Whether one test could leave something behind in the modules for the next."""

        def hands_out(function: Function) -> bool:
            result = self.types.returned(function)
            is_changeable = result.kind in ("list", "set", "dict", "object")
            return is_changeable and any(isinstance(it.root, Variable) and not it.path for it in result.origins)

        def is_seeded(scope: Scope) -> bool:
            calls = (node for node in scope.nodes if isinstance(node, ast.Call))
            return not isinstance(scope, Function | Class) and any(last_name(it) in ("seed", "Random") for it in calls)

        scopes = [scope for module in self.project.used for scope in module.family()]
        lasting = (it.scope if isinstance(it, Variable) else it.owner for it in self.lasting)
        functions = (scope for scope in scopes if isinstance(scope, Function))
        return not set(lasting).isdisjoint(scopes) or any(map(hands_out, functions)) or any(map(is_seeded, scopes))
