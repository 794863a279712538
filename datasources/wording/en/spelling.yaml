# How values are written. These weigh 1 unless a tag gives a number, and none is held out for validation.
caption_case: |
  [45] written | [35] title | [19] upper | lower
caption_end: |
  [60] : | [36] {nothing} | [3] {space}:
number_format: |
  [US,GB,150] 1,234.56 | [US,GB,25] 1234.56 | [22] 1,234.56 | [8] 1234.56 | [-US,-GB,22] 1.234,56 | [4] 1234,56
  [3] 1 234.56 | [3] 1 234,56 | 1'234.56 | 1.234,56
money_format: |
  [60] {sign}{n} | [14] {sign} {n} | [8] {n} {code} | [7] {code} {n} | [-US,-GB,22] {n} {sign} | [2] {n}{sign}
  {code}{n} | {n} {word}
negative_format: |
  [24] -{n} | [9] ({n}) | [3] {n}- | [2] - {n} | [2] –{n} | [2] – {n} | [3] {n} CR | {n}CR
whole_format: |
  [90] {n}{decimals} | [9] {n} | [-US,-GB] {n}{point}-
percent_format: |
  [6] {n}% | {n} %
date_format: |
  [US,60] {mm}/{dd}/{yyyy} | [US,30] {m}/{d}/{yyyy} | [US,12] {mm}/{dd}/{yy} | [US,10] {m}/{d}/{yy}
  [US,8] {mm}-{dd}-{yyyy} | [US,2] {mm}.{dd}.{yyyy} | [US,2] {mm}-{dd}-{yy} | [US,25] {month} {d}, {yyyy}
  [US,20] {mon} {d}, {yyyy}
  [-US,55] {dd}/{mm}/{yyyy} | [-US,8] {d}/{m}/{yyyy} | [-US,10] {dd}/{mm}/{yy} | [-US,10] {dd}.{mm}.{yyyy}
  [-US,8] {dd}-{mm}-{yyyy} | [-US,2] {dd}.{mm}.{yy} | [-US,2] {d}/{m}/{yy} | [-US,15] {d} {month} {yyyy}
  [20] {yyyy}-{mm}-{dd} | [8] {month} {d}, {yyyy} | [8] {mon} {d}, {yyyy} | [4] {mon} {dd}, {yyyy}
  [4] {d} {month} {yyyy} | [8] {d} {mon} {yyyy} | [8] {dd} {mon} {yyyy} | [5] {dd}-{mon}-{yyyy} | [3] {dd}-{MON}-{yy}
  [2] {d}-{mon}-{yy} | [2] {dd}-{MON}-{yyyy} | [4] {dth} {month} {yyyy} | [3] {month} {dth}, {yyyy}
  [2] {mon_} {d}, {yyyy} | [2] {d} {mon}, {yyyy} | [2] {month} {dd} {yyyy} | [2] {yyyy}/{mm}/{dd} | {yyyy}.{mm}.{dd}
  {dd}{MON}{yyyy} | {yyyy}{mm}{dd} | {dd}/{mon}/{yyyy} | [4] {dd} {mon} {yy} | {mon} {dth} {yyyy}
  {weekday}, {month} {d}, {yyyy} | {wkd} {d} {mon} {yyyy} | [-US,-GB] {d}. {month} {yyyy}
foreign_date_format: |
  [-US,3] {mm}/{dd}/{yyyy} | [-US,2] {m}/{d}/{yyyy} | [US,3] {dd}/{mm}/{yyyy} | [US,2] {dd}.{mm}.{yyyy}
long_date_format: |
  [US,12] {month} {d}, {yyyy} | [-US,8] {d} {month} {yyyy} | [-US,3] {dth} {month} {yyyy} | {month} {dth}, {yyyy}
  {weekday}, {d} {month} {yyyy} | {mon} {d}, {yyyy}
month_format: |
  [4] {month} {yyyy} | {mon} {yyyy} | {mm}/{yyyy}
date_range: |
  [6] {start} - {end} | [4] {start} to {end} | [2] {start} – {end} | [US] {start} through {end}
months: January February March April May June July August September October November December
short_months: Jan. Feb. Mar. Apr. May Jun. Jul. Aug. Sep. Oct. Nov. Dec.
weekdays: Monday Tuesday Wednesday Thursday Friday Saturday Sunday
ordinals: >-
  1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th 11th 12th 13th 14th 15th 16th 17th 18th 19th 20th 21st 22nd 23rd 24th 25th
  26th 27th 28th 29th 30th 31st
sign EUR: €
sign GBP: £
sign USD: |
  [12] $ | US$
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
tax vat: |
  [16] VAT | [3] Tax | V.A.T. | Vat | [CA,AU,30] GST
tax sales tax: |
  [6] tax | [5] sales tax
