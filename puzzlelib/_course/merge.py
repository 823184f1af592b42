"""Bring one notebook of a reader's up to the installed edition, cell by cell.

Each cell has three versions: as it was published when the reader got it, as the reader has it, and
as we have it now. Of the first we know only a fingerprint, which is enough to tell who changed it.
"""

import copy
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from puzzlelib._shared import book
from puzzlelib._shared.book import Cell, Notebook, fingerprint

_TOP = ""  # stands for the start of the notebook, before its first cell
_BOTH_CHANGED = (
    "**Note from the update.** You changed a cell here, and so did the new edition. The new "
    "edition's comes next, and yours after it. Keep whichever you like, and delete this note."
)


@dataclass
class Passage:
    """A cell of the book as the reader has it, and the cells that they added after it."""

    cell: Cell | None
    published: str = ""  # its fingerprint when they got it
    added: list[Cell] = field(default_factory=list)

    @property
    def is_edited(self) -> bool:
        return self.cell is not None and fingerprint(self.cell) != self.published

    @property
    def work(self) -> list[Cell]:
        return [self.cell, *self.added] if self.cell and self.is_edited else self.added


def passages(theirs: Notebook, ours: Notebook, name: str) -> dict[str, Passage]:
    published = book.published_cells(theirs, name)
    known = published.keys() | {cell["id"] for cell in ours["cells"]}
    found = {_TOP: (last := Passage(None))}
    for cell in theirs["cells"]:
        if (cell_id := cell.get("id")) in known and cell_id not in found:
            found[cell_id] = last = Passage(cell, published.get(cell_id, ""))
        else:
            last.added.append(cell)
    return found


def merge(
    theirs: Notebook,
    ours: Notebook,
    name: str,
    arriving: dict[str, Passage],
    delivered: Collection[str],
) -> tuple[Notebook, Counter[str]]:
    """The updated notebook, and a count of what was done.

    `arriving` is the reader's work on cells that have moved here from other chapters. `delivered`
    are the ids of cells that have left this one, and whose work is safe in their new chapter.
    """
    held, published = passages(theirs, ours, name), book.published_cells(theirs, name)
    new = {cell["id"]: cell for cell in ours["cells"]}
    fingerprints = {cell_id: fingerprint(cell) for cell_id, cell in new.items()}
    done: Counter[str] = Counter()
    for cell_id, passage in arriving.items():
        held[cell_id] = _joined(held.get(cell_id), passage)
        done["moved here"] += len(passage.work)
    cells: list[Cell] = []
    for cell_id in _order(list(held), list(published), list(new), moved=arriving):
        mine = held.get(cell_id)
        if cell_id not in new:
            assert mine is not None
            if cell_id in delivered:
                done["moved away"] += len(mine.work)
            elif cell_id == _TOP or mine.work:
                cells += [mine.cell, *mine.added] if mine.cell else mine.added
                fingerprints |= {cell_id: mine.published} if mine.cell else {}
            else:
                done["removed"] += 1
        elif mine is None:
            if published.get(cell_id) != fingerprints[cell_id]:  # else the reader deleted it
                cells.append(new[cell_id])
                done["new"] += 1
        else:
            _add_merged(cells, mine, new[cell_id], done)
            cells += mine.added
    _leave_out_readers_work(fingerprints, held, book.published_cells(ours, name))
    merged = copy.deepcopy(theirs | {"cells": _with_unique_ids(cells)})
    merged["nbformat_minor"] = max(theirs.get("nbformat_minor", 0), ours["nbformat_minor"])
    book.stamp(merged, book.edition(ours), fingerprints)
    return merged, +done


def _add_merged(cells: list[Cell], mine: Passage, new: Cell, done: Counter[str]) -> None:
    assert mine.cell is not None
    kept = mine.cell | {"metadata": _merged_metadata(mine.cell, new)}
    if fingerprint(new) in (mine.published, fingerprint(kept)):
        cells.append(kept)
    elif not mine.is_edited:
        cells.append(new | {"metadata": kept["metadata"]})
        done["replaced"] += 1
    else:
        note = {"cell_type": "markdown", "metadata": {}, "source": [_BOTH_CHANGED]}
        if [*map(fingerprint, cells[-2:])] == [fingerprint(note), mine.published]:
            del cells[-2:]  # what the last update offered here is out of date in its turn
        # Theirs comes last, so that Run All leaves their function defined.
        cells += [note | {"id": f"{new['id']}-note"}, new | {"id": f"{new['id']}-new"}, kept]
        done["both changed"] += 1


def _merged_metadata(mine: Cell, new: Cell) -> Cell:
    theirs, ours = mine.get("metadata", {}), new["metadata"]
    tags = list(dict.fromkeys([*theirs.get("tags", []), *ours.get("tags", [])]))
    return dict(ours | theirs | ({"tags": tags} if tags else {}))


def _joined(here: Passage | None, arriving: Passage) -> Passage:
    """The reader may have a fresh copy of the new chapter, and may even have written in it."""
    if here is None:
        return arriving
    present = set(map(fingerprint, here.work))
    if not here.is_edited and arriving.is_edited:
        added = [cell for cell in arriving.added if fingerprint(cell) not in present]
        return Passage(arriving.cell, arriving.published, [*added, *here.added])
    added = [cell for cell in arriving.work if fingerprint(cell) not in present]
    return Passage(here.cell, here.published, [*here.added, *added])


def _order(
    theirs: list[str], published: list[str], ours: list[str], moved: Collection[str]
) -> list[str]:
    """The reader's order, unless we have changed ours. The other side's cells are woven in."""
    common = set(published) & set(ours)
    if [i for i in published if i in common] == [i for i in ours if i in common]:
        order, other = [i for i in theirs if i in published or i not in moved], [_TOP, *ours]
    else:
        order, other = [_TOP, *ours], theirs
    for before, cell_id in zip(other, other[1:]):
        if cell_id not in order:
            order.insert(order.index(before) + 1, cell_id)
    return order


def _leave_out_readers_work(
    fingerprints: dict[str, str], held: dict[str, Passage], ours_published: dict[str, str]
) -> None:
    """Under 1.0.0, readers wrote in the installed notebooks themselves. If such work were stamped
    as ours, it would count as untouched, and the next update would replace it."""
    for cell_id, mine in held.items():
        in_both = (
            mine.cell and mine.is_edited and fingerprint(mine.cell) == fingerprints.get(cell_id)
        )
        if in_both and fingerprints[cell_id] != ours_published.get(cell_id):
            fingerprints[cell_id] = mine.published or "none"


def _with_unique_ids(cells: Iterable[Cell]) -> list[Cell]:
    unique: dict[str, Cell] = {}
    for cell in cells:
        cell_id = first_choice = cell.get("id") or fingerprint(cell)
        number = 1
        while cell_id in unique:
            cell_id = f"{first_choice[:56]}-{(number := number + 1)}"
        unique[cell_id] = cell | {"id": cell_id}
    return list(unique.values())
