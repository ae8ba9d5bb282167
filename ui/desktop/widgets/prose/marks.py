"""Putting Markdown's marks into what is being typed, and taking them out again. Each is one undo."""

import re

from PySide6.QtGui import QTextCursor

_KEEP = QTextCursor.MoveMode.KeepAnchor
_LINE_MARK = re.compile(r"#{1,6} |[-*+] |\d{1,9}[.)] ")
_LIST_ITEM = re.compile(r"( *)(?:([-*+])|(\d{1,8})([.)])) ")


def around(cursor: QTextCursor) -> tuple[str, str]:
    """The text of the line before the selection, and after it."""
    before, after = QTextCursor(cursor), QTextCursor(cursor)
    before.setPosition(cursor.selectionStart())
    before.movePosition(QTextCursor.MoveOperation.StartOfBlock, _KEEP)
    after.setPosition(cursor.selectionEnd())
    after.movePosition(QTextCursor.MoveOperation.EndOfBlock, _KEEP)
    return before.selectedText(), after.selectedText()


def emphasise(cursor: QTextCursor, mark: str) -> QTextCursor:
    """Puts `*` or `**` round the selection, or takes it away. With none, it opens or closes a pair."""
    before, after = around(cursor)
    opening, closing = len(before) - len(before.rstrip("*")), len(after) - len(after.lstrip("*"))
    stars = min(opening, closing)
    is_marked = stars >= 2 if mark == "**" else stars % 2 == 1
    start, end, chosen = cursor.selectionStart(), cursor.selectionEnd(), cursor.selectedText()
    if is_marked:
        _select(cursor, start - len(mark), end + len(mark)).insertText(chosen)
        return _select(cursor, start - len(mark), cursor.position())
    if not chosen.strip():
        if not after.startswith(mark):
            cursor.insertText(chosen + mark * 2)
        return _select(cursor, end + len(mark), end + len(mark))
    # A mark counts only when it touches a word, and does not reach past the end of a paragraph.
    cursor.insertText(re.sub(r"\S(?:[^\u2029]*\S)?", lambda words: mark + words[0] + mark, chosen))
    leading, trailing = len(chosen) - len(chosen.lstrip()), len(chosen) - len(chosen.rstrip())
    return _select(cursor, start + leading + len(mark), cursor.position() - trailing - len(mark))


def mark_lines(cursor: QTextCursor, mark: str) -> QTextCursor:
    """Starts each selected line with the mark, or takes it away if they all have it."""
    end = cursor.selectionEnd()
    cursor.setPosition(cursor.selectionStart())
    cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock)
    cursor.setPosition(end, _KEEP)
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, _KEEP)
    lines = cursor.selectedText().split("\u2029")
    is_marked = any(lines) and all(line.startswith(mark) for line in lines if line)
    bare = [line[found.end() :] if (found := _LINE_MARK.match(line)) else line for line in lines]
    marked = [mark + line if line or len(bare) == 1 else line for line in bare]
    cursor.insertText("\n".join(bare if is_marked else marked))
    return cursor


def continue_list(cursor: QTextCursor) -> bool:
    """For Enter: starts a list's next item, or ends the list at an empty one. False if it is in no list."""
    before, after = around(cursor)
    item = _LIST_ITEM.match(before)
    if item is None or cursor.hasSelection():
        return False
    indent, bullet, number, stop = item.groups()
    if before + after == item[0]:
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, _KEEP)
        cursor.insertText("\n")
    else:
        cursor.insertText(f"\n{indent}{bullet or f'{int(number) + 1}{stop}'} ")
    return True


def _select(cursor: QTextCursor, start: int, end: int) -> QTextCursor:
    cursor.setPosition(start)
    cursor.setPosition(end, _KEEP)
    return cursor
