"""Makes a file follow a module to its new name: its imports, its uses, and the texts that name it."""

import ast
import json
import posixpath
import re

from hunch_runner.common.frames import Json, Refusal, Send
from hunch_runner.service.editor.drafts import draft_of
from hunch_runner.service.nodes import bound_name, dotted, last_name
from hunch_runner.service.project import Project
from hunch_runner.service.scopes import Imported, Module, Scope
from hunch_runner.service.scripts import TAKEN

# Each takes a dotted name as text.
FINDERS = {"patch", "setattr", "import_module", "__import__", "run_module", "importorskip"}


def rename(request: Json, _send: Send) -> Json:
    project, is_whole = draft_of(request["unit"])
    renamer = Renamer(project, request["renaming"], request.get("isCard", False))
    for scope in project.target.family():
        for node in written_in(scope):
            renamer.visit(node, scope)
    return {
        "found": {"text": renamer.text(), "clash": renamer.clash, "mayHaveMissed": not is_whole or renamer.is_doubtful}
    }


def written_in(scope: Scope) -> list[ast.AST]:
    """With the decorators, bases, defaults and annotations of what it defines."""
    headings = (part for child in scope.children for part in ast.iter_child_nodes(child.node) if part not in child.body)
    return scope.nodes + [node for part in headings for node in ast.walk(part)]


class Renamer:
    def __init__(self, project: Project, renaming: Json, is_card: bool) -> None:
        self.project, self.file, self.is_card = project, project.target, is_card
        self.old_path, self.new_path = renaming["file"], renaming["movedTo"]
        self.old, self.new = renaming["from"], renaming["to"]
        self.module = project.by_path.get(self.old_path)
        self.is_importable = posixpath.basename(self.new_path) == f"{self.new}.py"
        # Where the file has a use of its own for the new name, it goes on calling the module by the old one.
        names = {name for node in ast.walk(self.file.node) for name in (bound_name(node), dotted(node))}
        self.keeps_name = self.new in names
        self.lines = [line.encode(errors="surrogatepass") for line in self.file.lines]
        self.edits: set[tuple[int, int, int, str]] = set()
        self.clash: int | None = None
        self.is_doubtful = False

    def visit(self, node: ast.AST, scope: Scope) -> None:
        match node:
            case ast.Import(aliases):
                for alias in aliases:
                    if self.in_path(alias, Imported(alias.name)) and alias.name == self.old and not alias.asname:
                        self.keep_name(alias)
                    self.after_import(node, alias, Imported(alias.name))
            case ast.ImportFrom(module, aliases, level):
                self.in_path(node, Imported(module or "", level))
                for alias in aliases:
                    whole = Imported(f"{module or ''}.{alias.name}".lstrip("."), level)
                    if self.is_it(self.project.module_for(whole, self.file)):
                        self.replace(alias, self.old, self.new)
                        if not alias.asname:
                            self.keep_name(alias)
                    self.after_import(node, alias, whole)
            case ast.Name(self.old) if not self.keeps_name and self.is_imported(scope):
                self.replace(node, self.old, self.new)
            case ast.Attribute(holder, self.old) if self.is_it(self.project.resolve(node, scope)):
                is_submodule = not isinstance(owner := self.project.resolve(holder, scope), Module) or self.is_package(
                    owner
                )
                if is_submodule and node.end_lineno and node.end_col_offset:
                    end = node.end_col_offset
                    self.edits.add((node.end_lineno, end - len(self.old.encode()), end, self.new))
            case ast.Call(called, [ast.Constant(str(name)) as text, *_]) if last_name(called) in FINDERS:
                self.in_path(text, Imported(name))
            case ast.Constant(str(text)):
                self.in_text(node, text)

    def is_it(self, meaning: object) -> bool:
        return self.module is not None and meaning is self.module

    def is_package(self, module: Module) -> bool:
        return module.path.endswith("__init__.py")

    def is_imported(self, scope: Scope) -> bool:
        """Whether the old name means the module here, and was not chosen with `as`."""
        holder = scope.holder_of(self.old)
        is_own = holder and all(isinstance(it, ast.alias) and not it.asname for it in holder.bindings[self.old])
        return bool(is_own) and self.is_it(self.project.meaning(self.old, scope))

    def in_path(self, node: ast.stmt | ast.expr | ast.alias, path: Imported) -> bool:
        parts = path.module.split(".")
        for length in range(1, len(parts) + 1):
            if self.is_it(self.project.module_for(Imported(".".join(parts[:length]), path.level), self.file)):
                self.replace(node, ".".join(parts[:length]), ".".join([*parts[: length - 1], self.new]))
                return True
        return False

    def keep_name(self, alias: ast.alias) -> None:
        if self.keeps_name and alias.end_col_offset:
            self.edits.add((alias.lineno, alias.end_col_offset, alias.end_col_offset, f" as {self.old}"))

    def after_import(self, node: ast.stmt, alias: ast.alias, imported: Imported) -> None:
        """The new name must not hide a module that is imported, nor be one that Python cannot import."""
        is_changed = any(node.lineno <= edit[0] <= (node.end_lineno or 0) for edit in self.edits)
        is_hidden = self.new in TAKEN and self.module is not None and "." not in self.module.name
        if is_changed and self.is_card and (is_hidden or not self.is_importable):
            name = alias.asname or (self.old if self.keeps_name else self.new)
            self.edits = {edit for edit in self.edits if edit[0] != node.lineno}
            self.edits.add(
                (node.lineno, 0, len(self.lines[node.lineno - 1]), f"{name} = load({quoted(self.new_path)})")
            )
        elif is_changed and (is_hidden or not self.is_importable):
            advice = "Python has a module of that name already" if is_hidden else "Use only letters, digits and `_`"
            new_file = posixpath.basename(self.new_path)
            raise Refusal(f"{self.file.path} imports this file, and could not import {new_file}. {advice}.")
        elif not is_changed and not imported.level and imported.module.partition(".")[0] == self.new:
            self.clash = self.clash or node.lineno

    def in_text(self, node: ast.Constant, text: str) -> None:
        """The file's path, as in `load("grades.py")`."""
        if text == self.old_path and node.lineno == node.end_lineno and node.end_col_offset:
            written = self.lines[node.lineno - 1][node.col_offset : node.end_col_offset]
            if written[:1] in (b'"', b"'"):
                self.edits.add((node.lineno, node.col_offset, node.end_col_offset, quoted(self.new_path)))
                return
        is_example = re.search(rf">>> (?:import|from) [\w.]*\b{re.escape(self.old)}\b", text)
        self.is_doubtful |= bool(is_example) or text.endswith("/" + posixpath.basename(self.old_path))

    def replace(self, node: ast.stmt | ast.expr | ast.alias, old: str, new: str) -> None:
        """The first `old` from the start of `node`."""
        word = re.compile(rb"(?<!\w)" + re.escape(old.encode()) + rb"(?!\w)")
        if found := word.search(self.lines[node.lineno - 1], node.col_offset):
            self.edits.add((node.lineno, found.start(), found.end(), new))
        else:
            self.is_doubtful = True

    def text(self) -> str:
        lines = list(self.lines)
        for line, start, end, new in sorted(self.edits, reverse=True):
            lines[line - 1] = lines[line - 1][:start] + new.encode() + lines[line - 1][end:]
        return b"\n".join(lines).decode(errors="surrogatepass")


def quoted(path: str) -> str:
    return json.dumps(path, ensure_ascii=False)
