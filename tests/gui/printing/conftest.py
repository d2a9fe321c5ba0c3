import pytest

from support.pdfs import Pdf
from tablekeep_gui.features.printing import documents, output
from tablekeep_gui.features.printing.job import Job
from tablekeep_gui.features.printing.paper import PAPERS


@pytest.fixture
def printed(qapp, tmp_path):
    def printed(*characters, kind="sheets", paper="a4", **choices):
        document = documents.lay_out(Job(kind, PAPERS[paper], characters, **choices))
        output.export(document, tmp_path / "out.pdf")
        pdf = Pdf(tmp_path / "out.pdf")
        pdf.warning = document.warning
        return pdf

    return printed
