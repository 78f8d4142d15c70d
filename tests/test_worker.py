import os
import time

import pytest

from warpmaze.worker import Overdue, Pool


@pytest.fixture
def pool():
    pool = Pool(1)
    yield pool
    pool.close()


def test_a_worker_is_reused_and_passes_errors_on(pool):
    worker = pool.run(os.getpid, seconds=30)
    with pytest.raises(ValueError, match="invalid literal"):
        pool.run(int, "x", seconds=30)
    assert pool.run(os.getpid, seconds=30) == worker != os.getpid()


@pytest.mark.parametrize("fault", [(time.sleep, 600), (os._exit, 1)])
def test_a_worker_that_hangs_or_dies_is_replaced(pool, fault):
    worker = pool.run(os.getpid, seconds=30)
    with pytest.raises(Overdue):
        pool.run(*fault, seconds=0.3)
    assert pool.run(os.getpid, seconds=30) != worker
