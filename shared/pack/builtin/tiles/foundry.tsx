<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="foundry" tilewidth="16" tileheight="16" tilecount="2064" columns="48">
 <image source="foundry.png" width="768" height="688" />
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
 <tile id="229" type="platform" />
 <tile id="230" type="platform" />
 <tile id="231" type="platform" />
 <tile id="232" type="ladder" />
 <tile id="233" type="spikes" />
 <tile id="234" type="water">
  <animation>
   <frame tileid="234" duration="140" />
   <frame tileid="238" duration="140" />
   <frame tileid="239" duration="140" />
   <frame tileid="240" duration="140" />
   <frame tileid="241" duration="140" />
   <frame tileid="242" duration="140" />
   <frame tileid="243" duration="140" />
   <frame tileid="244" duration="140" />
  </animation>
 </tile>
 <tile id="235" type="water">
  <animation>
   <frame tileid="235" duration="140" />
   <frame tileid="245" duration="140" />
   <frame tileid="246" duration="140" />
   <frame tileid="247" duration="140" />
   <frame tileid="248" duration="140" />
   <frame tileid="249" duration="140" />
   <frame tileid="250" duration="140" />
   <frame tileid="251" duration="140" />
  </animation>
 </tile>
 <tile id="236" type="water">
  <animation>
   <frame tileid="236" duration="140" />
   <frame tileid="252" duration="140" />
   <frame tileid="253" duration="140" />
   <frame tileid="254" duration="140" />
   <frame tileid="255" duration="140" />
   <frame tileid="256" duration="140" />
   <frame tileid="257" duration="140" />
   <frame tileid="258" duration="140" />
  </animation>
 </tile>
 <tile id="237" type="water">
  <animation>
   <frame tileid="237" duration="140" />
   <frame tileid="259" duration="140" />
   <frame tileid="260" duration="140" />
   <frame tileid="261" duration="140" />
   <frame tileid="262" duration="140" />
   <frame tileid="277" duration="140" />
   <frame tileid="278" duration="140" />
   <frame tileid="279" duration="140" />
  </animation>
 </tile>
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
 <tile id="280" type="ladder" />
 <tile id="282" type="water">
  <animation>
   <frame tileid="282" duration="140" />
   <frame tileid="281" duration="140" />
   <frame tileid="286" duration="140" />
   <frame tileid="287" duration="140" />
   <frame tileid="288" duration="140" />
   <frame tileid="289" duration="140" />
   <frame tileid="290" duration="140" />
   <frame tileid="291" duration="140" />
  </animation>
 </tile>
 <tile id="283" type="water">
  <animation>
   <frame tileid="283" duration="140" />
   <frame tileid="292" duration="140" />
   <frame tileid="293" duration="140" />
   <frame tileid="294" duration="140" />
   <frame tileid="295" duration="140" />
   <frame tileid="296" duration="140" />
   <frame tileid="297" duration="140" />
   <frame tileid="298" duration="140" />
  </animation>
 </tile>
 <tile id="284" type="water">
  <animation>
   <frame tileid="284" duration="140" />
   <frame tileid="299" duration="140" />
   <frame tileid="300" duration="140" />
   <frame tileid="301" duration="140" />
   <frame tileid="302" duration="140" />
   <frame tileid="303" duration="140" />
   <frame tileid="304" duration="140" />
   <frame tileid="305" duration="140" />
  </animation>
 </tile>
 <tile id="285" type="water">
  <animation>
   <frame tileid="285" duration="140" />
   <frame tileid="306" duration="140" />
   <frame tileid="307" duration="140" />
   <frame tileid="308" duration="140" />
   <frame tileid="309" duration="140" />
   <frame tileid="310" duration="140" />
   <frame tileid="311" duration="140" />
   <frame tileid="312" duration="140" />
  </animation>
 </tile>
 <tile id="330" type="water">
  <animation>
   <frame tileid="330" duration="140" />
   <frame tileid="313" duration="140" />
   <frame tileid="314" duration="140" />
   <frame tileid="315" duration="140" />
   <frame tileid="316" duration="140" />
   <frame tileid="317" duration="140" />
   <frame tileid="318" duration="140" />
   <frame tileid="319" duration="140" />
  </animation>
 </tile>
 <tile id="331" type="water">
  <animation>
   <frame tileid="331" duration="140" />
   <frame tileid="320" duration="140" />
   <frame tileid="321" duration="140" />
   <frame tileid="322" duration="140" />
   <frame tileid="323" duration="140" />
   <frame tileid="324" duration="140" />
   <frame tileid="325" duration="140" />
   <frame tileid="326" duration="140" />
  </animation>
 </tile>
 <tile id="332" type="water">
  <animation>
   <frame tileid="332" duration="140" />
   <frame tileid="327" duration="140" />
   <frame tileid="328" duration="140" />
   <frame tileid="329" duration="140" />
   <frame tileid="334" duration="140" />
   <frame tileid="335" duration="140" />
   <frame tileid="336" duration="140" />
   <frame tileid="337" duration="140" />
  </animation>
 </tile>
 <tile id="333" type="water">
  <animation>
   <frame tileid="333" duration="140" />
   <frame tileid="338" duration="140" />
   <frame tileid="339" duration="140" />
   <frame tileid="340" duration="140" />
   <frame tileid="341" duration="140" />
   <frame tileid="342" duration="140" />
   <frame tileid="343" duration="140" />
   <frame tileid="344" duration="140" />
  </animation>
 </tile>
 <tile id="345" type="water">
  <animation>
   <frame tileid="345" duration="60" />
   <frame tileid="346" duration="60" />
   <frame tileid="347" duration="60" />
   <frame tileid="348" duration="60" />
   <frame tileid="349" duration="60" />
   <frame tileid="350" duration="60" />
   <frame tileid="351" duration="60" />
   <frame tileid="352" duration="60" />
  </animation>
 </tile>
 <tile id="379">
  <animation>
   <frame tileid="379" duration="70" />
   <frame tileid="382" duration="70" />
   <frame tileid="383" duration="70" />
   <frame tileid="384" duration="70" />
   <frame tileid="385" duration="70" />
   <frame tileid="386" duration="70" />
   <frame tileid="387" duration="70" />
   <frame tileid="388" duration="70" />
  </animation>
 </tile>
 <tile id="380">
  <animation>
   <frame tileid="380" duration="70" />
   <frame tileid="389" duration="70" />
   <frame tileid="390" duration="70" />
   <frame tileid="391" duration="70" />
   <frame tileid="392" duration="70" />
   <frame tileid="394" duration="70" />
   <frame tileid="395" duration="70" />
   <frame tileid="396" duration="70" />
  </animation>
 </tile>
 <tile id="381">
  <animation>
   <frame tileid="381" duration="70" />
   <frame tileid="397" duration="70" />
   <frame tileid="398" duration="70" />
   <frame tileid="399" duration="70" />
   <frame tileid="400" duration="70" />
   <frame tileid="401" duration="70" />
   <frame tileid="402" duration="70" />
   <frame tileid="403" duration="70" />
  </animation>
 </tile>
 <tile id="393" type="water">
  <animation>
   <frame tileid="393" duration="60" />
   <frame tileid="353" duration="60" />
   <frame tileid="354" duration="60" />
   <frame tileid="355" duration="60" />
   <frame tileid="356" duration="60" />
   <frame tileid="357" duration="60" />
   <frame tileid="358" duration="60" />
   <frame tileid="359" duration="60" />
  </animation>
 </tile>
 <tile id="427">
  <animation>
   <frame tileid="427" duration="70" />
   <frame tileid="404" duration="70" />
   <frame tileid="405" duration="70" />
   <frame tileid="406" duration="70" />
   <frame tileid="407" duration="70" />
   <frame tileid="408" duration="70" />
   <frame tileid="409" duration="70" />
   <frame tileid="410" duration="70" />
  </animation>
 </tile>
 <tile id="428">
  <animation>
   <frame tileid="428" duration="70" />
   <frame tileid="411" duration="70" />
   <frame tileid="412" duration="70" />
   <frame tileid="413" duration="70" />
   <frame tileid="414" duration="70" />
   <frame tileid="415" duration="70" />
   <frame tileid="418" duration="70" />
   <frame tileid="419" duration="70" />
  </animation>
 </tile>
 <tile id="429">
  <animation>
   <frame tileid="429" duration="70" />
   <frame tileid="420" duration="70" />
   <frame tileid="421" duration="70" />
   <frame tileid="422" duration="70" />
   <frame tileid="423" duration="70" />
   <frame tileid="424" duration="70" />
   <frame tileid="425" duration="70" />
   <frame tileid="426" duration="70" />
  </animation>
 </tile>
 <tile id="432">
  <animation>
   <frame tileid="432" duration="140" />
   <frame tileid="430" duration="140" />
   <frame tileid="431" duration="140" />
   <frame tileid="435" duration="140" />
   <frame tileid="436" duration="140" />
   <frame tileid="437" duration="140" />
   <frame tileid="438" duration="140" />
   <frame tileid="439" duration="140" />
  </animation>
 </tile>
 <tile id="434">
  <animation>
   <frame tileid="434" duration="140" />
   <frame tileid="440" duration="140" />
   <frame tileid="441" duration="140" />
   <frame tileid="442" duration="140" />
   <frame tileid="443" duration="140" />
   <frame tileid="444" duration="140" />
   <frame tileid="445" duration="140" />
   <frame tileid="446" duration="140" />
  </animation>
 </tile>
 <tile id="480">
  <animation>
   <frame tileid="480" duration="140" />
   <frame tileid="447" duration="140" />
   <frame tileid="448" duration="140" />
   <frame tileid="449" duration="140" />
   <frame tileid="450" duration="140" />
   <frame tileid="451" duration="140" />
   <frame tileid="452" duration="140" />
   <frame tileid="453" duration="140" />
  </animation>
 </tile>
 <tile id="481">
  <animation>
   <frame tileid="481" duration="140" />
   <frame tileid="454" duration="140" />
   <frame tileid="455" duration="140" />
   <frame tileid="456" duration="140" />
   <frame tileid="457" duration="140" />
   <frame tileid="458" duration="140" />
   <frame tileid="459" duration="140" />
   <frame tileid="460" duration="140" />
  </animation>
 </tile>
 <tile id="482">
  <animation>
   <frame tileid="482" duration="140" />
   <frame tileid="461" duration="140" />
   <frame tileid="462" duration="140" />
   <frame tileid="463" duration="140" />
   <frame tileid="464" duration="140" />
   <frame tileid="465" duration="140" />
   <frame tileid="466" duration="140" />
   <frame tileid="467" duration="140" />
  </animation>
 </tile>
 <tile id="984">
  <animation>
   <frame tileid="984" duration="120" />
   <frame tileid="626" duration="120" />
   <frame tileid="671" duration="120" />
   <frame tileid="674" duration="120" />
  </animation>
 </tile>
 <tile id="985">
  <animation>
   <frame tileid="985" duration="120" />
   <frame tileid="713" duration="120" />
   <frame tileid="719" duration="120" />
   <frame tileid="735" duration="120" />
  </animation>
 </tile>
 <tile id="986">
  <animation>
   <frame tileid="986" duration="120" />
   <frame tileid="767" duration="120" />
   <frame tileid="779" duration="120" />
   <frame tileid="780" duration="120" />
  </animation>
 </tile>
 <tile id="987">
  <animation>
   <frame tileid="987" duration="120" />
   <frame tileid="783" duration="120" />
   <frame tileid="815" duration="120" />
   <frame tileid="840" duration="120" />
  </animation>
 </tile>
 <tile id="988">
  <animation>
   <frame tileid="988" duration="120" />
   <frame tileid="863" duration="120" />
   <frame tileid="894" duration="120" />
   <frame tileid="911" duration="120" />
  </animation>
 </tile>
 <tile id="1032">
  <animation>
   <frame tileid="1032" duration="120" />
   <frame tileid="948" duration="120" />
   <frame tileid="959" duration="120" />
   <frame tileid="978" duration="120" />
  </animation>
 </tile>
 <tile id="1033">
  <animation>
   <frame tileid="1033" duration="120" />
   <frame tileid="979" duration="120" />
   <frame tileid="980" duration="120" />
   <frame tileid="981" duration="120" />
  </animation>
 </tile>
 <tile id="1034">
  <animation>
   <frame tileid="1034" duration="120" />
   <frame tileid="989" duration="120" />
   <frame tileid="990" duration="120" />
   <frame tileid="991" duration="120" />
  </animation>
 </tile>
 <tile id="1035">
  <animation>
   <frame tileid="1035" duration="120" />
   <frame tileid="992" duration="120" />
   <frame tileid="993" duration="120" />
   <frame tileid="994" duration="120" />
  </animation>
 </tile>
 <tile id="1036">
  <animation>
   <frame tileid="1036" duration="120" />
   <frame tileid="995" duration="120" />
   <frame tileid="996" duration="120" />
   <frame tileid="1007" duration="120" />
  </animation>
 </tile>
 <tile id="1080">
  <animation>
   <frame tileid="1080" duration="120" />
   <frame tileid="1026" duration="120" />
   <frame tileid="1027" duration="120" />
   <frame tileid="1028" duration="120" />
  </animation>
 </tile>
 <tile id="1081">
  <animation>
   <frame tileid="1081" duration="120" />
   <frame tileid="1029" duration="120" />
   <frame tileid="1037" duration="120" />
   <frame tileid="1038" duration="120" />
  </animation>
 </tile>
 <tile id="1083">
  <animation>
   <frame tileid="1083" duration="120" />
   <frame tileid="1039" duration="120" />
   <frame tileid="1040" duration="120" />
   <frame tileid="1041" duration="120" />
  </animation>
 </tile>
 <tile id="1084">
  <animation>
   <frame tileid="1084" duration="120" />
   <frame tileid="1042" duration="120" />
   <frame tileid="1043" duration="120" />
   <frame tileid="1044" duration="120" />
  </animation>
 </tile>
 <tile id="1128">
  <animation>
   <frame tileid="1128" duration="120" />
   <frame tileid="1055" duration="120" />
   <frame tileid="1074" duration="120" />
   <frame tileid="1075" duration="120" />
  </animation>
 </tile>
 <tile id="1129">
  <animation>
   <frame tileid="1129" duration="120" />
   <frame tileid="1076" duration="120" />
   <frame tileid="1077" duration="120" />
   <frame tileid="1078" duration="120" />
  </animation>
 </tile>
 <tile id="1130">
  <animation>
   <frame tileid="1130" duration="120" />
   <frame tileid="1079" duration="120" />
   <frame tileid="1085" duration="120" />
   <frame tileid="1086" duration="120" />
  </animation>
 </tile>
 <tile id="1131">
  <animation>
   <frame tileid="1131" duration="120" />
   <frame tileid="1087" duration="120" />
   <frame tileid="1088" duration="120" />
   <frame tileid="1089" duration="120" />
  </animation>
 </tile>
 <tile id="1132">
  <animation>
   <frame tileid="1132" duration="120" />
   <frame tileid="1090" duration="120" />
   <frame tileid="1091" duration="120" />
   <frame tileid="1092" duration="120" />
  </animation>
 </tile>
 <tile id="1137">
  <animation>
   <frame tileid="1137" duration="120" />
   <frame tileid="1140" duration="120" />
   <frame tileid="1141" duration="120" />
   <frame tileid="1142" duration="120" />
  </animation>
 </tile>
 <tile id="1138">
  <animation>
   <frame tileid="1138" duration="120" />
   <frame tileid="1143" duration="120" />
   <frame tileid="1144" duration="120" />
   <frame tileid="1145" duration="120" />
  </animation>
 </tile>
 <tile id="1139">
  <animation>
   <frame tileid="1139" duration="120" />
   <frame tileid="1146" duration="120" />
   <frame tileid="1147" duration="120" />
   <frame tileid="1148" duration="120" />
  </animation>
 </tile>
 <tile id="1176">
  <animation>
   <frame tileid="1176" duration="120" />
   <frame tileid="1099" duration="120" />
   <frame tileid="1100" duration="120" />
   <frame tileid="1101" duration="120" />
  </animation>
 </tile>
 <tile id="1177">
  <animation>
   <frame tileid="1177" duration="120" />
   <frame tileid="1102" duration="120" />
   <frame tileid="1103" duration="120" />
   <frame tileid="1122" duration="120" />
  </animation>
 </tile>
 <tile id="1178">
  <animation>
   <frame tileid="1178" duration="120" />
   <frame tileid="1123" duration="120" />
   <frame tileid="1124" duration="120" />
   <frame tileid="1125" duration="120" />
  </animation>
 </tile>
 <tile id="1179">
  <animation>
   <frame tileid="1179" duration="120" />
   <frame tileid="1126" duration="120" />
   <frame tileid="1127" duration="120" />
   <frame tileid="1133" duration="120" />
  </animation>
 </tile>
 <tile id="1180">
  <animation>
   <frame tileid="1180" duration="120" />
   <frame tileid="1134" duration="120" />
   <frame tileid="1135" duration="120" />
   <frame tileid="1136" duration="120" />
  </animation>
 </tile>
 <tile id="1185">
  <animation>
   <frame tileid="1185" duration="120" />
   <frame tileid="1149" duration="120" />
   <frame tileid="1150" duration="120" />
   <frame tileid="1151" duration="120" />
  </animation>
 </tile>
 <tile id="1186">
  <animation>
   <frame tileid="1186" duration="120" />
   <frame tileid="1165" duration="120" />
   <frame tileid="1166" duration="120" />
   <frame tileid="1170" duration="120" />
  </animation>
 </tile>
 <tile id="1187">
  <animation>
   <frame tileid="1187" duration="120" />
   <frame tileid="1171" duration="120" />
   <frame tileid="1172" duration="120" />
   <frame tileid="1173" duration="120" />
  </animation>
 </tile>
 <tile id="1191">
  <animation>
   <frame tileid="1191" duration="120" />
   <frame tileid="1194" duration="120" />
   <frame tileid="1195" duration="120" />
   <frame tileid="1196" duration="120" />
  </animation>
 </tile>
 <tile id="1192">
  <animation>
   <frame tileid="1192" duration="120" />
   <frame tileid="1197" duration="120" />
   <frame tileid="1198" duration="120" />
   <frame tileid="1199" duration="120" />
  </animation>
 </tile>
 <tile id="1193">
  <animation>
   <frame tileid="1193" duration="120" />
   <frame tileid="1213" duration="120" />
   <frame tileid="1214" duration="120" />
   <frame tileid="1215" duration="120" />
  </animation>
 </tile>
 <tile id="1233">
  <animation>
   <frame tileid="1233" duration="120" />
   <frame tileid="1174" duration="120" />
   <frame tileid="1175" duration="120" />
   <frame tileid="1181" duration="120" />
  </animation>
 </tile>
 <tile id="1234">
  <animation>
   <frame tileid="1234" duration="120" />
   <frame tileid="1182" duration="120" />
   <frame tileid="1183" duration="120" />
   <frame tileid="1184" duration="120" />
  </animation>
 </tile>
 <tile id="1235">
  <animation>
   <frame tileid="1235" duration="120" />
   <frame tileid="1188" duration="120" />
   <frame tileid="1189" duration="120" />
   <frame tileid="1190" duration="120" />
  </animation>
 </tile>
 <tile id="1239">
  <animation>
   <frame tileid="1239" duration="120" />
   <frame tileid="1216" duration="120" />
   <frame tileid="1217" duration="120" />
   <frame tileid="1218" duration="120" />
  </animation>
 </tile>
 <tile id="1240">
  <animation>
   <frame tileid="1240" duration="120" />
   <frame tileid="1219" duration="120" />
   <frame tileid="1220" duration="120" />
   <frame tileid="1221" duration="120" />
  </animation>
 </tile>
 <tile id="1241">
  <animation>
   <frame tileid="1241" duration="120" />
   <frame tileid="1222" duration="120" />
   <frame tileid="1223" duration="120" />
   <frame tileid="1224" duration="120" />
  </animation>
 </tile>
 <tile id="1242">
  <animation>
   <frame tileid="1242" duration="120" />
   <frame tileid="1237" duration="120" />
   <frame tileid="1238" duration="120" />
   <frame tileid="1245" duration="120" />
  </animation>
 </tile>
 <tile id="1243">
  <animation>
   <frame tileid="1243" duration="120" />
   <frame tileid="1246" duration="120" />
   <frame tileid="1247" duration="120" />
   <frame tileid="1261" duration="120" />
  </animation>
 </tile>
 <tile id="1244">
  <animation>
   <frame tileid="1244" duration="120" />
   <frame tileid="1262" duration="120" />
   <frame tileid="1263" duration="120" />
   <frame tileid="1264" duration="120" />
  </animation>
 </tile>
 <tile id="1265">
  <animation>
   <frame tileid="1265" duration="120" />
   <frame tileid="1266" duration="120" />
   <frame tileid="1267" duration="120" />
   <frame tileid="1268" duration="120" />
  </animation>
 </tile>
 <tile id="1269">
  <animation>
   <frame tileid="1269" duration="120" />
   <frame tileid="1270" duration="120" />
   <frame tileid="1271" duration="120" />
   <frame tileid="1272" duration="120" />
  </animation>
 </tile>
 <tile id="1287">
  <animation>
   <frame tileid="1287" duration="120" />
   <frame tileid="1225" duration="120" />
   <frame tileid="1226" duration="120" />
   <frame tileid="1227" duration="120" />
  </animation>
 </tile>
 <tile id="1288">
  <animation>
   <frame tileid="1288" duration="120" />
   <frame tileid="1228" duration="120" />
   <frame tileid="1229" duration="120" />
   <frame tileid="1230" duration="120" />
  </animation>
 </tile>
 <tile id="1289">
  <animation>
   <frame tileid="1289" duration="120" />
   <frame tileid="1231" duration="120" />
   <frame tileid="1232" duration="120" />
   <frame tileid="1236" duration="120" />
  </animation>
 </tile>
 <tile id="1317">
  <animation>
   <frame tileid="1317" duration="120" />
   <frame tileid="1273" duration="120" />
   <frame tileid="1274" duration="120" />
   <frame tileid="1275" duration="120" />
  </animation>
 </tile>
 <tile id="1365">
  <animation>
   <frame tileid="1365" duration="120" />
   <frame tileid="1276" duration="120" />
   <frame tileid="1277" duration="120" />
   <frame tileid="1278" duration="120" />
  </animation>
 </tile>
 <tile id="1368">
  <animation>
   <frame tileid="1368" duration="120" />
   <frame tileid="1337" duration="120" />
   <frame tileid="1338" duration="120" />
   <frame tileid="1339" duration="120" />
  </animation>
 </tile>
 <tile id="1369">
  <animation>
   <frame tileid="1369" duration="120" />
   <frame tileid="1340" duration="120" />
   <frame tileid="1341" duration="120" />
   <frame tileid="1342" duration="120" />
  </animation>
 </tile>
 <tile id="1370">
  <animation>
   <frame tileid="1370" duration="120" />
   <frame tileid="1343" duration="120" />
   <frame tileid="1358" duration="120" />
   <frame tileid="1359" duration="120" />
  </animation>
 </tile>
 <tile id="1371">
  <animation>
   <frame tileid="1371" duration="120" />
   <frame tileid="1360" duration="120" />
   <frame tileid="1361" duration="120" />
   <frame tileid="1362" duration="120" />
  </animation>
 </tile>
 <tile id="1372">
  <animation>
   <frame tileid="1372" duration="120" />
   <frame tileid="1363" duration="120" />
   <frame tileid="1364" duration="120" />
   <frame tileid="1374" duration="120" />
  </animation>
 </tile>
 <tile id="1414">
  <animation>
   <frame tileid="1414" duration="120" />
   <frame tileid="1375" duration="120" />
   <frame tileid="1376" duration="120" />
   <frame tileid="1377" duration="120" />
  </animation>
 </tile>
 <tile id="1415">
  <animation>
   <frame tileid="1415" duration="120" />
   <frame tileid="1378" duration="120" />
   <frame tileid="1379" duration="120" />
   <frame tileid="1380" duration="120" />
  </animation>
 </tile>
 <tile id="1416">
  <animation>
   <frame tileid="1416" duration="120" />
   <frame tileid="1381" duration="120" />
   <frame tileid="1382" duration="120" />
   <frame tileid="1383" duration="120" />
  </animation>
 </tile>
 <tile id="1417">
  <animation>
   <frame tileid="1417" duration="120" />
   <frame tileid="1384" duration="120" />
   <frame tileid="1385" duration="120" />
   <frame tileid="1386" duration="120" />
  </animation>
 </tile>
 <tile id="1418">
  <animation>
   <frame tileid="1418" duration="120" />
   <frame tileid="1387" duration="120" />
   <frame tileid="1388" duration="120" />
   <frame tileid="1389" duration="120" />
  </animation>
 </tile>
 <tile id="1419">
  <animation>
   <frame tileid="1419" duration="120" />
   <frame tileid="1390" duration="120" />
   <frame tileid="1391" duration="120" />
   <frame tileid="1406" duration="120" />
  </animation>
 </tile>
 <tile id="1420">
  <animation>
   <frame tileid="1420" duration="120" />
   <frame tileid="1407" duration="120" />
   <frame tileid="1408" duration="120" />
   <frame tileid="1409" duration="120" />
  </animation>
 </tile>
 <tile id="1421">
  <animation>
   <frame tileid="1421" duration="120" />
   <frame tileid="1410" duration="120" />
   <frame tileid="1411" duration="120" />
   <frame tileid="1412" duration="120" />
  </animation>
 </tile>
 <tile id="1450">
  <animation>
   <frame tileid="1450" duration="120" />
   <frame tileid="1295" duration="120" />
   <frame tileid="1310" duration="120" />
   <frame tileid="1311" duration="120" />
  </animation>
 </tile>
 <tile id="1451">
  <animation>
   <frame tileid="1451" duration="120" />
   <frame tileid="1312" duration="120" />
   <frame tileid="1313" duration="120" />
   <frame tileid="1314" duration="120" />
  </animation>
 </tile>
 <tile id="1452">
  <animation>
   <frame tileid="1452" duration="120" />
   <frame tileid="1315" duration="120" />
   <frame tileid="1316" duration="120" />
   <frame tileid="1318" duration="120" />
  </animation>
 </tile>
 <tile id="1462">
  <animation>
   <frame tileid="1462" duration="120" />
   <frame tileid="1413" duration="120" />
   <frame tileid="1422" duration="120" />
   <frame tileid="1423" duration="120" />
  </animation>
 </tile>
 <tile id="1463">
  <animation>
   <frame tileid="1463" duration="120" />
   <frame tileid="1424" duration="120" />
   <frame tileid="1425" duration="120" />
   <frame tileid="1426" duration="120" />
  </animation>
 </tile>
 <tile id="1464">
  <animation>
   <frame tileid="1464" duration="120" />
   <frame tileid="1427" duration="120" />
   <frame tileid="1428" duration="120" />
   <frame tileid="1429" duration="120" />
  </animation>
 </tile>
 <tile id="1465">
  <animation>
   <frame tileid="1465" duration="120" />
   <frame tileid="1430" duration="120" />
   <frame tileid="1431" duration="120" />
   <frame tileid="1432" duration="120" />
  </animation>
 </tile>
 <tile id="1466">
  <animation>
   <frame tileid="1466" duration="120" />
   <frame tileid="1433" duration="120" />
   <frame tileid="1434" duration="120" />
   <frame tileid="1435" duration="120" />
  </animation>
 </tile>
 <tile id="1467">
  <animation>
   <frame tileid="1467" duration="120" />
   <frame tileid="1436" duration="120" />
   <frame tileid="1437" duration="120" />
   <frame tileid="1438" duration="120" />
  </animation>
 </tile>
 <tile id="1468">
  <animation>
   <frame tileid="1468" duration="120" />
   <frame tileid="1439" duration="120" />
   <frame tileid="1454" duration="120" />
   <frame tileid="1455" duration="120" />
  </animation>
 </tile>
 <tile id="1469">
  <animation>
   <frame tileid="1469" duration="120" />
   <frame tileid="1456" duration="120" />
   <frame tileid="1457" duration="120" />
   <frame tileid="1458" duration="120" />
  </animation>
 </tile>
 <tile id="1498">
  <animation>
   <frame tileid="1498" duration="120" />
   <frame tileid="1319" duration="120" />
   <frame tileid="1320" duration="120" />
   <frame tileid="1321" duration="120" />
  </animation>
 </tile>
 <tile id="1499">
  <animation>
   <frame tileid="1499" duration="120" />
   <frame tileid="1322" duration="120" />
   <frame tileid="1323" duration="120" />
   <frame tileid="1324" duration="120" />
  </animation>
 </tile>
 <tile id="1500">
  <animation>
   <frame tileid="1500" duration="120" />
   <frame tileid="1325" duration="120" />
   <frame tileid="1326" duration="120" />
   <frame tileid="1327" duration="120" />
  </animation>
 </tile>
 <tile id="1510">
  <animation>
   <frame tileid="1510" duration="120" />
   <frame tileid="1459" duration="120" />
   <frame tileid="1460" duration="120" />
   <frame tileid="1461" duration="120" />
  </animation>
 </tile>
 <tile id="1511">
  <animation>
   <frame tileid="1511" duration="120" />
   <frame tileid="1470" duration="120" />
   <frame tileid="1471" duration="120" />
   <frame tileid="1472" duration="120" />
  </animation>
 </tile>
 <tile id="1512">
  <animation>
   <frame tileid="1512" duration="120" />
   <frame tileid="1473" duration="120" />
   <frame tileid="1474" duration="120" />
   <frame tileid="1475" duration="120" />
  </animation>
 </tile>
 <tile id="1513">
  <animation>
   <frame tileid="1513" duration="120" />
   <frame tileid="1476" duration="120" />
   <frame tileid="1477" duration="120" />
   <frame tileid="1478" duration="120" />
  </animation>
 </tile>
 <tile id="1514">
  <animation>
   <frame tileid="1514" duration="120" />
   <frame tileid="1479" duration="120" />
   <frame tileid="1480" duration="120" />
   <frame tileid="1481" duration="120" />
  </animation>
 </tile>
 <tile id="1515">
  <animation>
   <frame tileid="1515" duration="120" />
   <frame tileid="1482" duration="120" />
   <frame tileid="1483" duration="120" />
   <frame tileid="1484" duration="120" />
  </animation>
 </tile>
 <tile id="1516">
  <animation>
   <frame tileid="1516" duration="120" />
   <frame tileid="1485" duration="120" />
   <frame tileid="1486" duration="120" />
   <frame tileid="1487" duration="120" />
  </animation>
 </tile>
 <tile id="1517">
  <animation>
   <frame tileid="1517" duration="120" />
   <frame tileid="1494" duration="120" />
   <frame tileid="1495" duration="120" />
   <frame tileid="1496" duration="120" />
  </animation>
 </tile>
 <tile id="1546">
  <animation>
   <frame tileid="1546" duration="120" />
   <frame tileid="1328" duration="120" />
   <frame tileid="1329" duration="120" />
   <frame tileid="1330" duration="120" />
  </animation>
 </tile>
 <tile id="1547">
  <animation>
   <frame tileid="1547" duration="120" />
   <frame tileid="1331" duration="120" />
   <frame tileid="1332" duration="120" />
   <frame tileid="1333" duration="120" />
  </animation>
 </tile>
 <tile id="1548">
  <animation>
   <frame tileid="1548" duration="120" />
   <frame tileid="1334" duration="120" />
   <frame tileid="1335" duration="120" />
   <frame tileid="1336" duration="120" />
  </animation>
 </tile>
 <tile id="1558">
  <animation>
   <frame tileid="1558" duration="120" />
   <frame tileid="1502" duration="120" />
   <frame tileid="1503" duration="120" />
   <frame tileid="1504" duration="120" />
  </animation>
 </tile>
 <tile id="1559">
  <animation>
   <frame tileid="1559" duration="120" />
   <frame tileid="1505" duration="120" />
   <frame tileid="1506" duration="120" />
   <frame tileid="1507" duration="120" />
  </animation>
 </tile>
 <tile id="1560">
  <animation>
   <frame tileid="1560" duration="120" />
   <frame tileid="1508" duration="120" />
   <frame tileid="1509" duration="120" />
   <frame tileid="1518" duration="120" />
  </animation>
 </tile>
 <tile id="1561">
  <animation>
   <frame tileid="1561" duration="120" />
   <frame tileid="1519" duration="120" />
   <frame tileid="1520" duration="120" />
   <frame tileid="1521" duration="120" />
  </animation>
 </tile>
 <tile id="1562">
  <animation>
   <frame tileid="1562" duration="120" />
   <frame tileid="1522" duration="120" />
   <frame tileid="1523" duration="120" />
   <frame tileid="1524" duration="120" />
  </animation>
 </tile>
 <tile id="1563">
  <animation>
   <frame tileid="1563" duration="120" />
   <frame tileid="1525" duration="120" />
   <frame tileid="1526" duration="120" />
   <frame tileid="1527" duration="120" />
  </animation>
 </tile>
 <tile id="1564">
  <animation>
   <frame tileid="1564" duration="120" />
   <frame tileid="1528" duration="120" />
   <frame tileid="1529" duration="120" />
   <frame tileid="1530" duration="120" />
  </animation>
 </tile>
 <tile id="1565">
  <animation>
   <frame tileid="1565" duration="120" />
   <frame tileid="1531" duration="120" />
   <frame tileid="1532" duration="120" />
   <frame tileid="1533" duration="120" />
  </animation>
 </tile>
 <tile id="1606">
  <animation>
   <frame tileid="1606" duration="120" />
   <frame tileid="1534" duration="120" />
   <frame tileid="1535" duration="120" />
   <frame tileid="1540" duration="120" />
  </animation>
 </tile>
 <tile id="1607">
  <animation>
   <frame tileid="1607" duration="120" />
   <frame tileid="1541" duration="120" />
   <frame tileid="1542" duration="120" />
   <frame tileid="1543" duration="120" />
  </animation>
 </tile>
 <tile id="1608">
  <animation>
   <frame tileid="1608" duration="120" />
   <frame tileid="1544" duration="120" />
   <frame tileid="1550" duration="120" />
   <frame tileid="1551" duration="120" />
  </animation>
 </tile>
 <tile id="1609">
  <animation>
   <frame tileid="1609" duration="120" />
   <frame tileid="1552" duration="120" />
   <frame tileid="1553" duration="120" />
   <frame tileid="1554" duration="120" />
  </animation>
 </tile>
 <tile id="1610">
  <animation>
   <frame tileid="1610" duration="120" />
   <frame tileid="1555" duration="120" />
   <frame tileid="1556" duration="120" />
   <frame tileid="1557" duration="120" />
  </animation>
 </tile>
 <tile id="1611">
  <animation>
   <frame tileid="1611" duration="120" />
   <frame tileid="1566" duration="120" />
   <frame tileid="1567" duration="120" />
   <frame tileid="1568" duration="120" />
  </animation>
 </tile>
 <tile id="1612">
  <animation>
   <frame tileid="1612" duration="120" />
   <frame tileid="1569" duration="120" />
   <frame tileid="1570" duration="120" />
   <frame tileid="1571" duration="120" />
  </animation>
 </tile>
 <tile id="1613">
  <animation>
   <frame tileid="1613" duration="120" />
   <frame tileid="1572" duration="120" />
   <frame tileid="1573" duration="120" />
   <frame tileid="1574" duration="120" />
  </animation>
 </tile>
 <tile id="1623">
  <animation>
   <frame tileid="1623" duration="900" />
   <frame tileid="1582" duration="900" />
  </animation>
 </tile>
 <tile id="1624">
  <animation>
   <frame tileid="1624" duration="900" />
   <frame tileid="1583" duration="900" />
  </animation>
 </tile>
 <tile id="1625">
  <animation>
   <frame tileid="1625" duration="900" />
   <frame tileid="1600" duration="900" />
  </animation>
 </tile>
 <tile id="1626">
  <animation>
   <frame tileid="1626" duration="900" />
   <frame tileid="1601" duration="900" />
  </animation>
 </tile>
 <tile id="1627">
  <animation>
   <frame tileid="1627" duration="900" />
   <frame tileid="1602" duration="900" />
  </animation>
 </tile>
 <tile id="1628">
  <animation>
   <frame tileid="1628" duration="900" />
   <frame tileid="1603" duration="900" />
  </animation>
 </tile>
 <tile id="1629">
  <animation>
   <frame tileid="1629" duration="900" />
   <frame tileid="1604" duration="900" />
  </animation>
 </tile>
 <tile id="1671">
  <animation>
   <frame tileid="1671" duration="900" />
   <frame tileid="1605" duration="900" />
  </animation>
 </tile>
 <tile id="1672">
  <animation>
   <frame tileid="1672" duration="900" />
   <frame tileid="1614" duration="900" />
  </animation>
 </tile>
 <tile id="1673">
  <animation>
   <frame tileid="1673" duration="900" />
   <frame tileid="1615" duration="900" />
  </animation>
 </tile>
 <tile id="1674">
  <animation>
   <frame tileid="1674" duration="900" />
   <frame tileid="1616" duration="900" />
  </animation>
 </tile>
 <tile id="1675">
  <animation>
   <frame tileid="1675" duration="900" />
   <frame tileid="1617" duration="900" />
  </animation>
 </tile>
 <tile id="1676">
  <animation>
   <frame tileid="1676" duration="900" />
   <frame tileid="1618" duration="900" />
  </animation>
 </tile>
 <tile id="1677">
  <animation>
   <frame tileid="1677" duration="900" />
   <frame tileid="1619" duration="900" />
  </animation>
 </tile>
</tileset>
