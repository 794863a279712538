# docs/countries.md explains every key.
currency: EUR
eu: true
languages: {nl: 56, fr: 34, de: 3}
foreign_languages: {en: 7}
partners: {NL: 34, FR: 28, DE: 16, LU: 10, GB: 7, US: 5}
other_partners: 70
people:
  nl: {nl_BE: 80, fr_BE: 8, nl_NL: 8, it_IT: 2, tr_TR: 2}
  fr: {fr_BE: 70, fr_FR: 14, nl_BE: 7, it_IT: 6, es_ES: 3}
  de: {de_DE: 45, de_AT: 30, fr_BE: 25}
address:
  postcode: '\d{4}'
  lines:
    nl: [["{street} {number}", "{postcode} {town}"]]
    any: [["{street} {number}", "{postcode} {town}"], ["{street}, {number}", "{postcode} {town}"]]
  postcode_prefixes: ["B-", "BE-", "B - "]
  numbers:
    nl: {'[1-9]\d?': 64, '[1-4]\d\d': 18, '[1-9]\d?[A-Cab]': 7, '[1-9]\d? bus [1-9]\d?': 8, '[1-9]\d/[1-9]': 3}
    fr: {'[1-9]\d?': 64, '[1-4]\d\d': 18, '[1-9]\d?[A-Cab]': 7, '[1-9]\d? (bte|boîte) [1-9]\d?': 7, '[1-9]\d/[1-9]': 4}
    any: {'[1-9]\d?': 80, '1\d\d': 12, '[1-9]\d?[A-C]': 8}
local:
  dial:
    by: postcode
    values: {"1": "2", "13": "10", "14": "67", "2": "3", "22": "14", "23": "14", "24": "14", "28": "15", "3": "11",
      "30": "16", "31": "16", "32": "16", "33": "16", "36": "89", "37": "12", "4": "4", "45": "85", "47": "87",
      "48": "87", "49": "80", "5": "81", "55": "82", "6": "71", "66": "61", "67": "63", "68": "61", "69": "84", "7": "65",
      "71": "64", "75": "69", "77": "56", "78": "68", "8": "50", "84": "59", "85": "56", "86": "58", "87": "51",
      "88": "51", "89": "57", "9": "9", "91": "3", "92": "52", "93": "53", "94": "54", "95": "54", "96": "55", "97": "55"}
  court:
    by: nis
    values: {"11": "Antwerpen, afdeling Antwerpen", "12": "Antwerpen, afdeling Mechelen",
      "13": "Antwerpen, afdeling Turnhout", "2": {fr: Bruxelles, nl: Brussel, any: Brussels}, "24": Leuven,
      "25": Brabant wallon, "3": "Gent, afdeling Brugge", "32": "Gent, afdeling Veurne", "33": "Gent, afdeling Ieper",
      "34": "Gent, afdeling Kortrijk", "35": "Gent, afdeling Oostende", "36": "Gent, afdeling Kortrijk",
      "38": "Gent, afdeling Veurne", "4": "Gent, afdeling Dendermonde", "43": "Gent, afdeling Gent",
      "44": "Gent, afdeling Gent", "45": "Gent, afdeling Oudenaarde", "5": "Hainaut, division Mons",
      "51": "Hainaut, division Tournai", "52": "Hainaut, division Charleroi", "56": "Hainaut, division Charleroi",
      "57": "Hainaut, division Tournai", "6": "Liège, division Liège", "61": "Liège, division Huy",
      "63": "Liège, division Verviers", "63001": Eupen, "63012": Eupen, "63013": Eupen, "63023": Eupen, "63040": Eupen,
      "63048": Eupen, "63061": Eupen, "63067": Eupen, "63087": Eupen, "7": "Antwerpen, afdeling Hasselt",
      "73": "Antwerpen, afdeling Tongeren", "8": "Liège, division Neufchâteau", "81": "Liège, division Arlon",
      "83": "Liège, division Marche-en-Famenne", "85": "Liège, division Arlon", "9": "Liège, division Namur",
      "91": "Liège, division Dinant", "93": "Liège, division Dinant"}
phone:
  mobile: '4(7\d|8[4-9]|9\d)'
  masks:
    1: ["0# ### ## ##", "0#/###.##.##", "0#/### ## ##", "+32 # ### ## ##", "+32 (0)# ### ## ##", "+32########"]
    2: ["0## ## ## ##", "0##/##.##.##", "0##/## ## ##", "+32 ## ## ## ##", "+32 (0)## ## ## ##", "0## ### ###"]
    3: ["0### ## ## ##", "0###/##.##.##", "+32 ### ## ## ##", "+32 (0)### ### ###", "0###/######"]
forms:
  - {form: {nl: [BV, BV, bv, B.V.], fr: [SRL, SRL, srl, S.R.L.], de: [GmbH]}, weight: 52, since: 2019-05-01, mentions: [court_mention]}
  - {form: {nl: [BVBA, bvba, B.V.B.A.], fr: [SPRL, sprl, S.P.R.L.], de: [PGmbH]}, weight: 50, until: 2019-12-31, mentions: [court_mention]}
  - {form: {nl: [NV, NV, nv, N.V.], fr: [SA, SA, sa, S.A., s.a.], de: [AG]}, weight: 22, mentions: [court_mention]}
  - {form: {nl: [CV], fr: [SC], de: [Gen.]}, weight: 2, since: 2019-05-01, mentions: [court_mention]}
  - {form: {nl: [CVBA, cvba], fr: [SCRL, scrl], de: [Gen.mbH]}, weight: 3, until: 2019-12-31, mentions: [court_mention]}
  - {form: {nl: [VOF, CommV, Comm.V], fr: [SNC, SComm], de: [OHG]}, weight: 5, kind: partnership, mentions: [court_mention]}
  - {form: {nl: [VZW, vzw], fr: [ASBL, asbl], de: [VoG]}, weight: 2, mentions: [court_mention]}
  - {kind: sole, weight: 17}
form_first: {nl: 0.12, fr: 0.25, any: 0}
root:
  2000-01-01: '<mod97_complement:0[4-8]\d{6}>'
  2023-10-01: '<mod97_complement:(0[4-8]\d|0[4-8]\d|0[4-8]\d|10[0-2])\d{5}>'
buyer_vat: 1.0
identifiers:
  vat:
    - pattern: "BE{root}"
      masks: {"## ####.###.###": 36, "######.###.###": 18, "*": 26, "## #### ### ###": 8, "## *": 9, "###### ### ###": 2, "##-####.###.###": 1}
      caption: {nl: [BTW, Btw-nr., BTW-nummer], fr: [TVA, N° TVA], de: [MwSt.-Nr.], en: [VAT, VAT no.]}
  company:
    - pattern: "{root}"
      masks: {"####.###.###": 70, "*": 20, "#### ### ###": 10}
      caption: {nl: [Ondernemingsnummer, Ondernemingsnr., KBO, Ond.nr.], fr: [N° d'entreprise, BCE, Numéro d'entreprise], de: [Unternehmensnr., ZDU], en: [Company no., Enterprise number]}
  gln:
    - {pattern: '<gtin:54\d{10}>', caption: GLN, chance: 0.04}
  creditor:
    - {since: 2013-01-01, pattern: '<creditor:BE{root}>', caption: {nl: [Schuldeiser-ID], fr: [Identifiant créancier], de: [Gläubiger-ID], en: [Creditor ID]}}
bank:
  account: '\d{7}'
  bban: "<mod97:{code}{account}>"
  several: 0.3
  domestic_chance: {2000-01-01: 0.4, 2014-02-01: 0.02}
  domestic:
    - {pattern: "{bban}", masks: ["###-#######-##"], caption: {nl: [Rek.nr., Rekening], fr: [Compte], de: [Konto], en: [Account]}}
rates:
  standard: 21
  food: 6
  soft_drinks: 6
  restaurant: 12
  hotel: {2000-01-01: 6, 2026-03-01: 12}
  books: 6
  newspapers: 0
  medicine: 6
  plants: 6
  passenger_transport: 6
  culture: 6
  renovation: 6
  energy: {2000-01-01: 21, 2022-04-01: 6}
  electricity: {2000-01-01: energy, 2014-04-01: 6, 2015-09-01: energy}
  water: 6
  deposit: exempt
  insurance: 9.25  # the tax on premiums, in place of VAT
levies: {appliance: [Recupel], battery: [Bebat]}
cases: {small_business: 0.22, building_reverse_charge: 0.8, cash_discount: 0.1}
cash_discount: {percents: [1, 1.5, 2, 2, 2, 3], days: [7, 8, 8, 10, 14], reduces_vat_base: true}
cash_rounding: {2000-01-01: 0.01, 2019-12-01: 0.05}
payment:
  days: {0: 10, 7: 5, 8: 8, 10: 3, 14: 14, 15: 12, 21: 2, 30: 40, 45: 2, 60: 4}
  modes: {transfer: 80, direct_debit: 5, card: 8, cash: 4, online: 3}
  references:
    - {weight: 50, pattern: '<mod97:{digits10}>', masks: {"+++###/####/#####+++": 80, "***###/####/#####***": 7, "###/####/#####": 7, "+++ ### / #### / ##### +++": 3, "+++ ###/####/##### +++": 3}}
    - {weight: 2, pattern: "<rf:{digits10}>", masks: ["#### #### #### ####", "*"]}
    - {weight: 20, quote: number}
    - {weight: 28}
words:
  court_mention: {nl: "RPR {court}", fr: "RPM {court}", de: "RJP {court}", en: "RLE {court}"}
  public_body:
    nl: ["Gemeente {town}", "Stad {town}", "OCMW {town}", "Gemeentebestuur {town}", "Politiezone {town}", "Vrije Basisschool {town}", "Autonoom Gemeentebedrijf {town}", "Woonzorgcentrum Sint-{first}"]
    fr: ["Commune de {town}", "Ville de {town}", "CPAS de {town}", "Administration communale de {town}", "Zone de police {town}", "Athénée Royal de {town}", "Centre culturel de {town}"]
    de: ["Gemeinde {town}", "ÖSHZ {town}", "Gemeindeschule {town}"]
  carrier: [bpost, DPD, GLS, PostNL, DHL, UPS, Mondial Relay]
  tax_name: {nl: [btw, btw, BTW], de: [MwSt.]}
  small_business:
    nl: {2000-01-01: Bijzondere vrijstellingsregeling kleine ondernemingen, 2025-01-01: [Bijzondere vrijstellingsregeling van belasting, Bijzondere vrijstellingsregeling kleine ondernemingen]}
    fr: Régime particulier de franchise des petites entreprises
    de: Sonderregelung für Kleinunternehmen, von der MwSt. befreit
    en: Special VAT exemption scheme for small businesses
  building_reverse_charge:
    nl:
      2000-01-01: [Btw verlegd, "Btw verlegd - medecontractant, art. 20 KB nr. 1"]
      2023-01-01: >-
        Verlegging van heffing. Bij gebrek aan schriftelijke betwisting binnen een termijn van één maand na de
        ontvangst van de factuur, wordt de afnemer geacht te erkennen dat hij een belastingplichtige is gehouden tot
        de indiening van periodieke aangiften. Als die voorwaarde niet vervuld is, is de afnemer ten aanzien van die
        voorwaarde aansprakelijk voor de betaling van de verschuldigde belasting, interesten en geldboeten.
    fr:
      2000-01-01: [Autoliquidation, "Autoliquidation - cocontractant, art. 20 de l'AR n° 1"]
      2023-01-01: >-
        Autoliquidation : En l'absence de contestation par écrit, dans un délai d'un mois à compter de la réception de
        la facture, le client est présumé reconnaître qu'il est un assujetti tenu au dépôt de déclarations
        périodiques. Si cette condition n'est pas remplie, le client endossera, par rapport à cette condition, la
        responsabilité quant au paiement de la taxe, des intérêts et des amendes dus.
    de: Steuerschuldnerschaft des Leistungsempfängers, Art. 20 des K.E. Nr. 1
    en: Reverse charge, art. 20 of Royal Decree no. 1
  intra_community:
    nl: ["Vrijgesteld van btw: intracommunautaire levering, art. 39bis W.Btw", "Intracommunautaire levering, vrijgesteld volgens artikel 39bis van het Btw-Wetboek"]
    fr: ["Livraison intracommunautaire exemptée, art. 39bis du Code de la TVA"]
    de: ["Steuerfreie innergemeinschaftliche Lieferung, Art. 39bis des MwSt.-Gesetzbuches"]
    en: ["Intra-Community supply, exempt under art. 39bis of the Belgian VAT Code"]
  export:
    nl: "Uitvoer, vrijgesteld van btw volgens art. 39 W.Btw"
    fr: "Exportation exemptée, art. 39 du Code de la TVA"
    de: "Steuerfreie Ausfuhr, Art. 39 des MwSt.-Gesetzbuches"
    en: "Export, exempt under art. 39 of the Belgian VAT Code"
  exempt:
    nl: Vrijgesteld van btw volgens art. 44 W.Btw
    fr: Exempté de TVA en vertu de l'art. 44 du Code de la TVA
  credit_clause:
    nl: Btw terug te storten aan de Staat in de mate waarin ze oorspronkelijk in aftrek werd gebracht
    fr: TVA à reverser à l'État dans la mesure où elle a été initialement déduite
    de: Die MwSt. ist dem Staat zu erstatten, soweit sie ursprünglich abgezogen wurde
    en: VAT to be repaid to the State in so far as it was originally deducted
  renovation_clause:
    nl: >-
      Btw-tarief 6%: zonder schriftelijke betwisting binnen een maand erkent de klant dat de woning minstens tien jaar
      oud is, hoofdzakelijk als privéwoning dient en dat hij de eindverbruiker is.
    fr: >-
      Taux de TVA de 6% : sans contestation écrite dans le mois, le client reconnaît que le logement a au moins dix
      ans, sert principalement d'habitation privée et qu'il en est le consommateur final.
    de: >-
      MwSt.-Satz 6%: Ohne schriftlichen Widerspruch binnen eines Monats erkennt der Kunde an, dass die Wohnung
      mindestens zehn Jahre alt ist, überwiegend privat genutzt wird und er der Endverbraucher ist.
    en: >-
      VAT at 6%: unless they object in writing within a month, the customer accepts that the home is at least ten
      years old, mainly in private use, and that they are the final consumer.
