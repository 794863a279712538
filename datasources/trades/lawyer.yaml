languages: [en, nl, fr, de]
small: 0.3
abroad: 0.08
advances: 0.3
buyers: {company: 6, public: 1, person: 3}
rows: 1-12
periods: [last_month, last_quarter]
billing: {withholding: 0.15}
names: |
  {family} [Solicitors;Law;Legal] | [{family} Advocaten;Advocatenkantoor {family}] | [{family} Avocats;Cabinet {family}] | [{family} Rechtsanwälte;Kanzlei {family}]
  {surname}, {surname} & {surname}
  {coined} [Law;Legal]
slogans: |
  Commercial, employment and property law | Ondernemingsrecht - Arbeidsrecht - Vastgoed | Droit des affaires - Droit social - Immobilier | Wirtschaftsrecht - Arbeitsrecht - Mietrecht
  Lawyers in {town} | Advocaten te {town} | Avocats à {town} | Rechtsanwälte in {town}
facts:
  matter: "{surname} [v;/] {coined} | {surname} [/;t.] {coined} | {surname} c/ {coined} | {surname} ./. {coined}"
subjects: |
  Re: {matter} | Inzake {matter} | Affaire {matter} | In Sachen {matter}
  Fees and disbursements | Staat van kosten en ereloon | État de frais et honoraires | Kostennote
references: |
  [Our ref.;Matter]: | [Dossier;Onze ref.]: | [Dossier;Nos réf.]: | [Aktenzeichen;Unser Zeichen]: && {number}/`[A-Z]{2}`
  Fee earner: | Behandeld door: | Suivi par: | Sachbearbeiter: && {person}
sections:
  - heading: Professional fees | Ereloon | Honoraires | Honorar
    always: 1
    weight: 3
    unit: hour
    price: 110-380
    quantity: 0.25-9
    forms: ["{it}", "{date} {it}", "{it} ({date})", "{date} - `[A-Z]{2,3}` - {it}"]
    lines: |
      Professional services {span} | Ereloon {span} | Honoraires {span} | Anwaltliche Tätigkeit {span} @ x2-40
      Consultation | Consultatie | Consultation | Erstberatung
      Review of file and documents | Studie dossier en stukken | Étude du dossier et des pièces | Akteneinsicht und Prüfung der Unterlagen
      Drafting [pleadings;letter before action;settlement agreement] | Opstellen [conclusie;ingebrekestelling;dading] | Rédaction [de conclusions;d'une mise en demeure;d'une transaction] | Entwurf [Schriftsatz;Mahnschreiben;Vergleich]
      Telephone call with client | Telefonisch overleg met cliënt | Entretien téléphonique avec le client | Telefonat mit Mandant @ x0.25-1
      Correspondence with the other side | Briefwisseling met tegenpartij | Correspondance avec la partie adverse | Korrespondenz mit der Gegenseite @ x0.25-2
      Attending hearing at {town} | Zitting rechtbank {town} | Audience au tribunal de {town} | Gerichtstermin in {town}
      Legal research | Opzoekingen rechtspraak | Recherches juridiques | Rechtsprechungsrecherche
      Review of the draft share purchase agreement and advice on warranties | Nazicht ontwerp van overnameovereenkomst en advies over de garanties | Examen du projet de cession d'actions et avis sur les garanties | Prüfung des Anteilskaufvertrags und Beratung zu den Garantien
      - | - | - | 1,3 Geschäftsgebühr Nr. 2300 VV RVG @ 160-1400 once x1 countries=DE
  - heading: Disbursements | Kosten | Frais et débours | Auslagen
    lines: |
      Opening of file | Opening dossier | Ouverture du dossier | Aktenanlage @ 40-90 once
      Office costs | Kantoorkosten | Frais de secrétariat | Post- und Telekommunikationspauschale @ 20-140 lump
      Photocopies | Kopieën | Photocopies | Kopien @ 0.2-0.5 page
      Court fee | Griffierecht | Frais de greffe | Gerichtskosten @ 50-650 once vat=exempt
      Travel | Verplaatsingen | Déplacements | Fahrtkosten @ 0.4-0.7 km
