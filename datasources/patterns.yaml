# Regular expressions, as lists or with weights, optionally by language. `any` is the default for other languages.
# The format of each number is sampled once per supplier.
# In a format, {yyyy} {yy} {mm} {dd} are the date, and {n} is the counter,
# with {n2} to {n9} padded with zeros.
invoice_number:
  '{n}': 9
  '{n[3-6]}': 7
  '[1-9]\d{0,2}{n[3-5]}': 9
  '[1-9]\d{2,4}{n[56]}': 7
  '00[1-9]\d{n[4-6]}': 1
  '{yyyy}{n[3-6]}': 9
  '{yy}{n[3-7]}': 5
  '{yyyy}-{n[2-5]}': 8
  '{yyyy}/{n[2-5]}': 5
  '{yyyy}\.{n[3-4]}': 1.5
  '{yy}[-/.]{n[3-5]}': 4
  '{n[2-4]}[-/]{yyyy}': 2.5
  '{n[3-4]}/{yy}': 1
  '{yyyy}{mm}-?{n[2-4]}': 3
  '{yy}{mm}[-/]?{n[3-4]}': 2
  '{yyyy}([-/]){mm}\1{n[2-4]}': 2
  '{yyyy}{mm}{dd}-{n[2-3]}': 1
  '{prefix}{n[4-8]}': 7
  '{prefix}-{n[4-6]}': 6
  '{prefix}[1-9]\d{1,3}{n[4-5]}': 3
  '{prefix}{yyyy}{n[3-5]}': 4
  '{prefix}{yy}{n[4-6]}': 4
  '{prefix}{yyyy}[-/]{n[3-5]}': 4
  '{prefix}{yy}[-/]{n[3-5]}': 3
  '{prefix}([-/]){yyyy}\1{n[3-5]}': 6
  '{prefix}-{yyyy}{mm}-{n[3-4]}': 1.5
  '{prefix}{yy}{mm}-{n[3-4]}': 1.5
  '{prefix}([-/]){yyyy}\1{mm}\1{n[3-4]}': 1.5
  '{prefix}_{yyyy}_{n[3-4]}': 0.4
  '{yyyy}([-/]?){prefix}\1{n[3-5]}': 1.5
  '[A-Z]{1,3}[-/]?{n[4-7]}': 4
  '[A-Z]{2,3}([-/]){yy}\1{n[3-5]}': 2
  '[A-Z]{2,4}\d{1,2}-{n[5-7]}': 1.5
  '[A-Z]{2}{yy}-[A-Z]{2,4}-{n[4-6]}': 0.7
  '[0-9A-F]{8}-{n4}': 1.5
  '[1-9]\d{1,3}[-/.]{n[4-7]}': 3
  '[1-9]\d\d-\d{3}-{n[4-5]}': 0.7
  '{n[4-6]}-?[A-Z]{1,2}': 1
  '{prefix} {n[4-6]}': 1
  '{prefix} {yyyy}[-/]{n[3-4]}': 0.8
  '{yyyy} / {n[3-4]}': 0.5
  '[1-9]\d\d \d{3} {n3}': 0.4
  '[1-9]\d{6,9}{n[4-6]}': 2
  '[A-Z]{3,5}\d{2,4}{n[5-6]}': 1.5
  '{n[5-7]}-[1-4]': 2
  '[A-Z]{2,4}-[A-Z]{2,3}-{yyyy}-{n[5-8]}': 1
  '{n[3-5]}([-/])\d{2,3}\1[1-9]\d?': 1
  '[A-Z]{1,2}\d[A-Z]{1,2}{n[5-6]}': 0.7
  '[A-Z] {n[5-6]}': 0.5
# Numbers without a counter, most of them without digits. They replace invoice_number for some suppliers with --irregular.
random_invoice_number:
  '[A-Z]{6}': 5
  '[A-Z]{7,10}': 2
  '[A-Z]{3,4}-[A-Z]{4,6}': 1.5
  '{prefix}-[A-Z]{5,8}': 1.5
  '[A-Z][A-Z0-9]{5}': 2
  '[A-Z0-9]{8,10}-[1-9]\d?': 1.5
  '[A-Z0-9]{12,17}': 1
  '[0-9a-f]{8}-[0-9a-f]{4}(-[0-9a-f]{4})?': 1
invoice_prefix:
  nl: [F, F, VF, VF, FA, FAC, FACT, V, VK, VFA, INV, FV]
  fr: [F, F, FA, FA, FAC, FACT, FC, FV, VE, INV, FCT]
  de: [RE, RE, RE, R, R, RG, AR, RN, VR, INV, Re]
  any: [INV, INV, INV, INV, IN, I, SI, SIN, INV, PSI]
credit_prefix:
  nl: [CN, CN, C, CR, VC]
  fr: [AV, NC, AV, A, AVR]
  de: [GS, RK, ST, KO, G]
  any: [CN, CN, CR, CM, CRN]
# The number of a document other than an invoice or a credit note. Its {prefix} depends on the document's type.
document_number:
  '{prefix}-?{n[4-6]}': 6
  '{prefix}{yy}[-/]?{n[3-5]}': 3
  '{prefix}([-/]){yyyy}\1{n[3-5]}': 4
  '{prefix}{yyyy}{n[3-4]}': 2
  '{yyyy}[-/]?{n[3-5]}': 2
  '[1-9]\d{0,2}{n[3-5]}': 4
pro_forma_prefix: [PF, PF, PRO, PI, P]
quote_prefix: {nl: [OF, "OFF", O], fr: [DEV, DE, D, DV], de: [AN, ANG, A, KV], any: [Q, QU, QUO, EST]}
sales_order_prefix: {nl: [VO, ORD, BB], fr: [BC, CDE, CC], de: [AB, AU, AUF], any: [SO, ORD, OC]}
reminder_prefix: {nl: [H, HER, AM], fr: [R, REL, RAP], de: [M, MA, ZE], any: [REM, R, DUN]}
statement_prefix: {nl: [OV, RO], fr: [RC, RLV], de: [KA, OP], any: [ST, STM, SOA]}
order_number:
  '[1-9]\d{3,8}': 24
  '45000\d{5}|4[57]\d{8}': 10
  'PO[- ]?\d{4,7}': 14
  'P0\d{4,6}': 3
  'PO([-/]){yyyy}\1\d{3,5}': 5
  '{prefix}[-/]?\d{4,8}': 16
  '{prefix}{yy}[-/]?\d{4,5}': 8
  '{prefix}([-/]){yyyy}\1\d{3,4}': 6
  '{yyyy}[-/]?\d{3,6}': 7
  '[1-4]\d\d-\d{7}-\d{7}': 2
  '[A-Z]{9}': 1
  '[A-Z]{1,3}\d{2,4}[-/.]\d{2,5}': 6
  '[A-Z]\d[A-Z0-9]{5,8}': 3
  '1000\d{5}|000\d{6}': 3
  '[1-9]\d{1,2}': 3
  '(PO|{prefix})[1-9]\d{1,3}': 6
  '(PO|{prefix})_({yyyy}_)?\d{3,6}': 3
  '[A-Z]{3,6}[-_ ]?\d{1,4}': 4
  '[A-Z]{2,4}-[A-Z]{3,5}(-\d{2,4})?': 2
  '(Order|order|Ref|PO|Web|Proj)[-_]?\d{2,6}': 3
  '{prefix}{yyyy}{mm}{dd}-?\d{2,4}': 3
  '\d{2,4}([-/.])[A-Z]{1,3}\1\d{3,6}': 3
  '[1-9]\d{10,14}': 2
  '[0-9a-f]{8}(-[0-9a-f]{4})?': 1
  '(PO|{prefix}) \d{4,6}(/{yy})?': 2
order_prefix:
  nl: [BB, B, BE, ORD, IO, SO, WEB, VO]
  fr: [BC, CDE, CMD, C, CF, CO, BDC, WEB]
  de: [B, BE, AB, AU, BST, EK, A, BN]
  any: [SO, ORD, S, WO, OR, W, REQ, WEB]
customer_number:
  '[1-9]\d{2,5}': 36
  '[1-9]\d{6,9}': 12
  '0{1,3}[1-9]\d{2,4}': 8
  '1\d{4}': 10
  '{prefix}[-.]?\d{3,7}': 22
  '[A-Z]{3,5}0[0-2][1-9]': 5
  '[1-9]\d{1,3}[-/.]\d{3,6}': 5
  '[1-9]\d\d \d{3} \d{3}': 1
  '[A-Z]{2}\d{2}[A-Z0-9]{4,6}': 2
customer_prefix:
  nl: [K, KL, D, DEB, C]
  fr: [C, CL, CLI, CLT, "411"]
  de: [K, KD, D, KN, KU]
  any: [C, CUS, CUST, A, AC, ACC]
delivery_note_number:
  '[1-9]\d{4,7}': 30
  '80\d{6}': 8
  '{prefix}[-/]?\d{4,7}': 35
  '{prefix}([-/]?){yyyy}\1\d{3,5}': 17
  '{yy}[-/]?\d{4,6}': 10
delivery_note_prefix:
  nl: [LB, ZN, PB, L, LEV]
  fr: [BL, BL, NE, LIV, BE]
  de: [LS, LS, L, LI, LF]
  any: [DN, DEL, D, PS, SH]
parcel_number: ['\d{12}', '0\d{13}', '1Z[A-Z0-9]{6}\d{10}', '3S[A-Z]{4}\d{7,9}', '[CLRE][A-Z]\d{9}[A-Z]{2}', '[68][A-Z]\d{11}', '00340\d{15}', 'JJD\d{14}', '3232\d{14}']
free_reference:  # {number} is the invoice number
  '{number}': 70
  '[1-9]\d{4,6}[/-]{n[4-6]}': 8
  '[A-Z]{1,3}\d{6,10}': 7
  '[1-9]\d{9,15}': 6
  '\d{4} \d{4} \d{4} \d{4}': 4
  '[A-Z]{2,3}-\d{3,5}-{yyyy}{mm}': 3
  '\d{2,3}\.\d{3}\.\d{3}/\d\d': 2
mandate: ['[1-9]\d{6,11}', 'M(D|ND|R)?-?\d{5,9}', '[A-Z]{2,4}-\d{6}-0[1-3]', '[0-9A-F]{12}']
coined_name:
  '(Al|Ar|Bel|Bra|Cal|Cor|Del|Dy|El|Fer|Gal|Hel|In|Jo|Kor|Lu|Mer|No|Or|Pro|Qua|Ri|Sol|Ter|Uni|Ver|Wel|Xa|Zen|Am|Ev|Syn|Tri|Vi|Ax|Om)(a|e|i|o|ta|ve|li|ma|no|ri|di|ca|ne|)(tec|via|nex|ron|lis|dex|max|tis|ra|co|ris|gen|com|tron|vo|line|flex|dor|na|mat|lux|sys|tia|pol|zo|rex)': 60
  '[BDFGKLMNPRSTVZ][aeiou][lmnrstv][aeio][bdklmnrstvx](a|o|is|ia|um|io|on|ex|y|)': 18
  '(Euro|Inter|Multi|Techno|Eco|Data|Pro|Top|Net|Bio|Alpha|Nova|Smart|Blue|Green|Meta|Flexi|Ultra|Omni|Prima|City|First)[- ]?(Plus|Line|Point|Link|Tech|Pack|Trade|Works|Team|Star|Base|Care|Flow|Forge|One|Hub|Box|Wave|Nord|Zone)': 19
  '(Studio|Atelier|Level|Area|Unit|Factor|Lab) ?[1-9]\d?': 3
initials: ['[A-HJ-PR-W]{3}', '[A-HJ-PR-W]{3}', '[A-HJ-PR-W]{2,4}', '([A-HJ-PR-W]\.){2,3}', '[A-HJ-PR-W]&[A-HJ-PR-W]', '[2-4][A-HJ-PR-W]{1,2}']
# Suffixes of brands that are written as a domain name, and legal forms of other countries.
brand_ending: ['\.(com|com|io|net|eu|shop|co|app|org)']
foreign_form: ['(AB|A/S|ApS|AS|Oy|S\.p\.A\.|S\.r\.l\.|S\.L\.|Lda\.|s\.r\.o\.|Sp\. z o\.o\.|Kft\.|d\.o\.o\.|OÜ|Pty Ltd|Pte\. Ltd\.|Pvt\. Ltd\.|Ltd|Inc\.|LLC|GmbH|AG|SE|B\.V\.|S\.A\.|e\.V\.|eG|gGmbH|Ges\.m\.b\.H\.|& Co\.)']
# Domains reserved by RFC 2606, so that no generated address resolves.
domain: {'{name}\.example': 50, '{name}\.example\.com': 26, '{name}\.example\.(net|org)': 16, '{name}\.test': 8}
website: {'www\.{domain}': 74, '{domain}': 12, 'https://www\.{domain}': 8, 'https?://{domain}': 6}
