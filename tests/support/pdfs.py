"""Reading PDFs back with PDFium, which shares no code with what wrote them."""

import unicodedata
from collections import defaultdict

import pypdfium2
import pypdfium2.raw as pdfium

MARGIN = 36


def squeezed(text):
    """Without spaces, so that a line's wrapping does not matter."""
    return "".join(unicodedata.normalize("NFKC", text).split())


class Pdf:
    def __init__(self, path):
        self.document = pypdfium2.PdfDocument(path.read_bytes())
        self.pages = list(self.document)
        texts = (page.get_textpage().get_text_range() for page in self.pages)
        # PDFium marks a hyphen at a line's end as a soft one.
        texts = (text.replace("\ufffe", "-").replace("\x02", "-") for text in texts)
        self.texts = [" ".join(unicodedata.normalize("NFKC", text).split()) for text in texts]
        self.text = " ".join(self.texts)

    def has(self, words):
        return squeezed(words) in squeezed(self.text)

    def missing(self, *phrases, page=None):
        whole = squeezed(self.text if page is None else self.texts[page])
        return [phrase for phrase in phrases if squeezed(phrase) not in whole]

    def page_of(self, words):
        return next(n for n, text in enumerate(self.texts) if squeezed(words) in squeezed(text))

    def place_of(self, word, number=0):
        """Left, top, right and bottom of where it first stands, in points from the top left."""
        page = self.pages[number]
        letters, height = page.get_textpage(), page.get_height()
        first, length = letters.search(word, match_case=True).get_next()
        left, bottom, right, top = zip(
            *map(letters.get_charbox, range(first, first + length)), strict=True
        )
        return min(left), height - max(top), max(right), height - min(bottom)

    def lines_across(self, number):
        """How many rules run from margin to margin."""
        page, kinds = self.pages[number], [pdfium.FPDF_PAGEOBJ_PATH]
        wide = page.get_width() - 2 * MARGIN - 1
        boxes = (path.get_bounds() for path in page.get_objects(filter=kinds))
        return sum(right - left > wide and top - bottom < 3 for left, bottom, right, top in boxes)

    def pictures(self):
        kinds = [pdfium.FPDF_PAGEOBJ_IMAGE]
        return sum(len(list(page.get_objects(filter=kinds))) for page in self.pages)

    def grey(self, number=0):
        """One byte a point, in rows."""
        bitmap = self.pages[number].render(scale=1, grayscale=True)
        data, stride = bytes(bitmap.buffer), bitmap.stride
        return [data[y * stride : y * stride + bitmap.width] for y in range(bitmap.height)]

    def pages_with_ink_in_the_margins(self):
        edge, found = MARGIN - 2, []
        for number in range(len(self.pages)):
            rows = self.grey(number)
            border = [*rows[:edge], *rows[-edge:], *(row[:edge] + row[-edge:] for row in rows)]
            if any(min(part) < 250 for part in border):
                found.append(number)
        return found

    def misplaced_letters(self):
        """Letters off the printable area, or on top of another."""
        found = []
        for page in self.pages:
            width, height = page.get_size()
            letters, near = page.get_textpage(), defaultdict(list)
            for index in range(letters.count_chars()):
                letter = chr(pdfium.FPDFText_GetUnicode(letters, index))
                if not (letter.isascii() and letter.isalnum()):
                    continue
                left, bottom, right, top = letters.get_charbox(index)
                x, y = (left + right) / 2, (bottom + top) / 2
                outside = min(left, bottom, width - right, height - top) < MARGIN - 1.5
                others = near[int(x // 4), int(y // 4)]
                if outside or any(a < x < c and b < y < d for a, b, c, d in others):
                    found.append((letter, round(x), round(y)))
                for column in range(int(left // 4), int(right // 4) + 1):
                    for row in range(int(bottom // 4), int(top // 4) + 1):
                        near[column, row].append((left, bottom, right, top))
        return found

    def assert_tidy(self):
        assert self.pages_with_ink_in_the_margins() == []
        assert self.misplaced_letters() == []
