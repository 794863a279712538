description: A till roll, 80 mm wide, with tax letters, cash and change or a card terminal's record
suits: [shop, restaurant, fuel_station, pharmacy, bookshop]
look: {paper: receipt, typed: true, font: [till-mono, dejavu-mono, terminal], heading_font: same, size: 7.5, gap: 1, accent: "#000000", ink: "#000000", captions: plain, headings: plain, grey_print: false, vat_table: always}
body:
  - {use: seller, details: legal, align: center, parted: false, bold_name: true}
  - {use: title, says: number, align: center, capitals: true, frame: rules}
  - {use: facts, style: lines, most: 4, repeats: false, page: false}
  - {use: items, form: list, header: false, rules: header_bottom, totals: false, column_gap: 0.3, bold_items: false, indent: true, date: false}
  - {use: totals, style: plain, captions: left, stress: bold, colons: false}
  - {use: vat, rules: header}
  - {use: payment, says: pairs, style: [lines, justified], heading: false}
  - {use: buyer, heading: above, frame: rules}
  - clauses
  - {use: thanks, align: center}
