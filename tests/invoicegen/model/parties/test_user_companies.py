import pypdfium2
import pytest
from lxml import etree, html
from PIL import Image

from invoicegen import InputError, Invoices, generate, preview

COMPANIES_CSV = """\ufeffName;Role;Street;Number;Postcode;Town;VAT;IBAN;Logo\r
Tegels & Co <BV>;seller;Kouter;7;9000;Gent;BE 0123.456.749;BE68 5390 0754 7034;tiles.png\r
;;;;;;;;\r
Carrelages Sud;;Rue Haute;3;5000;Namur;;;\r
"Klant; Zoon";Buyer;Meir;1;2000;Antwerpen;BE0403170701;;\r
"""


def test_user_companies_become_sellers_and_buyers(tmp_path, sample_user_invoices):
    Image.new("RGB", (8, 8)).save(tmp_path / "tiles.png")
    invoices = sample_user_invoices({"companies.csv": COMPANIES_CSV})
    assert {(invoice.seller.name, invoice.language) for invoice in invoices} == {
        ("Tegels & Co <BV>", "nl"),
        ("Carrelages Sud", "fr"),
    }
    assert {(invoice.buyer.name, invoice.buyer.vat.value) for invoice in invoices} == {("Klant; Zoon", "BE0403170701")}
    seller = invoices[0].seller
    assert (seller.vat.value, seller.vat.printed) == ("BE0123456749", "BE 0123.456.749")
    assert (seller.accounts[0].iban.value, seller.address.lines[0]) == ("BE68539007547034", "Kouter 7")
    assert seller.logo == (tmp_path / "tiles.png").read_bytes()


def test_company_name_with_markup_is_escaped_in_every_output_file(tmp_path):
    name = "=1+1 <b>Smith</b> &amp; (Son"
    (user_directory := tmp_path / "mes données").mkdir()
    (user_directory / "companies.csv").write_text(f"name,role\n{name},buyer")
    options = {"datasources": user_directory, "layout": "window-letter", "format": "pdf,ubl", "dpi": 50, "workers": 1}
    (entry,) = generate(tmp_path / "out", 1, seed=1, **options)
    with pypdfium2.PdfDocument(entry.pdf) as pdf:
        assert name.lower() in pdf[0].get_textpage().get_text_bounded().lower()
    assert name in etree.parse(entry.list_paths("ubl")[0]).xpath("//text()")
    assert name.lower() in " ".join(etree.parse(entry.gedi).xpath("//@contents")).lower()
    page = html.fromstring(preview(tmp_path / "out").read_bytes())
    assert name in page.xpath("//td/text()")


def test_extra_suppliers_are_generated_when_the_file_lists_too_few(sample_user_invoices):
    names = {invoice.seller.name for invoice in sample_user_invoices({"companies.csv": "name\nOnly One"}, suppliers=3)}
    assert len(names) == 3 and "Only One" in names


def test_generated_sellers_use_the_user_logos(tmp_path, sample_user_invoices):
    (tmp_path / "logos").mkdir()
    Image.new("RGB", (8, 8)).save(tmp_path / "logos/a.JPG", "JPEG")
    assert {invoice.seller.logo[:2] for invoice in sample_user_invoices({})} == {b"\xff\xd8"}


def test_logos_directory_is_found_in_any_letter_case(tmp_path, sample_user_invoices):
    (tmp_path / "Logos").mkdir()
    Image.new("RGB", (8, 8)).save(tmp_path / "Logos/mine.png")
    assert sample_user_invoices({}, 1)[0].seller.logo == (tmp_path / "Logos/mine.png").read_bytes()


def test_company_row_is_rejected_when_it_is_a_separator_line(sample_user_invoices):
    with pytest.raises(InputError, match="line 3: the name '-----' has no letter or digit"):
        sample_user_invoices({"companies.csv": "name\nTiles\n-----"}, 0)


@pytest.mark.parametrize(("email", "website"), [("Post@tiles.be", ""), ("", "www.tiles.be"), ("a@b.be", "tiles.be")])
def test_email_and_website_are_not_generated_when_the_row_has_either(tmp_path, email, website):
    rows = "".join(f"Tiles {index},both,{email},{website}\n" for index in range(8))
    (tmp_path / "companies.csv").write_text(f"name,role,email,website\n{rows}", "utf-8")
    printed_values = set()
    for sample in Invoices(8, images=False, datasources=tmp_path):
        for party in (sample.invoice.seller, sample.invoice.buyer):
            assert (party.email or "", party.website or "") == (email, website)
        printed_values |= {sample.labels["fields"].get(name) for name in ("seller_email", "seller_website")}
    assert printed_values - {None} == {email, website} - {""}
