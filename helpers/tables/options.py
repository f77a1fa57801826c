"""What the user has said about a file, and what is expected of it."""

from dataclasses import dataclass, fields
from typing import Any, NamedTuple, Self

from helpers.language import _
from helpers.tables.separators import SEPARATORS
from helpers.tables.words import key, listed


@dataclass(frozen=True)
class Options:
    """The arguments of `read_table` that say how a file is written. None means: find out."""

    header: bool | None = None
    separator: str | None = None
    decimal: str | None = None
    sheet: str | None = None

    def __post_init__(self) -> None:
        if self.header not in (None, True, False) or type(self.header) is int:
            raise ValueError(_("header must be True or False."))
        if self.separator not in (None, *SEPARATORS):
            message = _("separator must be one of {known}.")
            raise ValueError(message.format(known=listed(SEPARATORS)))
        if self.decimal not in (None, ".", ","):
            raise ValueError(_('decimal must be "." or ",".'))

    @classmethod
    def of(cls, arguments: dict[str, Any]) -> Self:
        """Return the options in these keyword `arguments`, or name one that is unknown."""
        known = [field.name for field in fields(cls)]
        for name in arguments.keys() - known:
            message = _("There is no setting {name!r}. Choose from: {known}.")
            raise ValueError(message.format(name=name, known=", ".join(known)))
        return cls(**arguments)

    def given(self) -> dict[str, Any]:
        """Return the options that are not left to be found out, by their names."""
        return {name: value for name, value in vars(self).items() if value is not None}

    def notes(self) -> list[str]:
        """Return a sentence for each option that is given."""
        note = _("Read with {option}.")
        return [note.format(option=f"{name}={value!r}") for name, value in self.given().items()]


class Expected(NamedTuple):
    """The `names` that the header should hold, and an earlier file's `separator` and `sheet`."""

    names: tuple[str, ...] = ()
    separator: str | None = None
    sheet: str | None = None

    def keys(self) -> set[str]:
        """Return the names in the form in which they are compared."""
        return {key(name) for name in self.names}
