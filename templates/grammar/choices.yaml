# Every option of the template language, with the distribution that is sampled if a template omits it:
#   0.3                                                  a boolean, with this probability of true
#   {a: 3, b: 1}                                         one of these words, by weight
#   {usual: [low, high, mode], limits: [low, high]}      a number; a template may set any value within the limits
#   {colors: {"#000000": 3}}                             by weight; a template may set any colour
#   {fonts: {sans: 3}}                                   by weight; a template may set any family or class of datasources/fonts/fonts.yaml
# Lengths are in points; an em is the font size. schemas/template.schema.json is generated from this file.

papers: {US: letter, CA: letter, MX: letter}  # the `usual` paper; A4 elsewhere

look:
  paper: {usual: 94, a4: 1, letter: 4, landscape: 0.7, receipt: 0}
  margin: {usual: [24, 84, 46], limits: [22, 120]}  # left
  right_margin: {usual: [0.7, 1.1, 1], limits: [0.3, 2]}  # multiple of the left margin
  top: {usual: [22, 80, 38], limits: [20, 160]}
  bottom: {usual: [20, 52, 26], limits: [20, 160]}
  font: {fonts: {sans: 84, serif: 11, condensed: 3, mono: 2}}
  heading_font: {fonts: {same: 86, sans: 8, serif: 3, display: 3}}
  size: {usual: [6.8, 11.4, 8.8], limits: [6, 14]}
  leading: {usual: [1.1, 1.55, 1.18], limits: [1.1, 2]}  # multiple of the font size
  gap: {usual: [0.9, 3.4, 1.6], limits: [0, 6]}  # ems between blocks
  gutter: {usual: [0.6, 4, 1], limits: [0.4, 8]}  # ems between a caption and its value
  padding: {usual: [0.08, 0.8, 0.2], limits: [0, 1.5]}  # ems above and below a table's cell
  ink: {colors: {"#000000": 76, "#222222": 10, "#333333": 9, "#4a4a4a": 3, "#1f2a44": 2}}
  accent:
    colors: {"#000000": 16, "#404040": 6, "#707070": 3, "#1f3864": 6, "#1f4e79": 5, "#2e74b5": 6, "#0070c0": 4,
      "#009fe3": 4, "#4f81bd": 3, "#34495e": 3, "#00838f": 3, "#1abc9c": 2, "#2e7d32": 3, "#76b82a": 3, "#c00000": 4,
      "#e2001a": 4, "#8b1a3a": 2, "#e67e22": 3, "#f39200": 3, "#f2c200": 1, "#6a3d9a": 2, "#635bff": 1, "#d6246e": 1,
      "#8a6d3b": 1, "#714b67": 1}
  shade: {usual: [0.04, 0.2, 0.08], limits: [0.02, 0.3]}  # opacity of shaded backgrounds
  tinted: 0.4  # shaded backgrounds use the accent colour instead of grey
  line_width: {usual: [0.3, 1.1, 0.5], limits: [0.2, 3]}
  line_color: {black: 50, grey: 20, pale: 18, accent: 12}
  radius: {0: 78, 3: 10, 6: 8, 10: 4}  # of frames
  panel: {none: 62, box: 20, shade: 11, shaded_box: 3, bar: 2, rules: 2, double: 0.5}  # the frame that `frame: panel` resolves to
  header_fill: {none: 46, shade: 24, grey: 8, accent: 17, dark: 5}  # of tables
  captions: {plain: 50, bold: 32, grey: 8, small: 4, small_bold: 2, accent: 4, italic: 1}
  headings: {bold: 50, plain: 12, grey: 6, small: 6, small_bold: 4, accent: 7, large: 3, rule: 5, bar: 3, shade: 5, italic: 1}
  heading_gap: {usual: [0, 0.7, 0.1], limits: [0, 2]}  # ems
  bold_values: 0.2
  bold_names: 0.45
  names: {plain: 80, large: 14, accent: 6}  # style of the seller's and buyer's names
  grey_print: 0.3  # small print is grey
  terse: 0  # omits optional content: contacts, delivery, sub-lines and minor references
  typed: 0  # a line printer: one size, no fills, rules made of characters
  blanks: 0  # some captions are printed without a value, as on a form
  bilingual: 0.04  # the main captions are printed in two languages
  logo_only: 0.08  # the seller is identified only by its brand
  omits: {nothing: 1, date: 0, number: 0, buyer: 0, buyer_address: 0, addresses: 0, imprint: 0}  # imprint: the seller's address and numbers
  vat_table: {several_rates: 5, always: 5}  # when a `vat` block prints
  repeat_letterhead: 0.5
  ornament: {none: 88, top_bar: 3, bands: 3, waves: 1.5, corners: 1.5, stripe: 1.5, border: 1.5}
  fold_marks: 0.02
  margin_code: 0.04  # a rotated form number in the left margin
  watermark: 0.02
  side: {left: 1, right: 1}  # position of the `side` part
  side_width: {usual: [140, 175, 150], limits: [110, 220]}
  side_fill: {none: 4, shade: 3, accent: 2, dark: 1}

# Options of every node.
node:
  width: {usual: [0, 0, 0], limits: [0, 20]}  # a share of its row, or a fraction of its column; 0: its intrinsic width
  height: {usual: [0, 0, 0], limits: [0, 400]}  # minimum
  place: {fill: 1, left: 0, center: 0, right: 0}  # horizontal position in the available width
  align: {inherit: 1, left: 0, center: 0, right: 0}  # of its text
  scale: {usual: [1, 1, 1], limits: [0.5, 2]}  # of its text
  font: {fonts: {inherit: 1}}
  graphic: 0  # its text is drawn as shapes, without a text layer
  frame: {none: 1, panel: 0, box: 0, double: 0, shade: 0, shaded_box: 0, accent: 0, dark: 0, bar: 0, rules: 0,
    rule_above: 0, rule_below: 0, banner: 0, pale_banner: 0, dark_banner: 0}

row:
  gap: {usual: [1.5, 3, 2], limits: [0, 10]}  # ems
  valign: {top: 1, middle: 0, bottom: 0, stretch: 0}

column:
  gap: {usual: [0.7, 1.8, 1], limits: [0, 4]}  # multiple of `look.gap`

blocks:
  logo:
    kind: {lettered: 86, emblem: 8, none: 6}
    size: {usual: [26, 80, 42], limits: [12, 140]}  # maximum height
    slogan: 0.3
  name:
    slogan: 0.4
    trade_name: 0.15  # instead of the legal name, which is then printed elsewhere
  sender: {underlined: 0.55}  # the return address on one line
  seller:
    details: {name: 0, address: 28, contact: 30, legal: 24, all: 18, nameless: 0, contact_only: 0, legal_only: 0,
      bank_only: 0, numbers: 0, small_print: 0}
    style: {lines: 1, run: 0, paragraph: 0, columns: 0, strip: 0}  # strip: captions above their values
    heading: 0
    sold_by: 0.08  # uses the heading "Sold by", as marketplaces do
    inline: 0.12  # the heading and the name share a line
    bold_name: 0.6
    parted: 0.45  # a gap between address, contact, numbers and bank
    tabbed: 0.25  # values are aligned in a column
    icons: 0.07
    mentions: 0.7  # register entries in the style `lines`; if false, the footer prints them
  buyer:
    heading: {above: 50, none: 45, beside: 5, inline: 4, fields: 4, run: 0}
    vat_apart: 0.2  # leaves the VAT number to `facts`, or to a line below the totals
  delivery:
    heading: {above: 1, none: 0, beside: 0, inline: 0, fields: 0, run: 0}
    always: 0.5  # also if it is the buyer's address
  party:  # as a form: every line has a caption
    role: {buyer: 1, seller: 0, third_party: 0}
    heading: 0.7  # without it, the role is the name's caption
    numbers: {within: 1, without: 0, alone: 0}  # VAT and company numbers, which may have a section of their own
    style: &form {own: 1, left: 0, colons: 0, grid: 0, lines: 0, run: 0, cells: 0, two_columns: 0}  # own: the supplier's preferred style
  references:
    which: {your_references: 4, our_references: 2, your_identifiers: 3, delivery_details: 1}
    style: *form
  third_party:
    style: {block: 4, run: 4, sentence: 2, bank: 1}  # bank: the seller's, with an address
    vat: 0.55
  contact_person: {captions: 0.6}
  vat_numbers:  # the seller's and the buyer's together
    style: {run: 4, lines: 3, left: 3, strip: 2, two_columns: 1}
    buyer_first: 0.4
  adjustments:  # allowances and charges, between the items and the totals
    style: {grid: 2, justified: 2, shaded: 1}
  title:
    says: {title: 58, number: 26, number_alone: 7, number_and_date: 5, number_below: 4}
    size: {usual: [1.1, 3.2, 1.8], limits: [1, 5]}  # multiple of the font size
    color: {ink: 66, accent: 26, grey: 8}
    bold: 0.82
    capitals: 0.48
    spaced: 0.04
  facts:
    which: {all: 1, main: 0, number: 0, date: 0, dates: 0}  # main: the number, the date and the due date
    style: &pairs {left: 42, justified: 14, right: 7, gutter: 4, colons: 6, lines: 18, above: 3, grid: 3, shaded: 2,
      boxes: 1, dotted: 1.5, run: 0, spread: 0, strip: 0, cells: 0, header: 0, header_grid: 0, two_columns: 0,
      distant: 7, dense: 0, stacked_header: 0, matrix: 0, below: 0}
    most: {usual: [3, 12, 6], limits: [1, 30]}
    extra: {usual: [2, 10, 5], limits: [0, 20]}  # the maximum number of added references from references.yaml
    abbreviated: 0.08  # uses the wordings `short_KEY` as captions
    merged: 0.06  # the document's number shares a caption with another number
    uncaptioned: 0.08  # the number and the date have no caption; only after a title, in a list or in running text
    wrapped: 0.28  # long numbers and dates break over two lines
    repeats: 0.3  # repeats the number and date of the title
    joint: 0.08  # a number and its date share a caption
    page: 0.1
    total: 0.04
    buyer: 0  # its name and address, as two pairs in the list
    contact: 0.08  # the seller's phone number and email address
  extra_facts:  # the references from references.yaml as a separate list
    style: {<<: *pairs, left: 8, justified: 0, right: 0, gutter: 0, colons: 4, lines: 3, above: 0, grid: 0, shaded: 0, boxes: 0,
      dotted: 0, distant: 0, run: 4, spread: 8, strip: 10, cells: 5, header: 10, header_grid: 14, two_columns: 22, dense: 6, matrix: 6}
    most: {usual: [3, 12, 7], limits: [1, 20]}
  dateline:
    time: 0.1
    town: 0.6
    form: {long_date: 1, invoice_date: 1}
  print_date: {caption: 0, time: 1}  # as a browser or an archive adds it
  page_number: {}
  items:
    # list: descriptions and amounts, with "3 x 12,50" beneath; statement: the same with dates and a column for credits;
    # counted: quantities and amounts without prices
    form: {table: 83, table_or_list: 8, list: 3, statement: 2, counted: 4}
    count_first: 0.4  # in a list, "3 x" is printed before the name, and no price is given
    code_in_name: 0.14  # only if the code has no column
    attributes: {0: 78, 1: 11, 2: 7, 3: 4}  # columns without a label: weight, batch, origin, period...
    order: {usual: 52, quantity_first: 14, code_quantity: 5, price_first: 11, rate_last: 10, rate_first: 4, unit_first: 7}
    position: 0.24
    code: 0.6
    date: 0.07
    ean: 0.08
    buyer_code: 0.06
    base: 0.07  # the quantity to which a price applies
    packaging: 0.07
    unit: {none: 50, column: 28, joined: 22}
    discount: {column: 66, always: 10, below: 10, amount: 12, own_line: 14}  # own_line: the row shows the amount before it
    levy: 0.2
    vat_rate: 0.42  # always true if the items have several rates
    tax_code: 0.07  # a letter or digit at the row's end
    cites: 0.07  # the order or delivery, as the first line
    vat_amount: 0.1
    gross_price: 0.03
    gross_total: 0.09
    header: 0.97
    header_style: {bold: 68, plain: 14, grey: 4, small: 3, small_bold: 6, accent: 4, italic: 1}
    capital_header: 0.1
    centred_header: 0.6  # between vertical rules
    two_line_header: 0.2
    strong_header: 0.25  # a thicker rule below the header
    rules: {none: 8, header: 17, header_bottom: 12, booktabs: 12, rows: 14, all_rows: 7, dotted: 1, box: 4, columns: 11,
      open_columns: 1, grid: 13}
    stripes: 0.13
    numbers: {right: 66, mixed: 24, left: 5, center: 5}
    middle: 0.15  # cells are centred vertically
    valign: {top: 94, bottom: 6}  # applies if `middle` is false
    lump_sums: 0.06  # a row with quantity 1 prints neither quantity nor price
    narrow: 0.12  # in a short table, the description column is barely wider than the numeric ones
    above: {nothing: 78, detail: 5, period: 13, code: 4}  # the sub-line that is printed above the description
    column_gap: {usual: [0.3, 1.1, 0.45], limits: [0.25, 3]}  # ems on either side of a cell
    even_columns: 0.65  # numeric columns have equal widths instead of their intrinsic ones
    description_width: {usual: [1.2, 4.5, 2], limits: [0.5, 10]}  # relative to one such column
    currency_apart: 0.07  # at the cell's left edge
    two_rows: 0.03  # the numbers are printed below the description
    indent: 0.15  # of sub-lines
    column_sums: 0.12
    bold_items: 0.14
    details: {plain: 46, small: 30, grey: 10, italic: 14}  # the style of sub-lines
    amounts_below: 0.6  # a sub-line's amount is printed in the column of totals
    groups: {headings: 5, subtotals: 3, sums_above: 0.6, none: 2}
    carry: 0.45  # sums over page breaks
    totals: 0.2  # as the table's last rows; a `totals` block then prints nothing
    sum_captions: {right: 5, left: 1, description: 2, figures: 3}  # an alignment, or the column that holds the captions
    blank_rows: {usual: [0, 0, 0], limits: [0, 30]}  # pads the table to this number of rows
    stretch: 0  # extends the table over the remaining page height
  totals:
    style: {plain: 50, top: 8, ruled: 12, grid: 16, box: 9, lines: 5, strip: 0, header: 0, header_grid: 0}
    stress: {none: 7, bold: 27, rule: 26, rules: 8, double: 7, shade: 16, accent: 9}
    captions: {left: 55, right: 45}
    colons: 0.5
    bold_captions: 0.15
    large: 0.22
    currency_column: 0.14
    due_date: 0.35  # as the last cell of a strip
  vat:
    rules: {grid: 4, header: 4, none: 2}
    numbers: {right: 7, center: 2, left: 1}
    filled: 0.6
  due:
    style: {stacked: 4, line: 3, spread: 3, sentence: 4}
    size: {usual: [1.2, 2.6, 1.6], limits: [1, 4]}
    colored: 0.4
    date: 0.5
  payment:
    says: {sentences: 52, pairs: 28, both: 20}
    style: {<<: *pairs, left: 40, lines: 40, justified: 2, right: 0, boxes: 0, gutter: 1, above: 1, run: 6, header_grid: 8, header: 3, cells: 2, grid: 6, strip: 3}
    heading: 0.25
    paragraph: 0.5
  account: {caption: 0.7}  # the IBAN in cells
  qr:
    size: {usual: [56, 92, 68], limits: [50, 160]}
    caption: 0.6
  slip:
    kind: {transfer: 1, remittance: 1}
    style: {<<: *pairs, left: 10, justified: 5, grid: 20, boxes: 20, lines: 2, right: 0, above: 0}
  introduction: {greeting: 0.55}
  clauses: {small: 0.4, paragraph: 0.4}
  conditions:
    most: {usual: [1, 6, 2], limits: [1, 20]}
    small: 0.7
    paragraph: 0.65
  terms:  # articles of the general conditions
    most: {usual: [5, 13, 8], limits: [1, 20]}
    size: {usual: [5.5, 7, 6], limits: [5, 10]}
    heading: 0.6
    paragraph: 0.6
    justified: 0.5
  remarks:
    most: {usual: [1, 3, 1], limits: [1, 20]}
    small: 0.25
    paragraph: 0.4
    heading: 0.25
  closing: {signed: 0.25}
  signatures: {signed: 0.4}
  subject: {stress: &stress {plain: 5, bold: 4, italic: 1, accent: 0.5, grey: 0, small: 0, large: 0}}
  order_line: {stress: *stress}
  thanks: {stress: {<<: *stress, bold: 2, grey: 0.5, large: 0.5}}
  advertising: {stress: {<<: *stress, accent: 3}}
  made_with: {stress: {<<: *stress, plain: 0, bold: 0, italic: 0, accent: 0, small: 1}}
  slogan: {stress: {<<: *stress, italic: 4, accent: 3}}
  website: {stress: *stress}
  stamp:
    says: {status: 4, seller: 1}
    date: 0.5
    size: {usual: [80, 150, 110], limits: [50, 250]}
  barcode:
    size: {usual: [14, 32, 20], limits: [8, 80]}  # its height
    text: 0.5
  rule: {line: {thin: 6, strong: 2, accent: 2}}
  space: {size: {usual: [2, 40, 8], limits: [0, 300]}}
  fill: {}  # moves the following nodes to the bottom of the page
  attachment:
    kind: {terms: 5, mail: 1.5, time_sheet: 2, return_slip: 1}
    two_columns: 0.5
