"""How large a table may be."""

from helpers.language import _, with_thousands

MAX_BYTES = 200e6
MAX_UNPACKED_BYTES = 1000e6  # of a workbook
MAX_ROWS = 1_000_000
MAX_COLUMNS = 2000
MAX_NUMBERS = 100_000_000  # rows times features: 800 MB


def require_few_bytes(name: str, size: float, most: float = MAX_BYTES) -> None:
    """Refuse the file called `name` if its `size` is over `most` bytes."""
    if size > most:
        message = _("{name} holds {size} MB. The limit is {most} MB: take a sample.")
        raise ValueError(
            message.format(
                name=name, size=with_thousands(size / 1e6), most=with_thousands(most / 1e6)
            )
        )


def require_few_rows(rows: int) -> None:
    """Refuse a table that has too many `rows`."""
    if rows > MAX_ROWS:
        message = _("The table has over {most} rows. Take a sample.")
        raise ValueError(message.format(most=with_thousands(MAX_ROWS)))


def require_few_columns(columns: int) -> None:
    """Refuse a table that has too many `columns`, besides its label."""
    if columns > MAX_COLUMNS + 1:
        raise ValueError(
            _("The table has over {most} columns.").format(most=with_thousands(MAX_COLUMNS))
        )
