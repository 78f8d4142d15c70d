import io

import pytest
from pypdf import PdfReader

from tests.telling import FOREIGN, HOSTILE, captions, tell
from warpmaze.errors import InputError
from warpmaze.exports.formats import pdf


def words(page):
    return " ".join(page.extract_text().split())


def test_a_pdf_has_a_landscape_page_of_vectors_and_text_for_each_step(client):
    url = tell(client, title=FOREIGN)
    answer = client.get(f"{url}.pdf")
    assert answer.mimetype == "application/pdf"
    assert "sandbox" not in answer.headers["Content-Security-Policy"]
    book = PdfReader(io.BytesIO(answer.data))
    assert book.metadata.title == FOREIGN
    for page, caption in zip(book.pages, captions(client, url), strict=True):
        assert (page.mediabox.width, page.mediabox.height, len(page.images)) == (960, 540, 0)
        assert FOREIGN in words(page)
        assert caption in words(page)


@pytest.mark.parametrize("text", [HOSTILE[:-2], "(a) \\ %PDF ) Tj", "Maze → flat ✓, first office"])
def test_words_stay_text_in_a_pdf(story, make, text):
    data = make(story(title=text, last=0, captions={"0": text}), "pdf")
    assert words(PdfReader(io.BytesIO(data)).pages[0]).count(text) == 2


def test_a_pdf_past_its_limit_is_refused(story, make, monkeypatch):
    monkeypatch.setattr(pdf, "MAX_BYTES", 1)
    with pytest.raises(InputError, match="Choose a shorter range"):
        make(story(), "pdf")


@pytest.mark.parametrize("text", ["Maze day 🎉", '#read("notes.txt") $x$ // *a*'])
def test_an_emoji_and_typst_s_markup_are_only_words(story, make, text):
    book = PdfReader(io.BytesIO(make(story(title=text, last=0, captions={"0": text}), "pdf")))
    assert book.metadata.title == text
    assert words(book.pages[0]).count(text.removesuffix(" 🎉")) == 2
