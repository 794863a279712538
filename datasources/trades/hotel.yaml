languages: [en, nl, fr, de]
weight: 3.6
prices_include_vat: 0.9
small: 0.08
abroad: 0
advances: 0.02
buyers: {company: 6, public: 0.4, person: 4}
payment_modes: {card: 10, online: 1, transfer: 1.2, cash: 1}
rows: 1-6
periods: [stay]
billing: {daily_postings: 0.75, prepayment: 0.3, city_tax: 0.15, service_charge: 0.04, columns: 0.5}
names: |
  [Hotel {emblem};The {emblem} Inn;{emblem} Lodge] | Hotel {emblem} | [Hôtel;Auberge] {emblem} | [Hotel;Gasthof;Landhotel] {emblem}
  {coined} [Hotel;Suites;Resort] {town}
  [Grand;Park;City] Hotel {town} | [Grand;Park;City] Hotel {town} | [Grand Hôtel;Relais] {town} | [Parkhotel;Stadthotel] {town}
slogans: |
  Your home away from home | Thuis, ook onderweg | Comme chez vous, en mieux | Ankommen und wohlfühlen
  Hotel - Restaurant - Meetings | Hotel - Restaurant - Vergaderzalen | Hôtel - Restaurant - Séminaires | Hotel - Restaurant - Tagungen
subjects: |
  Your stay | Uw verblijf | Votre séjour | Ihr Aufenthalt && {span}
references: |
  Room: | Kamer: | Chambre: | Zimmer: && {1-6}{01-38}
  Arrival: | Aankomst: | Arrivée: | Anreise: && {from}
  Departure: | Vertrek: | Départ: | Abreise: && {to}
  Guest: | Gast: | Hôte: | Gast: && {person}
  Booking: | Reservering: | Réservation: | Reservierung: && {10000000-99999999}
columns: |
  [Reference;Ref. No.;Check;Posting]: | [Referentie;Bon]: | [Référence;Ticket]: | [Referenz;Beleg]: && {100000-9999999}
  [Clerk;ID;User]: | Medew.: | Opér.: | Bed.: && `[A-Z]{2,4}`
  Time: | Tijd: | Heure: | Zeit: && {06-23}:{00-59}
sections:
  - heading: Accommodation | Logies | Hébergement | Logis
    always: 1
    most: 1
    vat: hotel
    unit: night
    dated: true
    price: 65-240
    details: ["{person}", "Flexible rate | Flexibel tarief | Tarif flexible | Flexible Rate"]
    lines: |
      Accommodation | [Overnachting;Logies] | [Nuitée;Hébergement] | [Übernachtung;Logis]
      [Single;Double;Twin] room | [Eenpersoons;Tweepersoons]kamer | Chambre [simple;double] | [Einzel;Doppel]zimmer && [Standard;Comfort;Superior;Deluxe]
      [Room charge;Guest room;Room and breakfast;Package rate] | [Kamer met ontbijt;Arrangement] | [Chambre et petit-déjeuner;Forfait séjour] | [Übernachtung mit Frühstück;Arrangement]
      Junior Suite @ 160-380
      Room | Kamer | Chambre | Zimmer && {1-6}{01-38}
  - heading: Local taxes | Lokale heffingen | Taxes locales | Abgaben
    weight: 0.6
    most: 1
    lines: |
      [City tax;Tourist tax;Occupancy tax;Visitor levy] | [Toeristenbelasting;Verblijfstaks] | Taxe de séjour | [Kurtaxe;Übernachtungsteuer;Kulturförderabgabe] @ 1-9 night dated=true vat=exempt
  - heading: Extras | Extra's | Suppléments | Extras
    quantity: 1-3
    forms: ["{it}", "{it}", "{it}", "{it} #{1000-9999}"]
    lines: |
      Breakfast | Ontbijt[;buffet] | Petit-déjeuner | Frühstück @ 11-28 person vat=restaurant
      Restaurant dinner | Diner restaurant | Dîner au restaurant | Abendessen Restaurant @ 28-95 vat=restaurant
      Bar | Bar | Bar | Hotelbar @ 5-38 vat=restaurant_drinks
      Minibar @ 3-16 vat=restaurant_drinks
      Parking | Parking | Parking | Tiefgarage @ 9-30 night dated=true
      Laundry | Wasserij | Blanchisserie | Wäscheservice @ 8-35
      Late check-out | Laat uitchecken | Départ tardif | Späte Abreise @ 20-50 x1
      Meeting room hire | Huur vergaderzaal | Location de salle | Raummiete @ 150-600 x1
      Spa | Wellness | Accès spa | Sauna @ 15-45
