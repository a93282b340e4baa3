<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="depot" tilewidth="16" tileheight="16" tilecount="2304" columns="48">
 <image source="depot.png" width="768" height="768" />
 <tile id="0" type="solid" />
 <tile id="1" type="solid" />
 <tile id="2" type="solid" />
 <tile id="3" type="solid" />
 <tile id="4" type="solid" />
 <tile id="5" type="solid" />
 <tile id="6" type="solid" />
 <tile id="7" type="solid" />
 <tile id="8" type="solid" />
 <tile id="9" type="solid" />
 <tile id="10" type="solid" />
 <tile id="11" type="solid" />
 <tile id="12" type="solid" />
 <tile id="13" type="solid" />
 <tile id="14" type="solid" />
 <tile id="15" type="solid" />
 <tile id="16" type="solid" />
 <tile id="17" type="solid" />
 <tile id="18" type="solid" />
 <tile id="19" type="solid" />
 <tile id="20" type="solid" />
 <tile id="21" type="solid" />
 <tile id="22" type="solid" />
 <tile id="23" type="solid" />
 <tile id="24" type="solid" />
 <tile id="25" type="solid" />
 <tile id="26" type="solid" />
 <tile id="27" type="solid" />
 <tile id="28" type="solid" />
 <tile id="29" type="solid" />
 <tile id="30" type="solid" />
 <tile id="31" type="solid" />
 <tile id="32" type="solid" />
 <tile id="33" type="solid" />
 <tile id="34" type="solid" />
 <tile id="35" type="solid" />
 <tile id="36" type="solid" />
 <tile id="37" type="solid" />
 <tile id="38" type="solid" />
 <tile id="39" type="solid" />
 <tile id="40" type="solid" />
 <tile id="41" type="solid" />
 <tile id="42" type="solid" />
 <tile id="43" type="solid" />
 <tile id="44" type="solid" />
 <tile id="45" type="solid" />
 <tile id="46" type="solid" />
 <tile id="47" type="solid" />
 <tile id="48" type="solid" />
 <tile id="49" type="solid" />
 <tile id="50" type="solid" />
 <tile id="51" type="solid" />
 <tile id="52" type="solid" />
 <tile id="53" type="solid" />
 <tile id="54" type="solid" />
 <tile id="55" type="solid" />
 <tile id="56" type="solid" />
 <tile id="57" type="solid" />
 <tile id="58" type="solid" />
 <tile id="59" type="solid" />
 <tile id="60" type="solid" />
 <tile id="61" type="solid" />
 <tile id="62" type="solid" />
 <tile id="63" type="solid" />
 <tile id="64" type="solid" />
 <tile id="65" type="solid" />
 <tile id="66" type="solid" />
 <tile id="67" type="solid" />
 <tile id="68" type="solid" />
 <tile id="69" type="solid" />
 <tile id="70" type="solid" />
 <tile id="71" type="solid" />
 <tile id="72" type="solid" />
 <tile id="73" type="solid" />
 <tile id="74" type="solid" />
 <tile id="75" type="solid" />
 <tile id="76" type="solid" />
 <tile id="77" type="solid" />
 <tile id="78" type="solid" />
 <tile id="79" type="solid" />
 <tile id="80" type="solid" />
 <tile id="81" type="solid" />
 <tile id="82" type="solid" />
 <tile id="83" type="solid" />
 <tile id="84" type="solid" />
 <tile id="85" type="solid" />
 <tile id="86" type="solid" />
 <tile id="87" type="solid" />
 <tile id="88" type="solid" />
 <tile id="89" type="solid" />
 <tile id="90" type="solid" />
 <tile id="91" type="solid" />
 <tile id="92" type="solid" />
 <tile id="93" type="solid" />
 <tile id="94" type="solid" />
 <tile id="95" type="solid" />
 <tile id="96" type="solid" />
 <tile id="97" type="solid" />
 <tile id="98" type="solid" />
 <tile id="99" type="solid" />
 <tile id="100" type="solid" />
 <tile id="101" type="solid" />
 <tile id="102" type="solid" />
 <tile id="103" type="solid" />
 <tile id="104" type="solid" />
 <tile id="105" type="solid" />
 <tile id="106" type="solid" />
 <tile id="107" type="solid" />
 <tile id="108" type="solid" />
 <tile id="109" type="solid" />
 <tile id="110" type="solid" />
 <tile id="111" type="solid" />
 <tile id="112" type="solid" />
 <tile id="113" type="solid" />
 <tile id="114" type="solid" />
 <tile id="115" type="solid" />
 <tile id="116" type="solid" />
 <tile id="117" type="solid" />
 <tile id="118" type="solid" />
 <tile id="119" type="solid" />
 <tile id="120" type="solid" />
 <tile id="121" type="solid" />
 <tile id="122" type="solid" />
 <tile id="123" type="solid" />
 <tile id="124" type="solid" />
 <tile id="125" type="solid" />
 <tile id="126" type="solid" />
 <tile id="127" type="solid" />
 <tile id="128" type="solid" />
 <tile id="129" type="solid" />
 <tile id="130" type="solid" />
 <tile id="131" type="solid" />
 <tile id="132" type="solid" />
 <tile id="133" type="solid" />
 <tile id="134" type="solid" />
 <tile id="135" type="solid" />
 <tile id="136" type="solid" />
 <tile id="137" type="solid" />
 <tile id="138" type="solid" />
 <tile id="139" type="solid" />
 <tile id="140" type="solid" />
 <tile id="141" type="solid" />
 <tile id="142" type="solid" />
 <tile id="143" type="solid" />
 <tile id="144" type="solid" />
 <tile id="145" type="solid" />
 <tile id="146" type="solid" />
 <tile id="147" type="solid" />
 <tile id="148" type="solid" />
 <tile id="149" type="solid" />
 <tile id="150" type="solid" />
 <tile id="151" type="solid" />
 <tile id="152" type="solid" />
 <tile id="153" type="solid" />
 <tile id="154" type="solid" />
 <tile id="155" type="solid" />
 <tile id="156" type="solid" />
 <tile id="157" type="solid" />
 <tile id="158" type="solid" />
 <tile id="159" type="solid" />
 <tile id="160" type="solid" />
 <tile id="161" type="solid" />
 <tile id="162" type="solid" />
 <tile id="163" type="solid" />
 <tile id="164" type="solid" />
 <tile id="165" type="solid" />
 <tile id="166" type="solid" />
 <tile id="167" type="solid" />
 <tile id="168" type="solid" />
 <tile id="169" type="solid" />
 <tile id="170" type="solid" />
 <tile id="171" type="solid" />
 <tile id="172" type="solid" />
 <tile id="173" type="solid" />
 <tile id="174" type="solid" />
 <tile id="175" type="solid" />
 <tile id="176" type="solid" />
 <tile id="177" type="solid" />
 <tile id="178" type="solid" />
 <tile id="179" type="solid" />
 <tile id="180" type="solid" />
 <tile id="181" type="solid" />
 <tile id="182" type="solid" />
 <tile id="183" type="solid" />
 <tile id="184" type="solid" />
 <tile id="185" type="solid" />
 <tile id="186" type="solid" />
 <tile id="187" type="solid" />
 <tile id="188" type="solid" />
 <tile id="189" type="platform" />
 <tile id="190" type="platform" />
 <tile id="191" type="platform" />
 <tile id="192" type="ladder" />
 <tile id="193" type="brick" />
 <tile id="194" type="bonus">
  <properties>
   <property name="holds" value="coin" />
  </properties>
  <animation>
   <frame tileid="194" duration="100" />
   <frame tileid="195" duration="100" />
   <frame tileid="196" duration="100" />
   <frame tileid="197" duration="100" />
   <frame tileid="198" duration="100" />
   <frame tileid="199" duration="100" />
   <frame tileid="200" duration="100" />
   <frame tileid="201" duration="100" />
  </animation>
 </tile>
 <tile id="202" type="bonus">
  <properties>
   <property name="holds" value="mushroom" />
  </properties>
  <animation>
   <frame tileid="202" duration="100" />
   <frame tileid="203" duration="100" />
   <frame tileid="204" duration="100" />
   <frame tileid="205" duration="100" />
   <frame tileid="206" duration="100" />
   <frame tileid="207" duration="100" />
   <frame tileid="208" duration="100" />
   <frame tileid="209" duration="100" />
  </animation>
 </tile>
 <tile id="218" type="solid" />
 <tile id="219" type="solid" />
 <tile id="220" type="solid" />
 <tile id="221" type="solid" />
 <tile id="222" type="solid" />
 <tile id="229" type="solid" />
 <tile id="230" type="solid" />
 <tile id="231" type="solid" />
 <tile id="232" type="solid" />
 <tile id="233" type="solid" />
 <tile id="235" type="solid" />
 <tile id="236" type="solid" />
 <tile id="240" type="ladder" />
 <tile id="1523">
  <animation>
   <frame tileid="1523" duration="160" />
   <frame tileid="259" duration="160" />
   <frame tileid="384" duration="160" />
  </animation>
 </tile>
 <tile id="1524">
  <animation>
   <frame tileid="1524" duration="160" />
   <frame tileid="420" duration="160" />
   <frame tileid="432" duration="160" />
  </animation>
 </tile>
 <tile id="1525">
  <animation>
   <frame tileid="1525" duration="160" />
   <frame tileid="468" duration="160" />
   <frame tileid="477" duration="160" />
  </animation>
 </tile>
 <tile id="1526">
  <animation>
   <frame tileid="1526" duration="160" />
   <frame tileid="480" duration="160" />
   <frame tileid="512" duration="160" />
  </animation>
 </tile>
 <tile id="1547">
  <animation>
   <frame tileid="1547" duration="500" />
   <frame tileid="958" duration="500" />
   <frame tileid="959" duration="500" />
  </animation>
 </tile>
 <tile id="1548">
  <animation>
   <frame tileid="1548" duration="500" />
   <frame tileid="1103" duration="500" />
   <frame tileid="1151" duration="500" />
  </animation>
 </tile>
 <tile id="1549">
  <animation>
   <frame tileid="1549" duration="500" />
   <frame tileid="1194" duration="500" />
   <frame tileid="1199" duration="500" />
  </animation>
 </tile>
 <tile id="1550">
  <animation>
   <frame tileid="1550" duration="500" />
   <frame tileid="1242" duration="500" />
   <frame tileid="1247" duration="500" />
  </animation>
 </tile>
 <tile id="1551">
  <animation>
   <frame tileid="1551" duration="500" />
   <frame tileid="1290" duration="500" />
   <frame tileid="1295" duration="500" />
  </animation>
 </tile>
 <tile id="1552">
  <animation>
   <frame tileid="1552" duration="500" />
   <frame tileid="1333" duration="500" />
   <frame tileid="1341" duration="500" />
  </animation>
 </tile>
 <tile id="1571">
  <animation>
   <frame tileid="1571" duration="160" />
   <frame tileid="513" duration="160" />
   <frame tileid="514" duration="160" />
  </animation>
 </tile>
 <tile id="1572">
  <animation>
   <frame tileid="1572" duration="160" />
   <frame tileid="515" duration="160" />
   <frame tileid="516" duration="160" />
  </animation>
 </tile>
 <tile id="1573">
  <animation>
   <frame tileid="1573" duration="160" />
   <frame tileid="525" duration="160" />
   <frame tileid="528" duration="160" />
  </animation>
 </tile>
 <tile id="1574">
  <animation>
   <frame tileid="1574" duration="160" />
   <frame tileid="583" duration="160" />
   <frame tileid="631" duration="160" />
  </animation>
 </tile>
 <tile id="1577">
  <animation>
   <frame tileid="1577" duration="130" />
   <frame tileid="1438" duration="130" />
   <frame tileid="1439" duration="130" />
   <frame tileid="1485" duration="130" />
   <frame tileid="1486" duration="130" />
   <frame tileid="1487" duration="130" />
   <frame tileid="1527" duration="130" />
  </animation>
 </tile>
 <tile id="1578">
  <animation>
   <frame tileid="1578" duration="130" />
   <frame tileid="1528" duration="130" />
   <frame tileid="1533" duration="130" />
   <frame tileid="1534" duration="130" />
   <frame tileid="1535" duration="130" />
   <frame tileid="1553" duration="130" />
   <frame tileid="1554" duration="130" />
  </animation>
 </tile>
 <tile id="1596">
  <animation>
   <frame tileid="1596" duration="500" />
   <frame tileid="1342" duration="500" />
   <frame tileid="1343" duration="500" />
  </animation>
 </tile>
 <tile id="1597">
  <animation>
   <frame tileid="1597" duration="500" />
   <frame tileid="1381" duration="500" />
   <frame tileid="1389" duration="500" />
  </animation>
 </tile>
 <tile id="1598">
  <animation>
   <frame tileid="1598" duration="500" />
   <frame tileid="1390" duration="500" />
   <frame tileid="1391" duration="500" />
  </animation>
 </tile>
 <tile id="1599">
  <animation>
   <frame tileid="1599" duration="500" />
   <frame tileid="1433" duration="500" />
   <frame tileid="1437" duration="500" />
  </animation>
 </tile>
 <tile id="1619">
  <animation>
   <frame tileid="1619" duration="160" />
   <frame tileid="679" duration="160" />
   <frame tileid="723" duration="160" />
  </animation>
 </tile>
 <tile id="1620">
  <animation>
   <frame tileid="1620" duration="160" />
   <frame tileid="724" duration="160" />
   <frame tileid="725" duration="160" />
  </animation>
 </tile>
 <tile id="1621">
  <animation>
   <frame tileid="1621" duration="160" />
   <frame tileid="726" duration="160" />
   <frame tileid="727" duration="160" />
  </animation>
 </tile>
 <tile id="1622">
  <animation>
   <frame tileid="1622" duration="160" />
   <frame tileid="814" duration="160" />
   <frame tileid="815" duration="160" />
  </animation>
 </tile>
 <tile id="1625">
  <animation>
   <frame tileid="1625" duration="130" />
   <frame tileid="1581" duration="130" />
   <frame tileid="1582" duration="130" />
   <frame tileid="1583" duration="130" />
   <frame tileid="1601" duration="130" />
   <frame tileid="1602" duration="130" />
   <frame tileid="1614" duration="130" />
  </animation>
 </tile>
 <tile id="1626">
  <animation>
   <frame tileid="1626" duration="130" />
   <frame tileid="1615" duration="130" />
   <frame tileid="1616" duration="130" />
   <frame tileid="1617" duration="130" />
   <frame tileid="1618" duration="130" />
   <frame tileid="1629" duration="130" />
   <frame tileid="1630" duration="130" />
  </animation>
 </tile>
 <tile id="1668">
  <animation>
   <frame tileid="1668" duration="160" />
   <frame tileid="862" duration="160" />
   <frame tileid="863" duration="160" />
  </animation>
 </tile>
 <tile id="1669">
  <animation>
   <frame tileid="1669" duration="160" />
   <frame tileid="910" duration="160" />
   <frame tileid="911" duration="160" />
  </animation>
 </tile>
 <tile id="1700">
  <animation>
   <frame tileid="1700" duration="800" />
   <frame tileid="1664" duration="800" />
  </animation>
 </tile>
 <tile id="1701">
  <animation>
   <frame tileid="1701" duration="800" />
   <frame tileid="1665" duration="800" />
  </animation>
 </tile>
 <tile id="1710">
  <animation>
   <frame tileid="1710" duration="600" />
   <frame tileid="1631" duration="600" />
   <frame tileid="1643" duration="600" />
   <frame tileid="1644" duration="600" />
  </animation>
 </tile>
 <tile id="1711">
  <animation>
   <frame tileid="1711" duration="600" />
   <frame tileid="1645" duration="600" />
   <frame tileid="1646" duration="600" />
   <frame tileid="1647" duration="600" />
  </animation>
 </tile>
 <tile id="1726">
  <animation>
   <frame tileid="1726" duration="250" />
   <frame tileid="1707" duration="250" />
   <frame tileid="1708" duration="250" />
   <frame tileid="1709" duration="250" />
  </animation>
 </tile>
 <tile id="1727">
  <animation>
   <frame tileid="1727" duration="250" />
   <frame tileid="1712" duration="250" />
   <frame tileid="1713" duration="250" />
   <frame tileid="1714" duration="250" />
  </animation>
 </tile>
 <tile id="1748">
  <animation>
   <frame tileid="1748" duration="800" />
   <frame tileid="1666" duration="800" />
  </animation>
 </tile>
 <tile id="1753">
  <animation>
   <frame tileid="1753" duration="800" />
   <frame tileid="1677" duration="800" />
  </animation>
 </tile>
 <tile id="1756">
  <animation>
   <frame tileid="1756" duration="300" />
   <frame tileid="1725" duration="300" />
   <frame tileid="1757" duration="300" />
   <frame tileid="1760" duration="300" />
  </animation>
 </tile>
 <tile id="1759">
  <animation>
   <frame tileid="1759" duration="600" />
   <frame tileid="1648" duration="600" />
   <frame tileid="1649" duration="600" />
   <frame tileid="1650" duration="600" />
  </animation>
 </tile>
 <tile id="1774">
  <animation>
   <frame tileid="1774" duration="250" />
   <frame tileid="1719" duration="250" />
   <frame tileid="1720" duration="250" />
   <frame tileid="1721" duration="250" />
  </animation>
 </tile>
 <tile id="1775">
  <animation>
   <frame tileid="1775" duration="250" />
   <frame tileid="1722" duration="250" />
   <frame tileid="1723" duration="250" />
   <frame tileid="1724" duration="250" />
  </animation>
 </tile>
 <tile id="1803">
  <animation>
   <frame tileid="1803" duration="300" />
   <frame tileid="1761" duration="300" />
   <frame tileid="1762" duration="300" />
   <frame tileid="1767" duration="300" />
  </animation>
 </tile>
 <tile id="1804">
  <animation>
   <frame tileid="1804" duration="300" />
   <frame tileid="1768" duration="300" />
   <frame tileid="1769" duration="300" />
   <frame tileid="1770" duration="300" />
  </animation>
 </tile>
 <tile id="2131">
  <animation>
   <frame tileid="2131" duration="400" />
   <frame tileid="2055" duration="400" />
  </animation>
 </tile>
 <tile id="2132">
  <animation>
   <frame tileid="2132" duration="400" />
   <frame tileid="2056" duration="400" />
  </animation>
 </tile>
 <tile id="2137">
  <animation>
   <frame tileid="2137" duration="900" />
   <frame tileid="2095" duration="900" />
  </animation>
 </tile>
 <tile id="2138">
  <animation>
   <frame tileid="2138" duration="900" />
   <frame tileid="2096" duration="900" />
  </animation>
 </tile>
 <tile id="2141">
  <animation>
   <frame tileid="2141" duration="900" />
   <frame tileid="2097" duration="900" />
  </animation>
 </tile>
 <tile id="2142">
  <animation>
   <frame tileid="2142" duration="900" />
   <frame tileid="2103" duration="900" />
  </animation>
 </tile>
 <tile id="2185">
  <animation>
   <frame tileid="2185" duration="900" />
   <frame tileid="2104" duration="900" />
  </animation>
 </tile>
 <tile id="2186">
  <animation>
   <frame tileid="2186" duration="900" />
   <frame tileid="2134" duration="900" />
  </animation>
 </tile>
 <tile id="2189">
  <animation>
   <frame tileid="2189" duration="900" />
   <frame tileid="2135" duration="900" />
  </animation>
 </tile>
 <tile id="2190">
  <animation>
   <frame tileid="2190" duration="900" />
   <frame tileid="2143" duration="900" />
  </animation>
 </tile>
 <tile id="2203">
  <animation>
   <frame tileid="2203" duration="120" />
   <frame tileid="1773" duration="120" />
   <frame tileid="1801" duration="120" />
   <frame tileid="1802" duration="120" />
   <frame tileid="1805" duration="120" />
   <frame tileid="1808" duration="120" />
   <frame tileid="1809" duration="120" />
   <frame tileid="1810" duration="120" />
  </animation>
 </tile>
 <tile id="2204">
  <animation>
   <frame tileid="2204" duration="120" />
   <frame tileid="1815" duration="120" />
   <frame tileid="1816" duration="120" />
   <frame tileid="1817" duration="120" />
   <frame tileid="1818" duration="120" />
   <frame tileid="1821" duration="120" />
   <frame tileid="1822" duration="120" />
   <frame tileid="1823" duration="120" />
  </animation>
 </tile>
 <tile id="2205">
  <animation>
   <frame tileid="2205" duration="120" />
   <frame tileid="1849" duration="120" />
   <frame tileid="1850" duration="120" />
   <frame tileid="1863" duration="120" />
   <frame tileid="1864" duration="120" />
   <frame tileid="1865" duration="120" />
   <frame tileid="1866" duration="120" />
   <frame tileid="1869" duration="120" />
  </animation>
 </tile>
 <tile id="2233">
  <animation>
   <frame tileid="2233" duration="900" />
   <frame tileid="2144" duration="900" />
  </animation>
 </tile>
 <tile id="2234">
  <animation>
   <frame tileid="2234" duration="900" />
   <frame tileid="2145" duration="900" />
  </animation>
 </tile>
 <tile id="2237">
  <animation>
   <frame tileid="2237" duration="900" />
   <frame tileid="2146" duration="900" />
  </animation>
 </tile>
 <tile id="2238">
  <animation>
   <frame tileid="2238" duration="900" />
   <frame tileid="2151" duration="900" />
  </animation>
 </tile>
 <tile id="2251">
  <animation>
   <frame tileid="2251" duration="120" />
   <frame tileid="1870" duration="120" />
   <frame tileid="1871" duration="120" />
   <frame tileid="1896" duration="120" />
   <frame tileid="1897" duration="120" />
   <frame tileid="1898" duration="120" />
   <frame tileid="1913" duration="120" />
   <frame tileid="1914" duration="120" />
  </animation>
 </tile>
 <tile id="2252">
  <animation>
   <frame tileid="2252" duration="120" />
   <frame tileid="1917" duration="120" />
   <frame tileid="1918" duration="120" />
   <frame tileid="1919" duration="120" />
   <frame tileid="1944" duration="120" />
   <frame tileid="1945" duration="120" />
   <frame tileid="1946" duration="120" />
   <frame tileid="1947" duration="120" />
  </animation>
 </tile>
 <tile id="2253">
  <animation>
   <frame tileid="2253" duration="120" />
   <frame tileid="1948" duration="120" />
   <frame tileid="1992" duration="120" />
   <frame tileid="1993" duration="120" />
   <frame tileid="1994" duration="120" />
   <frame tileid="1995" duration="120" />
   <frame tileid="1996" duration="120" />
   <frame tileid="1997" duration="120" />
  </animation>
 </tile>
 <tile id="2299">
  <animation>
   <frame tileid="2299" duration="120" />
   <frame tileid="1998" duration="120" />
   <frame tileid="1999" duration="120" />
   <frame tileid="2000" duration="120" />
   <frame tileid="2001" duration="120" />
   <frame tileid="2002" duration="120" />
   <frame tileid="2003" duration="120" />
   <frame tileid="2004" duration="120" />
  </animation>
 </tile>
 <tile id="2300">
  <animation>
   <frame tileid="2300" duration="120" />
   <frame tileid="2005" duration="120" />
   <frame tileid="2006" duration="120" />
   <frame tileid="2007" duration="120" />
   <frame tileid="2008" duration="120" />
   <frame tileid="2040" duration="120" />
   <frame tileid="2041" duration="120" />
   <frame tileid="2042" duration="120" />
  </animation>
 </tile>
 <tile id="2301">
  <animation>
   <frame tileid="2301" duration="120" />
   <frame tileid="2043" duration="120" />
   <frame tileid="2044" duration="120" />
   <frame tileid="2045" duration="120" />
   <frame tileid="2046" duration="120" />
   <frame tileid="2047" duration="120" />
   <frame tileid="2048" duration="120" />
   <frame tileid="2049" duration="120" />
  </animation>
 </tile>
</tileset>
