# Countries that have no file in countries/: their companies are buyers and, with --irregular, sellers.
# An entry has the keys of a country file (docs/countries.md), and `defaults` supplies those that it omits.
# Streets are in addresses/partners.csv and banks in banks/partners.csv.
defaults:
  currency: EUR
  eu: true
  languages: {en: 1}
  partners: {DE: 25, FR: 12, GB: 12, US: 12, NL: 10, BE: 6}
  other_partners: 23
  buyer_vat: 0.6
  bank: {bban: "{code}{account}"}
  payment:
    days: {0: 25, 7: 10, 14: 25, 30: 40}
    modes: {transfer: 60, card: 28, online: 10, cash: 2}
    references: [{weight: 40, quote: number}, {weight: 60}]
address_formats:
  - &number_last
    lines: [["{street} {number}", "{postcode} {town}"], ["{street} {number}", "{postcode} {town_upper}"]]
    numbers: &numbers {'[1-9]\d?': 75, '[1-3]\d\d': 18, '[1-9]\d?[AB]': 7}
  - &number_first
    lines: [["{number} {street}", "{town}", "{postcode}"], ["{number} {street}", "{town} {postcode}"], ["{number} {street}", "{town}, {postcode}"]]
    numbers: *numbers
    premises: ["Level {small}", "Suite {small}0", "Unit {small}", "{surname} House"]
  - &with_province
    lines: [["{street}, {number}", "{postcode} {town} ({state})"], ["{street} {number}", "{postcode} {town} {state}"], ["{street} {number}", "{postcode} - {town}"]]
    numbers: *numbers
  - &postcode_last
    lines: [["{street} {number}", "{town}, {postcode}"], ["{street} {number}", "{postcode} {town}"]]
    numbers: *numbers
  - &number_after_comma
    lines: [["{street}, {number}", "{postcode} {town}"], ["{street}, nº {number}", "{postcode} {town_upper}"], ["{street} {number}", "{postcode} - {town}"]]
    numbers: *numbers
  - &with_state
    lines: [["{number} {street}", "{town} {state} {postcode}"], ["{number} {street}", "{town}, {state} {postcode}"]]
    numbers: *numbers
    premises: ["Level {small}", "Suite {small}0", "Unit {small}", "{surname} House"]
weights: {AT: 10, BG: 1, HR: 2, CY: 2, CZ: 3, DK: 4, EE: 3, FI: 2, GR: 2, HU: 2, IE: 12, IT: 10, LV: 1, LT: 2, MT: 1, PL: 6, PT: 3, RO: 2, SK: 1, SI: 1, ES: 10, SE: 4, CH: 9, CA: 5, AU: 6}
countries:
  AT:
    people: {de_AT: 1}
    address: *number_last
    phone: {masks: {0: ["+43 ### ### ###", "+43 ## ### ####"]}}
    forms: [{form: [GmbH, GmbH, Ges.m.b.H., Gesellschaft m.b.H., AG, KG, e.U., OG]}]
    identifiers:
      vat: [{pattern: 'ATU[1-7]\d{7}', valid: at.uid, masks: ["*", "*", "### *"], local_caption: [UID, UID-Nr., UID-Nummer]}]
      company: [{pattern: '[1-5]\d{5}[a-z]', caption: [FN, Firmenbuch FN]}]
    rates: {standard: 20, hotel: 10, food: 10}
    languages: {de: 1}
  BG:
    people: {bg_BG: 1}
    address: *number_last
    phone: {masks: {0: ["+359 ### ### ###", "+359 ## ### ####"]}}
    forms: [{form: [EOOD, OOD, AD]}]
    identifiers:
      vat: [{pattern: 'BG[12]\d{8}', valid: bg.vat, masks: ["*", "*", "## *"]}]
    rates: {standard: 20, hotel: 9, food: 20}
  HR:
    people: {hr_HR: 1}
    address: *number_last
    phone: {masks: {0: ["+385 ### ### ###", "+385 ## ### ####"]}}
    forms: [{form: [d.o.o., d.o.o., d.d., j.d.o.o.]}]
    identifiers:
      vat: [{pattern: 'HR<mod11_10:\d{10}>', valid: hr.oib, masks: ["*", "*", "## *"], local_caption: [PDV ID, PDV ID broj]}]
    rates: {standard: 25, hotel: 13, food: 25}
    words: {sector: &hr_sectors [Usluge, Trgovina, Grupa], neutral_sector: *hr_sectors}
    eu: {2000-01-01: false, 2013-07-01: true}
  CY:
    people: {el_GR: 1}
    address: *number_last
    phone: {masks: {0: ["+357 ### ### ###", "+357 ## ### ####"]}}
    forms: [{form: [Ltd, Limited]}]
    identifiers:
      vat: [{pattern: 'CY10\d{6}[A-Z]', valid: cy.vat, masks: ["*", "*", "## *"]}]
    rates: {standard: 19, hotel: 9, food: 5}
  CZ:
    people: {cs_CZ: 1}
    address: *number_last
    phone: {masks: {0: ["+420 ### ### ###", "+420 ## ### ####"]}}
    forms: [{form: [s.r.o., s.r.o., a.s., spol. s r.o.], separators: [" ", ", "]}]
    identifiers:
      vat: [{pattern: 'CZ[2-6]\d{7}', valid: cz.dic, masks: ["*", "*", "## *"], local_caption: [DIC]}]
    rates: {standard: 21, hotel: 15, food: 15}
    words: {sector: &cz_sectors [Servis, Praha, Group], neutral_sector: *cz_sectors}
  DK:
    people: {da_DK: 1}
    address: *number_last
    phone: {masks: {0: ["+45 ### ### ###", "+45 ## ### ####"]}}
    forms: [{form: [ApS, ApS, A/S, I/S]}]
    identifiers:
      vat: [{pattern: 'DK[1-4]\d{7}', valid: dk.cvr, masks: ["*", "*", "## *"], local_caption: [Momsnr., CVR/SE-nr.]}]
    rates: {standard: 25, hotel: 25, food: 25}
    words: {sector: &dk_sectors [Danmark, Nordic, Gruppen], neutral_sector: *dk_sectors}
  EE:
    people: {et_EE: 1}
    address: *number_last
    phone: {masks: {0: ["+372 ### ### ###", "+372 ## ### ####"]}}
    forms: [{form: [OÜ, OÜ, AS]}]
    identifiers:
      vat: [{pattern: 'EE10\d{7}', valid: ee.kmkr, masks: ["*", "*", "## *"], local_caption: [KMKR, KMKR nr]}]
      company: [{pattern: '1[0-6]\d{6}', valid: ee.registrikood, caption: [Reg. no., Registry code]}]
    rates: {standard: 20, hotel: 9, food: 20}
    words: {sector: &ee_sectors [Eesti, Baltic, Grupp], neutral_sector: *ee_sectors}
  FI:
    people: {fi_FI: 1}
    address: *number_last
    phone: {masks: {0: ["+358 ### ### ###", "+358 ## ### ####"]}}
    forms: [{form: [Oy, Oy, Oyj, Oy Ab]}]
    identifiers:
      vat: [{pattern: 'FI[0-3]\d{7}', valid: fi.alv, masks: ["*", "*", "## *"], local_caption: [ALV-numero, ALV-tunnus]}]
    rates: {standard: 24, hotel: 10, food: 14}
    words: {sector: &fi_sectors [Suomi, Palvelut, Nordic], neutral_sector: *fi_sectors}
    bank: {bban: "<luhn:{code}{account}>"}
  GR:
    people: {el_GR: 1}
    address: *number_last
    phone: {masks: {0: ["+30 ### ### ###", "+30 ## ### ####"]}}
    forms: [{form: [S.A., A.E., I.K.E., E.P.E.]}]
    identifiers:
      vat: [{pattern: 'EL[089]\d{8}', valid: gr.vat, masks: ["*", "*", "## *"], local_caption: [AFM]}]
    rates: {standard: 24, hotel: 13, food: 13}
  HU:
    people: {hu_HU: 1}
    address: *number_last
    phone: {masks: {0: ["+36 ### ### ###", "+36 ## ### ####"]}}
    forms: [{form: [Kft., Kft., Zrt., Bt.]}]
    identifiers:
      vat: [{pattern: 'HU[12]\d{7}', valid: hu.anum, masks: ["*", "*", "## *"], local_caption: [EU adószám]}]
    rates: {standard: 27, hotel: 18, food: 18}
    words: {sector: &hu_sectors [Hungária, Kereskedelmi, Szolgáltató], neutral_sector: *hu_sectors}
  IE:
    people: {en_IE: 1}
    address: *number_first
    phone: {masks: {0: ["+353 ### ### ###", "+353 ## ### ####"]}}
    forms: [{form: [Ltd, Limited, Limited, Ireland Limited, DAC, Unlimited Company, plc]}]
    identifiers:
      vat: [{pattern: 'IE[3-9]\d{6}[A-W]H?', valid: ie.vat, masks: ["*", "*", "## *"]}]
      company: [{pattern: '[1-7]\d{5}', caption: [Company No., CRO No., Registered in Ireland No.]}]
    rates: {standard: 23, hotel: 13.5, food: 0}
  IT:
    people: {it_IT: 1}
    address: *with_province
    bank: {bban: "<cin:{code}{account}>"}
    phone: {masks: {0: ["+39 ### ### ###", "+39 ## ### ####"]}}
    forms: [{form: [S.r.l., S.r.l., SRL, srl, S.p.A., SpA, S.n.c., S.a.s.]}]
    identifiers:
      vat: [{pattern: 'IT<luhn:0\d{6}0[1-9]\d>', valid: it.iva, masks: ["*", "*", "## *"], local_caption: [P.IVA, Partita IVA, P. IVA, C.F. e P.IVA]}]
      company: [{pattern: '[1-9]\d{5,6}', caption: [REA, N. REA]}]
    rates: {standard: 22, hotel: 10, food: 10}
    words: {sector: &it_sectors [Servizi, Italia, Gruppo, Commerciale, e Figli], neutral_sector: *it_sectors}
  LV:
    people: {lv_LV: 1}
    address: *postcode_last
    phone: {masks: {0: ["+371 ### ### ###", "+371 ## ### ####"]}}
    forms: [{form: [SIA, AS]}]
    identifiers:
      vat: [{pattern: 'LV[45]000\d{7}', valid: lv.pvn, masks: ["*", "*", "## *"], local_caption: [PVN Nr.]}]
    rates: {standard: 21, hotel: 12, food: 21}
    words: {sector: &lv_sectors [Latvija, Baltic, Grupa], neutral_sector: *lv_sectors}
    form_first: 0.8
  LT:
    people: {lt_LT: 1}
    address: *postcode_last
    phone: {masks: {0: ["+370 ### ### ###", "+370 ## ### ####"]}}
    forms: [{form: [UAB, AB, MB]}]
    identifiers:
      vat: [{pattern: 'LT(1000\d{6}|[1-3]\d{6})1\d', valid: lt.pvm, masks: ["*", "*", "## *"], local_caption: [PVM kodas]}]
    rates: {standard: 21, hotel: 9, food: 21}
    words: {sector: &lt_sectors [Baltic, Prekyba, Paslaugos], neutral_sector: *lt_sectors}
    form_first: 0.8
  MT:
    people: {it_IT: 1}
    address: *number_first
    phone: {masks: {0: ["+356 ### ### ###", "+356 ## ### ####"]}}
    forms: [{form: [Ltd, Limited, p.l.c.]}]
    identifiers:
      vat: [{pattern: 'MT[12]\d{7}', valid: mt.vat, masks: ["*", "*", "## *"]}]
    rates: {standard: 18, hotel: 7, food: 0}
  PL:
    people: {pl_PL: 1}
    address: *number_last
    phone: {masks: {0: ["+48 ### ### ###", "+48 ## ### ####"]}}
    forms: [{form: [Sp. z o.o., sp. z o.o., S.A., Sp. k., Sp. j.]}]
    identifiers:
      vat: [{pattern: 'PL[5-9]\d{9}', valid: pl.nip, masks: ["*", "## *", "## ###-###-##-##"], local_caption: [NIP, NIP UE, VAT UE]}]
      company: [{pattern: '0000\d{6}', caption: KRS}]
    rates: {standard: 23, hotel: 8, food: 5}
    words: {sector: &pl_sectors [Polska, Serwis, Grupa, Handel], neutral_sector: *pl_sectors}
  PT:
    people: {pt_PT: 1}
    address: *number_after_comma
    phone: {masks: {0: ["+351 ### ### ###", "+351 ## ### ####"]}}
    forms: [{form: [Lda., Lda, S.A., Unipessoal Lda.], separators: [" ", ", "]}]
    identifiers:
      vat: [{pattern: 'PT50\d{7}', valid: pt.nif, masks: ["*", "*", "## *"], local_caption: [NIF, NIPC, Contribuinte]}]
    rates: {standard: 23, hotel: 6, food: 6}
    words: {sector: &pt_sectors [Serviços, Portugal, Comércio, e Filhos], neutral_sector: *pt_sectors}
    bank: {bban: "<mod97_10:{code}{account}>"}
  RO:
    people: {ro_RO: 1}
    address: *number_last
    phone: {masks: {0: ["+40 ### ### ###", "+40 ## ### ####"]}}
    forms: [{form: [S.R.L., SRL, S.A.]}]
    identifiers:
      vat: [{pattern: 'RO[1-4]\d{7}', valid: ro.cf, masks: ["*", "*", "## *"], local_caption: [CIF, CUI]}]
    rates: {standard: 19, hotel: 9, food: 9}
    words: {sector: &ro_sectors [Impex, Com, Grup], neutral_sector: *ro_sectors}
  SK:
    people: {sk_SK: 1}
    address: *number_last
    phone: {masks: {0: ["+421 ### ### ###", "+421 ## ### ####"]}}
    forms: [{form: [s.r.o., a.s.], separators: [" ", ", "]}]
    identifiers:
      vat: [{pattern: 'SK202[234789]\d{6}', valid: sk.dph, masks: ["*", "*", "## *"], local_caption: [IC DPH]}]
    rates: {standard: 20, hotel: 10, food: 10}
    words: {sector: &sk_sectors [Slovakia, Servis, Group], neutral_sector: *sk_sectors}
  SI:
    people: {sl_SI: 1}
    address: *number_last
    phone: {masks: {0: ["+386 ### ### ###", "+386 ## ### ####"]}}
    forms: [{form: [d.o.o., d.d.]}]
    identifiers:
      vat: [{pattern: 'SI[1-9]\d{7}', valid: si.ddv, masks: ["*", "*", "## *"], local_caption: [ID za DDV]}]
    rates: {standard: 22, hotel: 9.5, food: 9.5}
    words: {sector: &si_sectors [Storitve, Trgovina, Skupina], neutral_sector: *si_sectors}
    bank: {bban: "<mod97_10:{code}{account}>"}
  ES:
    people: {es_ES: 1}
    address: *number_after_comma
    phone: {masks: {0: ["+34 ### ### ###", "+34 ## ### ####"]}}
    forms: [{form: [S.L., S.L., SL, S.A., S.L.U., S.A.U.], separators: [" ", ", "]}]
    identifiers:
      vat: [{pattern: 'ES[ABB]\d{8}', valid: es.nif, masks: ["*", "*", "## *", "##-*", "## #-*"], local_caption: [NIF, CIF, N.I.F., C.I.F., NIF-IVA]}]
    rates: {standard: 21, hotel: 10, food: 10}
    words: {sector: &es_sectors [Servicios, Ibérica, Gestión, Comercial, Hermanos], neutral_sector: *es_sectors}
    bank: {bban: "<ccc:{code}{account}>"}
  SE:
    people: {sv_SE: 1}
    address: *number_last
    phone: {masks: {0: ["+46 ### ### ###", "+46 ## ### ####"]}}
    forms: [{form: [AB, AB, Aktiebolag, AB (publ)]}]
    identifiers:
      vat: [{pattern: 'SE<luhn:55[69]\d{6}>01', valid: se.vat, masks: ["*", "*", "## *"], local_caption: [Momsreg.nr, Momsreg. nr.]}]
    rates: {standard: 25, hotel: 12, food: 12}
    words: {sector: &se_sectors [Sverige, Nordic, Gruppen], neutral_sector: *se_sectors}
  CH:
    people: {de_CH: 1}
    address: *number_last
    phone: {masks: {0: ["+41 ### ### ###", "+41 ## ### ####"]}}
    forms: [{form: [AG, AG, GmbH, SA, Sàrl]}]
    identifiers:
      vat: [{pattern: 'CHE[1-4]\d{8}', valid: ch.uid, masks: ["###-###.###.###"], local_caption: [MWST-Nr., UID, MwSt-Nr.], suffix: [MWST, MWST, MWST, TVA, VAT, ""]}]
    rates: {standard: {2000-01-01: 8, 2018-01-01: 7.7, 2024-01-01: 8.1}, hotel: 3.8, food: {2000-01-01: 2.5, 2024-01-01: 2.6}}
    currency: CHF
    eu: false
    languages: {de: 1}
  CA:
    people: {en_US: 1}
    address: *with_state
    phone: {masks: {0: ["+1 ### ### ####", "+1 ###-###-####"]}}
    forms: [{form: [Inc., Inc., Ltd., Corp., Limited, ULC], separators: [" ", ", "]}]
    identifiers:
      company: [{pattern: '<luhn:[178]\d{7}>RT0001', valid: ca.bn, masks: ["*", "##### #### *", "######### *"], caption: [GST/HST No., "GST #", Business Number, HST Reg. No.]}]
    rates: {standard: 5, hotel: 5, food: 0}
    currency: CAD
    eu: false
    bank: {domestic_chance: 1, domestic: [{pattern: "{code}", caption: Transit}, {pattern: "{account}", caption: Account No.}]}
    words: {tax_name: GST}
  AU:
    people: {en_NZ: 1}
    address: *with_state
    phone: {masks: {0: ["+61 ### ### ###", "+61 ## ### ####"]}}
    forms: [{form: [Pty Ltd, Pty Ltd, Pty. Ltd., Pty Limited, Limited]}]
    identifiers:
      company: [{pattern: '[1-9]\d[016]\d{8}', valid: au.abn, masks: ["## ### ### ###", "*"], caption: [ABN, A.B.N.]}]
    rates: {standard: 10, hotel: 10, food: 0}
    currency: AUD
    eu: false
    domain_suffix: com.au
    bank: {domestic_chance: 1, domestic: [{pattern: "{code}", caption: BSB}, {pattern: "{account}", caption: Account No.}]}
    words: {tax_name: GST}
