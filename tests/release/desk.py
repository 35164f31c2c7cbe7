"""A display, a sound server and a home of their own, where a packaged game is played as a person would."""
import os
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Callable

PATIENCE = 150


def wait_for(what: str, holds: Callable[[], object], meanwhile: Callable[[], object] = lambda: None) -> None:
    """Repeats `meanwhile` until the condition holds, and fails if that takes too long."""
    deadline = time.monotonic() + PATIENCE
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError(what)
        meanwhile()
        time.sleep(0.2)


def number(records: Path, query: str) -> int:
    """What a query gives in a data folder, or -1 if it cannot be read now. It takes no lock."""
    try:
        with closing(sqlite3.connect((records / "duelo.sqlite").as_uri() + "?immutable=1", uri=True)) as database:
            return int(database.execute(query).fetchone()[0])
    except sqlite3.Error:
        return -1


def count(records: Path, rows: str) -> int:
    return number(records, f"SELECT count(*) FROM {rows}")


class Desk:
    """Every process that it starts is ended by close()."""

    def __init__(self, folder: Path, pictures: Path) -> None:
        self.folder = folder
        self.pictures = pictures
        self.processes: list[subprocess.Popen[bytes]] = []
        self.window = ""
        self.environment = {
            "PATH": os.environ["PATH"], "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "LC_ALL": "C.UTF-8",
            "PULSE_SERVER": f"unix:{folder}/pulse.socket",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        }
        display = self.start("Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset",
                             output=subprocess.PIPE)
        assert display.stdout
        self.environment["DISPLAY"] = ":" + display.stdout.readline().decode().strip()
        self.start("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                   "-L", f"module-native-protocol-unix auth-anonymous=1 socket={folder}/pulse.socket",
                   "-L", "module-null-sink sink_name=quiz norewinds=1 rate=48000", "--disable-shm=yes")
        wait_for("a sound server", lambda: "quiz" in self.run("pactl", "list", "short", "sinks", check=False))

    def close(self) -> None:
        for process in reversed(self.processes):
            process.terminate()
            process.wait()

    def start(self, *command: str | Path, output: int = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
        self.processes.append(subprocess.Popen(command, cwd=self.folder, env=self.environment, stdin=subprocess.PIPE,
                                               stdout=output, stderr=subprocess.DEVNULL))
        return self.processes[-1]

    def run(self, *command: str | Path, check: bool = True) -> str:
        """What the command prints. It goes to a file, since the services that Wine starts would hold a pipe open."""
        with tempfile.TemporaryFile() as output:
            done = subprocess.run(command, cwd=self.folder, env=self.environment, stdin=subprocess.DEVNULL,
                                  stdout=output, stderr=output, timeout=PATIENCE, check=False)
            output.seek(0)
            printed = output.read().decode(errors="replace")
        assert done.returncode == 0 or not check, f"{command} gave {done.returncode}:\n{printed}"
        return printed

    def windows(self) -> list[str]:
        said = self.run("xdotool", "search", "--onlyvisible", "--name", "^Duelo de Classes$", check=False)
        return [line for line in said.splitlines() if line.isdigit()]

    def take_window(self) -> None:
        """Waits for the game's window, and gives it the keyboard."""
        # A search fails if any other window closes meanwhile, so the one that succeeded is kept.
        found: list[str] = []
        wait_for("a window", lambda: found, lambda: found.extend(self.windows()))
        self.window = found[0]
        time.sleep(3)
        self.run("xdotool", "windowfocus", "--sync", self.window)
        time.sleep(1)

    def keys(self, names: str) -> None:
        self.run("xdotool", "key", "--delay", "200", *names.split())

    def type(self, text: str) -> None:
        self.run("xdotool", "sleep", "1", "type", "--delay", "30", text)

    def click(self, x: int, y: int) -> None:
        """Takes design units, those of a window of 1280 by 720."""
        width, height = self.run("xdotool", "getwindowgeometry", self.window).split()[-1].split("x")
        place = [str(x * int(width) // 1280), str(y * int(height) // 720)]
        self.run("xdotool", "sleep", "1", "mousemove", "--window", self.window, *place, "click", "1", "sleep", "1")

    def photograph(self, name: str) -> None:
        time.sleep(1.5)
        self.run("import", "-window", self.window, self.pictures / f"{name}.png")

    def hears(self) -> bool:
        """Whether anything sounds in the next second."""
        recorder = self.start("parec", "-d", "quiz.monitor", "--format=u8", "--channels=1", "--rate=8000",
                              "--latency-msec=50", output=subprocess.PIPE)
        assert recorder.stdout
        samples = recorder.stdout.read(8000)
        recorder.terminate()
        return max(samples) - min(samples) > 3
