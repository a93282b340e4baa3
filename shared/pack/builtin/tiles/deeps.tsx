<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="deeps" tilewidth="16" tileheight="16" tilecount="4176" columns="48">
 <image source="deeps.png" width="768" height="1392" />
 <tile id="0" type="brick" />
 <tile id="1" type="spikes" />
 <tile id="2" type="spikes" />
 <tile id="3" type="bonus">
  <properties>
   <property name="holds" value="coin" />
  </properties>
 </tile>
 <tile id="4" type="bonus">
  <properties>
   <property name="holds" value="mushroom" />
  </properties>
 </tile>
 <tile id="5" type="platform" />
 <tile id="6" type="platform" />
 <tile id="7" type="platform" />
 <tile id="8" type="platform" />
 <tile id="9" type="platform" />
 <tile id="10" type="platform" />
 <tile id="11" type="platform" />
 <tile id="12" type="platform" />
 <tile id="13" type="platform" />
 <tile id="14" type="ladder" />
 <tile id="15" type="solid" />
 <tile id="16" type="solid" />
 <tile id="17" type="solid" />
 <tile id="18" type="water">
  <animation>
   <frame tileid="18" duration="130" />
   <frame tileid="22" duration="130" />
   <frame tileid="23" duration="130" />
   <frame tileid="24" duration="130" />
   <frame tileid="25" duration="130" />
   <frame tileid="26" duration="130" />
   <frame tileid="27" duration="130" />
   <frame tileid="28" duration="130" />
  </animation>
 </tile>
 <tile id="19" type="water">
  <animation>
   <frame tileid="19" duration="130" />
   <frame tileid="29" duration="130" />
   <frame tileid="30" duration="130" />
   <frame tileid="31" duration="130" />
   <frame tileid="32" duration="130" />
   <frame tileid="33" duration="130" />
   <frame tileid="34" duration="130" />
   <frame tileid="35" duration="130" />
  </animation>
 </tile>
 <tile id="20" type="water">
  <animation>
   <frame tileid="20" duration="130" />
   <frame tileid="36" duration="130" />
   <frame tileid="37" duration="130" />
   <frame tileid="38" duration="130" />
   <frame tileid="39" duration="130" />
   <frame tileid="40" duration="130" />
   <frame tileid="41" duration="130" />
   <frame tileid="42" duration="130" />
  </animation>
 </tile>
 <tile id="21" type="water">
  <animation>
   <frame tileid="21" duration="130" />
   <frame tileid="43" duration="130" />
   <frame tileid="44" duration="130" />
   <frame tileid="45" duration="130" />
   <frame tileid="46" duration="130" />
   <frame tileid="47" duration="130" />
   <frame tileid="48" duration="130" />
   <frame tileid="49" duration="130" />
  </animation>
 </tile>
 <tile id="62" type="ladder" />
 <tile id="64" type="solid" />
 <tile id="65" type="solid" />
 <tile id="66" type="water">
  <animation>
   <frame tileid="66" duration="130" />
   <frame tileid="50" duration="130" />
   <frame tileid="51" duration="130" />
   <frame tileid="52" duration="130" />
   <frame tileid="53" duration="130" />
   <frame tileid="54" duration="130" />
   <frame tileid="55" duration="130" />
   <frame tileid="56" duration="130" />
  </animation>
 </tile>
 <tile id="67" type="water">
  <animation>
   <frame tileid="67" duration="130" />
   <frame tileid="57" duration="130" />
   <frame tileid="58" duration="130" />
   <frame tileid="59" duration="130" />
   <frame tileid="60" duration="130" />
   <frame tileid="61" duration="130" />
   <frame tileid="63" duration="130" />
   <frame tileid="70" duration="130" />
  </animation>
 </tile>
 <tile id="68" type="water">
  <animation>
   <frame tileid="68" duration="130" />
   <frame tileid="71" duration="130" />
   <frame tileid="72" duration="130" />
   <frame tileid="73" duration="130" />
   <frame tileid="74" duration="130" />
   <frame tileid="75" duration="130" />
   <frame tileid="76" duration="130" />
   <frame tileid="77" duration="130" />
  </animation>
 </tile>
 <tile id="69" type="water">
  <animation>
   <frame tileid="69" duration="130" />
   <frame tileid="78" duration="130" />
   <frame tileid="79" duration="130" />
   <frame tileid="80" duration="130" />
   <frame tileid="81" duration="130" />
   <frame tileid="82" duration="130" />
   <frame tileid="83" duration="130" />
   <frame tileid="84" duration="130" />
  </animation>
 </tile>
 <tile id="113" type="water">
  <animation>
   <frame tileid="113" duration="60" />
   <frame tileid="118" duration="60" />
   <frame tileid="119" duration="60" />
   <frame tileid="120" duration="60" />
   <frame tileid="121" duration="60" />
   <frame tileid="122" duration="60" />
   <frame tileid="123" duration="60" />
   <frame tileid="124" duration="60" />
  </animation>
 </tile>
 <tile id="114" type="water">
  <animation>
   <frame tileid="114" duration="130" />
   <frame tileid="85" duration="130" />
   <frame tileid="86" duration="130" />
   <frame tileid="87" duration="130" />
   <frame tileid="88" duration="130" />
   <frame tileid="89" duration="130" />
   <frame tileid="90" duration="130" />
   <frame tileid="91" duration="130" />
  </animation>
 </tile>
 <tile id="115" type="water">
  <animation>
   <frame tileid="115" duration="130" />
   <frame tileid="92" duration="130" />
   <frame tileid="93" duration="130" />
   <frame tileid="94" duration="130" />
   <frame tileid="95" duration="130" />
   <frame tileid="96" duration="130" />
   <frame tileid="97" duration="130" />
   <frame tileid="98" duration="130" />
  </animation>
 </tile>
 <tile id="116" type="water">
  <animation>
   <frame tileid="116" duration="130" />
   <frame tileid="99" duration="130" />
   <frame tileid="100" duration="130" />
   <frame tileid="101" duration="130" />
   <frame tileid="102" duration="130" />
   <frame tileid="103" duration="130" />
   <frame tileid="104" duration="130" />
   <frame tileid="105" duration="130" />
  </animation>
 </tile>
 <tile id="117" type="water">
  <animation>
   <frame tileid="117" duration="130" />
   <frame tileid="106" duration="130" />
   <frame tileid="107" duration="130" />
   <frame tileid="108" duration="130" />
   <frame tileid="109" duration="130" />
   <frame tileid="110" duration="130" />
   <frame tileid="111" duration="130" />
   <frame tileid="112" duration="130" />
  </animation>
 </tile>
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
 <tile id="161" type="water">
  <animation>
   <frame tileid="161" duration="60" />
   <frame tileid="125" duration="60" />
   <frame tileid="126" duration="60" />
   <frame tileid="127" duration="60" />
   <frame tileid="128" duration="60" />
   <frame tileid="129" duration="60" />
   <frame tileid="130" duration="60" />
   <frame tileid="131" duration="60" />
  </animation>
 </tile>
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
 <tile id="189" type="solid" />
 <tile id="190" type="solid" />
 <tile id="191" type="solid" />
 <tile id="192" type="solid" />
 <tile id="193" type="solid" />
 <tile id="194" type="solid" />
 <tile id="195" type="solid" />
 <tile id="196" type="solid" />
 <tile id="197" type="solid" />
 <tile id="198" type="solid" />
 <tile id="199" type="solid" />
 <tile id="200" type="solid" />
 <tile id="201" type="solid" />
 <tile id="202" type="solid" />
 <tile id="203" type="solid" />
 <tile id="204" type="solid" />
 <tile id="205" type="solid" />
 <tile id="206" type="solid" />
 <tile id="207" type="solid" />
 <tile id="208" type="solid" />
 <tile id="209" type="solid" />
 <tile id="210" type="solid" />
 <tile id="211" type="solid" />
 <tile id="212" type="solid" />
 <tile id="213" type="solid" />
 <tile id="214" type="solid" />
 <tile id="215" type="solid" />
 <tile id="216" type="solid" />
 <tile id="217" type="solid" />
 <tile id="240" type="solid" />
 <tile id="241" type="solid" />
 <tile id="242" type="solid" />
 <tile id="243" type="solid" />
 <tile id="244" type="solid" />
 <tile id="245" type="solid" />
 <tile id="248" type="solid" />
 <tile id="249" type="solid" />
 <tile id="253" type="solid" />
 <tile id="254" type="solid" />
 <tile id="255" type="solid" />
 <tile id="256" type="solid" />
 <tile id="257" type="solid" />
 <tile id="258" type="solid" />
 <tile id="261" type="solid" />
 <tile id="262" type="solid" />
 <tile id="263" type="solid" />
 <tile id="264" type="solid" />
 <tile id="265" type="solid" />
 <tile id="288" type="solid" />
 <tile id="289" type="solid" />
 <tile id="290" type="solid" />
 <tile id="291" type="solid" />
 <tile id="292" type="solid" />
 <tile id="293" type="solid" />
 <tile id="294" type="solid" />
 <tile id="295" type="solid" />
 <tile id="296" type="solid" />
 <tile id="297" type="solid" />
 <tile id="298" type="solid" />
 <tile id="299" type="solid" />
 <tile id="300" type="solid" />
 <tile id="301" type="solid" />
 <tile id="302" type="solid" />
 <tile id="303" type="solid" />
 <tile id="304" type="solid" />
 <tile id="305" type="solid" />
 <tile id="306" type="solid" />
 <tile id="307" type="solid" />
 <tile id="308" type="solid" />
 <tile id="309" type="solid" />
 <tile id="310" type="solid" />
 <tile id="311" type="solid" />
 <tile id="312" type="solid" />
 <tile id="313" type="solid" />
 <tile id="314" type="solid" />
 <tile id="315" type="solid" />
 <tile id="316" type="solid" />
 <tile id="317" type="solid" />
 <tile id="318" type="solid" />
 <tile id="319" type="solid" />
 <tile id="320" type="solid" />
 <tile id="321" type="solid" />
 <tile id="322" type="solid" />
 <tile id="323" type="solid" />
 <tile id="324" type="solid" />
 <tile id="325" type="solid" />
 <tile id="326" type="solid" />
 <tile id="327" type="solid" />
 <tile id="328" type="solid" />
 <tile id="329" type="solid" />
 <tile id="330" type="solid" />
 <tile id="331" type="solid" />
 <tile id="332" type="solid" />
 <tile id="333" type="solid" />
 <tile id="334" type="solid" />
 <tile id="335" type="solid" />
 <tile id="336" type="solid" />
 <tile id="337" type="solid" />
 <tile id="338" type="solid" />
 <tile id="339" type="solid" />
 <tile id="340" type="solid" />
 <tile id="341" type="solid" />
 <tile id="342" type="solid" />
 <tile id="343" type="solid" />
 <tile id="344" type="solid" />
 <tile id="345" type="solid" />
 <tile id="346" type="solid" />
 <tile id="347" type="solid" />
 <tile id="348" type="solid" />
 <tile id="349" type="solid" />
 <tile id="350" type="solid" />
 <tile id="351" type="solid" />
 <tile id="352" type="solid" />
 <tile id="353" type="solid" />
 <tile id="354" type="solid" />
 <tile id="355" type="solid" />
 <tile id="356" type="solid" />
 <tile id="357" type="solid" />
 <tile id="358" type="solid" />
 <tile id="359" type="solid" />
 <tile id="360" type="solid" />
 <tile id="361" type="solid" />
 <tile id="362" type="solid" />
 <tile id="363" type="solid" />
 <tile id="364" type="solid" />
 <tile id="365" type="solid" />
 <tile id="366" type="solid" />
 <tile id="367" type="solid" />
 <tile id="368" type="solid" />
 <tile id="369" type="solid" />
 <tile id="370" type="solid" />
 <tile id="371" type="solid" />
 <tile id="372" type="solid" />
 <tile id="373" type="solid" />
 <tile id="374" type="solid" />
 <tile id="375" type="solid" />
 <tile id="376" type="solid" />
 <tile id="377" type="solid" />
 <tile id="378" type="solid" />
 <tile id="379" type="solid" />
 <tile id="380" type="solid" />
 <tile id="381" type="solid" />
 <tile id="382" type="solid" />
 <tile id="383" type="solid" />
 <tile id="384" type="solid" />
 <tile id="385" type="solid" />
 <tile id="386" type="solid" />
 <tile id="387" type="solid" />
 <tile id="388" type="solid" />
 <tile id="389" type="solid" />
 <tile id="390" type="solid" />
 <tile id="391" type="solid" />
 <tile id="392" type="solid" />
 <tile id="393" type="solid" />
 <tile id="394" type="solid" />
 <tile id="395" type="solid" />
 <tile id="396" type="solid" />
 <tile id="397" type="solid" />
 <tile id="398" type="solid" />
 <tile id="399" type="solid" />
 <tile id="400" type="solid" />
 <tile id="401" type="solid" />
 <tile id="402" type="solid" />
 <tile id="403" type="solid" />
 <tile id="404" type="solid" />
 <tile id="405" type="solid" />
 <tile id="406" type="solid" />
 <tile id="407" type="solid" />
 <tile id="408" type="solid" />
 <tile id="409" type="solid" />
 <tile id="410" type="solid" />
 <tile id="411" type="solid" />
 <tile id="412" type="solid" />
 <tile id="413" type="solid" />
 <tile id="414" type="solid" />
 <tile id="415" type="solid" />
 <tile id="416" type="solid" />
 <tile id="417" type="solid" />
 <tile id="418" type="solid" />
 <tile id="419" type="solid" />
 <tile id="420" type="solid" />
 <tile id="421" type="solid" />
 <tile id="422" type="solid" />
 <tile id="423" type="solid" />
 <tile id="424" type="solid" />
 <tile id="425" type="solid" />
 <tile id="426" type="solid" />
 <tile id="427" type="solid" />
 <tile id="428" type="solid" />
 <tile id="429" type="solid" />
 <tile id="430" type="solid" />
 <tile id="431" type="solid" />
 <tile id="432" type="solid" />
 <tile id="433" type="solid" />
 <tile id="434" type="solid" />
 <tile id="435" type="solid" />
 <tile id="436" type="solid" />
 <tile id="437" type="solid" />
 <tile id="438" type="solid" />
 <tile id="439" type="solid" />
 <tile id="440" type="solid" />
 <tile id="441" type="solid" />
 <tile id="442" type="solid" />
 <tile id="443" type="solid" />
 <tile id="444" type="solid" />
 <tile id="445" type="solid" />
 <tile id="446" type="solid" />
 <tile id="447" type="solid" />
 <tile id="448" type="solid" />
 <tile id="449" type="solid" />
 <tile id="450" type="solid" />
 <tile id="451" type="solid" />
 <tile id="452" type="solid" />
 <tile id="453" type="solid" />
 <tile id="454" type="solid" />
 <tile id="455" type="solid" />
 <tile id="456" type="solid" />
 <tile id="457" type="solid" />
 <tile id="458" type="solid" />
 <tile id="459" type="solid" />
 <tile id="460" type="solid" />
 <tile id="461" type="solid" />
 <tile id="462" type="solid" />
 <tile id="463" type="solid" />
 <tile id="464" type="solid" />
 <tile id="465" type="solid" />
 <tile id="466" type="solid" />
 <tile id="467" type="solid" />
 <tile id="468" type="solid" />
 <tile id="469" type="solid" />
 <tile id="470" type="solid" />
 <tile id="471" type="solid" />
 <tile id="472" type="solid" />
 <tile id="473" type="solid" />
 <tile id="474" type="solid" />
 <tile id="475" type="solid" />
 <tile id="476" type="solid" />
 <tile id="477" type="solid" />
 <tile id="478" type="solid" />
 <tile id="479" type="solid" />
 <tile id="480" type="solid" />
 <tile id="481" type="solid" />
 <tile id="482" type="solid" />
 <tile id="483" type="solid" />
 <tile id="484" type="solid" />
 <tile id="485" type="solid" />
 <tile id="486" type="solid" />
 <tile id="487" type="solid" />
 <tile id="488" type="solid" />
 <tile id="489" type="solid" />
 <tile id="490" type="solid" />
 <tile id="491" type="solid" />
 <tile id="492" type="solid" />
 <tile id="493" type="solid" />
 <tile id="494" type="solid" />
 <tile id="495" type="solid" />
 <tile id="496" type="solid" />
 <tile id="497" type="solid" />
 <tile id="498" type="solid" />
 <tile id="499" type="solid" />
 <tile id="500" type="solid" />
 <tile id="501" type="solid" />
 <tile id="502" type="solid" />
 <tile id="503" type="solid" />
 <tile id="504" type="solid" />
 <tile id="505" type="solid" />
 <tile id="506" type="solid" />
 <tile id="507" type="solid" />
 <tile id="508" type="solid" />
 <tile id="509" type="solid" />
 <tile id="510" type="solid" />
 <tile id="511" type="solid" />
 <tile id="512" type="solid" />
 <tile id="513" type="solid" />
 <tile id="514" type="solid" />
 <tile id="515" type="solid" />
 <tile id="516" type="solid" />
 <tile id="517" type="solid" />
 <tile id="518" type="solid" />
 <tile id="519" type="solid" />
 <tile id="520" type="solid" />
 <tile id="521" type="solid" />
 <tile id="522" type="solid" />
 <tile id="523" type="solid" />
 <tile id="524" type="solid" />
 <tile id="525" type="solid" />
 <tile id="526" type="solid" />
 <tile id="527" type="solid" />
 <tile id="528" type="solid" />
 <tile id="529" type="solid" />
 <tile id="530" type="solid" />
 <tile id="531" type="solid" />
 <tile id="532" type="solid" />
 <tile id="533" type="solid" />
 <tile id="534" type="solid" />
 <tile id="535" type="solid" />
 <tile id="536" type="solid" />
 <tile id="537" type="solid" />
 <tile id="538" type="solid" />
 <tile id="539" type="solid" />
 <tile id="540" type="solid" />
 <tile id="541" type="solid" />
 <tile id="542" type="solid" />
 <tile id="543" type="solid" />
 <tile id="544" type="solid" />
 <tile id="545" type="solid" />
 <tile id="546" type="solid" />
 <tile id="547" type="solid" />
 <tile id="548" type="solid" />
 <tile id="549" type="solid" />
 <tile id="550" type="solid" />
 <tile id="551" type="solid" />
 <tile id="552" type="solid" />
 <tile id="553" type="solid" />
 <tile id="554" type="solid" />
 <tile id="555" type="solid" />
 <tile id="556" type="solid" />
 <tile id="557" type="solid" />
 <tile id="558" type="solid" />
 <tile id="559" type="solid" />
 <tile id="560" type="solid" />
 <tile id="561" type="solid" />
 <tile id="562" type="solid" />
 <tile id="563" type="solid" />
 <tile id="564" type="solid" />
 <tile id="565" type="solid" />
 <tile id="566" type="solid" />
 <tile id="567" type="solid" />
 <tile id="568" type="solid" />
 <tile id="569" type="solid" />
 <tile id="570" type="solid" />
 <tile id="571" type="solid" />
 <tile id="572" type="solid" />
 <tile id="573" type="solid" />
 <tile id="574" type="solid" />
 <tile id="575" type="solid" />
 <tile id="576" type="solid" />
 <tile id="577" type="solid" />
 <tile id="578" type="solid" />
 <tile id="579" type="solid" />
 <tile id="580" type="solid" />
 <tile id="581" type="solid" />
 <tile id="582" type="solid" />
 <tile id="583" type="solid" />
 <tile id="584" type="solid" />
 <tile id="585" type="solid" />
 <tile id="586" type="solid" />
 <tile id="587" type="solid" />
 <tile id="588" type="solid" />
 <tile id="589" type="solid" />
 <tile id="590" type="solid" />
 <tile id="591" type="solid" />
 <tile id="592" type="solid" />
 <tile id="593" type="solid" />
 <tile id="594" type="solid" />
 <tile id="595" type="solid" />
 <tile id="596" type="solid" />
 <tile id="597" type="solid" />
 <tile id="598" type="solid" />
 <tile id="599" type="solid" />
 <tile id="600" type="solid" />
 <tile id="601" type="solid" />
 <tile id="602" type="solid" />
 <tile id="603" type="solid" />
 <tile id="604" type="solid" />
 <tile id="605" type="solid" />
 <tile id="606" type="solid" />
 <tile id="607" type="solid" />
 <tile id="608" type="solid" />
 <tile id="609" type="solid" />
 <tile id="610" type="solid" />
 <tile id="611" type="solid" />
 <tile id="612" type="solid" />
 <tile id="613" type="solid" />
 <tile id="614" type="solid" />
 <tile id="615" type="solid" />
 <tile id="616" type="solid" />
 <tile id="617" type="solid" />
 <tile id="618" type="solid" />
 <tile id="619" type="solid" />
 <tile id="620" type="solid" />
 <tile id="621" type="solid" />
 <tile id="622" type="solid" />
 <tile id="623" type="solid" />
 <tile id="624" type="solid" />
 <tile id="625" type="solid" />
 <tile id="626" type="solid" />
 <tile id="627" type="solid" />
 <tile id="628" type="solid" />
 <tile id="629" type="solid" />
 <tile id="630" type="solid" />
 <tile id="631" type="solid" />
 <tile id="632" type="solid" />
 <tile id="633" type="solid" />
 <tile id="634" type="solid" />
 <tile id="635" type="solid" />
 <tile id="636" type="solid" />
 <tile id="637" type="solid" />
 <tile id="638" type="solid" />
 <tile id="639" type="solid" />
 <tile id="640" type="solid" />
 <tile id="641" type="solid" />
 <tile id="642" type="solid" />
 <tile id="643" type="solid" />
 <tile id="644" type="solid" />
 <tile id="645" type="solid" />
 <tile id="646" type="solid" />
 <tile id="647" type="solid" />
 <tile id="648" type="solid" />
 <tile id="649" type="solid" />
 <tile id="650" type="solid" />
 <tile id="651" type="solid" />
 <tile id="652" type="solid" />
 <tile id="653" type="solid" />
 <tile id="654" type="solid" />
 <tile id="655" type="solid" />
 <tile id="656" type="solid" />
 <tile id="657" type="solid" />
 <tile id="658" type="solid" />
 <tile id="659" type="solid" />
 <tile id="660" type="solid" />
 <tile id="661" type="solid" />
 <tile id="662" type="solid" />
 <tile id="663" type="solid" />
 <tile id="664" type="solid" />
 <tile id="665" type="solid" />
 <tile id="666" type="solid" />
 <tile id="667" type="solid" />
 <tile id="668" type="solid" />
 <tile id="669" type="solid" />
 <tile id="670" type="solid" />
 <tile id="671" type="solid" />
 <tile id="672" type="solid" />
 <tile id="673" type="solid" />
 <tile id="674" type="solid" />
 <tile id="675" type="solid" />
 <tile id="676" type="solid" />
 <tile id="677" type="solid" />
 <tile id="678" type="solid" />
 <tile id="679" type="solid" />
 <tile id="680" type="solid" />
 <tile id="681" type="solid" />
 <tile id="682" type="solid" />
 <tile id="683" type="solid" />
 <tile id="684" type="solid" />
 <tile id="685" type="solid" />
 <tile id="686" type="solid" />
 <tile id="687" type="solid" />
 <tile id="688" type="solid" />
 <tile id="689" type="solid" />
 <tile id="690" type="solid" />
 <tile id="691" type="solid" />
 <tile id="692" type="solid" />
 <tile id="693" type="solid" />
 <tile id="694" type="solid" />
 <tile id="695" type="solid" />
 <tile id="696" type="solid" />
 <tile id="697" type="solid" />
 <tile id="698" type="solid" />
 <tile id="699" type="solid" />
 <tile id="700" type="solid" />
 <tile id="701" type="solid" />
 <tile id="702" type="solid" />
 <tile id="703" type="solid" />
 <tile id="704" type="solid" />
 <tile id="705" type="solid" />
 <tile id="706" type="solid" />
 <tile id="707" type="solid" />
 <tile id="708" type="solid" />
 <tile id="709" type="solid" />
 <tile id="710" type="solid" />
 <tile id="711" type="solid" />
 <tile id="712" type="solid" />
 <tile id="713" type="solid" />
 <tile id="714" type="solid" />
 <tile id="715" type="solid" />
 <tile id="716" type="solid" />
 <tile id="717" type="solid" />
 <tile id="718" type="solid" />
 <tile id="719" type="solid" />
 <tile id="720" type="solid" />
 <tile id="721" type="solid" />
 <tile id="722" type="solid" />
 <tile id="723" type="solid" />
 <tile id="724" type="solid" />
 <tile id="725" type="solid" />
 <tile id="726" type="solid" />
 <tile id="727" type="solid" />
 <tile id="728" type="solid" />
 <tile id="729" type="solid" />
 <tile id="730" type="solid" />
 <tile id="731" type="solid" />
 <tile id="732" type="solid" />
 <tile id="733" type="solid" />
 <tile id="734" type="solid" />
 <tile id="735" type="solid" />
 <tile id="736" type="solid" />
 <tile id="737" type="solid" />
 <tile id="738" type="solid" />
 <tile id="739" type="solid" />
 <tile id="740" type="solid" />
 <tile id="741" type="solid" />
 <tile id="742" type="solid" />
 <tile id="743" type="solid" />
 <tile id="744" type="solid" />
 <tile id="745" type="solid" />
 <tile id="746" type="solid" />
 <tile id="747" type="solid" />
 <tile id="748" type="solid" />
 <tile id="749" type="solid" />
 <tile id="750" type="solid" />
 <tile id="751" type="solid" />
 <tile id="752" type="solid" />
 <tile id="753" type="solid" />
 <tile id="754" type="solid" />
 <tile id="755" type="solid" />
 <tile id="756" type="solid" />
 <tile id="757" type="solid" />
 <tile id="758" type="solid" />
 <tile id="759" type="solid" />
 <tile id="760" type="solid" />
 <tile id="761" type="solid" />
 <tile id="762" type="solid" />
 <tile id="763" type="solid" />
 <tile id="764" type="solid" />
 <tile id="765" type="solid" />
 <tile id="766" type="solid" />
 <tile id="767" type="solid" />
 <tile id="768" type="solid" />
 <tile id="769" type="solid" />
 <tile id="770" type="solid" />
 <tile id="771" type="solid" />
 <tile id="772" type="solid" />
 <tile id="773" type="solid" />
 <tile id="774" type="solid" />
 <tile id="775" type="solid" />
 <tile id="776" type="solid" />
 <tile id="777" type="solid" />
 <tile id="778" type="solid" />
 <tile id="779" type="solid" />
 <tile id="780" type="solid" />
 <tile id="781" type="solid" />
 <tile id="782" type="solid" />
 <tile id="783" type="solid" />
 <tile id="784" type="solid" />
 <tile id="785" type="solid" />
 <tile id="786" type="solid" />
 <tile id="787" type="solid" />
 <tile id="788" type="solid" />
 <tile id="789" type="solid" />
 <tile id="790" type="solid" />
 <tile id="791" type="solid" />
 <tile id="792" type="solid" />
 <tile id="793" type="solid" />
 <tile id="794" type="solid" />
 <tile id="795" type="solid" />
 <tile id="796" type="solid" />
 <tile id="797" type="solid" />
 <tile id="798" type="solid" />
 <tile id="799" type="solid" />
 <tile id="800" type="solid" />
 <tile id="801" type="solid" />
 <tile id="802" type="solid" />
 <tile id="803" type="solid" />
 <tile id="804" type="solid" />
 <tile id="805" type="solid" />
 <tile id="806" type="solid" />
 <tile id="807" type="solid" />
 <tile id="808" type="solid" />
 <tile id="809" type="solid" />
 <tile id="810" type="solid" />
 <tile id="811" type="solid" />
 <tile id="812" type="solid" />
 <tile id="813" type="solid" />
 <tile id="814" type="solid" />
 <tile id="815" type="solid" />
 <tile id="816" type="solid" />
 <tile id="817" type="solid" />
 <tile id="818" type="solid" />
 <tile id="819" type="solid" />
 <tile id="820" type="solid" />
 <tile id="821" type="solid" />
 <tile id="822" type="solid" />
 <tile id="823" type="solid" />
 <tile id="824" type="solid" />
 <tile id="825" type="solid" />
 <tile id="826" type="solid" />
 <tile id="827" type="solid" />
 <tile id="828" type="solid" />
 <tile id="829" type="solid" />
 <tile id="830" type="solid" />
 <tile id="831" type="solid" />
 <tile id="832" type="solid" />
 <tile id="833" type="solid" />
 <tile id="834" type="solid" />
 <tile id="835" type="solid" />
 <tile id="836" type="solid" />
 <tile id="837" type="solid" />
 <tile id="838" type="solid" />
 <tile id="839" type="solid" />
 <tile id="840" type="solid" />
 <tile id="841" type="solid" />
 <tile id="842" type="solid" />
 <tile id="843" type="solid" />
 <tile id="844" type="solid" />
 <tile id="845" type="solid" />
 <tile id="846" type="solid" />
 <tile id="847" type="solid" />
 <tile id="848" type="solid" />
 <tile id="849" type="solid" />
 <tile id="850" type="solid" />
 <tile id="851" type="solid" />
 <tile id="852" type="solid" />
 <tile id="853" type="solid" />
 <tile id="854" type="solid" />
 <tile id="855" type="solid" />
 <tile id="856" type="solid" />
 <tile id="857" type="solid" />
 <tile id="858" type="solid" />
 <tile id="859" type="solid" />
 <tile id="860" type="solid" />
 <tile id="861" type="solid" />
 <tile id="862" type="solid" />
 <tile id="863" type="solid" />
 <tile id="864" type="solid" />
 <tile id="865" type="solid" />
 <tile id="866" type="solid" />
 <tile id="867" type="solid" />
 <tile id="868" type="solid" />
 <tile id="869" type="solid" />
 <tile id="870" type="solid" />
 <tile id="871" type="solid" />
 <tile id="872" type="solid" />
 <tile id="873" type="solid" />
 <tile id="874" type="solid" />
 <tile id="875" type="solid" />
 <tile id="876" type="solid" />
 <tile id="877" type="solid" />
 <tile id="878" type="solid" />
 <tile id="879" type="solid" />
 <tile id="880" type="solid" />
 <tile id="881" type="solid" />
 <tile id="882" type="solid" />
 <tile id="883" type="solid" />
 <tile id="884" type="solid" />
 <tile id="885" type="solid" />
 <tile id="886" type="solid" />
 <tile id="887" type="solid" />
 <tile id="888" type="solid" />
 <tile id="889" type="solid" />
 <tile id="890" type="solid" />
 <tile id="891" type="solid" />
 <tile id="892" type="solid" />
 <tile id="893" type="solid" />
 <tile id="894" type="solid" />
 <tile id="895" type="solid" />
 <tile id="896" type="solid" />
 <tile id="897" type="solid" />
 <tile id="898" type="solid" />
 <tile id="899" type="solid" />
 <tile id="900" type="solid" />
 <tile id="901" type="solid" />
 <tile id="902" type="solid" />
 <tile id="903" type="solid" />
 <tile id="904" type="solid" />
 <tile id="905" type="solid" />
 <tile id="906" type="solid" />
 <tile id="907" type="solid" />
 <tile id="908" type="solid" />
 <tile id="909" type="solid" />
 <tile id="910" type="solid" />
 <tile id="911" type="solid" />
 <tile id="912" type="solid" />
 <tile id="913" type="solid" />
 <tile id="914" type="solid" />
 <tile id="915" type="solid" />
 <tile id="916" type="solid" />
 <tile id="917" type="solid" />
 <tile id="918" type="solid" />
 <tile id="919" type="solid" />
 <tile id="920" type="solid" />
 <tile id="921" type="solid" />
 <tile id="922" type="solid" />
 <tile id="923" type="solid" />
 <tile id="924" type="solid" />
 <tile id="925" type="solid" />
 <tile id="926" type="solid" />
 <tile id="927" type="solid" />
 <tile id="928" type="solid" />
 <tile id="929" type="solid" />
 <tile id="930" type="solid" />
 <tile id="931" type="solid" />
 <tile id="932" type="solid" />
 <tile id="933" type="solid" />
 <tile id="934" type="solid" />
 <tile id="935" type="solid" />
 <tile id="936" type="solid" />
 <tile id="937" type="solid" />
 <tile id="938" type="solid" />
 <tile id="939" type="solid" />
 <tile id="940" type="solid" />
 <tile id="941" type="solid" />
 <tile id="942" type="solid" />
 <tile id="943" type="solid" />
 <tile id="944" type="solid" />
 <tile id="945" type="solid" />
 <tile id="946" type="solid" />
 <tile id="947" type="solid" />
 <tile id="948" type="solid" />
 <tile id="949" type="solid" />
 <tile id="950" type="solid" />
 <tile id="951" type="solid" />
 <tile id="952" type="solid" />
 <tile id="953" type="solid" />
 <tile id="954" type="solid" />
 <tile id="955" type="solid" />
 <tile id="956" type="solid" />
 <tile id="957" type="solid" />
 <tile id="958" type="solid" />
 <tile id="959" type="solid" />
 <tile id="960" type="solid" />
 <tile id="961" type="solid" />
 <tile id="962" type="solid" />
 <tile id="963" type="solid" />
 <tile id="964" type="solid" />
 <tile id="965" type="solid" />
 <tile id="966" type="solid" />
 <tile id="967" type="solid" />
 <tile id="968" type="solid" />
 <tile id="969" type="solid" />
 <tile id="970" type="solid" />
 <tile id="971" type="solid" />
 <tile id="972" type="solid" />
 <tile id="973" type="solid" />
 <tile id="974" type="solid" />
 <tile id="975" type="solid" />
 <tile id="976" type="solid" />
 <tile id="977" type="solid" />
 <tile id="978" type="solid" />
 <tile id="979" type="solid" />
 <tile id="980" type="solid" />
 <tile id="981" type="solid" />
 <tile id="982" type="solid" />
 <tile id="983" type="solid" />
 <tile id="984" type="solid" />
 <tile id="985" type="solid" />
 <tile id="986" type="solid" />
 <tile id="987" type="solid" />
 <tile id="988" type="solid" />
 <tile id="989" type="solid" />
 <tile id="990" type="solid" />
 <tile id="991" type="solid" />
 <tile id="992" type="solid" />
 <tile id="993" type="solid" />
 <tile id="994" type="solid" />
 <tile id="995" type="solid" />
 <tile id="996" type="solid" />
 <tile id="997" type="solid" />
 <tile id="998" type="solid" />
 <tile id="999" type="solid" />
 <tile id="1000" type="solid" />
 <tile id="1001" type="solid" />
 <tile id="1002" type="solid" />
 <tile id="1003" type="solid" />
 <tile id="1004" type="solid" />
 <tile id="1005" type="solid" />
 <tile id="1006" type="solid" />
 <tile id="1007" type="solid" />
 <tile id="1008" type="solid" />
 <tile id="1009" type="solid" />
 <tile id="1010" type="solid" />
 <tile id="1011" type="solid" />
 <tile id="1012" type="solid" />
 <tile id="1013" type="solid" />
 <tile id="1014" type="solid" />
 <tile id="1015" type="solid" />
 <tile id="1016" type="solid" />
 <tile id="1017" type="solid" />
 <tile id="1018" type="solid" />
 <tile id="1019" type="solid" />
 <tile id="1020" type="solid" />
 <tile id="1021" type="solid" />
 <tile id="1022" type="solid" />
 <tile id="1023" type="solid" />
 <tile id="1024" type="solid" />
 <tile id="1025" type="solid" />
 <tile id="1026" type="solid" />
 <tile id="1027" type="solid" />
 <tile id="1028" type="solid" />
 <tile id="1029" type="solid" />
 <tile id="1030" type="solid" />
 <tile id="1031" type="solid" />
 <tile id="1032" type="solid" />
 <tile id="1033" type="solid" />
 <tile id="1034" type="solid" />
 <tile id="1035" type="solid" />
 <tile id="1036" type="solid" />
 <tile id="1037" type="solid" />
 <tile id="1038" type="solid" />
 <tile id="1039" type="solid" />
 <tile id="1040" type="solid" />
 <tile id="1041" type="solid" />
 <tile id="1042" type="solid" />
 <tile id="1043" type="solid" />
 <tile id="1044" type="solid" />
 <tile id="1045" type="solid" />
 <tile id="1046" type="solid" />
 <tile id="1047" type="solid" />
 <tile id="1048" type="solid" />
 <tile id="1049" type="solid" />
 <tile id="1050" type="solid" />
 <tile id="1051" type="solid" />
 <tile id="1052" type="solid" />
 <tile id="1053" type="solid" />
 <tile id="1054" type="solid" />
 <tile id="1055" type="solid" />
 <tile id="1056" type="solid" />
 <tile id="1057" type="solid" />
 <tile id="1058" type="solid" />
 <tile id="1059" type="solid" />
 <tile id="1060" type="solid" />
 <tile id="1061" type="solid" />
 <tile id="1062" type="solid" />
 <tile id="1063" type="solid" />
 <tile id="1064" type="solid" />
 <tile id="1065" type="solid" />
 <tile id="1066" type="solid" />
 <tile id="1067" type="solid" />
 <tile id="1068" type="solid" />
 <tile id="1069" type="solid" />
 <tile id="1070" type="solid" />
 <tile id="1071" type="solid" />
 <tile id="1072" type="solid" />
 <tile id="1073" type="solid" />
 <tile id="1074" type="solid" />
 <tile id="1075" type="solid" />
 <tile id="1076" type="solid" />
 <tile id="1077" type="solid" />
 <tile id="1078" type="solid" />
 <tile id="1079" type="solid" />
 <tile id="1080" type="solid" />
 <tile id="1081" type="solid" />
 <tile id="1082" type="solid" />
 <tile id="1083" type="solid" />
 <tile id="1084" type="solid" />
 <tile id="1085" type="solid" />
 <tile id="1086" type="solid" />
 <tile id="1087" type="solid" />
 <tile id="1088" type="solid" />
 <tile id="1089" type="solid" />
 <tile id="1090" type="solid" />
 <tile id="1091" type="solid" />
 <tile id="1092" type="solid" />
 <tile id="1093" type="solid" />
 <tile id="1094" type="solid" />
 <tile id="1095" type="solid" />
 <tile id="1096" type="solid" />
 <tile id="1097" type="solid" />
 <tile id="1098" type="solid" />
 <tile id="1099" type="solid" />
 <tile id="1100" type="solid" />
 <tile id="1101" type="solid" />
 <tile id="1102" type="solid" />
 <tile id="1103" type="solid" />
 <tile id="1104" type="solid" />
 <tile id="1105" type="solid" />
 <tile id="1106" type="solid" />
 <tile id="1107" type="solid" />
 <tile id="1108" type="solid" />
 <tile id="1109" type="solid" />
 <tile id="1110" type="solid" />
 <tile id="1111" type="solid" />
 <tile id="1112" type="solid" />
 <tile id="1113" type="solid" />
 <tile id="1114" type="solid" />
 <tile id="1115" type="solid" />
 <tile id="1116" type="solid" />
 <tile id="1117" type="solid" />
 <tile id="1118" type="solid" />
 <tile id="1119" type="solid" />
 <tile id="1120" type="solid" />
 <tile id="1121" type="solid" />
 <tile id="1122" type="solid" />
 <tile id="1123" type="solid" />
 <tile id="1124" type="solid" />
 <tile id="1125" type="solid" />
 <tile id="1126" type="solid" />
 <tile id="1127" type="solid" />
 <tile id="1128" type="solid" />
 <tile id="1129" type="solid" />
 <tile id="1130" type="solid" />
 <tile id="1131" type="solid" />
 <tile id="1132" type="solid" />
 <tile id="1133" type="solid" />
 <tile id="1134" type="solid" />
 <tile id="1135" type="solid" />
 <tile id="1136" type="solid" />
 <tile id="1137" type="solid" />
 <tile id="1138" type="solid" />
 <tile id="1139" type="solid" />
 <tile id="1140" type="solid" />
 <tile id="1141" type="solid" />
 <tile id="1142" type="solid" />
 <tile id="1143" type="solid" />
 <tile id="1144" type="solid" />
 <tile id="1145" type="solid" />
 <tile id="1146" type="solid" />
 <tile id="1147" type="solid" />
 <tile id="1148" type="solid" />
 <tile id="1149" type="solid" />
 <tile id="1150" type="solid" />
 <tile id="1151" type="solid" />
 <tile id="1152" type="solid" />
 <tile id="1153" type="solid" />
 <tile id="1154" type="solid" />
 <tile id="1155" type="solid" />
 <tile id="1156" type="solid" />
 <tile id="1157" type="solid" />
 <tile id="1158" type="solid" />
 <tile id="1159" type="solid" />
 <tile id="1160" type="solid" />
 <tile id="1161" type="solid" />
 <tile id="1162" type="solid" />
 <tile id="1163" type="solid" />
 <tile id="1164" type="solid" />
 <tile id="1165" type="solid" />
 <tile id="1166" type="solid" />
 <tile id="1167" type="solid" />
 <tile id="1168" type="solid" />
 <tile id="1169" type="solid" />
 <tile id="1170" type="solid" />
 <tile id="1171" type="solid" />
 <tile id="1172" type="solid" />
 <tile id="1173" type="solid" />
 <tile id="1174" type="solid" />
 <tile id="1175" type="solid" />
 <tile id="1176" type="solid" />
 <tile id="1177" type="solid" />
 <tile id="1178" type="solid" />
 <tile id="1179" type="solid" />
 <tile id="1180" type="solid" />
 <tile id="1181" type="solid" />
 <tile id="1182" type="solid" />
 <tile id="1183" type="solid" />
 <tile id="1184" type="solid" />
 <tile id="1185" type="solid" />
 <tile id="1186" type="solid" />
 <tile id="1187" type="solid" />
 <tile id="1188" type="solid" />
 <tile id="1189" type="solid" />
 <tile id="1190" type="solid" />
 <tile id="1191" type="solid" />
 <tile id="1192" type="solid" />
 <tile id="1193" type="solid" />
 <tile id="1194" type="solid" />
 <tile id="1195" type="solid" />
 <tile id="1196" type="solid" />
 <tile id="1197" type="solid" />
 <tile id="1198" type="solid" />
 <tile id="1199" type="solid" />
 <tile id="1200" type="solid" />
 <tile id="1201" type="solid" />
 <tile id="1202" type="solid" />
 <tile id="1203" type="solid" />
 <tile id="1204" type="solid" />
 <tile id="1205" type="solid" />
 <tile id="1206" type="solid" />
 <tile id="1207" type="solid" />
 <tile id="1208" type="solid" />
 <tile id="1209" type="solid" />
 <tile id="1210" type="solid" />
 <tile id="1211" type="solid" />
 <tile id="1212" type="solid" />
 <tile id="1213" type="solid" />
 <tile id="1214" type="solid" />
 <tile id="1215" type="solid" />
 <tile id="1216" type="solid" />
 <tile id="1217" type="solid" />
 <tile id="1218" type="solid" />
 <tile id="1219" type="solid" />
 <tile id="1220" type="solid" />
 <tile id="1221" type="solid" />
 <tile id="1222" type="solid" />
 <tile id="1223" type="solid" />
 <tile id="1224" type="solid" />
 <tile id="1225" type="solid" />
 <tile id="1226" type="solid" />
 <tile id="1227" type="solid" />
 <tile id="2364">
  <animation>
   <frame tileid="2364" duration="140" />
   <frame tileid="1631" duration="140" />
   <frame tileid="1653" duration="140" />
   <frame tileid="1654" duration="140" />
  </animation>
 </tile>
 <tile id="2365">
  <animation>
   <frame tileid="2365" duration="140" />
   <frame tileid="1711" duration="140" />
   <frame tileid="1759" duration="140" />
   <frame tileid="1774" duration="140" />
  </animation>
 </tile>
 <tile id="2366">
  <animation>
   <frame tileid="2366" duration="140" />
   <frame tileid="1775" duration="140" />
   <frame tileid="1792" duration="140" />
   <frame tileid="1793" duration="140" />
  </animation>
 </tile>
 <tile id="2371">
  <animation>
   <frame tileid="2371" duration="170" />
   <frame tileid="1912" duration="170" />
   <frame tileid="1919" duration="170" />
   <frame tileid="1935" duration="170" />
   <frame tileid="1960" duration="170" />
   <frame tileid="1967" duration="170" />
   <frame tileid="1983" duration="170" />
   <frame tileid="2008" duration="170" />
  </animation>
 </tile>
 <tile id="2372">
  <animation>
   <frame tileid="2372" duration="170" />
   <frame tileid="2015" duration="170" />
   <frame tileid="2063" duration="170" />
   <frame tileid="2111" duration="170" />
   <frame tileid="2116" duration="170" />
   <frame tileid="2117" duration="170" />
   <frame tileid="2118" duration="170" />
   <frame tileid="2125" duration="170" />
  </animation>
 </tile>
 <tile id="2373">
  <animation>
   <frame tileid="2373" duration="170" />
   <frame tileid="2126" duration="170" />
   <frame tileid="2127" duration="170" />
   <frame tileid="2150" duration="170" />
   <frame tileid="2151" duration="170" />
   <frame tileid="2152" duration="170" />
   <frame tileid="2159" duration="170" />
   <frame tileid="2174" duration="170" />
  </animation>
 </tile>
 <tile id="2374">
  <animation>
   <frame tileid="2374" duration="170" />
   <frame tileid="2175" duration="170" />
   <frame tileid="2222" duration="170" />
   <frame tileid="2223" duration="170" />
   <frame tileid="2279" duration="170" />
   <frame tileid="2280" duration="170" />
   <frame tileid="2281" duration="170" />
   <frame tileid="2282" duration="170" />
  </animation>
 </tile>
 <tile id="2375">
  <animation>
   <frame tileid="2375" duration="170" />
   <frame tileid="2301" duration="170" />
   <frame tileid="2302" duration="170" />
   <frame tileid="2303" duration="170" />
   <frame tileid="2312" duration="170" />
   <frame tileid="2313" duration="170" />
   <frame tileid="2314" duration="170" />
   <frame tileid="2315" duration="170" />
  </animation>
 </tile>
 <tile id="2376">
  <animation>
   <frame tileid="2376" duration="170" />
   <frame tileid="2316" duration="170" />
   <frame tileid="2317" duration="170" />
   <frame tileid="2327" duration="170" />
   <frame tileid="2328" duration="170" />
   <frame tileid="2329" duration="170" />
   <frame tileid="2330" duration="170" />
   <frame tileid="2349" duration="170" />
  </animation>
 </tile>
 <tile id="2377">
  <animation>
   <frame tileid="2377" duration="170" />
   <frame tileid="2350" duration="170" />
   <frame tileid="2351" duration="170" />
   <frame tileid="2397" duration="170" />
   <frame tileid="2398" duration="170" />
   <frame tileid="2399" duration="170" />
   <frame tileid="2445" duration="170" />
   <frame tileid="2446" duration="170" />
  </animation>
 </tile>
 <tile id="2412">
  <animation>
   <frame tileid="2412" duration="140" />
   <frame tileid="1794" duration="140" />
   <frame tileid="1800" duration="140" />
   <frame tileid="1801" duration="140" />
  </animation>
 </tile>
 <tile id="2413">
  <animation>
   <frame tileid="2413" duration="140" />
   <frame tileid="1802" duration="140" />
   <frame tileid="1811" duration="140" />
   <frame tileid="1823" duration="140" />
  </animation>
 </tile>
 <tile id="2414">
  <animation>
   <frame tileid="2414" duration="140" />
   <frame tileid="1859" duration="140" />
   <frame tileid="1871" duration="140" />
   <frame tileid="1887" duration="140" />
  </animation>
 </tile>
 <tile id="2419">
  <animation>
   <frame tileid="2419" duration="170" />
   <frame tileid="2447" duration="170" />
   <frame tileid="2486" duration="170" />
   <frame tileid="2487" duration="170" />
   <frame tileid="2488" duration="170" />
   <frame tileid="2489" duration="170" />
   <frame tileid="2490" duration="170" />
   <frame tileid="2491" duration="170" />
  </animation>
 </tile>
 <tile id="2420">
  <animation>
   <frame tileid="2420" duration="170" />
   <frame tileid="2492" duration="170" />
   <frame tileid="2493" duration="170" />
   <frame tileid="2494" duration="170" />
   <frame tileid="2495" duration="170" />
   <frame tileid="2523" duration="170" />
   <frame tileid="2524" duration="170" />
   <frame tileid="2525" duration="170" />
  </animation>
 </tile>
 <tile id="2421">
  <animation>
   <frame tileid="2421" duration="170" />
   <frame tileid="2526" duration="170" />
   <frame tileid="2527" duration="170" />
   <frame tileid="2528" duration="170" />
   <frame tileid="2529" duration="170" />
   <frame tileid="2530" duration="170" />
   <frame tileid="2531" duration="170" />
   <frame tileid="2532" duration="170" />
  </animation>
 </tile>
 <tile id="2422">
  <animation>
   <frame tileid="2422" duration="170" />
   <frame tileid="2533" duration="170" />
   <frame tileid="2534" duration="170" />
   <frame tileid="2535" duration="170" />
   <frame tileid="2536" duration="170" />
   <frame tileid="2537" duration="170" />
   <frame tileid="2538" duration="170" />
   <frame tileid="2539" duration="170" />
  </animation>
 </tile>
 <tile id="2423">
  <animation>
   <frame tileid="2423" duration="170" />
   <frame tileid="2540" duration="170" />
   <frame tileid="2541" duration="170" />
   <frame tileid="2542" duration="170" />
   <frame tileid="2543" duration="170" />
   <frame tileid="2571" duration="170" />
   <frame tileid="2572" duration="170" />
   <frame tileid="2573" duration="170" />
  </animation>
 </tile>
 <tile id="2424">
  <animation>
   <frame tileid="2424" duration="170" />
   <frame tileid="2574" duration="170" />
   <frame tileid="2575" duration="170" />
   <frame tileid="2576" duration="170" />
   <frame tileid="2577" duration="170" />
   <frame tileid="2578" duration="170" />
   <frame tileid="2579" duration="170" />
   <frame tileid="2580" duration="170" />
  </animation>
 </tile>
 <tile id="2425">
  <animation>
   <frame tileid="2425" duration="170" />
   <frame tileid="2581" duration="170" />
   <frame tileid="2582" duration="170" />
   <frame tileid="2583" duration="170" />
   <frame tileid="2584" duration="170" />
   <frame tileid="2585" duration="170" />
   <frame tileid="2586" duration="170" />
   <frame tileid="2587" duration="170" />
  </animation>
 </tile>
 <tile id="2460">
  <animation>
   <frame tileid="2460" duration="140" />
   <frame tileid="1899" duration="140" />
   <frame tileid="1900" duration="140" />
   <frame tileid="1901" duration="140" />
  </animation>
 </tile>
 <tile id="2461">
  <animation>
   <frame tileid="2461" duration="140" />
   <frame tileid="1902" duration="140" />
   <frame tileid="1903" duration="140" />
   <frame tileid="1904" duration="140" />
  </animation>
 </tile>
 <tile id="2462">
  <animation>
   <frame tileid="2462" duration="140" />
   <frame tileid="1907" duration="140" />
   <frame tileid="1908" duration="140" />
   <frame tileid="1909" duration="140" />
  </animation>
 </tile>
 <tile id="2467">
  <animation>
   <frame tileid="2467" duration="170" />
   <frame tileid="2588" duration="170" />
   <frame tileid="2589" duration="170" />
   <frame tileid="2590" duration="170" />
   <frame tileid="2591" duration="170" />
   <frame tileid="2619" duration="170" />
   <frame tileid="2620" duration="170" />
   <frame tileid="2621" duration="170" />
  </animation>
 </tile>
 <tile id="2468">
  <animation>
   <frame tileid="2468" duration="170" />
   <frame tileid="2622" duration="170" />
   <frame tileid="2623" duration="170" />
   <frame tileid="2624" duration="170" />
   <frame tileid="2625" duration="170" />
   <frame tileid="2626" duration="170" />
   <frame tileid="2627" duration="170" />
   <frame tileid="2628" duration="170" />
  </animation>
 </tile>
 <tile id="2469">
  <animation>
   <frame tileid="2469" duration="170" />
   <frame tileid="2629" duration="170" />
   <frame tileid="2630" duration="170" />
   <frame tileid="2631" duration="170" />
   <frame tileid="2632" duration="170" />
   <frame tileid="2633" duration="170" />
   <frame tileid="2634" duration="170" />
   <frame tileid="2635" duration="170" />
  </animation>
 </tile>
 <tile id="2471">
  <animation>
   <frame tileid="2471" duration="170" />
   <frame tileid="2636" duration="170" />
   <frame tileid="2637" duration="170" />
   <frame tileid="2638" duration="170" />
   <frame tileid="2639" duration="170" />
   <frame tileid="2640" duration="170" />
   <frame tileid="2641" duration="170" />
   <frame tileid="2642" duration="170" />
  </animation>
 </tile>
 <tile id="2472">
  <animation>
   <frame tileid="2472" duration="170" />
   <frame tileid="2643" duration="170" />
   <frame tileid="2667" duration="170" />
   <frame tileid="2668" duration="170" />
   <frame tileid="2669" duration="170" />
   <frame tileid="2670" duration="170" />
   <frame tileid="2671" duration="170" />
   <frame tileid="2672" duration="170" />
  </animation>
 </tile>
 <tile id="2473">
  <animation>
   <frame tileid="2473" duration="170" />
   <frame tileid="2673" duration="170" />
   <frame tileid="2674" duration="170" />
   <frame tileid="2675" duration="170" />
   <frame tileid="2676" duration="170" />
   <frame tileid="2677" duration="170" />
   <frame tileid="2678" duration="170" />
   <frame tileid="2679" duration="170" />
  </animation>
 </tile>
 <tile id="2520">
  <animation>
   <frame tileid="2520" duration="170" />
   <frame tileid="2680" duration="170" />
   <frame tileid="2681" duration="170" />
   <frame tileid="2682" duration="170" />
   <frame tileid="2683" duration="170" />
   <frame tileid="2684" duration="170" />
   <frame tileid="2685" duration="170" />
   <frame tileid="2686" duration="170" />
  </animation>
 </tile>
 <tile id="2521">
  <animation>
   <frame tileid="2521" duration="170" />
   <frame tileid="2687" duration="170" />
   <frame tileid="2688" duration="170" />
   <frame tileid="2689" duration="170" />
   <frame tileid="2690" duration="170" />
   <frame tileid="2691" duration="170" />
   <frame tileid="2706" duration="170" />
   <frame tileid="2707" duration="170" />
  </animation>
 </tile>
 <tile id="2567">
  <animation>
   <frame tileid="2567" duration="170" />
   <frame tileid="2708" duration="170" />
   <frame tileid="2709" duration="170" />
   <frame tileid="2710" duration="170" />
   <frame tileid="2711" duration="170" />
   <frame tileid="2712" duration="170" />
   <frame tileid="2713" duration="170" />
   <frame tileid="2714" duration="170" />
  </animation>
 </tile>
 <tile id="2568">
  <animation>
   <frame tileid="2568" duration="170" />
   <frame tileid="2715" duration="170" />
   <frame tileid="2716" duration="170" />
   <frame tileid="2717" duration="170" />
   <frame tileid="2718" duration="170" />
   <frame tileid="2719" duration="170" />
   <frame tileid="2720" duration="170" />
   <frame tileid="2721" duration="170" />
  </animation>
 </tile>
 <tile id="2569">
  <animation>
   <frame tileid="2569" duration="170" />
   <frame tileid="2722" duration="170" />
   <frame tileid="2723" duration="170" />
   <frame tileid="2724" duration="170" />
   <frame tileid="2725" duration="170" />
   <frame tileid="2726" duration="170" />
   <frame tileid="2727" duration="170" />
   <frame tileid="2728" duration="170" />
  </animation>
 </tile>
 <tile id="2570">
  <animation>
   <frame tileid="2570" duration="170" />
   <frame tileid="2729" duration="170" />
   <frame tileid="2730" duration="170" />
   <frame tileid="2731" duration="170" />
   <frame tileid="2732" duration="170" />
   <frame tileid="2733" duration="170" />
   <frame tileid="2734" duration="170" />
   <frame tileid="2735" duration="170" />
  </animation>
 </tile>
 <tile id="2615">
  <animation>
   <frame tileid="2615" duration="170" />
   <frame tileid="2736" duration="170" />
   <frame tileid="2737" duration="170" />
   <frame tileid="2738" duration="170" />
   <frame tileid="2739" duration="170" />
   <frame tileid="2754" duration="170" />
   <frame tileid="2755" duration="170" />
   <frame tileid="2756" duration="170" />
  </animation>
 </tile>
 <tile id="2616">
  <animation>
   <frame tileid="2616" duration="170" />
   <frame tileid="2757" duration="170" />
   <frame tileid="2758" duration="170" />
   <frame tileid="2759" duration="170" />
   <frame tileid="2760" duration="170" />
   <frame tileid="2761" duration="170" />
   <frame tileid="2762" duration="170" />
   <frame tileid="2763" duration="170" />
  </animation>
 </tile>
 <tile id="2617">
  <animation>
   <frame tileid="2617" duration="170" />
   <frame tileid="2764" duration="170" />
   <frame tileid="2765" duration="170" />
   <frame tileid="2766" duration="170" />
   <frame tileid="2767" duration="170" />
   <frame tileid="2768" duration="170" />
   <frame tileid="2769" duration="170" />
   <frame tileid="2770" duration="170" />
  </animation>
 </tile>
 <tile id="2618">
  <animation>
   <frame tileid="2618" duration="170" />
   <frame tileid="2771" duration="170" />
   <frame tileid="2772" duration="170" />
   <frame tileid="2773" duration="170" />
   <frame tileid="2774" duration="170" />
   <frame tileid="2775" duration="170" />
   <frame tileid="2776" duration="170" />
   <frame tileid="2777" duration="170" />
  </animation>
 </tile>
 <tile id="2663">
  <animation>
   <frame tileid="2663" duration="170" />
   <frame tileid="2778" duration="170" />
   <frame tileid="2779" duration="170" />
   <frame tileid="2780" duration="170" />
   <frame tileid="2781" duration="170" />
   <frame tileid="2782" duration="170" />
   <frame tileid="2783" duration="170" />
   <frame tileid="2784" duration="170" />
  </animation>
 </tile>
 <tile id="2664">
  <animation>
   <frame tileid="2664" duration="170" />
   <frame tileid="2785" duration="170" />
   <frame tileid="2786" duration="170" />
   <frame tileid="2787" duration="170" />
   <frame tileid="2802" duration="170" />
   <frame tileid="2803" duration="170" />
   <frame tileid="2804" duration="170" />
   <frame tileid="2805" duration="170" />
  </animation>
 </tile>
 <tile id="2665">
  <animation>
   <frame tileid="2665" duration="170" />
   <frame tileid="2806" duration="170" />
   <frame tileid="2807" duration="170" />
   <frame tileid="2808" duration="170" />
   <frame tileid="2809" duration="170" />
   <frame tileid="2810" duration="170" />
   <frame tileid="2811" duration="170" />
   <frame tileid="2812" duration="170" />
  </animation>
 </tile>
 <tile id="2815">
  <animation>
   <frame tileid="2815" duration="60" />
   <frame tileid="2818" duration="60" />
   <frame tileid="2819" duration="60" />
   <frame tileid="2820" duration="60" />
  </animation>
 </tile>
 <tile id="2816">
  <animation>
   <frame tileid="2816" duration="60" />
   <frame tileid="2821" duration="60" />
   <frame tileid="2822" duration="60" />
   <frame tileid="2823" duration="60" />
  </animation>
 </tile>
 <tile id="2817">
  <animation>
   <frame tileid="2817" duration="60" />
   <frame tileid="2824" duration="60" />
   <frame tileid="2825" duration="60" />
   <frame tileid="2826" duration="60" />
  </animation>
 </tile>
 <tile id="2862">
  <animation>
   <frame tileid="2862" duration="60" />
   <frame tileid="2827" duration="60" />
   <frame tileid="2828" duration="60" />
   <frame tileid="2829" duration="60" />
  </animation>
 </tile>
 <tile id="2863">
  <animation>
   <frame tileid="2863" duration="60" />
   <frame tileid="2830" duration="60" />
   <frame tileid="2831" duration="60" />
   <frame tileid="2832" duration="60" />
  </animation>
 </tile>
 <tile id="2864">
  <animation>
   <frame tileid="2864" duration="60" />
   <frame tileid="2833" duration="60" />
   <frame tileid="2834" duration="60" />
   <frame tileid="2835" duration="60" />
  </animation>
 </tile>
 <tile id="2872">
  <animation>
   <frame tileid="2872" duration="60" />
   <frame tileid="2877" duration="60" />
   <frame tileid="2878" duration="60" />
   <frame tileid="2879" duration="60" />
  </animation>
 </tile>
 <tile id="2873">
  <animation>
   <frame tileid="2873" duration="60" />
   <frame tileid="2880" duration="60" />
   <frame tileid="2881" duration="60" />
   <frame tileid="2882" duration="60" />
  </animation>
 </tile>
 <tile id="2874">
  <animation>
   <frame tileid="2874" duration="60" />
   <frame tileid="2883" duration="60" />
   <frame tileid="2884" duration="60" />
   <frame tileid="2885" duration="60" />
  </animation>
 </tile>
 <tile id="2910">
  <animation>
   <frame tileid="2910" duration="60" />
   <frame tileid="2840" duration="60" />
   <frame tileid="2841" duration="60" />
   <frame tileid="2842" duration="60" />
  </animation>
 </tile>
 <tile id="2911">
  <animation>
   <frame tileid="2911" duration="60" />
   <frame tileid="2843" duration="60" />
   <frame tileid="2844" duration="60" />
   <frame tileid="2845" duration="60" />
  </animation>
 </tile>
 <tile id="2912">
  <animation>
   <frame tileid="2912" duration="60" />
   <frame tileid="2846" duration="60" />
   <frame tileid="2847" duration="60" />
   <frame tileid="2848" duration="60" />
  </animation>
 </tile>
 <tile id="2913">
  <animation>
   <frame tileid="2913" duration="60" />
   <frame tileid="2849" duration="60" />
   <frame tileid="2850" duration="60" />
   <frame tileid="2851" duration="60" />
  </animation>
 </tile>
 <tile id="2921">
  <animation>
   <frame tileid="2921" duration="60" />
   <frame tileid="2886" duration="60" />
   <frame tileid="2887" duration="60" />
   <frame tileid="2888" duration="60" />
  </animation>
 </tile>
 <tile id="2922">
  <animation>
   <frame tileid="2922" duration="60" />
   <frame tileid="2889" duration="60" />
   <frame tileid="2890" duration="60" />
   <frame tileid="2891" duration="60" />
  </animation>
 </tile>
 <tile id="2923">
  <animation>
   <frame tileid="2923" duration="60" />
   <frame tileid="2892" duration="60" />
   <frame tileid="2893" duration="60" />
   <frame tileid="2894" duration="60" />
  </animation>
 </tile>
 <tile id="2959">
  <animation>
   <frame tileid="2959" duration="60" />
   <frame tileid="2852" duration="60" />
   <frame tileid="2853" duration="60" />
   <frame tileid="2854" duration="60" />
  </animation>
 </tile>
 <tile id="2960">
  <animation>
   <frame tileid="2960" duration="60" />
   <frame tileid="2855" duration="60" />
   <frame tileid="2856" duration="60" />
   <frame tileid="2857" duration="60" />
  </animation>
 </tile>
 <tile id="2961">
  <animation>
   <frame tileid="2961" duration="60" />
   <frame tileid="2858" duration="60" />
   <frame tileid="2859" duration="60" />
   <frame tileid="2860" duration="60" />
  </animation>
 </tile>
 <tile id="2968">
  <animation>
   <frame tileid="2968" duration="60" />
   <frame tileid="2895" duration="60" />
   <frame tileid="2896" duration="60" />
   <frame tileid="2897" duration="60" />
  </animation>
 </tile>
 <tile id="2969">
  <animation>
   <frame tileid="2969" duration="60" />
   <frame tileid="2898" duration="60" />
   <frame tileid="2899" duration="60" />
   <frame tileid="2900" duration="60" />
  </animation>
 </tile>
 <tile id="2970">
  <animation>
   <frame tileid="2970" duration="60" />
   <frame tileid="2901" duration="60" />
   <frame tileid="2902" duration="60" />
   <frame tileid="2903" duration="60" />
  </animation>
 </tile>
 <tile id="2971">
  <animation>
   <frame tileid="2971" duration="60" />
   <frame tileid="2904" duration="60" />
   <frame tileid="2905" duration="60" />
   <frame tileid="2906" duration="60" />
  </animation>
 </tile>
 <tile id="2993">
  <animation>
   <frame tileid="2993" duration="220" />
   <frame tileid="2979" duration="220" />
   <frame tileid="2997" duration="220" />
   <frame tileid="2998" duration="220" />
   <frame tileid="2999" duration="220" />
   <frame tileid="3000" duration="220" />
  </animation>
 </tile>
 <tile id="2994">
  <animation>
   <frame tileid="2994" duration="220" />
   <frame tileid="3001" duration="220" />
   <frame tileid="3002" duration="220" />
   <frame tileid="3003" duration="220" />
   <frame tileid="3004" duration="220" />
   <frame tileid="3010" duration="220" />
  </animation>
 </tile>
 <tile id="2995">
  <animation>
   <frame tileid="2995" duration="220" />
   <frame tileid="3011" duration="220" />
   <frame tileid="3012" duration="220" />
   <frame tileid="3013" duration="220" />
   <frame tileid="3014" duration="220" />
   <frame tileid="3015" duration="220" />
  </animation>
 </tile>
 <tile id="2996">
  <animation>
   <frame tileid="2996" duration="220" />
   <frame tileid="3021" duration="220" />
   <frame tileid="3022" duration="220" />
   <frame tileid="3023" duration="220" />
   <frame tileid="3024" duration="220" />
   <frame tileid="3025" duration="220" />
  </animation>
 </tile>
 <tile id="3008">
  <animation>
   <frame tileid="3008" duration="60" />
   <frame tileid="2866" duration="60" />
   <frame tileid="2867" duration="60" />
   <frame tileid="2868" duration="60" />
  </animation>
 </tile>
 <tile id="3009">
  <animation>
   <frame tileid="3009" duration="60" />
   <frame tileid="2869" duration="60" />
   <frame tileid="2870" duration="60" />
   <frame tileid="2871" duration="60" />
  </animation>
 </tile>
 <tile id="3016">
  <animation>
   <frame tileid="3016" duration="60" />
   <frame tileid="2907" duration="60" />
   <frame tileid="2908" duration="60" />
   <frame tileid="2914" duration="60" />
  </animation>
 </tile>
 <tile id="3017">
  <animation>
   <frame tileid="3017" duration="60" />
   <frame tileid="2915" duration="60" />
   <frame tileid="2916" duration="60" />
   <frame tileid="2917" duration="60" />
  </animation>
 </tile>
 <tile id="3018">
  <animation>
   <frame tileid="3018" duration="60" />
   <frame tileid="2918" duration="60" />
   <frame tileid="2919" duration="60" />
   <frame tileid="2925" duration="60" />
  </animation>
 </tile>
 <tile id="3041">
  <animation>
   <frame tileid="3041" duration="220" />
   <frame tileid="3026" duration="220" />
   <frame tileid="3027" duration="220" />
   <frame tileid="3045" duration="220" />
   <frame tileid="3046" duration="220" />
   <frame tileid="3047" duration="220" />
  </animation>
 </tile>
 <tile id="3042">
  <animation>
   <frame tileid="3042" duration="220" />
   <frame tileid="3048" duration="220" />
   <frame tileid="3049" duration="220" />
   <frame tileid="3050" duration="220" />
   <frame tileid="3051" duration="220" />
   <frame tileid="3052" duration="220" />
  </animation>
 </tile>
 <tile id="3043">
  <animation>
   <frame tileid="3043" duration="220" />
   <frame tileid="3053" duration="220" />
   <frame tileid="3054" duration="220" />
   <frame tileid="3055" duration="220" />
   <frame tileid="3056" duration="220" />
   <frame tileid="3057" duration="220" />
  </animation>
 </tile>
 <tile id="3044">
  <animation>
   <frame tileid="3044" duration="220" />
   <frame tileid="3058" duration="220" />
   <frame tileid="3059" duration="220" />
   <frame tileid="3060" duration="220" />
   <frame tileid="3061" duration="220" />
   <frame tileid="3062" duration="220" />
  </animation>
 </tile>
 <tile id="3064">
  <animation>
   <frame tileid="3064" duration="60" />
   <frame tileid="2926" duration="60" />
   <frame tileid="2927" duration="60" />
   <frame tileid="2928" duration="60" />
  </animation>
 </tile>
 <tile id="3065">
  <animation>
   <frame tileid="3065" duration="60" />
   <frame tileid="2929" duration="60" />
   <frame tileid="2930" duration="60" />
   <frame tileid="2931" duration="60" />
  </animation>
 </tile>
 <tile id="3089">
  <animation>
   <frame tileid="3089" duration="220" />
   <frame tileid="3063" duration="220" />
   <frame tileid="3069" duration="220" />
   <frame tileid="3070" duration="220" />
   <frame tileid="3071" duration="220" />
   <frame tileid="3072" duration="220" />
  </animation>
 </tile>
 <tile id="3090">
  <animation>
   <frame tileid="3090" duration="220" />
   <frame tileid="3073" duration="220" />
   <frame tileid="3074" duration="220" />
   <frame tileid="3075" duration="220" />
   <frame tileid="3093" duration="220" />
   <frame tileid="3094" duration="220" />
  </animation>
 </tile>
 <tile id="3091">
  <animation>
   <frame tileid="3091" duration="220" />
   <frame tileid="3095" duration="220" />
   <frame tileid="3096" duration="220" />
   <frame tileid="3097" duration="220" />
   <frame tileid="3098" duration="220" />
   <frame tileid="3099" duration="220" />
  </animation>
 </tile>
 <tile id="3092">
  <animation>
   <frame tileid="3092" duration="220" />
   <frame tileid="3100" duration="220" />
   <frame tileid="3101" duration="220" />
   <frame tileid="3102" duration="220" />
   <frame tileid="3103" duration="220" />
   <frame tileid="3104" duration="220" />
  </animation>
 </tile>
 <tile id="3127">
  <animation>
   <frame tileid="3127" duration="420" />
   <frame tileid="2945" duration="420" />
   <frame tileid="2946" duration="420" />
   <frame tileid="2947" duration="420" />
  </animation>
 </tile>
 <tile id="3128">
  <animation>
   <frame tileid="3128" duration="420" />
   <frame tileid="2948" duration="420" />
   <frame tileid="2949" duration="420" />
   <frame tileid="2950" duration="420" />
  </animation>
 </tile>
 <tile id="3137">
  <animation>
   <frame tileid="3137" duration="220" />
   <frame tileid="3105" duration="220" />
   <frame tileid="3106" duration="220" />
   <frame tileid="3107" duration="220" />
   <frame tileid="3108" duration="220" />
   <frame tileid="3109" duration="220" />
  </animation>
 </tile>
 <tile id="3138">
  <animation>
   <frame tileid="3138" duration="220" />
   <frame tileid="3110" duration="220" />
   <frame tileid="3111" duration="220" />
   <frame tileid="3112" duration="220" />
   <frame tileid="3113" duration="220" />
   <frame tileid="3114" duration="220" />
  </animation>
 </tile>
 <tile id="3139">
  <animation>
   <frame tileid="3139" duration="220" />
   <frame tileid="3115" duration="220" />
   <frame tileid="3116" duration="220" />
   <frame tileid="3117" duration="220" />
   <frame tileid="3118" duration="220" />
   <frame tileid="3119" duration="220" />
  </animation>
 </tile>
 <tile id="3140">
  <animation>
   <frame tileid="3140" duration="220" />
   <frame tileid="3120" duration="220" />
   <frame tileid="3121" duration="220" />
   <frame tileid="3122" duration="220" />
   <frame tileid="3123" duration="220" />
   <frame tileid="3141" duration="220" />
  </animation>
 </tile>
 <tile id="3175">
  <animation>
   <frame tileid="3175" duration="420" />
   <frame tileid="2951" duration="420" />
   <frame tileid="2952" duration="420" />
   <frame tileid="2953" duration="420" />
  </animation>
 </tile>
 <tile id="3176">
  <animation>
   <frame tileid="3176" duration="420" />
   <frame tileid="2954" duration="420" />
   <frame tileid="2955" duration="420" />
   <frame tileid="2956" duration="420" />
  </animation>
 </tile>
 <tile id="3177">
  <animation>
   <frame tileid="3177" duration="420" />
   <frame tileid="2962" duration="420" />
   <frame tileid="2963" duration="420" />
   <frame tileid="2964" duration="420" />
  </animation>
 </tile>
 <tile id="3185">
  <animation>
   <frame tileid="3185" duration="220" />
   <frame tileid="3142" duration="220" />
   <frame tileid="3143" duration="220" />
   <frame tileid="3144" duration="220" />
   <frame tileid="3145" duration="220" />
   <frame tileid="3146" duration="220" />
  </animation>
 </tile>
 <tile id="3186">
  <animation>
   <frame tileid="3186" duration="220" />
   <frame tileid="3147" duration="220" />
   <frame tileid="3148" duration="220" />
   <frame tileid="3149" duration="220" />
   <frame tileid="3150" duration="220" />
   <frame tileid="3151" duration="220" />
  </animation>
 </tile>
 <tile id="3187">
  <animation>
   <frame tileid="3187" duration="220" />
   <frame tileid="3152" duration="220" />
   <frame tileid="3153" duration="220" />
   <frame tileid="3154" duration="220" />
   <frame tileid="3155" duration="220" />
   <frame tileid="3156" duration="220" />
  </animation>
 </tile>
 <tile id="3188">
  <animation>
   <frame tileid="3188" duration="220" />
   <frame tileid="3157" duration="220" />
   <frame tileid="3158" duration="220" />
   <frame tileid="3159" duration="220" />
   <frame tileid="3160" duration="220" />
   <frame tileid="3161" duration="220" />
  </animation>
 </tile>
 <tile id="3199">
  <animation>
   <frame tileid="3199" duration="160" />
   <frame tileid="3203" duration="160" />
   <frame tileid="3204" duration="160" />
   <frame tileid="3205" duration="160" />
  </animation>
 </tile>
 <tile id="3200">
  <animation>
   <frame tileid="3200" duration="160" />
   <frame tileid="3206" duration="160" />
   <frame tileid="3207" duration="160" />
   <frame tileid="3208" duration="160" />
  </animation>
 </tile>
 <tile id="3201">
  <animation>
   <frame tileid="3201" duration="160" />
   <frame tileid="3209" duration="160" />
   <frame tileid="3210" duration="160" />
   <frame tileid="3211" duration="160" />
  </animation>
 </tile>
 <tile id="3202">
  <animation>
   <frame tileid="3202" duration="160" />
   <frame tileid="3212" duration="160" />
   <frame tileid="3213" duration="160" />
   <frame tileid="3214" duration="160" />
  </animation>
 </tile>
 <tile id="3223">
  <animation>
   <frame tileid="3223" duration="420" />
   <frame tileid="2965" duration="420" />
   <frame tileid="2966" duration="420" />
   <frame tileid="2967" duration="420" />
  </animation>
 </tile>
 <tile id="3224">
  <animation>
   <frame tileid="3224" duration="420" />
   <frame tileid="2973" duration="420" />
   <frame tileid="2974" duration="420" />
   <frame tileid="2975" duration="420" />
  </animation>
 </tile>
 <tile id="3225">
  <animation>
   <frame tileid="3225" duration="420" />
   <frame tileid="2976" duration="420" />
   <frame tileid="2977" duration="420" />
   <frame tileid="2978" duration="420" />
  </animation>
 </tile>
 <tile id="3233">
  <animation>
   <frame tileid="3233" duration="220" />
   <frame tileid="3162" duration="220" />
   <frame tileid="3163" duration="220" />
   <frame tileid="3164" duration="220" />
   <frame tileid="3165" duration="220" />
   <frame tileid="3166" duration="220" />
  </animation>
 </tile>
 <tile id="3234">
  <animation>
   <frame tileid="3234" duration="220" />
   <frame tileid="3167" duration="220" />
   <frame tileid="3168" duration="220" />
   <frame tileid="3169" duration="220" />
   <frame tileid="3170" duration="220" />
   <frame tileid="3171" duration="220" />
  </animation>
 </tile>
 <tile id="3235">
  <animation>
   <frame tileid="3235" duration="220" />
   <frame tileid="3189" duration="220" />
   <frame tileid="3190" duration="220" />
   <frame tileid="3191" duration="220" />
   <frame tileid="3192" duration="220" />
   <frame tileid="3193" duration="220" />
  </animation>
 </tile>
 <tile id="3236">
  <animation>
   <frame tileid="3236" duration="220" />
   <frame tileid="3194" duration="220" />
   <frame tileid="3195" duration="220" />
   <frame tileid="3196" duration="220" />
   <frame tileid="3197" duration="220" />
   <frame tileid="3198" duration="220" />
  </animation>
 </tile>
 <tile id="3247">
  <animation>
   <frame tileid="3247" duration="160" />
   <frame tileid="3215" duration="160" />
   <frame tileid="3216" duration="160" />
   <frame tileid="3217" duration="160" />
  </animation>
 </tile>
 <tile id="3248">
  <animation>
   <frame tileid="3248" duration="160" />
   <frame tileid="3218" duration="160" />
   <frame tileid="3219" duration="160" />
   <frame tileid="3237" duration="160" />
  </animation>
 </tile>
 <tile id="3249">
  <animation>
   <frame tileid="3249" duration="160" />
   <frame tileid="3238" duration="160" />
   <frame tileid="3239" duration="160" />
   <frame tileid="3240" duration="160" />
  </animation>
 </tile>
 <tile id="3250">
  <animation>
   <frame tileid="3250" duration="160" />
   <frame tileid="3241" duration="160" />
   <frame tileid="3242" duration="160" />
   <frame tileid="3243" duration="160" />
  </animation>
 </tile>
 <tile id="3293">
  <animation>
   <frame tileid="3293" duration="120" />
   <frame tileid="3306" duration="120" />
   <frame tileid="3307" duration="120" />
   <frame tileid="3308" duration="120" />
   <frame tileid="3309" duration="120" />
   <frame tileid="3310" duration="120" />
   <frame tileid="3311" duration="120" />
  </animation>
 </tile>
 <tile id="3295">
  <animation>
   <frame tileid="3295" duration="160" />
   <frame tileid="3244" duration="160" />
   <frame tileid="3245" duration="160" />
   <frame tileid="3246" duration="160" />
  </animation>
 </tile>
 <tile id="3296">
  <animation>
   <frame tileid="3296" duration="160" />
   <frame tileid="3251" duration="160" />
   <frame tileid="3252" duration="160" />
   <frame tileid="3253" duration="160" />
  </animation>
 </tile>
 <tile id="3297">
  <animation>
   <frame tileid="3297" duration="160" />
   <frame tileid="3254" duration="160" />
   <frame tileid="3255" duration="160" />
   <frame tileid="3256" duration="160" />
  </animation>
 </tile>
 <tile id="3298">
  <animation>
   <frame tileid="3298" duration="160" />
   <frame tileid="3257" duration="160" />
   <frame tileid="3258" duration="160" />
   <frame tileid="3259" duration="160" />
  </animation>
 </tile>
 <tile id="3341">
  <animation>
   <frame tileid="3341" duration="120" />
   <frame tileid="3312" duration="120" />
   <frame tileid="3313" duration="120" />
   <frame tileid="3314" duration="120" />
   <frame tileid="3315" duration="120" />
   <frame tileid="3329" duration="120" />
   <frame tileid="3330" duration="120" />
  </animation>
 </tile>
 <tile id="3343">
  <animation>
   <frame tileid="3343" duration="160" />
   <frame tileid="3260" duration="160" />
   <frame tileid="3261" duration="160" />
   <frame tileid="3262" duration="160" />
  </animation>
 </tile>
 <tile id="3344">
  <animation>
   <frame tileid="3344" duration="160" />
   <frame tileid="3263" duration="160" />
   <frame tileid="3264" duration="160" />
   <frame tileid="3265" duration="160" />
  </animation>
 </tile>
 <tile id="3345">
  <animation>
   <frame tileid="3345" duration="160" />
   <frame tileid="3266" duration="160" />
   <frame tileid="3267" duration="160" />
   <frame tileid="3281" duration="160" />
  </animation>
 </tile>
 <tile id="3346">
  <animation>
   <frame tileid="3346" duration="160" />
   <frame tileid="3282" duration="160" />
   <frame tileid="3283" duration="160" />
   <frame tileid="3284" duration="160" />
  </animation>
 </tile>
 <tile id="3358">
  <animation>
   <frame tileid="3358" duration="120" />
   <frame tileid="3360" duration="120" />
   <frame tileid="3361" duration="120" />
   <frame tileid="3362" duration="120" />
   <frame tileid="3363" duration="120" />
   <frame tileid="3377" duration="120" />
   <frame tileid="3378" duration="120" />
  </animation>
 </tile>
 <tile id="3406">
  <animation>
   <frame tileid="3406" duration="120" />
   <frame tileid="3391" duration="120" />
   <frame tileid="3392" duration="120" />
   <frame tileid="3393" duration="120" />
   <frame tileid="3394" duration="120" />
   <frame tileid="3408" duration="120" />
   <frame tileid="3409" duration="120" />
  </animation>
 </tile>
 <tile id="3476">
  <animation>
   <frame tileid="3476" duration="260" />
   <frame tileid="3436" duration="260" />
  </animation>
 </tile>
 <tile id="3559">
  <animation>
   <frame tileid="3559" duration="240" />
   <frame tileid="3441" duration="240" />
   <frame tileid="3442" duration="240" />
   <frame tileid="3456" duration="240" />
  </animation>
 </tile>
 <tile id="3560">
  <animation>
   <frame tileid="3560" duration="240" />
   <frame tileid="3457" duration="240" />
   <frame tileid="3469" duration="240" />
   <frame tileid="3470" duration="240" />
  </animation>
 </tile>
 <tile id="3561">
  <animation>
   <frame tileid="3561" duration="240" />
   <frame tileid="3471" duration="240" />
   <frame tileid="3472" duration="240" />
   <frame tileid="3484" duration="240" />
  </animation>
 </tile>
 <tile id="3606">
  <animation>
   <frame tileid="3606" duration="240" />
   <frame tileid="3489" duration="240" />
   <frame tileid="3490" duration="240" />
   <frame tileid="3498" duration="240" />
  </animation>
 </tile>
 <tile id="3607">
  <animation>
   <frame tileid="3607" duration="240" />
   <frame tileid="3499" duration="240" />
   <frame tileid="3500" duration="240" />
   <frame tileid="3501" duration="240" />
  </animation>
 </tile>
 <tile id="3608">
  <animation>
   <frame tileid="3608" duration="240" />
   <frame tileid="3502" duration="240" />
   <frame tileid="3503" duration="240" />
   <frame tileid="3504" duration="240" />
  </animation>
 </tile>
 <tile id="3609">
  <animation>
   <frame tileid="3609" duration="240" />
   <frame tileid="3505" duration="240" />
   <frame tileid="3506" duration="240" />
   <frame tileid="3507" duration="240" />
  </animation>
 </tile>
 <tile id="3610">
  <animation>
   <frame tileid="3610" duration="240" />
   <frame tileid="3517" duration="240" />
   <frame tileid="3518" duration="240" />
   <frame tileid="3519" duration="240" />
  </animation>
 </tile>
 <tile id="3654">
  <animation>
   <frame tileid="3654" duration="240" />
   <frame tileid="3520" duration="240" />
   <frame tileid="3524" duration="240" />
   <frame tileid="3532" duration="240" />
  </animation>
 </tile>
 <tile id="3655">
  <animation>
   <frame tileid="3655" duration="240" />
   <frame tileid="3533" duration="240" />
   <frame tileid="3534" duration="240" />
   <frame tileid="3535" duration="240" />
  </animation>
 </tile>
 <tile id="3656">
  <animation>
   <frame tileid="3656" duration="240" />
   <frame tileid="3536" duration="240" />
   <frame tileid="3537" duration="240" />
   <frame tileid="3538" duration="240" />
  </animation>
 </tile>
 <tile id="3657">
  <animation>
   <frame tileid="3657" duration="240" />
   <frame tileid="3546" duration="240" />
   <frame tileid="3547" duration="240" />
   <frame tileid="3548" duration="240" />
  </animation>
 </tile>
 <tile id="3658">
  <animation>
   <frame tileid="3658" duration="240" />
   <frame tileid="3549" duration="240" />
   <frame tileid="3550" duration="240" />
   <frame tileid="3551" duration="240" />
  </animation>
 </tile>
 <tile id="3690">
  <animation>
   <frame tileid="3690" duration="50" />
   <frame tileid="3685" duration="50" />
   <frame tileid="3696" duration="50" />
   <frame tileid="3697" duration="50" />
  </animation>
 </tile>
 <tile id="3691">
  <animation>
   <frame tileid="3691" duration="50" />
   <frame tileid="3732" duration="50" />
   <frame tileid="3733" duration="50" />
   <frame tileid="3734" duration="50" />
  </animation>
 </tile>
 <tile id="3702">
  <animation>
   <frame tileid="3702" duration="240" />
   <frame tileid="3552" duration="240" />
   <frame tileid="3553" duration="240" />
   <frame tileid="3554" duration="240" />
  </animation>
 </tile>
 <tile id="3703">
  <animation>
   <frame tileid="3703" duration="240" />
   <frame tileid="3555" duration="240" />
   <frame tileid="3565" duration="240" />
   <frame tileid="3566" duration="240" />
  </animation>
 </tile>
 <tile id="3704">
  <animation>
   <frame tileid="3704" duration="240" />
   <frame tileid="3567" duration="240" />
   <frame tileid="3568" duration="240" />
   <frame tileid="3569" duration="240" />
  </animation>
 </tile>
 <tile id="3705">
  <animation>
   <frame tileid="3705" duration="240" />
   <frame tileid="3570" duration="240" />
   <frame tileid="3571" duration="240" />
   <frame tileid="3572" duration="240" />
  </animation>
 </tile>
 <tile id="3706">
  <animation>
   <frame tileid="3706" duration="240" />
   <frame tileid="3580" duration="240" />
   <frame tileid="3581" duration="240" />
   <frame tileid="3582" duration="240" />
  </animation>
 </tile>
 <tile id="3751">
  <animation>
   <frame tileid="3751" duration="240" />
   <frame tileid="3583" duration="240" />
   <frame tileid="3584" duration="240" />
   <frame tileid="3585" duration="240" />
  </animation>
 </tile>
 <tile id="3753">
  <animation>
   <frame tileid="3753" duration="240" />
   <frame tileid="3586" duration="240" />
   <frame tileid="3594" duration="240" />
   <frame tileid="3595" duration="240" />
  </animation>
 </tile>
 <tile id="3757">
  <animation>
   <frame tileid="3757" duration="50" />
   <frame tileid="3744" duration="50" />
   <frame tileid="3745" duration="50" />
   <frame tileid="3760" duration="50" />
  </animation>
 </tile>
 <tile id="3758">
  <animation>
   <frame tileid="3758" duration="50" />
   <frame tileid="3761" duration="50" />
   <frame tileid="3762" duration="50" />
   <frame tileid="3763" duration="50" />
  </animation>
 </tile>
 <tile id="3759">
  <animation>
   <frame tileid="3759" duration="50" />
   <frame tileid="3764" duration="50" />
   <frame tileid="3765" duration="50" />
   <frame tileid="3766" duration="50" />
  </animation>
 </tile>
 <tile id="3780">
  <animation>
   <frame tileid="3780" duration="70" />
   <frame tileid="3783" duration="70" />
   <frame tileid="3784" duration="70" />
   <frame tileid="3785" duration="70" />
   <frame tileid="3786" duration="70" />
   <frame tileid="3787" duration="70" />
   <frame tileid="3788" duration="70" />
   <frame tileid="3789" duration="70" />
  </animation>
 </tile>
 <tile id="3781">
  <animation>
   <frame tileid="3781" duration="70" />
   <frame tileid="3790" duration="70" />
   <frame tileid="3791" duration="70" />
   <frame tileid="3792" duration="70" />
   <frame tileid="3793" duration="70" />
   <frame tileid="3794" duration="70" />
   <frame tileid="3795" duration="70" />
   <frame tileid="3808" duration="70" />
  </animation>
 </tile>
 <tile id="3782">
  <animation>
   <frame tileid="3782" duration="70" />
   <frame tileid="3809" duration="70" />
   <frame tileid="3810" duration="70" />
   <frame tileid="3811" duration="70" />
   <frame tileid="3812" duration="70" />
   <frame tileid="3813" duration="70" />
   <frame tileid="3814" duration="70" />
   <frame tileid="3831" duration="70" />
  </animation>
 </tile>
 <tile id="3828">
  <animation>
   <frame tileid="3828" duration="70" />
   <frame tileid="3832" duration="70" />
   <frame tileid="3833" duration="70" />
   <frame tileid="3834" duration="70" />
   <frame tileid="3835" duration="70" />
   <frame tileid="3836" duration="70" />
   <frame tileid="3837" duration="70" />
   <frame tileid="3838" duration="70" />
  </animation>
 </tile>
 <tile id="3829">
  <animation>
   <frame tileid="3829" duration="70" />
   <frame tileid="3839" duration="70" />
   <frame tileid="3840" duration="70" />
   <frame tileid="3841" duration="70" />
   <frame tileid="3842" duration="70" />
   <frame tileid="3843" duration="70" />
   <frame tileid="3853" duration="70" />
   <frame tileid="3854" duration="70" />
  </animation>
 </tile>
 <tile id="3830">
  <animation>
   <frame tileid="3830" duration="70" />
   <frame tileid="3855" duration="70" />
   <frame tileid="3856" duration="70" />
   <frame tileid="3857" duration="70" />
   <frame tileid="3858" duration="70" />
   <frame tileid="3859" duration="70" />
   <frame tileid="3860" duration="70" />
   <frame tileid="3861" duration="70" />
  </animation>
 </tile>
 <tile id="3876">
  <animation>
   <frame tileid="3876" duration="150" />
   <frame tileid="3862" duration="150" />
   <frame tileid="3879" duration="150" />
   <frame tileid="3880" duration="150" />
   <frame tileid="3881" duration="150" />
   <frame tileid="3882" duration="150" />
   <frame tileid="3883" duration="150" />
   <frame tileid="3884" duration="150" />
  </animation>
 </tile>
 <tile id="3877">
  <animation>
   <frame tileid="3877" duration="150" />
   <frame tileid="3885" duration="150" />
   <frame tileid="3886" duration="150" />
   <frame tileid="3887" duration="150" />
   <frame tileid="3888" duration="150" />
   <frame tileid="3889" duration="150" />
   <frame tileid="3890" duration="150" />
   <frame tileid="3891" duration="150" />
  </animation>
 </tile>
 <tile id="3878">
  <animation>
   <frame tileid="3878" duration="150" />
   <frame tileid="3892" duration="150" />
   <frame tileid="3893" duration="150" />
   <frame tileid="3894" duration="150" />
   <frame tileid="3895" duration="150" />
   <frame tileid="3896" duration="150" />
   <frame tileid="3897" duration="150" />
   <frame tileid="3898" duration="150" />
  </animation>
 </tile>
</tileset>
