languages: [en, nl, fr, de]
weight: 1.8
small: 0
buyers: {company: 9, public: 1}
payment_modes: {transfer: 8, cheque: 1}
abroad: 0.3
rows: 2-11
specialities: 1
periods: [last_month, weeks]
billing: {commission: 0.8, columns: 0.85, no_sales_tax: 0.95}
names: |
  {coined} [Broadcasting;Media;Television;Radio;Outdoor] | {coined} [Media;Omroep;Radio] | {coined} [Médias;Régie;Radio] | {coined} [Medien;Rundfunk;Radio]
  [Radio;TV;Media] {town}
slogans: |
  Reach your audience | Bereik uw publiek | Touchez votre public | Wir erreichen Ihre Zielgruppe
subjects: |
  [Campaign;Flight] | Campagne | Campagne | Kampagne && {coined} {span}
references: |
  Advertiser: | Adverteerder: | Annonceur: | Werbekunde: && {coined}
  [Estimate;Estimate No.]: | Mediaplan: | Plan média: | Mediaplan: && {100-9999}
  [Flight dates;Flight]: | Looptijd: | Diffusion: | Laufzeit: && {span}
  [Account executive;Sales rep]: | Accountmanager: | Commercial: | Mediaberater: && {person}
  [Contract;Deal No.]: | Contract: | Contrat: | Vertrag: && {100000-9999999}
columns: |
  [Air date;Date;Run date]: | Datum: | Diffusion: | Termin: && {date}
  [Day;Days]: [M;Tu;W;Th;F;Sa;Su;MTWTF--;-----SS] | Dag: [ma;di;wo;do;vr;za] | Jour: [lu;ma;me;je;ve;sa] | Tag: [Mo;Di;Mi;Do;Fr;Sa]
  [Air time;Time]: {1-12}:{00-59} [AM;PM] | Tijd: {06-23}:{00-59} | Heure: {06-23}h{00-59} | Zeit: {06-23}:{00-59}
  [Length;Len;Dur.]: | Duur: | Durée: | Länge: && [:30;:30;:15;:60;00:30]
  [Ad-ID;Copy;ISCI;Material]: | Spotcode: | Code: | Motiv: && `[A-Z]{4}[0-9]{4}H?`
  [Class;Type]: | Type: | Type: | Art: && [NM;NM;P1;P2;FX]
sections:
  - weight: 3
    repeats: true
    unit: once
    price: 40-2400
    quantity: 1-3
    lines: |
      [Morning;Evening;Late;Weekend] News | [Ochtend;Avond;Middag]nieuws | Journal [du matin;du soir;de midi] | [Morgen;Abend;Spät]nachrichten
      News at {5-11} | Nieuws van {5-11} uur | Le {18-20} heures | Nachrichten um {17-22} Uhr
      [M-F;Sa-Su;Mon-Sun] {5-9}[a;p]-{10-12}[a;p] | Reclameblok {6-11}-{12-23} u | Écran {6-11}h-{12-23}h | Werbeblock {6-11}-{12-23} Uhr
      [Prime time;Daytime;Drive time;Early fringe] | [Primetime;Daytime] | [Prime time;Journée] | [Primetime;Daytime]
      The {first_name} Show | De {first_name} Show | Le {first_name} Show | Die {first_name}-Show
      [Sports;Weather;Traffic] sponsorship | Sponsoring [sport;weer] | Parrainage [sport;météo] | Sponsoring [Sport;Wetter]
  - repeats: true
    unit: once
    price: 120-3800
    lines: |
      [Full;Half;Quarter] page advertisement | Advertentie [hele;halve] pagina | Annonce [pleine page;demi-page] | Anzeige [ganze;halbe] Seite
      Banner && [728x90;300x250;160x600]
      Poster site | Affiche | Affichage | Plakatfläche && {place}
      Newsletter placement | Advertentie nieuwsbrief | Encart newsletter | Newsletter-Anzeige
