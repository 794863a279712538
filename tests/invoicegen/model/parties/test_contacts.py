import re


def test_email_and_website_use_reserved_domains(country_parties):
    for text in (text for party in country_parties for text in (party.email, party.website) if text):
        assert re.fullmatch(r"[a-z0-9.@:/-]+\.(example|test|example\.(com|net|org))", text)
