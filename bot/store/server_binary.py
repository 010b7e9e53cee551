"""Chooses a Redis server program that can read a folder's files."""

import logging
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from bot.runtime.errors import StartupError
from bot.store import server_install

log = logging.getLogger(__name__)

_OLDEST_USABLE = (6, 2)
_LAST_REDIS_THAT_VALKEY_READS = (7, 2)
_INSTALL_SECONDS = 600


@dataclass(frozen=True)
class Release:
    family: str
    # Major and minor: a patch release never changes the file format.
    version: tuple[int, int]

    def __str__(self) -> str:
        return f"{self.family} {self.version[0]}.{self.version[1]}"

    @staticmethod
    def parse(text: str) -> "Release | None":
        """Read what `str` gives, or what a server prints for `--version`."""
        match = re.match(r"(Redis|Valkey|Server) (?:server )?(?:v=)?(\d+)\.(\d+)", text)
        if match is None:
            return None
        # Valkey 7 calls itself just "Server".
        family = "Redis" if match[1] == "Redis" else "Valkey"
        return Release(family, (int(match[2]), int(match[3])))

    def reads_files_of(self, writer: "Release | None") -> bool:
        if writer is None:
            return True
        if self.family == writer.family:
            return self.version >= writer.version
        return writer.family == "Redis" and writer.version <= _LAST_REDIS_THAT_VALKEY_READS


@dataclass(frozen=True)
class ServerBinary:
    path: Path
    release: Release


def find_server(writer: Release | None = None) -> ServerBinary:
    """The first server, from PATH or else from conda-forge, that reads what `writer` wrote."""
    too_old = []
    for name in ("redis-server", "valkey-server"):
        if (path := shutil.which(name)) and (server := _identify(Path(path).absolute())):
            if server.release.reads_files_of(writer):
                return server
            too_old.append(server)
    if writer is None or writer.family == "Redis":
        server = _cached_server()
        if server.release.reads_files_of(writer):
            return server
        too_old.append(server)
    found = ", ".join(f"{server.release} at {server.path}" for server in too_old) or "none"
    raise StartupError(
        f"The stored games were written by {writer}, and no server here can safely open them "
        f"(found: {found}). Put {writer} or later on PATH."
    )


def _identify(path: Path) -> ServerBinary | None:
    try:
        answer = subprocess.run([path, "--version"], capture_output=True, timeout=10, check=True)
    except (OSError, subprocess.SubprocessError):
        return None
    release = Release.parse(answer.stdout.decode(errors="replace"))
    return ServerBinary(path, release) if release and release.version >= _OLDEST_USABLE else None


def _cached_server() -> ServerBinary:
    folder = user_cache_path("bansha") / "redis-server"
    path = server_install.installed_server(folder) or _install(folder)
    server = _identify(path)
    if server is None:
        raise StartupError(f"{path} does not run. Delete {folder} to have it installed again.")
    return server


def _install(folder: Path) -> Path:
    log.info("Installing redis-server from conda-forge into %s, once.", folder)
    # -P keeps the installer's neighbours from shadowing the libraries it imports.
    command = [sys.executable, "-P", server_install.__file__, str(folder)]
    try:
        installer = subprocess.run(command, capture_output=True, timeout=_INSTALL_SECONDS)
        reason = installer.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    except subprocess.TimeoutExpired:
        reason = "it took too long"
    path = server_install.installed_server(folder)
    if path is None:
        raise StartupError(
            f"Could not install redis-server from conda-forge ({reason or 'interrupted'}). "
            "Put redis-server or valkey-server on PATH, or set BANSHA_REDIS_URL."
        )
    return path
