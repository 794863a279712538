languages: [en, nl, fr, de]
weight: 1.3
abroad: 0.02
buyers: {company: 9, person: 1}
payment_modes: {transfer: 7, direct_debit: 3}
rows: 1-7
periods: [last_month, last_quarter]
names: |
  {owner} [Accountants;Accounting;Tax Advisers;& Co] | [{owner} Accountants;Boekhoudkantoor {family};Administratiekantoor {family};{owner} Fiscaal] | [Fiduciaire {owner};Cabinet {family};{owner} Expertise;{owner} Audit] | [Steuerbüro {family};{owner} Steuerberatung;{owner} Treuhand]
slogans: |
  Accounts - Tax - Payroll | Boekhouding - Fiscaliteit - Advies | Comptabilité - Fiscalité - Conseil | Buchhaltung - Steuern - Lohn
  More than figures | Meer dan cijfers | Au-delà des chiffres | Mehr als Zahlen
subjects: |
  Fees | Ereloon | Honoraires | Gebühren && {span}
  Financial year | Boekjaar | Exercice | Geschäftsjahr && {last_year}
references: |
  Client file: | Dossier: | Dossier: | Mandant: && {1000-99999}
  Manager: | Dossierbeheerder: | Gestionnaire: | Bearbeiter: && {person}
sections:
  - unit: lump
    details: |
      As per engagement letter | Volgens opdrachtbrief | Selon lettre de mission | Gemäß Vergütungsvereinbarung
      {Span}
    lines: |
      Bookkeeping | [Boekhouding;Verwerken administratie] | Tenue de la comptabilité | Finanzbuchführung && {month} {year} @ 120-900 dated=true
      VAT return Q{quarter} | Btw-aangifte kwartaal {quarter} | Déclaration TVA T{quarter} | Umsatzsteuer-Voranmeldung Q{quarter} @ 60-260
      Preparation of annual accounts | Opmaak jaarrekening | Établissement des comptes annuels | Erstellung Jahresabschluss && {last_year} @ 650-4200
      Corporation tax return | Aangifte vennootschapsbelasting | Déclaration à l'impôt des sociétés | Körperschaftsteuererklärung && {last_year} @ 250-1100
      Personal tax return | Aangifte inkomstenbelasting | Déclaration de revenus | Einkommensteuererklärung && {person} @ 110-480
      Payslips | Loonstroken | Bulletins de paie | Lohnabrechnungen && {mm}/{year} @ 12-32 piece x1-40
      Tax advice | Fiscaal advies | Conseil fiscal | Steuerliche Beratung @ 85-190 hour x0.5-8
      Assistance during tax inspection | Bijstand bij belastingcontrole | Assistance au contrôle fiscal | Begleitung der Betriebsprüfung @ 85-190 hour
      Minutes of the general meeting | Verslag algemene vergadering | Procès-verbal d'assemblée générale | Protokoll Gesellschafterversammlung @ 80-350
      Filing fee | Neerleggingskosten | Frais de dépôt | Offenlegungsgebühr @ 40-160 vat=exempt
      Online accounting licence | Licentie online boekhouden | Licence comptabilité en ligne | Softwarepauschale @ 12-55 month dated=true
      Monthly retainer | Maandelijks forfait | Forfait mensuel | Monatspauschale @ 150-800
