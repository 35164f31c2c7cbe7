"""The shipped banks, each question joined with its row of the notes file."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
FILES = {
    "pt": ("perguntas.csv", "resources/questions/perguntas.notas.csv"),
    "en": ("resources/questions/questions.csv", "resources/questions/questions.notas.csv"),
}
FENCE = re.compile(r"```(\w+)\n(.*?)\n```", re.DOTALL)


@dataclass(frozen=True)
class Question:
    place: str
    statement: str
    alternatives: list[str]
    key: int
    topic: str
    explanation: str
    level: str
    language: str
    skill: str

    @property
    def prose(self) -> str:
        return FENCE.sub("", self.statement).strip()

    @property
    def listing(self) -> str:
        return self.block(self.language)

    @property
    def diagram(self) -> str:
        return self.block("mermaid")

    def block(self, tag: str) -> str:
        fence = FENCE.search(self.statement)
        return fence[2] if fence and fence[1] == tag else ""


def read_bank(locale: str) -> list[Question]:
    """Raise ValueError unless each question has one key, a statement of its own and a row of notes."""
    bank, notes_file = FILES[locale]
    with (ROOT / notes_file).open(encoding="utf-8", newline="") as file:
        notes = {row["pergunta"]: row for row in csv.DictReader(file)}
    questions = []
    with (ROOT / bank).open(encoding="utf-8", newline="") as file:
        records = csv.reader(file)
        line = 1
        for statement, *cells in records:
            place, line = f"{bank}:{line}", records.line_num + 1
            statuses = [cell.rpartition("-")[2] for cell in cells]
            if statuses.count("true") != 1 or statuses.count("false") not in (3, 4) or len(cells) > 5:
                raise ValueError(f"{place}: needs four or five alternatives, one -true and the rest -false")
            if statement not in notes:
                raise ValueError(f"{place}: the statement is repeated, or has no row in {notes_file}")
            note = notes.pop(statement)
            questions.append(Question(place, statement, [cell.rpartition("-")[0] for cell in cells],
                                      statuses.index("true"), note["tema"], note["explicacao"], note["nivel"],
                                      note["linguagem"], note["habilidade"]))
    if notes:
        raise ValueError(f"{notes_file}: no question has the statement {next(iter(notes))!r}")
    return questions
