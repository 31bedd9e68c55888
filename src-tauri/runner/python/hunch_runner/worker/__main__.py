# Imported first, so that it can tell what pytest loads from what the worker does.
from hunch_runner.worker import preloaded  # noqa: F401
from hunch_runner.worker.main import main

main()
