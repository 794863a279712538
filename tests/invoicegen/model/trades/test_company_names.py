from invoicegen.model.trades import sample_company_name, sample_trade


def test_company_names_rarely_repeat_with_a_fixed_surname_and_town(make_context, locale_providers):
    contexts = [make_context(seed) for seed in range(400)]
    assert len({sample_company_name(context, sample_trade(context), locale_providers) for context in contexts}) > 240
