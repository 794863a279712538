# Words and tables that the decoder uses. Phrases are regular expressions, matched in lower case without accents.

# Marks that Babel's English and French symbols lack. A mark with several codes is shared; the first is the default.
currency_marks:
  $: [USD, CAD, AUD, NZD, SGD, HKD, MXN, TWD, ARS, CLP, COP, UYU, DOP, CUP, BRL, XCD, BBD, BMD, BND, BSD, BZD, FJD, GYD,
      JMD, KYD, LRD, NAD, SBD, SRD, TTD, CVE, MOP, NIO, TOP, WST]
  £: [GBP, EGP, GIP, FKP, SHP, SSP, LBP, SYP]
  ¥: [JPY, CNY]
  ￥: [JPY, CNY]
  kr: [SEK, DKK, NOK, ISK]
  Rs: [INR, PKR, LKR, NPR, MUR]
  ₨: [INR, PKR, LKR, NPR, MUR]
  C$: [CAD, NIO]
  Can$: [CAD]
  CDN$: [CAD]
  S$: [SGD]
  N$: [NAD]
  J$: [JMD]
  RD$: [DOP]
  Mex$: [MXN]
  U$S: [USD]
  E£: [EGP]
  Dkr: [DKK]
  Nkr: [NOK]
  Skr: [SEK]
  Fr: [CHF]
  SFr: [CHF]
  zł: [PLN]
  Kč: [CZK]
  Ft: [HUF]
  lei: [RON]
  kn: [HRK]
  лв: [BGN]
  RM: [MYR]
  Rp: [IDR]
  RMB: [CNY]
  FCFA: [XAF, XOF]
  CFA: [XOF, XAF]
  CFPF: [XPF]
  FCFP: [XPF]
  NIS: [ILS]
  KSh: [KES]
  KD: [KWD]
  BD: [BHD]
  TL: [TRY]
  S/: [PEN]
  元: [CNY]
  円: [JPY]
  ₺: [TRY]
  ₽: [RUB]
  ₴: [UAH]
  ฿: [THB]
  ₦: [NGN]
  ₸: [KZT]
  ₾: [GEL]
  ₼: [AZN]
  ₡: [CRC]
  ₲: [PYG]
  ₵: [GHS]
  ₮: [MNT]
  ₭: [LAK]
  ৳: [BDT]
  ֏: [AMD]
# Names without a country. Babel has the full ones, such as "Canadian dollars".
currency_words: {euro: €, euros: €, pounds: £, sterling: £, dollar: $, dollars: $, franken: CHF}
# ISO codes that are also words or names. Away from an amount, they need a caption.
currency_homographs: [ALL, AMD, ATS, BAM, BOB, BSD, COP, CUP, CVE, DEM, DOP, ESP, FIM, GEL, GMD, LSL, MAD, MOP, NAD, PEN,
                      PHP, PTE, RON, ROL, RUB, SAR, SCR, SIT, SLE, SOS, SSP, STD, TMT, TND, TOP, TRY, VES, YER]

# Numeric dates have the day first in all other countries.
month_first_countries: [US, PR, GU, VI, PH, FM, MH]
mixed_date_order_countries: [CA]
# Country names that Babel lacks.
country_names: {usa: US, u.s.a: US, united states of america: US, uk: GB, england: GB, scotland: GB, wales: GB,
                the netherlands: NL, holland: NL}
# What an address of that country contains, matched as printed. `EU` stands for any country with the postcode first.
address_patterns:
  CA: \b[ABCEGHJ-NPRSTVXY]\d[A-Z] ?\d[A-Z]\d\b
  GB: \b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b
  AU: \b(?:NSW|VIC|QLD|TAS|ACT|WA|SA|NT),? \d{4}\b
  NL: \b\d{4} ?[A-Z]{2} +[A-Z'][\w'-]+$
  EU: (?:[^\W\d]{3}\S* \d+\S*|^\d+\S* .*(?i:rue|avenue|boulevard|chemin|route|place|allée|impasse|quai|chaussée) .*?),? (?:[-–|•·] )?(?:[A-Z]{1,2}-)?\d{4,5} [A-ZÀ-Ý][^\W\d]
# Tax numbers that only a seller of that country prints.
tax_number_captions: {AU: 'ABN|A\.B\.N', NZ: NZBN, CA: HST|QST|TVQ, SG: UEN, MX: RFC, BR: CNPJ, IN: GSTIN, US: F?EIN}
# Legal forms that belong to countries with one date order.
legal_forms: {EU: 'GmbH|AG|KG|UG|B\.?V|N\.?V|BVBA|SPRL|S\.?A\.?R\.?L|SASU?|EURL|S\.?[Rr]\.?[Ll]|S\.?p\.?A|S\.L|ApS|A/S|Oy'}
# Each state's name, and the first two digits of its ZIP codes. Italian provinces use the same abbreviations.
us_states:
  AL: [Alabama, 35, 36]
  AK: [Alaska, 99, 99]
  AZ: [Arizona, 85, 86]
  AR: [Arkansas, 71, 72]
  CA: [California, 90, 96]
  CO: [Colorado, 80, 81]
  CT: [Connecticut, 6, 6]
  DE: [Delaware, 19, 19]
  DC: [District of Columbia, 20, 20]
  FL: [Florida, 32, 34]
  GA: [Georgia, 30, 39]
  HI: [Hawaii, 96, 96]
  ID: [Idaho, 83, 83]
  IL: [Illinois, 60, 62]
  IN: [Indiana, 46, 47]
  IA: [Iowa, 50, 52]
  KS: [Kansas, 66, 67]
  KY: [Kentucky, 40, 42]
  LA: [Louisiana, 70, 71]
  ME: [Maine, 3, 4]
  MD: [Maryland, 20, 21]
  MA: [Massachusetts, 1, 5]
  MI: [Michigan, 48, 49]
  MN: [Minnesota, 55, 56]
  MS: [Mississippi, 38, 39]
  MO: [Missouri, 63, 65]
  MT: [Montana, 59, 59]
  NE: [Nebraska, 68, 69]
  NV: [Nevada, 88, 89]
  NH: [New Hampshire, 3, 3]
  NJ: [New Jersey, 7, 8]
  NM: [New Mexico, 87, 88]
  NY: [New York, 10, 14]
  NC: [North Carolina, 27, 28]
  ND: [North Dakota, 58, 58]
  OH: [Ohio, 43, 45]
  OK: [Oklahoma, 73, 74]
  OR: [Oregon, 97, 97]
  PA: [Pennsylvania, 15, 19]
  RI: [Rhode Island, 2, 2]
  SC: [South Carolina, 29, 29]
  SD: [South Dakota, 57, 57]
  TN: [Tennessee, 37, 38]
  TX: [Texas, 73, 88]
  UT: [Utah, 84, 84]
  VT: [Vermont, 5, 5]
  VA: [Virginia, 22, 24]
  WA: [Washington, 98, 99]
  WV: [West Virginia, 24, 26]
  WI: [Wisconsin, 53, 54]
  WY: [Wyoming, 82, 83]

phrases:
  currency:
    - currency|wahrung|devise|monnaie|valuta|munt\w*|moneda|divisa|moeda|amounts?|prices?|betrage?|montants?|bedragen
  # Before an IBAN. Of these two, the one that is nearer to it counts.
  buyer_account:
    - (your|customer'?s?|client'?s?|debtor'?s?) (\w+ )?(account|iban|bank)
    - (uw|je|jouw) (\w+ )?(\w*rekening\w*|iban\w*)
    - (votre|vos) (\w+ )?(compte|iban|rib|coordonnees bancaires)
    - (ihr|ihre[mrs]?|dein|deinem) (\w+ )?(\w*konto\w*|iban|bankverbindung)
    - (su|tu) cuenta|(suo|vostro|tuo) conto
    - (debited|collected|deducted) from|refund(ed)? to|afgeschreven van|geincasseerd van|(preleve|debite)\w* sur
    - compte (a debiter|debite)|iban (du )?(client|debiteur)|zahlungspflichtige\w*|kunden-?iban
    - (debit(ed)?|refund|payer'?s?) (account|iban)|account (to (be )?)?debit(ed)?|belastungskonto|abbuchungskonto
    - (debit|lastschrift|einzug|incasso)\w*\b.{0,40} (from|von|van)( der| the)?( iban| account| konto| rekening)?$
  seller_account:
    - (our|onze?|notre|nos|unsere?[mrs]?|nuestra|nostro) (\w+ )?(account|iban|bank\w*|\w*rekening\w*|compte|\w*konto|cuenta|conto)
    - (pay|payable|payment|transfer|remit) (it )?to(?! your)|(overmaken|storten|betalen) (op|naar)(?! uw)
  # Before an IBAN that may be the buyer's, as the seller moves the money.
  transfer_by_seller:
    - refund\w*|debit\w*|terug\w+|\w*incass\w+|domicilie\w+|rembours\w+|prelev\w+|\w*erstatt\w+|\w*lastschrift|abgebucht
  # The captions of amounts below the total that are settled already.
  settled_amount:
    - (?<!to be )(?<!not )(paid|refunded)|payments? (received|made)|refund (issued|paid)
    - (terug|aan|vooruit)?betaald|voldaan|paye|regle|rembourse|acompte verse|bezahlt|gezahlt|(ruck)?erstattet
  # Lines of a table that are sums of other lines.
  subtotal:
    - (sub-? ?|sous-? ?|grand |net |page )?(total[e]?|totaal)|(zwischen|gesamt|netto)?summe|ubertrag|transport
    - (balance )?(carried|brought) (forward|over)|a reporter|report|over te dragen|overdracht|overgebracht
  page: [page|pagina|pag|seite|blatt|blad|blz|feuille|folio|sheet|p]

# The titles of documents, by `document_type`.
titles:
  invoice: (tax |vat |commercial |final )?invoice|\w*factuur|facture|\w*rechnung|fattura|factura|receipt|quittung|bill
  credit_note: credit ?(note|memo)|creditnota|(facture d'|note de credit|avoir)|gutschrift|nota di credito
  pro_forma: ((invoice|factuur|facture|rechnung|fattura|factura) )?pro[ -]?forma[ -]?(invoice|factuur|rechnung)?
  quote: (price |sales )?(quote|quotation|estimate)|(prijs)?offerte|prijsopgave|devis|offre de prix|angebot|kostenvoranschlag|preventivo|presupuesto
  order: (purchase|sales) order|order (confirmation|acknowledge?ment)|bestelbon|inkooporder|(order|opdracht|bestel)bevestiging|(bon|confirmation) de commande|bestellung|(auftrags|bestell)bestatigung
  delivery_note: (delivery|dispatch) note|packing (slip|list)|pakbon|lever(ings)?bon|verzendnota|(bon|bordereau) de livraison|lieferschein
  reminder: ((payment|first|second|final|overdue) )*reminder|((eerste|tweede|laatste) )?((betalings)?herinnering|aanmaning)|((premier|deuxieme|dernier) )?(rappel|relance)( de paiement)?|mise en demeure|((erste|zweite|letzte) )?mahnung|zahlungserinnerung
  statement: (account |customer )?statement( of accounts?)?|rekening(overzicht|uittreksel)|(releve|extrait) de compte|kontoauszug
