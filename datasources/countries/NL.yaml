# docs/countries.md explains every key.
currency: EUR
eu: true
languages: {nl: 88}
foreign_languages: {en: 12}
partners: {BE: 36, DE: 32, FR: 10, LU: 3, GB: 11, US: 8}
other_partners: 70
people: {nl_NL: 72, nl_BE: 22, de_DE: 3, tr_TR: 3}
address:
  postcode: '\d{4} ?[A-Z]{2}'
  lines: [["{street} {number}", "{postcode} {town}"], ["{street} {number}", "{postcode} {town}"], ["{street} {number}", "{postcode_compact} {town}"], ["{street} {number}", "{postcode} {town_upper}"]]
  postcode_prefixes: ["NL-"]
  numbers: {'[1-9]\d?': 70, '[1-4]\d\d': 17, '[1-9]\d?-?[A-Ca-c]': 10, '[1-9]\d-[1-3]': 3}
local:
  dial:
    by: postcode
    values: {"1": "20", "12": "35", "13": "36", "18": "72", "2": "70", "20": "23", "23": "71", "26": "15", "3": "10",
      "33": "78", "34": "30", "35": "30", "38": "33", "4": "76", "43": "118", "44": "113", "5": "13", "52": "73", "56": "40",
      "59": "77", "6": "24", "61": "46", "62": "43", "64": "45", "68": "26", "7": "53", "73": "55", "8": "38", "82": "320",
      "89": "58", "9": "50", "94": "592"}
phone:
  mobile: "6"
  masks:
    1: ["0#-########", "0# ## ## ## ##", "+31 # ########", "0# - #### ####"]
    2: ["0##-#######", "0## - ### ## ##", "+31 (0)## ### ## ##", "+31 ## ### ####", "(0##) ### ## ##"]
    3: ["0###-######", "0### - ## ## ##", "+31 (0)### ### ###"]
forms:
  - {form: [B.V., B.V., B.V., BV, b.v., bv], weight: 62}
  - {form: [N.V.], weight: 3}
  - {form: [V.O.F., VOF, v.o.f.], weight: 10, kind: partnership}
  - {kind: sole, weight: 25}
buyer_vat: 0.42
identifiers:
  vat:
    - &vat
      pattern: 'NL<mod11_remainder:8[0-6]\d{6}>B0[1112]'
      kinds: [company, partnership, public]
      masks: {"*": 66, "######.##.###.###": 10, "## ####.##.###.###": 5, "######.##.###.#.##": 5, "## *": 9, "## ######### ###": 5}
      caption: {nl: [BTW, Btw-nummer, BTW-nr., Btw-id], en: [VAT, VAT no.]}
    - {<<: *vat, pattern: 'NL<mod11_remainder:[01]\d{7}>B01', kinds: [sole], until: 2019-12-31}
    - {<<: *vat, pattern: '<mod97_10:NL00[1-5]\d{6}B>', kinds: [sole], since: 2020-01-01}
  company:
    - {pattern: '[0-8]\d{7}', caption: {nl: [KvK, KvK-nummer, KVK, K.v.K., KvK nr., Handelsregister], en: [Chamber of Commerce, CoC no., KvK]}}
  creditor:
    - {since: 2013-01-01, pattern: '<creditor:NL[1-8]\d{7}0000>', caption: {nl: [Incassant-ID], en: [Creditor ID]}}
bank:
  account: '0<mod11:[1-7]\d{7}>'
  bban: "{code}{account}"
  several: 0.06
rates:
  standard: {2000-01-01: 19, 2012-10-01: 21}
  reduced: {2000-01-01: 6, 2019-01-01: 9}
  food: reduced
  soft_drinks: reduced
  restaurant: reduced
  hotel: {2000-01-01: reduced, 2026-01-01: standard}
  books: reduced
  newspapers: reduced
  medicine: reduced
  plants: reduced
  passenger_transport: reduced
  culture: reduced
  energy: {2000-01-01: standard, 2022-07-01: reduced, 2023-01-01: standard}
  water: reduced
  deposit: exempt
  insurance: {2000-01-01: 7.5, 2011-03-01: 9.7, 2013-01-01: 21}  # the tax on premiums, in place of VAT
household_rates: []
levies:
  appliance: {nl: [Verwijderingsbijdrage, Recyclingbijdrage], en: [Recycling fee]}
cases: {small_business: 0.14, building_reverse_charge: 0.5, cash_discount: 0.04}
cash_discount: {percents: [1, 2, 2], days: [7, 8, 10]}
cash_rounding: 0.05
payment:
  days: {0: 5, 7: 7, 8: 6, 14: 44, 21: 4, 30: 32, 60: 2}
  modes: {transfer: 77, direct_debit: 10, card: 5, cash: 2, online: 6}
  references:
    - {weight: 16, pattern: '<nl_payment:\d{5}{digits10}>', masks: ["#### #### #### ####", "*"]}
    - {weight: 2, pattern: "<rf:{digits10}>", masks: ["#### #### #### ####", "*"]}
    - {weight: 46, quote: number}
    - {weight: 36}
words:
  public_body: ["Gemeente {town}", "Stichting Openbaar Onderwijs {town}", "Bibliotheek {town}", "Woningstichting {town}", "{surname} College", "Veiligheidsregio {town}"]
  carrier: [PostNL, PostNL, DHL, DPD, GLS, UPS]
  small_business: {nl: ["Vrijgesteld van btw op grond van de kleineondernemersregeling (KOR)", "Factuur vrijgesteld van OB o.g.v. artikel 25 Wet OB"]}
  exempt: {nl: Vrijgesteld van btw op grond van artikel 11 Wet OB}
