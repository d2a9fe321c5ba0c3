import codecs

import pytest

from support.samples import SAMPLES
from tablekeep_rules import limits
from tablekeep_rules.files.problems import FileError
from tablekeep_rules.files.sheets import open_sheet
from tablekeep_rules.files.storage.encoding import decode

DARREN = (SAMPLES / "darren.yaml").read_text(encoding="utf-8")
WESTERN = ["Zoë", "José", "É", "Æthelred", "“Red” O’Neil", "½ €"]
NAMES = ["Ada", *WESTERN, "🐉", "龍", "山田太郎", "שרה", "Ярослав"]
UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


def texts(name):
    """Very short, usual, and with the only letter that tells far from the start."""
    yield f"name: {name}\nxp: 1\n"
    yield DARREN.replace("Darren", name)
    yield DARREN + "# padding\n" * 30_000 + f"# {name}\n"


@pytest.mark.parametrize("marks", [0, 1, 2])
@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_and_written_back_as_it_was(encoding, marks):
    for text in (text for name in NAMES for text in texts(name)):
        content = ("\ufeff" * marks + text.replace("\n", "\r\n")).encode(encoding)
        decoded = decode(content, "x")
        assert (decoded.text, decoded.encoding, decoded.warnings) == (text, encoding, ())
        assert decoded.encode(text) == content


@pytest.mark.parametrize("name", WESTERN)
def test_windows_1252_warns_at_its_first_letter(name):
    for text in (*texts(name), f"name: {name}"):
        decoded = decode(text.encode("cp1252"), "x")
        assert (decoded.text, decoded.encode(text)) == (text, text.encode("cp1252"))
        (warning,) = decoded.warnings
        line = text.split("\n")[warning.line - 1]
        assert line[: warning.column - 1].isascii() and not line[warning.column - 1].isascii()


@pytest.mark.parametrize("text", ["", "\n", "a", "name: Ada\n", "a\x1b\x01\n", "%PDF-1.4 ë"])
def test_what_tells_no_encoding_is_utf_8(text):
    decoded = decode(text.encode(), "x")
    assert (decoded.text, decoded.encode("Łucja"), decoded.warnings) == (text, "Łucja".encode(), ())


def test_the_last_letter_of_the_largest_file_counts():
    text = "#" * (limits.FILE_BYTES - 3) + "ë\n"
    assert decode(text.encode(), "x").text == decode(text.encode("cp1252"), "x").text == text


@pytest.mark.parametrize(
    ("content", "place", "words"),
    [
        (codecs.BOM_UTF8 + b"name: Zo\xeb\n", (1, 9), "not UTF-8 text"),
        (codecs.BOM_UTF8 + b"xp: 1\r\nname: \x81\n", (2, 7), "not UTF-8 text"),
        ("name: Ada\n".encode("utf-16") + b"x", (2, 1), "not UTF-16 text"),
        (b"name: \x81\n", (1, 1), "not a text file"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), (1, 1), "not a text file"),
        (b"name: Ada\x0c\n", (1, 10), "page break"),
    ],
)
def test_a_bad_file_says_what_is_wrong_and_where(tmp_path, content, place, words):
    (path := tmp_path / "x.yaml").write_bytes(content)
    with pytest.raises(FileError) as caught:
        open_sheet(path)
    (problem,) = caught.value.problems
    assert (problem.line, problem.column) == place and words in problem.message
