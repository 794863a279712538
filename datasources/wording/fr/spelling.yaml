# How values are written. These weigh 1 unless a tag gives a number, and none is held out for validation.
caption_case: |
  [75] written | [21] upper | [3] title | lower
caption_end: |
  [48] {space}: | [18] : | [34] {nothing}
number_format: |
  [50] 1 234,56 | [18] 1234,56 | [6] 1.234,56 | [BE,LU,60] 1.234,56 | [9] 1234.56 | [7] 1 234.56 | [3] 1,234.56 | 1'234.56
money_format: |
  [62] {n} {sign} | [12] {n}{sign} | [12] {n} {code} | [3] {sign} {n} | [BE,LU,12] {sign} {n} | [3] {sign}{n} | [3] {code} {n}
  [4] {n} {word}
negative_format: |
  [30] -{n} | [6] - {n} | [2] {n}- | [2] ({n}) | [2] –{n} | – {n}
whole_format: |
  [91] {n}{decimals} | [8] {n} | [BE,LU,2] {n}{point}-
percent_format: |
  {n}% | {n} %
date_format: |
  [110] {dd}/{mm}/{yyyy} | [14] {dd}/{mm}/{yy} | [10] {dd}-{mm}-{yyyy} | [9] {dd}.{mm}.{yyyy} | [LU,25] {dd}.{mm}.{yyyy}
  [3] {d}/{m}/{yyyy} | [BE,6] {d}/{mm}/{yyyy} | [2] {dd}.{mm}.{yy} | [2] {dd}-{mm}-{yy} | [18] {dth} {month} {yyyy}
  [7] {dd} {month} {yyyy} | [5] {d} {mon_} {yyyy} | [4] {d} {Month} {yyyy} | [8] {yyyy}-{mm}-{dd} | [2] {dd}-{mon}-{yy}
  [2] {weekday} {d} {month} {yyyy} | {dd} {MON} {yyyy} | {yyyy}{mm}{dd} | {yyyy}/{mm}/{dd} | {dd} / {mm} / {yyyy}
foreign_date_format: |
  {mm}/{dd}/{yyyy} | {m}/{d}/{yyyy} | [4] {yyyy}-{mm}-{dd}
long_date_format: |
  [10] {dth} {month} {yyyy} | [3] {dd} {month} {yyyy} | {weekday} {d} {month} {yyyy} | {d} {Month} {yyyy}
month_format: |
  [4] {month} {yyyy} | {mon_} {yyyy} | {mm}/{yyyy}
date_range: |
  [6] du {start} au {end} | [3] {start} - {end} | [2] {start} au {end}
months: janvier février mars avril mai juin juillet août septembre octobre novembre décembre
short_months: janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.
weekdays: lundi mardi mercredi jeudi vendredi samedi dimanche
ordinals: 1er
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
word EUR: euros | Euros | euro
tax tva: |
  [12] TVA | T.V.A.
