"""What the rewritten code calls. By itself a hook only notes that its site has run."""

import contextlib
import threading
from collections.abc import Iterable


class Hooks(threading.local):
    """Each thread has attributes of its own, so a recorder that stands in for the hooks follows just one."""

    NAMES = ("call", "step", "loop", "round", "put", "caught", "value", "test", "each", "pause", "resume", "default")

    def __init__(self, ran: set[int], threads: set[int]) -> None:
        self._ran = ran
        threads.add(threading.get_ident())

    def follow(self, recorder: object) -> None:
        vars(self).update({name: getattr(recorder, name) for name in self.NAMES})

    def stop_following(self) -> None:
        for name in self.NAMES:
            vars(self).pop(name, None)

    def call(self, at: int, *given: object) -> contextlib.AbstractContextManager[None]:
        return contextlib.nullcontext()

    def step(self, at: int) -> None:
        self._ran.add(at)

    loop = round = put = caught = step

    def value[T](self, at: int, raw: T) -> T:
        self._ran.add(at)
        return raw

    test = pause = value

    def each[T](self, at: int, items: Iterable[T]) -> Iterable[T]:
        return items

    def resume[T](self, raw: T) -> T:
        return raw

    default = resume
