from io import BytesIO

from openpyxl import Workbook


def workbook(*rows, formats=(), **other_sheets):
    """`formats` pairs a cell with its number format."""
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for cell, number_format in formats:
        book.active[cell].number_format = number_format
    for title, other_rows in other_sheets.items():
        sheet = book.create_sheet(title)
        for row in other_rows:
            sheet.append(row)
    book.save(content := BytesIO())
    return content.getvalue()
