class IntStack:
    """A last-in, first-out stack with a fixed capacity."""

    def __init__(self, capacity: int):
        self._capacity = capacity
        self._items: list[int] = []

    def push(self, value: int) -> None:
        if len(self._items) == self._capacity:
            raise IndexError("The stack is full")
        self._items.append(value)

    def pop(self) -> int:
        if not self._items:
            raise IndexError("The stack is empty")
        return self._items.pop()

    def size(self) -> int:
        return len(self._items)
