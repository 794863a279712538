languages: [en, nl, fr, de]
weight: 0.5
abroad: 0.02
prices_include_vat: 0.6
buyers: {company: 5, public: 2, person: 4}
payment_modes: {online: 4, transfer: 5, card: 2}
rows: 1-5
billing: {prepayment: 0.3, service_charge: 0.2, security_deposit: 0.25}
names: |
  {emblem} [Theatre;Arena;Sports Club] | [Theater;Cultuurhuis;Sportcentrum] {emblem} | [Théâtre;Espace;Centre sportif] {emblem} | [Theater;Kulturhaus;Sportpark] {emblem}
  {modern} [Events;Tickets;Live]
slogans: |
  Be there | Beleef het live | Vivez-le en direct | Live dabei sein
references: |
  Booking: | Reservatie: | Réservation: | Buchung: && `[A-Z0-9]{8}`
sections:
  - always: 1
    vat: culture
    unit: person
    details: ["Row | Rij | Rang | Reihe && {1-30}"]
    lines: |
      Ticket | Ticket | Billet | Eintrittskarte && "{coined}" {date} @ 12-75
      Admission, adult | Toegang volwassene | Entrée adulte | Eintritt Erwachsene @ 8-28
      Group visit with guide | Groepsbezoek met gids | Visite guidée de groupe | Gruppenführung @ 6-18 x10-50
      Season ticket | Seizoensabonnement | Abonnement saison | Dauerkarte && {year} @ 90-480 x1-2
  - lines: |
      Booking fee | Servicekosten | Frais de réservation | Vorverkaufsgebühr @ 1-6 once
      Hall hire | Zaalhuur | Location de la salle | Saalmiete && {date} @ 180-1800 lump
      Sound and lighting | Licht en geluid | Son et lumière | Ton- und Lichttechnik @ 150-1200 lump
      Drinks reception | Receptie | Cocktail | Sektempfang @ 9-26 person x15-120 vat=restaurant_drinks
