"""The grid as an Excel workbook, in which text has a type and an encoding of its own."""

from io import BytesIO

from django.utils.translation import get_language_bidi
from django.utils.translation import gettext as _

from tutorial.classes.grid import Grid, Mark


def workbook_of(grid: Grid) -> BytesIO:
    """Return a workbook with one sheet of results, and one of the numbers of wrong tries."""
    from openpyxl import Workbook  # it is slow to import, and most processes never need it
    from openpyxl.styles import Alignment, Font

    workbook = Workbook()
    headings = [_("Pupil"), *(f"{work.title} ({task.number})" for work, task in grid.columns())]
    sheets = {_("Results"): _result, _("Wrong tries"): _misses}
    workbook.remove(workbook.worksheets[0])
    for title, value_of in sheets.items():
        sheet = workbook.create_sheet(title)
        sheet.append(headings)
        for name, marks in grid.rows:
            sheet.append([name, *map(value_of, marks)])
        for (cell,) in sheet.iter_rows(max_col=1):
            cell.data_type = "s"  # a name that starts with "=" would otherwise be a formula
            cell.number_format = "@"
        for cell in sheet[1]:
            cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
            sheet.column_dimensions[cell.column_letter].width = 22
        sheet.freeze_panes = "B2"
        sheet.sheet_view.rightToLeft = get_language_bidi()
    file = BytesIO()
    workbook.save(file)
    file.seek(0)
    return file


def _result(mark: Mark) -> str | int | None:
    return (f"{mark.words}: {mark.score}" if mark.score else mark.words) or None


def _misses(mark: Mark) -> str | int | None:
    return mark.misses if mark.state else None
