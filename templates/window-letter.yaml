description: A business letter for a window envelope after DIN 5008, with fold marks and a footer in columns
suits: [DE, LU]
look: {paper: a4, margin: 70, right_margin: 0.8, top: 30, size: [9, 9.5, 10], font: [arimo, swiss, open-sans], fold_marks: true, ornament: none, gap: 1.5}
letterhead:
  - {use: logo, align: right, height: 80}
body:
  - row: [{column: [{use: sender, underlined: true}, bare_buyer], gap: 0.4}, {use: facts, style: [left, justified], page: true}]
    height: 125
  - {use: title, says: [title, number], size: 1.6, capitals: false}
  - {use: introduction, greeting: true}
  - {use: items, position: true, order: [usual, quantity_first], unit: column, rules: [header_bottom, booktabs], carry: true, totals: true}
  - clauses
  - {use: payment, says: sentences, heading: false}
  - closing
footer:
  - {use: seller, style: columns, details: all, mentions: true, scale: 0.72, frame: rule_above}
