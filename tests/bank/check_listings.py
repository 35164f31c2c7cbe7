#!/usr/bin/env python3
"""Compile and run every listing of both shipped banks, and compare what it does with each alternative.

The wording of a question says how it is checked: see docs/bank.md.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import astuple, dataclass
from pathlib import Path

from bank import FILES, Question, read_bank
from programs import RUNNERS, Outcome

BLANK = "_____"
LINE = re.compile(r"(?:Linha|Line) (\d+)")
CHANGE = re.compile(r"(?:Linha|Line) (\d+): (?:trocar|tirar|change|remove) `([^`]+)`(?: (?:por|to) `([^`]+)`)?")
GOAL = re.compile(r"(?:imprima|imprimir|print) `([^`]+)`")
ABOUT_COMPILING = re.compile(r"compil")
LINE_BREAKS_IGNORED = re.compile(r"quebras de linha|line breaks")
RESULTS = (
    r"`(?P<output>[^`]+)`",
    r"Termina sem erro e sem imprimir|Ends normally, printing nothing",
    r"(?:Lança|Throws|Raises) `(?P<thrown>\w+)`(?: sem imprimir nada| without printing)?",
    r"(?:Imprime|Prints) `(?P<output>[^`]+)` (?:e lança|and throws|and raises) `(?P<thrown>\w+)`",
    r"(?:Chama|Calls) `std::(?P<thrown>terminate)`",
    r"(?P<rejected>Erro de compilação|Compile error)",
)


@dataclass(frozen=True)
class Claim:
    """Something that a question says of a program, and whether the bank holds it to be true."""

    text: str
    program: str
    holds: Callable[[Outcome], bool]
    expected: bool


def result_in(text: str) -> Outcome | None:
    """The result that an alternative states, if it is in one of the fixed wordings."""
    for wording in RESULTS:
        if match := re.fullmatch(wording, text):
            parts = match.groupdict()
            return Outcome("rejected" not in parts, parts.get("output", ""), parts.get("thrown", ""))
    return None


def asks_for_result(question: Question) -> bool:
    return question.skill == "code" and BLANK not in question.listing and all(map(result_in, question.alternatives))


def asks_for_line(question: Question) -> bool:
    return all(map(LINE.fullmatch, question.alternatives))


def gives(question: Question, result: Outcome | None) -> Callable[[Outcome], bool]:
    def holds(outcome: Outcome) -> bool:
        output = outcome.output.strip()
        if LINE_BREAKS_IGNORED.search(question.prose):
            output = output.replace("\n", " ")
        return result == Outcome(outcome.compiled, output, outcome.thrown)
    return holds


def fails_at(question: Question, text: str) -> Callable[[Outcome], bool]:
    while_running = not ABOUT_COMPILING.search(question.prose)
    return lambda outcome: outcome.compiled == while_running and outcome.lines == (int(text.split()[1]),)


def goal_of(question: Question) -> Callable[[Outcome], bool]:
    if goal := GOAL.search(question.prose):
        return gives(question, Outcome(True, goal[1]))
    if ABOUT_COMPILING.search(question.prose):
        return lambda outcome: outcome.compiled
    raise ValueError(f"{question.place}: the statement asks neither for an output nor that the code compile")


def changed(question: Question, text: str) -> str:
    change = CHANGE.fullmatch(text)
    lines = question.listing.split("\n")
    if not change or lines[int(change[1]) - 1].count(change[2]) != 1:
        raise ValueError(f"{question.place}: {text!r} does not name one place in the listing")
    lines[int(change[1]) - 1] = lines[int(change[1]) - 1].replace(change[2], change[3] or "")
    return "\n".join(lines)


def claims_of(question: Question) -> tuple[str, list[Claim]]:
    """The way in which a question with a listing is checked, and its claims."""
    listing = question.listing
    choices = [(text, number == question.key) for number, text in enumerate(question.alternatives)]
    if BLANK in listing:
        return "blank", [Claim(text, listing.replace(BLANK, text.strip("`")), goal_of(question), right)
                         for text, right in choices]
    if any(map(CHANGE.fullmatch, question.alternatives)):
        changes = [Claim(text, changed(question, text), goal_of(question), right) for text, right in choices]
        return "change", [Claim("It needs no change", listing, goal_of(question), False), *changes]
    if asks_for_line(question):
        return "line", [Claim(text, listing, fails_at(question, text), right) for text, right in choices]
    if asks_for_result(question):
        return "result", [Claim(text, listing, gives(question, result_in(text)), right) for text, right in choices]
    if question.skill == "code":
        raise ValueError(f"{question.place}: a question on reading code needs a wording that can be checked")
    return "sound", [Claim("It compiles and runs", listing, lambda seen: seen.compiled and not seen.thrown, True)]


def run_all(programs: set[tuple[str, str]], cache: Path | None) -> dict[tuple[str, str], Outcome]:
    """The outcome of each (language, listing), which is run only if the cache lacks it."""
    outcomes = {}
    if cache and cache.exists():
        for language, listing, (compiled, output, thrown, lines) in json.loads(cache.read_text()):
            outcomes[language, listing] = Outcome(compiled, output, thrown, tuple(lines))
    for language, run in RUNNERS.items():
        if listings := sorted(listing for its, listing in programs - outcomes.keys() if its == language):
            with tempfile.TemporaryDirectory() as scratch:
                for listing, outcome in zip(listings, run(listings, Path(scratch)), strict=True):
                    outcomes[language, listing] = outcome
    if cache:
        cache.write_text(json.dumps([[*program, astuple(outcome)] for program, outcome in outcomes.items()]))
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, help="a file that keeps outcomes, so that only new listings are run")
    cache = parser.parse_args().cache

    ways: dict[str, Counter[str]] = {locale: Counter() for locale in FILES}
    claims: list[tuple[Question, Claim]] = []
    for locale in FILES:
        for question in read_bank(locale):
            if question.listing:
                way, its_claims = claims_of(question)
                ways[locale][way] += 1
                claims += [(question, claim) for claim in its_claims]

    programs = {(question.language, claim.program) for question, claim in claims}
    outcomes = run_all(programs, cache)
    problems = 0
    for question, claim in claims:
        outcome = outcomes[question.language, claim.program]
        if claim.holds(outcome) != claim.expected:
            problems += 1
            print(f"{question.place}: {claim.text!r} should be {claim.expected}, but got {outcome}", file=sys.stderr)
    for locale, counts in ways.items():
        print(f"{locale}: {counts.total()} listings;", ", ".join(f"{way} {n}" for way, n in counts.most_common()))
    print(f"{len(programs)} programs, {problems} problems")
    return 1 if problems else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, ValueError, subprocess.SubprocessError) as error:
        sys.exit(f"check_listings: {error}")
