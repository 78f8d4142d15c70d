"""Files are made in worker processes, under a time limit, and kept while there is room."""

import threading
import time
from concurrent.futures import Future, wait
from dataclasses import dataclass, field

from werkzeug.exceptions import ServiceUnavailable

from ..cache import Cache
from ..engine.story import Story
from ..errors import InputError
from ..exports.kinds import KINDS
from ..exports.slideshow import Order
from ..worker import Interrupted, Overdue, Pool

SECONDS = 120
MAX_TASKS = 24  # In each lane.
MAX_WAITING = 5  # Requests that wait in each lane. Each holds one of the server's threads.


class Lane:
    """One worker. A file's time limit begins when its turn comes."""

    def __init__(self) -> None:
        self.pool = Pool(1, background=True)
        self.turn = threading.Lock()
        self.waiting = threading.BoundedSemaphore(MAX_WAITING)

    def wait(self, task: "Task", seconds: float) -> bool:
        """Whether the task is done, after waiting for it if there is room to."""
        if not task.file.done() and self.waiting.acquire(blocking=False):
            wait([task.file], seconds)
            self.waiting.release()
        return task.file.done()


@dataclass
class Task:
    file: Future[bytes | InputError] = field(default_factory=Future)
    progress: float = 0


class ExportQueue:
    def __init__(self) -> None:
        # Slow files have their own lane, so that a link's preview does not wait behind a film.
        self._lanes = {True: Lane(), False: Lane()}
        self._tasks: dict[tuple[str, Order], Task] = {}
        self._made = Cache[Task](128, _size)
        self._lock = threading.Lock()

    def progress(self, story: Story, order: Order) -> float:
        """Start the file if need be, and say after a moment how far it is. Done is 1."""
        if KINDS[order.kind].ready:
            return 1
        task = self._task(story, order)
        if not self._lane(order).wait(task, 0.25):
            return min(task.progress, 0.99)
        _outcome(task)
        return 1

    def file(self, story: Story, order: Order) -> bytes:
        if (kind := KINDS[order.kind]).ready:
            return kind.job(story, order)(progress=None)
        task = self._task(story, order)
        if not self._lane(order).wait(task, SECONDS + 30):
            raise _busy()
        return _outcome(task)

    def close(self) -> None:
        for lane in self._lanes.values():
            lane.pool.close()

    def _lane(self, order: Order) -> Lane:
        return self._lanes[KINDS[order.kind].slow]

    def _task(self, story: Story, order: Order) -> Task:
        key = story.id, order
        with self._lock:
            if task := self._tasks.get(key) or self._made.find(key):
                return task
            if sum(self._lane(other) is self._lane(order) for _, other in self._tasks) >= MAX_TASKS:
                raise _busy()
            task = self._tasks[key] = Task()
        threading.Thread(target=self._make, args=[story, order, task], daemon=True).start()
        return task

    def _make(self, story: Story, order: Order, task: Task) -> None:
        def advance(share: float) -> None:
            task.progress = share

        lane = self._lane(order)
        try:
            make = KINDS[order.kind].job(story, order)
            with lane.turn:
                task.file.set_result(lane.pool.run(make, seconds=SECONDS, progress=advance))
        except InputError as refused:
            task.file.set_result(refused)
        except Interrupted:
            task.file.set_exception(ServiceUnavailable("The file's making was interrupted."))
        except Overdue:
            task.file.set_exception(InputError(_OVERDUE))
        except Exception as error:
            task.file.set_exception(error)
        # A failure may be temporary, so it is kept only until whoever is asking has heard of it.
        if task.file.exception():
            time.sleep(2)
        else:
            self._made.get((story.id, order), lambda: task)
        with self._lock:
            del self._tasks[story.id, order]


_OVERDUE = (
    f"That file was not ready within the limit of {SECONDS} seconds. Choose fewer steps or views,"
    " or use the command `warpmaze export`, which has no time limit."
)


def _outcome(task: Task) -> bytes:
    if isinstance(outcome := task.file.result(), InputError):
        raise InputError(outcome.message)
    return outcome


def _size(task: Task) -> int:
    outcome = task.file.result()
    return 2000 + (len(outcome) if isinstance(outcome, bytes) else 0)


def _busy() -> ServiceUnavailable:
    return ServiceUnavailable("Many files are being made just now.", retry_after=5)
