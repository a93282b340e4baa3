<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="office" tilewidth="16" tileheight="16" tilecount="3312" columns="48">
 <image source="office.png" width="768" height="1104" />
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
 <tile id="218" type="solid" />
 <tile id="219" type="solid" />
 <tile id="220" type="solid" />
 <tile id="221" type="solid" />
 <tile id="222" type="solid" />
 <tile id="223" type="solid" />
 <tile id="224" type="solid" />
 <tile id="225" type="solid" />
 <tile id="226" type="solid" />
 <tile id="227" type="solid" />
 <tile id="228" type="solid" />
 <tile id="229" type="solid" />
 <tile id="230" type="solid" />
 <tile id="231" type="solid" />
 <tile id="232" type="solid" />
 <tile id="233" type="solid" />
 <tile id="234" type="solid" />
 <tile id="235" type="solid" />
 <tile id="236" type="solid" />
 <tile id="237" type="solid" />
 <tile id="238" type="solid" />
 <tile id="239" type="solid" />
 <tile id="240" type="solid" />
 <tile id="241" type="solid" />
 <tile id="242" type="solid" />
 <tile id="243" type="solid" />
 <tile id="244" type="solid" />
 <tile id="245" type="solid" />
 <tile id="246" type="solid" />
 <tile id="247" type="solid" />
 <tile id="248" type="solid" />
 <tile id="249" type="solid" />
 <tile id="250" type="solid" />
 <tile id="251" type="solid" />
 <tile id="252" type="solid" />
 <tile id="253" type="solid" />
 <tile id="254" type="solid" />
 <tile id="255" type="solid" />
 <tile id="256" type="solid" />
 <tile id="257" type="solid" />
 <tile id="258" type="solid" />
 <tile id="259" type="solid" />
 <tile id="260" type="solid" />
 <tile id="261" type="solid" />
 <tile id="262" type="solid" />
 <tile id="263" type="solid" />
 <tile id="264" type="solid" />
 <tile id="265" type="solid" />
 <tile id="266" type="solid" />
 <tile id="267" type="solid" />
 <tile id="268" type="solid" />
 <tile id="269" type="solid" />
 <tile id="270" type="solid" />
 <tile id="271" type="solid" />
 <tile id="272" type="solid" />
 <tile id="273" type="solid" />
 <tile id="274" type="solid" />
 <tile id="275" type="solid" />
 <tile id="276" type="solid" />
 <tile id="277" type="solid" />
 <tile id="278" type="solid" />
 <tile id="279" type="solid" />
 <tile id="280" type="solid" />
 <tile id="281" type="solid" />
 <tile id="282" type="solid" />
 <tile id="283" type="solid" />
 <tile id="284" type="solid" />
 <tile id="285" type="solid" />
 <tile id="286" type="solid" />
 <tile id="287" type="solid" />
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
 <tile id="538" type="platform" />
 <tile id="539" type="platform" />
 <tile id="540" type="platform" />
 <tile id="541" type="ladder" />
 <tile id="542" type="water">
  <animation>
   <frame tileid="542" duration="180" />
   <frame tileid="544" duration="180" />
   <frame tileid="545" duration="180" />
   <frame tileid="546" duration="180" />
  </animation>
 </tile>
 <tile id="543" type="water">
  <animation>
   <frame tileid="543" duration="180" />
   <frame tileid="547" duration="180" />
   <frame tileid="548" duration="180" />
   <frame tileid="549" duration="180" />
  </animation>
 </tile>
 <tile id="550" type="spikes" />
 <tile id="551" type="brick" />
 <tile id="552" type="bonus">
  <properties>
   <property name="holds" value="coin" />
  </properties>
 </tile>
 <tile id="553" type="bonus">
  <properties>
   <property name="holds" value="mushroom" />
  </properties>
 </tile>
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
 <tile id="570" type="solid" />
 <tile id="571" type="solid" />
 <tile id="572" type="solid" />
 <tile id="573" type="solid" />
 <tile id="574" type="solid" />
 <tile id="576" type="solid" />
 <tile id="577" type="solid" />
 <tile id="578" type="solid" />
 <tile id="579" type="solid" />
 <tile id="580" type="solid" />
 <tile id="581" type="solid" />
 <tile id="584" type="solid" />
 <tile id="585" type="solid" />
 <tile id="589" type="ladder" />
 <tile id="590" type="water" />
 <tile id="591" type="water" />
 <tile id="1999">
  <animation>
   <frame tileid="1999" duration="90" />
   <frame tileid="588" duration="90" />
   <frame tileid="616" duration="90" />
   <frame tileid="767" duration="90" />
  </animation>
 </tile>
 <tile id="2000">
  <animation>
   <frame tileid="2000" duration="90" />
   <frame tileid="841" duration="90" />
   <frame tileid="889" duration="90" />
   <frame tileid="1124" duration="90" />
  </animation>
 </tile>
 <tile id="2001">
  <animation>
   <frame tileid="2001" duration="90" />
   <frame tileid="1151" duration="90" />
   <frame tileid="1172" duration="90" />
   <frame tileid="1199" duration="90" />
  </animation>
 </tile>
 <tile id="2047">
  <animation>
   <frame tileid="2047" duration="90" />
   <frame tileid="1247" duration="90" />
   <frame tileid="1295" duration="90" />
   <frame tileid="1298" duration="90" />
  </animation>
 </tile>
 <tile id="2048">
  <animation>
   <frame tileid="2048" duration="90" />
   <frame tileid="1299" duration="90" />
   <frame tileid="1343" duration="90" />
   <frame tileid="1346" duration="90" />
  </animation>
 </tile>
 <tile id="2049">
  <animation>
   <frame tileid="2049" duration="90" />
   <frame tileid="1347" duration="90" />
   <frame tileid="1383" duration="90" />
   <frame tileid="1384" duration="90" />
  </animation>
 </tile>
 <tile id="2095">
  <animation>
   <frame tileid="2095" duration="90" />
   <frame tileid="1391" duration="90" />
   <frame tileid="1401" duration="90" />
   <frame tileid="1439" duration="90" />
  </animation>
 </tile>
 <tile id="2096">
  <animation>
   <frame tileid="2096" duration="90" />
   <frame tileid="1462" duration="90" />
   <frame tileid="1487" duration="90" />
   <frame tileid="1510" duration="90" />
  </animation>
 </tile>
 <tile id="2097">
  <animation>
   <frame tileid="2097" duration="90" />
   <frame tileid="1530" duration="90" />
   <frame tileid="1535" duration="90" />
   <frame tileid="1536" duration="90" />
  </animation>
 </tile>
 <tile id="2109">
  <animation>
   <frame tileid="2109" duration="500" />
   <frame tileid="1592" duration="500" />
   <frame tileid="1626" duration="500" />
   <frame tileid="1631" duration="500" />
  </animation>
 </tile>
 <tile id="2143">
  <animation>
   <frame tileid="2143" duration="90" />
   <frame tileid="1537" duration="90" />
   <frame tileid="1558" duration="90" />
   <frame tileid="1578" duration="90" />
  </animation>
 </tile>
 <tile id="2145">
  <animation>
   <frame tileid="2145" duration="90" />
   <frame tileid="1583" duration="90" />
   <frame tileid="1590" duration="90" />
   <frame tileid="1591" duration="90" />
  </animation>
 </tile>
 <tile id="2150">
  <animation>
   <frame tileid="2150" duration="350" />
   <frame tileid="2152" duration="350" />
   <frame tileid="2153" duration="350" />
   <frame tileid="2154" duration="350" />
  </animation>
 </tile>
 <tile id="2183">
  <animation>
   <frame tileid="2183" duration="160" />
   <frame tileid="1638" duration="160" />
   <frame tileid="1639" duration="160" />
   <frame tileid="1640" duration="160" />
  </animation>
 </tile>
 <tile id="2185">
  <animation>
   <frame tileid="2185" duration="160" />
   <frame tileid="1674" duration="160" />
   <frame tileid="1679" duration="160" />
   <frame tileid="1694" duration="160" />
  </animation>
 </tile>
 <tile id="2186">
  <animation>
   <frame tileid="2186" duration="160" />
   <frame tileid="1699" duration="160" />
   <frame tileid="1700" duration="160" />
   <frame tileid="1701" duration="160" />
  </animation>
 </tile>
 <tile id="2188">
  <animation>
   <frame tileid="2188" duration="160" />
   <frame tileid="1702" duration="160" />
   <frame tileid="1722" duration="160" />
   <frame tileid="1727" duration="160" />
  </animation>
 </tile>
 <tile id="2198">
  <animation>
   <frame tileid="2198" duration="350" />
   <frame tileid="2155" duration="350" />
   <frame tileid="2160" duration="350" />
   <frame tileid="2161" duration="350" />
  </animation>
 </tile>
 <tile id="2216">
  <animation>
   <frame tileid="2216" duration="130" />
   <frame tileid="2171" duration="130" />
   <frame tileid="2172" duration="130" />
   <frame tileid="2173" duration="130" />
  </animation>
 </tile>
 <tile id="2217">
  <animation>
   <frame tileid="2217" duration="130" />
   <frame tileid="2189" duration="130" />
   <frame tileid="2190" duration="130" />
   <frame tileid="2191" duration="130" />
  </animation>
 </tile>
 <tile id="2218">
  <animation>
   <frame tileid="2218" duration="130" />
   <frame tileid="2192" duration="130" />
   <frame tileid="2193" duration="130" />
   <frame tileid="2194" duration="130" />
  </animation>
 </tile>
 <tile id="2231">
  <animation>
   <frame tileid="2231" duration="160" />
   <frame tileid="1767" duration="160" />
   <frame tileid="1768" duration="160" />
   <frame tileid="1769" duration="160" />
  </animation>
 </tile>
 <tile id="2232">
  <animation>
   <frame tileid="2232" duration="160" />
   <frame tileid="1770" duration="160" />
   <frame tileid="1775" duration="160" />
   <frame tileid="1815" duration="160" />
  </animation>
 </tile>
 <tile id="2233">
  <animation>
   <frame tileid="2233" duration="160" />
   <frame tileid="1816" duration="160" />
   <frame tileid="1817" duration="160" />
   <frame tileid="1818" duration="160" />
  </animation>
 </tile>
 <tile id="2234">
  <animation>
   <frame tileid="2234" duration="160" />
   <frame tileid="1823" duration="160" />
   <frame tileid="1871" duration="160" />
   <frame tileid="1885" duration="160" />
  </animation>
 </tile>
 <tile id="2235">
  <animation>
   <frame tileid="2235" duration="160" />
   <frame tileid="1910" duration="160" />
   <frame tileid="1919" duration="160" />
   <frame tileid="1933" duration="160" />
  </animation>
 </tile>
 <tile id="2236">
  <animation>
   <frame tileid="2236" duration="160" />
   <frame tileid="1958" duration="160" />
   <frame tileid="1967" duration="160" />
   <frame tileid="1981" duration="160" />
  </animation>
 </tile>
 <tile id="2246">
  <animation>
   <frame tileid="2246" duration="350" />
   <frame tileid="2162" duration="350" />
   <frame tileid="2163" duration="350" />
   <frame tileid="2164" duration="350" />
  </animation>
 </tile>
 <tile id="2257">
  <animation>
   <frame tileid="2257" duration="200" />
   <frame tileid="2260" duration="200" />
   <frame tileid="2261" duration="200" />
   <frame tileid="2262" duration="200" />
  </animation>
 </tile>
 <tile id="2279">
  <animation>
   <frame tileid="2279" duration="160" />
   <frame tileid="2002" duration="160" />
   <frame tileid="2006" duration="160" />
   <frame tileid="2015" duration="160" />
  </animation>
 </tile>
 <tile id="2280">
  <animation>
   <frame tileid="2280" duration="160" />
   <frame tileid="2029" duration="160" />
   <frame tileid="2044" duration="160" />
   <frame tileid="2045" duration="160" />
  </animation>
 </tile>
 <tile id="2281">
  <animation>
   <frame tileid="2281" duration="160" />
   <frame tileid="2046" duration="160" />
   <frame tileid="2050" duration="160" />
   <frame tileid="2054" duration="160" />
  </animation>
 </tile>
 <tile id="2282">
  <animation>
   <frame tileid="2282" duration="160" />
   <frame tileid="2074" duration="160" />
   <frame tileid="2075" duration="160" />
   <frame tileid="2076" duration="160" />
  </animation>
 </tile>
 <tile id="2283">
  <animation>
   <frame tileid="2283" duration="160" />
   <frame tileid="2077" duration="160" />
   <frame tileid="2093" duration="160" />
   <frame tileid="2094" duration="160" />
  </animation>
 </tile>
 <tile id="2284">
  <animation>
   <frame tileid="2284" duration="160" />
   <frame tileid="2098" duration="160" />
   <frame tileid="2099" duration="160" />
   <frame tileid="2100" duration="160" />
  </animation>
 </tile>
 <tile id="2285">
  <animation>
   <frame tileid="2285" duration="120" />
   <frame tileid="2269" duration="120" />
   <frame tileid="2288" duration="120" />
   <frame tileid="2289" duration="120" />
  </animation>
 </tile>
 <tile id="2286">
  <animation>
   <frame tileid="2286" duration="120" />
   <frame tileid="2290" duration="120" />
   <frame tileid="2291" duration="120" />
   <frame tileid="2292" duration="120" />
  </animation>
 </tile>
 <tile id="2287">
  <animation>
   <frame tileid="2287" duration="120" />
   <frame tileid="2293" duration="120" />
   <frame tileid="2296" duration="120" />
   <frame tileid="2297" duration="120" />
  </animation>
 </tile>
 <tile id="2294">
  <animation>
   <frame tileid="2294" duration="350" />
   <frame tileid="2165" duration="350" />
   <frame tileid="2166" duration="350" />
   <frame tileid="2167" duration="350" />
  </animation>
 </tile>
 <tile id="2307">
  <animation>
   <frame tileid="2307" duration="200" />
   <frame tileid="2263" duration="200" />
   <frame tileid="2267" duration="200" />
   <frame tileid="2268" duration="200" />
  </animation>
 </tile>
 <tile id="2328">
  <animation>
   <frame tileid="2328" duration="160" />
   <frame tileid="2101" duration="160" />
   <frame tileid="2102" duration="160" />
   <frame tileid="2122" duration="160" />
  </animation>
 </tile>
 <tile id="2329">
  <animation>
   <frame tileid="2329" duration="160" />
   <frame tileid="2123" duration="160" />
   <frame tileid="2124" duration="160" />
   <frame tileid="2125" duration="160" />
  </animation>
 </tile>
 <tile id="2330">
  <animation>
   <frame tileid="2330" duration="160" />
   <frame tileid="2141" duration="160" />
   <frame tileid="2142" duration="160" />
   <frame tileid="2146" duration="160" />
  </animation>
 </tile>
 <tile id="2331">
  <animation>
   <frame tileid="2331" duration="160" />
   <frame tileid="2147" duration="160" />
   <frame tileid="2148" duration="160" />
   <frame tileid="2149" duration="160" />
  </animation>
 </tile>
 <tile id="2333">
  <animation>
   <frame tileid="2333" duration="120" />
   <frame tileid="2298" duration="120" />
   <frame tileid="2299" duration="120" />
   <frame tileid="2300" duration="120" />
  </animation>
 </tile>
 <tile id="2334">
  <animation>
   <frame tileid="2334" duration="120" />
   <frame tileid="2301" duration="120" />
   <frame tileid="2302" duration="120" />
   <frame tileid="2303" duration="120" />
  </animation>
 </tile>
 <tile id="2335">
  <animation>
   <frame tileid="2335" duration="120" />
   <frame tileid="2304" duration="120" />
   <frame tileid="2308" duration="120" />
   <frame tileid="2309" duration="120" />
  </animation>
 </tile>
 <tile id="2357">
  <animation>
   <frame tileid="2357" duration="130" />
   <frame tileid="2373" duration="130" />
   <frame tileid="2374" duration="130" />
   <frame tileid="2375" duration="130" />
  </animation>
 </tile>
 <tile id="2358">
  <animation>
   <frame tileid="2358" duration="130" />
   <frame tileid="2376" duration="130" />
   <frame tileid="2377" duration="130" />
   <frame tileid="2378" duration="130" />
  </animation>
 </tile>
 <tile id="2359">
  <animation>
   <frame tileid="2359" duration="130" />
   <frame tileid="2379" duration="130" />
   <frame tileid="2380" duration="130" />
   <frame tileid="2384" duration="130" />
  </animation>
 </tile>
 <tile id="2381">
  <animation>
   <frame tileid="2381" duration="120" />
   <frame tileid="2310" duration="120" />
   <frame tileid="2311" duration="120" />
   <frame tileid="2325" duration="120" />
  </animation>
 </tile>
 <tile id="2382">
  <animation>
   <frame tileid="2382" duration="120" />
   <frame tileid="2326" duration="120" />
   <frame tileid="2336" duration="120" />
   <frame tileid="2337" duration="120" />
  </animation>
 </tile>
 <tile id="2383">
  <animation>
   <frame tileid="2383" duration="120" />
   <frame tileid="2338" duration="120" />
   <frame tileid="2339" duration="120" />
   <frame tileid="2340" duration="120" />
  </animation>
 </tile>
 <tile id="2405">
  <animation>
   <frame tileid="2405" duration="130" />
   <frame tileid="2385" duration="130" />
   <frame tileid="2386" duration="130" />
   <frame tileid="2387" duration="130" />
  </animation>
 </tile>
 <tile id="2406">
  <animation>
   <frame tileid="2406" duration="130" />
   <frame tileid="2388" duration="130" />
   <frame tileid="2399" duration="130" />
   <frame tileid="2400" duration="130" />
  </animation>
 </tile>
 <tile id="2407">
  <animation>
   <frame tileid="2407" duration="130" />
   <frame tileid="2401" duration="130" />
   <frame tileid="2402" duration="130" />
   <frame tileid="2403" duration="130" />
  </animation>
 </tile>
 <tile id="2408">
  <animation>
   <frame tileid="2408" duration="350" />
   <frame tileid="2404" duration="350" />
   <frame tileid="2410" duration="350" />
   <frame tileid="2421" duration="350" />
  </animation>
 </tile>
 <tile id="2409">
  <animation>
   <frame tileid="2409" duration="350" />
   <frame tileid="2422" duration="350" />
   <frame tileid="2423" duration="350" />
   <frame tileid="2424" duration="350" />
  </animation>
 </tile>
 <tile id="2414">
  <animation>
   <frame tileid="2414" duration="900" />
   <frame tileid="2195" duration="900" />
   <frame tileid="2196" duration="900" />
   <frame tileid="2197" duration="900" />
  </animation>
 </tile>
 <tile id="2415">
  <animation>
   <frame tileid="2415" duration="900" />
   <frame tileid="2200" duration="900" />
   <frame tileid="2201" duration="900" />
   <frame tileid="2202" duration="900" />
  </animation>
 </tile>
 <tile id="2416">
  <animation>
   <frame tileid="2416" duration="900" />
   <frame tileid="2203" duration="900" />
   <frame tileid="2208" duration="900" />
   <frame tileid="2209" duration="900" />
  </animation>
 </tile>
 <tile id="2417">
  <animation>
   <frame tileid="2417" duration="900" />
   <frame tileid="2210" duration="900" />
   <frame tileid="2211" duration="900" />
   <frame tileid="2212" duration="900" />
  </animation>
 </tile>
 <tile id="2425">
  <animation>
   <frame tileid="2425" duration="220" />
   <frame tileid="2431" duration="220" />
   <frame tileid="2432" duration="220" />
   <frame tileid="2433" duration="220" />
  </animation>
 </tile>
 <tile id="2426">
  <animation>
   <frame tileid="2426" duration="220" />
   <frame tileid="2434" duration="220" />
   <frame tileid="2435" duration="220" />
   <frame tileid="2436" duration="220" />
  </animation>
 </tile>
 <tile id="2428">
  <animation>
   <frame tileid="2428" duration="220" />
   <frame tileid="2447" duration="220" />
   <frame tileid="2448" duration="220" />
   <frame tileid="2449" duration="220" />
  </animation>
 </tile>
 <tile id="2429">
  <animation>
   <frame tileid="2429" duration="220" />
   <frame tileid="2450" duration="220" />
   <frame tileid="2451" duration="220" />
   <frame tileid="2452" duration="220" />
  </animation>
 </tile>
 <tile id="2430">
  <animation>
   <frame tileid="2430" duration="220" />
   <frame tileid="2456" duration="220" />
   <frame tileid="2457" duration="220" />
   <frame tileid="2458" duration="220" />
  </animation>
 </tile>
 <tile id="2462">
  <animation>
   <frame tileid="2462" duration="900" />
   <frame tileid="2213" duration="900" />
   <frame tileid="2214" duration="900" />
   <frame tileid="2215" duration="900" />
  </animation>
 </tile>
 <tile id="2463">
  <animation>
   <frame tileid="2463" duration="900" />
   <frame tileid="2219" duration="900" />
   <frame tileid="2220" duration="900" />
   <frame tileid="2221" duration="900" />
  </animation>
 </tile>
 <tile id="2464">
  <animation>
   <frame tileid="2464" duration="900" />
   <frame tileid="2237" duration="900" />
   <frame tileid="2238" duration="900" />
   <frame tileid="2239" duration="900" />
  </animation>
 </tile>
 <tile id="2465">
  <animation>
   <frame tileid="2465" duration="900" />
   <frame tileid="2240" duration="900" />
   <frame tileid="2241" duration="900" />
   <frame tileid="2242" duration="900" />
  </animation>
 </tile>
 <tile id="2474">
  <animation>
   <frame tileid="2474" duration="220" />
   <frame tileid="2469" duration="220" />
   <frame tileid="2470" duration="220" />
   <frame tileid="2471" duration="220" />
  </animation>
 </tile>
 <tile id="2475">
  <animation>
   <frame tileid="2475" duration="220" />
   <frame tileid="2472" duration="220" />
   <frame tileid="2479" duration="220" />
   <frame tileid="2480" duration="220" />
  </animation>
 </tile>
 <tile id="2476">
  <animation>
   <frame tileid="2476" duration="220" />
   <frame tileid="2481" duration="220" />
   <frame tileid="2482" duration="220" />
   <frame tileid="2483" duration="220" />
  </animation>
 </tile>
 <tile id="2477">
  <animation>
   <frame tileid="2477" duration="220" />
   <frame tileid="2484" duration="220" />
   <frame tileid="2495" duration="220" />
   <frame tileid="2496" duration="220" />
  </animation>
 </tile>
 <tile id="2510">
  <animation>
   <frame tileid="2510" duration="900" />
   <frame tileid="2243" duration="900" />
   <frame tileid="2244" duration="900" />
   <frame tileid="2245" duration="900" />
  </animation>
 </tile>
 <tile id="2511">
  <animation>
   <frame tileid="2511" duration="900" />
   <frame tileid="2248" duration="900" />
   <frame tileid="2249" duration="900" />
   <frame tileid="2250" duration="900" />
  </animation>
 </tile>
 <tile id="2512">
  <animation>
   <frame tileid="2512" duration="900" />
   <frame tileid="2251" duration="900" />
   <frame tileid="2252" duration="900" />
   <frame tileid="2253" duration="900" />
  </animation>
 </tile>
 <tile id="2513">
  <animation>
   <frame tileid="2513" duration="900" />
   <frame tileid="2254" duration="900" />
   <frame tileid="2255" duration="900" />
   <frame tileid="2256" duration="900" />
  </animation>
 </tile>
 <tile id="2538">
  <animation>
   <frame tileid="2538" duration="800" />
   <frame tileid="2351" duration="800" />
   <frame tileid="2352" duration="800" />
   <frame tileid="2356" duration="800" />
  </animation>
 </tile>
 <tile id="2719">
  <animation>
   <frame tileid="2719" duration="260" />
   <frame tileid="2650" duration="260" />
   <frame tileid="2676" duration="260" />
   <frame tileid="2687" duration="260" />
  </animation>
 </tile>
 <tile id="2720">
  <animation>
   <frame tileid="2720" duration="260" />
   <frame tileid="2688" duration="260" />
   <frame tileid="2689" duration="260" />
   <frame tileid="2690" duration="260" />
  </animation>
 </tile>
 <tile id="2721">
  <animation>
   <frame tileid="2721" duration="260" />
   <frame tileid="2691" duration="260" />
   <frame tileid="2692" duration="260" />
   <frame tileid="2693" duration="260" />
  </animation>
 </tile>
 <tile id="2722">
  <animation>
   <frame tileid="2722" duration="260" />
   <frame tileid="2694" duration="260" />
   <frame tileid="2695" duration="260" />
   <frame tileid="2696" duration="260" />
  </animation>
 </tile>
 <tile id="2723">
  <animation>
   <frame tileid="2723" duration="260" />
   <frame tileid="2697" duration="260" />
   <frame tileid="2698" duration="260" />
   <frame tileid="2699" duration="260" />
  </animation>
 </tile>
 <tile id="2750">
  <animation>
   <frame tileid="2750" duration="70" />
   <frame tileid="2754" duration="70" />
   <frame tileid="2755" duration="70" />
   <frame tileid="2756" duration="70" />
   <frame tileid="2772" duration="70" />
   <frame tileid="2783" duration="70" />
   <frame tileid="2784" duration="70" />
   <frame tileid="2785" duration="70" />
  </animation>
 </tile>
 <tile id="2751">
  <animation>
   <frame tileid="2751" duration="70" />
   <frame tileid="2786" duration="70" />
   <frame tileid="2787" duration="70" />
   <frame tileid="2788" duration="70" />
   <frame tileid="2789" duration="70" />
   <frame tileid="2790" duration="70" />
   <frame tileid="2791" duration="70" />
   <frame tileid="2792" duration="70" />
  </animation>
 </tile>
 <tile id="2752">
  <animation>
   <frame tileid="2752" duration="70" />
   <frame tileid="2793" duration="70" />
   <frame tileid="2796" duration="70" />
   <frame tileid="2798" duration="70" />
   <frame tileid="2799" duration="70" />
   <frame tileid="2800" duration="70" />
   <frame tileid="2801" duration="70" />
   <frame tileid="2802" duration="70" />
  </animation>
 </tile>
 <tile id="2753">
  <animation>
   <frame tileid="2753" duration="70" />
   <frame tileid="2803" duration="70" />
   <frame tileid="2804" duration="70" />
   <frame tileid="2820" duration="70" />
   <frame tileid="2831" duration="70" />
   <frame tileid="2832" duration="70" />
   <frame tileid="2833" duration="70" />
   <frame tileid="2834" duration="70" />
  </animation>
 </tile>
 <tile id="2767">
  <animation>
   <frame tileid="2767" duration="260" />
   <frame tileid="2700" duration="260" />
   <frame tileid="2701" duration="260" />
   <frame tileid="2702" duration="260" />
  </animation>
 </tile>
 <tile id="2768">
  <animation>
   <frame tileid="2768" duration="260" />
   <frame tileid="2703" duration="260" />
   <frame tileid="2704" duration="260" />
   <frame tileid="2705" duration="260" />
  </animation>
 </tile>
 <tile id="2769">
  <animation>
   <frame tileid="2769" duration="260" />
   <frame tileid="2706" duration="260" />
   <frame tileid="2707" duration="260" />
   <frame tileid="2708" duration="260" />
  </animation>
 </tile>
 <tile id="2770">
  <animation>
   <frame tileid="2770" duration="260" />
   <frame tileid="2724" duration="260" />
   <frame tileid="2735" duration="260" />
   <frame tileid="2736" duration="260" />
  </animation>
 </tile>
 <tile id="2771">
  <animation>
   <frame tileid="2771" duration="260" />
   <frame tileid="2737" duration="260" />
   <frame tileid="2738" duration="260" />
   <frame tileid="2739" duration="260" />
  </animation>
 </tile>
 <tile id="2805">
  <animation>
   <frame tileid="2805" duration="120" />
   <frame tileid="2505" duration="120" />
   <frame tileid="2506" duration="120" />
   <frame tileid="2532" duration="120" />
  </animation>
 </tile>
 <tile id="2806">
  <animation>
   <frame tileid="2806" duration="120" />
   <frame tileid="2543" duration="120" />
   <frame tileid="2544" duration="120" />
   <frame tileid="2545" duration="120" />
  </animation>
 </tile>
 <tile id="2807">
  <animation>
   <frame tileid="2807" duration="120" />
   <frame tileid="2548" duration="120" />
   <frame tileid="2552" duration="120" />
   <frame tileid="2553" duration="120" />
  </animation>
 </tile>
 <tile id="2808">
  <animation>
   <frame tileid="2808" duration="120" />
   <frame tileid="2554" duration="120" />
   <frame tileid="2580" duration="120" />
   <frame tileid="2591" duration="120" />
  </animation>
 </tile>
 <tile id="2809">
  <animation>
   <frame tileid="2809" duration="120" />
   <frame tileid="2592" duration="120" />
   <frame tileid="2593" duration="120" />
   <frame tileid="2600" duration="120" />
  </animation>
 </tile>
 <tile id="2810">
  <animation>
   <frame tileid="2810" duration="120" />
   <frame tileid="2601" duration="120" />
   <frame tileid="2602" duration="120" />
   <frame tileid="2623" duration="120" />
  </animation>
 </tile>
 <tile id="2811">
  <animation>
   <frame tileid="2811" duration="120" />
   <frame tileid="2624" duration="120" />
   <frame tileid="2625" duration="120" />
   <frame tileid="2626" duration="120" />
  </animation>
 </tile>
 <tile id="2812">
  <animation>
   <frame tileid="2812" duration="120" />
   <frame tileid="2627" duration="120" />
   <frame tileid="2628" duration="120" />
   <frame tileid="2639" duration="120" />
  </animation>
 </tile>
 <tile id="2813">
  <animation>
   <frame tileid="2813" duration="120" />
   <frame tileid="2640" duration="120" />
   <frame tileid="2641" duration="120" />
   <frame tileid="2642" duration="120" />
  </animation>
 </tile>
 <tile id="2814">
  <animation>
   <frame tileid="2814" duration="120" />
   <frame tileid="2643" duration="120" />
   <frame tileid="2648" duration="120" />
   <frame tileid="2649" duration="120" />
  </animation>
 </tile>
 <tile id="2817">
  <animation>
   <frame tileid="2817" duration="260" />
   <frame tileid="2740" duration="260" />
   <frame tileid="2741" duration="260" />
   <frame tileid="2742" duration="260" />
  </animation>
 </tile>
 <tile id="2818">
  <animation>
   <frame tileid="2818" duration="260" />
   <frame tileid="2743" duration="260" />
   <frame tileid="2744" duration="260" />
   <frame tileid="2745" duration="260" />
  </animation>
 </tile>
 <tile id="2835">
  <animation>
   <frame tileid="2835" duration="70" />
   <frame tileid="2836" duration="70" />
   <frame tileid="2837" duration="70" />
   <frame tileid="2838" duration="70" />
   <frame tileid="2839" duration="70" />
   <frame tileid="2840" duration="70" />
   <frame tileid="2841" duration="70" />
   <frame tileid="2843" duration="70" />
  </animation>
 </tile>
 <tile id="2866">
  <animation>
   <frame tileid="2866" duration="110" />
   <frame tileid="2871" duration="110" />
   <frame tileid="2872" duration="110" />
   <frame tileid="2873" duration="110" />
  </animation>
 </tile>
 <tile id="2867">
  <animation>
   <frame tileid="2867" duration="110" />
   <frame tileid="2874" duration="110" />
   <frame tileid="2875" duration="110" />
   <frame tileid="2876" duration="110" />
  </animation>
 </tile>
 <tile id="2868">
  <animation>
   <frame tileid="2868" duration="110" />
   <frame tileid="2877" duration="110" />
   <frame tileid="2878" duration="110" />
   <frame tileid="2879" duration="110" />
  </animation>
 </tile>
 <tile id="2869">
  <animation>
   <frame tileid="2869" duration="110" />
   <frame tileid="2880" duration="110" />
   <frame tileid="2881" duration="110" />
   <frame tileid="2882" duration="110" />
  </animation>
 </tile>
 <tile id="2883">
  <animation>
   <frame tileid="2883" duration="70" />
   <frame tileid="2844" duration="70" />
   <frame tileid="2845" duration="70" />
   <frame tileid="2846" duration="70" />
   <frame tileid="2847" duration="70" />
   <frame tileid="2848" duration="70" />
   <frame tileid="2849" duration="70" />
   <frame tileid="2850" duration="70" />
  </animation>
 </tile>
 <tile id="2913">
  <animation>
   <frame tileid="2913" duration="110" />
   <frame tileid="2884" duration="110" />
   <frame tileid="2885" duration="110" />
   <frame tileid="2886" duration="110" />
  </animation>
 </tile>
 <tile id="2914">
  <animation>
   <frame tileid="2914" duration="110" />
   <frame tileid="2887" duration="110" />
   <frame tileid="2888" duration="110" />
   <frame tileid="2889" duration="110" />
  </animation>
 </tile>
 <tile id="2915">
  <animation>
   <frame tileid="2915" duration="110" />
   <frame tileid="2891" duration="110" />
   <frame tileid="2892" duration="110" />
   <frame tileid="2893" duration="110" />
  </animation>
 </tile>
 <tile id="2916">
  <animation>
   <frame tileid="2916" duration="110" />
   <frame tileid="2894" duration="110" />
   <frame tileid="2895" duration="110" />
   <frame tileid="2896" duration="110" />
  </animation>
 </tile>
 <tile id="2917">
  <animation>
   <frame tileid="2917" duration="110" />
   <frame tileid="2897" duration="110" />
   <frame tileid="2898" duration="110" />
   <frame tileid="2899" duration="110" />
  </animation>
 </tile>
 <tile id="2918">
  <animation>
   <frame tileid="2918" duration="110" />
   <frame tileid="2900" duration="110" />
   <frame tileid="2901" duration="110" />
   <frame tileid="2902" duration="110" />
  </animation>
 </tile>
 <tile id="2931">
  <animation>
   <frame tileid="2931" duration="70" />
   <frame tileid="2851" duration="70" />
   <frame tileid="2852" duration="70" />
   <frame tileid="2853" duration="70" />
   <frame tileid="2854" duration="70" />
   <frame tileid="2855" duration="70" />
   <frame tileid="2856" duration="70" />
   <frame tileid="2857" duration="70" />
  </animation>
 </tile>
 <tile id="2961">
  <animation>
   <frame tileid="2961" duration="110" />
   <frame tileid="2903" duration="110" />
   <frame tileid="2904" duration="110" />
   <frame tileid="2905" duration="110" />
  </animation>
 </tile>
 <tile id="2962">
  <animation>
   <frame tileid="2962" duration="110" />
   <frame tileid="2906" duration="110" />
   <frame tileid="2907" duration="110" />
   <frame tileid="2908" duration="110" />
  </animation>
 </tile>
 <tile id="2963">
  <animation>
   <frame tileid="2963" duration="110" />
   <frame tileid="2909" duration="110" />
   <frame tileid="2910" duration="110" />
   <frame tileid="2911" duration="110" />
  </animation>
 </tile>
 <tile id="2964">
  <animation>
   <frame tileid="2964" duration="110" />
   <frame tileid="2912" duration="110" />
   <frame tileid="2919" duration="110" />
   <frame tileid="2920" duration="110" />
  </animation>
 </tile>
 <tile id="2965">
  <animation>
   <frame tileid="2965" duration="110" />
   <frame tileid="2921" duration="110" />
   <frame tileid="2922" duration="110" />
   <frame tileid="2923" duration="110" />
  </animation>
 </tile>
 <tile id="2966">
  <animation>
   <frame tileid="2966" duration="110" />
   <frame tileid="2924" duration="110" />
   <frame tileid="2925" duration="110" />
   <frame tileid="2926" duration="110" />
  </animation>
 </tile>
 <tile id="2979">
  <animation>
   <frame tileid="2979" duration="70" />
   <frame tileid="2858" duration="70" />
   <frame tileid="2859" duration="70" />
   <frame tileid="2860" duration="70" />
   <frame tileid="2861" duration="70" />
   <frame tileid="2862" duration="70" />
   <frame tileid="2863" duration="70" />
   <frame tileid="2864" duration="70" />
  </animation>
 </tile>
 <tile id="2983">
  <animation>
   <frame tileid="2983" duration="50" />
   <frame tileid="2986" duration="50" />
   <frame tileid="2987" duration="50" />
   <frame tileid="2988" duration="50" />
  </animation>
 </tile>
 <tile id="2984">
  <animation>
   <frame tileid="2984" duration="50" />
   <frame tileid="2989" duration="50" />
   <frame tileid="2990" duration="50" />
   <frame tileid="2991" duration="50" />
  </animation>
 </tile>
 <tile id="2985">
  <animation>
   <frame tileid="2985" duration="50" />
   <frame tileid="2992" duration="50" />
   <frame tileid="2993" duration="50" />
   <frame tileid="2994" duration="50" />
  </animation>
 </tile>
 <tile id="2996">
  <animation>
   <frame tileid="2996" duration="600" />
   <frame tileid="3008" duration="600" />
   <frame tileid="3015" duration="600" />
   <frame tileid="3016" duration="600" />
  </animation>
 </tile>
 <tile id="2997">
  <animation>
   <frame tileid="2997" duration="600" />
   <frame tileid="3017" duration="600" />
   <frame tileid="3018" duration="600" />
   <frame tileid="3019" duration="600" />
  </animation>
 </tile>
 <tile id="2998">
  <animation>
   <frame tileid="2998" duration="600" />
   <frame tileid="3020" duration="600" />
   <frame tileid="3021" duration="600" />
   <frame tileid="3022" duration="600" />
  </animation>
 </tile>
 <tile id="2999">
  <animation>
   <frame tileid="2999" duration="600" />
   <frame tileid="3023" duration="600" />
   <frame tileid="3024" duration="600" />
   <frame tileid="3025" duration="600" />
  </animation>
 </tile>
 <tile id="3000">
  <animation>
   <frame tileid="3000" duration="600" />
   <frame tileid="3026" duration="600" />
   <frame tileid="3027" duration="600" />
   <frame tileid="3028" duration="600" />
  </animation>
 </tile>
 <tile id="3001">
  <animation>
   <frame tileid="3001" duration="600" />
   <frame tileid="3029" duration="600" />
   <frame tileid="3030" duration="600" />
   <frame tileid="3034" duration="600" />
  </animation>
 </tile>
 <tile id="3002">
  <animation>
   <frame tileid="3002" duration="600" />
   <frame tileid="3035" duration="600" />
   <frame tileid="3036" duration="600" />
   <frame tileid="3037" duration="600" />
  </animation>
 </tile>
 <tile id="3003">
  <animation>
   <frame tileid="3003" duration="600" />
   <frame tileid="3038" duration="600" />
   <frame tileid="3039" duration="600" />
   <frame tileid="3040" duration="600" />
  </animation>
 </tile>
 <tile id="3004">
  <animation>
   <frame tileid="3004" duration="600" />
   <frame tileid="3041" duration="600" />
   <frame tileid="3042" duration="600" />
   <frame tileid="3056" duration="600" />
  </animation>
 </tile>
 <tile id="3005">
  <animation>
   <frame tileid="3005" duration="600" />
   <frame tileid="3063" duration="600" />
   <frame tileid="3064" duration="600" />
   <frame tileid="3065" duration="600" />
  </animation>
 </tile>
 <tile id="3006">
  <animation>
   <frame tileid="3006" duration="600" />
   <frame tileid="3066" duration="600" />
   <frame tileid="3067" duration="600" />
   <frame tileid="3068" duration="600" />
  </animation>
 </tile>
 <tile id="3007">
  <animation>
   <frame tileid="3007" duration="600" />
   <frame tileid="3069" duration="600" />
   <frame tileid="3070" duration="600" />
   <frame tileid="3071" duration="600" />
  </animation>
 </tile>
 <tile id="3009">
  <animation>
   <frame tileid="3009" duration="110" />
   <frame tileid="2927" duration="110" />
   <frame tileid="2928" duration="110" />
   <frame tileid="2929" duration="110" />
  </animation>
 </tile>
 <tile id="3010">
  <animation>
   <frame tileid="3010" duration="110" />
   <frame tileid="2930" duration="110" />
   <frame tileid="2932" duration="110" />
   <frame tileid="2933" duration="110" />
  </animation>
 </tile>
 <tile id="3011">
  <animation>
   <frame tileid="3011" duration="110" />
   <frame tileid="2934" duration="110" />
   <frame tileid="2935" duration="110" />
   <frame tileid="2936" duration="110" />
  </animation>
 </tile>
 <tile id="3012">
  <animation>
   <frame tileid="3012" duration="110" />
   <frame tileid="2937" duration="110" />
   <frame tileid="2938" duration="110" />
   <frame tileid="2939" duration="110" />
  </animation>
 </tile>
 <tile id="3013">
  <animation>
   <frame tileid="3013" duration="110" />
   <frame tileid="2940" duration="110" />
   <frame tileid="2941" duration="110" />
   <frame tileid="2942" duration="110" />
  </animation>
 </tile>
 <tile id="3014">
  <animation>
   <frame tileid="3014" duration="110" />
   <frame tileid="2943" duration="110" />
   <frame tileid="2944" duration="110" />
   <frame tileid="2945" duration="110" />
  </animation>
 </tile>
 <tile id="3044">
  <animation>
   <frame tileid="3044" duration="600" />
   <frame tileid="3072" duration="600" />
   <frame tileid="3073" duration="600" />
   <frame tileid="3074" duration="600" />
  </animation>
 </tile>
 <tile id="3045">
  <animation>
   <frame tileid="3045" duration="600" />
   <frame tileid="3075" duration="600" />
   <frame tileid="3076" duration="600" />
   <frame tileid="3077" duration="600" />
  </animation>
 </tile>
 <tile id="3046">
  <animation>
   <frame tileid="3046" duration="600" />
   <frame tileid="3078" duration="600" />
   <frame tileid="3079" duration="600" />
   <frame tileid="3080" duration="600" />
  </animation>
 </tile>
 <tile id="3047">
  <animation>
   <frame tileid="3047" duration="600" />
   <frame tileid="3081" duration="600" />
   <frame tileid="3082" duration="600" />
   <frame tileid="3083" duration="600" />
  </animation>
 </tile>
 <tile id="3048">
  <animation>
   <frame tileid="3048" duration="600" />
   <frame tileid="3084" duration="600" />
   <frame tileid="3085" duration="600" />
   <frame tileid="3086" duration="600" />
  </animation>
 </tile>
 <tile id="3049">
  <animation>
   <frame tileid="3049" duration="600" />
   <frame tileid="3087" duration="600" />
   <frame tileid="3088" duration="600" />
   <frame tileid="3089" duration="600" />
  </animation>
 </tile>
 <tile id="3050">
  <animation>
   <frame tileid="3050" duration="600" />
   <frame tileid="3090" duration="600" />
   <frame tileid="3104" duration="600" />
   <frame tileid="3111" duration="600" />
  </animation>
 </tile>
 <tile id="3051">
  <animation>
   <frame tileid="3051" duration="600" />
   <frame tileid="3112" duration="600" />
   <frame tileid="3113" duration="600" />
   <frame tileid="3114" duration="600" />
  </animation>
 </tile>
 <tile id="3052">
  <animation>
   <frame tileid="3052" duration="600" />
   <frame tileid="3115" duration="600" />
   <frame tileid="3116" duration="600" />
   <frame tileid="3117" duration="600" />
  </animation>
 </tile>
 <tile id="3053">
  <animation>
   <frame tileid="3053" duration="600" />
   <frame tileid="3118" duration="600" />
   <frame tileid="3119" duration="600" />
   <frame tileid="3120" duration="600" />
  </animation>
 </tile>
 <tile id="3054">
  <animation>
   <frame tileid="3054" duration="600" />
   <frame tileid="3121" duration="600" />
   <frame tileid="3122" duration="600" />
   <frame tileid="3123" duration="600" />
  </animation>
 </tile>
 <tile id="3055">
  <animation>
   <frame tileid="3055" duration="600" />
   <frame tileid="3124" duration="600" />
   <frame tileid="3125" duration="600" />
   <frame tileid="3126" duration="600" />
  </animation>
 </tile>
 <tile id="3057">
  <animation>
   <frame tileid="3057" duration="110" />
   <frame tileid="2946" duration="110" />
   <frame tileid="2947" duration="110" />
   <frame tileid="2948" duration="110" />
  </animation>
 </tile>
 <tile id="3058">
  <animation>
   <frame tileid="3058" duration="110" />
   <frame tileid="2949" duration="110" />
   <frame tileid="2950" duration="110" />
   <frame tileid="2951" duration="110" />
  </animation>
 </tile>
 <tile id="3059">
  <animation>
   <frame tileid="3059" duration="110" />
   <frame tileid="2952" duration="110" />
   <frame tileid="2953" duration="110" />
   <frame tileid="2954" duration="110" />
  </animation>
 </tile>
 <tile id="3060">
  <animation>
   <frame tileid="3060" duration="110" />
   <frame tileid="2955" duration="110" />
   <frame tileid="2956" duration="110" />
   <frame tileid="2957" duration="110" />
  </animation>
 </tile>
 <tile id="3061">
  <animation>
   <frame tileid="3061" duration="110" />
   <frame tileid="2958" duration="110" />
   <frame tileid="2959" duration="110" />
   <frame tileid="2960" duration="110" />
  </animation>
 </tile>
 <tile id="3062">
  <animation>
   <frame tileid="3062" duration="110" />
   <frame tileid="2967" duration="110" />
   <frame tileid="2968" duration="110" />
   <frame tileid="2969" duration="110" />
  </animation>
 </tile>
 <tile id="3092">
  <animation>
   <frame tileid="3092" duration="600" />
   <frame tileid="3127" duration="600" />
   <frame tileid="3128" duration="600" />
   <frame tileid="3129" duration="600" />
  </animation>
 </tile>
 <tile id="3093">
  <animation>
   <frame tileid="3093" duration="600" />
   <frame tileid="3130" duration="600" />
   <frame tileid="3131" duration="600" />
   <frame tileid="3132" duration="600" />
  </animation>
 </tile>
 <tile id="3094">
  <animation>
   <frame tileid="3094" duration="600" />
   <frame tileid="3133" duration="600" />
   <frame tileid="3134" duration="600" />
   <frame tileid="3135" duration="600" />
  </animation>
 </tile>
 <tile id="3095">
  <animation>
   <frame tileid="3095" duration="600" />
   <frame tileid="3136" duration="600" />
   <frame tileid="3137" duration="600" />
   <frame tileid="3138" duration="600" />
  </animation>
 </tile>
 <tile id="3096">
  <animation>
   <frame tileid="3096" duration="600" />
   <frame tileid="3139" duration="600" />
   <frame tileid="3140" duration="600" />
   <frame tileid="3141" duration="600" />
  </animation>
 </tile>
 <tile id="3097">
  <animation>
   <frame tileid="3097" duration="600" />
   <frame tileid="3142" duration="600" />
   <frame tileid="3143" duration="600" />
   <frame tileid="3144" duration="600" />
  </animation>
 </tile>
 <tile id="3098">
  <animation>
   <frame tileid="3098" duration="600" />
   <frame tileid="3145" duration="600" />
   <frame tileid="3146" duration="600" />
   <frame tileid="3147" duration="600" />
  </animation>
 </tile>
 <tile id="3099">
  <animation>
   <frame tileid="3099" duration="600" />
   <frame tileid="3148" duration="600" />
   <frame tileid="3149" duration="600" />
   <frame tileid="3150" duration="600" />
  </animation>
 </tile>
 <tile id="3100">
  <animation>
   <frame tileid="3100" duration="600" />
   <frame tileid="3151" duration="600" />
   <frame tileid="3152" duration="600" />
   <frame tileid="3153" duration="600" />
  </animation>
 </tile>
 <tile id="3101">
  <animation>
   <frame tileid="3101" duration="600" />
   <frame tileid="3154" duration="600" />
   <frame tileid="3155" duration="600" />
   <frame tileid="3156" duration="600" />
  </animation>
 </tile>
 <tile id="3102">
  <animation>
   <frame tileid="3102" duration="600" />
   <frame tileid="3157" duration="600" />
   <frame tileid="3158" duration="600" />
   <frame tileid="3159" duration="600" />
  </animation>
 </tile>
 <tile id="3103">
  <animation>
   <frame tileid="3103" duration="600" />
   <frame tileid="3160" duration="600" />
   <frame tileid="3161" duration="600" />
   <frame tileid="3162" duration="600" />
  </animation>
 </tile>
 <tile id="3106">
  <animation>
   <frame tileid="3106" duration="110" />
   <frame tileid="2970" duration="110" />
   <frame tileid="2971" duration="110" />
   <frame tileid="2972" duration="110" />
  </animation>
 </tile>
 <tile id="3107">
  <animation>
   <frame tileid="3107" duration="110" />
   <frame tileid="2973" duration="110" />
   <frame tileid="2974" duration="110" />
   <frame tileid="2975" duration="110" />
  </animation>
 </tile>
 <tile id="3108">
  <animation>
   <frame tileid="3108" duration="110" />
   <frame tileid="2976" duration="110" />
   <frame tileid="2977" duration="110" />
   <frame tileid="2978" duration="110" />
  </animation>
 </tile>
 <tile id="3109">
  <animation>
   <frame tileid="3109" duration="110" />
   <frame tileid="2980" duration="110" />
   <frame tileid="2981" duration="110" />
   <frame tileid="2982" duration="110" />
  </animation>
 </tile>
</tileset>
