# docs/countries.md explains every key.
currency: EUR
eu: true
languages: {fr: 66, de: 18}
foreign_languages: {en: 16}
partners: {BE: 30, FR: 28, DE: 28, NL: 6, GB: 5, US: 3}
other_partners: 70
people: {de_AT: 18, de_CH: 10, fr_BE: 25, pt_PT: 12, de_DE: 20, fr_FR: 9, it_IT: 6}
address:
  postcode: '\d{4}'
  lines: [["{number}, {street_lower}", "L-{postcode} {town}"], ["{number}, {street}", "L-{postcode} {town}"], ["{number} {street}", "L-{postcode} {town}"]]
  lower: [Rue, Avenue, Route, Boulevard, Chemin, Place, Allée, Impasse, Quai, Cours, Montée, Square]
  numbers: {'[1-9]\d?': 82, '[12]\d\d': 10, '[1-9]\d?[A-Ca]': 8}
local:
  dial: {by: postcode, values: {"": ["26", "27", "28", "44", "48"]}}
phone:
  mobile: "6[269]1"
  masks:
    2: ["+352 ## ## ## ##", "(+352) ## ## ##-#", "## ## ## ##", "+352 ######"]
    3: ["+352 ### ### ###", "### ### ###"]
forms:
  - {form: [S.à r.l., S.à r.l., Sàrl, SARL, s.à r.l.], weight: 58, mentions: [capital_mention]}
  - {form: [S.A., S.A., SA], weight: 28}
  - {form: [S.à r.l.-S], weight: 4, since: 2017-01-16}
  - {kind: sole, weight: 10}
buyer_vat: 0.65
identifiers:
  vat:
    - pattern: 'LU<mod89:[1-3]\d{5}>'
      masks: {"*": 58, "## *": 22, "## #### ####": 12, "## ### ### ##": 8}
      caption: {fr: [TVA, N° TVA, No. TVA], de: [MwSt.-Nr., USt-IdNr.], en: [VAT, VAT no.]}
  company:
    - &register {pattern: 'B([3-9]\d{4}|[12]\d{5})', masks: ["*", "# *"], caption: [RCS Luxembourg, R.C.S. Luxembourg, RCS, R.C.], kinds: [company]}
    - {<<: *register, pattern: 'A[1-4]\d{4}', kinds: [sole]}
  permit:
    - {pattern: '10[01]\d{5}[0-3]', masks: ["########/#"], caption: {fr: [Autorisation d'établissement, Aut. n°], de: [Handelsermächtigung], en: [Business permit]}, chance: 0.65}
  tax_number:
    - {pattern: '(199|200)\d2[24]\d{5}', masks: ["#### #### ###", "*"], caption: {de: Matrikel-Nr., en: National no., any: Matricule}, chance: 0.25}
bank:
  account: '\d{9}[0-7]000'
  bban: "{code}{account}"
  several: 0.45
rates:
  standard: {2000-01-01: 15, 2015-01-01: 17, 2023-01-01: 16, 2024-01-01: 17}
  reduced: {2000-01-01: 6, 2015-01-01: 8, 2023-01-01: 7, 2024-01-01: 8}
  food: 3
  soft_drinks: 3
  restaurant: 3
  restaurant_drinks: {2000-01-01: 3, 2015-01-01: standard}
  hotel: 3
  books: 3
  newspapers: 3
  medicine: 3
  plants: reduced
  passenger_transport: 3
  culture: 3
  renovation: 3
  energy: reduced
  water: 3
  deposit: exempt
  insurance: 4  # the tax on premiums, in place of VAT
household_rates: [renovation]
levies: {appliance: [Ecotrel], battery: [Ecobatterien]}
cases: {small_business: 0.25, cash_discount: 0.07}
cash_discount: {percents: [2, 2, 3], days: [8, 10, 14]}
payment:
  days: {0: 18, 8: 8, 10: 5, 14: 10, 15: 14, 30: 42, 60: 3}
  modes: {transfer: 82, direct_debit: 7, card: 6, cash: 3, online: 2}
  references:
    - {weight: 5, pattern: "<rf:{digits10}>", masks: ["#### #### #### ####", "*"]}
    - {weight: 45, quote: number}
    - {weight: 50}
words:
  capital: ["12.000", "12.500", "25.000", "50.000", "100.000"]
  capital_mention: {fr: ["Capital social : {capital} EUR", ""], de: ["Stammkapital: {capital} EUR", ""], en: ["Share capital: EUR {capital}", ""]}
  public_body:
    fr: ["Administration communale de {town}", "Commune de {town}", "Office social de {town}", "Lycée {first} {surname}"]
    de: ["Gemeinde {town}", "Gemeindeverwaltung {town}"]
  carrier: [POST Luxembourg, DPD, DHL, GLS, UPS]
  tax_name: {de: [MwSt.]}
  small_business: {fr: "TVA non applicable, article 57 de la loi modifiée du 12 février 1979"}
