"""What a child reads is short, and names people. This checks the English of src/text."""

import re

import harness
from harness import ROOT, run

MAX_WORDS = 10
MAX_SENTENCES = 2
# A player is named, and is a mark only where the sentence says whose mark that is.
NAMELESS = re.compile(r"\b([Tt]he(y|m|ir)|(?<!%s is )[XO])\b")
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2"]


def sentences_for_children(*sources):
    """The strings that end as a sentence does, but for those that only a screen reader says."""
    template = run("xgettext", "--from-code=UTF-8", "--output=-", "--no-wrap", "--add-comments",
                   *(f"--keyword={keyword}" for keyword in KEYWORDS), *sources)
    for entry in template.split("\n\n")[1:]:
        comment = " ".join(re.findall(r"^#\. \W*(.*)", entry, re.M))
        if "screen reader" not in comment:
            yield from re.findall(r'^msgid(?:_plural)? "(.*[.!?…])"$', entry, re.M)


def faults_of(text):
    sentences = re.split(r"(?<=[.!?…]) ", text)
    if len(sentences) > MAX_SENTENCES:
        yield "too many sentences"
    if any(len(sentence.split()) > MAX_WORDS for sentence in sentences):
        yield "too long"
    if NAMELESS.search(text):
        yield "no name"


def faults_in(*sources):
    return [(text, fault)
            for text in sentences_for_children(*sources) for fault in faults_of(text)]


class Wording(harness.TestCase):
    def test_the_english_is_short_and_names_people(self):
        self.assertEqual(faults_in(*sorted((ROOT / "src" / "text").glob("*.c"))), [])

    def test_each_fault_is_found(self):
        folder = self.folder_with({"a.c": """
            _ ("This sends them where they can’t make two in a row yet.");
            N_ ("Stop O from winning.");
            C_ ("a draw", "One. Two! Three?");
            _ ("%s is X and %s is O.");
            /* Translators: for a screen
             * reader. */
            _ ("Look at the line from row 1, column 1 to row 3, column 3.");
            """})
        self.assertEqual([fault for _, fault in faults_in(folder / "a.c")],
                         ["too long", "no name", "no name", "too many sentences"])


if __name__ == "__main__":
    harness.main()
