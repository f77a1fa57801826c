"""Only a file that is provably our own is ever replaced."""

import json
import stat
from pathlib import Path

import pytest

import helpers

SOURCE = helpers.DATA / "penguins_unsexed.csv"
ANALYSIS = helpers.Analysis(helpers.Fisher()).fit(
    helpers.read_table(helpers.DATA / "penguins.csv", "sex")
)


def export(path):
    return helpers.export_scores(ANALYSIS, SOURCE, path)


def save(path):
    return helpers.save_model(ANALYSIS, path)


def with_a_column_more():
    lines = export("own.csv").read_bytes().splitlines()
    return b"".join(line + b";remark\r\n" for line in lines)


def with_a_remark():
    return json.dumps(json.loads(save("own.json").read_text()) | {"remark": "mine"}).encode()


@pytest.mark.parametrize(
    ("write", "content"),
    [
        (export, lambda: b"credit_score,verdict\n700,good\n"),
        (export, lambda: b"\xef\xbb\xbfx,score,verdict\r\n1,2,a\r\n"),
        (export, with_a_column_more),
        (export, SOURCE.read_bytes),
        (save, lambda: b'My notes on the "neuron-notebooks model" format'),
        (save, lambda: b'{"format": "neuron-notebooks model", "remark": "mine"}'),
        (save, with_a_remark),
    ],
)
def test_a_users_file_is_never_replaced(write, content):
    Path("mine").write_bytes(before := content())
    with pytest.raises(FileExistsError, match="mine exists"):
        write("mine")
    assert Path("mine").read_bytes() == before


@pytest.mark.parametrize("write", [export, save])
def test_our_own_file_is_replaced_and_keeps_its_permissions_and_links(write):
    path = write("own")
    path.chmod(0o600)
    before = path.stat().st_ino
    Path("link").symlink_to(path)
    write("link")
    assert Path("link").is_symlink() and path.stat().st_ino != before
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o400)
    with pytest.raises(PermissionError, match="write-protected"):
        write(path)
