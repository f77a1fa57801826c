"""Have LibreOffice and R save one invented table: `python -m tests.tables.record`.

It needs Debian's libreoffice-calc, libreoffice-l10n-de and r-base-core.
"""

import datetime
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd

SAVED = Path(__file__).parent / "saved"
ROWS = 24
FORMATS = {
    "Masse": "#,##0",
    "Anteil": "0%",
    "Preis €": "[$€]#,##0.00",
    "Dauer": "[h]:mm:ss",
    "geimpft": "BOOLEAN",
}
# The separator, the quotation mark and the encoding, in LibreOffice's numbers; then "as shown".
CSV_FILTERS = {
    "de": {"semicolons": "59,34,76", "windows": "59,34,1", "commas": "44,34,76"},
    "en": {"commas": "44,34,76", "tabs-utf16": "9,34,65535"},
}
LOCALE = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale"><value>{}</value></prop></item></oor:items>"""
R_SCRIPT = """
d <- read.csv(commandArgs(TRUE)[1], check.names = FALSE)
d$geimpft <- as.logical(d$geimpft)
write.csv(d, "r-write-csv.csv")
write.csv2(d, "r-write-csv2.csv")
write.table(d, "r-write-table.txt")
write.table(d, "r-write-table-tabs.txt", sep = "\\t", quote = FALSE)
write.table(d, "r-write-table-commas.csv", sep = ",")
"""


def invented():
    """As its owner sees it: the share in per cent, and the duration in seconds."""
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(
        {
            "Nr": np.arange(1, ROWS + 1),
            "Größe": rng.normal(5, 2, ROWS).round(2),
            "Masse": rng.integers(600, 4000, ROWS),
            "Anteil": rng.integers(2, 99, ROWS),
            "Preis €": rng.uniform(5, 2000, ROWS).round(2),
            "Dauer": rng.integers(3000, 9000, ROWS),
            "Alter": rng.choice(["jung", "älter"], ROWS),
            "geimpft": rng.random(ROWS) < 0.5,
            "Befund": ["krank"] * 10 + ["gesund"] * (ROWS - 10),
        }
    )
    frame.loc[3, "Größe"] = np.nan
    return frame


def as_workbook(frame, merged):
    book = openpyxl.Workbook()
    page = book.active
    page.title = "Messung"
    page.append(["Erfundene Tiere"])
    page.append(list(frame))
    for line, row in enumerate(frame.to_dict("records"), start=3):
        row["Nr"] = "=ROW()-2"
        row["Anteil"] = f"={row['Anteil']}/100"
        row["Dauer"] = datetime.timedelta(seconds=row["Dauer"])
        for column, (name, value) in enumerate(row.items(), start=1):
            cell = page.cell(line, column, None if pd.isna(value) else value)
            cell.number_format = FORMATS.get(name, "General")
    if merged:
        page.merge_cells("I3:I12")
        page.merge_cells("I13:I26")
        book.create_sheet("Legende", 0).append(["Befund", "krank oder gesund"])
        book["Legende"].append(["Masse", "in Gramm"])
    return book


def convert(source, language, kind, name):
    with tempfile.TemporaryDirectory() as profile:
        settings = Path(profile, "user", "registrymodifications.xcu")
        settings.parent.mkdir()
        settings.write_text(LOCALE.format({"de": "de-DE", "en": "en-US"}[language]))
        command = ["soffice", f"-env:UserInstallation={Path(profile).as_uri()}", "--headless"]
        subprocess.run([*command, "--convert-to", kind, "--outdir", profile, source], check=True)
        made = Path(profile, source.name).with_suffix(Path(name).suffix)
        (SAVED / name).write_bytes(made.read_bytes())


def record(folder):
    frame = invented()
    as_workbook(frame, merged=False).save(folder / "plain.xlsx")
    as_workbook(frame, merged=True).save(folder / "merged.xlsx")
    for language, filters in CSV_FILTERS.items():
        convert(folder / "merged.xlsx", language, "xlsx", f"libreoffice-{language}.xlsx")
        for name, options in filters.items():
            kind = f"csv:Text - txt - csv (StarCalc):{options},1,,0,false,true,true"
            convert(folder / "plain.xlsx", language, kind, f"libreoffice-{language}-{name}.csv")
    frame.to_csv(folder / "plain.csv", index=False)
    command = ["env", "LC_ALL=C.UTF-8", "Rscript", "-", folder / "plain.csv"]
    subprocess.run(command, input=R_SCRIPT.encode(), cwd=SAVED, check=True)


if __name__ == "__main__":
    SAVED.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        record(Path(scratch))
