languages: [en, nl, fr, de]
weight: 1.1
ships_goods: 0.6
small: 0.02
codes: 0.9
prices_include_vat: 0.15
buyers: {company: 8, public: 0.6, person: 2}
payment_modes: {transfer: 7, card: 2, direct_debit: 1, cash: 0.5}
rows: 1-24
names: |
  {owner} [Timber;Builders Merchants;Hardware] | [Bouwmaterialen;Houthandel;IJzerwaren] {family} | [Matériaux;Bois;Quincaillerie] {family} | [Baustoffe;Holz;Baumarkt] {family}
slogans: |
  From foundation to roof | Van fundering tot dak | Des fondations à la toiture | Vom Keller bis zum Dach
references: |
  Site: | Werf: | Chantier: | Baustelle: && {site}
  Collected by: | Afgehaald door: | Enlevé par: | Abholer: && {person}
sections:
  - weight: 3
    forms: ["{it}", "{it}", "{brand} {it}"]
    lines: |
      Cement | Cement | Ciment | Zement && CEM II 32{.}5 25 kg @ 4-9 bag
      Sharp sand | Rijnzand | Sable | Sand && 0/[2;4] @ 18-45 tonne
      Gravel | Grind | Gravier | Kies && [4/16;8/16] @ 22-55 tonne
      Concrete blocks | Betonblokken | Blocs béton | Betonsteine && 39x[14;19]x19 @ 95-190 pallet deposit=15
      Facing bricks | Gevelstenen | Briques de parement | Klinker && {coined} @ 320-680 pallet deposit=15
      Plasterboard | Gipsplaat | Plaque de plâtre | Gipskartonplatte && 12{.}5 mm 260x120 @ 7-16 x4-80
      OSB 3 [12;18;22] mm 244x[59;122] @ 11-36 x2-60
      Treated timber | Geïmpregneerd hout | Bois traité | Kantholz && [38x89;63x175;45x70] @ 1.8-8 m
      Mineral wool | Glaswol | Laine de verre | Mineralwolle && {6-20}0 mm @ 5-19 m2
      Tile adhesive | Tegellijm | Colle à carrelage | Fliesenkleber && 25 kg @ 12-34 bag
      PVC pipe | PVC-buis | Tube PVC | KG-Rohr && Ø[110;125;160] 3 m @ 11-34
      Silicone | Siliconenkit | Mastic silicone | Silikon && 310 ml {colour} @ 4-11
      Wood screws | Houtschroeven | Vis à bois | Holzschrauben && {4-6}x{3-9}0 @ 5-22 box
      Wall paint | Muurverf | Peinture murale | Wandfarbe && 10 L @ 38-130
  - {catalogue: building, forms: "{brand} {it}", lines: "{item}"}
  - {catalogue: tools, forms: "{it} {brand} {model}", lines: "{item}"}
