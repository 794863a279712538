# How values are written. These weigh 1 unless a tag gives a number, and none is held out for validation.
caption_case: |
  [80] written | [14] upper | [4] title | [2] lower
caption_end: |
  [56] : | [37] {nothing} | [7] {space}:
number_format: |
  [66] 1.234,56 | [16] 1234,56 | [6] 1 234,56 | [7] 1234.56 | [5] 1,234.56
money_format: |
  [52] {sign} {n} | [12] {sign}{n} | [8] {n} {sign} | [BE,16] {n} {sign} | [10] {n} {code} | [8] {code} {n} | [3] {n}{sign}
  [3] {n} {word} | {word} {n}
negative_format: |
  [28] -{n} | [6] {n}- | [5] - {n} | [2] ({n}) | –{n} | – {n} | {n} CR
whole_format: |
  [91] {n}{decimals} | [3] {n} | [5] {n}{point}- | {n}{point}=
percent_format: |
  [3] {n}% | {n} %
date_format: |
  [NL,70] {dd}-{mm}-{yyyy} | [NL,18] {d}-{m}-{yyyy} | [BE,60] {dd}/{mm}/{yyyy} | [BE,12] {d}/{mm}/{yyyy}
  [14] {dd}-{mm}-{yyyy} | [10] {dd}/{mm}/{yyyy} | [8] {dd}.{mm}.{yyyy} | [6] {dd}/{mm}/{yy} | [5] {dd}-{mm}-{yy}
  [2] {dd}.{mm}.{yy} | [2] {d}/{m}/{yyyy} | [22] {d} {month} {yyyy} | [5] {dd} {month} {yyyy} | [4] {d} {mon} {yyyy}
  [4] {d} {mon_} {yyyy} | [2] {dd}-{mon}-{yyyy} | [2] {d}-{mon}-{yy} | [8] {yyyy}-{mm}-{dd} | [2] {d} {Month} {yyyy}
  {weekday} {d} {month} {yyyy} | {dd} {MON} {yyyy} | {yyyy}{mm}{dd} | {yyyy}/{mm}/{dd} | {month} {d}, {yyyy}
foreign_date_format: |
  {mm}/{dd}/{yyyy} | {m}/{d}/{yyyy} | [4] {yyyy}-{mm}-{dd}
long_date_format: |
  [10] {d} {month} {yyyy} | [2] {dd} {month} {yyyy} | {weekday} {d} {month} {yyyy} | {d} {mon_} {yyyy}
month_format: |
  [4] {month} {yyyy} | {mon_} {yyyy} | {mm}/{yyyy}
date_range: |
  [5] {start} - {end} | [4] {start} t/m {end} | [2] {start} tot {end} | [BE] {start} t.e.m. {end} | {start} tot en met {end}
months: januari februari maart april mei juni juli augustus september oktober november december
short_months: jan. feb. mrt. apr. mei jun. jul. aug. sep. okt. nov. dec.
weekdays: maandag dinsdag woensdag donderdag vrijdag zaterdag zondag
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
word EUR: euro | Euro
tax btw: |
  [10] BTW | [8] btw | [2] Btw | B.T.W.
