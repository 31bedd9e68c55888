"""What belongs to the code's project on disk. Names are paths from its root."""

from collections.abc import Iterable
from os import listdir
from os.path import dirname, exists, join, normpath, realpath

from hunch_runner.worker.places import IS_LOOSE, above, beneath, child, parent


def is_reserved(name: str) -> bool:
    """Hunch's state and Git's."""
    return any(part in (".hunch", ".git") for part in name.lower().split("/"))


def home_of(folder: str, paths: Iterable[str]) -> str:
    """The path of the working folder from the root, which `paths` start from."""
    parts = folder.replace("\\", "/").split("/")
    for path in paths:
        if exists(join(folder, path)):
            return ""
        for home in above(path)[:-1]:
            if home.split("/") == parts[-1 - home.count("/") :]:
                return home
    return ""


class Project:
    def __init__(self, folder: str, home: str, data_files: Iterable[str]) -> None:
        """`folder` is the working folder, which is all that code may read."""
        self.folder = realpath(folder) if folder else ""
        self.home = home
        self.root = self.folder
        for _ in above(home):
            self.root = dirname(self.root)
        named = [child(home, file) for file in data_files] if IS_LOOSE else []
        self._listed = {home, *named, *(folder for file in named for folder in above(file))}

    def original(self, name: str) -> str | None:
        """None if there is nothing of that name. It may be something that does not belong."""
        path = normpath(join(self.root, name))
        return path if self.folder and exists(path) else None

    def name_of(self, real: str) -> str | None:
        inside = beneath(real, self.folder) if self.folder else None
        return None if inside is None else child(self.home, inside)

    def belongs(self, original: str) -> bool:
        """Links are judged by where they lead."""
        name = self.name_of(realpath(original))
        return name is not None and not is_reserved(name) and (not IS_LOOSE or name in self._listed)

    def own(self, name: str) -> str | None:
        original = self.original(name)
        return original if original and self.belongs(original) else None

    def as_spelt(self, name: str) -> str:
        """Some disks take "Staff.csv" for "staff.csv"."""
        spelt = self.name_of(realpath(join(self.root, name))) if self.folder else None
        return spelt if spelt is not None and spelt.lower() == name.lower() else name

    def children(self, name: str) -> list[str]:
        if IS_LOOSE:
            return [listed for listed in self._listed if listed and parent(listed) == name]
        original = self.own(name)
        try:
            return [child(name, entry) for entry in listdir(original)] if original else []
        except OSError:
            return []
