"""Give the learner their own copy of the lessons."""

from pathlib import Path


def copy_missing(sources: list[Path], folder: Path) -> list[Path]:
    """Copy those `sources` that the `folder` lacks, and return the copies. No file is replaced."""
    folder.mkdir(parents=True, exist_ok=True)
    copied = []
    for source in sources:
        target = folder / source.name
        content = source.read_bytes()
        try:
            file = target.open("xb")  # fails if the name is taken, even by a broken link
        except FileExistsError:
            continue
        try:
            with file:
                file.write(content)
        except BaseException:
            target.unlink()  # half a lesson would be kept for good, as if it were the learner's
            raise
        copied.append(target)
    return copied
