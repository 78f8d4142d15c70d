"""Files are made in worker processes, under a time limit, and kept while there is room."""

import threading
import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import NamedTuple, Self

from werkzeug.exceptions import ServiceUnavailable

from warpmaze.engine.story import Story
from warpmaze.errors import InputError
from warpmaze.exports.kinds import KINDS
from warpmaze.exports.slideshow import Job, Order
from warpmaze.plumbing.cache import Cache
from warpmaze.plumbing.worker import Overdue, Pool

SECONDS = 120  # Of processor time.
MAX_TASKS = 100  # In each lane.
MAX_WAITING = 100  # Requests. Each holds a thread of the server, which must have more than these.
_OVERDUE = (
    f"That file was not ready within the limit of {SECONDS} seconds. Choose fewer steps or views,"
    " or use the command `warpmaze export` or `warpmaze article`, which have no time limit."
)


class Request(NamedTuple):
    key: tuple[Hashable, Hashable]  # What the file is of, and which one of that.
    job: Callable[[], Job]
    slow: bool

    @classmethod
    def of(cls, story: Story, order: Order) -> Self:
        kind = KINDS[order.kind]
        return cls((story.id, order), lambda: kind.job(story, order), kind.slow)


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


class WaitingRoom:
    """The requests that wait for a worker. A server can add a thread for each, so moves go on."""

    def __init__(self) -> None:
        self.on_change: Callable[[int], object] = lambda waiting: None
        self._waiting, self._lock = 0, threading.Lock()

    def wait(self, task: Task, seconds: float) -> bool:
        """Whether the task is done, after waiting for it if there is room to."""
        if not task.done():
            with self.seat() as seated:
                wait([task], seconds if seated else 0)
        return task.done()

    @contextmanager
    def seat(self) -> Iterator[bool]:
        """Whether there is room to wait."""
        seated = self._admit(1)
        try:
            yield seated
        finally:
            if seated:
                self._admit(-1)

    def _admit(self, more: int) -> bool:
        with self._lock:
            if fits := self._waiting + more <= MAX_WAITING:
                self._waiting += more
                self.on_change(self._waiting)
            return fits


class Lane:
    """One worker and its tasks. A file's time limit begins when its turn comes."""

    def __init__(self, made: Cache[Task], *, background: bool) -> None:
        self.pool = Pool(1, background=background)
        self._made = made
        self._tasks: dict[Hashable, Task] = {}
        self._lock, self._turn = threading.Lock(), threading.Lock()

    def task(self, request: Request) -> Task:
        """The file's task, started if need be."""
        key = request.key
        with self._lock:
            if not (task := self._tasks.get(key) or self._made.find(key)):
                if len(self._tasks) >= MAX_TASKS:
                    raise _busy()
                task = self._tasks[key] = Task()
                threading.Thread(target=self._make, args=[request, task], daemon=True).start()
        return task

    def _make(self, request: Request, task: Task) -> None:
        try:
            with self._turn:
                make = request.job()
                task.set_result(self.pool.run(make, seconds=SECONDS, progress=task.advance))
        except InputError as refused:
            task.set_result(refused)
        except Overdue:
            task.set_exception(InputError(_OVERDUE))
        except Exception as error:
            task.set_exception(error)
        # A failure may be temporary, so it is kept only until whoever is asking has heard of it.
        if task.exception():
            time.sleep(2)
        else:
            self._made.get(request.key, lambda: task)
        with self._lock:
            del self._tasks[request.key]


class ExportQueue:
    def __init__(self) -> None:
        self._made = made = Cache[Task](128, Task.size)
        # Slow files have their own lane, so that a link's preview does not wait behind a film.
        self._lanes = {slow: Lane(made, background=slow) for slow in (True, False)}
        self.waiting_room = WaitingRoom()

    def progress(self, story: Story, order: Order) -> float:
        return 1 if KINDS[order.kind].ready else self.progress_of(Request.of(story, order))

    def file(self, story: Story, order: Order) -> bytes:
        if (kind := KINDS[order.kind]).ready:
            return kind.job(story, order)(progress=None)
        return self.file_of(Request.of(story, order))

    def progress_of(self, request: Request) -> float:
        """Start the file if need be, and say after a moment how far it is. Done is 1."""
        task = self._lanes[request.slow].task(request)
        if not self.waiting_room.wait(task, 0.25):
            return min(task.progress, 0.99)
        task.file()  # Raises if it failed.
        return 1

    def file_of(self, request: Request) -> bytes:
        task = self._lanes[request.slow].task(request)
        if not self.waiting_room.wait(task, SECONDS + 30):
            raise _busy()
        return task.file()

    def forget(self, its_id: str) -> None:
        self._made.forget_all(lambda key: key[0] == its_id)

    def close(self) -> None:
        for lane in self._lanes.values():
            lane.pool.close()


def _busy() -> ServiceUnavailable:
    return ServiceUnavailable("Many files are being made just now.", retry_after=5)
