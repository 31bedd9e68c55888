import pytest
from driving import Worker


@pytest.fixture(scope="session")
def worker(tmp_path_factory):
    started = Worker(tmp_path_factory.mktemp("workers"))
    yield started
    started.close()
