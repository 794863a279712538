currency: EUR
eu: true
languages: {de: 1}
partners: {DE: 1}
people: {de_AT: 1}
address:
  lines: [["{street} {number}", "{postcode} {town}"]]
  numbers: ['[1-9]\d?', '[1-9]\d?/[1-9]']
phone:
  dial: "1"
  masks: {1: ["+43 # ### ## ##"]}
forms:
  - {form: [GmbH, Ges.m.b.H.], weight: 3, mentions: [seat]}
  - {kind: sole}
identifiers:
  vat:
    - {pattern: 'ATU[1-7]\d{7}', valid: at.uid, masks: ["*", "### *"], caption: UID-Nr.}
  gln:
    - {pattern: '<gtin:90\d{10}>', caption: GLN, chance: 0.5}
bank:
  account: '\d{11}'
  bban: "{code}{account}"
rates:
  standard: 20
  reduced: 10
  food: reduced
  books: reduced
  hotel: {2000-01-01: 10, 2016-05-01: 13, 2018-11-01: 10}
payment:
  days: {14: 2, 30: 1}
  modes: {transfer: 9, card: 1}
words:
  seat: "Sitz: {town}"
  public_body: "Stadtgemeinde {town}"
  carrier: [Post, DPD]
