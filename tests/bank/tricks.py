"""What a player who knows nothing of the subject would score, by looking only at the alternatives."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

from bank import Question

FREQUENT = 8  # questions


def chance_of_best(question: Question, merits: Sequence[float]) -> float:
    """The chance of being right by taking the alternative of most merit, and drawing lots in a tie."""
    best = max(merits)
    return 1 / merits.count(best) if merits[question.key] == best else 0


def phrases(text: str) -> set[str]:
    words = re.findall(r"\w+", text.lower())
    return {*words, *map(" ".join, zip(words, words[1:]))}


def likeness(question: Question) -> list[float]:
    return [round(sum(SequenceMatcher(None, text, other).ratio() for other in question.alternatives), 6)
            for text in question.alternatives]


def shapes(question: Question) -> dict[str, list[float]]:
    """The merit that each trick of length, place or likeness gives to each alternative."""
    lengths = [float(len(text)) for text in question.alternatives]
    alike = likeness(question)
    stated = phrases(question.prose)
    merits = {
        "longest": lengths,
        "shortest": [-length for length in lengths],
        "most like the others": alike,
        "odd one out": [-merit for merit in alike],
        "echoes the statement": [float(len(phrases(text) & stated)) for text in question.alternatives],
    }
    for place in range(5):
        merits[f"place {place + 1}"] = [float(number == place) for number in range(len(lengths))]
    return merits


def telling_phrases(question: Question) -> list[set[str]]:
    """The phrases of each alternative, less those that all of them have."""
    each = [phrases(text) for text in question.alternatives]
    shared = each[0].intersection(*each)
    return [own - shared for own in each]


def surplus(question: Question) -> dict[str, float]:
    """For each phrase: whether the key has it, less the chance that it would."""
    each = telling_phrases(question)
    return {phrase: (phrase in each[question.key]) - sum(phrase in own for own in each) / len(each)
            for phrase in set.union(*each)}


def scores(questions: list[Question]) -> dict[str, float]:
    """The share of the questions that each trick gets right."""
    seen: Counter[str] = Counter()
    record: dict[str, float] = {}
    for question in questions:
        for phrase, amount in surplus(question).items():
            seen[phrase] += 1
            record[phrase] = record.get(phrase, 0) + amount
    frequent = {phrase for phrase, count in seen.items() if count >= FREQUENT}

    totals: dict[str, float] = {}
    for question in questions:
        each = telling_phrases(question)
        merits = shapes(question)
        for phrase in frequent:
            merits[f"take '{phrase}'"] = [float(phrase in own) for own in each]
            merits[f"avoid '{phrase}'"] = [float(phrase not in own) for own in each]
        # This player has learnt, from all the other questions, which phrases tend to be right.
        own_part = surplus(question)
        merits["all phrases together"] = [
            round(sum((record[phrase] - own_part[phrase]) / seen[phrase] for phrase in own & frequent), 6)
            for own in each]
        for trick, its_merits in merits.items():
            totals[trick] = totals.get(trick, 0) + chance_of_best(question, its_merits)
    return {trick: total / len(questions) for trick, total in totals.items()}


def line_scores(questions: list[Question]) -> dict[str, float]:
    """The same, where the alternatives are line numbers: always taking the first line offered, or the second..."""
    ranks: Counter[int] = Counter()
    for question in questions:
        numbers = [int(text.split()[1]) for text in question.alternatives]
        ranks[sorted(numbers).index(numbers[question.key])] += 1
    return {f"line {rank + 1} of those offered": count / len(questions) for rank, count in ranks.items()}


def wording_scores(questions: list[Question], wording: re.Pattern[str]) -> dict[str, float]:
    """The same, for always taking an alternative with some wording, and for never taking one."""
    taking = avoiding = 0.0
    for question in questions:
        has_it = [float(bool(wording.search(text))) for text in question.alternatives]
        taking += chance_of_best(question, has_it)
        avoiding += chance_of_best(question, [-merit for merit in has_it])
    return {"take it": taking / len(questions), "avoid it": avoiding / len(questions)}
