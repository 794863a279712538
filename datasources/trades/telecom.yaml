languages: [en, nl, fr, de]
weight: 1.6
small: 0
abroad: 0
prices_include_vat: 0.35
buyers: {company: 5, public: 0.5, person: 5}
payment_modes: {direct_debit: 6, transfer: 4}
rows: 1-14
periods: [last_month, this_month]
names: |
  {modern} [Telecom;Mobile;Connect;Networks;Communications]
  {start}{middle}[tel;com;net;fon]
slogans: |
  Always connected | Altijd verbonden | Toujours connecté | Immer verbunden
  Internet - Mobile - TV | Internet - Mobiel - TV | Internet - Mobile - TV | Internet - Mobilfunk - TV
subjects: |
  Your bill for | Uw afrekening van | Votre décompte de | Ihre Abrechnung für && {month} {year}
references: |
  Contract: | Contract: | Contrat: | Vertrag: && {10000000-999999999}
  Mobile number: | Mobiel nummer: | N° de ligne: | Rufnummer: && {mobile}
words:
  plan: "[{coined};Smart;Flex;Business;Go;Max] [S;M;L;XL;Plus;{5-50}]"
sections:
  - heading: [Subscriptions | Abonnementen | Abonnements | Grundgebühren, Monthly charges | Vaste kosten | Forfaits et options | Monatliche Beträge]
    always: 1
    weight: 1.5
    unit: month
    dated: true
    details: ["{mobile}", "{Span}"]
    lines: |
      Mobile plan | Mobiel abonnement | Forfait mobile | Mobilfunktarif && {plan} @ 9-55
      {plan} {5-80} GB - {mobile} | {plan} {5-80} GB - {mobile} | {plan} {5-80} Go - {mobile} | {plan} {5-80} GB - {mobile} @ 12-48
      Fibre broadband | Glasvezelinternet | Internet fibre | Glasfaseranschluss && [100;300;500;1000] Mbit/s @ 30-95
      Internet + TV {plan} @ 45-110
      Line rental | Vaste lijn | Ligne fixe | Festnetzanschluss @ 10-28
      Router rental | Huur modem | Location du modem | Routermiete @ 2-8
      Fixed IP address | Vast IP-adres | Adresse IP fixe | Feste IP-Adresse @ 5-20
      Extra SIM card | Extra simkaart | Carte SIM supplémentaire | Zusatzkarte @ 3-10
      SIP trunk, {2-30} channels | SIP-trunk {2-30} kanalen | Trunk SIP {2-30} canaux | SIP-Trunk {2-30} Kanäle @ 20-160
      Handset instalment | Afbetaling toestel | Mensualité du téléphone | Geräterate && {1-24}/24 @ 8-42
  - heading: Usage | Verbruik | Consommations | Verbindungen
    unit: minute
    lines: |
      National calls | Nationale gesprekken | Appels nationaux | Inlandsgespräche @ 0.02-0.12
      Calls to mobiles | Gesprekken naar mobiel | Appels vers les mobiles | Anrufe in Mobilfunknetze @ 0.05-0.2
      International calls | Internationale gesprekken | Appels internationaux | Auslandsgespräche @ 0.15-0.9 x2-60
      Premium numbers | Servicenummers | Numéros spéciaux | Sonderrufnummern @ 0.3-1.5 x1-15
      SMS @ 0.05-0.15 piece x2-90
      Data outside bundle | Data buiten bundel | Données hors forfait | Zusätzliches Datenvolumen @ 2-10 gb x1-6
      Roaming zone {2-3} | Roaming zone {2-3} | Itinérance zone {2-3} | Roaming Zone {2-3} @ 3-45 once
  - weight: 0.4
    most: 1
    unit: once
    lines: |
      Activation fee | Activeringskosten | Frais de mise en service | Anschlusspreis @ 15-60
      Loyalty discount | Getrouwheidskorting | Remise fidélité | Treuerabatt @ -2-10
