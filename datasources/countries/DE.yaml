# docs/countries.md explains every key.
currency: EUR
eu: true
languages: {de: 92}
foreign_languages: {en: 8}
partners: {NL: 26, FR: 22, BE: 15, LU: 9, GB: 13, US: 15}
other_partners: 70
people: {de_DE: 46, de_AT: 36, de_CH: 8, tr_TR: 4, it_IT: 3}
address:
  postcode: '\d{5}'
  lines: [["{street} {number}", "{postcode} {town}"]]
  postcode_prefixes: ["D-", "DE-", "D - "]
  numbers: {'[1-9]\d?': 76, '[12]\d\d': 10, '[1-9]\d? ?[a-c]': 10, '(2-4|5-7|10-12|13-15|18-20|21-23|40-44)': 4}
local:
  dial:
    by: postcode
    values: {"0": "351", "03": "355", "04": "341", "06": "345", "07": "3641", "08": "375", "09": "371", "1": "30",
      "14": "331", "2": "40", "23": "451", "24": "431", "26": "441", "27": "471", "28": "421", "3": "511", "32": "5221",
      "33": "521", "34": "561", "35": "641", "36": "661", "37": "551", "38": "531", "39": "391", "4": "211", "42": "202",
      "44": "231", "45": "201", "47": "203", "48": "251", "49": "541", "5": "221", "52": "241", "53": "228", "54": "651",
      "55": "6131", "56": "261", "57": "271", "58": "2331", "6": "69", "64": "6151", "65": "611", "66": "681", "67": "631",
      "68": "621", "69": "6221", "7": "711", "72": "7071", "74": "7131", "76": "721", "79": "761", "8": "89", "83": "8031",
      "86": "821", "87": "831", "88": "751", "89": "731", "9": "911", "93": "941", "94": "851", "95": "921", "96": "951",
      "97": "931", "98": "3681", "99": "361"}
  court:
    by: postcode
    values: {"0": Dresden, "03": Cottbus, "04": Leipzig, "06": Stendal, "07": Jena, "08": Chemnitz, "09": Chemnitz,
      "1": Charlottenburg, "14": Potsdam, "15": Frankfurt (Oder), "16": Neuruppin, "17": Neubrandenburg, "18": Rostock,
      "19": Schwerin, "2": Hamburg, "21": Lüneburg, "23": Lübeck, "24": Kiel, "25": Pinneberg, "26": Oldenburg,
      "27": Tostedt, "28": Bremen, "29": Lüneburg, "3": Hannover, "31": Hildesheim, "32": Bad Oeynhausen, "33": Bielefeld,
      "34": Kassel, "35": Gießen, "36": Fulda, "37": Göttingen, "38": Braunschweig, "39": Stendal, "4": Düsseldorf,
      "41": Mönchengladbach, "42": Wuppertal, "44": Dortmund, "45": Essen, "46": Duisburg, "47": Duisburg, "48": Münster,
      "49": Osnabrück, "5": Köln, "52": Aachen, "53": Bonn, "54": Wittlich, "55": Mainz, "56": Koblenz, "57": Siegen,
      "58": Hagen, "59": Hamm, "6": Frankfurt am Main, "63": Offenbach, "64": Darmstadt, "65": Wiesbaden,
      "66": Saarbrücken, "67": Ludwigshafen, "68": Mannheim, "69": Mannheim, "7": Stuttgart, "75": Mannheim,
      "76": Mannheim, "77": Freiburg, "78": Freiburg, "79": Freiburg, "8": München, "83": Traunstein, "84": Landshut,
      "86": Augsburg, "87": Kempten, "88": Ulm, "89": Ulm, "9": Nürnberg, "91": Fürth, "92": Amberg, "93": Regensburg,
      "94": Passau, "95": Bayreuth, "96": Bamberg, "97": Würzburg, "98": Jena, "99": Jena}
phone:
  mobile: '1(51|60|7[0-6])'
  masks:
    2: ["0## ########", "0## / ### ## ###", "+49 ## ######-##", "+49 (0)## #### ####", "(0##) ## ## ##-#"]
    3: ["0### #######", "0###/######-#", "+49 ### #####-##", "+49 (0) ### / ### ## ##", "(0###) ## ## ###"]
    4: ["0#### ######", "0#### / ####-##", "+49 #### ######", "+49 (0)#### ###-###"]
forms:
  - {form: [GmbH], weight: 54, mentions: [director_mention, seat_mention]}
  - {form: [GmbH & Co. KG], weight: 11, kind: partnership, mentions: [director_mention, seat_mention]}
  - {form: [AG, AG, SE], weight: 5, mentions: [board_mention, seat_mention]}
  - {form: [UG (haftungsbeschränkt)], weight: 4, mentions: [director_mention]}
  - {form: [KG, OHG, e.K.], weight: 6, kind: partnership, mentions: [seat_mention]}
  - {form: [GbR], weight: 3, kind: civil}
  - {kind: sole, weight: 17, mentions: [owner_mention]}
buyer_vat: 0.38
small_business_has_vat: false
identifiers:
  vat:
    - pattern: 'DE<mod11_10:(1[1-9]|2\d|3[0-5]|81)\d{6}>'
      masks: {"*": 62, "## ### ### ###": 18, "## *": 18, "##### ### ###": 2}
      caption: {de: [USt-IdNr., USt-ID, USt.-Id.-Nr., Umsatzsteuer-ID], en: [VAT ID, VAT Reg. No.]}
  company:
    - &register {pattern: 'HRB[1-9]\d{3,5}', masks: ["### *"], caption: ["Amtsgericht {court}", "AG {court}", "Registergericht {court}"], kinds: [company]}
    - {<<: *register, pattern: 'HRA[1-9]\d{3,4}', kinds: [partnership]}
  tax_number:
    - &tax_number {pattern: '[12]\d{10}', masks: ["###/###/#####", "###/####/####"], caption: {de: [Steuernummer, St.-Nr., Steuer-Nr.], en: [Tax no.]}, chance: 0.55}
    - {<<: *tax_number, pattern: '[1-9]\d{9}', masks: ["##/###/#####", "#####/#####"]}
  weee:
    - {pattern: 'DE[1-9]\d{7}', masks: ["## *", "*"], caption: WEEE-Reg.-Nr., chance: 0.04}
  gln:
    - {pattern: '<gtin:4[0-3]\d{10}>', caption: [GLN, ILN], chance: 0.05}
  creditor:
    - {since: 2013-01-01, pattern: '<creditor:DE0000\d{7}>', caption: {de: [Gläubiger-ID], en: [Creditor ID]}}
bank:
  account: '\d{10}'
  bban: "{code}{account}"
  several: 0.33
  domestic_chance: {2000-01-01: 0.9, 2014-08-01: 0.25, 2018-01-01: 0.05}
  domestic:
    - {pattern: "{code}", masks: ["### ### ##", "*"], caption: BLZ}
    - {pattern: "{account_short}", caption: {de: [Konto, Kto.-Nr., Konto-Nr.], en: [Account no.]}}
rates:
  standard: {2000-01-01: 19, 2020-07-01: 16, 2021-01-01: 19}
  reduced: {2000-01-01: 7, 2020-07-01: 5, 2021-01-01: 7}
  food: reduced
  restaurant: {2000-01-01: standard, 2020-07-01: reduced, 2024-01-01: standard, 2026-01-01: reduced}
  hotel: reduced
  books: reduced
  newspapers: reduced
  plants: reduced
  passenger_transport: reduced
  culture: reduced
  gas: {2000-01-01: standard, 2022-10-01: reduced, 2024-04-01: standard}
  water: reduced
  insurance: 19  # the tax on premiums, in place of VAT
household_rates: []
cases: {small_business: 0.25, building_reverse_charge: 0.45, cash_discount: 0.24}
cash_discount: {percents: [2, 2, 2, 3, 3, 1.5], days: [7, 8, 10, 10, 14]}
payment:
  days: {0: 18, 7: 9, 10: 9, 14: 30, 21: 4, 30: 28, 60: 2}
  modes: {transfer: 79, direct_debit: 11, card: 3, cash: 3, online: 4}
  references:
    - {weight: 3, pattern: "<rf:{digits10}>", masks: ["#### #### #### ####", "*"]}
    - {weight: 37, quote: number}
    - {weight: 60}
words:
  director_mention:
    de: ["Geschäftsführer: {person}", "Geschäftsführung: {person}, {person}", "Geschäftsführung: {person}", "GF: {person}"]
    en: ["Managing director: {person}", "Managing directors: {person}, {person}"]
  board_mention: {de: ["Vorstand: {person}, {person}", "Vorstand: {person} (Vors.), {person}"], en: ["Executive board: {person}, {person}"]}
  seat_mention: {de: ["Sitz der Gesellschaft: {town}", "Sitz: {town}", "Gerichtsstand: {town}", ""], en: ["Registered office: {town}", ""]}
  owner_mention: {de: ["Inh. {owner}", "", ""], en: ["Owner: {owner}", "", ""]}
  public_body: ["Stadt {town}", "Gemeinde {town}", "Stadtverwaltung {town}", "Landratsamt {town}", "Klinikum {town}", "Stadtwerke {town}", "{first}-{surname}-Gymnasium", "Volkshochschule {town}"]
  carrier: [DHL, DHL, DPD, Hermes, GLS, UPS]
  small_business:
    de: ["Gemäß § 19 UStG wird keine Umsatzsteuer berechnet.", "Kein Ausweis der Umsatzsteuer, da Kleinunternehmer nach § 19 UStG."]
    en: "No VAT is charged under the small business rule of § 19 UStG."
  building_reverse_charge: {de: ["Steuerschuldnerschaft des Leistungsempfängers (§ 13b UStG)", Steuerschuldnerschaft des Leistungsempfängers]}
  intra_community: {de: ["Steuerfreie innergemeinschaftliche Lieferung gemäß § 4 Nr. 1b i. V. m. § 6a UStG", Steuerfreie innergemeinschaftliche Lieferung]}
  export: {de: "Steuerfreie Ausfuhrlieferung gemäß § 4 Nr. 1a i. V. m. § 6 UStG"}
  exempt: {de: "Umsatzsteuerfrei nach § 4 UStG"}
  no_supply_date:
    de: [Leistungsdatum entspricht Rechnungsdatum, "Soweit nicht anders angegeben, entspricht das Leistungsdatum dem Rechnungsdatum."]
    en: The date of supply is the invoice date.
