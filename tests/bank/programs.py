"""Turns listings into programs, and runs them. docs/bank.md states how each language's listing is wrapped."""

import os
import re
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

JAVA_IMPORTS = "".join(f"import {package}.*; " for package in (
    "java.io", "java.nio.file", "java.util", "java.util.function", "java.util.stream", "java.awt.event", "javax.swing"))
JAVA_TYPE = re.compile(r"@|import |((public|abstract|final|sealed|non-sealed) )*(class|interface|enum|record) ")
CPP_HEADERS = "algorithm fstream functional iostream map memory set sstream stdexcept string vector".split()
CPP_COMPILER = ("g++", "-std=c++20", "-pedantic-errors", "-pipe")


@dataclass(frozen=True)
class Outcome:
    """What a program did. `lines` are those that the compiler rejected, or the outermost one that threw."""

    compiled: bool
    output: str = ""
    thrown: str = ""
    lines: tuple[int, ...] = ()


def execute(folder: Path, *command: str | Path) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8",
                          timeout=900, env={**os.environ, "LC_ALL": "C.UTF-8"})


def java_files(listing: str) -> dict[str, str]:
    """The listing as source files, in which every line keeps its number."""
    lines = listing.split("\n")
    files = {"Main": [""] * len(lines)}
    package = "Types"
    owner = package
    in_main = False
    for number, line in enumerate(lines):
        if line.startswith("package "):
            package = owner = f"Package{number}"
        elif JAVA_TYPE.match(line):
            owner = package
        elif re.match(r"[\w(]", line):
            owner = "Main"
            if not in_main and not line.startswith("static "):
                line = "public static void main(String[] args) throws Exception { " + line
                in_main = True
        files.setdefault(owner, [""] * len(lines))[number] = line
    ending = "}}" if in_main else "public static void main(String[] args) {}}"
    sources = {"Main": JAVA_IMPORTS + "class Main { " + "\n".join(files.pop("Main")) + "\n" + ending}
    for name, own_lines in files.items():
        text = "\n".join(own_lines)
        public = re.search(r"^public (?:\w+ )*?(?:class|interface|enum|record) (\w+)", text, re.MULTILINE)
        sources[public[1] if public else name] = JAVA_IMPORTS + text if name == "Types" else text
    return sources


def run_java(listings: list[str], scratch: Path) -> list[Outcome]:
    for number, listing in enumerate(listings):
        (scratch / str(number)).mkdir()
        for name, source in java_files(listing).items():
            (scratch / str(number) / f"{name}.java").write_text(source, encoding="utf-8")
    runner = Path(__file__).resolve().with_name("Runner.java")
    result = execute(scratch, "java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Djava.awt.headless=true",
                     runner, *map(str, range(len(listings))))
    if result.returncode != 0:
        raise OSError(f"Runner.java failed:\n{result.stderr}")
    outcomes = []
    for report in result.stdout.split("\0")[:-1]:
        compiled, thrown, lines, output = report.split("\t", 3)
        outcomes.append(Outcome(compiled == "true", output, thrown, tuple(map(int, lines.split()))))
    return outcomes


def run_cpp(listings: list[str], scratch: Path) -> list[Outcome]:
    includes = "".join(f"#include <{header}>\n" for header in CPP_HEADERS)
    (scratch / "implied.h").write_text(includes + "using namespace std;\n")
    execute(scratch, *CPP_COMPILER, "implied.h").check_returncode()
    return [run_one_cpp(listing, scratch) for listing in listings]


def run_one_cpp(listing: str, scratch: Path) -> Outcome:
    whole = "int main()" in listing
    (scratch / "listing.cpp").write_text(listing + "\n", encoding="utf-8")
    build = execute(scratch, *CPP_COMPILER, "-include", "implied.h", "listing.cpp",
                    "-olisting" if whole else "-fsyntax-only")
    if build.returncode != 0:
        lines = re.findall(r"^listing\.cpp:(\d+):\d+: +(?:error|required from here)", build.stderr, re.MULTILINE)
        return Outcome(False, lines=tuple(sorted(set(map(int, lines)))))
    if not whole:
        return Outcome(True)
    result = execute(scratch, scratch / "listing")
    ending = {0: "", -signal.SIGABRT: "terminate"}.get(result.returncode, f"exit {result.returncode}")
    return Outcome(True, result.stdout, ending)


def run_python(listings: list[str], scratch: Path) -> list[Outcome]:
    return [run_one_python(listing, scratch) for listing in listings]


def run_one_python(listing: str, scratch: Path) -> Outcome:
    (scratch / "listing.py").write_text(listing + "\n", encoding="utf-8")
    result = execute(scratch, sys.executable, "-I", "-S", "listing.py")
    if result.returncode == 0:
        return Outcome(True, result.stdout)
    last_traceback = result.stderr.rpartition("Traceback (most recent call last):")[2]
    thrown = re.findall(r"^(?:\w+\.)*(\w+)", last_traceback, re.MULTILINE)[0]
    line = re.findall(r'listing\.py", line (\d+)', last_traceback)[0]
    return Outcome("Traceback" in result.stderr, result.stdout, thrown, (int(line),))


RUNNERS = {"java": run_java, "cpp": run_cpp, "python": run_python}
