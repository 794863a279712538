# What a bookkeeper writes on an invoice, by language. `any` applies to all languages, and `|` separates alternatives.
# {date} is a day after the invoice date, {initials} two or three letters, and each # a random digit.
# No note states that the invoice is paid, because that would contradict its labels.

any: >-
  {initials} | {initials} {date} | {date} | OK | ok {initials} | ✓ {initials} | OK {date} {initials} | 6##### | 61####
  | 4### / ### | ######## | ##-#### | ### | ✓ {date}
en: >-
  Approved {initials} | Posted {date} | Entered {date} | Rec. {date} | GL ####-## | Acct #### | Job #### | Dept ###
  | OK to pay | checked {initials} | Voucher ##### | Cost centre ### | expenses | file | urgent! | staff travel
nl: >-
  Akkoord {initials} | Geboekt {date} | Ontv. {date} | Rek. 6##### | KP ### | AK ##/### | gezien {initials} | Proj. ####
  | nagekeken | Boekstuk #### | dringend! | onkosten | GB 4###
fr: >-
  Vu {initials} | Saisi le {date} | Recu le {date} | Cpte 6##### | Bon à payer | BAP {initials} | Pièce #### | ACH ####
  | vérifié {initials} | Compta {date} | urgent! | frais | Chantier ###
de: >-
  Gebucht {date} | geb. {date} {initials} | Eingang {date} | Kto. 4### | KSt ### | geprüft {initials} | Beleg ####
  | 49## / 7#### | sachl. richtig | ER ##/### | eilt! | Reisekosten | i.O. {initials}
