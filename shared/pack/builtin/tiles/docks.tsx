<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="docks" tilewidth="16" tileheight="16" tilecount="3408" columns="48">
 <image source="docks.png" width="768" height="1136" />
 <tile id="0" type="solid" />
 <tile id="1" type="solid" />
 <tile id="2" type="solid" />
 <tile id="3" type="solid" />
 <tile id="4" type="solid" />
 <tile id="5" type="solid" />
 <tile id="6" type="solid" />
 <tile id="7" type="solid" />
 <tile id="48" type="solid" />
 <tile id="49" type="solid" />
 <tile id="50" type="solid" />
 <tile id="51" type="solid" />
 <tile id="52" type="solid" />
 <tile id="53" type="solid" />
 <tile id="54" type="solid" />
 <tile id="55" type="solid" />
 <tile id="65" type="solid" />
 <tile id="66" type="solid" />
 <tile id="67" type="solid" />
 <tile id="68" type="solid" />
 <tile id="69" type="solid" />
 <tile id="70" type="solid" />
 <tile id="71" type="solid" />
 <tile id="72" type="solid" />
 <tile id="96" type="solid" />
 <tile id="97" type="solid" />
 <tile id="98" type="solid" />
 <tile id="99" type="solid" />
 <tile id="100" type="solid" />
 <tile id="101" type="solid" />
 <tile id="102" type="solid" />
 <tile id="103" type="solid" />
 <tile id="113" type="solid" />
 <tile id="114" type="solid" />
 <tile id="115" type="solid" />
 <tile id="116" type="solid" />
 <tile id="117" type="solid" />
 <tile id="118" type="solid" />
 <tile id="119" type="solid" />
 <tile id="120" type="solid" />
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
 <tile id="161" type="solid" />
 <tile id="162" type="solid" />
 <tile id="163" type="solid" />
 <tile id="164" type="solid" />
 <tile id="165" type="solid" />
 <tile id="166" type="solid" />
 <tile id="167" type="solid" />
 <tile id="168" type="solid" />
 <tile id="186" type="solid" />
 <tile id="187" type="solid" />
 <tile id="188" type="solid" />
 <tile id="189" type="solid" />
 <tile id="190" type="solid" />
 <tile id="191" type="solid" />
 <tile id="209" type="solid" />
 <tile id="210" type="solid" />
 <tile id="211" type="solid" />
 <tile id="212" type="solid" />
 <tile id="213" type="solid" />
 <tile id="214" type="solid" />
 <tile id="215" type="solid" />
 <tile id="216" type="solid" />
 <tile id="223" type="solid" />
 <tile id="224" type="solid" />
 <tile id="225" type="solid" />
 <tile id="226" type="solid" />
 <tile id="227" type="solid" />
 <tile id="228" type="solid" />
 <tile id="234" type="solid" />
 <tile id="235" type="solid" />
 <tile id="236" type="solid" />
 <tile id="237" type="solid" />
 <tile id="238" type="solid" />
 <tile id="239" type="solid" />
 <tile id="271" type="solid" />
 <tile id="272" type="solid" />
 <tile id="273" type="solid" />
 <tile id="274" type="solid" />
 <tile id="275" type="solid" />
 <tile id="276" type="solid" />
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
 <tile id="335" type="brick" />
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
 <tile id="366" type="spikes" />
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
 <tile id="383" type="ladder" />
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
 <tile id="424" type="platform" />
 <tile id="425" type="platform" />
 <tile id="426" type="platform" />
 <tile id="427" type="platform" />
 <tile id="428" type="platform" />
 <tile id="429" type="platform" />
 <tile id="430" type="bonus">
  <properties>
   <property name="holds" value="coin" />
  </properties>
 </tile>
 <tile id="431" type="bonus">
  <properties>
   <property name="holds" value="mushroom" />
  </properties>
 </tile>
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
 <tile id="472" type="water">
  <animation>
   <frame tileid="472" duration="130" />
   <frame tileid="432" duration="130" />
   <frame tileid="433" duration="130" />
   <frame tileid="476" duration="130" />
   <frame tileid="477" duration="130" />
   <frame tileid="478" duration="130" />
   <frame tileid="479" duration="130" />
   <frame tileid="480" duration="130" />
  </animation>
 </tile>
 <tile id="473" type="water">
  <animation>
   <frame tileid="473" duration="130" />
   <frame tileid="481" duration="130" />
   <frame tileid="482" duration="130" />
   <frame tileid="483" duration="130" />
   <frame tileid="484" duration="130" />
   <frame tileid="485" duration="130" />
   <frame tileid="486" duration="130" />
   <frame tileid="487" duration="130" />
  </animation>
 </tile>
 <tile id="474" type="water">
  <animation>
   <frame tileid="474" duration="130" />
   <frame tileid="488" duration="130" />
   <frame tileid="489" duration="130" />
   <frame tileid="490" duration="130" />
   <frame tileid="491" duration="130" />
   <frame tileid="492" duration="130" />
   <frame tileid="493" duration="130" />
   <frame tileid="494" duration="130" />
  </animation>
 </tile>
 <tile id="475" type="water">
  <animation>
   <frame tileid="475" duration="130" />
   <frame tileid="495" duration="130" />
   <frame tileid="496" duration="130" />
   <frame tileid="497" duration="130" />
   <frame tileid="498" duration="130" />
   <frame tileid="499" duration="130" />
   <frame tileid="500" duration="130" />
   <frame tileid="501" duration="130" />
  </animation>
 </tile>
 <tile id="520" type="water">
  <animation>
   <frame tileid="520" duration="130" />
   <frame tileid="502" duration="130" />
   <frame tileid="503" duration="130" />
   <frame tileid="504" duration="130" />
   <frame tileid="505" duration="130" />
   <frame tileid="506" duration="130" />
   <frame tileid="507" duration="130" />
   <frame tileid="508" duration="130" />
  </animation>
 </tile>
 <tile id="521" type="water">
  <animation>
   <frame tileid="521" duration="130" />
   <frame tileid="509" duration="130" />
   <frame tileid="510" duration="130" />
   <frame tileid="511" duration="130" />
   <frame tileid="512" duration="130" />
   <frame tileid="513" duration="130" />
   <frame tileid="514" duration="130" />
   <frame tileid="515" duration="130" />
  </animation>
 </tile>
 <tile id="522" type="water">
  <animation>
   <frame tileid="522" duration="130" />
   <frame tileid="516" duration="130" />
   <frame tileid="517" duration="130" />
   <frame tileid="518" duration="130" />
   <frame tileid="519" duration="130" />
   <frame tileid="524" duration="130" />
   <frame tileid="525" duration="130" />
   <frame tileid="526" duration="130" />
  </animation>
 </tile>
 <tile id="523" type="water">
  <animation>
   <frame tileid="523" duration="130" />
   <frame tileid="527" duration="130" />
   <frame tileid="528" duration="130" />
   <frame tileid="529" duration="130" />
   <frame tileid="530" duration="130" />
   <frame tileid="531" duration="130" />
   <frame tileid="532" duration="130" />
   <frame tileid="533" duration="130" />
  </animation>
 </tile>
 <tile id="568" type="water">
  <animation>
   <frame tileid="568" duration="130" />
   <frame tileid="534" duration="130" />
   <frame tileid="535" duration="130" />
   <frame tileid="536" duration="130" />
   <frame tileid="537" duration="130" />
   <frame tileid="538" duration="130" />
   <frame tileid="539" duration="130" />
   <frame tileid="540" duration="130" />
  </animation>
 </tile>
 <tile id="569" type="water">
  <animation>
   <frame tileid="569" duration="130" />
   <frame tileid="541" duration="130" />
   <frame tileid="542" duration="130" />
   <frame tileid="543" duration="130" />
   <frame tileid="544" duration="130" />
   <frame tileid="545" duration="130" />
   <frame tileid="546" duration="130" />
   <frame tileid="547" duration="130" />
  </animation>
 </tile>
 <tile id="570" type="water">
  <animation>
   <frame tileid="570" duration="130" />
   <frame tileid="548" duration="130" />
   <frame tileid="549" duration="130" />
   <frame tileid="550" duration="130" />
   <frame tileid="551" duration="130" />
   <frame tileid="552" duration="130" />
   <frame tileid="553" duration="130" />
   <frame tileid="554" duration="130" />
  </animation>
 </tile>
 <tile id="571" type="water">
  <animation>
   <frame tileid="571" duration="130" />
   <frame tileid="555" duration="130" />
   <frame tileid="556" duration="130" />
   <frame tileid="557" duration="130" />
   <frame tileid="558" duration="130" />
   <frame tileid="559" duration="130" />
   <frame tileid="560" duration="130" />
   <frame tileid="561" duration="130" />
  </animation>
 </tile>
 <tile id="862">
  <animation>
   <frame tileid="862" duration="120" />
   <frame tileid="848" duration="120" />
   <frame tileid="867" duration="120" />
   <frame tileid="868" duration="120" />
   <frame tileid="869" duration="120" />
   <frame tileid="870" duration="120" />
   <frame tileid="871" duration="120" />
   <frame tileid="872" duration="120" />
  </animation>
 </tile>
 <tile id="863">
  <animation>
   <frame tileid="863" duration="120" />
   <frame tileid="873" duration="120" />
   <frame tileid="874" duration="120" />
   <frame tileid="875" duration="120" />
   <frame tileid="876" duration="120" />
   <frame tileid="877" duration="120" />
   <frame tileid="878" duration="120" />
   <frame tileid="879" duration="120" />
  </animation>
 </tile>
 <tile id="864">
  <animation>
   <frame tileid="864" duration="120" />
   <frame tileid="657" duration="120" />
   <frame tileid="658" duration="120" />
   <frame tileid="664" duration="120" />
  </animation>
 </tile>
 <tile id="865">
  <animation>
   <frame tileid="865" duration="120" />
   <frame tileid="665" duration="120" />
   <frame tileid="670" duration="120" />
   <frame tileid="671" duration="120" />
  </animation>
 </tile>
 <tile id="866">
  <animation>
   <frame tileid="866" duration="120" />
   <frame tileid="672" duration="120" />
   <frame tileid="705" duration="120" />
   <frame tileid="706" duration="120" />
  </animation>
 </tile>
 <tile id="910">
  <animation>
   <frame tileid="910" duration="120" />
   <frame tileid="896" duration="120" />
   <frame tileid="908" duration="120" />
   <frame tileid="909" duration="120" />
   <frame tileid="915" duration="120" />
   <frame tileid="916" duration="120" />
   <frame tileid="917" duration="120" />
   <frame tileid="918" duration="120" />
  </animation>
 </tile>
 <tile id="911">
  <animation>
   <frame tileid="911" duration="120" />
   <frame tileid="919" duration="120" />
   <frame tileid="920" duration="120" />
   <frame tileid="921" duration="120" />
   <frame tileid="922" duration="120" />
   <frame tileid="923" duration="120" />
   <frame tileid="924" duration="120" />
   <frame tileid="925" duration="120" />
  </animation>
 </tile>
 <tile id="912">
  <animation>
   <frame tileid="912" duration="120" />
   <frame tileid="711" duration="120" />
   <frame tileid="712" duration="120" />
   <frame tileid="713" duration="120" />
  </animation>
 </tile>
 <tile id="913">
  <animation>
   <frame tileid="913" duration="120" />
   <frame tileid="714" duration="120" />
   <frame tileid="715" duration="120" />
   <frame tileid="718" duration="120" />
  </animation>
 </tile>
 <tile id="914">
  <animation>
   <frame tileid="914" duration="120" />
   <frame tileid="719" duration="120" />
   <frame tileid="720" duration="120" />
   <frame tileid="766" duration="120" />
  </animation>
 </tile>
 <tile id="958">
  <animation>
   <frame tileid="958" duration="120" />
   <frame tileid="926" duration="120" />
   <frame tileid="927" duration="120" />
   <frame tileid="944" duration="120" />
   <frame tileid="956" duration="120" />
   <frame tileid="957" duration="120" />
   <frame tileid="963" duration="120" />
   <frame tileid="964" duration="120" />
  </animation>
 </tile>
 <tile id="959">
  <animation>
   <frame tileid="959" duration="120" />
   <frame tileid="965" duration="120" />
   <frame tileid="966" duration="120" />
   <frame tileid="967" duration="120" />
   <frame tileid="968" duration="120" />
   <frame tileid="969" duration="120" />
   <frame tileid="970" duration="120" />
   <frame tileid="971" duration="120" />
  </animation>
 </tile>
 <tile id="960">
  <animation>
   <frame tileid="960" duration="120" />
   <frame tileid="767" duration="120" />
   <frame tileid="768" duration="120" />
   <frame tileid="800" duration="120" />
  </animation>
 </tile>
 <tile id="961">
  <animation>
   <frame tileid="961" duration="120" />
   <frame tileid="814" duration="120" />
   <frame tileid="815" duration="120" />
   <frame tileid="816" duration="120" />
  </animation>
 </tile>
 <tile id="1006">
  <animation>
   <frame tileid="1006" duration="120" />
   <frame tileid="972" duration="120" />
   <frame tileid="973" duration="120" />
   <frame tileid="974" duration="120" />
   <frame tileid="975" duration="120" />
   <frame tileid="992" duration="120" />
   <frame tileid="1004" duration="120" />
   <frame tileid="1005" duration="120" />
  </animation>
 </tile>
 <tile id="1007">
  <animation>
   <frame tileid="1007" duration="120" />
   <frame tileid="1008" duration="120" />
   <frame tileid="1009" duration="120" />
   <frame tileid="1010" duration="120" />
   <frame tileid="1011" duration="120" />
   <frame tileid="1012" duration="120" />
   <frame tileid="1013" duration="120" />
   <frame tileid="1014" duration="120" />
  </animation>
 </tile>
 <tile id="1056">
  <animation>
   <frame tileid="1056" duration="120" />
   <frame tileid="1040" duration="120" />
   <frame tileid="1055" duration="120" />
   <frame tileid="1062" duration="120" />
  </animation>
 </tile>
 <tile id="1057">
  <animation>
   <frame tileid="1057" duration="120" />
   <frame tileid="1072" duration="120" />
   <frame tileid="1073" duration="120" />
   <frame tileid="1074" duration="120" />
  </animation>
 </tile>
 <tile id="1058">
  <animation>
   <frame tileid="1058" duration="120" />
   <frame tileid="1075" duration="120" />
   <frame tileid="1076" duration="120" />
   <frame tileid="1077" duration="120" />
  </animation>
 </tile>
 <tile id="1059">
  <animation>
   <frame tileid="1059" duration="120" />
   <frame tileid="1078" duration="120" />
   <frame tileid="1079" duration="120" />
   <frame tileid="1080" duration="120" />
  </animation>
 </tile>
 <tile id="1060">
  <animation>
   <frame tileid="1060" duration="120" />
   <frame tileid="1081" duration="120" />
   <frame tileid="1082" duration="120" />
   <frame tileid="1083" duration="120" />
  </animation>
 </tile>
 <tile id="1061">
  <animation>
   <frame tileid="1061" duration="120" />
   <frame tileid="1084" duration="120" />
   <frame tileid="1085" duration="120" />
   <frame tileid="1086" duration="120" />
  </animation>
 </tile>
 <tile id="1104">
  <animation>
   <frame tileid="1104" duration="120" />
   <frame tileid="1087" duration="120" />
   <frame tileid="1088" duration="120" />
   <frame tileid="1103" duration="120" />
  </animation>
 </tile>
 <tile id="1105">
  <animation>
   <frame tileid="1105" duration="120" />
   <frame tileid="1110" duration="120" />
   <frame tileid="1120" duration="120" />
   <frame tileid="1121" duration="120" />
  </animation>
 </tile>
 <tile id="1106">
  <animation>
   <frame tileid="1106" duration="120" />
   <frame tileid="1122" duration="120" />
   <frame tileid="1123" duration="120" />
   <frame tileid="1124" duration="120" />
  </animation>
 </tile>
 <tile id="1107">
  <animation>
   <frame tileid="1107" duration="120" />
   <frame tileid="1125" duration="120" />
   <frame tileid="1126" duration="120" />
   <frame tileid="1127" duration="120" />
  </animation>
 </tile>
 <tile id="1108">
  <animation>
   <frame tileid="1108" duration="120" />
   <frame tileid="1128" duration="120" />
   <frame tileid="1129" duration="120" />
   <frame tileid="1130" duration="120" />
  </animation>
 </tile>
 <tile id="1131">
  <animation>
   <frame tileid="1131" duration="120" />
   <frame tileid="1134" duration="120" />
   <frame tileid="1135" duration="120" />
   <frame tileid="1136" duration="120" />
  </animation>
 </tile>
 <tile id="1132">
  <animation>
   <frame tileid="1132" duration="120" />
   <frame tileid="1137" duration="120" />
   <frame tileid="1138" duration="120" />
   <frame tileid="1139" duration="120" />
  </animation>
 </tile>
 <tile id="1133">
  <animation>
   <frame tileid="1133" duration="120" />
   <frame tileid="1140" duration="120" />
   <frame tileid="1141" duration="120" />
   <frame tileid="1142" duration="120" />
  </animation>
 </tile>
 <tile id="1172">
  <animation>
   <frame tileid="1172" duration="120" />
   <frame tileid="1173" duration="120" />
   <frame tileid="1174" duration="120" />
   <frame tileid="1175" duration="120" />
  </animation>
 </tile>
 <tile id="1179">
  <animation>
   <frame tileid="1179" duration="120" />
   <frame tileid="1143" duration="120" />
   <frame tileid="1144" duration="120" />
   <frame tileid="1145" duration="120" />
  </animation>
 </tile>
 <tile id="1180">
  <animation>
   <frame tileid="1180" duration="120" />
   <frame tileid="1146" duration="120" />
   <frame tileid="1147" duration="120" />
   <frame tileid="1151" duration="120" />
  </animation>
 </tile>
 <tile id="1181">
  <animation>
   <frame tileid="1181" duration="120" />
   <frame tileid="1152" duration="120" />
   <frame tileid="1153" duration="120" />
   <frame tileid="1154" duration="120" />
  </animation>
 </tile>
 <tile id="1340">
  <animation>
   <frame tileid="1340" duration="120" />
   <frame tileid="1199" duration="120" />
   <frame tileid="1222" duration="120" />
   <frame tileid="1223" duration="120" />
   <frame tileid="1254" duration="120" />
   <frame tileid="1260" duration="120" />
  </animation>
 </tile>
 <tile id="1341">
  <animation>
   <frame tileid="1341" duration="120" />
   <frame tileid="1261" duration="120" />
   <frame tileid="1262" duration="120" />
   <frame tileid="1263" duration="120" />
   <frame tileid="1270" duration="120" />
   <frame tileid="1271" duration="120" />
  </animation>
 </tile>
 <tile id="1342">
  <animation>
   <frame tileid="1342" duration="120" />
   <frame tileid="1296" duration="120" />
   <frame tileid="1297" duration="120" />
   <frame tileid="1298" duration="120" />
   <frame tileid="1302" duration="120" />
   <frame tileid="1324" duration="120" />
  </animation>
 </tile>
 <tile id="1483">
  <animation>
   <frame tileid="1483" duration="120" />
   <frame tileid="1325" duration="120" />
   <frame tileid="1343" duration="120" />
   <frame tileid="1344" duration="120" />
  </animation>
 </tile>
 <tile id="1484">
  <animation>
   <frame tileid="1484" duration="120" />
   <frame tileid="1345" duration="120" />
   <frame tileid="1346" duration="120" />
   <frame tileid="1350" duration="120" />
  </animation>
 </tile>
 <tile id="1485">
  <animation>
   <frame tileid="1485" duration="120" />
   <frame tileid="1372" duration="120" />
   <frame tileid="1373" duration="120" />
   <frame tileid="1391" duration="120" />
  </animation>
 </tile>
 <tile id="1530">
  <animation>
   <frame tileid="1530" duration="120" />
   <frame tileid="1398" duration="120" />
   <frame tileid="1434" duration="120" />
   <frame tileid="1435" duration="120" />
  </animation>
 </tile>
 <tile id="1531">
  <animation>
   <frame tileid="1531" duration="120" />
   <frame tileid="1439" duration="120" />
   <frame tileid="1446" duration="120" />
   <frame tileid="1487" duration="120" />
  </animation>
 </tile>
 <tile id="1532">
  <animation>
   <frame tileid="1532" duration="120" />
   <frame tileid="1494" duration="120" />
   <frame tileid="1535" duration="120" />
   <frame tileid="1542" duration="120" />
  </animation>
 </tile>
 <tile id="1533">
  <animation>
   <frame tileid="1533" duration="120" />
   <frame tileid="1583" duration="120" />
   <frame tileid="1584" duration="120" />
   <frame tileid="1585" duration="120" />
  </animation>
 </tile>
 <tile id="1534">
  <animation>
   <frame tileid="1534" duration="120" />
   <frame tileid="1586" duration="120" />
   <frame tileid="1587" duration="120" />
   <frame tileid="1588" duration="120" />
  </animation>
 </tile>
 <tile id="1578">
  <animation>
   <frame tileid="1578" duration="120" />
   <frame tileid="1589" duration="120" />
   <frame tileid="1590" duration="120" />
   <frame tileid="1631" duration="120" />
  </animation>
 </tile>
 <tile id="1579">
  <animation>
   <frame tileid="1579" duration="120" />
   <frame tileid="1632" duration="120" />
   <frame tileid="1633" duration="120" />
   <frame tileid="1634" duration="120" />
  </animation>
 </tile>
 <tile id="1580">
  <animation>
   <frame tileid="1580" duration="120" />
   <frame tileid="1635" duration="120" />
   <frame tileid="1636" duration="120" />
   <frame tileid="1637" duration="120" />
  </animation>
 </tile>
 <tile id="1581">
  <animation>
   <frame tileid="1581" duration="120" />
   <frame tileid="1638" duration="120" />
   <frame tileid="1639" duration="120" />
   <frame tileid="1640" duration="120" />
  </animation>
 </tile>
 <tile id="1582">
  <animation>
   <frame tileid="1582" duration="120" />
   <frame tileid="1641" duration="120" />
   <frame tileid="1642" duration="120" />
   <frame tileid="1643" duration="120" />
  </animation>
 </tile>
 <tile id="1626">
  <animation>
   <frame tileid="1626" duration="120" />
   <frame tileid="1679" duration="120" />
   <frame tileid="1680" duration="120" />
   <frame tileid="1681" duration="120" />
  </animation>
 </tile>
 <tile id="1627">
  <animation>
   <frame tileid="1627" duration="120" />
   <frame tileid="1682" duration="120" />
   <frame tileid="1683" duration="120" />
   <frame tileid="1684" duration="120" />
  </animation>
 </tile>
 <tile id="1628">
  <animation>
   <frame tileid="1628" duration="120" />
   <frame tileid="1685" duration="120" />
   <frame tileid="1686" duration="120" />
   <frame tileid="1687" duration="120" />
  </animation>
 </tile>
 <tile id="1629">
  <animation>
   <frame tileid="1629" duration="120" />
   <frame tileid="1688" duration="120" />
   <frame tileid="1689" duration="120" />
   <frame tileid="1690" duration="120" />
  </animation>
 </tile>
 <tile id="1630">
  <animation>
   <frame tileid="1630" duration="120" />
   <frame tileid="1691" duration="120" />
   <frame tileid="1722" duration="120" />
   <frame tileid="1723" duration="120" />
  </animation>
 </tile>
 <tile id="1674">
  <animation>
   <frame tileid="1674" duration="120" />
   <frame tileid="1724" duration="120" />
   <frame tileid="1725" duration="120" />
   <frame tileid="1726" duration="120" />
  </animation>
 </tile>
 <tile id="1675">
  <animation>
   <frame tileid="1675" duration="120" />
   <frame tileid="1727" duration="120" />
   <frame tileid="1728" duration="120" />
   <frame tileid="1729" duration="120" />
  </animation>
 </tile>
 <tile id="1676">
  <animation>
   <frame tileid="1676" duration="120" />
   <frame tileid="1730" duration="120" />
   <frame tileid="1731" duration="120" />
   <frame tileid="1732" duration="120" />
  </animation>
 </tile>
 <tile id="1677">
  <animation>
   <frame tileid="1677" duration="120" />
   <frame tileid="1733" duration="120" />
   <frame tileid="1734" duration="120" />
   <frame tileid="1735" duration="120" />
  </animation>
 </tile>
 <tile id="1678">
  <animation>
   <frame tileid="1678" duration="120" />
   <frame tileid="1736" duration="120" />
   <frame tileid="1737" duration="120" />
   <frame tileid="1738" duration="120" />
  </animation>
 </tile>
 <tile id="1781">
  <animation>
   <frame tileid="1781" duration="120" />
   <frame tileid="1783" duration="120" />
   <frame tileid="1784" duration="120" />
   <frame tileid="1785" duration="120" />
   <frame tileid="1786" duration="120" />
   <frame tileid="1811" duration="120" />
   <frame tileid="1812" duration="120" />
   <frame tileid="1813" duration="120" />
   <frame tileid="1814" duration="120" />
   <frame tileid="1815" duration="120" />
   <frame tileid="1816" duration="120" />
   <frame tileid="1817" duration="120" />
   <frame tileid="1818" duration="120" />
   <frame tileid="1819" duration="120" />
   <frame tileid="1831" duration="120" />
   <frame tileid="1832" duration="120" />
  </animation>
 </tile>
 <tile id="1782">
  <animation>
   <frame tileid="1782" duration="120" />
   <frame tileid="1833" duration="120" />
   <frame tileid="1834" duration="120" />
   <frame tileid="1835" duration="120" />
   <frame tileid="1859" duration="120" />
   <frame tileid="1860" duration="120" />
   <frame tileid="1861" duration="120" />
   <frame tileid="1862" duration="120" />
   <frame tileid="1863" duration="120" />
   <frame tileid="1864" duration="120" />
   <frame tileid="1865" duration="120" />
   <frame tileid="1866" duration="120" />
   <frame tileid="1867" duration="120" />
   <frame tileid="1868" duration="120" />
   <frame tileid="1869" duration="120" />
   <frame tileid="1870" duration="120" />
  </animation>
 </tile>
 <tile id="1829">
  <animation>
   <frame tileid="1829" duration="120" />
   <frame tileid="1871" duration="120" />
   <frame tileid="1877" duration="120" />
   <frame tileid="1878" duration="120" />
   <frame tileid="1879" duration="120" />
   <frame tileid="1880" duration="120" />
   <frame tileid="1881" duration="120" />
   <frame tileid="1882" duration="120" />
   <frame tileid="1883" duration="120" />
   <frame tileid="1884" duration="120" />
   <frame tileid="1885" duration="120" />
   <frame tileid="1886" duration="120" />
   <frame tileid="1887" duration="120" />
   <frame tileid="1888" duration="120" />
   <frame tileid="1889" duration="120" />
   <frame tileid="1890" duration="120" />
  </animation>
 </tile>
 <tile id="1830">
  <animation>
   <frame tileid="1830" duration="120" />
   <frame tileid="1891" duration="120" />
   <frame tileid="1892" duration="120" />
   <frame tileid="1893" duration="120" />
   <frame tileid="1894" duration="120" />
   <frame tileid="1895" duration="120" />
   <frame tileid="1907" duration="120" />
   <frame tileid="1908" duration="120" />
   <frame tileid="1909" duration="120" />
   <frame tileid="1910" duration="120" />
   <frame tileid="1911" duration="120" />
   <frame tileid="1912" duration="120" />
   <frame tileid="1913" duration="120" />
   <frame tileid="1914" duration="120" />
   <frame tileid="1915" duration="120" />
   <frame tileid="1916" duration="120" />
  </animation>
 </tile>
 <tile id="2061">
  <animation>
   <frame tileid="2061" duration="120" />
   <frame tileid="1943" duration="120" />
   <frame tileid="2016" duration="120" />
   <frame tileid="2017" duration="120" />
  </animation>
 </tile>
 <tile id="2062">
  <animation>
   <frame tileid="2062" duration="120" />
   <frame tileid="2018" duration="120" />
   <frame tileid="2019" duration="120" />
   <frame tileid="2020" duration="120" />
  </animation>
 </tile>
 <tile id="2063">
  <animation>
   <frame tileid="2063" duration="120" />
   <frame tileid="2034" duration="120" />
   <frame tileid="2035" duration="120" />
   <frame tileid="2071" duration="120" />
  </animation>
 </tile>
 <tile id="2109">
  <animation>
   <frame tileid="2109" duration="120" />
   <frame tileid="2087" duration="120" />
   <frame tileid="2119" duration="120" />
   <frame tileid="2125" duration="120" />
  </animation>
 </tile>
 <tile id="2110">
  <animation>
   <frame tileid="2110" duration="120" />
   <frame tileid="2126" duration="120" />
   <frame tileid="2127" duration="120" />
   <frame tileid="2142" duration="120" />
  </animation>
 </tile>
 <tile id="2111">
  <animation>
   <frame tileid="2111" duration="120" />
   <frame tileid="2143" duration="120" />
   <frame tileid="2144" duration="120" />
   <frame tileid="2145" duration="120" />
  </animation>
 </tile>
 <tile id="2157">
  <animation>
   <frame tileid="2157" duration="120" />
   <frame tileid="2146" duration="120" />
   <frame tileid="2147" duration="120" />
   <frame tileid="2148" duration="120" />
  </animation>
 </tile>
 <tile id="2158">
  <animation>
   <frame tileid="2158" duration="120" />
   <frame tileid="2149" duration="120" />
   <frame tileid="2150" duration="120" />
   <frame tileid="2151" duration="120" />
  </animation>
 </tile>
 <tile id="2159">
  <animation>
   <frame tileid="2159" duration="120" />
   <frame tileid="2152" duration="120" />
   <frame tileid="2153" duration="120" />
   <frame tileid="2154" duration="120" />
  </animation>
 </tile>
 <tile id="2160">
  <animation>
   <frame tileid="2160" duration="120" />
   <frame tileid="2155" duration="120" />
   <frame tileid="2163" duration="120" />
   <frame tileid="2164" duration="120" />
  </animation>
 </tile>
 <tile id="2161">
  <animation>
   <frame tileid="2161" duration="120" />
   <frame tileid="2165" duration="120" />
   <frame tileid="2166" duration="120" />
   <frame tileid="2167" duration="120" />
  </animation>
 </tile>
 <tile id="2162">
  <animation>
   <frame tileid="2162" duration="120" />
   <frame tileid="2168" duration="120" />
   <frame tileid="2169" duration="120" />
   <frame tileid="2170" duration="120" />
  </animation>
 </tile>
 <tile id="2226">
  <animation>
   <frame tileid="2226" duration="120" />
   <frame tileid="2180" duration="120" />
   <frame tileid="2181" duration="120" />
   <frame tileid="2182" duration="120" />
  </animation>
 </tile>
 <tile id="2227">
  <animation>
   <frame tileid="2227" duration="120" />
   <frame tileid="2202" duration="120" />
   <frame tileid="2203" duration="120" />
   <frame tileid="2204" duration="120" />
  </animation>
 </tile>
 <tile id="2274">
  <animation>
   <frame tileid="2274" duration="120" />
   <frame tileid="2205" duration="120" />
   <frame tileid="2206" duration="120" />
   <frame tileid="2207" duration="120" />
  </animation>
 </tile>
 <tile id="2275">
  <animation>
   <frame tileid="2275" duration="120" />
   <frame tileid="2211" duration="120" />
   <frame tileid="2212" duration="120" />
   <frame tileid="2213" duration="120" />
  </animation>
 </tile>
 <tile id="2484">
  <animation>
   <frame tileid="2484" duration="600" />
   <frame tileid="2255" duration="600" />
  </animation>
 </tile>
 <tile id="2485">
  <animation>
   <frame tileid="2485" duration="600" />
   <frame tileid="2295" duration="600" />
  </animation>
 </tile>
 <tile id="2486">
  <animation>
   <frame tileid="2486" duration="600" />
   <frame tileid="2296" duration="600" />
  </animation>
 </tile>
 <tile id="2597">
  <animation>
   <frame tileid="2597" duration="120" />
   <frame tileid="2297" duration="120" />
   <frame tileid="2302" duration="120" />
   <frame tileid="2303" duration="120" />
   <frame tileid="2322" duration="120" />
   <frame tileid="2323" duration="120" />
   <frame tileid="2356" duration="120" />
   <frame tileid="2357" duration="120" />
  </animation>
 </tile>
 <tile id="2598">
  <animation>
   <frame tileid="2598" duration="120" />
   <frame tileid="2370" duration="120" />
   <frame tileid="2371" duration="120" />
   <frame tileid="2415" duration="120" />
   <frame tileid="2416" duration="120" />
   <frame tileid="2417" duration="120" />
   <frame tileid="2418" duration="120" />
   <frame tileid="2419" duration="120" />
  </animation>
 </tile>
 <tile id="2599">
  <animation>
   <frame tileid="2599" duration="120" />
   <frame tileid="2461" duration="120" />
   <frame tileid="2462" duration="120" />
   <frame tileid="2463" duration="120" />
   <frame tileid="2464" duration="120" />
   <frame tileid="2465" duration="120" />
   <frame tileid="2466" duration="120" />
   <frame tileid="2467" duration="120" />
  </animation>
 </tile>
 <tile id="2645">
  <animation>
   <frame tileid="2645" duration="120" />
   <frame tileid="2496" duration="120" />
   <frame tileid="2497" duration="120" />
   <frame tileid="2498" duration="120" />
   <frame tileid="2499" duration="120" />
   <frame tileid="2509" duration="120" />
   <frame tileid="2510" duration="120" />
   <frame tileid="2511" duration="120" />
  </animation>
 </tile>
 <tile id="2646">
  <animation>
   <frame tileid="2646" duration="120" />
   <frame tileid="2512" duration="120" />
   <frame tileid="2513" duration="120" />
   <frame tileid="2514" duration="120" />
   <frame tileid="2515" duration="120" />
   <frame tileid="2529" duration="120" />
   <frame tileid="2530" duration="120" />
   <frame tileid="2531" duration="120" />
  </animation>
 </tile>
 <tile id="2647">
  <animation>
   <frame tileid="2647" duration="120" />
   <frame tileid="2532" duration="120" />
   <frame tileid="2533" duration="120" />
   <frame tileid="2534" duration="120" />
   <frame tileid="2544" duration="120" />
   <frame tileid="2545" duration="120" />
   <frame tileid="2546" duration="120" />
   <frame tileid="2547" duration="120" />
  </animation>
 </tile>
 <tile id="2693">
  <animation>
   <frame tileid="2693" duration="120" />
   <frame tileid="2557" duration="120" />
   <frame tileid="2558" duration="120" />
   <frame tileid="2559" duration="120" />
   <frame tileid="2560" duration="120" />
   <frame tileid="2561" duration="120" />
   <frame tileid="2562" duration="120" />
   <frame tileid="2563" duration="120" />
  </animation>
 </tile>
 <tile id="2694">
  <animation>
   <frame tileid="2694" duration="120" />
   <frame tileid="2577" duration="120" />
   <frame tileid="2578" duration="120" />
   <frame tileid="2579" duration="120" />
   <frame tileid="2580" duration="120" />
   <frame tileid="2581" duration="120" />
   <frame tileid="2582" duration="120" />
   <frame tileid="2592" duration="120" />
  </animation>
 </tile>
 <tile id="2695">
  <animation>
   <frame tileid="2695" duration="120" />
   <frame tileid="2593" duration="120" />
   <frame tileid="2594" duration="120" />
   <frame tileid="2595" duration="120" />
   <frame tileid="2605" duration="120" />
   <frame tileid="2606" duration="120" />
   <frame tileid="2607" duration="120" />
   <frame tileid="2608" duration="120" />
  </animation>
 </tile>
 <tile id="2741">
  <animation>
   <frame tileid="2741" duration="120" />
   <frame tileid="2609" duration="120" />
   <frame tileid="2610" duration="120" />
   <frame tileid="2611" duration="120" />
   <frame tileid="2625" duration="120" />
   <frame tileid="2626" duration="120" />
   <frame tileid="2627" duration="120" />
   <frame tileid="2628" duration="120" />
  </animation>
 </tile>
 <tile id="2742">
  <animation>
   <frame tileid="2742" duration="120" />
   <frame tileid="2629" duration="120" />
   <frame tileid="2630" duration="120" />
   <frame tileid="2640" duration="120" />
   <frame tileid="2641" duration="120" />
   <frame tileid="2642" duration="120" />
   <frame tileid="2643" duration="120" />
   <frame tileid="2653" duration="120" />
  </animation>
 </tile>
 <tile id="2743">
  <animation>
   <frame tileid="2743" duration="120" />
   <frame tileid="2654" duration="120" />
   <frame tileid="2655" duration="120" />
   <frame tileid="2656" duration="120" />
   <frame tileid="2657" duration="120" />
   <frame tileid="2658" duration="120" />
   <frame tileid="2659" duration="120" />
   <frame tileid="2668" duration="120" />
  </animation>
 </tile>
 <tile id="2789">
  <animation>
   <frame tileid="2789" duration="120" />
   <frame tileid="2669" duration="120" />
   <frame tileid="2670" duration="120" />
   <frame tileid="2671" duration="120" />
   <frame tileid="2672" duration="120" />
   <frame tileid="2673" duration="120" />
   <frame tileid="2674" duration="120" />
   <frame tileid="2675" duration="120" />
  </animation>
 </tile>
 <tile id="2790">
  <animation>
   <frame tileid="2790" duration="120" />
   <frame tileid="2676" duration="120" />
   <frame tileid="2677" duration="120" />
   <frame tileid="2678" duration="120" />
   <frame tileid="2688" duration="120" />
   <frame tileid="2689" duration="120" />
   <frame tileid="2690" duration="120" />
   <frame tileid="2691" duration="120" />
  </animation>
 </tile>
 <tile id="2791">
  <animation>
   <frame tileid="2791" duration="120" />
   <frame tileid="2701" duration="120" />
   <frame tileid="2702" duration="120" />
   <frame tileid="2703" duration="120" />
   <frame tileid="2704" duration="120" />
   <frame tileid="2705" duration="120" />
   <frame tileid="2706" duration="120" />
   <frame tileid="2707" duration="120" />
  </animation>
 </tile>
 <tile id="2837">
  <animation>
   <frame tileid="2837" duration="120" />
   <frame tileid="2716" duration="120" />
   <frame tileid="2717" duration="120" />
   <frame tileid="2718" duration="120" />
   <frame tileid="2719" duration="120" />
   <frame tileid="2720" duration="120" />
   <frame tileid="2721" duration="120" />
   <frame tileid="2722" duration="120" />
  </animation>
 </tile>
 <tile id="2838">
  <animation>
   <frame tileid="2838" duration="120" />
   <frame tileid="2723" duration="120" />
   <frame tileid="2724" duration="120" />
   <frame tileid="2725" duration="120" />
   <frame tileid="2726" duration="120" />
   <frame tileid="2727" duration="120" />
   <frame tileid="2728" duration="120" />
   <frame tileid="2729" duration="120" />
  </animation>
 </tile>
 <tile id="2839">
  <animation>
   <frame tileid="2839" duration="120" />
   <frame tileid="2730" duration="120" />
   <frame tileid="2731" duration="120" />
   <frame tileid="2732" duration="120" />
   <frame tileid="2733" duration="120" />
   <frame tileid="2734" duration="120" />
   <frame tileid="2735" duration="120" />
   <frame tileid="2736" duration="120" />
  </animation>
 </tile>
 <tile id="2942">
  <animation>
   <frame tileid="2942" duration="120" />
   <frame tileid="2737" duration="120" />
   <frame tileid="2738" duration="120" />
   <frame tileid="2739" duration="120" />
   <frame tileid="2754" duration="120" />
   <frame tileid="2755" duration="120" />
   <frame tileid="2764" duration="120" />
   <frame tileid="2765" duration="120" />
  </animation>
 </tile>
 <tile id="2943">
  <animation>
   <frame tileid="2943" duration="120" />
   <frame tileid="2766" duration="120" />
   <frame tileid="2767" duration="120" />
   <frame tileid="2768" duration="120" />
   <frame tileid="2769" duration="120" />
   <frame tileid="2770" duration="120" />
   <frame tileid="2771" duration="120" />
   <frame tileid="2772" duration="120" />
  </animation>
 </tile>
 <tile id="2944">
  <animation>
   <frame tileid="2944" duration="120" />
   <frame tileid="2773" duration="120" />
   <frame tileid="2774" duration="120" />
   <frame tileid="2775" duration="120" />
   <frame tileid="2776" duration="120" />
   <frame tileid="2777" duration="120" />
   <frame tileid="2778" duration="120" />
   <frame tileid="2779" duration="120" />
  </animation>
 </tile>
 <tile id="2990">
  <animation>
   <frame tileid="2990" duration="120" />
   <frame tileid="2780" duration="120" />
   <frame tileid="2781" duration="120" />
   <frame tileid="2782" duration="120" />
   <frame tileid="2783" duration="120" />
   <frame tileid="2784" duration="120" />
   <frame tileid="2785" duration="120" />
   <frame tileid="2786" duration="120" />
  </animation>
 </tile>
 <tile id="2991">
  <animation>
   <frame tileid="2991" duration="120" />
   <frame tileid="2787" duration="120" />
   <frame tileid="2802" duration="120" />
   <frame tileid="2803" duration="120" />
   <frame tileid="2812" duration="120" />
   <frame tileid="2813" duration="120" />
   <frame tileid="2814" duration="120" />
   <frame tileid="2815" duration="120" />
  </animation>
 </tile>
 <tile id="2992">
  <animation>
   <frame tileid="2992" duration="120" />
   <frame tileid="2816" duration="120" />
   <frame tileid="2817" duration="120" />
   <frame tileid="2818" duration="120" />
   <frame tileid="2819" duration="120" />
   <frame tileid="2820" duration="120" />
   <frame tileid="2821" duration="120" />
   <frame tileid="2822" duration="120" />
  </animation>
 </tile>
 <tile id="3012">
  <animation>
   <frame tileid="3012" duration="120" />
   <frame tileid="2969" duration="120" />
   <frame tileid="2970" duration="120" />
   <frame tileid="2971" duration="120" />
  </animation>
 </tile>
 <tile id="3013">
  <animation>
   <frame tileid="3013" duration="120" />
   <frame tileid="2972" duration="120" />
   <frame tileid="2973" duration="120" />
   <frame tileid="2974" duration="120" />
  </animation>
 </tile>
 <tile id="3014">
  <animation>
   <frame tileid="3014" duration="120" />
   <frame tileid="2975" duration="120" />
   <frame tileid="2976" duration="120" />
   <frame tileid="2977" duration="120" />
  </animation>
 </tile>
 <tile id="3031">
  <animation>
   <frame tileid="3031" duration="150" />
   <frame tileid="3052" duration="150" />
   <frame tileid="3053" duration="150" />
   <frame tileid="3054" duration="150" />
   <frame tileid="3055" duration="150" />
   <frame tileid="3056" duration="150" />
  </animation>
 </tile>
 <tile id="3032">
  <animation>
   <frame tileid="3032" duration="150" />
   <frame tileid="3057" duration="150" />
   <frame tileid="3058" duration="150" />
   <frame tileid="3065" duration="150" />
   <frame tileid="3066" duration="150" />
   <frame tileid="3067" duration="150" />
  </animation>
 </tile>
 <tile id="3033">
  <animation>
   <frame tileid="3033" duration="150" />
   <frame tileid="3068" duration="150" />
   <frame tileid="3069" duration="150" />
   <frame tileid="3070" duration="150" />
   <frame tileid="3071" duration="150" />
   <frame tileid="3072" duration="150" />
  </animation>
 </tile>
 <tile id="3034">
  <animation>
   <frame tileid="3034" duration="150" />
   <frame tileid="3073" duration="150" />
   <frame tileid="3074" duration="150" />
   <frame tileid="3075" duration="150" />
   <frame tileid="3076" duration="150" />
   <frame tileid="3077" duration="150" />
  </animation>
 </tile>
 <tile id="3035">
  <animation>
   <frame tileid="3035" duration="150" />
   <frame tileid="3078" duration="150" />
   <frame tileid="3100" duration="150" />
   <frame tileid="3101" duration="150" />
   <frame tileid="3102" duration="150" />
   <frame tileid="3103" duration="150" />
  </animation>
 </tile>
 <tile id="3036">
  <animation>
   <frame tileid="3036" duration="150" />
   <frame tileid="3104" duration="150" />
   <frame tileid="3105" duration="150" />
   <frame tileid="3106" duration="150" />
   <frame tileid="3113" duration="150" />
   <frame tileid="3114" duration="150" />
  </animation>
 </tile>
 <tile id="3038">
  <animation>
   <frame tileid="3038" duration="120" />
   <frame tileid="2823" duration="120" />
   <frame tileid="2824" duration="120" />
   <frame tileid="2825" duration="120" />
   <frame tileid="2826" duration="120" />
   <frame tileid="2827" duration="120" />
   <frame tileid="2828" duration="120" />
   <frame tileid="2829" duration="120" />
  </animation>
 </tile>
 <tile id="3039">
  <animation>
   <frame tileid="3039" duration="120" />
   <frame tileid="2830" duration="120" />
   <frame tileid="2831" duration="120" />
   <frame tileid="2832" duration="120" />
   <frame tileid="2833" duration="120" />
   <frame tileid="2834" duration="120" />
   <frame tileid="2835" duration="120" />
   <frame tileid="2850" duration="120" />
  </animation>
 </tile>
 <tile id="3040">
  <animation>
   <frame tileid="3040" duration="120" />
   <frame tileid="2851" duration="120" />
   <frame tileid="2860" duration="120" />
   <frame tileid="2861" duration="120" />
   <frame tileid="2862" duration="120" />
   <frame tileid="2863" duration="120" />
   <frame tileid="2864" duration="120" />
   <frame tileid="2865" duration="120" />
  </animation>
 </tile>
 <tile id="3061">
  <animation>
   <frame tileid="3061" duration="120" />
   <frame tileid="2978" duration="120" />
   <frame tileid="2979" duration="120" />
   <frame tileid="2980" duration="120" />
  </animation>
 </tile>
 <tile id="3062">
  <animation>
   <frame tileid="3062" duration="120" />
   <frame tileid="2981" duration="120" />
   <frame tileid="2982" duration="120" />
   <frame tileid="2983" duration="120" />
  </animation>
 </tile>
 <tile id="3079">
  <animation>
   <frame tileid="3079" duration="150" />
   <frame tileid="3115" duration="150" />
   <frame tileid="3116" duration="150" />
   <frame tileid="3117" duration="150" />
   <frame tileid="3118" duration="150" />
   <frame tileid="3119" duration="150" />
  </animation>
 </tile>
 <tile id="3080">
  <animation>
   <frame tileid="3080" duration="150" />
   <frame tileid="3120" duration="150" />
   <frame tileid="3121" duration="150" />
   <frame tileid="3122" duration="150" />
   <frame tileid="3123" duration="150" />
   <frame tileid="3124" duration="150" />
  </animation>
 </tile>
 <tile id="3081">
  <animation>
   <frame tileid="3081" duration="150" />
   <frame tileid="3125" duration="150" />
   <frame tileid="3126" duration="150" />
   <frame tileid="3127" duration="150" />
   <frame tileid="3128" duration="150" />
   <frame tileid="3129" duration="150" />
  </animation>
 </tile>
 <tile id="3082">
  <animation>
   <frame tileid="3082" duration="150" />
   <frame tileid="3130" duration="150" />
   <frame tileid="3131" duration="150" />
   <frame tileid="3132" duration="150" />
   <frame tileid="3148" duration="150" />
   <frame tileid="3149" duration="150" />
  </animation>
 </tile>
 <tile id="3086">
  <animation>
   <frame tileid="3086" duration="120" />
   <frame tileid="2866" duration="120" />
   <frame tileid="2867" duration="120" />
   <frame tileid="2868" duration="120" />
   <frame tileid="2869" duration="120" />
   <frame tileid="2870" duration="120" />
   <frame tileid="2871" duration="120" />
   <frame tileid="2872" duration="120" />
  </animation>
 </tile>
 <tile id="3087">
  <animation>
   <frame tileid="3087" duration="120" />
   <frame tileid="2873" duration="120" />
   <frame tileid="2874" duration="120" />
   <frame tileid="2875" duration="120" />
   <frame tileid="2876" duration="120" />
   <frame tileid="2877" duration="120" />
   <frame tileid="2878" duration="120" />
   <frame tileid="2879" duration="120" />
  </animation>
 </tile>
 <tile id="3088">
  <animation>
   <frame tileid="3088" duration="120" />
   <frame tileid="2880" duration="120" />
   <frame tileid="2881" duration="120" />
   <frame tileid="2882" duration="120" />
   <frame tileid="2883" duration="120" />
   <frame tileid="2884" duration="120" />
   <frame tileid="2885" duration="120" />
   <frame tileid="2886" duration="120" />
  </animation>
 </tile>
 <tile id="3108">
  <animation>
   <frame tileid="3108" duration="120" />
   <frame tileid="2984" duration="120" />
   <frame tileid="2994" duration="120" />
   <frame tileid="2995" duration="120" />
  </animation>
 </tile>
 <tile id="3109">
  <animation>
   <frame tileid="3109" duration="120" />
   <frame tileid="3004" duration="120" />
   <frame tileid="3005" duration="120" />
   <frame tileid="3006" duration="120" />
  </animation>
 </tile>
 <tile id="3110">
  <animation>
   <frame tileid="3110" duration="120" />
   <frame tileid="3007" duration="120" />
   <frame tileid="3008" duration="120" />
   <frame tileid="3009" duration="120" />
  </animation>
 </tile>
 <tile id="3111">
  <animation>
   <frame tileid="3111" duration="120" />
   <frame tileid="3010" duration="120" />
   <frame tileid="3017" duration="120" />
   <frame tileid="3018" duration="120" />
  </animation>
 </tile>
 <tile id="3134">
  <animation>
   <frame tileid="3134" duration="120" />
   <frame tileid="2887" duration="120" />
   <frame tileid="2888" duration="120" />
   <frame tileid="2898" duration="120" />
   <frame tileid="2899" duration="120" />
   <frame tileid="2908" duration="120" />
   <frame tileid="2909" duration="120" />
   <frame tileid="2910" duration="120" />
  </animation>
 </tile>
 <tile id="3135">
  <animation>
   <frame tileid="3135" duration="120" />
   <frame tileid="2911" duration="120" />
   <frame tileid="2912" duration="120" />
   <frame tileid="2913" duration="120" />
   <frame tileid="2914" duration="120" />
   <frame tileid="2915" duration="120" />
   <frame tileid="2916" duration="120" />
   <frame tileid="2917" duration="120" />
  </animation>
 </tile>
 <tile id="3136">
  <animation>
   <frame tileid="3136" duration="120" />
   <frame tileid="2918" duration="120" />
   <frame tileid="2919" duration="120" />
   <frame tileid="2920" duration="120" />
   <frame tileid="2921" duration="120" />
   <frame tileid="2922" duration="120" />
   <frame tileid="2923" duration="120" />
   <frame tileid="2924" duration="120" />
  </animation>
 </tile>
 <tile id="3151">
  <animation>
   <frame tileid="3151" duration="140" />
   <frame tileid="3153" duration="140" />
   <frame tileid="3154" duration="140" />
   <frame tileid="3161" duration="140" />
   <frame tileid="3162" duration="140" />
   <frame tileid="3163" duration="140" />
  </animation>
 </tile>
 <tile id="3152">
  <animation>
   <frame tileid="3152" duration="140" />
   <frame tileid="3164" duration="140" />
   <frame tileid="3165" duration="140" />
   <frame tileid="3166" duration="140" />
   <frame tileid="3167" duration="140" />
   <frame tileid="3168" duration="140" />
  </animation>
 </tile>
 <tile id="3156">
  <animation>
   <frame tileid="3156" duration="120" />
   <frame tileid="3019" duration="120" />
   <frame tileid="3020" duration="120" />
   <frame tileid="3021" duration="120" />
  </animation>
 </tile>
 <tile id="3157">
  <animation>
   <frame tileid="3157" duration="120" />
   <frame tileid="3022" duration="120" />
   <frame tileid="3023" duration="120" />
   <frame tileid="3024" duration="120" />
  </animation>
 </tile>
 <tile id="3158">
  <animation>
   <frame tileid="3158" duration="120" />
   <frame tileid="3025" duration="120" />
   <frame tileid="3026" duration="120" />
   <frame tileid="3027" duration="120" />
  </animation>
 </tile>
 <tile id="3159">
  <animation>
   <frame tileid="3159" duration="120" />
   <frame tileid="3028" duration="120" />
   <frame tileid="3029" duration="120" />
   <frame tileid="3030" duration="120" />
  </animation>
 </tile>
 <tile id="3182">
  <animation>
   <frame tileid="3182" duration="120" />
   <frame tileid="2925" duration="120" />
   <frame tileid="2926" duration="120" />
   <frame tileid="2927" duration="120" />
   <frame tileid="2928" duration="120" />
   <frame tileid="2929" duration="120" />
   <frame tileid="2930" duration="120" />
   <frame tileid="2931" duration="120" />
  </animation>
 </tile>
 <tile id="3183">
  <animation>
   <frame tileid="3183" duration="120" />
   <frame tileid="2932" duration="120" />
   <frame tileid="2933" duration="120" />
   <frame tileid="2934" duration="120" />
   <frame tileid="2935" duration="120" />
   <frame tileid="2936" duration="120" />
   <frame tileid="2946" duration="120" />
   <frame tileid="2947" duration="120" />
  </animation>
 </tile>
 <tile id="3184">
  <animation>
   <frame tileid="3184" duration="120" />
   <frame tileid="2956" duration="120" />
   <frame tileid="2957" duration="120" />
   <frame tileid="2958" duration="120" />
   <frame tileid="2959" duration="120" />
   <frame tileid="2960" duration="120" />
   <frame tileid="2961" duration="120" />
   <frame tileid="2962" duration="120" />
  </animation>
 </tile>
 <tile id="3198">
  <animation>
   <frame tileid="3198" duration="140" />
   <frame tileid="3169" duration="140" />
   <frame tileid="3170" duration="140" />
   <frame tileid="3171" duration="140" />
   <frame tileid="3172" duration="140" />
   <frame tileid="3173" duration="140" />
  </animation>
 </tile>
 <tile id="3200">
  <animation>
   <frame tileid="3200" duration="140" />
   <frame tileid="3174" duration="140" />
   <frame tileid="3175" duration="140" />
   <frame tileid="3176" duration="140" />
   <frame tileid="3177" duration="140" />
   <frame tileid="3178" duration="140" />
  </animation>
 </tile>
</tileset>
