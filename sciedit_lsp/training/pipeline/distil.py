"""The shipped spaCy pipeline: tags, dependencies and entities on one encoder, distilled from a stock pipeline."""

import random
from itertools import islice
from pathlib import Path

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import minibatch
from thinc.api import fix_random_seed
from tqdm import tqdm

from sciedit_lsp.language.spacy_runtime import load_pipeline, make_doc
from sciedit_lsp.training.corpus import sample_sentences
from sciedit_lsp.training.pipeline.teacher import Label, label_sentences
from sciedit_lsp.training.pipeline.twins import add_errors

_UNUSED = ("senter", "attribute_ruler", "lemmatizer")
_TEST_SENTENCES = 1500
_BATCH = 48
_LEARNING_RATE = 1e-3
_FAULTY_SHARE = 0.4
_ENTITY_MODEL = {
    "@architectures": "spacy.TransitionBasedParser.v2",
    "state_type": "ner",
    "extra_state_tokens": False,
    "hidden_width": 32,
    "maxout_pieces": 2,
    "use_upper": True,
    "tok2vec": {"@architectures": "spacy.Tok2VecListener.v1", "width": 96, "upstream": "tok2vec"},
}


def train_pipeline(
    corpus: Path, output: Path, *, teacher: str, start: str, sentences: int, seed: int
) -> dict[str, float]:
    """Writes the pipeline to `output`; returns its agreement with the teacher on sentences it did not learn from."""
    fix_random_seed(seed)
    generator = random.Random(seed)
    texts = [sentence.text for sentence in sample_sentences(corpus, sentences + _TEST_SENTENCES, seed=seed)]
    labelled = label_sentences(load_pipeline(teacher, exclude=_UNUSED), texts)
    student = load_pipeline(start, exclude=(*_UNUSED, "ner"))
    examples = (
        _example(student, add_errors(labels, generator) if generator.random() < _FAULTY_SHARE else labels)
        for labels in labelled
    )
    tests = list(islice(examples, _TEST_SENTENCES))
    entities = student.add_pipe("ner", config={"model": _ENTITY_MODEL})
    entities.initialize(lambda: tests, nlp=student)  # type: ignore[attr-defined]
    optimizer = student.create_optimizer()
    total = len(texts) - len(tests)
    for step, batch in enumerate(minibatch(tqdm(examples, total=total, desc="pipeline", unit="sentence"), _BATCH)):
        optimizer.learn_rate = _LEARNING_RATE * min((step + 1) / 50, 1.02 - step * _BATCH / total)
        student.update(batch, sgd=optimizer)
    scores = student.evaluate(tests)
    _save(student, output)
    return {name: round(scores[name], 3) for name in ("tag_acc", "dep_uas", "dep_las", "ents_f")}


def _example(student: Language, labels: list[Label]) -> Example:
    position = {id(label): index for index, label in enumerate(labels)}
    predicted = make_doc(student, [label.word for label in labels], [label.space for label in labels])
    reference = Doc(
        student.vocab,
        words=[token.text for token in predicted],
        spaces=[label.space for label in labels],
        tags=[label.tag for label in labels],
        deps=[label.dep for label in labels],
        heads=[position.get(id(label.head), index) for index, label in enumerate(labels)],
        ents=[label.entity for label in labels],
    )
    return Example(predicted, reference)


def _save(student: Language, output: Path) -> None:
    """Leaves out what only slows loading: the strings seen in training, and spaCy's tokenizer."""
    student.meta = {"lang": "en", "name": "sciedit", "version": "1.0.0", "license": "MIT", "spacy_version": ">=3.8,<4"}
    student.to_disk(output, exclude=["tokenizer"])
    (output / "vocab" / "strings.json").write_text("[]", encoding="utf-8")
