# Rates and names for the `billing` options of the trades. A list is sampled uniformly.

percents:
  commission: [15, 15, 15, 15, 10, 12.5, 20]
  service_charge: [10, 10, 12, 12.5, 15, 18]
  city_tax: [3, 4, 5, 5, 6, 7]
  retention: [5, 5, 3, 10]  # of the gross total
  withholding: [15, 15, 10, 20, 7]  # of the net total
  tip: [5, 8, 10, 10, 15, 18, 20]
security_deposits: [50, 100, 150, 250, 500]
cards: [Visa, Visa, VISA, Mastercard, MasterCard, MC, American Express, AMEX, Maestro, Visa Debit, Diners Club]
banknotes: [1, 5, 5, 10, 10, 20, 50]  # cash is tendered in a multiple of one of these

# Approximate units per euro, for totals that are repeated in a second currency.
exchange_rates: {EUR: 1, USD: 1.1, GBP: 0.86, CHF: 0.98, CAD: 1.47, AUD: 1.63, NZD: 1.78, SGD: 1.46, HKD: 8.6, MXN: 19.5,
  BRL: 5.6, CNY: 7.8, INR: 90, SEK: 11.3, NOK: 11.5, DKK: 7.46, PLN: 4.35, CZK: 24.8}
# The currency in which a country's sellers state their tax, if it is not the euro.
tax_currencies: {GB: GBP, US: USD, CH: CHF, CA: CAD, AU: AUD}
# Weights of the currencies of other markets, which a few irregular invoices use.
irregular_currencies: {CAD: 4, AUD: 4, SGD: 2, NZD: 1, HKD: 1, MXN: 2, BRL: 2, CNY: 2, INR: 2, CHF: 3, SEK: 1, NOK: 1, DKK: 1,
  PLN: 1, CZK: 1}
