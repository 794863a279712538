# What firm names and brands are made of. No brand here is meant to be a real one.
languages: [en, nl, fr, de]
words:
  start: |
    [Al;Ar;Ax;Bel;Cal;Cor;Dal;El;Es;Ev;Fer;Gal;Hal;Il;In;Kel;Mer;Nar;Ol;Or;Pel;Sel;Tal;Ul;Ver;Wes;Am;Cas;Hel;Is;Jan;Kin;Lem;Os;Pol;Ren;Sk;Tor;Ur;Vol;Wil]
    [Bo;Bri;Cre;De;Dy;Fa;Flo;Gre;Hy;Jo;Ka;Kro;La;Lu;Ly;Ma;Mo;Ne;No;Pa;Pri;Qua;Ra;Ri;Ro;Sa;Sto;Sy;Te;Tri;Va;Vi;Xa;Ze;Zo;Bru;Dru;Eu;Fi;Gu;Mi;Nu;Yo][l;n;r;v;m;t;d;s;b;c]
  middle: "[a;e;i;o;u;a;e;i;o;ari;eli;ova;ini;ora;ali;eco;ema;ite;uma;era;ado]"
  end: "[x;n;s;r;l;co;tec;via;ra;lis;nta;dex;mo;va;nor;lux;tis;na;ro;max;line;gen;don;rix;sa;form;part;net;lia;mex;tron;vo;kon;bel;sys;ris;to;q;ck;nd;m]"
  coined: "{start}{middle}{end}"
  english: "[Blue;North;Bright;Prime;Next;True;Green;Red;Smart;Clear;Open;First;Silver;Rapid;Urban;Solid;Top;Euro;Inter;Pro;All;Multi;Uni;Trans;Maxi;Easy;Star;Flex][line;point;field;stone;wave;works;bridge;way;base;link;craft;port;gate;side;mark;core;peak;leaf;box;care;Line;Point;Works;Hub]"
  emblem: |
    [Oak;Willow;Falcon;Summit;Harbour;Beacon;Anchor;Maple;Heron;Riverside;Pioneer;Crown;Meadow;Granite;Compass;Kingfisher;Lakeside;Highland] | [De Linde;De Eik;De Valk;Het Anker;De Molen;De Reiger;De Kroon;Ter Beke;De Zwaan;Het Kompas;De Horizon;De Vlier;'t Hoekje;De Brug;Ten Bos;De Toren] | [Le Chêne;Les Tilleuls;L'Horizon;Le Moulin;La Source;Le Cygne;L'Étoile;Beau Rivage;Les Trois Ponts;La Couronne;Val Fleuri;Saint-Roch;Le Phare;Bellevue] | [Linde;Adler;Falken;Anker;Krone;Sonnenhof;Nordlicht;Talblick;Eichen;Kompass;Löwen;Waldeck;Rheingold;Hansa;Alpen;Phönix]
    [Atlas;Orion;Delta;Omega;Apex;Nova;Vega;Sirius;Titan;Aurora;Helios;Zenith;Sigma;Mercurius;Argos;Juno;Polaris;Castor;Kappa;Astra]
  initials: "[`[A-HJ-PR-W]{3}`;`[A-HJ-PR-W]{2}`;`[A-HJ-PR-W]{3}`;`([A-HJ-PR-W]\\.){2,3}`;`[A-HJ-PR-W]&[A-HJ-PR-W]`;`[A-HJ-PR-W][2-4][A-HJ-PR-W]`]"
  family: |
    {surname}
    {surname}
    {surname}
    {first_name} {surname}
    `[A-HJ-PR-W]`. {surname}
    {surname}-{surname}
    {surname} & {surname}
    {surname} & [Sons;Son;Co] | [{surname} & Zonen;{surname} & Zn.;Gebr. {surname};{surname} en Co] | {surname} [& Fils;et Fils;Frères;& Cie] | [{surname} & Söhne;{surname} & Sohn;Gebr. {surname}]
  owner: "[{family};{family};{family};{coined};{coined};{initials};{english}]"
  modern: "[{coined};{coined};{COINED};{english};{initials};{coined}]"
  firm: |
    {family}
    {family}
    {coined}
    {coined}
    {COINED}
    {english}
    {emblem}
    {coined} {town}
    {initials} {surname}
    {owner} [Group;International;Holdings;Services;Enterprises;Partners] | {owner} [Groep;Group;International;Services;Benelux] | [Groupe;Établissements;Ets;Société;Maison] {surname} | {owner} [Gruppe;International;Service;Vertrieb;& Partner]
    {modern} [Europe;Plus;Pro;Direct;24;One;Solutions;Concept;{21-99}]
  brand: "[{coined};{coined};{coined};{COINED};{english}]"
  person: "[{first_name} {surname};{first_name} {surname};`[A-HJ-PR-W]`. {surname}]"
  since: "[Since;Est.;Established] | Sinds | Depuis | Seit && {1921-2009}"
