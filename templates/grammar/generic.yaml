# The generic layout: families of pages, built from the nodes in rules.yaml.
look: {blanks: [true, false, false, false, false]}
footer: [footer]
annex: [{use: attachment, chance: 0.09}]
one_of:
  - description: Letter paper, with the invoice typed under it
    weight: 40
    letterhead: [letterhead]
    body: [under_letterhead, opening, table, placed_sums, ending]
  - description: The seller is part of the page header, as in accounting and billing software
    weight: 29
    letterhead: [{use: browser_head, chance: 0.06}]
    body: [whole_head, opening, table, placed_sums, ending]
  - description: A page full of small print
    weight: 38
    look: {size: [7, 7.5, 8, 8, 8.5, 9], gap: [0.8, 1, 1.3], padding: [0.1, 0.2, 0.3], leading: [1.1, 1.2], margin: [26, 32, 40, 48]}
    one_of:
      - {weight: 3, letterhead: [letterhead], body: [under_letterhead, opening, table, placed_sums, long_ending]}
      - {weight: 2, body: [whole_head, opening, table, placed_sums, long_ending]}
    footer: [small_print, footer]
    annex: [{use: attachment, kind: [mail, time_sheet], chance: 0.04}]
  - description: Only the legally required content
    weight: 20
    suits: [short]
    favour: 40
    look: {terse: true, size: [9, 9.5, 10, 10, 11], gap: [1.5, 2, 2.6, 3.2], vat_table: several_rates, margin_code: false}
    one_of:
      - {letterhead: [letterhead], body: [under_letterhead, short_table, ladder, short_ending]}
      - {weight: 3, body: [whole_head, short_table, ladder, short_ending]}
    footer: []
    annex: []
  - description: A few lines in a word processor
    weight: 9
    look: {terse: [true, true, false], size: [10, 10.5, 11, 11, 12], accent: "#000000", ornament: none, panel: [none, none, none, box], margin: [56, 71, 72], top: [56, 71]}
    body:
      - one_of:
          - {column: [{use: seller, details: [address, legal, all]}, {use: buyer, place: [left, right]}, title_and_facts]}
          - {column: [title_line, {row: [{use: seller, details: [address, legal]}, buyer]}, {use: facts_at_left}]}
          - {column: [{use: seller, details: address, align: right}, bare_buyer, {use: dateline, align: [left, right]}, {use: title, says: number, size: 1.2}]}
          - {column: [{row: [title, {use: facts, which: main, page: false}]}, {row: [{use: seller, details: address}, buyer]}]}
      - {use: items, form: [table, table_or_list, table_or_list], code: false, position: false, header: [true, true, true, false], totals: [true, false]}
      - ladder
      - {use: payment, chance: 0.4, heading: false}
    footer: []
  - description: A form, as viewers of electronic invoices and ERP systems print it
    weight: 17
    look: {size: [7, 7.5, 8, 8, 8.5, 9], gap: [0.7, 1, 1.3], padding: [0.1, 0.2, 0.3], leading: [1.1, 1.2], margin: [28, 36, 44, 56], top: [28, 40],
      panel: [box, box, none, none, shade], headings: [bold, bar, shade, rule, accent], logo_only: false, ornament: none}
    body: [form_head, items, {use: adjustments, chance: 0.6}, sums, {use: payment, says: [pairs, pairs, both], heading: [true, true, false]}, clauses]
    footer: [{use: page_foot, chance: 0.6}]
    annex: []
  - description: An ERP printout with a dense grid of abbreviated captions
    weight: 11
    suits: [advertising, broadcaster, wholesaler, industrial_parts, building_materials, carrier]
    favour: 3
    look: {size: [7, 7.5, 8, 8, 8.5], gap: [0.6, 0.9, 1.2], padding: [0.1, 0.2], leading: [1.1, 1.2], margin: [24, 28, 36], top: [24, 36],
      panel: [box, box, none], line_color: [black, black, grey], ornament: none, blanks: [true, false]}
    body: [dense_head, {use: subject, chance: 0.3}, table, placed_sums, ending]
  - description: Plain text, with one section under the other or all of it run together
    weight: 5
    look: {typed: [true, false], font: [mono, mono, sans], heading_font: same, size: [7.5, 8, 8.5, 9], leading: [1.1, 1.2], gap: [0.8, 1.2], accent: "#000000",
      headings: [plain, rule, bold], logo_only: false, ornament: none}
    body:
      - {use: title, size: [1, 1.3]}
      - one_of:
          - {column: [{use: facts, style: [colons, lines, left]}, {use: seller, heading: true, details: [address, legal]}, {use: buyer, heading: above}, delivery, third_party], weight: 2}
          - {column: [{use: facts, style: [colons, lines]}, {use: party, role: seller, style: [colons, lines]}, {use: party, style: [colons, lines]}], weight: 2}
          - {column: [{use: facts, style: run}, {use: party, role: seller, heading: false, style: run}, {use: party, heading: false, style: run}], gap: [0, 0.5], weight: 1.5}
          - {column: [{use: seller, style: paragraph, details: legal}, {use: facts, style: run, buyer: true}], gap: [0, 0.5]}
      - {use: items, rules: [none, header, booktabs], stripes: false}
      - {use: totals, style: [lines, plain], place: [left, right]}
      - {use: payment, style: [lines, colons, run]}
    footer: []
    annex: []
  - description: A page that lacks its date, its number or an address
    weight: 7
    look: {omits: [date, date, date, number, buyer_address, buyer_address, addresses], terse: [true, false, false]}
    one_of:
      - {letterhead: [letterhead], body: [under_letterhead, opening, table, sums, ending]}
      - {body: [whole_head, opening, table, sums, ending]}
  - description: The seller is identified only by a logo or a wordmark
    weight: 3.5
    look: {omits: imprint, logo_only: [true, true, false], terse: [true, false]}
    body: [{use: brand, align: [left, left, right, center]}, under_letterhead, short_table, ladder, short_ending]
    footer: []
    annex: []
  - description: The numbers and dates are below the table, beside the totals
    weight: 2
    letterhead: [letterhead]
    body:
      - {row: [{use: title, says: title}, {column: [buyer, delivery]}]}
      - opening
      - table
      - {row: [{use: facts_at_left, width: 1.3}, {use: totals, width: 1}]}
      - ending
  - description: The seller is named only in the footer
    weight: 7
    body:
      - one_of:
          - {use: logo, kind: [emblem, lettered], align: [left, right, center], graphic: true}
          - {use: name, trade_name: true, align: [left, right, center]}
      - under_letterhead
      - opening
      - table
      - placed_sums
      - ending
    footer: [{use: seller, details: all, style: [columns, run, paragraph], scale: 0.85, frame: [rule_above, none], graphic: [true, false, false]}]
  - description: A side bar holds the seller
    weight: 3
    look: {size: [7.5, 8, 8.5, 9]}
    side: [logo, {use: seller, details: [all, legal], parted: true, tabbed: false, scale: 0.88}]
    body:
      - one_of:
          - {column: [{use: space, size: 50}, window, space, title_and_facts]}
          - {column: [title, {row: [buyer, facts_at_right]}]}
      - opening
      - items
      - {use: totals, place: right, width: 0.6}
      - ending
    footer: [{use: page_foot, chance: 0.5}]
  - description: The amount and the totals come before the items
    weight: 1.5
    suits: [energy, telecom, water, hosting]
    letterhead: [letterhead]
    body:
      - {row: [buyer, title_and_facts_at_right]}
      - {row: [{use: payment, width: 1}, {use: totals, width: 1, frame: panel}]}
      - {use: introduction, greeting: false, chance: 0.5}
      - {use: items, totals: false}
      - {use: vat, place: right, width: 0.6, chance: 0.5}
      - clauses
      - {use: remarks, chance: 0.6}
      - {use: advertising, chance: 0.4, frame: panel}
  - description: A line printer's output
    weight: 3
    look: {typed: true, font: [mono, mono, typewriter], heading_font: same, size: [8, 8.5, 9, 10], leading: [1.1, 1.2], gap: [1.2, 2.4],
      accent: "#000000", captions: plain, headings: [plain, rule], bold_values: false, grey_print: false}
    letterhead: [letterhead]
    body: [under_letterhead, items, placed_sums, ending]
  - description: A till roll
    weight: 1
    suits: [shop, restaurant, fuel_station, pharmacy]
    favour: 1000
    look: {paper: receipt, typed: [true, true, false], font: [mono, till-mono, till-mono, condensed, sans], heading_font: same, size: [7, 7.5, 8], gap: [0.4, 0.8, 1.2],
      accent: "#000000", ink: "#000000", header_fill: none, captions: plain, panel: none, grey_print: false, padding: [0.05, 0.1], ornament: none,
      vat_table: [always, always, several_rates], fold_marks: false, margin_code: false, watermark: false, bilingual: false, blanks: false, omits: [nothing, buyer, buyer]}
    one_of:
      - weight: 2
        body:
          - {column: [{use: brand, chance: 0.5}, {use: seller, details: [contact, legal], tabbed: false, parted: false, icons: false}], align: center, gap: 0.4}
          - {use: title, align: center, size: [1, 1.4], frame: [none, rules]}
          - {use: facts, style: [lines, justified, colons, run], most: [3, 4, 5], page: false}
          - {use: buyer, heading: [above, inline]}
          - &till_items {use: items, form: list, header: [true, false], rules: [header_bottom, booktabs, none], stripes: false, totals: false, column_gap: 0.3, date: false, groups: none, column_sums: false, cites: false}
          - &till_totals {use: totals, style: [plain, top], captions: [left, left, right], stress: [bold, rule, rules, none], large: [true, false]}
          - &till_vat {use: vat, chance: 0.85, rules: [header, none], filled: false}
          - &till_payment {use: payment, says: pairs, style: [lines, justified, colons], heading: false}
          - clauses
          - {use: thanks, align: center}
          - {use: barcode, align: center, chance: 0.3}
      - body:
          - {column: [{use: brand, chance: 0.5}, {use: seller, details: [contact, legal], tabbed: false, parted: false, icons: false}], align: center, gap: 0.4}
          - {use: title, says: title, align: center, size: [1, 1.2]}
          - *till_items
          - *till_totals
          - *till_payment
          - *till_vat
          - {use: facts, style: [lines, run], most: [3, 4], page: false, frame: [none, rule_above]}
          - {use: buyer, heading: [above, inline]}
          - clauses
          - {use: thanks, align: center}
    footer: []
    annex: []
  - description: A hotel's folio, with charges and payments by date
    weight: 0.75
    suits: [hotel]
    favour: 1000
    look: {size: [7.5, 8, 8.5, 9, 9.5], header_fill: [none, none, grey, shade], vat_table: [always, always, several_rates], ornament: none, padding: [0.1, 0.2, 0.35]}
    letterhead: [{one_of: [{use: logo, align: [center, center, left, right]}, letterhead]}]
    body:
      - one_of:
          - {column: [{row: [bare_buyer, {use: facts, style: [colons, left], most: 10}]}, {use: title, size: [1, 1.3]}], weight: 2}
          - {column: [{use: title, says: title, align: [center, left], size: [1.1, 1.5]}, {use: bare_buyer, place: [left, right]}, {use: facts, style: two_columns, most: 10}]}
          - under_letterhead
      - {use: items, form: [statement, statement, statement, table], count_first: false, totals: false, groups: none, stripes: false, code: false, position: false, date: true,
        rules: [header, header_bottom, booktabs, booktabs, box], height: [0, 0, 0, 200]}
      - one_of:
          - {column: [{use: totals, place: right, width: [0.4, 0.5]}, {use: vat, place: [left, right], width: 0.6}], weight: 2}
          - {row: [{use: vat, width: 1.2}, {use: totals, width: 1}], gap: [2, 5]}
          - {column: [{use: vat, place: [left, right], width: 0.6}, {use: totals, place: [left, right], width: 0.45}]}
      - {use: payment, chance: 0.7}
      - clauses
      - {use: signatures, chance: 0.3}
