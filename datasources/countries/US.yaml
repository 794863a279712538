# docs/countries.md explains every key.
currency: USD
domain_suffix: com
languages: {en: 100}
partners: {GB: 35, DE: 22, FR: 13, NL: 15, BE: 12, LU: 3}
other_partners: 70
people: {en_US: 76, es_MX: 9, en_IE: 6, it_IT: 4, de_DE: 3, en_IN: 2}
address:
  postcode: '\d{5}(-\d{4})?'
  lines: [["{number} {street}", "{town}, {state} {postcode}"], ["{number} {street}", "{town}, {state} {postcode}"], ["{number} {street}", "{town} {state} {postcode}"]]
  premises: ["Suite {small}00", "Suite {small}", "Unit {small}", "Building {small}"]
  premises_line: 1
  numbers: {'[1-9]\d\d': 42, '[1-9]\d{3}': 38, '[1-9]\d': 12, '1\d{4}': 8}
local:
  dial:
    by: state
    values: {"": "800", AK: "907", AL: "205", AR: "501", AZ: "602", CA: ["415", "213", "510", "619"], CO: "303", CT: "860", DC: "202",
      DE: "302", FL: ["305", "850"], GA: "404", IA: "515", ID: "208", IL: "312", IN: "317", KS: "316", KY: "502", LA: "504",
      MA: "617", MD: "410", ME: "207", MN: "612", MO: "314", MT: "406", NC: "919", ND: "701", NE: "402", NJ: "201",
      NM: "505", NY: ["212", "518"], OH: "614", OK: "405", OR: "503", PA: "215", SC: "803", SD: "605", TN: "615",
      TX: ["512", "214"], UT: "801", VT: "802", WA: "206", WI: "608", WV: "304", WY: "307"}
  # Typical state and local rates together, not those of an exact address.
  tax:
    by: state
    values: {"": 6, AK: 0, AL: [9, 10], AR: [9.5, 9.75], AZ: [8.6, 8.1], CA: [7.25, 7.75, 8.625, 9.5, 10.25], CO: [7.65, 8.81],
      CT: 6.35, DE: 0, FL: [7, 7.5], GA: [7, 8.9], IA: 7, IL: [8.25, 10.25], IN: 7, KS: [7.5, 9.1], LA: 9.45, MA: 6.25,
      ME: 5.5, MN: [6.875, 7.525], MO: [7.725, 8.35], MT: 0, NC: [6.75, 7.25], ND: 7.5, NE: 7, NJ: 6.625, NM: 7.875,
      NY: [8, 8.875], OH: [7.25, 7.5], OK: 8.625, OR: 0, SC: [7, 8], SD: 6.5, TN: [9.25, 9.75], TX: 8.25, UT: 7.25,
      VT: [6, 7], WA: [8.9, 10.1], WI: 5.5, WV: 7}
phone:
  subscriber: '55501\d\d'
  masks:
    3: ["(###) ###-####", "(###) ###-####", "###-###-####", "###.###.####", "+1 ### ### ####", "+1 (###) ###-####", "1-###-###-####"]
forms:
  - {form: [Inc., Inc., Inc, Corp., Corporation, Co., Incorporated], weight: 46, separators: [" ", ", "]}
  - {form: [LLC, LLC, L.L.C.], weight: 37, separators: [" ", ", "]}
  - {form: [LLP, L.P.], weight: 3, kind: partnership}
  - {kind: sole, weight: 14}
buyer_vat: 0
identifiers:
  company:
    - {pattern: '(1[1-3]|2[0-7]|3[3-9]|4[5-7]|5[2-9]|8[1-8]|9[1-5])\d{7}', masks: ["##-*"], caption: [EIN, Tax ID, Federal Tax ID, FEIN]}
bank:
  account: '[1-9]\d{8,11}'
  domestic_chance: 1
  domestic:
    - {pattern: "{code}", caption: [Routing number, ABA, "Routing #", ABA routing no.]}
    - {pattern: "{account}", caption: [Account number, "Account #", Acct. no.]}
sales_tax: true
rates:
  standard: local
  food: 0
  medicine: 0
  insurance: 0
  passenger_transport: 0
  water: 0
  newspapers: 0
  deposit: 0
  exempt: 0
cases: {cash_discount: 0.08, untaxed_services: 0.7, untaxed_goods: 0.15}
cash_discount: {percents: [1, 2, 2], days: [10, 10, 15]}
payment:
  days: {0: 22, 7: 4, 10: 5, 15: 14, 30: 46, 45: 5, 60: 4}
  modes: {transfer: 40, direct_debit: 4, card: 18, cash: 1, cheque: 31, online: 6}
  references:
    - {weight: 25, quote: number}
    - {weight: 75}
words:
  tax_name: [sales tax, sales tax, tax]
  public_body: ["City of {town}", "Town of {town}", "{town} School District", "{town} Public Library", "{town} Fire Department", "{surname} County", "{town} Community College"]
  # With --irregular: committees and their agencies.
  national_buyer: ["{surname} for {town}", "Friends of {person}", "Committee to Elect {person}", "Citizens for a {adjective} {town}", "{person} for Senate", "{surname} Media Services", "{surname} Strategic Media", "{emblem} Action Fund"]
  carrier: [UPS Ground, FedEx Ground, USPS Priority Mail, FedEx 2Day, UPS Next Day Air, DHL Express]
  shipping_mode: ["{carrier}", "{carrier}", "{carrier}", Freight, Our truck, Best way]
