# Operators, groups, and the parties and contacts that stand beside the buyer. The most usual wordings come first.

party_operator: |
  Betreiber: {name} | Betrieben von {name} | {brand} ist ein Betrieb der {name} | {brand} ist eine Marke der {name}
  Betreibergesellschaft: {name} | {brand} c/o {name} | Rechnungssteller: {name} | Eine Niederlassung der {name}
  Vertragspartner: {name} | Sitz der {name} | Im Namen und für Rechnung der {name} | Leistungserbringer: {name}
  Betrieben von {name} unter Lizenz von {other} | {brand}, Zweigniederlassung der {name}
party_group: |
  {name} ist ein Mitglied der {other} Gruppe | {name}, ein Unternehmen der {other} Gruppe
  {name} - eine Tochtergesellschaft von {other} | {name}, Vertragspartner von {other}
party_attention: |
  An {name} | Firma {name} | Fa. {name} | An: {name}
party_care_of: |
  c/o {other} | C/O {other} | im Hause {other} | über {other} | p. Adr. {other}
party_billing_contact: |
  Rechnungskontakt | Technischer Kontakt | Besteller | Kontoinhaber | Lizenznehmer | Ihre Kontaktdaten | Bestellt von
party_guest: |
  Gastname | Gast | Name des Gastes | Reisender | Passagier | Gebucht von | Teilnehmer | Fahrer
party_user: |
  Bestellt von | Besteller | Ansprechpartner | Benutzer | Karteninhaber | Es bediente Sie | Verkäufer | Vertreter
party_agency: |
  Agentur | Endkunde | Reisebüro | Werbekunde | Gebucht über | Vermittler | Gruppe | Einkaufsverband | Im Auftrag von
party_remit: |
  Zahlung an | Zahlungsempfänger | Zahlbar an | Bitte überweisen an | Zahlungsanschrift
party_post_box: Postfach {number} | PF {number}
party_own_vat: |
  Unsere USt-IdNr. | Unsere USt-ID | USt-IdNr. Lieferant | Eigene USt-IdNr. | Unsere UID-Nr.
party_country_vat: |
  {caption} {place} | {caption} ({place})
