languages: [en, nl, fr, de]
weight: 1.2
small: 0.03
abroad: 0.02
codes: 0.35
buyers: {company: 8, public: 1, person: 1.5}
payment_modes: {direct_debit: 4, transfer: 6, card: 1}
rows: 1-7
specialities: 1
periods: [this_month, last_month]
billing: {security_deposit: 0.35, prepayment: 0.3}
names: |
  {owner} [Hire;Leasing;Rentals;Fleet] | {owner} [Verhuur;Lease;Renting;Rent] | {owner} [Location;Leasing;Loc] | {owner} [Vermietung;Leasing;Mietpark]
slogans: |
  Why buy when you can hire? | Huren is slimmer | Louez, c'est plus simple | Mieten statt kaufen
subjects: |
  Rental | Huur | Location | Miete && {month} {year}
references: |
  Agreement: | Contract: | Contrat: | Mietvertrag: && {number}
facts:
  address: "{site}"
sections:
  - heading: Vehicle | Voertuig | Véhicule | Fahrzeug
    unit: month
    dated: true
    first: true
    details: ["{Span}", "{person}"]
    lines: |
      Lease rental | Leasetermijn | Loyer | Leasingrate && {car} {plate} @ 290-1100
      Maintenance and tyres | Onderhoud en banden | Entretien et pneumatiques | Wartung und Reifen @ 35-140
      Insurance | Verzekering | Assurance | Versicherung @ 55-160 vat=exempt
      Fuel card | Tankkaart | Carte carburant | Tankkarte @ 90-380
      Roadside assistance | Pechverhelping | Assistance | Pannenhilfe @ 4-14
      Excess mileage | Meerkilometers | Kilomètres excédentaires | Mehrkilometer @ 0.06-0.18 km
  - heading: Equipment | Materieel | Matériel | Mietgeräte
    unit: day
    quantity: 1-12
    details: ["{serial_line}", "{address}"]
    lines: |
      Mini excavator | Minigraver | Mini-pelle | Minibagger && {1-5}{.}{0-8} t @ 95-240
      Scissor lift | Schaarlift | Nacelle ciseaux | Scherenbühne && {8-14} m @ 80-190
      Plate compactor | Trilplaat | Plaque vibrante | Rüttelplatte @ 30-70
      Generator | Stroomgroep | Groupe électrogène | Stromerzeuger && {6-60} kVA @ 40-160
      Van | Bestelwagen | Camionnette | Transporter && {8-20} m³ @ 55-130
      Site toilet | Werftoilet | WC de chantier | Mobiltoilette @ 22-45 week x1-5
      Delivery and collection | Levering en ophaling | Livraison et reprise | An- und Abtransport @ 60-240 once x1
      Damage waiver | Afkoop eigen risico | Renonciation à recours | Haftungsbegrenzung @ 10-90 once x1
  - unit: month
    dated: true
    first: true
    lines: |
      Office rent | Huur kantoorruimte | Loyer des bureaux | Büromiete && {address} @ 450-5200
      Service charge | Voorschot servicekosten | Provision sur charges | Nebenkostenvorauszahlung @ 60-700
      Parking space | Parkeerplaats | Place de parking | Stellplatz && {1-90} @ 45-140
      Storage unit | Opslagruimte | Box de stockage | Lagerraum && {6-40} m² @ 60-280
  - unit: month
    dated: true
    first: true
    weight: 0.6
    details: ["{serial_line}"]
    lines: |
      Copier rental | Huur multifunctional | Location copieur | Miete Multifunktionsgerät && {brand} {model} @ 45-260
      Mono prints | Afdrukken zwart-wit | Copies noir et blanc | Seiten s/w @ 0.004-0.012 page x500-14000
      Colour prints | Afdrukken kleur | Copies couleur | Seiten Farbe @ 0.035-0.08 page x100-5000
