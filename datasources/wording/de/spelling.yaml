# How values are written. These weigh 1 unless a tag gives a number, and none is held out for validation.
caption_case: |
  [91] written | [9] upper
caption_end: |
  [62] : | [34] {nothing} | [4] {space}:
number_format: |
  [72] 1.234,56 | [14] 1234,56 | [4] 1 234,56 | [6] 1234.56 | [2] 1,234.56 | [2] 1'234.56
money_format: |
  [58] {n} {sign} | [20] {n} {code} | [6] {n}{sign} | [6] {code} {n} | [6] {sign} {n} | [4] {n} {word} | [2] {sign}{n}
negative_format: |
  [28] -{n} | [8] {n}- | [4] - {n} | [2] –{n} | – {n} | {n} -
whole_format: |
  [94] {n}{decimals} | [2] {n} | [3] {n}{point}- | {n}{point}--
percent_format: |
  [4] {n}% | [5] {n} %
date_format: |
  [130] {dd}.{mm}.{yyyy} | [16] {dd}.{mm}.{yy} | [8] {d}.{m}.{yyyy} | [14] {d}. {month} {yyyy} | [6] {dd}. {month} {yyyy}
  [4] {d}. {mon_} {yyyy} | [10] {yyyy}-{mm}-{dd} | [3] {dd}/{mm}/{yyyy} | [BE,LU,50] {dd}/{mm}/{yyyy} | [2] {dd}-{mm}-{yyyy}
  [2] {dd}. {mm}. {yyyy} | [2] {dd} {mon} {yyyy} | {weekday}, {d}. {month} {yyyy} | {d}.{m}.{yy} | {yyyy}{mm}{dd}
  {dd}-{MON}-{yyyy}
foreign_date_format: |
  {mm}/{dd}/{yyyy} | {m}/{d}/{yyyy} | [4] {yyyy}-{mm}-{dd}
long_date_format: |
  [10] {d}. {month} {yyyy} | [3] {dd}. {month} {yyyy} | {weekday}, {d}. {month} {yyyy} | {d}. {mon_} {yyyy}
month_format: |
  [4] {month} {yyyy} | {mon_} {yyyy} | [2] {mm}/{yyyy}
date_range: |
  [5] {start} - {end} | [4] {start} bis {end} | [2] {start} – {end} | vom {start} bis {end}
months: Januar Februar März April Mai Juni Juli August September Oktober November Dezember
short_months: Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.
weekdays: Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag
ordinals: "1"
sign EUR: €
sign GBP: £
sign USD: $
sign CAD: |
  [3] $ | [2] CA$ | C$
sign AUD: |
  [3] $ | [2] A$ | AU$
sign NZD: $ | NZ$
sign SGD: $ | S$
sign HKD: $ | HK$
sign MXN: |
  [3] $ | MX$
sign BRL: R$
sign CNY: ¥
word EUR: |
  [4] Euro | EURO
tax mwst: |
  [8] MwSt. | [3] MwSt | [DE,5] Umsatzsteuer | [2] Mehrwertsteuer | MWSt. | Mwst. | MWST
tax ust: |
  [6] USt. | [6] USt | [2] Umsatzsteuer | Ust. | UST
