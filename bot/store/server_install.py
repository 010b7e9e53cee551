"""Installs conda-forge's redis-server into the folder given as the argument.

This runs as a program of its own, so that the solver's threads and memory do not stay in the bot.
"""

import asyncio
import shutil
import sys
from pathlib import Path

from filelock import FileLock


def installed_server(folder: Path) -> Path | None:
    server = folder / "prefix" / "bin" / "redis-server"
    return server if (folder / "complete").exists() and server.exists() else None


def install(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "install.lock"):
        if installed_server(folder):
            return
        # Nothing that an interrupted install left behind can be trusted.
        (folder / "complete").unlink(missing_ok=True)
        shutil.rmtree(folder / "prefix", ignore_errors=True)
        shutil.rmtree(folder / "downloads", ignore_errors=True)
        asyncio.run(_download(folder / "prefix", folder / "downloads"))
        shutil.rmtree(folder / "downloads", ignore_errors=True)
        (folder / "complete").touch()


async def _download(prefix: Path, downloads: Path) -> None:
    import rattler

    packages = await rattler.solve(
        ["conda-forge"],
        ["redis-server"],
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(packages, prefix, cache_dir=downloads / "packages", show_progress=False)


if __name__ == "__main__":
    try:
        install(Path(sys.argv[1]))
    except Exception as error:
        sys.exit(" ".join(str(error).split()))
