#!/usr/bin/env python3
"""Times `duelo-cli check` beside Python on large banks, and its refusal of files past the limits.

Usage: tests/bench/reading_bench.py [DUELO-CLI [EARLIER-CLI]]      (default: build/bin/duelo-cli)

With a second program, such as that of an earlier version, the two are timed by turns on the same plain bank.

Times are CPU seconds of the whole process, the least of several runs. Python's is that of the load alone.
"""
import csv
import json
import os
import resource
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Callable, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
RUNS = 5
PYTHON_LOAD = """
import csv, sys, time
def load():
    with open(sys.argv[1], encoding="utf-8", newline="") as file:
        return [(row[0], [cell.rsplit("-", 1) for cell in row[1:]]) for row in csv.reader(file)]
start = time.process_time()
bank = load()
print(time.process_time() - start)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    status: int


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


def measure(command: list[str], output: Path) -> Cost:
    """One run under a 1 GB cap on memory."""
    with output.open("wb") as file:
        process = subprocess.Popen(command, stdout=file, preexec_fn=cap_memory)
        _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000, process.returncode)


def is_plain(row: list[str]) -> bool:
    """Short, on one line, with four alternatives or more and one of them right."""
    line = ",".join(row)
    return len(line) < 225 and "\n" not in line and len(row) > 4 and line.count("-true") == 1


def write_bank(path: Path, count: int) -> Path:
    """The shipped questions over and over, each made different by a number."""
    with (ROOT / "perguntas.csv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.reader(file) if is_plain(row)]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerows([f"{n}. {rows[n % len(rows)][0]}", *rows[n % len(rows)][1:]] for n in range(count))
    return path


def write_repeated(path: Path, head: str, piece: str, count: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write(head)
        file.writelines(piece for _ in range(count))


def write_as(kind: str, path: Path, count: int) -> Path:
    """A bank in one of the forms that teachers type."""
    words = ["Por herança", "Por composição", "Por um laço", "Por uma exceção"]
    asked = [f"Como a classe {n} reaproveita o código de outra?" for n in range(count)]
    if kind == "JSON":
        objects = [{"question": text, "options": words, "answer": n % 4} for n, text in enumerate(asked)]
        path.write_text(json.dumps(objects, indent=1, ensure_ascii=False), encoding="utf-8")
    elif kind == "Markdown":
        boxes = "".join(f"- [{' ' if place else 'x'}] {word}\n" for place, word in enumerate(words))
        path.write_text("".join(f"## {text}\n\n{boxes}\n" for text in asked), encoding="utf-8")
    else:
        lettered = [f"{letter}) {word}" for letter, word in zip("abcd", words)]
        lines = [line for n, text in enumerate(asked) for line in (f"{n + 1}. {text}", *lettered, "Resposta: b")]
        if kind == "typed exam":
            path.write_text("\n".join(lines), encoding="utf-8")
        else:
            body = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in lines)
            with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
                archive.writestr("word/document.xml", f"<w:document>{body}</w:document>")
    return path


def compare(cli: str, earlier: str, bank: Path, output: Path) -> None:
    for flags in (list[str](), ["--json"]):
        runs = [[measure([program, "check", str(bank), *flags], output) for program in (cli, earlier)]
                for _ in range(RUNS)]
        now, before = (min(costs).seconds for costs in zip(*runs))
        print(f"  {' '.join(['check', *flags])}: {now:.2f} s, beside {before:.2f} s for the earlier program")


def write_zip_bomb(path: Path, honest: bool) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open("xl/workbook.xml", "w") as entry:
            for _ in range(300):
                entry.write(b" " * 1_000_000)
    if not honest:
        size = (300_000_000).to_bytes(4, "little")
        path.write_bytes(path.read_bytes().replace(size, (1000).to_bytes(4, "little")))


def files_past_the_limits() -> dict[str, Callable[[Path], object]]:
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    laughs = f'<?xml version="1.0"?><!DOCTYPE quiz [<!ENTITY e0 "ha">{entities}]><quiz>&e12;</quiz>'
    many = 200_200
    return {
        "65 MB": lambda path: write_repeated(path, "", "x" * 1_000_000, 68),
        "zip bomb": lambda path: write_zip_bomb(path, True),
        "zip bomb with a false size": lambda path: write_zip_bomb(path, False),
        "XML entities": lambda path: path.write_text(laughs),
        "nested XML": lambda path: write_repeated(path, "<quiz>", "<a>" * 1000, 20_000),
        "100,000 XML attributes": lambda path: path.write_text(
            "<quiz><question " + " ".join(f'a{n}="1"' for n in range(100_000)) + "/></quiz>"),
        "nested JSON": lambda path: write_repeated(path, "", "[" * 1000, 60_000),
        "200,001 questions": lambda path: write_bank(path, 200_001),
        "too many rows": lambda path: write_repeated(path, "question,A,B,C,D,key\n", "Q?,a,b,c,d,A\n", many),
        "too many in Aiken": lambda path: write_repeated(path, "", "Q?\nA. a\nB. b\nC. c\nD. d\nANSWER: A\n", many),
        "too many in GIFT": lambda path: write_repeated(path, "", "Q? {=a ~b ~c ~d}\n\n", many),
        "too many in an exam": lambda path: write_repeated(path, "", "1. Q?\n*a) a\nb) b\n", many),
        "too many in XML": lambda path: write_repeated(path, "<quiz>", '<question type="essay"></question>', many),
        "a statement of 60 MB": lambda path: write_repeated(path, "Q?,a-true,", "word " * 1000, 12_000),
    }


def main() -> None:
    cli = sys.argv[1] if len(sys.argv) > 1 else str(ROOT / "build/bin/duelo-cli")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        output = folder / "output"
        large = write_bank(folder / "large.csv", 100_000)
        small = write_bank(folder / "small.csv", 10_000)
        python, plain, as_json, tenth = [], [], [], []
        for _ in range(RUNS):
            python.append(float(subprocess.check_output([sys.executable, "-c", PYTHON_LOAD, str(large)])))
            plain.append(measure([cli, "check", str(large)], output))
            as_json.append(measure([cli, "check", str(large), "--json"], output))
            tenth.append(measure([cli, "check", str(small)], output))
        if any(cost.status for cost in plain + as_json + tenth):
            sys.exit("check failed on the large bank")
        size = large.stat().st_size / 1e6
        print(f"100,000 questions, {size:.1f} MB; Python {sys.version.split()[0]} loads them in {min(python):.2f} s")
        for label, cost in (("check", min(plain)), ("check --json", min(as_json))):
            print(f"  {label}: {cost.seconds:.2f} s, {cost.seconds / min(python):.2f} times Python (target 1.5); "
                  f"{cost.megabytes:.0f} MB, {cost.megabytes / size:.1f} times the file (target 10)")
        print(f"  {min(plain).seconds / min(tenth).seconds:.1f} times the cost of 10,000 (target 12)")
        if len(sys.argv) > 2:
            compare(cli, sys.argv[2], large, output)

        for kind in ("typed exam", "Word", "Markdown", "JSON"):
            few, all_ = (measure([cli, "check", str(write_as(kind, folder / "typed", count))], output)
                         for count in (10_000, 100_000))
            print(f"  {kind}: {all_.seconds:.2f} s, {all_.megabytes:.0f} MB, exit {all_.status}; "
                  f"{all_.seconds / few.seconds:.1f} times the cost of 10,000")

        print("Refusals under a 1 GB cap (target 1 s, exit 2)")
        for label, write in files_past_the_limits().items():
            write(folder / "hostile")
            cost = measure([cli, "check", str(folder / "hostile"), "--json"], output)
            code = output.read_text(encoding="utf-8").partition('"code": "')[2].partition('"')[0]
            print(f"  {label}: {cost.seconds:.2f} s, {cost.megabytes:.0f} MB, exit {cost.status}, {code}")


if __name__ == "__main__":
    main()
