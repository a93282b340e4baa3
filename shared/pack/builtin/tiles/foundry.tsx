<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="foundry" tilewidth="16" tileheight="16" tilecount="2304" columns="48">
 <image source="foundry.png" width="768" height="768" />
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
 <tile id="239" type="ladder" />
 <tile id="240" type="platform" />
 <tile id="241" type="platform" />
 <tile id="242" type="platform" />
 <tile id="243" type="spikes" />
 <tile id="244" type="water">
  <animation>
   <frame tileid="244" duration="140" />
   <frame tileid="248" duration="140" />
   <frame tileid="249" duration="140" />
   <frame tileid="250" duration="140" />
   <frame tileid="251" duration="140" />
   <frame tileid="252" duration="140" />
   <frame tileid="253" duration="140" />
   <frame tileid="254" duration="140" />
  </animation>
 </tile>
 <tile id="245" type="water">
  <animation>
   <frame tileid="245" duration="140" />
   <frame tileid="255" duration="140" />
   <frame tileid="256" duration="140" />
   <frame tileid="257" duration="140" />
   <frame tileid="258" duration="140" />
   <frame tileid="259" duration="140" />
   <frame tileid="260" duration="140" />
   <frame tileid="261" duration="140" />
  </animation>
 </tile>
 <tile id="246" type="water">
  <animation>
   <frame tileid="246" duration="140" />
   <frame tileid="262" duration="140" />
   <frame tileid="263" duration="140" />
   <frame tileid="264" duration="140" />
   <frame tileid="265" duration="140" />
   <frame tileid="266" duration="140" />
   <frame tileid="267" duration="140" />
   <frame tileid="268" duration="140" />
  </animation>
 </tile>
 <tile id="247" type="water">
  <animation>
   <frame tileid="247" duration="140" />
   <frame tileid="269" duration="140" />
   <frame tileid="270" duration="140" />
   <frame tileid="271" duration="140" />
   <frame tileid="272" duration="140" />
   <frame tileid="288" duration="140" />
   <frame tileid="289" duration="140" />
   <frame tileid="290" duration="140" />
  </animation>
 </tile>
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
 <tile id="287" type="ladder" />
 <tile id="292" type="water">
  <animation>
   <frame tileid="292" duration="140" />
   <frame tileid="291" duration="140" />
   <frame tileid="296" duration="140" />
   <frame tileid="297" duration="140" />
   <frame tileid="298" duration="140" />
   <frame tileid="299" duration="140" />
   <frame tileid="300" duration="140" />
   <frame tileid="301" duration="140" />
  </animation>
 </tile>
 <tile id="293" type="water">
  <animation>
   <frame tileid="293" duration="140" />
   <frame tileid="302" duration="140" />
   <frame tileid="303" duration="140" />
   <frame tileid="304" duration="140" />
   <frame tileid="305" duration="140" />
   <frame tileid="306" duration="140" />
   <frame tileid="307" duration="140" />
   <frame tileid="308" duration="140" />
  </animation>
 </tile>
 <tile id="294" type="water">
  <animation>
   <frame tileid="294" duration="140" />
   <frame tileid="309" duration="140" />
   <frame tileid="310" duration="140" />
   <frame tileid="311" duration="140" />
   <frame tileid="312" duration="140" />
   <frame tileid="313" duration="140" />
   <frame tileid="314" duration="140" />
   <frame tileid="315" duration="140" />
  </animation>
 </tile>
 <tile id="295" type="water">
  <animation>
   <frame tileid="295" duration="140" />
   <frame tileid="316" duration="140" />
   <frame tileid="317" duration="140" />
   <frame tileid="318" duration="140" />
   <frame tileid="319" duration="140" />
   <frame tileid="320" duration="140" />
   <frame tileid="321" duration="140" />
   <frame tileid="322" duration="140" />
  </animation>
 </tile>
 <tile id="340" type="water">
  <animation>
   <frame tileid="340" duration="140" />
   <frame tileid="323" duration="140" />
   <frame tileid="324" duration="140" />
   <frame tileid="325" duration="140" />
   <frame tileid="326" duration="140" />
   <frame tileid="327" duration="140" />
   <frame tileid="328" duration="140" />
   <frame tileid="329" duration="140" />
  </animation>
 </tile>
 <tile id="341" type="water">
  <animation>
   <frame tileid="341" duration="140" />
   <frame tileid="330" duration="140" />
   <frame tileid="331" duration="140" />
   <frame tileid="332" duration="140" />
   <frame tileid="333" duration="140" />
   <frame tileid="334" duration="140" />
   <frame tileid="335" duration="140" />
   <frame tileid="336" duration="140" />
  </animation>
 </tile>
 <tile id="342" type="water">
  <animation>
   <frame tileid="342" duration="140" />
   <frame tileid="337" duration="140" />
   <frame tileid="338" duration="140" />
   <frame tileid="339" duration="140" />
   <frame tileid="344" duration="140" />
   <frame tileid="345" duration="140" />
   <frame tileid="346" duration="140" />
   <frame tileid="347" duration="140" />
  </animation>
 </tile>
 <tile id="343" type="water">
  <animation>
   <frame tileid="343" duration="140" />
   <frame tileid="348" duration="140" />
   <frame tileid="349" duration="140" />
   <frame tileid="350" duration="140" />
   <frame tileid="351" duration="140" />
   <frame tileid="352" duration="140" />
   <frame tileid="353" duration="140" />
   <frame tileid="354" duration="140" />
  </animation>
 </tile>
 <tile id="355" type="water">
  <animation>
   <frame tileid="355" duration="60" />
   <frame tileid="356" duration="60" />
   <frame tileid="357" duration="60" />
   <frame tileid="358" duration="60" />
   <frame tileid="359" duration="60" />
   <frame tileid="360" duration="60" />
   <frame tileid="361" duration="60" />
   <frame tileid="362" duration="60" />
  </animation>
 </tile>
 <tile id="388">
  <animation>
   <frame tileid="388" duration="70" />
   <frame tileid="391" duration="70" />
   <frame tileid="392" duration="70" />
   <frame tileid="393" duration="70" />
   <frame tileid="394" duration="70" />
   <frame tileid="395" duration="70" />
   <frame tileid="396" duration="70" />
   <frame tileid="397" duration="70" />
  </animation>
 </tile>
 <tile id="389">
  <animation>
   <frame tileid="389" duration="70" />
   <frame tileid="398" duration="70" />
   <frame tileid="399" duration="70" />
   <frame tileid="400" duration="70" />
   <frame tileid="401" duration="70" />
   <frame tileid="402" duration="70" />
   <frame tileid="404" duration="70" />
   <frame tileid="405" duration="70" />
  </animation>
 </tile>
 <tile id="390">
  <animation>
   <frame tileid="390" duration="70" />
   <frame tileid="406" duration="70" />
   <frame tileid="407" duration="70" />
   <frame tileid="408" duration="70" />
   <frame tileid="409" duration="70" />
   <frame tileid="410" duration="70" />
   <frame tileid="411" duration="70" />
   <frame tileid="412" duration="70" />
  </animation>
 </tile>
 <tile id="403" type="water">
  <animation>
   <frame tileid="403" duration="60" />
   <frame tileid="363" duration="60" />
   <frame tileid="364" duration="60" />
   <frame tileid="365" duration="60" />
   <frame tileid="366" duration="60" />
   <frame tileid="367" duration="60" />
   <frame tileid="368" duration="60" />
   <frame tileid="369" duration="60" />
  </animation>
 </tile>
 <tile id="436">
  <animation>
   <frame tileid="436" duration="70" />
   <frame tileid="413" duration="70" />
   <frame tileid="414" duration="70" />
   <frame tileid="415" duration="70" />
   <frame tileid="416" duration="70" />
   <frame tileid="417" duration="70" />
   <frame tileid="418" duration="70" />
   <frame tileid="419" duration="70" />
  </animation>
 </tile>
 <tile id="437">
  <animation>
   <frame tileid="437" duration="70" />
   <frame tileid="420" duration="70" />
   <frame tileid="421" duration="70" />
   <frame tileid="422" duration="70" />
   <frame tileid="423" duration="70" />
   <frame tileid="424" duration="70" />
   <frame tileid="427" duration="70" />
   <frame tileid="428" duration="70" />
  </animation>
 </tile>
 <tile id="438">
  <animation>
   <frame tileid="438" duration="70" />
   <frame tileid="429" duration="70" />
   <frame tileid="430" duration="70" />
   <frame tileid="431" duration="70" />
   <frame tileid="432" duration="70" />
   <frame tileid="433" duration="70" />
   <frame tileid="434" duration="70" />
   <frame tileid="435" duration="70" />
  </animation>
 </tile>
 <tile id="439">
  <animation>
   <frame tileid="439" duration="140" />
   <frame tileid="442" duration="140" />
   <frame tileid="443" duration="140" />
   <frame tileid="444" duration="140" />
   <frame tileid="445" duration="140" />
   <frame tileid="446" duration="140" />
   <frame tileid="447" duration="140" />
   <frame tileid="448" duration="140" />
  </animation>
 </tile>
 <tile id="441">
  <animation>
   <frame tileid="441" duration="140" />
   <frame tileid="449" duration="140" />
   <frame tileid="450" duration="140" />
   <frame tileid="451" duration="140" />
   <frame tileid="452" duration="140" />
   <frame tileid="453" duration="140" />
   <frame tileid="454" duration="140" />
   <frame tileid="455" duration="140" />
  </animation>
 </tile>
 <tile id="487">
  <animation>
   <frame tileid="487" duration="140" />
   <frame tileid="456" duration="140" />
   <frame tileid="457" duration="140" />
   <frame tileid="458" duration="140" />
   <frame tileid="459" duration="140" />
   <frame tileid="460" duration="140" />
   <frame tileid="461" duration="140" />
   <frame tileid="462" duration="140" />
  </animation>
 </tile>
 <tile id="488">
  <animation>
   <frame tileid="488" duration="140" />
   <frame tileid="463" duration="140" />
   <frame tileid="464" duration="140" />
   <frame tileid="465" duration="140" />
   <frame tileid="466" duration="140" />
   <frame tileid="467" duration="140" />
   <frame tileid="468" duration="140" />
   <frame tileid="469" duration="140" />
  </animation>
 </tile>
 <tile id="489">
  <animation>
   <frame tileid="489" duration="140" />
   <frame tileid="470" duration="140" />
   <frame tileid="471" duration="140" />
   <frame tileid="472" duration="140" />
   <frame tileid="473" duration="140" />
   <frame tileid="474" duration="140" />
   <frame tileid="475" duration="140" />
   <frame tileid="476" duration="140" />
  </animation>
 </tile>
 <tile id="1003">
  <animation>
   <frame tileid="1003" duration="120" />
   <frame tileid="728" duration="120" />
   <frame tileid="729" duration="120" />
   <frame tileid="782" duration="120" />
  </animation>
 </tile>
 <tile id="1004">
  <animation>
   <frame tileid="1004" duration="120" />
   <frame tileid="863" duration="120" />
   <frame tileid="911" duration="120" />
   <frame tileid="958" duration="120" />
  </animation>
 </tile>
 <tile id="1005">
  <animation>
   <frame tileid="1005" duration="120" />
   <frame tileid="959" duration="120" />
   <frame tileid="1008" duration="120" />
   <frame tileid="1009" duration="120" />
  </animation>
 </tile>
 <tile id="1006">
  <animation>
   <frame tileid="1006" duration="120" />
   <frame tileid="1010" duration="120" />
   <frame tileid="1011" duration="120" />
   <frame tileid="1012" duration="120" />
  </animation>
 </tile>
 <tile id="1007">
  <animation>
   <frame tileid="1007" duration="120" />
   <frame tileid="1013" duration="120" />
   <frame tileid="1056" duration="120" />
   <frame tileid="1057" duration="120" />
  </animation>
 </tile>
 <tile id="1051">
  <animation>
   <frame tileid="1051" duration="120" />
   <frame tileid="1058" duration="120" />
   <frame tileid="1059" duration="120" />
   <frame tileid="1060" duration="120" />
  </animation>
 </tile>
 <tile id="1052">
  <animation>
   <frame tileid="1052" duration="120" />
   <frame tileid="1061" duration="120" />
   <frame tileid="1087" duration="120" />
   <frame tileid="1088" duration="120" />
  </animation>
 </tile>
 <tile id="1053">
  <animation>
   <frame tileid="1053" duration="120" />
   <frame tileid="1089" duration="120" />
   <frame tileid="1090" duration="120" />
   <frame tileid="1091" duration="120" />
  </animation>
 </tile>
 <tile id="1054">
  <animation>
   <frame tileid="1054" duration="120" />
   <frame tileid="1092" duration="120" />
   <frame tileid="1093" duration="120" />
   <frame tileid="1104" duration="120" />
  </animation>
 </tile>
 <tile id="1055">
  <animation>
   <frame tileid="1055" duration="120" />
   <frame tileid="1105" duration="120" />
   <frame tileid="1106" duration="120" />
   <frame tileid="1107" duration="120" />
  </animation>
 </tile>
 <tile id="1099">
  <animation>
   <frame tileid="1099" duration="120" />
   <frame tileid="1108" duration="120" />
   <frame tileid="1109" duration="120" />
   <frame tileid="1135" duration="120" />
  </animation>
 </tile>
 <tile id="1100">
  <animation>
   <frame tileid="1100" duration="120" />
   <frame tileid="1136" duration="120" />
   <frame tileid="1137" duration="120" />
   <frame tileid="1138" duration="120" />
  </animation>
 </tile>
 <tile id="1102">
  <animation>
   <frame tileid="1102" duration="120" />
   <frame tileid="1139" duration="120" />
   <frame tileid="1140" duration="120" />
   <frame tileid="1141" duration="120" />
  </animation>
 </tile>
 <tile id="1103">
  <animation>
   <frame tileid="1103" duration="120" />
   <frame tileid="1152" duration="120" />
   <frame tileid="1153" duration="120" />
   <frame tileid="1154" duration="120" />
  </animation>
 </tile>
 <tile id="1147">
  <animation>
   <frame tileid="1147" duration="120" />
   <frame tileid="1155" duration="120" />
   <frame tileid="1156" duration="120" />
   <frame tileid="1157" duration="120" />
  </animation>
 </tile>
 <tile id="1148">
  <animation>
   <frame tileid="1148" duration="120" />
   <frame tileid="1183" duration="120" />
   <frame tileid="1184" duration="120" />
   <frame tileid="1185" duration="120" />
  </animation>
 </tile>
 <tile id="1149">
  <animation>
   <frame tileid="1149" duration="120" />
   <frame tileid="1186" duration="120" />
   <frame tileid="1187" duration="120" />
   <frame tileid="1188" duration="120" />
  </animation>
 </tile>
 <tile id="1150">
  <animation>
   <frame tileid="1150" duration="120" />
   <frame tileid="1189" duration="120" />
   <frame tileid="1190" duration="120" />
   <frame tileid="1191" duration="120" />
  </animation>
 </tile>
 <tile id="1151">
  <animation>
   <frame tileid="1151" duration="120" />
   <frame tileid="1200" duration="120" />
   <frame tileid="1201" duration="120" />
   <frame tileid="1202" duration="120" />
  </animation>
 </tile>
 <tile id="1195">
  <animation>
   <frame tileid="1195" duration="120" />
   <frame tileid="1203" duration="120" />
   <frame tileid="1204" duration="120" />
   <frame tileid="1205" duration="120" />
  </animation>
 </tile>
 <tile id="1196">
  <animation>
   <frame tileid="1196" duration="120" />
   <frame tileid="1219" duration="120" />
   <frame tileid="1220" duration="120" />
   <frame tileid="1221" duration="120" />
  </animation>
 </tile>
 <tile id="1197">
  <animation>
   <frame tileid="1197" duration="120" />
   <frame tileid="1222" duration="120" />
   <frame tileid="1223" duration="120" />
   <frame tileid="1224" duration="120" />
  </animation>
 </tile>
 <tile id="1198">
  <animation>
   <frame tileid="1198" duration="120" />
   <frame tileid="1231" duration="120" />
   <frame tileid="1232" duration="120" />
   <frame tileid="1233" duration="120" />
  </animation>
 </tile>
 <tile id="1199">
  <animation>
   <frame tileid="1199" duration="120" />
   <frame tileid="1234" duration="120" />
   <frame tileid="1235" duration="120" />
   <frame tileid="1236" duration="120" />
  </animation>
 </tile>
 <tile id="1237">
  <animation>
   <frame tileid="1237" duration="120" />
   <frame tileid="1240" duration="120" />
   <frame tileid="1241" duration="120" />
   <frame tileid="1242" duration="120" />
  </animation>
 </tile>
 <tile id="1238">
  <animation>
   <frame tileid="1238" duration="120" />
   <frame tileid="1243" duration="120" />
   <frame tileid="1244" duration="120" />
   <frame tileid="1245" duration="120" />
  </animation>
 </tile>
 <tile id="1239">
  <animation>
   <frame tileid="1239" duration="120" />
   <frame tileid="1246" duration="120" />
   <frame tileid="1247" duration="120" />
   <frame tileid="1248" duration="120" />
  </animation>
 </tile>
 <tile id="1280">
  <animation>
   <frame tileid="1280" duration="120" />
   <frame tileid="1283" duration="120" />
   <frame tileid="1284" duration="120" />
   <frame tileid="1288" duration="120" />
  </animation>
 </tile>
 <tile id="1281">
  <animation>
   <frame tileid="1281" duration="120" />
   <frame tileid="1289" duration="120" />
   <frame tileid="1290" duration="120" />
   <frame tileid="1291" duration="120" />
  </animation>
 </tile>
 <tile id="1282">
  <animation>
   <frame tileid="1282" duration="120" />
   <frame tileid="1292" duration="120" />
   <frame tileid="1293" duration="120" />
   <frame tileid="1294" duration="120" />
  </animation>
 </tile>
 <tile id="1285">
  <animation>
   <frame tileid="1285" duration="120" />
   <frame tileid="1249" duration="120" />
   <frame tileid="1250" duration="120" />
   <frame tileid="1251" duration="120" />
  </animation>
 </tile>
 <tile id="1286">
  <animation>
   <frame tileid="1286" duration="120" />
   <frame tileid="1252" duration="120" />
   <frame tileid="1253" duration="120" />
   <frame tileid="1267" duration="120" />
  </animation>
 </tile>
 <tile id="1287">
  <animation>
   <frame tileid="1287" duration="120" />
   <frame tileid="1268" duration="120" />
   <frame tileid="1269" duration="120" />
   <frame tileid="1270" duration="120" />
  </animation>
 </tile>
 <tile id="1313">
  <animation>
   <frame tileid="1313" duration="120" />
   <frame tileid="1316" duration="120" />
   <frame tileid="1317" duration="120" />
   <frame tileid="1318" duration="120" />
  </animation>
 </tile>
 <tile id="1314">
  <animation>
   <frame tileid="1314" duration="120" />
   <frame tileid="1319" duration="120" />
   <frame tileid="1320" duration="120" />
   <frame tileid="1321" duration="120" />
  </animation>
 </tile>
 <tile id="1315">
  <animation>
   <frame tileid="1315" duration="120" />
   <frame tileid="1322" duration="120" />
   <frame tileid="1323" duration="120" />
   <frame tileid="1324" duration="120" />
  </animation>
 </tile>
 <tile id="1325">
  <animation>
   <frame tileid="1325" duration="120" />
   <frame tileid="1326" duration="120" />
   <frame tileid="1327" duration="120" />
   <frame tileid="1331" duration="120" />
  </animation>
 </tile>
 <tile id="1328">
  <animation>
   <frame tileid="1328" duration="120" />
   <frame tileid="1295" duration="120" />
   <frame tileid="1296" duration="120" />
   <frame tileid="1297" duration="120" />
  </animation>
 </tile>
 <tile id="1329">
  <animation>
   <frame tileid="1329" duration="120" />
   <frame tileid="1298" duration="120" />
   <frame tileid="1299" duration="120" />
   <frame tileid="1300" duration="120" />
  </animation>
 </tile>
 <tile id="1330">
  <animation>
   <frame tileid="1330" duration="120" />
   <frame tileid="1301" duration="120" />
   <frame tileid="1302" duration="120" />
   <frame tileid="1303" duration="120" />
  </animation>
 </tile>
 <tile id="1333">
  <animation>
   <frame tileid="1333" duration="120" />
   <frame tileid="1271" duration="120" />
   <frame tileid="1272" duration="120" />
   <frame tileid="1273" duration="120" />
  </animation>
 </tile>
 <tile id="1334">
  <animation>
   <frame tileid="1334" duration="120" />
   <frame tileid="1274" duration="120" />
   <frame tileid="1275" duration="120" />
   <frame tileid="1276" duration="120" />
  </animation>
 </tile>
 <tile id="1335">
  <animation>
   <frame tileid="1335" duration="120" />
   <frame tileid="1277" duration="120" />
   <frame tileid="1278" duration="120" />
   <frame tileid="1279" duration="120" />
  </animation>
 </tile>
 <tile id="1338">
  <animation>
   <frame tileid="1338" duration="120" />
   <frame tileid="1339" duration="120" />
   <frame tileid="1340" duration="120" />
   <frame tileid="1341" duration="120" />
  </animation>
 </tile>
 <tile id="1373">
  <animation>
   <frame tileid="1373" duration="120" />
   <frame tileid="1332" duration="120" />
   <frame tileid="1336" duration="120" />
   <frame tileid="1337" duration="120" />
  </animation>
 </tile>
 <tile id="1376">
  <animation>
   <frame tileid="1376" duration="120" />
   <frame tileid="1304" duration="120" />
   <frame tileid="1305" duration="120" />
   <frame tileid="1306" duration="120" />
  </animation>
 </tile>
 <tile id="1377">
  <animation>
   <frame tileid="1377" duration="120" />
   <frame tileid="1307" duration="120" />
   <frame tileid="1308" duration="120" />
   <frame tileid="1309" duration="120" />
  </animation>
 </tile>
 <tile id="1378">
  <animation>
   <frame tileid="1378" duration="120" />
   <frame tileid="1310" duration="120" />
   <frame tileid="1311" duration="120" />
   <frame tileid="1312" duration="120" />
  </animation>
 </tile>
 <tile id="1386">
  <animation>
   <frame tileid="1386" duration="120" />
   <frame tileid="1342" duration="120" />
   <frame tileid="1343" duration="120" />
   <frame tileid="1344" duration="120" />
  </animation>
 </tile>
 <tile id="1392">
  <animation>
   <frame tileid="1392" duration="120" />
   <frame tileid="1374" duration="120" />
   <frame tileid="1375" duration="120" />
   <frame tileid="1385" duration="120" />
  </animation>
 </tile>
 <tile id="1393">
  <animation>
   <frame tileid="1393" duration="120" />
   <frame tileid="1390" duration="120" />
   <frame tileid="1391" duration="120" />
   <frame tileid="1399" duration="120" />
  </animation>
 </tile>
 <tile id="1394">
  <animation>
   <frame tileid="1394" duration="120" />
   <frame tileid="1400" duration="120" />
   <frame tileid="1401" duration="120" />
   <frame tileid="1402" duration="120" />
  </animation>
 </tile>
 <tile id="1434">
  <animation>
   <frame tileid="1434" duration="120" />
   <frame tileid="1345" duration="120" />
   <frame tileid="1346" duration="120" />
   <frame tileid="1347" duration="120" />
  </animation>
 </tile>
 <tile id="1440">
  <animation>
   <frame tileid="1440" duration="120" />
   <frame tileid="1403" duration="120" />
   <frame tileid="1404" duration="120" />
   <frame tileid="1408" duration="120" />
  </animation>
 </tile>
 <tile id="1441">
  <animation>
   <frame tileid="1441" duration="120" />
   <frame tileid="1409" duration="120" />
   <frame tileid="1410" duration="120" />
   <frame tileid="1411" duration="120" />
  </animation>
 </tile>
 <tile id="1442">
  <animation>
   <frame tileid="1442" duration="120" />
   <frame tileid="1421" duration="120" />
   <frame tileid="1422" duration="120" />
   <frame tileid="1423" duration="120" />
  </animation>
 </tile>
 <tile id="1457">
  <animation>
   <frame tileid="1457" duration="120" />
   <frame tileid="1464" duration="120" />
   <frame tileid="1469" duration="120" />
   <frame tileid="1470" duration="120" />
   <frame tileid="1471" duration="120" />
   <frame tileid="1472" duration="120" />
   <frame tileid="1473" duration="120" />
   <frame tileid="1474" duration="120" />
  </animation>
 </tile>
 <tile id="1458">
  <animation>
   <frame tileid="1458" duration="120" />
   <frame tileid="1481" duration="120" />
   <frame tileid="1482" duration="120" />
   <frame tileid="1483" duration="120" />
   <frame tileid="1484" duration="120" />
   <frame tileid="1485" duration="120" />
   <frame tileid="1486" duration="120" />
   <frame tileid="1487" duration="120" />
  </animation>
 </tile>
 <tile id="1459">
  <animation>
   <frame tileid="1459" duration="120" />
   <frame tileid="1495" duration="120" />
   <frame tileid="1496" duration="120" />
   <frame tileid="1497" duration="120" />
   <frame tileid="1498" duration="120" />
   <frame tileid="1499" duration="120" />
   <frame tileid="1500" duration="120" />
   <frame tileid="1508" duration="120" />
  </animation>
 </tile>
 <tile id="1489">
  <animation>
   <frame tileid="1489" duration="120" />
   <frame tileid="1424" duration="120" />
   <frame tileid="1425" duration="120" />
   <frame tileid="1426" duration="120" />
  </animation>
 </tile>
 <tile id="1490">
  <animation>
   <frame tileid="1490" duration="120" />
   <frame tileid="1433" duration="120" />
   <frame tileid="1435" duration="120" />
   <frame tileid="1436" duration="120" />
  </animation>
 </tile>
 <tile id="1491">
  <animation>
   <frame tileid="1491" duration="120" />
   <frame tileid="1437" duration="120" />
   <frame tileid="1438" duration="120" />
   <frame tileid="1439" duration="120" />
  </animation>
 </tile>
 <tile id="1503">
  <animation>
   <frame tileid="1503" duration="120" />
   <frame tileid="1509" duration="120" />
   <frame tileid="1510" duration="120" />
   <frame tileid="1511" duration="120" />
   <frame tileid="1512" duration="120" />
   <frame tileid="1517" duration="120" />
   <frame tileid="1518" duration="120" />
   <frame tileid="1519" duration="120" />
  </animation>
 </tile>
 <tile id="1504">
  <animation>
   <frame tileid="1504" duration="120" />
   <frame tileid="1520" duration="120" />
   <frame tileid="1521" duration="120" />
   <frame tileid="1522" duration="120" />
   <frame tileid="1523" duration="120" />
   <frame tileid="1524" duration="120" />
   <frame tileid="1525" duration="120" />
   <frame tileid="1526" duration="120" />
  </animation>
 </tile>
 <tile id="1505">
  <animation>
   <frame tileid="1505" duration="120" />
   <frame tileid="1527" duration="120" />
   <frame tileid="1528" duration="120" />
   <frame tileid="1529" duration="120" />
   <frame tileid="1530" duration="120" />
   <frame tileid="1531" duration="120" />
   <frame tileid="1532" duration="120" />
   <frame tileid="1533" duration="120" />
  </animation>
 </tile>
 <tile id="1506">
  <animation>
   <frame tileid="1506" duration="120" />
   <frame tileid="1534" duration="120" />
   <frame tileid="1535" duration="120" />
   <frame tileid="1543" duration="120" />
   <frame tileid="1544" duration="120" />
   <frame tileid="1545" duration="120" />
   <frame tileid="1546" duration="120" />
   <frame tileid="1547" duration="120" />
  </animation>
 </tile>
 <tile id="1507">
  <animation>
   <frame tileid="1507" duration="120" />
   <frame tileid="1548" duration="120" />
   <frame tileid="1556" duration="120" />
   <frame tileid="1557" duration="120" />
   <frame tileid="1558" duration="120" />
   <frame tileid="1559" duration="120" />
   <frame tileid="1560" duration="120" />
   <frame tileid="1561" duration="120" />
  </animation>
 </tile>
 <tile id="1537">
  <animation>
   <frame tileid="1537" duration="120" />
   <frame tileid="1447" duration="120" />
   <frame tileid="1448" duration="120" />
   <frame tileid="1449" duration="120" />
  </animation>
 </tile>
 <tile id="1538">
  <animation>
   <frame tileid="1538" duration="120" />
   <frame tileid="1450" duration="120" />
   <frame tileid="1451" duration="120" />
   <frame tileid="1452" duration="120" />
  </animation>
 </tile>
 <tile id="1551">
  <animation>
   <frame tileid="1551" duration="120" />
   <frame tileid="1562" duration="120" />
   <frame tileid="1563" duration="120" />
   <frame tileid="1564" duration="120" />
   <frame tileid="1565" duration="120" />
   <frame tileid="1566" duration="120" />
   <frame tileid="1567" duration="120" />
   <frame tileid="1568" duration="120" />
  </animation>
 </tile>
 <tile id="1552">
  <animation>
   <frame tileid="1552" duration="120" />
   <frame tileid="1569" duration="120" />
   <frame tileid="1570" duration="120" />
   <frame tileid="1571" duration="120" />
   <frame tileid="1572" duration="120" />
   <frame tileid="1573" duration="120" />
   <frame tileid="1574" duration="120" />
   <frame tileid="1575" duration="120" />
  </animation>
 </tile>
 <tile id="1553">
  <animation>
   <frame tileid="1553" duration="120" />
   <frame tileid="1576" duration="120" />
   <frame tileid="1577" duration="120" />
   <frame tileid="1578" duration="120" />
   <frame tileid="1579" duration="120" />
   <frame tileid="1580" duration="120" />
   <frame tileid="1581" duration="120" />
   <frame tileid="1582" duration="120" />
  </animation>
 </tile>
 <tile id="1554">
  <animation>
   <frame tileid="1554" duration="120" />
   <frame tileid="1583" duration="120" />
   <frame tileid="1591" duration="120" />
   <frame tileid="1592" duration="120" />
   <frame tileid="1593" duration="120" />
   <frame tileid="1594" duration="120" />
   <frame tileid="1595" duration="120" />
   <frame tileid="1596" duration="120" />
  </animation>
 </tile>
 <tile id="1555">
  <animation>
   <frame tileid="1555" duration="120" />
   <frame tileid="1604" duration="120" />
   <frame tileid="1605" duration="120" />
   <frame tileid="1606" duration="120" />
   <frame tileid="1607" duration="120" />
   <frame tileid="1608" duration="120" />
   <frame tileid="1609" duration="120" />
   <frame tileid="1610" duration="120" />
  </animation>
 </tile>
 <tile id="1601">
  <animation>
   <frame tileid="1601" duration="120" />
   <frame tileid="1611" duration="120" />
   <frame tileid="1612" duration="120" />
   <frame tileid="1613" duration="120" />
   <frame tileid="1614" duration="120" />
   <frame tileid="1615" duration="120" />
   <frame tileid="1616" duration="120" />
   <frame tileid="1617" duration="120" />
  </animation>
 </tile>
 <tile id="1602">
  <animation>
   <frame tileid="1602" duration="120" />
   <frame tileid="1618" duration="120" />
   <frame tileid="1619" duration="120" />
   <frame tileid="1620" duration="120" />
   <frame tileid="1621" duration="120" />
   <frame tileid="1622" duration="120" />
   <frame tileid="1623" duration="120" />
   <frame tileid="1624" duration="120" />
  </animation>
 </tile>
 <tile id="1625">
  <animation>
   <frame tileid="1625" duration="100" />
   <frame tileid="1628" duration="100" />
   <frame tileid="1629" duration="100" />
   <frame tileid="1630" duration="100" />
   <frame tileid="1631" duration="100" />
   <frame tileid="1639" duration="100" />
   <frame tileid="1640" duration="100" />
   <frame tileid="1641" duration="100" />
   <frame tileid="1642" duration="100" />
   <frame tileid="1643" duration="100" />
   <frame tileid="1644" duration="100" />
   <frame tileid="1645" duration="100" />
   <frame tileid="1646" duration="100" />
   <frame tileid="1647" duration="100" />
   <frame tileid="1648" duration="100" />
   <frame tileid="1649" duration="100" />
   <frame tileid="1650" duration="100" />
   <frame tileid="1651" duration="100" />
   <frame tileid="1652" duration="100" />
   <frame tileid="1653" duration="100" />
   <frame tileid="1654" duration="100" />
   <frame tileid="1655" duration="100" />
   <frame tileid="1656" duration="100" />
   <frame tileid="1657" duration="100" />
  </animation>
 </tile>
 <tile id="1626">
  <animation>
   <frame tileid="1626" duration="100" />
   <frame tileid="1658" duration="100" />
   <frame tileid="1659" duration="100" />
   <frame tileid="1660" duration="100" />
   <frame tileid="1661" duration="100" />
   <frame tileid="1662" duration="100" />
   <frame tileid="1663" duration="100" />
   <frame tileid="1664" duration="100" />
   <frame tileid="1665" duration="100" />
   <frame tileid="1666" duration="100" />
   <frame tileid="1667" duration="100" />
   <frame tileid="1668" duration="100" />
   <frame tileid="1669" duration="100" />
   <frame tileid="1670" duration="100" />
   <frame tileid="1671" duration="100" />
   <frame tileid="1672" duration="100" />
   <frame tileid="1676" duration="100" />
   <frame tileid="1677" duration="100" />
   <frame tileid="1678" duration="100" />
   <frame tileid="1679" duration="100" />
   <frame tileid="1687" duration="100" />
   <frame tileid="1688" duration="100" />
   <frame tileid="1689" duration="100" />
   <frame tileid="1690" duration="100" />
  </animation>
 </tile>
 <tile id="1627">
  <animation>
   <frame tileid="1627" duration="100" />
   <frame tileid="1691" duration="100" />
   <frame tileid="1692" duration="100" />
   <frame tileid="1693" duration="100" />
   <frame tileid="1694" duration="100" />
   <frame tileid="1695" duration="100" />
   <frame tileid="1696" duration="100" />
   <frame tileid="1697" duration="100" />
   <frame tileid="1698" duration="100" />
   <frame tileid="1699" duration="100" />
   <frame tileid="1700" duration="100" />
   <frame tileid="1701" duration="100" />
   <frame tileid="1702" duration="100" />
   <frame tileid="1703" duration="100" />
   <frame tileid="1704" duration="100" />
   <frame tileid="1705" duration="100" />
   <frame tileid="1706" duration="100" />
   <frame tileid="1707" duration="100" />
   <frame tileid="1708" duration="100" />
   <frame tileid="1709" duration="100" />
   <frame tileid="1710" duration="100" />
   <frame tileid="1711" duration="100" />
   <frame tileid="1712" duration="100" />
   <frame tileid="1713" duration="100" />
  </animation>
 </tile>
 <tile id="1673">
  <animation>
   <frame tileid="1673" duration="100" />
   <frame tileid="1714" duration="100" />
   <frame tileid="1715" duration="100" />
   <frame tileid="1716" duration="100" />
   <frame tileid="1717" duration="100" />
   <frame tileid="1718" duration="100" />
   <frame tileid="1719" duration="100" />
   <frame tileid="1720" duration="100" />
   <frame tileid="1721" duration="100" />
   <frame tileid="1722" duration="100" />
   <frame tileid="1723" duration="100" />
   <frame tileid="1724" duration="100" />
   <frame tileid="1725" duration="100" />
   <frame tileid="1726" duration="100" />
   <frame tileid="1727" duration="100" />
   <frame tileid="1735" duration="100" />
   <frame tileid="1736" duration="100" />
   <frame tileid="1737" duration="100" />
   <frame tileid="1738" duration="100" />
   <frame tileid="1739" duration="100" />
   <frame tileid="1740" duration="100" />
   <frame tileid="1741" duration="100" />
   <frame tileid="1742" duration="100" />
   <frame tileid="1743" duration="100" />
  </animation>
 </tile>
 <tile id="1674">
  <animation>
   <frame tileid="1674" duration="100" />
   <frame tileid="1744" duration="100" />
   <frame tileid="1745" duration="100" />
   <frame tileid="1746" duration="100" />
   <frame tileid="1747" duration="100" />
   <frame tileid="1748" duration="100" />
   <frame tileid="1749" duration="100" />
   <frame tileid="1750" duration="100" />
   <frame tileid="1751" duration="100" />
   <frame tileid="1752" duration="100" />
   <frame tileid="1753" duration="100" />
   <frame tileid="1754" duration="100" />
   <frame tileid="1755" duration="100" />
   <frame tileid="1756" duration="100" />
   <frame tileid="1757" duration="100" />
   <frame tileid="1758" duration="100" />
   <frame tileid="1759" duration="100" />
   <frame tileid="1760" duration="100" />
   <frame tileid="1761" duration="100" />
   <frame tileid="1762" duration="100" />
   <frame tileid="1763" duration="100" />
   <frame tileid="1764" duration="100" />
   <frame tileid="1765" duration="100" />
   <frame tileid="1766" duration="100" />
  </animation>
 </tile>
 <tile id="1675">
  <animation>
   <frame tileid="1675" duration="100" />
   <frame tileid="1767" duration="100" />
   <frame tileid="1768" duration="100" />
   <frame tileid="1769" duration="100" />
   <frame tileid="1770" duration="100" />
   <frame tileid="1771" duration="100" />
   <frame tileid="1772" duration="100" />
   <frame tileid="1773" duration="100" />
   <frame tileid="1774" duration="100" />
   <frame tileid="1775" duration="100" />
   <frame tileid="1783" duration="100" />
   <frame tileid="1784" duration="100" />
   <frame tileid="1785" duration="100" />
   <frame tileid="1786" duration="100" />
   <frame tileid="1787" duration="100" />
   <frame tileid="1788" duration="100" />
   <frame tileid="1789" duration="100" />
   <frame tileid="1790" duration="100" />
   <frame tileid="1791" duration="100" />
   <frame tileid="1792" duration="100" />
   <frame tileid="1793" duration="100" />
   <frame tileid="1794" duration="100" />
   <frame tileid="1795" duration="100" />
   <frame tileid="1796" duration="100" />
  </animation>
 </tile>
 <tile id="1861">
  <animation>
   <frame tileid="1861" duration="120" />
   <frame tileid="1839" duration="120" />
   <frame tileid="1840" duration="120" />
   <frame tileid="1841" duration="120" />
  </animation>
 </tile>
 <tile id="1862">
  <animation>
   <frame tileid="1862" duration="120" />
   <frame tileid="1842" duration="120" />
   <frame tileid="1843" duration="120" />
   <frame tileid="1844" duration="120" />
  </animation>
 </tile>
 <tile id="1863">
  <animation>
   <frame tileid="1863" duration="120" />
   <frame tileid="1849" duration="120" />
   <frame tileid="1868" duration="120" />
   <frame tileid="1869" duration="120" />
  </animation>
 </tile>
 <tile id="1864">
  <animation>
   <frame tileid="1864" duration="120" />
   <frame tileid="1870" duration="120" />
   <frame tileid="1871" duration="120" />
   <frame tileid="1872" duration="120" />
  </animation>
 </tile>
 <tile id="1865">
  <animation>
   <frame tileid="1865" duration="120" />
   <frame tileid="1873" duration="120" />
   <frame tileid="1874" duration="120" />
   <frame tileid="1875" duration="120" />
  </animation>
 </tile>
 <tile id="1866">
  <animation>
   <frame tileid="1866" duration="120" />
   <frame tileid="1876" duration="120" />
   <frame tileid="1877" duration="120" />
   <frame tileid="1878" duration="120" />
  </animation>
 </tile>
 <tile id="1909">
  <animation>
   <frame tileid="1909" duration="120" />
   <frame tileid="1879" duration="120" />
   <frame tileid="1880" duration="120" />
   <frame tileid="1881" duration="120" />
  </animation>
 </tile>
 <tile id="1910">
  <animation>
   <frame tileid="1910" duration="120" />
   <frame tileid="1882" duration="120" />
   <frame tileid="1883" duration="120" />
   <frame tileid="1884" duration="120" />
  </animation>
 </tile>
 <tile id="1911">
  <animation>
   <frame tileid="1911" duration="120" />
   <frame tileid="1885" duration="120" />
   <frame tileid="1886" duration="120" />
   <frame tileid="1887" duration="120" />
  </animation>
 </tile>
 <tile id="1912">
  <animation>
   <frame tileid="1912" duration="120" />
   <frame tileid="1888" duration="120" />
   <frame tileid="1889" duration="120" />
   <frame tileid="1890" duration="120" />
  </animation>
 </tile>
 <tile id="1913">
  <animation>
   <frame tileid="1913" duration="120" />
   <frame tileid="1891" duration="120" />
   <frame tileid="1892" duration="120" />
   <frame tileid="1897" duration="120" />
  </animation>
 </tile>
 <tile id="1914">
  <animation>
   <frame tileid="1914" duration="120" />
   <frame tileid="1916" duration="120" />
   <frame tileid="1917" duration="120" />
   <frame tileid="1918" duration="120" />
  </animation>
 </tile>
 <tile id="1915">
  <animation>
   <frame tileid="1915" duration="120" />
   <frame tileid="1919" duration="120" />
   <frame tileid="1920" duration="120" />
   <frame tileid="1921" duration="120" />
  </animation>
 </tile>
 <tile id="1952">
  <animation>
   <frame tileid="1952" duration="120" />
   <frame tileid="1812" duration="120" />
   <frame tileid="1813" duration="120" />
   <frame tileid="1814" duration="120" />
  </animation>
 </tile>
 <tile id="1953">
  <animation>
   <frame tileid="1953" duration="120" />
   <frame tileid="1815" duration="120" />
   <frame tileid="1816" duration="120" />
   <frame tileid="1817" duration="120" />
  </animation>
 </tile>
 <tile id="1954">
  <animation>
   <frame tileid="1954" duration="120" />
   <frame tileid="1818" duration="120" />
   <frame tileid="1819" duration="120" />
   <frame tileid="1820" duration="120" />
  </animation>
 </tile>
 <tile id="1956">
  <animation>
   <frame tileid="1956" duration="120" />
   <frame tileid="1922" duration="120" />
   <frame tileid="1923" duration="120" />
   <frame tileid="1924" duration="120" />
  </animation>
 </tile>
 <tile id="1957">
  <animation>
   <frame tileid="1957" duration="120" />
   <frame tileid="1925" duration="120" />
   <frame tileid="1926" duration="120" />
   <frame tileid="1927" duration="120" />
  </animation>
 </tile>
 <tile id="1958">
  <animation>
   <frame tileid="1958" duration="120" />
   <frame tileid="1928" duration="120" />
   <frame tileid="1929" duration="120" />
   <frame tileid="1930" duration="120" />
  </animation>
 </tile>
 <tile id="1959">
  <animation>
   <frame tileid="1959" duration="120" />
   <frame tileid="1931" duration="120" />
   <frame tileid="1932" duration="120" />
   <frame tileid="1933" duration="120" />
  </animation>
 </tile>
 <tile id="1960">
  <animation>
   <frame tileid="1960" duration="120" />
   <frame tileid="1934" duration="120" />
   <frame tileid="1935" duration="120" />
   <frame tileid="1936" duration="120" />
  </animation>
 </tile>
 <tile id="1961">
  <animation>
   <frame tileid="1961" duration="120" />
   <frame tileid="1937" duration="120" />
   <frame tileid="1938" duration="120" />
   <frame tileid="1939" duration="120" />
  </animation>
 </tile>
 <tile id="1962">
  <animation>
   <frame tileid="1962" duration="120" />
   <frame tileid="1940" duration="120" />
   <frame tileid="1945" duration="120" />
   <frame tileid="1964" duration="120" />
  </animation>
 </tile>
 <tile id="1963">
  <animation>
   <frame tileid="1963" duration="120" />
   <frame tileid="1965" duration="120" />
   <frame tileid="1966" duration="120" />
   <frame tileid="1967" duration="120" />
  </animation>
 </tile>
 <tile id="2000">
  <animation>
   <frame tileid="2000" duration="120" />
   <frame tileid="1821" duration="120" />
   <frame tileid="1822" duration="120" />
   <frame tileid="1823" duration="120" />
  </animation>
 </tile>
 <tile id="2001">
  <animation>
   <frame tileid="2001" duration="120" />
   <frame tileid="1824" duration="120" />
   <frame tileid="1825" duration="120" />
   <frame tileid="1826" duration="120" />
  </animation>
 </tile>
 <tile id="2002">
  <animation>
   <frame tileid="2002" duration="120" />
   <frame tileid="1827" duration="120" />
   <frame tileid="1828" duration="120" />
   <frame tileid="1829" duration="120" />
  </animation>
 </tile>
 <tile id="2004">
  <animation>
   <frame tileid="2004" duration="120" />
   <frame tileid="1968" duration="120" />
   <frame tileid="1969" duration="120" />
   <frame tileid="1970" duration="120" />
  </animation>
 </tile>
 <tile id="2005">
  <animation>
   <frame tileid="2005" duration="120" />
   <frame tileid="1971" duration="120" />
   <frame tileid="1972" duration="120" />
   <frame tileid="1973" duration="120" />
  </animation>
 </tile>
 <tile id="2006">
  <animation>
   <frame tileid="2006" duration="120" />
   <frame tileid="1974" duration="120" />
   <frame tileid="1975" duration="120" />
   <frame tileid="1976" duration="120" />
  </animation>
 </tile>
 <tile id="2007">
  <animation>
   <frame tileid="2007" duration="120" />
   <frame tileid="1977" duration="120" />
   <frame tileid="1978" duration="120" />
   <frame tileid="1979" duration="120" />
  </animation>
 </tile>
 <tile id="2008">
  <animation>
   <frame tileid="2008" duration="120" />
   <frame tileid="1980" duration="120" />
   <frame tileid="1981" duration="120" />
   <frame tileid="1982" duration="120" />
  </animation>
 </tile>
 <tile id="2009">
  <animation>
   <frame tileid="2009" duration="120" />
   <frame tileid="1983" duration="120" />
   <frame tileid="1984" duration="120" />
   <frame tileid="1985" duration="120" />
  </animation>
 </tile>
 <tile id="2010">
  <animation>
   <frame tileid="2010" duration="120" />
   <frame tileid="1986" duration="120" />
   <frame tileid="1987" duration="120" />
   <frame tileid="1988" duration="120" />
  </animation>
 </tile>
 <tile id="2011">
  <animation>
   <frame tileid="2011" duration="120" />
   <frame tileid="1993" duration="120" />
   <frame tileid="1996" duration="120" />
   <frame tileid="1997" duration="120" />
  </animation>
 </tile>
 <tile id="2048">
  <animation>
   <frame tileid="2048" duration="120" />
   <frame tileid="1830" duration="120" />
   <frame tileid="1831" duration="120" />
   <frame tileid="1832" duration="120" />
  </animation>
 </tile>
 <tile id="2049">
  <animation>
   <frame tileid="2049" duration="120" />
   <frame tileid="1833" duration="120" />
   <frame tileid="1834" duration="120" />
   <frame tileid="1835" duration="120" />
  </animation>
 </tile>
 <tile id="2050">
  <animation>
   <frame tileid="2050" duration="120" />
   <frame tileid="1836" duration="120" />
   <frame tileid="1837" duration="120" />
   <frame tileid="1838" duration="120" />
  </animation>
 </tile>
 <tile id="2052">
  <animation>
   <frame tileid="2052" duration="120" />
   <frame tileid="1998" duration="120" />
   <frame tileid="2012" duration="120" />
   <frame tileid="2013" duration="120" />
  </animation>
 </tile>
 <tile id="2053">
  <animation>
   <frame tileid="2053" duration="120" />
   <frame tileid="2014" duration="120" />
   <frame tileid="2015" duration="120" />
   <frame tileid="2016" duration="120" />
  </animation>
 </tile>
 <tile id="2054">
  <animation>
   <frame tileid="2054" duration="120" />
   <frame tileid="2017" duration="120" />
   <frame tileid="2018" duration="120" />
   <frame tileid="2019" duration="120" />
  </animation>
 </tile>
 <tile id="2055">
  <animation>
   <frame tileid="2055" duration="120" />
   <frame tileid="2020" duration="120" />
   <frame tileid="2021" duration="120" />
   <frame tileid="2022" duration="120" />
  </animation>
 </tile>
 <tile id="2056">
  <animation>
   <frame tileid="2056" duration="120" />
   <frame tileid="2023" duration="120" />
   <frame tileid="2024" duration="120" />
   <frame tileid="2025" duration="120" />
  </animation>
 </tile>
 <tile id="2057">
  <animation>
   <frame tileid="2057" duration="120" />
   <frame tileid="2026" duration="120" />
   <frame tileid="2027" duration="120" />
   <frame tileid="2028" duration="120" />
  </animation>
 </tile>
 <tile id="2058">
  <animation>
   <frame tileid="2058" duration="120" />
   <frame tileid="2029" duration="120" />
   <frame tileid="2030" duration="120" />
   <frame tileid="2031" duration="120" />
  </animation>
 </tile>
 <tile id="2059">
  <animation>
   <frame tileid="2059" duration="120" />
   <frame tileid="2032" duration="120" />
   <frame tileid="2033" duration="120" />
   <frame tileid="2034" duration="120" />
  </animation>
 </tile>
 <tile id="2100">
  <animation>
   <frame tileid="2100" duration="120" />
   <frame tileid="2035" duration="120" />
   <frame tileid="2036" duration="120" />
   <frame tileid="2041" duration="120" />
  </animation>
 </tile>
 <tile id="2101">
  <animation>
   <frame tileid="2101" duration="120" />
   <frame tileid="2042" duration="120" />
   <frame tileid="2043" duration="120" />
   <frame tileid="2044" duration="120" />
  </animation>
 </tile>
 <tile id="2102">
  <animation>
   <frame tileid="2102" duration="120" />
   <frame tileid="2045" duration="120" />
   <frame tileid="2046" duration="120" />
   <frame tileid="2060" duration="120" />
  </animation>
 </tile>
 <tile id="2103">
  <animation>
   <frame tileid="2103" duration="120" />
   <frame tileid="2061" duration="120" />
   <frame tileid="2062" duration="120" />
   <frame tileid="2063" duration="120" />
  </animation>
 </tile>
 <tile id="2104">
  <animation>
   <frame tileid="2104" duration="120" />
   <frame tileid="2064" duration="120" />
   <frame tileid="2065" duration="120" />
   <frame tileid="2066" duration="120" />
  </animation>
 </tile>
 <tile id="2105">
  <animation>
   <frame tileid="2105" duration="120" />
   <frame tileid="2067" duration="120" />
   <frame tileid="2068" duration="120" />
   <frame tileid="2069" duration="120" />
  </animation>
 </tile>
 <tile id="2106">
  <animation>
   <frame tileid="2106" duration="120" />
   <frame tileid="2070" duration="120" />
   <frame tileid="2071" duration="120" />
   <frame tileid="2072" duration="120" />
  </animation>
 </tile>
 <tile id="2107">
  <animation>
   <frame tileid="2107" duration="120" />
   <frame tileid="2073" duration="120" />
   <frame tileid="2074" duration="120" />
   <frame tileid="2075" duration="120" />
  </animation>
 </tile>
 <tile id="2124">
  <animation>
   <frame tileid="2124" duration="900" />
   <frame tileid="2083" duration="900" />
  </animation>
 </tile>
 <tile id="2125">
  <animation>
   <frame tileid="2125" duration="900" />
   <frame tileid="2084" duration="900" />
  </animation>
 </tile>
 <tile id="2126">
  <animation>
   <frame tileid="2126" duration="900" />
   <frame tileid="2085" duration="900" />
  </animation>
 </tile>
 <tile id="2127">
  <animation>
   <frame tileid="2127" duration="900" />
   <frame tileid="2086" duration="900" />
  </animation>
 </tile>
 <tile id="2128">
  <animation>
   <frame tileid="2128" duration="900" />
   <frame tileid="2087" duration="900" />
  </animation>
 </tile>
 <tile id="2129">
  <animation>
   <frame tileid="2129" duration="900" />
   <frame tileid="2088" duration="900" />
  </animation>
 </tile>
 <tile id="2130">
  <animation>
   <frame tileid="2130" duration="900" />
   <frame tileid="2089" duration="900" />
  </animation>
 </tile>
 <tile id="2172">
  <animation>
   <frame tileid="2172" duration="900" />
   <frame tileid="2090" duration="900" />
  </animation>
 </tile>
 <tile id="2173">
  <animation>
   <frame tileid="2173" duration="900" />
   <frame tileid="2091" duration="900" />
  </animation>
 </tile>
 <tile id="2174">
  <animation>
   <frame tileid="2174" duration="900" />
   <frame tileid="2092" duration="900" />
  </animation>
 </tile>
 <tile id="2175">
  <animation>
   <frame tileid="2175" duration="900" />
   <frame tileid="2093" duration="900" />
  </animation>
 </tile>
 <tile id="2176">
  <animation>
   <frame tileid="2176" duration="900" />
   <frame tileid="2094" duration="900" />
  </animation>
 </tile>
 <tile id="2177">
  <animation>
   <frame tileid="2177" duration="900" />
   <frame tileid="2095" duration="900" />
  </animation>
 </tile>
 <tile id="2178">
  <animation>
   <frame tileid="2178" duration="900" />
   <frame tileid="2096" duration="900" />
  </animation>
 </tile>
</tileset>
