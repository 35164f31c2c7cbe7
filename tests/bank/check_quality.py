#!/usr/bin/env python3
"""Print the shipped banks' figures, and fail if one is out of the bounds that docs/bank.md explains."""

import re
import sys
from collections import Counter
from collections.abc import Iterator

import tricks
from bank import FENCE, FILES, Question, read_bank
from check_listings import BLANK, asks_for_line, asks_for_result

BEST_TRICK = 0.32
LEAST = {"questions": 500, "java": 190, "cpp": 75, "python": 75, "listings": 200, "diagrams": 50, "ENADE": 28}
SHARES = {"recall": (0.0, 0.30), "code": (0.45, 1.0), "design": (0.20, 1.0)}
LEAST_IN_TOPIC = 15
STOCK_ANSWERS = {"offering a compile error": re.compile("Erro de compilação|Compile error"),
                 "offering an exception": re.compile("(lança|throws|raises) `", re.IGNORECASE)}
LEVELS = ("1", "2", "3")


def faults_of(question: Question) -> Iterator[str]:
    lines = question.listing.split("\n")
    if question.level not in LEVELS or question.skill not in SHARES:
        yield "needs a level and a skill"
    if question.language not in ("", "java", "cpp", "python"):
        yield "has an unknown language"
    if not question.topic or not 0 < len(question.explanation) <= 300:
        yield "needs a topic, and an explanation of at most 300 characters"
    if len(FENCE.findall(question.statement)) != bool(question.listing or question.diagram):
        yield "may have one block: a listing in its own language, or a diagram"
    if question.listing and not (4 <= len(lines) <= 15 and max(map(len, lines)) <= 56):
        yield "needs a listing of 4 to 15 lines and at most 56 columns"
    if question.prose != question.statement and (len(question.prose) > 170 or
                                                 max(map(len, question.alternatives)) > 75):
        yield "has a block, so its prose may have 170 characters and each alternative 75"
    if sum(1 + len(line) // 91 for line in question.prose.split("\n")) > 9:
        yield "has more than nine lines of 90 characters"
    if len(set(question.alternatives)) != len(question.alternatives):
        yield "repeats an alternative"


def counts_of(bank: list[Question]) -> dict[str, int]:
    languages = Counter(question.language or "no language" for question in bank)
    return {"questions": len(bank), **languages,
            "listings": sum(bool(question.listing) for question in bank),
            "diagrams": sum(bool(question.diagram) for question in bank),
            "ENADE": sum(bool(re.search(r"^II\. ", question.prose, re.MULTILINE)) for question in bank)}


def check_mix(bank: list[Question]) -> Iterator[str]:
    counts = counts_of(bank)
    print(", ".join(f"{name} {count}" for name, count in counts.items()))
    yield from (f"{name}: fewer than {least}" for name, least in LEAST.items() if counts.get(name, 0) < least)
    for skill, (least, most) in SHARES.items():
        share = sum(question.skill == skill for question in bank) / len(bank)
        print(f"{skill}: {share:.1%}")
        if not least <= share <= most:
            yield f"{skill}: not within {least:.0%} and {most:.0%}"
    print("For a Java class, by level:")
    for topic in dict.fromkeys(question.topic for question in bank):
        levels = Counter(each.level for each in bank if each.topic == topic and each.language in ("", "java"))
        print(f"  {topic}:", *(levels[level] for level in LEVELS))
        if levels.total() < LEAST_IN_TOPIC or len(levels) < len(LEVELS):
            yield f"{topic}: needs {LEAST_IN_TOPIC} questions for a Java class, over all levels"


def check_tricks(locale: str, bank: list[Question]) -> Iterator[str]:
    groups = {"all": bank,
              "results": [question for question in bank if asks_for_result(question)],
              "blanks": [question for question in bank if BLANK in question.listing],
              "no listing": [question for question in bank if not question.listing]}
    scores_in = {name: tricks.scores(questions) for name, questions in groups.items()}
    groups["lines"] = [question for question in bank if asks_for_line(question)]
    scores_in["lines"] = tricks.line_scores(groups["lines"])
    for name, wording in STOCK_ANSWERS.items():
        groups[name] = [question for question in groups["results"] if any(map(wording.search, question.alternatives))]
        scores_in[name] = tricks.wording_scores(groups[name], wording)
    for name, scores in scores_in.items():
        best = max(sorted(scores), key=lambda trick: scores[trick])
        print(f"Best trick, {locale}, {name} ({len(groups[name])}): {best}, {scores[best]:.1%}")
        yield from (f"{locale}, {name}: {trick} scores {score:.1%}"
                    for trick, score in scores.items() if score > BEST_TRICK)


def check_twins(portuguese: list[Question], english: list[Question]) -> Iterator[str]:
    def outline(question: Question) -> tuple[object, ...]:
        return question.level, question.language, question.skill, question.key, question.statement.count("\n")

    topics: dict[str, str] = {}
    for one, other in zip(portuguese, english, strict=True):
        if outline(one) != outline(other) or topics.setdefault(one.topic, other.topic) != other.topic:
            yield f"{other.place}: is not the twin of {one.place}"
    has_lines = ["\n" in question.statement for question in portuguese]
    if has_lines != sorted(has_lines):
        yield "the questions of one line must come first"


def main() -> int:
    banks = {locale: read_bank(locale) for locale in FILES}
    problems = [*check_mix(banks["pt"]), *check_twins(banks["pt"], banks["en"])]
    for locale, bank in banks.items():
        problems += [f"{question.place}: {fault}" for question in bank for fault in faults_of(question)]
        problems += check_tricks(locale, bank)
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, ValueError) as error:
        sys.exit(f"check_quality: {error}")
