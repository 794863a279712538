"""Replaces words at random, so that a model uses captions and layout and does not overfit the generator's words."""

import re
import string
from collections import deque
from random import Random

from invoicegen.fields import CLASSES
from vies.parsing.identifiers import IDENTIFIER_PATTERNS
from vies.structures.ground_truth import CLASS, ENTITY, GroundTruth

_CONSONANTS, _VOWELS = "bcdfghklmnprstvwz", "aeiou"
# Countries and VAT number formats that the generator lacks. "#" stands for a digit.
_COUNTRY_CODES = ("AT", "CH", "CZ", "DK", "EE", "ES", "FI", "HU", "IE", "IT", "LT", "NO", "PL", "PT", "RO", "SE", "SK")
_VAT_FORMATS = ("ATU########", "CHE-###.###.###", "ESB########", "IE#######T", "IE#######WH", "NO#########MVA")
_CASE_FUNCTIONS = (str.title, str.title, str.upper, str.lower)
_CODE_CHARACTER_SETS = (
    string.digits,
    string.ascii_uppercase,
    string.digits + string.ascii_uppercase,
    "0123456789abcdef",
)


class WordSubstitution:
    """Replaces words with pseudowords, random codes, or words of the pages that it has processed."""

    def __init__(self, classes: list[str], rng: Random) -> None:
        self.classes, self.rng = classes, rng
        self.word_history: deque[str] = deque(["word"], maxlen=4000)

    def __call__(self, ground_truth: GroundTruth) -> list[str]:
        """Return one text per word of `ground_truth`. All occurrences of a word get the same replacement."""
        texts, rng = ground_truth.words.texts, self.rng
        alphabetic_words = [text for text in dict.fromkeys(texts) if text.isalpha()]
        self.word_history.extend(rng.sample(alphabetic_words, min(len(alphabetic_words), 20)))
        probability = rng.uniform(0, 0.08)
        replacements = {
            text: self._sample_pseudoword(text)
            for text in alphabetic_words
            if len(text) > 3 and rng.random() < probability
        }
        words_by_entity: dict[tuple[int, int], list[str]] = {}
        for text, labels, span in zip(texts, ground_truth.labels.tolist(), ground_truth.spans.tolist(), strict=True):
            if labels[CLASS] > 0 and span == [0, 1]:
                words_by_entity.setdefault((labels[CLASS], labels[ENTITY]), []).append(text)
        selected_classes = {class_index for class_index, _ in words_by_entity if rng.random() < 0.25}
        for (class_index, _), words in words_by_entity.items():
            if class_index in selected_classes:
                replacements |= self._sample_entity_replacements(self.classes[class_index], words)
        return [replacements.get(text, text) for text in texts]

    def _sample_entity_replacements(self, class_name: str, words: list[str]) -> dict[str, str]:
        """Return replacements for some of one entity's `words` that are plausible for `class_name`."""
        rng = self.rng
        if class_name.endswith(("_name", "_description", "_address")):
            change_case, use_history = rng.choice(_CASE_FUNCTIONS), rng.random() < 0.6
            replacements = {
                word: change_case(rng.choice(self.word_history) if use_history else self._sample_pseudoword(word))
                for word in words
                if word.isalpha() and (len(word) > 4 or word.istitle() or rng.random() < 0.3)
            }
            return {old: new[0].upper() + new[1:] if old == words[0] else new for old, new in replacements.items()}
        if class_name.endswith(("_number", "_reference", "_code")) and "company" not in class_name:
            return {word: self._sample_code() for word in words if len(word) > 3 and re.search(r"\d", word)}
        if class_name in IDENTIFIER_PATTERNS and rng.random() < 0.6 and re.match(r"[A-Z]{2}", words[0]):
            if class_name != "iban" and len(words) == 1 and rng.random() < 0.5:
                return {words[0]: re.sub("#", lambda _: rng.choice(string.digits), rng.choice(_VAT_FORMATS))}
            return {words[0]: rng.choice(_COUNTRY_CODES) + words[0][2:]}
        if class_name not in CLASSES:  # external data sets are so small that the model would memorize their values
            return {
                word: re.sub("[A-Za-z]{4,}", lambda match: self._sample_pseudoword(match[0]), word) for word in words
            }
        return {}

    def _sample_pseudoword(self, word: str) -> str:
        """Return random letters with the length, case and vowel positions of `word`."""
        letters = (self.rng.choice(_VOWELS if letter.lower() in _VOWELS else _CONSONANTS) for letter in word)
        return "".join(new.upper() if old.isupper() else new for old, new in zip(word, letters, strict=True))

    def _sample_code(self) -> str:
        """Return a document number or product code of one to four groups, at least one of them numeric."""
        rng = self.rng
        extra_sets = rng.choices(_CODE_CHARACTER_SETS, (4, 4, 1, 0.3), k=rng.choice((0, 1, 1, 2, 3)))
        character_sets = [string.digits, *extra_sets]
        rng.shuffle(character_sets)
        max_length = 12 // len(character_sets) + 1
        separator = rng.choice(("", "", "-", "-", "/", "_", "."))
        return separator.join("".join(rng.choices(chars, k=rng.randint(1, max_length))) for chars in character_sets)
