"""Where the shipped files are, and how any data file is read."""

import re
import tomllib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the three folders inside the package; a checkout has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
ASSETS, MAPS, PRACTICE = ROOT / "assets", ROOT / "maps", ROOT / "saves"
DATA = ASSETS / "data"

MAX_FILE_BYTES = 16_000_000


class ContentError(Exception):
    """A file that cannot be used. The message names the file and the cause, a problem a line."""


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, serialize_by_alias=True)


def slug(name: str) -> str:
    return re.sub(r"[\W_]+", "-", re.sub("['\u2019]", "", name.lower())).strip("-")


# A reference to something by its id. Writing its name, in any letter case, means the same.
Id = Annotated[str, AfterValidator(slug)]
AnyCase = BeforeValidator(lambda word: slug(word) if isinstance(word, str) else word)


class Named(Model):
    name: Annotated[str, Field(min_length=1)]

    @cached_property
    def id(self) -> str:
        return slug(self.name)


ModelT = TypeVar("ModelT", bound=BaseModel)
NamedT = TypeVar("NamedT", bound=Named)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn whatever is wrong with a file into a message that names it."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise ValueError(f"the file is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")
        yield
    except ValidationError as error:
        raise ContentError("\n".join(f"{path}: {problem}" for problem in explain(error))) from error
    except OSError as error:
        raise ContentError(f"{path}: {error.strerror or error}") from error
    except UnicodeError as error:
        raise ContentError(f"{path}: this is not UTF-8 text; save it as UTF-8") from error
    except RecursionError as error:
        raise ContentError(f"{path}: it is nested too deeply") from error
    except ValueError as error:
        raise ContentError(f"{path}: {error}") from error


def explain(error: ValidationError) -> list[str]:
    problems = []
    for problem in error.errors()[:10]:
        field = ".".join(str(part) for part in problem["loc"])
        message = "unknown field" if problem["type"] == "extra_forbidden" else problem["msg"]
        problems.append(f"{field}: {message}" if field else message)
    return problems


def read_toml(path: Path, model: type[ModelT]) -> ModelT:
    with reading(path):
        return model.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))


def by_id(entries: Collection[NamedT], source: str) -> dict[str, NamedT]:
    table: dict[str, NamedT] = {}
    for entry in entries:
        if table.setdefault(entry.id, entry) is not entry:
            raise ContentError(f"{source}: two entries are called {entry.name!r}")
    return table


def unknown(where: str, kind: str, ids: Collection[str | None], known: Collection[str]) -> Iterator[str]:
    """A problem for each id that names nothing, with the nearest that does."""
    for wanted in ids:
        if wanted is not None and wanted not in known:
            nearest = get_close_matches(wanted, list(known), n=1)
            yield f"{where}: unknown {kind} {wanted!r}" + (
                f"; did you mean {nearest[0]!r}?" if nearest else ""
            )


def refuse(source: object, problems: Iterator[str]) -> None:
    if found := list(problems):
        raise ContentError("\n".join(f"{source}: {problem}" for problem in found))
