<?xml version="1.0" encoding="UTF-8"?>
<GEDI xmlns="http://lamp.cfar.umd.edu/media/projects/GEDI/" GEDI_version="2.4" GEDI_date="07/29/2013">
<DL_DOCUMENT src="000000.tiff" NrOfPages="1" docTag="xml">
<DL_PAGE gedi_type="DL_PAGE" pageID="1" width="414" height="585">
<DL_ZONE gedi_type="ocr_line" id="1" col="38" row="28" width="63" height="9" contents="Pelim Cleaning"/>
<DL_ZONE gedi_type="ocrx_word" id="2" col="38" row="28" width="24" height="9" contents="Pelim" correctclass="seller_name" lineID="1" entity="0"/>
<DL_ZONE gedi_type="ocrx_word" id="3" col="64" row="28" width="37" height="9" contents="Cleaning" correctclass="seller_name" lineID="1" entity="0"/>
<DL_ZONE gedi_type="ocr_line" id="4" col="338" row="28" width="37" height="6" contents="Pelim Cleaning"/>
<DL_ZONE gedi_type="ocrx_word" id="5" col="338" row="28" width="13" height="6" contents="Pelim" correctclass="seller_name" lineID="4" entity="1"/>
<DL_ZONE gedi_type="ocrx_word" id="6" col="353" row="28" width="22" height="6" contents="Cleaning" correctclass="seller_name" lineID="4" entity="1"/>
<DL_ZONE gedi_type="ocr_line" id="7" col="326" row="35" width="49" height="6" contents="Nieuwveldstraat 74"/>
<DL_ZONE gedi_type="ocrx_word" id="8" col="326" row="35" width="41" height="6" contents="Nieuwveldstraat" correctclass="seller_address" lineID="7" entity="2"/>
<DL_ZONE gedi_type="ocrx_word" id="9" col="368" row="35" width="7" height="6" contents="74" correctclass="seller_address" lineID="7" entity="2"/>
<DL_ZONE gedi_type="ocr_line" id="10" col="335" row="42" width="40" height="6" contents="3520 Zonhoven"/>
<DL_ZONE gedi_type="ocrx_word" id="11" col="335" row="42" width="13" height="6" contents="3520" correctclass="seller_address" lineID="10" entity="2"/>
<DL_ZONE gedi_type="ocrx_word" id="12" col="350" row="42" width="25" height="6" contents="Zonhoven" correctclass="seller_address" lineID="10" entity="2"/>
<DL_ZONE gedi_type="ocr_line" id="13" col="359" row="49" width="16" height="6" contents="België"/>
<DL_ZONE gedi_type="ocrx_word" id="14" col="359" row="49" width="16" height="6" contents="België" correctclass="seller_address" lineID="13" entity="2"/>
<DL_ZONE gedi_type="ocr_line" id="15" col="227" row="71" width="33" height="6" contents="Boekhouding"/>
<DL_ZONE gedi_type="ocrx_word" id="16" col="227" row="71" width="33" height="6" contents="Boekhouding" correctclass="undefined" lineID="15"/>
<DL_ZONE gedi_type="ocr_line" id="17" col="227" row="78" width="36" height="6" contents="E&amp;G Foods BV"/>
<DL_ZONE gedi_type="ocrx_word" id="18" col="227" row="78" width="11" height="6" contents="E&amp;G" correctclass="buyer_name" lineID="17" entity="3"/>
<DL_ZONE gedi_type="ocrx_word" id="19" col="240" row="78" width="14" height="6" contents="Foods" correctclass="buyer_name" lineID="17" entity="3"/>
<DL_ZONE gedi_type="ocrx_word" id="20" col="256" row="78" width="7" height="6" contents="BV" correctclass="buyer_name" lineID="17" entity="3"/>
<DL_ZONE gedi_type="ocr_line" id="21" col="227" row="85" width="40" height="6" contents="Stationsplein 17"/>
<DL_ZONE gedi_type="ocrx_word" id="22" col="227" row="85" width="33" height="6" contents="Stationsplein" correctclass="buyer_address" lineID="21" entity="4"/>
<DL_ZONE gedi_type="ocrx_word" id="23" col="261" row="85" width="6" height="6" contents="17" correctclass="buyer_address" lineID="21" entity="4"/>
<DL_ZONE gedi_type="ocr_line" id="24" col="227" row="92" width="38" height="6" contents="2312AK Leiden"/>
<DL_ZONE gedi_type="ocrx_word" id="25" col="227" row="92" width="19" height="6" contents="2312AK" correctclass="buyer_address" lineID="24" entity="4"/>
<DL_ZONE gedi_type="ocrx_word" id="26" col="248" row="92" width="17" height="6" contents="Leiden" correctclass="buyer_address" lineID="24" entity="4"/>
<DL_ZONE gedi_type="ocr_line" id="27" col="227" row="99" width="26" height="6" contents="Nederland"/>
<DL_ZONE gedi_type="ocrx_word" id="28" col="227" row="99" width="26" height="6" contents="Nederland" correctclass="buyer_address" lineID="27" entity="4"/>
<DL_ZONE gedi_type="ocr_line" id="29" col="227" row="106" width="83" height="6" contents="BTW-nummer: NL813986230B01"/>
<DL_ZONE gedi_type="ocrx_word" id="30" col="227" row="106" width="36" height="6" contents="BTW-nummer:" correctclass="undefined" lineID="29"/>
<DL_ZONE gedi_type="ocrx_word" id="31" col="265" row="106" width="45" height="6" contents="NL813986230B01" correctclass="buyer_vat" lineID="29" entity="5"/>
<DL_ZONE gedi_type="ocr_line" id="32" col="38" row="125" width="111" height="10" contents="FACTUUR FA-2022-0553"/>
<DL_ZONE gedi_type="ocrx_word" id="33" col="38" row="125" width="43" height="10" contents="FACTUUR" correctclass="undefined" lineID="32"/>
<DL_ZONE gedi_type="ocrx_word" id="34" col="84" row="125" width="65" height="10" contents="FA-2022-0553" correctclass="invoice_number" lineID="32" entity="6"/>
<DL_ZONE gedi_type="ocr_line" id="35" col="41" row="150" width="18" height="6" contents="Datum"/>
<DL_ZONE gedi_type="ocrx_word" id="36" col="41" row="150" width="18" height="6" contents="Datum" correctclass="undefined" lineID="35"/>
<DL_ZONE gedi_type="ocr_line" id="37" col="96" row="150" width="45" height="6" contents="Factuurnummer"/>
<DL_ZONE gedi_type="ocrx_word" id="38" col="96" row="150" width="45" height="6" contents="Factuurnummer" correctclass="undefined" lineID="37"/>
<DL_ZONE gedi_type="ocr_line" id="39" col="167" row="150" width="16" height="6" contents="Order"/>
<DL_ZONE gedi_type="ocrx_word" id="40" col="167" row="150" width="16" height="6" contents="Order" correctclass="undefined" lineID="39"/>
<DL_ZONE gedi_type="ocr_line" id="41" col="251" row="150" width="36" height="6" contents="Vervaldatum"/>
<DL_ZONE gedi_type="ocrx_word" id="42" col="251" row="150" width="36" height="6" contents="Vervaldatum" correctclass="undefined" lineID="41"/>
<DL_ZONE gedi_type="ocr_line" id="43" col="313" row="150" width="38" height="6" contents="Klantnummer"/>
<DL_ZONE gedi_type="ocrx_word" id="44" col="313" row="150" width="38" height="6" contents="Klantnummer" correctclass="undefined" lineID="43"/>
<DL_ZONE gedi_type="ocr_line" id="45" col="41" row="162" width="29" height="6" contents="19/06/2022"/>
<DL_ZONE gedi_type="ocrx_word" id="46" col="41" row="162" width="29" height="6" contents="19/06/2022" correctclass="invoice_date" lineID="45" entity="7"/>
<DL_ZONE gedi_type="ocr_line" id="47" col="96" row="162" width="35" height="6" contents="FA-2022-0553"/>
<DL_ZONE gedi_type="ocrx_word" id="48" col="96" row="162" width="35" height="6" contents="FA-2022-0553" correctclass="invoice_number" lineID="47" entity="8"/>
<DL_ZONE gedi_type="ocr_line" id="49" col="167" row="162" width="58" height="6" contents="486-8062772-6364495"/>
<DL_ZONE gedi_type="ocrx_word" id="50" col="167" row="162" width="58" height="6" contents="486-8062772-6364495" correctclass="order_number" lineID="49" entity="9"/>
<DL_ZONE gedi_type="ocr_line" id="51" col="251" row="162" width="28" height="6" contents="29/06/2022"/>
<DL_ZONE gedi_type="ocrx_word" id="52" col="251" row="162" width="28" height="6" contents="29/06/2022" correctclass="due_date" lineID="51" entity="10"/>
<DL_ZONE gedi_type="ocr_line" id="53" col="41" row="188" width="42" height="7" contents="OMSCHRIJVING"/>
<DL_ZONE gedi_type="ocrx_word" id="54" col="41" row="188" width="42" height="7" contents="OMSCHRIJVING" correctclass="undefined" lineID="53"/>
<DL_ZONE gedi_type="ocr_line" id="55" col="273" row="188" width="22" height="7" contents="AANTAL"/>
<DL_ZONE gedi_type="ocrx_word" id="56" col="273" row="188" width="22" height="7" contents="AANTAL" correctclass="undefined" lineID="55"/>
<DL_ZONE gedi_type="ocr_line" id="57" col="301" row="188" width="43" height="7" contents="EENHEIDSPRIJS"/>
<DL_ZONE gedi_type="ocrx_word" id="58" col="301" row="188" width="43" height="7" contents="EENHEIDSPRIJS" correctclass="undefined" lineID="57"/>
<DL_ZONE gedi_type="ocr_line" id="59" col="349" row="188" width="23" height="7" contents="KOSTEN"/>
<DL_ZONE gedi_type="ocrx_word" id="60" col="349" row="188" width="23" height="7" contents="KOSTEN" correctclass="undefined" lineID="59"/>
<DL_ZONE gedi_type="ocr_line" id="61" col="41" row="201" width="107" height="6" contents="Sanitaire verbruiksartikelen mei 2022"/>
<DL_ZONE gedi_type="ocrx_word" id="62" col="41" row="201" width="26" height="6" contents="Sanitaire" correctclass="item_description" lineID="61" entity="11" itemRow="0"/>
<DL_ZONE gedi_type="ocrx_word" id="63" col="68" row="201" width="52" height="6" contents="verbruiksartikelen" correctclass="item_description" lineID="61" entity="11" itemRow="0"/>
<DL_ZONE gedi_type="ocrx_word" id="64" col="122" row="201" width="10" height="6" contents="mei" correctclass="item_description" lineID="61" entity="11" itemRow="0"/>
<DL_ZONE gedi_type="ocrx_word" id="65" col="134" row="201" width="14" height="6" contents="2022" correctclass="item_description" lineID="61" entity="11" itemRow="0"/>
<DL_ZONE gedi_type="ocr_line" id="66" col="275" row="201" width="20" height="6" contents="1 forfait"/>
<DL_ZONE gedi_type="ocrx_word" id="67" col="275" row="201" width="3" height="6" contents="1" correctclass="item_quantity" lineID="66" entity="12" itemRow="0"/>
<DL_ZONE gedi_type="ocrx_word" id="68" col="280" row="201" width="15" height="6" contents="forfait" correctclass="item_unit" lineID="66" entity="13" itemRow="0"/>
<DL_ZONE gedi_type="ocr_line" id="69" col="326" row="201" width="18" height="6" contents="83,07€"/>
<DL_ZONE gedi_type="ocrx_word" id="70" col="326" row="201" width="18" height="6" contents="83,07€" correctclass="item_unit_price" lineID="69" entity="14" itemRow="0" span="0:5"/>
<DL_ZONE gedi_type="ocr_line" id="71" col="355" row="201" width="17" height="6" contents="83,07€"/>
<DL_ZONE gedi_type="ocrx_word" id="72" col="355" row="201" width="17" height="6" contents="83,07€" correctclass="item_total" lineID="71" entity="15" itemRow="0" span="0:5"/>
<DL_ZONE gedi_type="ocr_line" id="73" col="41" row="448" width="37" height="7" contents="Totaalbedrag"/>
<DL_ZONE gedi_type="ocrx_word" id="74" col="41" row="448" width="37" height="7" contents="Totaalbedrag" correctclass="undefined" lineID="73"/>
<DL_ZONE gedi_type="ocr_line" id="75" col="353" row="448" width="19" height="7" contents="83,07€"/>
<DL_ZONE gedi_type="ocrx_word" id="76" col="353" row="448" width="19" height="7" contents="83,07€" correctclass="total_gross" lineID="75" entity="16" span="0:5"/>
<DL_ZONE gedi_type="ocr_line" id="77" col="38" row="472" width="25" height="5" contents="Btw verlegd"/>
<DL_ZONE gedi_type="ocrx_word" id="78" col="38" row="472" width="8" height="5" contents="Btw" correctclass="undefined" lineID="77"/>
<DL_ZONE gedi_type="ocrx_word" id="79" col="47" row="472" width="16" height="5" contents="verlegd" correctclass="undefined" lineID="77"/>
<DL_ZONE gedi_type="ocr_line" id="80" col="38" row="489" width="332" height="7" contents="Deze factuur is betaalbaar op 29/06/2022 op rekeningnummer BE87776033978894 van Pelim Cleaning. Gebruik de gestructureerde"/>
<DL_ZONE gedi_type="ocrx_word" id="81" col="38" row="489" width="13" height="7" contents="Deze" correctclass="undefined" lineID="80"/>
<DL_ZONE gedi_type="ocrx_word" id="82" col="52" row="489" width="18" height="7" contents="factuur" correctclass="undefined" lineID="80"/>
<DL_ZONE gedi_type="ocrx_word" id="83" col="72" row="489" width="4" height="7" contents="is" correctclass="undefined" lineID="80"/>
<DL_ZONE gedi_type="ocrx_word" id="84" col="77" row="489" width="28" height="7" contents="betaalbaar" correctclass="undefined" lineID="80"/>
<DL_ZONE gedi_type="ocrx_word" id="85" col="106" row="489" width="6" height="7" contents="op" correctclass="undefined" lineID="80"/>
<DL_ZONE gedi_type="ocrx_word" id="86" col="114" row="489" width="29" height="7" contents="29/06/2022" correctclass="due_date" lineID="80" entity="17"/>
<DL_ZONE gedi_type="ocrx_word" id="87" col="144" row="489" width="7" height="7" contents="op" correctclass="undefined" lineID="80"/>
<DL_ZONE gedi_type="ocrx_word" id="88" col="152" row="489" width="43" height="7" contents="rekeningnummer" correctclass="undefined" lineID="80"/>
<DL_ZONE gedi_type="ocrx_word" id="89" col="197" row="489" width="51" height="7" contents="BE87776033978894" correctclass="iban" lineID="80" entity="18"/>
<DL_ZONE gedi_type="ocrx_word" id="90" col="250" row="489" width="9" height="7" contents="van" correctclass="undefined" lineID="80"/>
<DL_ZONE gedi_type="ocrx_word" id="91" col="260" row="489" width="14" height="7" contents="Pelim" correctclass="seller_name" lineID="80" entity="19"/>
<DL_ZONE gedi_type="ocrx_word" id="92" col="276" row="489" width="23" height="7" contents="Cleaning." correctclass="seller_name" lineID="80" entity="19" span="0:8"/>
<DL_ZONE gedi_type="ocrx_word" id="93" col="301" row="489" width="19" height="7" contents="Gebruik" correctclass="undefined" lineID="80"/>
<DL_ZONE gedi_type="ocrx_word" id="94" col="322" row="489" width="6" height="7" contents="de" correctclass="undefined" lineID="80"/>
<DL_ZONE gedi_type="ocrx_word" id="95" col="330" row="489" width="40" height="7" contents="gestructureerde" correctclass="undefined" lineID="80"/>
<DL_ZONE gedi_type="ocr_line" id="96" col="38" row="497" width="100" height="6" contents="mededeling +++202/2000/55351+++."/>
<DL_ZONE gedi_type="ocrx_word" id="97" col="38" row="497" width="30" height="6" contents="mededeling" correctclass="undefined" lineID="96"/>
<DL_ZONE gedi_type="ocrx_word" id="98" col="69" row="497" width="69" height="6" contents="+++202/2000/55351+++." correctclass="payment_reference" lineID="96" entity="20" span="0:20"/>
<DL_ZONE gedi_type="ocr_line" id="99" col="38" row="516" width="177" height="5" contents="Bij laattijdige betaling is van rechtswege een intrest van 10% per jaar verschuldigd."/>
<DL_ZONE gedi_type="ocrx_word" id="100" col="38" row="516" width="5" height="5" contents="Bij" correctclass="undefined" lineID="99"/>
<DL_ZONE gedi_type="ocrx_word" id="101" col="45" row="516" width="21" height="5" contents="laattijdige" correctclass="undefined" lineID="99"/>
<DL_ZONE gedi_type="ocrx_word" id="102" col="67" row="516" width="17" height="5" contents="betaling" correctclass="undefined" lineID="99"/>
<DL_ZONE gedi_type="ocrx_word" id="103" col="85" row="516" width="4" height="5" contents="is" correctclass="undefined" lineID="99"/>
<DL_ZONE gedi_type="ocrx_word" id="104" col="90" row="516" width="8" height="5" contents="van" correctclass="undefined" lineID="99"/>
<DL_ZONE gedi_type="ocrx_word" id="105" col="99" row="516" width="25" height="5" contents="rechtswege" correctclass="undefined" lineID="99"/>
<DL_ZONE gedi_type="ocrx_word" id="106" col="125" row="516" width="8" height="5" contents="een" correctclass="undefined" lineID="99"/>
<DL_ZONE gedi_type="ocrx_word" id="107" col="134" row="516" width="14" height="5" contents="intrest" correctclass="undefined" lineID="99"/>
<DL_ZONE gedi_type="ocrx_word" id="108" col="149" row="516" width="8" height="5" contents="van" correctclass="undefined" lineID="99"/>
<DL_ZONE gedi_type="ocrx_word" id="109" col="158" row="516" width="9" height="5" contents="10%" correctclass="undefined" lineID="99"/>
<DL_ZONE gedi_type="ocrx_word" id="110" col="169" row="516" width="7" height="5" contents="per" correctclass="undefined" lineID="99"/>
<DL_ZONE gedi_type="ocrx_word" id="111" col="177" row="516" width="8" height="5" contents="jaar" correctclass="undefined" lineID="99"/>
<DL_ZONE gedi_type="ocrx_word" id="112" col="186" row="516" width="29" height="5" contents="verschuldigd." correctclass="undefined" lineID="99"/>
<DL_ZONE gedi_type="ocr_line" id="113" col="38" row="531" width="120" height="5" contents="Pelim Cleaning, Nieuwveldstraat 74, 3520 Zonhoven, België"/>
<DL_ZONE gedi_type="ocrx_word" id="114" col="38" row="531" width="11" height="5" contents="Pelim" correctclass="seller_name" lineID="113" entity="21"/>
<DL_ZONE gedi_type="ocrx_word" id="115" col="50" row="531" width="19" height="5" contents="Cleaning," correctclass="seller_name" lineID="113" entity="21" span="0:8"/>
<DL_ZONE gedi_type="ocrx_word" id="116" col="70" row="531" width="33" height="5" contents="Nieuwveldstraat" correctclass="seller_address" lineID="113" entity="22"/>
<DL_ZONE gedi_type="ocrx_word" id="117" col="104" row="531" width="7" height="5" contents="74," correctclass="seller_address" lineID="113" entity="22"/>
<DL_ZONE gedi_type="ocrx_word" id="118" col="112" row="531" width="10" height="5" contents="3520" correctclass="seller_address" lineID="113" entity="22"/>
<DL_ZONE gedi_type="ocrx_word" id="119" col="123" row="531" width="22" height="5" contents="Zonhoven," correctclass="seller_address" lineID="113" entity="22"/>
<DL_ZONE gedi_type="ocrx_word" id="120" col="146" row="531" width="12" height="5" contents="België" correctclass="seller_address" lineID="113" entity="22"/>
<DL_ZONE gedi_type="ocr_line" id="121" col="38" row="536" width="173" height="5" contents="T: +32 11 21 70 90, vanessa.de.wolf@pelimcleaning.example, pelimcleaning.example"/>
<DL_ZONE gedi_type="ocrx_word" id="122" col="38" row="536" width="4" height="5" contents="T:" correctclass="undefined" lineID="121"/>
<DL_ZONE gedi_type="ocrx_word" id="123" col="43" row="536" width="9" height="5" contents="+32" correctclass="seller_phone" lineID="121" entity="23"/>
<DL_ZONE gedi_type="ocrx_word" id="124" col="53" row="536" width="5" height="5" contents="11" correctclass="seller_phone" lineID="121" entity="23"/>
<DL_ZONE gedi_type="ocrx_word" id="125" col="59" row="536" width="5" height="5" contents="21" correctclass="seller_phone" lineID="121" entity="23"/>
<DL_ZONE gedi_type="ocrx_word" id="126" col="66" row="536" width="5" height="5" contents="70" correctclass="seller_phone" lineID="121" entity="23"/>
<DL_ZONE gedi_type="ocrx_word" id="127" col="72" row="536" width="6" height="5" contents="90," correctclass="seller_phone" lineID="121" entity="23" span="0:2"/>
<DL_ZONE gedi_type="ocrx_word" id="128" col="80" row="536" width="84" height="5" contents="vanessa.de.wolf@pelimcleaning.example," correctclass="seller_email" lineID="121" entity="24" span="0:37"/>
<DL_ZONE gedi_type="ocrx_word" id="129" col="165" row="536" width="46" height="5" contents="pelimcleaning.example" correctclass="seller_website" lineID="121" entity="25"/>
<DL_ZONE gedi_type="ocr_line" id="130" col="38" row="542" width="61" height="5" contents="BTW-nummer: BE0600628750"/>
<DL_ZONE gedi_type="ocrx_word" id="131" col="38" row="542" width="29" height="5" contents="BTW-nummer:" correctclass="undefined" lineID="130"/>
<DL_ZONE gedi_type="ocrx_word" id="132" col="68" row="542" width="31" height="5" contents="BE0600628750" correctclass="seller_vat" lineID="130" entity="26"/>
<DL_ZONE gedi_type="ocr_line" id="133" col="357" row="552" width="18" height="5" contents="Pagina 1"/>
<DL_ZONE gedi_type="ocrx_word" id="134" col="357" row="552" width="14" height="5" contents="Pagina" correctclass="undefined" lineID="133"/>
<DL_ZONE gedi_type="ocrx_word" id="135" col="372" row="552" width="3" height="5" contents="1" correctclass="undefined" lineID="133"/>
</DL_PAGE>
</DL_DOCUMENT>
</GEDI>
