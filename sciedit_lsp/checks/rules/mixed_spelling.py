from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from sciedit_lsp.checks.options import CheckOptions
from sciedit_lsp.checks.patterns.neighbours import after, before
from sciedit_lsp.checks.rewriting import rewrite
from sciedit_lsp.checks.rule import DocumentRule, Mention, Related, Suggestion
from sciedit_lsp.checks.spelling.dialects import Departure, departures, usage_of
from sciedit_lsp.checks.spelling.places import has_title_case, is_plain_prose, opens_sentence
from sciedit_lsp.language.inflection import match_case
from sciedit_lsp.language.lexicon import spelling_variant
from sciedit_lsp.language.sentence import ParsedSentence, Token

# With a capital these are a name, or part of one, even where the capital has another reason.
_IN_NAMES = frozenset("center centre defence defense gray grey harbor harbour labor labour programme".split())


class MixedSpelling(DocumentRule):
    """American and British spellings are mixed.

    Either is right, but a document should keep to one. The `dialect` setting decides which; without it the document's
    majority does, and the finding links to a place that shows it. British text may use -ize throughout (Oxford
    spelling) or -ise throughout. Names and quotations keep their spelling. A form that both sides accept, such as
    "judgment" or "sulfur", is reported only beside its twin.

    Before: The colour of each neighbour depends on the color of the root.

    After: The colour of each neighbour depends on the colour of the root.
    """

    name = "mixed-spelling"

    def observe(self, sentence: ParsedSentence) -> Iterator[Mention]:
        for token in sentence.tokens:
            if (variant := spelling_variant(token.lower)) and _is_the_authors_choice(sentence, token):
                yield Mention(token.start, token.end, token.text, usage_of(variant))

    def judge(self, mentions: Sequence[tuple[int, Mention]], options: CheckOptions) -> Iterator[tuple[int, Suggestion]]:
        for departure in departures(mentions, options):
            yield departure.sentence, self._suggestion(departure)

    def _suggestion(self, departure: Departure) -> Suggestion:
        mention, related = departure.mention, None
        right = match_case(departure.counterpart, mention.key)
        if departure.example:
            number, example = departure.example
            related = Related(number, example.start, example.end, f"“{example.key}” is written here")
        message = f"“{mention.key}” {departure.reason}. Write “{right}”."
        suggestion = rewrite(self, mention.start, mention.key, right, message=message, safe=mention.key.islower())
        return replace(suggestion, related=related)


def _is_the_authors_choice(sentence: ParsedSentence, token: Token) -> bool:
    if not is_plain_prose(sentence, token):
        return False
    if token.text.islower():
        return True
    if not token.text.istitle() or token.lower in _IN_NAMES:
        return False
    if has_title_case(sentence):
        return not (token.lower.startswith("organi") and before(sentence, token).text.istitle())
    following = after(sentence, token, 2 if after(sentence, token).text in ("for", "of") else 1)
    return opens_sentence(sentence, token) and not following.text.istitle()
