languages: [en, nl, fr, de]
weight: 2
small: 0.8
abroad: 0.15
advances: 0.08
rows: 1-5
specialities: 1
periods: [last_month, weeks]
billing: {withholding: 0.25, commission: 0.05}
names: |
  {first_name} {surname}
  Studio [{coined};{surname};{first_name}]
  {first_name} {surname} [Design;Creative;Media] | {first_name} {surname} [Ontwerp;Creatief;Media] | {first_name} {surname} [Création;Communication] | {first_name} {surname} [Gestaltung;Medien]
  {modern} [Studio;Media;Lab;Digital]
slogans: |
  Words, images, ideas | Woord, beeld en idee | Des mots, des images, des idées | Wort, Bild und Idee
  Independent and creative | Freelance en creatief | Créatif indépendant | Freiberuflich und kreativ
subjects: |
  Work in {month} {year} | Werkzaamheden {month} {year} | Mission {month} {year} | Leistungen im {month} {year}
  Campaign | Campagne | Campagne | Kampagne && {coined}
references: |
  Job: | Opdracht: | Mission: | Auftrag: && {number}
sections:
  - &craft
    unit: lump
    details: |
      Two rounds of corrections included | Inclusief twee correctierondes | Deux séries de corrections incluses | Inklusive zwei Korrekturschleifen
      Delivered on | Opgeleverd op | Livré le | Geliefert am && {date}
      {Quote}
    lines: |
      Logo design | Logo-ontwerp | Création de logo | Logoentwicklung @ 300-1800
      Brand identity | Huisstijl | Charte graphique | Corporate Design && {coined} @ 600-3500
      Layout of brochure, {8-48} pages | Opmaak brochure, {8-48} pagina's | Mise en page brochure, {8-48} pages | Layout Broschüre, {8-48} Seiten @ 350-2200
      Graphic design | Grafisch ontwerp | Graphisme | Grafikdesign @ 45-95 hour
      Illustrations | Illustraties | Illustrations | Illustrationen @ 70-320 piece x1-8
      Author's corrections | Auteurscorrecties | Corrections d'auteur | Autorenkorrekturen @ 45-85 hour x0.5-4
  - <<: *craft
    lines: |
      Website design and build | Ontwerp en bouw website | Conception et réalisation du site web | Konzeption und Umsetzung Website @ 900-7000
      [Front;Back]-end development | [Front;Back]-end ontwikkeling | Développement [front;back]-end | [Front;Back]end-Entwicklung @ 50-110 hour x2-140
      Maintenance and updates | Onderhoud en updates | Maintenance et mises à jour | Pflege und Updates && {month} @ 40-300
      Hours worked, week | Gewerkte uren week | Heures prestées semaine | Arbeitsstunden KW && {week} @ 45-100 hour x8-40
      Search engine optimisation | Zoekmachineoptimalisatie | Référencement naturel | Suchmaschinenoptimierung @ 250-1400
      Meeting | Overleg | Réunion | Besprechung && {date} @ 50-100 hour x1-3
  - <<: *craft
    lines: |
      Translation | Vertaling | Traduction | Übersetzung && [EN;FR;DE]>[NL;ES;IT] @ 0.09-0.22 word
      Proofreading | Revisie | Relecture | Lektorat @ 35-70 hour
      Copywriting for newsletter | Teksten nieuwsbrief | Rédaction de la newsletter | Texte für Newsletter && {month} @ 120-650
      Article | Artikel | Article | Artikel && "{coined}" @ 150-600
      Certified translation | Beëdigde vertaling | Traduction assermentée | Beglaubigte Übersetzung @ 35-70 page
      Rush fee | Spoedtoeslag | Supplément urgence | Eilzuschlag @ 25-120
  - <<: *craft
    lines: |
      Photo shoot | Fotoreportage | Reportage photo | Fotoshooting && {place} {date} @ 300-1600
      Retouching | Beeldbewerking | Retouche | Bildbearbeitung @ 45-85 hour
      Video editing | Videomontage | Montage vidéo | Videoschnitt @ 350-650 day x0.5-6
      Usage rights, web and print, {1-5} years | Gebruiksrechten web en druk, {2-5} jaar | Cession de droits web et print, {2-5} ans | Nutzungsrechte Web und Print, {2-5} Jahre @ 100-900
      Travel | Reiskosten | Déplacement | Fahrtkosten @ 0.3-0.5 km
