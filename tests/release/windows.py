"""Tries the zip and the installer under Wine, and the Linux build for comparison. scripts/try-windows runs it.

Usage: windows.py PACKAGES PICTURES [CHECK...]
"""
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from desk import Desk, count, wait_for
from tour import ROOT, Tour

LARGEST = 40_000_000
ENTRY = r"Microsoft\Windows\CurrentVersion\Uninstall\duelo"
BANK = "Pergunta?,sim-true,não-false,nunca-false,talvez-false\n"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class WindowsTour(Tour):
    """Adds what can go wrong only on Windows."""

    def command(self, program: str, *arguments: str | Path) -> list[str | Path]:
        words = [windows_path(word) if isinstance(word, Path) else word for word in arguments]
        return ["wine", self.programs / f"{program}.exe", *words]

    def check_help(self) -> None:
        assert "português" not in self.cli("--lang", "en", "--help") and "opções" in self.cli("--help")
        assert "--data-dir" in self.desk.run(*self.command("duelo", "--help"))
        self.open("--help")
        self.photograph("help")
        self.desk.keys("Return")
        assert self.game and self.game.wait(timeout=60) == 0

    def check_held_file(self) -> None:
        """A spreadsheet program lets others read its file, but not write or replace it."""
        source, held = self.files / "a.csv", self.desk.folder / "held.csv"
        source.write_text(BANK, encoding="utf-8")
        holder = self.desk.start("wine", "cmd", "/c", "pause >held.csv")
        wait_for("the held file", lambda: held.exists() and held.stat().st_size)
        before = held.read_bytes()
        assert "outros programas" in self.cli("convert", "--force", source, held, check=False)
        assert held.read_bytes() == before
        holder.communicate(b"\n")
        self.cli("convert", "--force", source, held)
        assert "não-false" in held.read_text(encoding="utf-8")
        held.unlink()

    def check_device_name(self) -> None:
        source = self.files / "a.csv"
        source.write_text(BANK, encoding="utf-8")
        assert "outro nome" in self.cli("convert", source, self.files / "con.csv", check=False)

    def check_sound_player_ends(self) -> None:
        """It ends when the game does, in the middle of a track, and does not crash."""
        player = self.desk.start(*self.command("duelo-sound"))
        assert player.stdin
        player.stdin.write(b"loop opening\nloop match\neffect coin\neffect coin\n")
        player.stdin.flush()
        time.sleep(3)
        assert player.poll() is None
        player.stdin.close()
        assert player.wait(timeout=60) == 0

    def check_network_folder(self) -> None:
        share = Path(self.desk.environment["WINEPREFIX"], "dosdevices/unc/escola", self.name)
        shutil.copytree(ROOT / "tests/fixtures/release-1.0", share)
        self.cli("report", rf"\\escola\{self.name}", "--out", self.files / "r.json")
        assert "nickname" in (self.files / "r.json").read_text(encoding="utf-8")

    def check_scaling(self) -> None:
        for percent in (125, 150, 100):
            self.desk.run("wine", "reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD",
                          "/d", str(96 * percent // 100), "/f")
            if percent != 100:
                self.records = self.files / str(percent)
                self.open("--mute")
                self.line_up()
                self.desk.keys("Return Return")
                self.photograph(f"at-{percent}")
                self.press_until("a Return", "answers")
                self.kill()


class InstalledTour(WindowsTour):
    """Opens its lesson as a double click does."""

    def open_lesson(self, lesson: Path) -> None:
        # Windows reads the user's file types with the machine's. Wine 8 reads only the machine's.
        for key in (r"\Software\Classes\.duelo", r"\Software\Classes\Duelo.Lesson"):
            self.desk.run("wine", "reg", "copy", "HKCU" + key, "HKLM" + key, "/s", "/f")
        self.desk.run("wine", "start", windows_path(lesson))
        self.desk.take_window()

    def kill(self) -> None:
        self.desk.run("wine", "taskkill", "/f", "/im", "duelo.exe", check=False)
        super().kill()


def try_installer(desk: Desk, installer: Path, only: list[str]) -> bool:
    drive = Path(desk.environment["WINEPREFIX"], "drive_c")

    def install(*options: str) -> Path:
        desk.run("wine", installer, "/S", *options)
        [game] = drive.rglob("duelo.exe")
        assert len(list(drive.rglob("Duelo de Classes.lnk"))) == 1
        return game.parent

    def remove(folder: Path, root: str) -> None:
        def has(key: str) -> bool:
            return "REG_SZ" in desk.run("wine", "reg", "query", rf"{root}\Software\{key}", check=False)

        assert has(ENTRY) and has(r"Classes\.duelo")
        desk.run("wine", folder / "uninstall.exe", "/S")
        wait_for("removal", lambda: not has(ENTRY))
        assert not has(r"Classes\.duelo") and not list(drive.rglob("Duelo de Classes.lnk"))

    folder = install()
    assert "AppData" in folder.parts
    passed = InstalledTour(desk, "installed", folder).run(only)
    (folder / "perguntas.csv").write_text(BANK, encoding="utf-8")
    remove(install(), "HKCU")
    assert [path.name for path in folder.iterdir()] == ["perguntas.csv"]
    assert (folder / "perguntas.csv").read_text(encoding="utf-8") == BANK
    if not only or "lesson" in only:
        [records] = drive.glob("users/*/AppData/Roaming/duelo")
        assert count(records, "answers") > 0
    folder = install("/AllUsers")
    assert folder.parent.name == "Program Files"
    remove(folder, "HKLM")
    assert not folder.exists()
    print("passed  installing, installing over an edited bank, and removing")
    return passed


def main(packages: Path, pictures: Path, only: list[str]) -> bool:
    [archive], [installer] = packages.glob("*.zip"), packages.glob("*.exe")
    assert max(archive.stat().st_size, installer.stat().st_size) < LARGEST
    with tempfile.TemporaryDirectory() as folder:
        desk = Desk(Path(folder), pictures)
        desk.environment.update(WINEPREFIX=f"{folder}/wine", WINEDEBUG="-all",
                                WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=")
        try:
            Path(folder, "wine").mkdir()
            desk.start("wineserver", "--foreground", "--persistent")
            desk.run("wine", "wineboot", "--init")
            shutil.unpack_archive(archive, Path(folder, "Duelo ação"))
            return all([WindowsTour(desk, "zip", Path(folder, "Duelo ação")).run(only),
                        try_installer(desk, installer, only),
                        Tour(desk, "linux", ROOT / "build/bin").run(only or ["classic", "clash", "printing"])])
        finally:
            subprocess.run(["wineserver", "--kill"], env=desk.environment, check=False)
            desk.close()


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), sys.argv[3:]) else 1)
