languages: [en, nl, fr, de]
weight: 1.3
ships_goods: 0.7
codes: 0.8
abroad: 0.08
rows: 1-12
names: |
  {owner} [Computers;IT;Systems] | {owner} [Computers;ICT;Automatisering;Informatica] | {owner} [Informatique;Bureautique;Systèmes] | {owner} [Computer;Systemhaus;EDV-Service]
slogans: |
  Hardware - Networks - Support | Hardware - Netwerken - Support | Matériel - Réseaux - Assistance | Hardware - Netzwerke - Service
references: |
  Account manager: | Verkoper: | Commercial: | Ansprechpartner: && {person}
  Ticket: | Ticket: | Ticket: | Ticket: && {1000-99999}
sections:
  - heading: Hardware | Hardware | Matériel | Hardware
    weight: 3
    levy: appliance
    details: ["{serial_line}", "{warranty}", "P/N `[0-9][A-Z0-9]{6}`"]
    lines: |
      {item} {brand} {model} @ catalogue=computers
      {brand} {model} {item} @ catalogue=computing
      {brand} Notebook {13-16}" {4-12}-core / [8;16;32]GB / [256;512]GB SSD / [AZERTY;QWERTY;QWERTZ] @ 550-1900 x1-4
      {brand} [24;27;32]" monitor | {brand} [24;27;32]" beeldscherm | Écran {brand} [24;27;32]" | {brand} [24;27;32]" Monitor && [FHD;QHD;4K] @ 110-520 x1-6
      Docking station | Dockingstation | Station d'accueil | Dockingstation && USB-C {brand} @ 80-240
      {brand} SSD [500GB;1TB;2TB] NVMe @ 45-190
      Laser printer | Laserprinter | Imprimante laser | Laserdrucker && {brand} {model} @ 160-750
      Patch cable | Patchkabel | Cordon réseau | Patchkabel && Cat6 [1;2;5;10] m {colour} @ 2-12
  - heading: Services | Diensten | Services | Dienstleistungen
    lines: |
      Installation and configuration | Installatie en configuratie | Installation et configuration | Installation und Einrichtung @ 60-115 hour x0.5-10
      Remote support | Hulp op afstand | Assistance à distance | Fernwartung && {date} @ 60-115 hour x0.25-3
      Antivirus {brand}, 1 year | Antivirus {brand}, 1 jaar | Antivirus {brand}, 1 an | Virenschutz {brand}, 1 Jahr @ 20-55 user
      {item} @ lump catalogue=repairs
