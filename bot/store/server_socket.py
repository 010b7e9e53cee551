"""Reaches a server's Unix socket, however deep the folder it is in."""

import os
import shutil
import socket
import tempfile
from pathlib import Path

# The system's limit is 104 bytes on macOS and 108 on Linux.
_LONGEST_PATH = 100


class ServerSocket:
    """`path` is the socket itself or, where that is too long, a short private link to it."""

    def __init__(self, target: Path) -> None:
        self._target = target
        self.path = target
        if len(os.fsencode(target)) > _LONGEST_PATH:
            roomy = len(tempfile.gettempdirb()) < _LONGEST_PATH - 30
            folder = tempfile.mkdtemp(prefix="bansha-", dir=None if roomy else "/tmp")
            self.path = Path(folder) / target.name
            self.path.symlink_to(target)

    def restore_link(self) -> None:
        """Temporary folders are swept more often than a long game ends."""
        if self.path == self._target or self.path.is_symlink():
            return
        self.path.parent.mkdir(mode=0o700, exist_ok=True)
        if self.path.parent.lstat().st_uid != os.geteuid():
            raise PermissionError(f"{self.path.parent} belongs to another user")
        self.path.symlink_to(self._target)

    def send(self, command: bytes) -> bytes:
        """The start of the server's reply, or nothing if it gives none."""
        try:
            with socket.socket(socket.AF_UNIX) as connection:
                connection.settimeout(2)
                connection.connect(os.fspath(self.path))
                connection.sendall(command + b"\r\n")
                return connection.recv(256)
        except OSError:
            return b""

    def close(self) -> None:
        if self.path != self._target:
            shutil.rmtree(self.path.parent, ignore_errors=True)
