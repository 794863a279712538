# docs/countries.md explains every key.
currency: EUR
eu: true
languages: {fr: 94}
foreign_languages: {en: 6}
partners: {BE: 32, DE: 25, LU: 10, NL: 10, GB: 13, US: 10}
other_partners: 70
people: {fr_FR: 58, fr_BE: 26, it_IT: 6, es_ES: 6, pt_PT: 4}
address:
  postcode: '\d{5}'
  lines: [["{number} {street}", "{postcode} {town}"], ["{number} {street_lower}", "{postcode} {town}"], ["{number}, {street_lower}", "{postcode} {town}"], ["{number} {street_lower}", "{postcode} {town_upper}"]]
  postcode_prefixes: ["F-"]
  lower: [Rue, Avenue, Route, Boulevard, Chemin, Place, Allée, Impasse, Quai, Cours, Montée, Square]
  numbers: {'[1-9]\d?': 76, '[1-4]\d\d': 15, '[1-9]\d? (bis|ter|B)': 7, '1\d{3}': 2}
local:
  dial:
    by: postcode
    values: {"0": "4", "02": "3", "08": "3", "09": "5", "1": "5", "10": "3", "11": "4", "13": "4", "14": "2", "15": "4",
      "18": "2", "2": "2", "20": "4", "21": "3", "23": "5", "24": "5", "25": "3", "26": "4", "3": "5", "30": "4", "34": "4",
      "35": "2", "36": "2", "37": "2", "38": "4", "39": "3", "4": "2", "40": "5", "42": "4", "43": "4", "46": "5", "47": "5",
      "48": "4", "5": "3", "50": "2", "53": "2", "56": "2", "6": "3", "61": "2", "63": "4", "64": "5", "65": "5", "66": "4",
      "69": "4", "7": "1", "70": "3", "71": "3", "72": "2", "73": "4", "74": "4", "76": "2", "79": "5", "8": "5", "80": "3",
      "83": "4", "84": "4", "85": "2", "88": "3", "89": "3", "9": "1", "90": "3"}
  court:
    by: postcode
    values: {"01": Bourg-en-Bresse, "02": Saint-Quentin, "03": Cusset, "04": Manosque, "05": Gap, "06": Nice,
      "07": Aubenas, "08": Sedan, "09": Foix, "10": Troyes, "11": Carcassonne, "12": Rodez, "13": Marseille, "14": Caen,
      "15": Aurillac, "16": Angoulême, "17": La Rochelle, "18": Bourges, "19": Brive, "20": Ajaccio, "21": Dijon,
      "22": Saint-Brieuc, "23": Guéret, "24": Périgueux, "25": Besançon, "26": Romans, "27": Évreux, "28": Chartres,
      "29": Brest, "30": Nîmes, "31": Toulouse, "32": Auch, "33": Bordeaux, "34": Montpellier, "35": Rennes,
      "36": Châteauroux, "37": Tours, "38": Grenoble, "39": Lons-le-Saunier, "40": Dax, "41": Blois, "42": Saint-Étienne,
      "43": Le Puy-en-Velay, "44": Nantes, "45": Orléans, "46": Cahors, "47": Agen, "48": Mende, "49": Angers,
      "50": Coutances, "51": Reims, "52": Chaumont, "53": Laval, "54": Nancy, "55": Bar-le-Duc, "56": Vannes, "57": Metz,
      "58": Nevers, "59": Lille Métropole, "60": Beauvais, "61": Alençon, "62": Arras, "63": Clermont-Ferrand, "64": Pau,
      "65": Tarbes, "66": Perpignan, "67": Strasbourg, "68": Mulhouse, "69": Lyon, "70": Vesoul, "71": Mâcon,
      "72": Le Mans, "73": Chambéry, "74": Annecy, "75": Paris, "76": Rouen, "77": Meaux, "78": Versailles, "79": Niort,
      "80": Amiens, "81": Albi, "82": Montauban, "83": Toulon, "84": Avignon, "85": La Roche-sur-Yon, "86": Poitiers,
      "87": Limoges, "88": Épinal, "89": Auxerre, "90": Belfort, "91": Évry, "92": Nanterre, "93": Bobigny,
      "94": Créteil, "95": Pontoise}
phone:
  mobile: "[67]"
  masks:
    1: ["0# ## ## ## ##", "0# ## ## ## ##", "0#.##.##.##.##", "+33 # ## ## ## ##", "+33 (0)# ## ## ## ##", "0#########"]
forms:
  - {form: [SARL, SARL, S.A.R.L., Sarl], weight: 32, mentions: [capital_mention, court_mention]}
  - {form: [SAS, SAS, S.A.S.], weight: 32, mentions: [capital_mention, court_mention]}
  - {form: [SASU, EURL], weight: 11, mentions: [capital_mention, court_mention]}
  - {form: [SA, S.A.], weight: 7, mentions: [large_capital_mention, court_mention]}
  - {form: [SNC, SCOP], weight: 2, kind: partnership, mentions: [capital_mention, court_mention]}
  - {kind: sole, weight: 12}
  - {form: [EI], kind: sole, weight: 7, since: 2022-05-15}
form_first: 0.35
root: '<luhn:[3-9]\d{7}>'
buyer_vat: 0.55
identifiers:
  vat:
    - pattern: "FR<fr_vat:{root}>"
      masks: {"*": 48, "## ## ### ### ###": 22, "#### ### ### ###": 12, "## ## *": 8, "## *": 6, "#### *": 4}
      caption: {fr: [N° TVA, TVA intracommunautaire, TVA intracom., N° TVA intracommunautaire], en: [VAT no., EU VAT]}
  company:
    - {weight: 66, pattern: "<luhn:{root}000[1-6]>", masks: {"### ### ### #####": 60, "*": 34, "### ### ### ### ##": 6}, caption: [SIRET, Siret, N° SIRET]}
    - {weight: 12, pattern: "{root}", masks: ["### ### ###", "*"], caption: [SIREN, Siren]}
    - {weight: 22, pattern: "{root}", masks: ["### ### ###"], caption: ["RCS {court}", "RCS {court}", "R.C.S. {court}"], kinds: [company, partnership]}
  activity:
    - {pattern: '4(321A|322A|334Z|399C|520A|669B|690Z|791B|941A)|5(510Z|610A)|6(201Z|202A)|7(022Z|112B|311Z)|8(121Z|299Z)', caption: [APE, NAF, Code APE], chance: 0.55}
  creditor:
    - {since: 2013-01-01, pattern: '<creditor:FR[1-8]\d{5}>', caption: [ICS]}
bank:
  account: '0\d{4}000\d{8}|\d{16}'
  bban: "<rib:{code}{account}>"
  several: 0.08
  domestic_chance: {2000-01-01: 0.5, 2014-08-01: 0.12}
  domestic:
    - {pattern: "{bban}", masks: ["##### ##### ########### ##"], caption: RIB}
rates:
  standard: {2000-01-01: 19.6, 2014-01-01: 20}
  intermediate: {2000-01-01: 5.5, 2012-01-01: 7, 2014-01-01: 10}
  food: 5.5
  soft_drinks: 5.5
  restaurant: intermediate
  hotel: intermediate
  books: {2000-01-01: 5.5, 2012-04-01: 7, 2013-01-01: 5.5}
  newspapers: 2.1
  medicine: 2.1
  plants: intermediate
  passenger_transport: intermediate
  culture: 5.5
  renovation: intermediate
  water: 5.5
  deposit: exempt
  insurance: 9  # the tax on premiums, in place of VAT
levies:
  appliance: {fr: [Éco-participation, Éco-part. DEEE, Éco-contribution], en: [Eco-fee, WEEE fee]}
  furniture: {fr: [Éco-participation, Éco-mobilier], en: [Eco-fee]}
cases: {small_business: 0.35, building_reverse_charge: {2000-01-01: 0, 2014-01-01: 0.45}, cash_discount: 0.04}
cash_discount: {percents: [0.5, 1, 1.5, 2], days: [8, 10, 15]}
payment:
  days: {0: 24, 8: 3, 10: 3, 15: 10, 30: 44, 45: 10, 60: 6}
  end_of_month: 0.25
  modes: {transfer: 62, direct_debit: 9, card: 9, cash: 2, cheque: 15, online: 3}
  references:
    - {weight: 3, pattern: "<rf:{digits10}>", masks: ["#### #### #### ####", "*"]}
    - {weight: 27, quote: number}
    - {weight: 70}
words:
  capital: [1 000, 2 000, 5 000, 7 500, "7 622,45", 8 000, 10 000, 15 000, 20 000, 30 000, 37 000, 50 000, 100 000, 150 000]
  large_capital: [225 000, 500 000, 1 000 000, 1 250 000, 3 048 980, 12 500 000]
  capital_mention:
    fr: ["{form} au capital de {capital} €", "{form} au capital de {capital} euros", "Capital social : {capital} €"]
    en: "{form} with a share capital of EUR {capital}"
  large_capital_mention:
    fr: ["{form} au capital de {large_capital} €", "Société anonyme au capital de {large_capital} euros"]
    en: "{form} with a share capital of EUR {large_capital}"
  court_mention: "RCS {court}"
  public_body: ["Mairie de {town}", "Commune de {town}", "Ville de {town}", "CCAS de {town}", "Centre hospitalier de {town}", "Lycée {first} {surname}", "Collège {first} {surname}", "Communauté de communes de {town}"]
  carrier: [Colissimo, Chronopost, DPD, Mondial Relay, GLS, TNT, UPS, Geodis]
  small_business: {fr: "TVA non applicable, art. 293 B du CGI", en: "VAT not applicable, art. 293 B of the French tax code"}
  building_reverse_charge: {fr: [Autoliquidation, "Autoliquidation de la TVA, art. 283-2 nonies du CGI"]}
  intra_community: {fr: ["Exonération de TVA, art. 262 ter I du CGI", "Livraison intracommunautaire exonérée, article 262 ter I du CGI"]}
  export: {fr: "Exonération de TVA, art. 262 I du CGI"}
  exempt: {fr: "Exonération de TVA, art. 261 du CGI"}
  late_rate: {fr: ["trois fois le taux d'intérêt légal", "3 fois le taux légal", "taux BCE majoré de 10 points"]}
  business_clause:
    fr:
      2000-01-01: "Pénalités de retard : {late_rate}."
      2013-01-01:
        - "Pénalités de retard : {late_rate}. Indemnité forfaitaire pour frais de recouvrement : 40 €."
        - "Tout retard de paiement entraîne des pénalités ({late_rate}) et une indemnité forfaitaire de 40 euros pour frais de recouvrement."
    en: "Late payment bears interest at three times the legal rate and a fixed recovery fee of EUR 40."
  no_cash_discount:
    fr: ["Escompte pour paiement anticipé : néant", "Pas d'escompte pour règlement anticipé."]
    en: No discount for early payment.
