"""Plugins made importable for a while, laid out as an installer would leave them."""

import importlib
import sys
import tempfile
import tomllib
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "werewolf"


@dataclass(frozen=True)
class Plugin:
    ruleset: str
    """The name of its entry point."""
    package: str
    files: dict[str, str]
    """Text by path inside the package."""

    @property
    def entry_point(self):
        return f"{self.ruleset} = {self.package}"


def example():
    """The Werewolf example, under the entry point that its own pyproject.toml declares."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    ((ruleset, package),) = project["entry-points"]["bansha.roles"].items()
    source = EXAMPLE / package
    files = {
        path.relative_to(source).as_posix(): path.read_text(encoding="utf-8")
        for pattern in ("*.py", "*.ftl")
        for path in source.rglob(pattern)
    }
    return Plugin(ruleset, package, files)


@contextmanager
def installed(*plugins):
    """Yields the folder, which another process can be given as its PYTHONPATH."""
    with tempfile.TemporaryDirectory() as folder:
        for plugin in plugins:
            _unpack(plugin, Path(folder))
        sys.path.insert(0, folder)
        importlib.invalidate_caches()
        try:
            yield Path(folder)
        finally:
            sys.path.remove(folder)
            packages = {plugin.package for plugin in plugins}
            for name in [name for name in sys.modules if name.partition(".")[0] in packages]:
                del sys.modules[name]
            importlib.invalidate_caches()


def _unpack(plugin, folder):
    info = f"{plugin.package}-1.0.dist-info"
    files = {
        f"{plugin.package}/__init__.py": "",
        **{f"{plugin.package}/{name}": text for name, text in plugin.files.items()},
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {plugin.package}\nVersion: 1.0\n",
        f"{info}/entry_points.txt": f"[bansha.roles]\n{plugin.entry_point}\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
