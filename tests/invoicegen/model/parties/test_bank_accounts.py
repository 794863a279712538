from schwifty import IBAN
from stdnum.us import rtn


def test_sample_accounts_returns_valid_numbers_at_the_bank_of_the_bic(country_parties):
    for account in (account for party in country_parties for account in party.accounts):
        assert account.iban or account.domestic
        if account.iban:
            iban = IBAN(account.iban.printed, validate_bban=True)
            assert iban == account.iban.value
            assert iban.bic[:6] == account.bic[:6], account
        elif len(account.domestic[0].value) == 9:
            assert rtn.is_valid(account.domestic[0].value)
