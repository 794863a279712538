description: A utility bill with the amount in a coloured box, advice at the side and a payment slip
suits: [energy, water, telecom, insurance]
look: {size: [8, 8.5], margin: 40, radius: [0, 6], tinted: true, headings: accent, gap: 1.3, accent: ["#009fe3", "#00838f", "#e2001a", "#76b82a", "#f39200", "#6a3d9a"]}
body:
  - {row: [{column: [logo, {use: facts, style: left, most: 8}], width: 1.2}, {column: [{use: space, size: 50}, window], width: 1}]}
  - {use: title, says: number_and_date, color: accent, capitals: false}
  - row:
      - {column: [{use: due, style: spread, frame: accent}, {use: payment, says: sentences}], width: 2}
      - {column: [{use: remarks, heading: true}, {use: seller, details: contact_only}], frame: shade, scale: 0.9, width: 1}
  - {use: items, rules: rows, code: false, position: false, unit: joined, totals: true}
  - clauses
  - fill
  - slip
footer: [{use: seller, style: paragraph, details: small_print, mentions: true, scale: 0.75}]
annex: [{use: attachment, kind: terms, chance: 0.15}]
