"""Files that have been sent, each known by its id."""

from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Literal

from bot.tools.botapi.errors import BadRequest
from bot.tools.botapi.params import Upload
from bot.tools.botapi.wire import Json, present

FileKind = Literal["photo", "sticker", "voice", "document"]


@dataclass(frozen=True)
class File:
    id: str
    kind: FileKind
    upload: Upload
    emoji: str = ""
    sticker_set: str = ""
    """It stays with the file, whoever sends that again."""

    @property
    def path(self) -> str:
        return f"{self.kind}s/{self.id}{PurePosixPath(self.upload.name).suffix}"

    @property
    def ids(self) -> Json:
        return {
            "file_id": self.id,
            "file_unique_id": self.id,
            "file_size": len(self.upload.content),
        }

    def in_message(self) -> Json:
        """The field by which a message holds it."""
        match self.kind:
            case "photo":
                return {"photo": [self.ids | {"width": 1280, "height": 960}]}
            case "voice":
                return {"voice": self.ids | {"duration": 3}}
            case "document":
                named = {"file_name": self.upload.name, "mime_type": self.upload.mime_type}
                return {"document": self.ids | named}
            case "sticker":
                still = {"type": "regular", "is_animated": False, "is_video": False}
                own = present(emoji=self.emoji, set_name=self.sticker_set)
                return {"sticker": self.ids | {"width": 512, "height": 512} | still | own}


class Files:
    def __init__(self) -> None:
        self._files: dict[str, File] = {}

    def add(self, kind: FileKind, upload: Upload, emoji: str = "", sticker_set: str = "") -> File:
        file = File(f"file{len(self._files) + 1}", kind, upload, emoji, sticker_set)
        self._files[file.id] = file
        return file

    def with_id(self, file_id: object) -> File:
        if not isinstance(file_id, str) or file_id not in self._files:
            raise BadRequest("wrong file identifier/HTTP URL specified")
        return self._files[file_id]

    def at(self, path: str) -> File | None:
        file = self._files.get(PurePosixPath(path).stem)
        return file if file and file.path == path else None
