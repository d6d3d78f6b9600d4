"""Where the shipped files are, and how any data file is read."""

import re
import tomllib
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, TypeVar
from unicodedata import normalize

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from game.content.mistakes import ModelT, did_you_mean, explain, field_name

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the three folders inside the package; a checkout has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
ASSETS, MAPS, PRACTICE = ROOT / "assets", ROOT / "maps", ROOT / "saves"
DATA = ASSETS / "data"

MAX_FILE_BYTES = 16_000_000
MAX_TOML_BYTES = 500_000
MAX_NESTING = 50
MAX_TEXT = 4000
LARGEST_NUMBER = 10**12
_PACKED = ("thumbnail", "explored")  # text that is not for reading
TOO_DEEP = f"it is nested deeper than the limit of {MAX_NESTING} levels"


class ContentError(Exception):
    """A file that cannot be used. The message names the file and the cause, a problem a line."""


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, serialize_by_alias=True)


def slug(name: str) -> str:
    plain = normalize("NFKC", name).lower()  # an accent may be typed as one character or as two
    return re.sub(r"[\W_]+", "-", re.sub("['\u2019]", "", plain)).strip("-")


# A reference to something by its id. Writing its name, in any letter case, means the same.
Id = Annotated[str, AfterValidator(slug)]
AnyCase = BeforeValidator(lambda word: slug(word) if isinstance(word, str) else word)


class Named(Model):
    name: Annotated[str, Field(min_length=1)]

    @cached_property
    def id(self) -> str:
        return slug(self.name)


NamedT = TypeVar("NamedT", bound=Named)


@contextmanager
def reading(path: Path, model: type | None = None) -> Iterator[None]:
    """Turn whatever is wrong with a file into a message that names it."""
    try:
        limit = MAX_TOML_BYTES if path.suffix.lower() == ".toml" else MAX_FILE_BYTES
        if path.stat().st_size > limit:
            raise ValueError(f"the file is larger than the limit of {limit // 1000:,} kB")
        yield
    except ValidationError as error:
        raise ContentError("\n".join(located(path, explain(error, model)))) from error
    except OSError as error:
        raise ContentError(f"{path}: {error.strerror or error}") from error
    except UnicodeError as error:
        raise ContentError(f"{path}: this is not UTF-8 text; save it as UTF-8") from error
    except RecursionError as error:
        raise ContentError(f"{path}: {TOO_DEEP}") from error
    except ValueError as error:
        raise ContentError(f"{path}: {error}") from error


def refuse_excess(value: object, where: tuple[object, ...] = ()) -> None:
    """JSON and TOML put no limit on nesting, numbers or text, but arithmetic and the screen have theirs."""
    if len(where) > MAX_NESTING:
        raise ValueError(TOO_DEEP)
    if isinstance(value, str) and len(value) > MAX_TEXT and where[-1] not in _PACKED:
        raise ValueError(f"{field_name(where)}: it is longer than the limit of {MAX_TEXT:,} characters")
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            if not isinstance(part, int | float):
                refuse_excess(part, (*where, key))
            elif not abs(part) <= LARGEST_NUMBER:
                raise ValueError(f"{field_name((*where, key))}: the number is out of range")


def load_toml(path: Path) -> dict[str, Any]:
    with reading(path):
        lines = path.read_text(encoding="utf-8-sig").split("\n")
        # tomllib takes minutes over a key with thousands of dots in it.
        if any(line.count(".") > 20 * MAX_NESTING for line in lines):
            raise ValueError(TOO_DEEP)
        try:
            fields = tomllib.loads("\n".join(lines))
        except tomllib.TOMLDecodeError as error:
            # Quoted, so that a no-break space shows.
            culprit = re.search(r"at line (\d+), column \d+\)$", str(error))
            quoted = f": {lines[int(culprit[1]) - 1]!r:.100}" if culprit else ""
            raise ValueError(f"it is not valid TOML: {error}{quoted}") from error
        refuse_excess(fields)
        return fields


def read_toml(path: Path, model: type[ModelT]) -> ModelT:
    with reading(path, model):
        return model.model_validate(load_toml(path))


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
            yield f"{where}: unknown {kind} {wanted!r}{did_you_mean(wanted, known)}"


def located(source: object, problems: Iterable[str]) -> list[str]:
    return [f"{source}: {problem}" for problem in problems]


def refuse(source: object, problems: Iterable[str]) -> None:
    if found := located(source, problems):
        raise ContentError("\n".join(found))
