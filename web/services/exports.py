"""Files are made in worker processes, under a time limit, and kept while there is room."""

import threading
import time
from concurrent.futures import Future, wait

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
_OVERDUE = (
    f"That file was not ready within the limit of {SECONDS} seconds. Choose fewer steps or views,"
    " or use the command `warpmaze export`, which has no time limit."
)


class Task(Future[bytes | InputError]):
    """A file in the making. A refusal is a result, since asking again would not change it."""

    progress = 0.0

    def advance(self, share: float) -> None:
        self.progress = share

    def file(self) -> bytes:
        if isinstance(outcome := self.result(), InputError):
            raise InputError(outcome.message)
        return outcome

    def size(self) -> int:
        return 2000 + (len(outcome) if isinstance(outcome := self.result(), bytes) else 0)


class Lane:
    """One worker and its tasks. A file's time limit begins when its turn comes."""

    def __init__(self, made: Cache[Task]) -> None:
        self.pool = Pool(1, background=True)
        self._made = made
        self._tasks: dict[tuple[str, Order], Task] = {}
        self._lock, self._turn = threading.Lock(), threading.Lock()
        self._waiting = threading.BoundedSemaphore(MAX_WAITING)

    def task(self, story: Story, order: Order, seconds: float) -> Task:
        """The file's task, started if need be, after waiting for it if there is room to."""
        key = story.id, order
        with self._lock:
            if not (task := self._tasks.get(key) or self._made.find(key)):
                if len(self._tasks) >= MAX_TASKS:
                    raise _busy()
                task = self._tasks[key] = Task()
                threading.Thread(target=self._make, args=[story, order, task], daemon=True).start()
        if not task.done() and self._waiting.acquire(blocking=False):
            wait([task], seconds)
            self._waiting.release()
        return task

    def _make(self, story: Story, order: Order, task: Task) -> None:
        try:
            make = KINDS[order.kind].job(story, order)
            with self._turn:
                task.set_result(self.pool.run(make, seconds=SECONDS, progress=task.advance))
        except InputError as refused:
            task.set_result(refused)
        except Interrupted:
            task.set_exception(ServiceUnavailable("The file's making was interrupted."))
        except Overdue:
            task.set_exception(InputError(_OVERDUE))
        except Exception as error:
            task.set_exception(error)
        # A failure may be temporary, so it is kept only until whoever is asking has heard of it.
        if task.exception():
            time.sleep(2)
        else:
            self._made.get((story.id, order), lambda: task)
        with self._lock:
            del self._tasks[story.id, order]


class ExportQueue:
    def __init__(self) -> None:
        made = Cache[Task](128, Task.size)
        # Slow files have their own lane, so that a link's preview does not wait behind a film.
        self._lanes = {True: Lane(made), False: Lane(made)}

    def progress(self, story: Story, order: Order) -> float:
        """Start the file if need be, and say after a moment how far it is. Done is 1."""
        if not (kind := KINDS[order.kind]).ready:
            if not (task := self._lanes[kind.slow].task(story, order, 0.25)).done():
                return min(task.progress, 0.99)
            task.file()  # Raises if it failed.
        return 1

    def file(self, story: Story, order: Order) -> bytes:
        if (kind := KINDS[order.kind]).ready:
            return kind.job(story, order)(progress=None)
        if not (task := self._lanes[kind.slow].task(story, order, SECONDS + 30)).done():
            raise _busy()
        return task.file()

    def close(self) -> None:
        for lane in self._lanes.values():
            lane.pool.close()


def _busy() -> ServiceUnavailable:
    return ServiceUnavailable("Many files are being made just now.", retry_after=5)
