# The named nodes of the generic layout. A template may `use` any of them.

# Basic nodes

brand:
  one_of: [{use: logo, weight: 8}, {use: name, weight: 2}]
brand_and_seller:
  one_of:
    - {column: [logo, seller], gap: 0.6, weight: 5}
    - {column: [name, {use: seller, details: nameless}], gap: 0.2, weight: 2}
    - {use: seller, weight: 3}
    - {row: [{use: logo, kind: emblem}, seller], gap: 1, place: left, weight: 0.7}
seller_at_right:
  one_of: [{use: seller, align: right, weight: 3}, {use: seller, weight: 2}, {use: seller, scale: 0.85}]
seller_panel: {use: seller, heading: [true, true, false], details: [address, contact, legal, legal], frame: panel, width: 1}
window:
  column: [{use: sender, chance: 0.75}, {use: buyer, heading: none}]
  gap: 0.35
bare_buyer: {use: buyer, heading: none}
facts_at_right:
  one_of:
    - {use: facts, place: right, weight: 6}
    - {use: facts, place: right, frame: panel, style: [left, justified, colons], weight: 2}
    - {use: facts, place: right, align: right, style: [lines, lines, right], weight: 2}
    - {use: facts, place: right, align: right, style: above, most: [3, 4], weight: 0.5}
facts_at_left: {use: facts, place: left}
facts_across:
  one_of:
    - {use: facts, style: strip, frame: [none, none, panel, rules, shade], weight: 5}
    - {use: facts, style: header, weight: 3}
    - {use: facts, style: header_grid, weight: 4}
    - {use: facts, style: cells}
    - {use: facts, style: two_columns, frame: [none, panel, rules], weight: 3}
    - {use: dense_facts, weight: 2}
    - {use: facts, style: below, weight: 2.5}
    - {use: facts, style: distant, weight: 2}
    - {use: facts, style: run, weight: 1.3}
    - {use: facts, style: spread, weight: 2}
    - {use: facts, place: left, weight: 4}
dense_facts: {use: facts, style: [dense, dense, matrix, matrix, stacked_header, stacked_header, below, cells], most: [8, 10, 14],
  abbreviated: [true, true, false], page: [true, false]}
more_dense_facts: {use: facts, style: [dense, matrix, matrix, stacked_header, cells], most: [8, 10, 14], abbreviated: [true, false], repeats: false}
more_facts: {use: facts, style: [header_grid, header, strip, run, two_columns], repeats: false}
title_and_facts:
  column: [title, facts_at_left]
  gap: 0.5
title_and_facts_at_right:
  one_of:
    - {column: [{use: title, align: right}, facts_at_right], gap: 0.5, weight: 3}
    - {column: [title, facts], gap: 0.5}
title_line:
  one_of:
    - {use: title, weight: 12}
    - {use: title, align: center, weight: 2}
    - {use: title, align: right}
    - {use: title, frame: [rule_below, shade, box, accent], align: [left, left, center], size: [1.3, 1.6], weight: 2}
    - {row: [title, dateline], valign: bottom, weight: 1.5}
    - {row: [{use: title, says: title}, {use: facts, which: number, style: lines, scale: [1.2, 1.5], align: right}], valign: bottom, weight: 1.5}
    - {row: [title, {use: facts, which: [date, dates], style: [lines, right], align: right}], valign: bottom, weight: 1.5}
    - {row: [title, page_number], valign: bottom, weight: 0.5}
    - {row: [title, barcode], valign: middle, weight: 0.5}
parties:
  one_of:
    - {row: [{use: buyer, heading: above, width: 1, frame: panel}, {use: delivery, width: 1, frame: panel}], valign: stretch, weight: 4}
    - {row: [{use: delivery, width: 1, frame: panel}, {use: buyer, width: 1, frame: panel}], valign: stretch, weight: 2}
delivery_line: {use: delivery, heading: [run, above, beside], always: false}
aside:
  one_of:
    - {use: third_party, weight: 6}
    - {row: [{use: third_party, style: block, width: 1}, {use: contact_person, width: 1}], weight: 2}
    - {row: [{use: contact_person, width: 1}, {use: references, width: 1}], weight: 1.5}
    - {row: [{use: references, which: your_identifiers, width: 1}, {use: references, which: your_references, width: 1}], weight: 1.5}
    - {use: vat_numbers, place: left, weight: 3}

# Forms

seller_form: {use: party, role: seller, width: 1, frame: panel}
buyer_form: {use: party, role: buyer, width: 1, frame: panel}
party_forms:
  one_of:
    - {row: [{use: party, role: seller, heading: true, width: 1, frame: panel}, {use: party, heading: true, width: 1, frame: panel}], valign: stretch, gap: 1, weight: 4}
    - {row: [{use: party, heading: true, width: 1, frame: panel}, {use: party, role: seller, heading: true, width: 1, frame: panel}], valign: stretch, gap: 1, weight: 4}
    - {row: [{use: party, role: seller, heading: false, width: 1}, {use: party, heading: false, width: 1}], weight: 1.5}
    - {column: [{use: party, role: seller, heading: true, style: two_columns}, {use: party, heading: true, style: two_columns}], gap: 0.6}
    - {column: [{use: party, role: seller, heading: true, style: cells}, {use: party, heading: true, style: cells}], gap: 0.6, weight: 0.6}
    - {column: [{use: party, heading: true, style: [own, two_columns]}, {use: party, role: seller, heading: true, style: [own, two_columns]}], gap: 0.6, weight: 1.5}
    - gap: 0.6
      column:
        - {row: [{use: party, heading: true, width: 1, frame: panel}, {use: party, role: seller, heading: true, numbers: without, width: 1, frame: panel}], valign: stretch, gap: 1}
        - {use: facts, style: [two_columns, left], most: [6, 10], repeats: false}
        - {use: party, role: seller, heading: true, numbers: alone, place: left}
    - {row: [seller_panel, buyer_form], valign: stretch}
    - {row: [buyer_form, seller_panel], valign: stretch, weight: 0.7}
reference_boxes:
  gap: 0.4
  column:
    - {row: [{use: references, which: our_references, width: 1, frame: panel}, {use: references, which: your_identifiers, width: 1, frame: panel}], valign: stretch, gap: 1}
    - {row: [{use: references, which: your_references, width: 1, frame: panel}, {one_of: [delivery, {use: references, which: delivery_details}, {use: party, role: third_party}], width: 1, frame: panel}], valign: stretch, gap: 1}
form_head:
  one_of:
    - {column: [title_line, {use: facts, style: [two_columns, left, grid, cells, colons]}, party_forms, {use: aside, chance: 0.5}], weight: 4}
    - {column: [{row: [title, {use: logo, align: right, chance: 0.5}]}, party_forms, {use: facts, style: [two_columns, two_columns, header_grid, left], most: [8, 12]}, {use: aside, chance: 0.4}], weight: 4}
    - {column: [{row: [{column: [logo, {use: seller, details: legal}], width: 1, frame: panel}, {column: [title, {use: facts, which: main}, {use: buyer, heading: above}], width: 1, frame: panel}], valign: stretch, gap: 1}, reference_boxes], weight: 3}
    - {column: [{row: [brand, {column: [title, {use: facts, which: main}], gap: 0.4}]}, party_forms, reference_boxes], weight: 1.5}
    - {column: [{row: [brand_and_seller, {use: title, align: right}]}, {row: [buyer_form, {use: facts, width: 1, frame: panel}], valign: stretch}], weight: 3}

dense_head:
  gap: 0.8
  one_of:
    - {column: [{row: [brand_and_seller, {use: title, align: right, says: title}]}, parties, dense_facts], weight: 3}
    - {column: [{row: [brand_and_seller, {use: title, align: right, says: title}]}, dense_facts, parties], weight: 2}
    - {column: [{row: [{column: [brand_and_seller, buyer], width: 1}, {column: [{use: title, says: title}, dense_facts], gap: 0.4, width: 1.4}]}], weight: 3}
    - weight: 4
      column:
        - {row: [{use: brand_and_seller, width: 1}, {column: [{use: title, says: title, align: [center, right]}, {use: facts, which: main, style: [dense, grid, matrix, header_grid], abbreviated: [true, false]}], gap: 0.4, width: 1}]}
        - {row: [{use: buyer, width: 1, frame: panel}, {use: more_dense_facts, width: 1.6}]}
    - weight: 2
      column:
        - {row: [brand_and_seller, {column: [{use: title, says: title}, {use: facts, which: main, style: [grid, boxes, left]}], gap: 0.4}]}
        - parties
        - more_dense_facts

# Letterheads

letter_paper:
  one_of:
    - {use: brand, align: right, weight: 4}
    - {use: brand, weight: 3}
    - {use: brand, align: center}
    - {row: [brand, seller_at_right], weight: 7}
    - {row: [seller, {use: logo, align: right}], weight: 4}
    - {use: brand_and_seller, weight: 4}
    - {use: seller_at_right, place: right, weight: 1.5}
    - {column: [{use: logo, align: right}, {use: seller, align: right}], weight: 1.5}
    - {column: [brand, {use: seller, style: run}], align: center, gap: 0.3, frame: [none, rule_below], weight: 2}
    - {column: [name, {use: seller, style: run, details: nameless}], align: [left, center, right], gap: 0.2, frame: [none, rule_below], weight: 2}
    - {row: [logo, {use: seller, style: run, scale: 0.85, align: [left, right], width: 1}], valign: middle, frame: [none, rule_below], weight: 2}
    - {row: [{use: logo, size: 36}, {use: seller, style: columns, details: [legal, contact], scale: 0.78, width: 1}], frame: rule_below}
    - {row: [brand, {use: slogan, align: right}], valign: bottom, frame: rule_below}
    - {row: [brand, {use: seller, align: right, details: [address, contact], scale: 0.9}], valign: middle, frame: [banner, pale_banner, dark_banner]}
letterhead:
  one_of: [{use: letter_paper, weight: 9}, {use: letter_paper, graphic: true}]
browser_head: {row: [print_date, {use: title, says: [title, number], size: 1, bold: false, color: ink, scale: 0.85, spaced: false}, space]}

# Arrangements between a letterhead and the item table

under_letterhead:
  one_of:
    - weight: 4
      suits: [DE]
      column: [space, {row: [window, facts_at_right], height: [90, 110, 130]}, title_line]
    - weight: 1.5
      suits: [DE]
      column: [space, {use: window, height: [80, 110]}, title_line, facts_across]
    - weight: 0.6
      suits: [DE]
      column: [space, window, {use: dateline, align: right}, {use: title, says: [number, number_alone], size: [1.2, 1.6]}, {use: facts, place: left, repeats: false, most: 4}]
    - weight: 2
      suits: [NL]
      column: [space, buyer, {use: space, chance: 0.5}, title_line, facts_across]
    - weight: 2
      suits: [BE, FR, LU]
      column: [{row: [{use: delivery, width: 1.2}, {use: buyer, heading: [none, none, above], width: 1, frame: panel}]}, {use: space, chance: 0.5}, title_line, facts_across]
    - weight: 2
      suits: [BE, FR, LU]
      column: [{row: [{use: title_and_facts, width: 1.2}, {use: buyer, width: 1, frame: panel}], valign: [top, bottom]}, delivery_line]
    - weight: 3
      column: [title_line, {row: [{use: buyer, frame: panel}, facts_at_right]}, delivery_line]
    - weight: 2
      column: [title_line, {row: [{use: facts_at_left, width: 1.2}, {column: [{use: buyer, frame: panel}, delivery], width: 1}]}]
    - weight: 3
      column: [{row: [{column: [buyer, delivery]}, title_and_facts_at_right]}]
    - weight: 2
      column: [title_line, parties, facts_across]
    - weight: 1.5
      column: [title_line, facts_across, parties]
    - weight: 1.5
      column: [parties, title_line, facts_across]
    - weight: 1
      column: [title_line, {row: [{use: buyer, heading: above}, delivery, facts]}]
    - weight: 0.7
      suits: [FR, BE]
      column: [{use: bare_buyer, place: right, width: 0.42}, {use: dateline, place: right, width: 0.42}, {use: title, says: number}, {use: facts, place: left, repeats: false}]
    - weight: 0.8
      column: [{row: [{use: space, width: 1}, {use: bare_buyer, width: 1.2}, {use: space, width: 0.3}]}, {use: space, size: [20, 50]}, {row: [title, facts_at_right], valign: bottom}]
    - weight: 0.8
      column: [{row: [{use: facts, place: left, frame: panel}, {use: title, align: right}]}, {use: buyer, place: [left, right, center], frame: panel, width: 0.45}]
    - weight: 0.8
      column: [{use: dateline, align: [left, right]}, {use: buyer, place: [left, right]}, {use: title, says: [number, number_alone], align: [left, center, right]}, {use: more_facts, chance: 0.6}]
    - weight: 1.5
      column: [title_line, {use: facts, buyer: true, style: [left, colons, lines, grid, two_columns], place: left}]
    - weight: 1.5
      column: [title_line, {use: facts, buyer: true, style: [spread, spread, spread, cells, strip]}]
    - weight: 0.8
      column: [space, {row: [window, {use: facts, style: above, joint: true, most: [5, 7], frame: [box, none]}]}, title_line]
    - weight: 1.2
      column: [title_line, {row: [buyer_form, {use: facts, width: 1}]}]
    - weight: 0.8
      column: [{row: [{use: buyer, width: 1}, {use: contact_person, width: 0.8}]}, title_line, facts_across]
    - weight: 0.6
      column: [{use: title, align: center}, {use: facts, place: center, frame: panel}, parties]

# Page headers that include the seller

whole_head:
  one_of:
    - weight: 4
      suits: [US, GB]
      column: [{row: [brand_and_seller, title_and_facts_at_right]}, {use: rule, chance: 0.2}, parties]
    - weight: 3
      suits: [US, GB]
      column: [{row: [brand_and_seller, {use: title, align: right}]}, {use: rule, chance: 0.2}, {row: [{use: buyer, heading: above}, delivery, facts_at_right]}]
    - weight: 1.5
      suits: [US]
      column: [{row: [brand_and_seller, {column: [{use: title, align: right, says: title}, {use: facts, which: main, place: right, style: [header_grid, grid, right]}]}]}, parties, more_facts]
    - weight: 2
      suits: [software, hosting]
      column: [{row: [title_and_facts, {use: logo, align: right}]}, {row: [{use: seller, width: 1, details: [address, contact, legal]}, {use: buyer, heading: above, width: 1}]}, {use: due, style: line, chance: 0.4}]
    - weight: 2
      suits: [FR]
      column: [{row: [brand, title_and_facts_at_right]}, {row: [seller_panel, {use: buyer, heading: above, width: 1, frame: panel}], valign: stretch}, delivery_line]
    - weight: 1.5
      column: [{row: [title, {use: logo, align: right}], valign: middle}, {row: [seller_panel, {use: buyer, heading: above, width: 1, frame: panel}], valign: stretch}, facts_across]
    - weight: 1.5
      column: [{row: [logo, {use: title, align: right}], valign: middle}, {row: [{use: buyer, heading: [above, beside], width: 1}, {use: seller, width: 1, heading: [true, false], align: [left, right]}]}, facts_across]
    - weight: 1.5
      suits: [NL, GB]
      column: [{use: logo, align: [left, right]}, {row: [{column: [title, buyer]}, facts, seller_at_right]}]
    - weight: 1.5
      suits: [NL]
      column: [{row: [{column: [brand, space, buyer, title_and_facts]}, {use: seller, details: [all, legal], parted: true, align: [left, right]}]}]
    - weight: 2
      suits: [FR, BE]
      column: [{row: [{use: brand_and_seller, width: 1.1}, {column: [title_and_facts, {use: buyer, frame: panel}], width: 1}]}, delivery_line]
    - weight: 1.5
      suits: [FR, BE, LU]
      column: [{row: [{use: brand_and_seller, width: 1.2}, {column: [{use: space, size: [30, 50, 70]}, {use: bare_buyer, frame: panel}], width: 1}]}, title_line, facts_across]
    - weight: 1.2
      column: [{row: [title, seller_at_right]}, {row: [{use: facts_at_left, width: 1}, {use: buyer, width: 1, align: [left, right]}]}]
    - weight: 1
      column: [title_line, {row: [{column: [seller, buyer]}, {column: [{use: logo, align: right}, facts_at_right]}]}]
    - weight: 1
      column: [title_line, facts_across, {row: [seller_panel, {use: buyer, heading: above, width: 1, frame: panel}, delivery], valign: stretch}]
    - weight: 1.5
      column:
        - {row: [brand, {use: title, align: right}], valign: middle, frame: [banner, banner, dark_banner, pale_banner]}
        - one_of:
            - {row: [{use: buyer, heading: above}, facts_at_right]}
            - {row: [{use: seller, heading: true, details: [address, contact]}, {use: buyer, heading: above}, facts]}
            - {row: [{use: buyer, heading: above}, {use: facts, style: above, most: 3}, {use: due, style: stacked, align: right}]}
    - weight: 0.8
      column: [{row: [{use: title_and_facts, width: 1}, {use: seller_at_right, width: 1}], frame: [pale_banner, banner, dark_banner]}, parties]
    - weight: 1
      suits: [energy, telecom, water, insurance]
      column:
        - {row: [brand_and_seller, {column: [{use: space, size: 40}, bare_buyer], width: 0}]}
        - title_line
        - {row: [{use: facts_at_left, width: 1.3}, {use: due, width: 1, frame: [shade, accent, box]}]}
    - weight: 1
      column: [{row: [{column: [title, {use: buyer, heading: above}]}, {column: [{use: logo, align: right}, seller_at_right]}]}, facts_across]
    - weight: 0.8
      column: [{row: [{use: facts, place: left, most: 5}, {use: title, align: center}, {use: logo, align: right}]}, {row: [{use: buyer, heading: above, width: 1, frame: panel}, seller_panel], valign: stretch}]
    - weight: 0.8
      column: [{row: [logo, seller, title_and_facts_at_right]}, {use: rule, chance: 0.4}, {use: buyer, place: [left, left, right]}]
    - weight: 0.8
      column: [{row: [logo, {use: seller, heading: true, details: [address, legal]}, {use: buyer, heading: above}]}, {row: [title, facts_at_right]}]
    - weight: 0.6
      column: [{row: [title_and_facts, {use: buyer, align: [left, right]}]}, {use: seller, place: [left, right], heading: true}]
    - weight: 0.6
      column: [{use: title, says: [number, number_and_date], align: [center, right]}, brand_and_seller, {use: buyer, place: right, width: 0.45}, more_facts]
    - weight: 0.6
      column: [{row: [{use: brand_and_seller, width: 1}, {use: title_and_facts, width: 1}, {use: buyer, width: 1}], gap: 1.2}]
    - weight: 1.5
      suits: [web_shop, bookshop]
      column:
        - {row: [{use: logo, kind: emblem}, {use: title, says: title}]}
        - {row: [{column: [space, bare_buyer], width: 1}, {column: [{use: seller, heading: true, sold_by: true, details: small_print, mentions: false, inline: true}, {use: facts, most: [3, 5]}], gap: 0.4, width: 1, frame: [shade, box, none]}]}
    - weight: 1.5
      suits: [web_shop, bookshop]
      column:
        - {row: [{use: title, says: title}, facts_at_right]}
        - {row: [{use: buyer, heading: above, width: 1}, {use: delivery, width: 1}, {use: seller, heading: true, sold_by: true, details: small_print, mentions: false, width: 1}], frame: [none, rules]}
    - weight: 1
      column: [title_line, {use: facts_at_left}, {use: buyer, heading: [above, inline]}, {use: seller, heading: true, details: [address, small_print, legal]}]
    - weight: 1.5
      suits: [DE, NL]
      column: [brand, {row: [{column: [space, window]}, {column: [{use: seller, details: [contact, legal, all], scale: [0.85, 1]}, facts], gap: 0.6}]}, title_line]
    - weight: 1.5
      column: [{row: [{column: [title, bare_buyer, facts_at_left]}, {use: seller, details: [legal, all], parted: true}]}]
    - weight: 1
      column: [{row: [title, {use: facts, which: main, style: lines, align: right}]}, {row: [{use: seller, details: address}, {use: bare_buyer, align: [left, right]}]}]
    - weight: 1.2
      column: [{use: title, says: [number, number_alone]}, {row: [bare_buyer, {use: seller, details: [address, legal], align: right}]}, {use: facts_across, chance: 0.9}]

# The item table and what follows it

opening:
  gap: 0.6
  column: [{use: extra_facts, chance: 0.35}, {use: aside, chance: 0.16}, {use: subject, chance: 0.5}, {use: order_line, chance: 0.16}, {one_of: [{use: introduction, suits: [DE]}, {column: [], weight: 4}]}]
table:
  one_of:
    - {use: items, weight: 80}
    - {use: items, form: table, vat_rate: [true, true, false], vat_amount: true, gross_total: true, column_sums: true, totals: false, attributes: 0, code: false, weight: 5}
    - {use: items, form: statement, count_first: false, totals: false, weight: 1, suits: [hotel], favour: 40}
    - {use: items, rules: [columns, columns, box, open_columns], stretch: true, totals: false, weight: 5, suits: [FR, BE]}
    - {use: items, rules: columns, height: [150, 200, 260], totals: false, weight: 3}
    - {use: items, rules: [grid, grid, rows], blank_rows: [6, 9, 12, 15], weight: 5}
short_table: {use: items, code: false, position: [false, false, false, true], unit: [none, none, joined], date: false,
  vat_rate: [false, false, true], gross_price: false, gross_total: false, column_sums: false,
  ean: false, buyer_code: false, base: false, packaging: false, attributes: 0, discount: column, groups: none, blank_rows: [0, 0, 0, 0, 0, 6, 10]}
ladder:
  one_of:
    - {use: totals, place: right, width: [0.34, 0.4, 0.46, 0.55], weight: 7}
    - {use: totals, place: right, weight: 2}
sums:
  one_of:
    - {use: ladder, weight: 40}
    - {column: [adjustments, ladder], weight: 5}
    - {use: totals, captions: left, style: [plain, top, ruled], weight: 5, suits: [DE]}
    - {use: totals, place: left, width: 0.45, weight: 2}
    - {row: [{use: vat, width: 1.1}, {use: totals, width: 1}], gap: [2, 5], weight: 6, suits: [BE, FR]}
    - {column: [ladder, {use: vat, place: [left, right], width: 0.55}], weight: 7}
    - {column: [{use: vat, place: right, width: 0.6}, ladder], weight: 3}
    - {row: [{use: payment, width: 1.3}, {use: totals, width: 1}], weight: 11}
    - {row: [{use: remarks, width: 1.3}, {use: totals, width: 1}], weight: 4}
    - {row: [{use: stamp, width: 1.3, align: center}, {use: totals, width: 1}], valign: middle, weight: 3}
    - {use: totals, style: [header, header_grid, header_grid, strip], weight: 4, suits: [BE]}
    - {use: totals, style: [header, header_grid], place: right, width: 0.7, weight: 2}
    - {column: [ladder, {use: due, place: right, width: 0.45, align: right, frame: [accent, shade, box, dark]}], weight: 3}
placed_sums:
  one_of: [{use: sums, weight: 82}, {column: [fill, sums], weight: 18}]
how_to_pay:
  one_of:
    - {use: payment, weight: 14}
    - {use: payment, frame: panel, weight: 3}
    - {use: payment, align: center, says: sentences}
    - {column: [{use: payment, says: sentences}, {use: account, place: left}], gap: 0.5, weight: 0.4, suits: [FR]}
    - {row: [{use: payment, width: 1}, qr], weight: 2}
    - {row: [qr, {use: payment, width: 1}], valign: middle, weight: 0.7}
ending:
  gap: [0.4, 0.6, 0.8, 1]
  one_of:
    - {column: [clauses, {use: how_to_pay, chance: 0.6}, {use: thanks, chance: 0.3}], weight: 5}
    - {column: [how_to_pay, clauses, {use: remarks, chance: 0.3}, {use: thanks, chance: 0.4, align: [left, left, center]}], weight: 5}
    - {column: [clauses, how_to_pay, {use: thanks, chance: 0.3}, closing], weight: 1.2, suits: [DE, lawyer]}
    - {column: [how_to_pay, {use: remarks, chance: 0.6}, clauses, conditions], weight: 3}
    - {column: [clauses, {use: remarks, chance: 0.3}, fill, how_to_pay, {use: conditions, chance: 0.4}], weight: 2.5}
    - {column: [how_to_pay, clauses, {use: advertising, chance: 0.5, frame: panel}, {use: remarks, chance: 0.5}, fill, {use: conditions, most: [4, 8, 12], small: true, scale: 0.9}], weight: 2}
    - {column: [how_to_pay, clauses, {use: conditions, chance: 0.4}, signatures], weight: 0.6}
    - {column: [clauses, {use: vat_numbers, place: left}, how_to_pay, {use: third_party, chance: 0.5}], weight: 1.5}
    - {column: [clauses, {use: payment, says: sentences}, fill, slip], weight: 0.7}

short_ending:
  gap: 0.7
  column: [clauses, {use: thanks, chance: 0.15}]
long_ending:
  gap: 0.7
  column: [how_to_pay, clauses, {use: remarks, most: 4}, {use: advertising, chance: 0.4, frame: panel}, {use: conditions, chance: 0.5}]

# Footers

imprint:
  one_of:
    - {use: seller, style: columns, details: all, heading: [true, false, false], weight: 3, suits: [DE]}
    - {use: seller, style: run, details: [all, all, legal, small_print], align: [center, center, left], weight: 5}
    - {use: seller, style: paragraph, details: [all, legal, numbers, small_print], align: [center, center, left], weight: 5}
    - {use: seller, style: columns, details: numbers}
    - {use: seller, style: strip, details: numbers, weight: 0.7}
    - {use: seller, details: [small_print, numbers], align: [left, right], parted: false, weight: 0.6}
page_foot:
  one_of:
    - {use: page_number, align: [right, right, center, left], weight: 5}
    - {row: [made_with, page_number]}
    - {row: [website, page_number]}
    - {row: [{use: print_date, caption: [true, false], time: [true, false]}, page_number], weight: 1.5}
    - {use: made_with, align: [center, right], weight: 0.6}
small_print:
  one_of:
    - {use: terms, weight: 5}
    - {use: terms, frame: [rule_above, box], weight: 2}
    - {use: conditions, most: 20, small: true, paragraph: true, scale: 0.85}
footer:
  one_of:
    - {column: [{use: imprint, scale: [0.72, 0.8, 0.9], frame: [none, rule_above, rule_above]}, {use: page_foot, chance: 0.3}], gap: 0.3, weight: 10}
    - {column: [page_foot, {use: imprint, scale: 0.8, frame: rule_above}], gap: 0.2}
    - {use: imprint, scale: 0.8, graphic: true, frame: [none, rule_above]}
    - {use: imprint, scale: 0.85, frame: [banner, pale_banner, dark_banner]}
    - {column: [{use: vat_numbers, style: run, scale: 0.85}, {use: imprint, scale: 0.8, frame: rule_above}], gap: 0.2, weight: 0.7}
    - {use: page_foot, weight: 2}
    - {column: [], weight: 3}
