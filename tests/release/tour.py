"""What every package must do. Each public method is one check, which starts from empty records."""
import json
import shutil
import subprocess
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

from browser import Browser, free_port, listens
from desk import Desk, count, number, wait_for

ROOT = Path(__file__).resolve().parents[2]
PLAYERS = "Ana\tBia\tb@example.com\t31998765432\t1/2/2008\t\tTeo\tTeo\tt@example.com\t31998765432\t1/2/2008"
CLASH_TILE, TEACHER_BUTTON, LIVE_TILE = (1140, 480), (805, 552), (640, 160)
FINISHED = "matches WHERE state = 'finished'"
DIAGRAM = "Quem herda?\n\n```mermaid\nclassDiagram\nVeículo <|-- Caminhão\n```"


def write_exam(path: Path) -> Path:
    """A Word file with one typed question."""
    lines = ["1. O que é uma instância?", "a) Um objeto", "b) Uma classe", "c) Um laço", "d) Um pacote", "Resposta: A"]
    body = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in lines)
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>')
    return path


class Tour:
    """Plays the programs in one folder. Its pictures have the package's name in front."""

    def __init__(self, desk: Desk, name: str, programs: Path) -> None:
        self.desk = desk
        self.name = name
        self.programs = programs
        self.game: subprocess.Popen[bytes] | None = None
        self.files = self.records = desk.folder

    def command(self, program: str, *arguments: str | Path) -> list[str | Path]:
        return [self.programs / program, *arguments]

    def run(self, only: list[str]) -> bool:
        """Runs the checks, or those that are named, and says whether all passed."""
        passed = True
        for check in [name for name in dir(self) if name.startswith("check_") and (not only or name[6:] in only)]:
            self.files = Path(tempfile.mkdtemp(prefix="Lição 日本 ", dir=self.desk.folder))
            self.records = self.files / "dados"
            try:
                getattr(self, check)()
                print(f"passed  {self.name}: {check[6:]}", flush=True)
            except (AssertionError, TimeoutError) as failure:
                print(f"FAILED  {self.name}: {check[6:]}: {failure!r}", flush=True)
                self.desk.run("import", "-window", "root", self.desk.pictures / f"{self.name}-failed-{check[6:]}.png")
                passed = False
            self.kill()
        return passed

    def cli(self, *arguments: str | Path, check: bool = True) -> str:
        return self.desk.run(*self.command("duelo-cli", *arguments), check=check)

    def open(self, *arguments: str | Path) -> None:
        self.game = self.desk.start(*self.command("duelo", "--data-dir", self.records, "--seed", "1", *arguments))
        self.desk.take_window()

    def kill(self) -> None:
        if self.game:
            self.game.kill()
            self.game.wait()
        wait_for("no window", lambda: not self.desk.windows())

    def photograph(self, name: str) -> None:
        self.desk.photograph(f"{self.name}-{name}")

    def press_until(self, keys: str, rows: str, least: int = 1) -> None:
        wait_for(rows, lambda: count(self.records, rows) >= least, lambda: self.desk.keys(keys))

    def line_up(self) -> None:
        self.desk.keys("Return")
        self.desk.type(PLAYERS)
        self.desk.keys("Return")
        self.desk.type("12")

    def play_through_a_kill(self, mode: str, keys: str) -> None:
        self.desk.keys("Return Return")
        self.photograph(mode)
        self.press_until(keys, "answers", 4)
        self.kill()
        self.open("--mute")
        self.desk.keys("Tab Return")
        self.press_until(keys, FINISHED)
        assert count(self.records, f"{FINISHED} AND mode = '{mode}' AND key = 1") == 1, "another match was played"
        self.photograph(mode + "-end")

    def check_classic(self) -> None:
        self.open("--mute")
        self.photograph("start")
        self.line_up()
        self.photograph("characters")
        self.play_through_a_kill("classic", "a Return")

    def check_clash(self) -> None:
        self.open("--mute")
        self.line_up()
        self.desk.click(*CLASH_TILE)
        self.play_through_a_kill("clash", "q 1 e u 8 o Return")

    def check_music(self) -> None:
        assert not self.desk.hears()
        self.open()
        wait_for("the opening", self.desk.hears)

    def check_imports(self) -> None:
        cases = ROOT / "tests/core/formats/questions/cases"
        sheet = shutil.copy(cases / "sheets/our-format.xlsx", self.files / "questões.xlsx")
        for file in (Path(sheet), write_exam(self.files / "avaliação.docx")):
            questions = json.loads(self.cli("check", "--json", file))["questions"]
            statements = [question["statement"] for question in questions]
            self.records = self.files / file.suffix
            self.open("--mute", file)
            self.line_up()
            self.press_until("Return a", "answers")
            self.kill()
            stored = (self.records / "duelo.sqlite").read_bytes()
            assert any(statement.encode() in stored for statement in statements), file.name
        assert statements == ["O que é uma instância?"]

    def check_printing(self) -> None:
        bank, pdf = self.files / "questões.csv", self.files / "avaliação.pdf"
        bank.write_text(f'"{DIAGRAM}",`a->b`-true,ação-false,c-false,d-false\n', encoding="utf-8")
        assert "avaliação.gabarito.pdf" in self.cli("convert", bank, pdf)
        text = self.desk.run("pdftotext", pdf, "-")
        assert all(words in text for words in ("Quem herda?", "Veículo", "Caminhão", "a->b", "ação")), text
        assert "<|--" not in text, "the diagram was not drawn"
        self.desk.run("pdftoppm", "-png", "-singlefile", "-r", "80", pdf, self.desk.pictures / f"{self.name}-test")

    def open_lesson(self, lesson: Path) -> None:
        self.open("--mute", lesson)

    def check_lesson(self) -> None:
        self.open_lesson(Path(shutil.copy(ROOT / "tests/fixtures/lesson-v1.duelo", self.files / "herança.duelo")))
        self.photograph("lesson")
        self.desk.type("Caio")
        self.desk.keys("Return Return Tab Tab Return")  # Confirms the name, and answers alone.
        self.press_until("a Return", "answer_logs")
        # The next opening hands in what a kill left behind.
        self.kill()
        self.open("--mute", self.files / "herança.duelo")
        wait_for("results", lambda: any(self.files.glob("*.resultados.json")))
        # The teacher reads them on Linux.
        report = self.desk.folder / "report.csv"
        self.desk.run(ROOT / "build/bin/duelo-cli", "report", *self.files.glob("*.json"), "--force", "--out", report)
        assert "Caio" in report.read_text(encoding="utf-8-sig")

    def check_room(self) -> None:
        port = free_port()
        self.open("--mute", "--listen", f"127.0.0.1:{port}")
        self.desk.click(*TEACHER_BUTTON)
        self.desk.click(*LIVE_TILE)
        self.desk.keys("Return")
        wait_for("the room", lambda: listens(port))
        code = number(self.records, "SELECT code FROM live_lessons")
        with closing(Browser(self.desk, f"http://127.0.0.1:{port}/#{code:05}")) as phone:
            phone.use("#nickname", "value = 'Conceição'")
            phone.use("form", "requestSubmit()")
            wait_for("a seat", lambda: count(self.records, "live_actions WHERE name = 'Conceição'") == 1)
            self.photograph("room")
            self.desk.keys("Next")
            phone.use(".answer", "click()")
            phone.script("document.querySelector('fieldset .gold')?.click()")
            wait_for("a vote", lambda: count(self.records, "live_actions WHERE type = 'vote'") == 1)
            phone.photograph(self.desk.pictures / f"{self.name}-phone.png")
