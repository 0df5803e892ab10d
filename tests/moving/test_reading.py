import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.cli import main
from bot.exports import json_reader
from bot.exports.import_check import prepare_import
from bot.exports.parsing import read_json
from game.text import Refusal
from locales import Translator
from tests.moving.stored import document_in, written
from tests.moving.test_json import DOCUMENT, changed

START = '{"format":1,"audience":"gm",'
TEXTS = st.text(st.sampled_from('\\"ud83я🎲\n'), max_size=8)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**53), 2**53) | TEXTS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXTS, inner, max_size=4),
    max_leaves=15,
)


def refusal_of(content, folder):
    (source := folder / "quest.json").write_text(content, encoding="utf-8")
    with pytest.raises(Refusal) as caught:
        prepare_import(source, folder / "scratch")
    assert list(folder.iterdir()) == [source]
    return Translator("en").plain(pickle.loads(pickle.dumps(caught.value)).text)


@given(st.lists(VALUES), st.lists(VALUES), st.integers(4, 40), st.booleans())
def test_json_reads_the_same_wherever_its_chunks_end(first, second, chunk, escaped):
    document = {"first": first, "format": 1, "second": second}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_reader, "CHUNK", chunk)
        assert read_json(json.dumps(document, ensure_ascii=escaped).encode()) == document


@given(st.binary(max_size=20), st.integers(0, 40), st.sampled_from(["utf-8", "utf-16"]))
def test_any_bytes_are_read_or_refused(noise, at, encoding):
    content = '{"format": 1, "a": ["я\\n", {"b": 1.5}]}'.encode(encoding)
    try:
        assert read_json(content[:at] + noise + content[at:])["format"] == 1
    except Refusal as refusal:
        assert Translator("ru").plain(refusal.text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le"])
def test_a_file_imports_in_any_unicode_encoding_and_order_of_keys(encoding, tmp_path):
    backwards = dict(reversed(DOCUMENT.items()))
    (source := tmp_path / "quest.json").write_text(json.dumps(backwards, ensure_ascii=False), encoding)
    prepared = pickle.loads(pickle.dumps(prepare_import(source, tmp_path / "scratch")))
    assert (prepared.title, prepared.chapters) == ("Отлив", 2)
    assert 0 < prepared.size < prepared.scratch.stat().st_size
    again = document_in(written(prepared.scratch, quest_id=prepared.quest_id)[1])
    for chapter, before in zip(again["chapters"], DOCUMENT["chapters"], strict=True):
        for seal, old in zip(chapter["seals"], before["seals"], strict=True):
            assert (seal["hash"] == old["hash"]) == (old["secret"] is not None)
            seal["hash"] = old["hash"]
    assert again == DOCUMENT


def test_a_broken_encoding_is_named_with_its_line():
    with pytest.raises(Refusal, match="files-bad-encoding") as caught:
        read_json(b"{" + b"\n" * 200_000 + '"я"'.encode("cp1251"))
    assert caught.value.text.args == {"line": 200_001}


HOSTILE = {
    "empty objects": (START + '"chapters":[' + "{}," * 500_000, "chapters", "too many values"),
    "deep nesting": (START + '"ledger":' + "[" * 100_000, "ledger.0", "nested too deep"),
    "a huge list": (
        START + '"chapters":[{"marks":[' + "1000," * 2_000_000,
        "chapters.0.marks",
        "too many values",
    ),
    "a huge text": (START + '"chapters":[{"text":"' + "я" * 3_000_000, "chapters.0.text", "too long"),
    "a huge number": (START + '"last_id":' + "9" * 10_000 + "}", "last_id", "out of range"),
    "many keys": (START + "".join(f'"{n}":0,' for n in range(1000)), "", "too many keys"),
    "far down": (START + "\n" * 200_000 + '"title": "я\0"}', "line 200001", "column 1"),
    "cut short": (START + '\n"title": "От', "line 2", "column 13"),
    "half a character": (START + '\n"title": "\\ud83c"}', "line 2", "not JSON"),
    "the other half": (START + '\n"title": "\\udfb2"}', "line 2", "not JSON"),
    "text after the end": ('{"format":1} "more', "line 1", "not JSON"),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_file_is_refused_before_its_end_with_its_cause(name, tmp_path):
    content, where, cause = HOSTILE[name]
    said = refusal_of(content, tmp_path)
    assert where in said and cause in said


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (
            ("chapters", 0, "ballots"),
            [{"round": 1}] * 100_001,
            "chapters.0.ballots: there are too many values",
        ),
        (("chapters", 0, "rolls", 0, "face"), 100, "rolls: Chapter 1"),
        (("chapters", 0, "stage"), "open", "rolled_id"),
        (("chapters", 1), DOCUMENT["chapters"][0], "chapters.1: a record is repeated"),
        (("ledger", 2), DOCUMENT["ledger"][0], "ledger: a record is repeated"),
        (("ledger",), DOCUMENT["ledger"][:-1], "the sums"),
        (("withheld",), "yes", "quest.withheld: this must be true or false"),
        (("title",), ["Отлив"], "quest.title: this must be text"),
    ],
)
def test_a_fault_is_found_as_the_file_streams_by(path, value, cause, tmp_path):
    assert cause in refusal_of(json.dumps(changed(DOCUMENT, path, value)), tmp_path)


def test_verify_refuses_a_chapter_that_would_take_for_ever(tmp_path):
    rolls = DOCUMENT["chapters"][0]["rolls"][:1] * 1001
    (source := tmp_path / "quest.json").write_text(
        json.dumps(changed(DOCUMENT, ("chapters", 0, "rolls"), rolls))
    )
    assert main(["verify", str(source)]) == 2
