"""A real Redis server, shared by every command that uses one data folder.

Three file locks keep order. The kernel drops a lock with its holder, so none can go stale.

- `gate.lock` is held while starting the server, joining or leaving.
- `users.lock` is shared by the users. Whoever finds it free on leaving stops the server.
- `server.lock` is inherited by the server, and so is held exactly as long as a server lives.
"""

import fcntl
import logging
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, Self
from urllib.parse import quote

from bot.runtime.errors import StartupError
from bot.store import keys, server_log
from bot.store.server_binary import Release, find_server
from bot.store.server_socket import ServerSocket

log = logging.getLogger(__name__)

_PATIENCE = 15.0
_LOOK_EVERY = 0.01
_SOCKET = "redis.sock"
_SETTINGS = {
    "port": "0",
    # Relative to the server's working folder, so that it is never too long to bind.
    "unixsocket": _SOCKET,
    "unixsocketperm": "600",
    "appendonly": "yes",
    # "everysec" loses acknowledged writes when the server is killed.
    "appendfsync": "always",
    "save": "",
    "maxmemory-policy": "noeviction",
    "pidfile": "redis.pid",
    "loglevel": "warning",
}


class EmbeddedRedis:
    """Entering starts the folder's server or adopts the running one; the last to leave stops it."""

    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir.absolute() / "redis"
        self._child: subprocess.Popen[bytes] | None = None
        self._held: ExitStack | None = None

    @property
    def url(self) -> str:
        return f"unix://{quote(str(self._socket.path))}"

    def __enter__(self) -> Self:
        with self._explaining_os_errors(), ExitStack() as held:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            # The files hold every player's role, and a copied folder may have lost its mode.
            self._folder.chmod(0o700)
            self._socket = ServerSocket(self._folder / _SOCKET)
            held.callback(self._socket.close)
            with self._lock("gate", fcntl.LOCK_EX):
                self._ensure_running()
                self._membership = held.enter_context(self._lock("users", fcntl.LOCK_SH))
            self._held = held.pop_all()
        return self

    def __exit__(self, *exc_info: object) -> None:
        held, self._held = self._held, None
        if held is None:
            return
        with self._explaining_os_errors(), held, self._lock("gate", fcntl.LOCK_EX):
            self._membership.close()
            if not self._is_locked("users"):
                self._stop()

    def revive(self) -> None:
        """Start the server again if it has died. While it lives, this costs one PING."""
        if self._held is None:
            raise RuntimeError("The embedded Redis is not in use.")
        with self._explaining_os_errors():
            self._socket.restore_link()
            if not _is_ready(self._socket.send(b"PING")):
                log.warning("The embedded Redis does not answer. Bringing it back.")
                with self._lock("gate", fcntl.LOCK_EX):
                    self._ensure_running()

    def _ensure_running(self) -> None:
        started = had_zeros = False
        output = self._folder / "redis.log"
        printed = output.stat().st_size if output.exists() else 0
        deadline = time.monotonic() + _PATIENCE
        while not _is_ready(reply := self._socket.send(b"PING")):
            if not self._server_lives():
                if started:
                    raise StartupError(
                        f"The embedded Redis did not start. {self._last_words()} "
                        'See "A damaged Redis log" in docs/operating.md.'
                    )
                had_zeros = server_log.drop_trailing_zeros(self._folder)
                self._start()
                started = True
                deadline = time.monotonic() + _PATIENCE
            elif reply:
                # It is loading, which takes as long as the files are large.
                deadline = time.monotonic() + _PATIENCE
            elif time.monotonic() > deadline:
                raise StartupError(
                    "The embedded Redis runs but does not answer. Stop the process named in "
                    f"{self._folder / 'redis.pid'} and try again."
                )
            time.sleep(_LOOK_EVERY)
        if had_zeros or (started and server_log.was_cut_off(output.read_bytes()[printed:])):
            self._report_cut()

    def _report_cut(self) -> None:
        log.warning(
            "The end of Redis's log was cut off, and the last moves may be lost. Running games "
            "will be paused and told. If a backup is newer than they are, restore it."
        )
        # In the store, since the command that started the server may not be the bot.
        self._socket.send(f"COPY {keys.HEARD} {keys.CUT_OFF}".encode())

    def _start(self) -> None:
        server = find_server(self._read_writer())
        # Before it starts, since it may rewrite the files from its first moment.
        self._record_writer(server.release)
        options = [word for name, value in _SETTINGS.items() for word in (f"--{name}", value)]
        with (
            self._lock("server", fcntl.LOCK_EX) as lock,
            (self._folder / "redis.log").open("ab") as output,
        ):
            self._child = subprocess.Popen(
                [server.path, *options],
                cwd=self._folder,
                # Redis refuses to start under a locale that is not installed.
                env=os.environ | {"LC_ALL": "C"},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[lock.fileno()],
                # Ctrl-C must not reach it: the bot still has writes to finish.
                start_new_session=True,
            )

    def _stop(self) -> None:
        self._socket.restore_link()
        self._socket.send(b"SHUTDOWN")
        deadline = time.monotonic() + _PATIENCE
        while self._server_lives():
            if time.monotonic() > deadline:
                log.warning("The embedded Redis did not stop. The next start will adopt it.")
                return
            time.sleep(_LOOK_EVERY)

    def _server_lives(self) -> bool:
        # Polling also reaps a server of our own that has ended.
        ours_lives = self._child is not None and self._child.poll() is None
        return ours_lives or self._is_locked("server")

    def _read_writer(self) -> Release | None:
        record = self._folder / "written-by"
        if not record.exists():
            return None
        release = Release.parse(record.read_text(errors="replace"))
        if release is None:
            raise StartupError(
                f"{record} is damaged. It should name the server that wrote the files beside it, "
                'as "Redis 8.0".'
            )
        return release

    def _record_writer(self, release: Release) -> None:
        draft = self._folder / "written-by.new"
        with draft.open("w") as file:
            print(release, file=file, flush=True)
            os.fsync(file.fileno())
        draft.replace(self._folder / "written-by")

    def _last_words(self) -> str:
        path = self._folder / "redis.log"
        last_line = path.read_text(errors="replace").strip().rpartition("\n")[2]
        return f"{path} ends: {last_line.split(' # ', 1)[-1]}"

    @contextmanager
    def _lock(self, name: str, mode: int) -> Iterator[BinaryIO]:
        # Closed, never unlocked: unlocking would also take the lock from a server that shares it.
        with (self._folder / f"{name}.lock").open("a+b") as file:
            fcntl.flock(file, mode)
            yield file

    def _is_locked(self, name: str) -> bool:
        """Ask only behind the gate, for asking takes the lock for a moment."""
        try:
            with self._lock(name, fcntl.LOCK_EX | fcntl.LOCK_NB):
                return False
        except BlockingIOError:
            return True

    @contextmanager
    def _explaining_os_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StartupError(
                f"Cannot run the embedded Redis in {self._folder}: {error}. Check BANSHA_DATA_DIR."
            ) from error


def _is_ready(reply_to_ping: bytes) -> bool:
    # Any other complaint, such as a full disk, is one that a restart would not mend.
    return bool(reply_to_ping) and not reply_to_ping.startswith(b"-LOADING")
