languages: [en, nl, fr, de]
weight: 0.7
small: 0
buyers: {company: 9, public: 1}
rows: 1-14
periods: [weeks]
names: |
  {modern} [Recruitment;Staffing;People] | {modern} [Interim;Uitzendbureau;Personeel] | {modern} [Intérim;Emploi;RH] | {modern} [Personal;Zeitarbeit;Personalservice]
slogans: |
  The right people, right now | De juiste mens op de juiste plaats | Les bons profils au bon moment | Menschen, die passen
subjects: |
  Timesheets week | Prestaties week | Relevés d'heures semaine | Stundennachweise KW && {week}
references: |
  Branch: | Kantoor: | Agence: | Niederlassung: && {town}
words:
  job: "[warehouse operative;driver;welder;clerk;cook] | [magazijnier;chauffeur;lasser;bediende;kok] | [magasinier;chauffeur;soudeur;employé;cuisinier] | [Lagerhelfer;Fahrer;Schweißer;Sachbearbeiter;Koch]"
sections:
  - always: 1
    weight: 3
    repeats: true
    unit: hour
    price: 24-48
    quantity: 8-42
    forms: ["{it}", "{it}, week {week} | {it}, week {week} | {it}, semaine {week} | {it}, KW {week}"]
    lines: |
      {person}, {job}
      {person} - basic hours | {person} - normale uren | {person} - heures normales | {person} - Normalstunden
  - lines: |
      Overtime | Overuren | Heures supplémentaires | Überstunden && [125;150]% @ 34-68 hour x1-9
      Night shift premium | Nachtpremie | Prime de nuit | Nachtzuschlag @ 2-8 hour
      Travel allowance | Woon-werkverkeer | Indemnité de transport | Fahrgeld @ 3-14 day x1-5
      Meal allowance | Maaltijdvergoeding | Indemnité de repas | Verpflegungszuschuss @ 5-9 x1-5
