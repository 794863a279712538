languages: [en, nl, fr, de]
weight: 0.9
ships_goods: 0.9
small: 0.06
prices_include_vat: 0.55
advances: 0.3
codes: 0.7
buyers: {company: 4, public: 1, person: 5}
payment_modes: {transfer: 5, card: 4, online: 1, cheque: 0.4}
rows: 1-9
names: |
  {owner} [Furniture;Interiors;Living] | [Meubelen {family};{owner} Interieur;{owner} Wonen] | [Meubles {family};{owner} Intérieur;{owner} Mobilier] | [Möbel {family};{owner} Einrichtungen;{owner} Wohnen]
slogans: |
  Made for living | Mooi wonen begint hier | L'art de bien vivre chez soi | Schöner einrichten
references: |
  Sales adviser: | Verkoper: | Vendeur: | Verkäufer: && {person}
words:
  finish: "[oak;walnut;beech;white lacquer;black steel;grey fabric] | [eik;notelaar;beuk;wit gelakt;zwart staal;grijze stof] | [chêne;noyer;hêtre;laqué blanc;acier noir;tissu gris] | [Eiche;Nussbaum;Buche;weiß lackiert;Stahl schwarz;Stoff grau]"
sections:
  - always: 1
    weight: 4
    levy: furniture
    forms: ["{COINED} {it}", "{it} {coined}, {finish}", "{it} {coined} {finish} {6-22}0x{4-9}0x{45-99} cm"]
    details: ["{colour_line}", "{warranty}", "Supplied flat-packed | Niet gemonteerd geleverd | Livré à monter | Zerlegt geliefert"]
    lines: |
      {item} @ catalogue=furniture
      Office chair | Bureaustoel | Fauteuil de bureau | Bürodrehstuhl @ 140-780 x1-10
      Sit-stand desk | Zit-stabureau | Bureau assis-debout | Steh-Sitz-Schreibtisch @ 380-1100 x1-6
      Dining chair | Eetkamerstoel | Chaise | Esszimmerstuhl @ 55-260 x2-8
  - catalogue: home
    forms: "{it} {coined} {colour}"
    lines: "{item}"
  - weight: 0.6
    unit: lump
    lines: |
      Assembly | Montage | Montage | Montage @ 45-320
      Removal of old furniture | Afvoer oude meubels | Reprise de l'ancien mobilier | Altmöbelentsorgung @ 25-90
