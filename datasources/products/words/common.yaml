# Words that every trade may use.
languages: [en, nl, fr, de]
words:
  .: ". | , | , | ,"
  date_format: "[%d/%m/%Y;%d/%m/%y] | [%d/%m/%Y;%d-%m-%Y;%d/%m/%y] | [%d/%m/%Y;%d/%m/%y] | [%d.%m.%Y;%d.%m.%y]"
  date_format@US: "[%m/%d/%Y;%m/%d/%y]"
  date_format@NL: "[%d-%m-%Y;%d-%m-%y]"
  months: January February March April May June July August September October November December | januari februari maart april mei juni juli augustus september oktober november december | janvier février mars avril mai juin juillet août septembre octobre novembre décembre | Januar Februar März April Mai Juni Juli August September Oktober November Dezember
  span: "[{from} - {to};from {from} to {to}] | [{from} - {to};van {from} tot {to};{from} t/m {to}] | [{from} - {to};du {from} au {to}] | [{from} - {to};vom {from} bis {to}]"
  quote_number: "{number}"
  article_code: |
    {1000-9999}
    {10000-99999}
    {100000-999999}
    {0000100-9999999}
    `[A-Z]{2}[0-9]{4}`
    `[A-Z]{3}-[0-9]{3}`
    `[A-Z]{2,4}-[0-9]{2,4}-[A-Z]{1,2}`
    `[0-9]{3}\.[0-9]{3}`
    `[0-9]{2}\.[0-9]{3}\.[0-9]{2}`
    `[0-9]{2}-[0-9]{4}`
    `[A-Z][0-9]{5}`
    `[A-HJ-NP-Z0-9]{7}`
    `[A-Z]{3,6}[0-9]{1,2}`
    `[0-9]{4}/[0-9]{2}`
    `(54|87|40|37)[0-9]{11}`
  model: "[`[A-Z]{1,3}-?[1-9][0-9]{1,3}`;`[A-Z][1-9][0-9]0`;`[1-9][0-9]{2,3}[A-Z]{1,2}`;Pro;Plus;Classic;Eco;Max {2-9};Compact;Basic;Premium;{coined};{coined} {2-90}]"
  serial: "`[A-Z]{1,3}[0-9]{5,8}[A-Z0-9]{2}`"
  ean: "`(54|87|40|37|50)[0-9]{11}`"
  number: "[{10000-999999};{year}-{001-999};{year}/{0001-2999};`[A-Z]{1,2}[0-9]{5,7}`;`[A-Z]{2}-[0-9]{4,6}`]"
  colour: "[black;white;grey;blue;red;green;silver;beige;navy;anthracite;brown;yellow;pink;orange] | [zwart;wit;grijs;blauw;rood;groen;zilver;beige;marineblauw;antraciet;bruin;geel;roze;oranje] | [noir;blanc;gris;bleu;rouge;vert;argent;beige;marine;anthracite;brun;jaune;rose;orange] | [schwarz;weiß;grau;blau;rot;grün;silber;beige;marine;anthrazit;braun;gelb;rosa;orange]"
  material: "[steel;stainless steel;aluminium;plastic;wood;bamboo;glass;rubber;brass] | [staal;rvs;inox;aluminium;kunststof;hout;bamboe;glas;rubber;messing] | [acier;inox;aluminium;plastique;bois;bambou;verre;caoutchouc;laiton] | [Stahl;Edelstahl;Aluminium;Kunststoff;Holz;Bambus;Glas;Gummi;Messing]"
  fabric: "[cotton;wool;linen;polyester;denim;fleece;leather;viscose] | [katoen;wol;linnen;polyester;denim;fleece;leer;viscose] | [coton;laine;lin;polyester;denim;polaire;cuir;viscose] | [Baumwolle;Wolle;Leinen;Polyester;Denim;Fleece;Leder;Viskose]"
  size: "size | maat | taille | Gr. && [S;M;L;XL;XXL;{36-46}]"
  dimensions: "[{2-12}0x{2-9}0 cm;{10-95} x {10-60} cm;{10-60} cm;{2-9}00 mm;Ø {8-45} cm;{20-90}x{20-60}x{10-40} cm]"
  multipack: "[pack of;box of;set of] | [pak van;doos van;set van;per] | [lot de;boîte de;paquet de] | [Packung à;VE;Set à] && [2;3;4;5;6;10;12;20;25;50;100]"
  warranty: "[2;3;5]-year warranty | [2;3;5] jaar garantie | Garantie [2;3;5] ans | [2;3;5] Jahre Garantie"
  serial_line: "[S/N;Serial no.]: | [S/N;Serienummer]: | [S/N;N° de série] : | [S/N;Seriennr.]: && {serial}"
  colour_line: "Colour: | Kleur: | Couleur : | Farbe: && {colour}"
  batch_line: "[Batch;Lot] | [Lot;Partij] | Lot | Charge && `[A-Z]?[0-9]{5,7}`"
  quote: "[as per;according to] quote {quote_number} | [volgens;conform] offerte {quote_number} | [selon;suivant] devis n° {quote_number} | [gemäß;laut] Angebot {quote_number}"
  room: "[kitchen;bathroom;living room;ground floor;first floor;attic;garage;hall;basement;office] | [keuken;badkamer;woonkamer;gelijkvloers;eerste verdieping;zolder;garage;hal;kelder;kantoor] | [cuisine;salle de bains;séjour;rez-de-chaussée;1er étage;combles;garage;couloir;cave;bureau] | [Küche;Bad;Wohnzimmer;Erdgeschoss;1. OG;Dachgeschoss;Garage;Flur;Keller;Büro]"
  plate: "`[12]-[A-HJ-NP-Y]{3}-[0-9]{3}`"
  plate@FR: "`[A-H][A-HJ-NP-T]-[0-9]{3}-[A-HJ-NP-T]{2}`"
  plate@NL: "`[GHJKNPRST]-[0-9]{3}-[BDFGHJKLNP]{2}`"
  plate@DE: "`(B|M|K|F|HH|DO|AC|KA|OS)-[A-Z]{2} [1-9][0-9]{1,3}`"
  plate@LU: "`[A-HJ-NP-Z]{2} [0-9]{4}`"
  plate@GB: "`[A-HK-P][A-H](0[2-9]|5[1-9]) [A-HJ-PR-Y]{3}`"
  plate@US: "`[1-9][A-Z]{3}[0-9]{3}`"
  car: "{coined} [{coined};`[A-Z][1-9]0?`;{2-5}0{1-8}] [1.2;1.4;1.6;2.0] [TD;GT;Hybrid;D;16V;Turbo]"
  mobile: "`04[7-9][0-9] [0-9]{2} [0-9]{2} [0-9]{2}`"
  mobile@FR: "`06 39 98 [0-9]{2} [0-9]{2}`"
  mobile@NL: "`06-[1-5][0-9]{7}`"
  mobile@DE: "`0171 39200[0-9]{2}`"
  mobile@LU: "`6[269]1 [0-9]{3} [0-9]{3}`"
  mobile@GB: "`07700 900[0-9]{3}`"
  mobile@US: "`\\([2-7][01][2-8]\\) 555-01[0-9]{2}`"
  deposit: "[Deposit;Returnable] | [Leeggoed;Waarborg] | [Vidange;Consigne] | [Pfand;Leergut] && {packaging}"
  deposit@NL: "Deposit | [Statiegeld;Emballage] | Consigne | Pfand && {packaging}"
  deposit@FR: "Deposit | Waarborg | Consigne | Pfand && {packaging}"
  empties: "Empties returned, | Leeggoed retour | Retour consigne | Leergutrückgabe && {packaging}"
  empties@NL: "Empties returned, | Emballage retour | Retour consigne | Leergutrückgabe && {packaging}"
  packaging_crate: crate | krat | casier | Kasten
  packaging_keg: keg | vat | fût | Fass
  packaging_bottle: bottle | fles | bouteille | Flasche
  packaging_pallet: pallet | pallet | palette | Palette
