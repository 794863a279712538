languages: [en, nl, fr, de]
weight: 0.6
small: 0.3
abroad: 0
prices_include_vat: 0.75
buyers: {company: 6, public: 1.5, person: 3}
payment_modes: {card: 4, online: 3, transfer: 4, cash: 1}
rows: 1-6
billing: {tip: 0.3, commission: 0.1}
names: |
  {owner} [Taxis;Coaches;Travel] | [Taxi {owner};Reizen {family};Autocars {family}] | [Taxis;Autocars;Voyages] {owner} | [Taxi {owner};{family} Reisen;Omnibus {family}]
slogans: |
  Airport transfers and coach hire | Luchthavenvervoer en groepsreizen | Navettes aéroport et excursions | Flughafentransfer und Busreisen
references: |
  Booking: | Boeking: | Réservation: | Buchung: && `[A-Z0-9]{6}`
  Passenger: | Reiziger: | Passager: | Fahrgast: && {person}
sections:
  - always: 1
    weight: 3
    repeats: true
    vat: passenger_transport
    unit: once
    lines: |
      Taxi | Taxirit | Course | Taxifahrt && {date} {place} - {place} @ 18-140
      Airport transfer | Luchthavenvervoer | Transfert aéroport | Flughafentransfer && {date} {05-22}:[00;15;30;45] @ 45-170
      Coach, {20-60} seats, day trip to {place} | Autocar {20-60} plaatsen, daguitstap naar {place} | Autocar {20-60} places, excursion à {place} | Reisebus {20-60} Plätze, Tagesfahrt nach {place} @ 480-1400
      [Single;Return] ticket | [Enkele reis;Retour] | Aller [simple;retour] | [Einfache Fahrt;Hin- und Rückfahrt] && {place} - {place} @ 9-120 person x1-3
  - vat: passenger_transport
    unit: once
    lines: |
      Waiting time | Wachttijd | Attente | Wartezeit @ 8-40
      Luggage | Bagage | Bagages | Gepäck @ 2-25
      Night surcharge | Nachttoeslag | Supplément de nuit | Nachtzuschlag @ 3-20
