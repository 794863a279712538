# The font families. tools/subset_fonts.py builds each folder from the files of a Debian package; its licence is
# licenses/PACKAGE.txt. The fonts are modified versions, so those whose makers reserve their names go by others.
# `weight` is how often a family is drawn among those of the classes asked for.

arimo:
  class: sans
  weight: 26
  from: Arimo, like Arial
  package: fonts-croscore
  faces: {regular: Arimo-Regular.ttf, bold: Arimo-Bold.ttf, italic: Arimo-Italic.ttf, bold-italic: Arimo-BoldItalic.ttf}
swiss:
  class: sans
  weight: 14
  from: TeX Gyre Heros, like Helvetica
  package: fonts-texgyre
  faces: {regular: texgyreheros-regular.otf, bold: texgyreheros-bold.otf, italic: texgyreheros-italic.otf, bold-italic: texgyreheros-bolditalic.otf}
office-sans:
  class: sans
  weight: 11
  from: Carlito, like Calibri
  package: fonts-crosextra-carlito
  faces: {regular: Carlito-Regular.ttf, bold: Carlito-Bold.ttf, italic: Carlito-Italic.ttf, bold-italic: Carlito-BoldItalic.ttf}
dejavu-sans:
  class: sans
  weight: 6
  from: DejaVu Sans, like Verdana
  package: fonts-dejavu-core
  faces: {regular: DejaVuSans.ttf, bold: DejaVuSans-Bold.ttf}
dejavu-sans-narrow:
  class: sans
  weight: 4
  from: DejaVu Sans Condensed, like Tahoma
  package: fonts-dejavu-extra
  faces: {regular: DejaVuSansCondensed.ttf, bold: DejaVuSansCondensed-Bold.ttf}
open-sans:
  class: sans
  weight: 7
  from: Open Sans, also like Segoe UI
  package: fonts-open-sans
  faces: {regular: OpenSans-Regular.ttf, bold: OpenSans-Bold.ttf, italic: OpenSans-Italic.ttf}
roboto:
  class: sans
  weight: 5
  from: Roboto
  package: fonts-roboto-unhinted
  faces: {regular: Roboto-Regular.ttf, bold: Roboto-Bold.ttf, italic: Roboto-Italic.ttf}
warm-sans:
  class: sans
  weight: 4
  from: Lato
  package: fonts-lato
  faces: {regular: Lato-Regular.ttf, bold: Lato-Bold.ttf, italic: Lato-Italic.ttf}
inter:
  class: sans
  weight: 3
  from: Inter
  package: fonts-inter
  faces: {regular: Inter-Regular.otf, bold: Inter-Bold.otf}
noto-sans:
  class: sans
  weight: 2
  from: Noto Sans
  package: fonts-noto-core
  faces: {regular: NotoSans-Regular.ttf, bold: NotoSans-Bold.ttf}
public-humanist:
  class: sans
  weight: 2
  from: PT Sans, like Trebuchet
  package: fonts-paratype
  faces: {regular: PTS55F.ttf, bold: PTS75F.ttf}
clear-sans:
  class: sans
  weight: 1.5
  from: Clear Sans
  package: fonts-clear-sans
  faces: {regular: ClearSans-Regular.ttf, bold: ClearSans-Bold.ttf}
geometric:
  class: sans
  weight: 2
  from: TeX Gyre Adventor, like Century Gothic
  package: fonts-texgyre
  faces: {regular: texgyreadventor-regular.otf, bold: texgyreadventor-bold.otf}
british-sans:
  class: sans
  weight: 1.5
  from: Cabin, like Gill Sans
  package: fonts-cabin
  faces: {regular: Cabin-Regular.otf, bold: Cabin-Bold.otf}
cantarell:
  class: sans
  weight: 1
  from: Cantarell
  package: fonts-cantarell
  faces: {regular: Cantarell-Regular.otf, bold: Cantarell-Bold.otf}
go:
  class: sans
  weight: 1
  from: Go, like Lucida Sans
  package: fonts-go
  faces: {regular: Go-Regular.ttf, bold: Go-Bold.ttf}
karla:
  class: sans
  weight: 1
  from: Karla
  package: fonts-karla
  faces: {regular: Karla-Regular.otf, bold: Karla-Bold.otf}
manrope:
  class: sans
  weight: 1
  from: Manrope
  package: fonts-manrope
  faces: {regular: Manrope-Regular.ttf, bold: Manrope-Bold.ttf}
sora:
  class: sans
  weight: 1
  from: Sora, as wide as Montserrat
  package: fonts-sora
  faces: {regular: Sora-Regular.otf, bold: Sora-Bold.otf}
rounded-sans:
  class: sans
  weight: 0.7
  from: Quicksand
  package: fonts-quicksand
  faces: {regular: Quicksand-Medium.ttf, bold: Quicksand-Bold.ttf}
tex-sans:
  class: sans
  weight: 1
  from: Computer Modern Unicode Sans
  package: fonts-cmu
  faces: {regular: cmunss.ttf, bold: cmunsx.ttf}
comic-neue:
  class: sans
  weight: 0.5
  from: Comic Neue, like Comic Sans
  package: fonts-comic-neue
  faces: {regular: ComicNeue-Regular.otf, bold: ComicNeue-Bold.otf}
tinos:
  class: serif
  weight: 9
  from: Tinos, like Times New Roman
  package: fonts-croscore
  faces: {regular: Tinos-Regular.ttf, bold: Tinos-Bold.ttf, italic: Tinos-Italic.ttf, bold-italic: Tinos-BoldItalic.ttf}
caladea:
  class: serif
  weight: 2.5
  from: Caladea, like Cambria
  package: fonts-crosextra-caladea
  faces: {regular: Caladea-Regular.ttf, bold: Caladea-Bold.ttf, italic: Caladea-Italic.ttf}
tex-roman:
  class: serif
  weight: 2
  from: Computer Modern Unicode Serif
  package: fonts-cmu
  faces: {regular: cmunrm.ttf, bold: cmunbx.ttf, italic: cmunti.ttf}
renaissance:
  class: serif
  weight: 1.2
  from: TeX Gyre Pagella, like Palatino
  package: fonts-texgyre
  faces: {regular: texgyrepagella-regular.otf, bold: texgyrepagella-bold.otf, italic: texgyrepagella-italic.otf}
schoolbook:
  class: serif
  weight: 0.7
  from: TeX Gyre Schola, like Century Schoolbook
  package: fonts-texgyre
  faces: {regular: texgyreschola-regular.otf, bold: texgyreschola-bold.otf}
vollkorn:
  class: serif
  weight: 1
  from: Vollkorn, with old-style figures like Georgia's
  package: fonts-vollkorn
  faces: {regular: Vollkorn-Regular.ttf, bold: Vollkorn-Bold.ttf}
dejavu-serif:
  class: serif
  weight: 0.8
  from: DejaVu Serif
  package: fonts-dejavu-core
  faces: {regular: DejaVuSerif.ttf, bold: DejaVuSerif-Bold.ttf}
book-serif:
  class: serif
  weight: 1
  from: Linux Libertine, near Garamond
  package: fonts-linuxlibertine
  faces: {regular: LinLibertine_R.otf, bold: LinLibertine_RB.otf}
roboto-slab:
  class: serif
  weight: 0.7
  from: Roboto Slab
  package: fonts-roboto-slab
  faces: {regular: RobotoSlab-Regular.otf, bold: RobotoSlab-Bold.otf}
cousine:
  class: mono
  weight: 3
  from: Cousine, as wide as Courier New
  package: fonts-croscore
  faces: {regular: Cousine-Regular.ttf, bold: Cousine-Bold.ttf}
thin-courier:
  class: mono
  weight: 4
  from: TeX Gyre Cursor, like Courier New
  package: fonts-texgyre
  faces: {regular: texgyrecursor-regular.otf, bold: texgyrecursor-bold.otf}
dejavu-mono:
  class: mono
  weight: 2.5
  from: DejaVu Sans Mono, like Lucida Console
  package: fonts-dejavu-core
  faces: {regular: DejaVuSansMono.ttf, bold: DejaVuSansMono-Bold.ttf}
jetbrains-mono:
  class: mono
  weight: 1
  from: JetBrains Mono, like Consolas
  package: fonts-jetbrains-mono
  faces: {regular: JetBrainsMono-Regular.ttf, bold: JetBrainsMono-Bold.ttf}
till-mono:
  class: mono
  weight: 1.5
  from: League Mono Narrow, like a till's print
  package: fonts-league-mono
  faces: {regular: LeagueMono-NarrowRegular.otf, bold: LeagueMono-NarrowBold.otf}
screenplay:
  class: typewriter
  weight: 3
  from: Courier Prime, like Courier
  package: fonts-courier-prime
  faces: {regular: Courier Prime.otf, bold: Courier Prime Bold.otf}
tex-typewriter:
  class: typewriter
  weight: 1
  from: Computer Modern Unicode Typewriter
  package: fonts-cmu
  faces: {regular: cmuntt.ttf, bold: cmuntb.ttf}
dot-matrix:
  class: typewriter
  weight: 1.5
  from: DotGothic16, like a dot-matrix print
  package: fonts-dotgothic16
  faces: {regular: DotGothic16-Regular.ttf}
nine-pin:
  class: typewriter
  weight: 2
  from: X11 misc-fixed 6x10, with round dots by tools/build_dot_font.py, like a 9-pin printer
  package: xfonts-base
  faces: {regular: NinePin-Regular.ttf, bold: NinePin-Bold.ttf}
terminal:
  class: typewriter
  weight: 0.7
  from: 3270
  package: fonts-3270
  faces: {regular: 3270-Regular.ttf}
swiss-narrow:
  class: condensed
  weight: 3
  from: TeX Gyre Heros Cn, like Arial Narrow
  package: fonts-texgyre
  faces: {regular: texgyreheroscn-regular.otf, bold: texgyreheroscn-bold.otf}
roboto-condensed:
  class: condensed
  weight: 2
  from: Roboto Condensed
  package: fonts-roboto-unhinted
  faces: {regular: RobotoCondensed-Regular.ttf, bold: RobotoCondensed-Bold.ttf}
public-narrow:
  class: condensed
  weight: 1
  from: PT Sans Narrow
  package: fonts-paratype
  faces: {regular: PTN57F.ttf, bold: PTN77F.ttf}
league-spartan:
  class: display
  weight: 2
  from: League Spartan, like Futura
  package: fonts-league-spartan
  faces: {regular: LeagueSpartan-Medium.otf, bold: LeagueSpartan-Bold.otf}
kaffeesatz:
  class: display
  weight: 1
  from: Yanone Kaffeesatz
  package: fonts-yanone-kaffeesatz
  faces: {regular: YanoneKaffeesatz-Regular.otf, bold: YanoneKaffeesatz-Bold.otf}
square-sans:
  class: display
  weight: 1
  from: Play, like Eurostile
  package: fonts-play
  faces: {regular: Play-Regular.ttf, bold: Play-Bold.ttf}
bubble-sans:
  class: display
  weight: 1
  from: Comfortaa
  package: fonts-comfortaa
  faces: {regular: Comfortaa-Bold.ttf}
didone:
  class: display
  weight: 1
  from: Noto Serif Display, like Bodoni
  package: fonts-noto-core
  faces: {regular: NotoSerifDisplay-Regular.ttf, bold: NotoSerifDisplay-Bold.ttf}
pen-script:
  class: script
  weight: 1
  from: Dancing Script
  package: fonts-dancingscript
  faces: {regular: DancingScript-Bold.otf}
brush-script:
  class: script
  weight: 1
  from: Kaushan Script
  package: fonts-kaushanscript
  faces: {regular: KaushanScript-Regular.otf}
sign-script:
  class: script
  weight: 1
  from: Leckerli One
  package: fonts-leckerli-one
  faces: {regular: LeckerliOne-Regular.ttf}
