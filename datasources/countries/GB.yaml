# docs/countries.md explains every key.
currency: GBP
domain_suffix: co.uk
eu: {2000-01-01: true, 2021-01-01: false}
languages: {en: 100}
partners: {US: 30, DE: 20, FR: 18, NL: 18, BE: 10, LU: 4}
other_partners: 70
people: {en_GB: 66, en_IE: 14, en_US: 12, en_IN: 8}
address:
  postcode: '[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}'
  lines: [["{number} {street}", "{town}", "{postcode}"], ["{number} {street}", "{town} {postcode}"], ["{number} {street}", "{town}, {postcode}"], ["{number} {street}", "{town_upper}", "{postcode}"]]
  premises: ["Unit {small}", "{surname} House", "Unit {small}, {surname} Business Park", "Suite {small}", "{surname} Industrial Estate"]
  numbers: {'[1-9]\d?': 74, '[1-4]\d\d': 18, '[1-9]\d?[ab]': 5, '(2-4|5-7|10-12|21-23)': 3}
local:
  dial:
    by: postcode
    values: {"": ["1632"], "E1": "20", "EC": "20", "N1": "20", "NW": "20", "SE": "20", "SW": "20", "W1": "20", "W2": "20",
      "B1": "121", "B2": "121", "B3": "121", "M1": "161", "M2": "161", "L1": "151", "L2": "151", "LS": "113", "S1": "114",
      "NG": "115", "LE": "116", "BS": "117", "RG": "118", "NE": "191", "CF": "29", "OX": "1865", "CB": "1223", "BN": "1273",
      "NR": "1603", "PL": "1752", "YO": "1904", "HU": "1482", "DE": "1332", "ST": "1782", "SA": "1792", "PE": "1733",
      "IP": "1473", "CM": "1245", "GU": "1483", "ME": "1634", "PR": "1772", "BD": "1274", "DN": "1302", "TS": "1642"}
phone:
  mobile: '7[4-9]\d\d'
  masks:
    2: ["0## #### ####", "+44 (0)## #### ####", "+44 ## #### ####"]
    3: ["0### ### ####", "+44 (0)### ### ####"]
    4: ["0#### ######", "0#### ### ###", "+44 (0)#### ######", "(0####) ######"]
forms:
  - {form: [Ltd, Ltd, Ltd., Limited, Limited, LTD], weight: 72, mentions: [registered_mention]}
  - {form: [plc, PLC], weight: 4, mentions: [registered_mention]}
  - {form: [LLP], weight: 5, kind: partnership, mentions: [registered_mention]}
  - {kind: sole, weight: 19}
buyer_vat: 0.25
small_business_has_vat: false
small_business_category: O
identifiers:
  vat:
    - pattern: 'GB<gb_vat:[1-9]\d{6}>'
      masks: {"## ### #### ##": 42, "*": 34, "##### #### ##": 10, "## *": 9, "## ### ### ###": 5}
      caption: [VAT No., VAT Reg. No., VAT Registration Number, VAT]
  company:
    - &register {pattern: '(0[1-9]|1[0-4])\d{6}', caption: [Company No., Company Registration No., Reg. No., Registered No.], kinds: [company]}
    - {<<: *register, pattern: 'OC[34]\d{5}', kinds: [partnership]}
bank:
  account: '\d{8}'
  bban: "{bic_prefix}{code}{account}"
  iban_chance: 0.5
  several: 0.04
  domestic_chance: 1
  domestic:
    - {pattern: "{code}", masks: {"##-##-##": 80, "## ## ##": 10, "*": 10}, caption: [Sort code, Sort Code]}
    - {pattern: "{account}", caption: [Account number, Account No., A/C No.]}
rates:
  standard: {2000-01-01: 17.5, 2011-01-04: 20}
  hospitality: {2000-01-01: standard, 2020-07-15: 5, 2021-10-01: 12.5, 2022-04-01: standard}
  food: 0
  restaurant: hospitality
  hotel: hospitality
  books: 0
  newspapers: 0
  medicine: 0
  passenger_transport: 0
  energy: 5
  water: 0
  deposit: exempt
  insurance: {2000-01-01: 5, 2011-01-04: 6, 2015-11-01: 9.5, 2016-10-01: 10, 2017-06-01: 12}  # the tax on premiums, in place of VAT
cases: {small_business: 0.35, building_reverse_charge: {2000-01-01: 0, 2021-03-01: 0.5}, cash_discount: 0.04}
cash_discount: {percents: [1, 2, 2.5], days: [7, 10, 14]}
payment:
  days: {0: 14, 7: 12, 14: 20, 28: 5, 30: 45, 60: 4}
  end_of_month: 0.12
  modes: {transfer: 74, direct_debit: 9, card: 9, cash: 1, cheque: 3, online: 4}
  references:
    - {weight: 45, quote: number}
    - {weight: 55}
words:
  registered_mention: [Registered in England and Wales, Registered in England, Registered in England & Wales, "Registered office: {town}"]
  public_body: ["{town} Town Council", "{town} Borough Council", "{town} Primary School", "{town} Community College", "{town} NHS Foundation Trust", "St {first}'s Academy"]
  carrier: [Royal Mail, DPD, Parcelforce, Evri, DHL, UPS, Yodel]
  small_business: [Not registered for VAT, "No VAT is charged: we are not VAT registered."]
  building_reverse_charge: ["Reverse charge: customer to pay the VAT to HMRC", "Reverse charge: VAT Act 1994 Section 55A applies"]
  export: [Zero-rated export of goods]
  outside_scope: [Outside the scope of UK VAT]
