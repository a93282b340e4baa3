<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="grid" tilewidth="16" tileheight="16" tilecount="3888" columns="48">
 <image source="grid.png" width="768" height="1296" />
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
 <tile id="323" type="platform" />
 <tile id="324" type="platform" />
 <tile id="325" type="platform" />
 <tile id="326" type="platform" />
 <tile id="327" type="platform" />
 <tile id="328" type="platform" />
 <tile id="329" type="ladder" />
 <tile id="330" type="water">
  <animation>
   <frame tileid="330" duration="130" />
   <frame tileid="334" duration="130" />
   <frame tileid="335" duration="130" />
   <frame tileid="336" duration="130" />
   <frame tileid="337" duration="130" />
   <frame tileid="338" duration="130" />
  </animation>
 </tile>
 <tile id="331" type="water">
  <animation>
   <frame tileid="331" duration="130" />
   <frame tileid="339" duration="130" />
   <frame tileid="340" duration="130" />
   <frame tileid="341" duration="130" />
   <frame tileid="342" duration="130" />
   <frame tileid="343" duration="130" />
  </animation>
 </tile>
 <tile id="332" type="water">
  <animation>
   <frame tileid="332" duration="130" />
   <frame tileid="344" duration="130" />
   <frame tileid="345" duration="130" />
   <frame tileid="346" duration="130" />
   <frame tileid="347" duration="130" />
   <frame tileid="348" duration="130" />
  </animation>
 </tile>
 <tile id="333" type="water">
  <animation>
   <frame tileid="333" duration="130" />
   <frame tileid="349" duration="130" />
   <frame tileid="350" duration="130" />
   <frame tileid="351" duration="130" />
   <frame tileid="352" duration="130" />
   <frame tileid="353" duration="130" />
  </animation>
 </tile>
 <tile id="357" type="solid" />
 <tile id="358" type="solid" />
 <tile id="365" type="solid" />
 <tile id="366" type="solid" />
 <tile id="377" type="ladder" />
 <tile id="378" type="water">
  <animation>
   <frame tileid="378" duration="130" />
   <frame tileid="354" duration="130" />
   <frame tileid="355" duration="130" />
   <frame tileid="356" duration="130" />
   <frame tileid="359" duration="130" />
   <frame tileid="360" duration="130" />
  </animation>
 </tile>
 <tile id="379" type="water">
  <animation>
   <frame tileid="379" duration="130" />
   <frame tileid="361" duration="130" />
   <frame tileid="362" duration="130" />
   <frame tileid="363" duration="130" />
   <frame tileid="364" duration="130" />
   <frame tileid="367" duration="130" />
  </animation>
 </tile>
 <tile id="380" type="water">
  <animation>
   <frame tileid="380" duration="130" />
   <frame tileid="368" duration="130" />
   <frame tileid="369" duration="130" />
   <frame tileid="370" duration="130" />
   <frame tileid="371" duration="130" />
   <frame tileid="372" duration="130" />
  </animation>
 </tile>
 <tile id="381" type="water">
  <animation>
   <frame tileid="381" duration="130" />
   <frame tileid="373" duration="130" />
   <frame tileid="374" duration="130" />
   <frame tileid="375" duration="130" />
   <frame tileid="376" duration="130" />
   <frame tileid="382" duration="130" />
  </animation>
 </tile>
 <tile id="403" type="brick" />
 <tile id="404" type="spikes" />
 <tile id="405" type="bonus">
  <properties>
   <property name="holds" value="coin" />
  </properties>
 </tile>
 <tile id="406" type="bonus">
  <properties>
   <property name="holds" value="mushroom" />
  </properties>
 </tile>
 <tile id="412">
  <animation>
   <frame tileid="412" duration="50" />
   <frame tileid="418" duration="50" />
   <frame tileid="419" duration="50" />
   <frame tileid="420" duration="50" />
   <frame tileid="421" duration="50" />
   <frame tileid="422" duration="50" />
  </animation>
 </tile>
 <tile id="413">
  <animation>
   <frame tileid="413" duration="50" />
   <frame tileid="423" duration="50" />
   <frame tileid="424" duration="50" />
   <frame tileid="425" duration="50" />
   <frame tileid="430" duration="50" />
   <frame tileid="431" duration="50" />
  </animation>
 </tile>
 <tile id="414">
  <animation>
   <frame tileid="414" duration="50" />
   <frame tileid="432" duration="50" />
   <frame tileid="433" duration="50" />
   <frame tileid="434" duration="50" />
   <frame tileid="435" duration="50" />
   <frame tileid="436" duration="50" />
  </animation>
 </tile>
 <tile id="415">
  <animation>
   <frame tileid="415" duration="50" />
   <frame tileid="437" duration="50" />
   <frame tileid="438" duration="50" />
   <frame tileid="439" duration="50" />
   <frame tileid="440" duration="50" />
   <frame tileid="441" duration="50" />
  </animation>
 </tile>
 <tile id="416">
  <animation>
   <frame tileid="416" duration="50" />
   <frame tileid="442" duration="50" />
   <frame tileid="443" duration="50" />
   <frame tileid="444" duration="50" />
   <frame tileid="445" duration="50" />
   <frame tileid="446" duration="50" />
  </animation>
 </tile>
 <tile id="417">
  <animation>
   <frame tileid="417" duration="50" />
   <frame tileid="447" duration="50" />
   <frame tileid="448" duration="50" />
   <frame tileid="449" duration="50" />
   <frame tileid="450" duration="50" />
   <frame tileid="451" duration="50" />
  </animation>
 </tile>
 <tile id="426" type="water">
  <animation>
   <frame tileid="426" duration="130" />
   <frame tileid="383" duration="130" />
   <frame tileid="384" duration="130" />
   <frame tileid="385" duration="130" />
   <frame tileid="386" duration="130" />
   <frame tileid="387" duration="130" />
  </animation>
 </tile>
 <tile id="427" type="water">
  <animation>
   <frame tileid="427" duration="130" />
   <frame tileid="388" duration="130" />
   <frame tileid="389" duration="130" />
   <frame tileid="390" duration="130" />
   <frame tileid="391" duration="130" />
   <frame tileid="392" duration="130" />
  </animation>
 </tile>
 <tile id="428" type="water">
  <animation>
   <frame tileid="428" duration="130" />
   <frame tileid="393" duration="130" />
   <frame tileid="394" duration="130" />
   <frame tileid="395" duration="130" />
   <frame tileid="396" duration="130" />
   <frame tileid="397" duration="130" />
  </animation>
 </tile>
 <tile id="429" type="water">
  <animation>
   <frame tileid="429" duration="130" />
   <frame tileid="398" duration="130" />
   <frame tileid="399" duration="130" />
   <frame tileid="400" duration="130" />
   <frame tileid="401" duration="130" />
   <frame tileid="402" duration="130" />
  </animation>
 </tile>
 <tile id="460">
  <animation>
   <frame tileid="460" duration="50" />
   <frame tileid="452" duration="50" />
   <frame tileid="453" duration="50" />
   <frame tileid="454" duration="50" />
   <frame tileid="455" duration="50" />
   <frame tileid="456" duration="50" />
  </animation>
 </tile>
 <tile id="461">
  <animation>
   <frame tileid="461" duration="50" />
   <frame tileid="457" duration="50" />
   <frame tileid="458" duration="50" />
   <frame tileid="459" duration="50" />
   <frame tileid="466" duration="50" />
   <frame tileid="467" duration="50" />
  </animation>
 </tile>
 <tile id="462">
  <animation>
   <frame tileid="462" duration="50" />
   <frame tileid="468" duration="50" />
   <frame tileid="469" duration="50" />
   <frame tileid="470" duration="50" />
   <frame tileid="471" duration="50" />
   <frame tileid="472" duration="50" />
  </animation>
 </tile>
 <tile id="463">
  <animation>
   <frame tileid="463" duration="50" />
   <frame tileid="473" duration="50" />
   <frame tileid="474" duration="50" />
   <frame tileid="475" duration="50" />
   <frame tileid="476" duration="50" />
   <frame tileid="477" duration="50" />
  </animation>
 </tile>
 <tile id="464">
  <animation>
   <frame tileid="464" duration="50" />
   <frame tileid="478" duration="50" />
   <frame tileid="479" duration="50" />
   <frame tileid="480" duration="50" />
   <frame tileid="481" duration="50" />
   <frame tileid="482" duration="50" />
  </animation>
 </tile>
 <tile id="465">
  <animation>
   <frame tileid="465" duration="50" />
   <frame tileid="483" duration="50" />
   <frame tileid="484" duration="50" />
   <frame tileid="485" duration="50" />
   <frame tileid="486" duration="50" />
   <frame tileid="487" duration="50" />
  </animation>
 </tile>
 <tile id="508">
  <animation>
   <frame tileid="508" duration="50" />
   <frame tileid="488" duration="50" />
   <frame tileid="489" duration="50" />
   <frame tileid="490" duration="50" />
   <frame tileid="491" duration="50" />
   <frame tileid="492" duration="50" />
  </animation>
 </tile>
 <tile id="509">
  <animation>
   <frame tileid="509" duration="50" />
   <frame tileid="493" duration="50" />
   <frame tileid="494" duration="50" />
   <frame tileid="495" duration="50" />
   <frame tileid="496" duration="50" />
   <frame tileid="497" duration="50" />
  </animation>
 </tile>
 <tile id="510">
  <animation>
   <frame tileid="510" duration="50" />
   <frame tileid="498" duration="50" />
   <frame tileid="499" duration="50" />
   <frame tileid="500" duration="50" />
   <frame tileid="501" duration="50" />
   <frame tileid="502" duration="50" />
  </animation>
 </tile>
 <tile id="511">
  <animation>
   <frame tileid="511" duration="50" />
   <frame tileid="503" duration="50" />
   <frame tileid="504" duration="50" />
   <frame tileid="505" duration="50" />
   <frame tileid="506" duration="50" />
   <frame tileid="507" duration="50" />
  </animation>
 </tile>
 <tile id="512">
  <animation>
   <frame tileid="512" duration="50" />
   <frame tileid="514" duration="50" />
   <frame tileid="515" duration="50" />
   <frame tileid="516" duration="50" />
   <frame tileid="517" duration="50" />
   <frame tileid="518" duration="50" />
  </animation>
 </tile>
 <tile id="513">
  <animation>
   <frame tileid="513" duration="50" />
   <frame tileid="519" duration="50" />
   <frame tileid="520" duration="50" />
   <frame tileid="521" duration="50" />
   <frame tileid="522" duration="50" />
   <frame tileid="523" duration="50" />
  </animation>
 </tile>
 <tile id="556">
  <animation>
   <frame tileid="556" duration="50" />
   <frame tileid="524" duration="50" />
   <frame tileid="525" duration="50" />
   <frame tileid="526" duration="50" />
   <frame tileid="527" duration="50" />
   <frame tileid="528" duration="50" />
  </animation>
 </tile>
 <tile id="557">
  <animation>
   <frame tileid="557" duration="50" />
   <frame tileid="529" duration="50" />
   <frame tileid="530" duration="50" />
   <frame tileid="531" duration="50" />
   <frame tileid="532" duration="50" />
   <frame tileid="533" duration="50" />
  </animation>
 </tile>
 <tile id="558">
  <animation>
   <frame tileid="558" duration="50" />
   <frame tileid="534" duration="50" />
   <frame tileid="535" duration="50" />
   <frame tileid="536" duration="50" />
   <frame tileid="537" duration="50" />
   <frame tileid="538" duration="50" />
  </animation>
 </tile>
 <tile id="559">
  <animation>
   <frame tileid="559" duration="50" />
   <frame tileid="539" duration="50" />
   <frame tileid="540" duration="50" />
   <frame tileid="541" duration="50" />
   <frame tileid="542" duration="50" />
   <frame tileid="543" duration="50" />
  </animation>
 </tile>
 <tile id="560">
  <animation>
   <frame tileid="560" duration="50" />
   <frame tileid="544" duration="50" />
   <frame tileid="545" duration="50" />
   <frame tileid="546" duration="50" />
   <frame tileid="547" duration="50" />
   <frame tileid="548" duration="50" />
  </animation>
 </tile>
 <tile id="561">
  <animation>
   <frame tileid="561" duration="50" />
   <frame tileid="549" duration="50" />
   <frame tileid="550" duration="50" />
   <frame tileid="551" duration="50" />
   <frame tileid="552" duration="50" />
   <frame tileid="553" duration="50" />
  </animation>
 </tile>
 <tile id="562">
  <animation>
   <frame tileid="562" duration="50" />
   <frame tileid="554" duration="50" />
   <frame tileid="555" duration="50" />
   <frame tileid="568" duration="50" />
   <frame tileid="569" duration="50" />
   <frame tileid="570" duration="50" />
  </animation>
 </tile>
 <tile id="563">
  <animation>
   <frame tileid="563" duration="50" />
   <frame tileid="571" duration="50" />
   <frame tileid="572" duration="50" />
   <frame tileid="573" duration="50" />
   <frame tileid="574" duration="50" />
   <frame tileid="575" duration="50" />
  </animation>
 </tile>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="50" />
   <frame tileid="576" duration="50" />
   <frame tileid="577" duration="50" />
   <frame tileid="578" duration="50" />
   <frame tileid="579" duration="50" />
   <frame tileid="580" duration="50" />
  </animation>
 </tile>
 <tile id="565">
  <animation>
   <frame tileid="565" duration="50" />
   <frame tileid="581" duration="50" />
   <frame tileid="582" duration="50" />
   <frame tileid="583" duration="50" />
   <frame tileid="584" duration="50" />
   <frame tileid="585" duration="50" />
  </animation>
 </tile>
 <tile id="566">
  <animation>
   <frame tileid="566" duration="50" />
   <frame tileid="586" duration="50" />
   <frame tileid="587" duration="50" />
   <frame tileid="588" duration="50" />
   <frame tileid="589" duration="50" />
   <frame tileid="590" duration="50" />
  </animation>
 </tile>
 <tile id="567">
  <animation>
   <frame tileid="567" duration="50" />
   <frame tileid="591" duration="50" />
   <frame tileid="592" duration="50" />
   <frame tileid="593" duration="50" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
  </animation>
 </tile>
 <tile id="597">
  <animation>
   <frame tileid="597" duration="2100" />
   <frame tileid="601" duration="150" />
   <frame tileid="602" duration="120" />
   <frame tileid="603" duration="130" />
   <frame tileid="604" duration="6500" />
  </animation>
 </tile>
 <tile id="598">
  <animation>
   <frame tileid="598" duration="2100" />
   <frame tileid="605" duration="150" />
   <frame tileid="606" duration="120" />
   <frame tileid="607" duration="130" />
   <frame tileid="608" duration="6500" />
  </animation>
 </tile>
 <tile id="646">
  <animation>
   <frame tileid="646" duration="2100" />
   <frame tileid="609" duration="150" />
   <frame tileid="610" duration="120" />
   <frame tileid="611" duration="130" />
   <frame tileid="612" duration="6500" />
  </animation>
 </tile>
 <tile id="688">
  <animation>
   <frame tileid="688" duration="5100" />
   <frame tileid="691" duration="150" />
   <frame tileid="697" duration="120" />
   <frame tileid="698" duration="130" />
   <frame tileid="699" duration="3500" />
  </animation>
 </tile>
 <tile id="689">
  <animation>
   <frame tileid="689" duration="5100" />
   <frame tileid="700" duration="150" />
   <frame tileid="701" duration="120" />
   <frame tileid="702" duration="130" />
   <frame tileid="703" duration="3500" />
  </animation>
 </tile>
 <tile id="693">
  <animation>
   <frame tileid="693" duration="2100" />
   <frame tileid="613" duration="150" />
   <frame tileid="614" duration="120" />
   <frame tileid="615" duration="130" />
   <frame tileid="616" duration="6500" />
  </animation>
 </tile>
 <tile id="694">
  <animation>
   <frame tileid="694" duration="2100" />
   <frame tileid="617" duration="150" />
   <frame tileid="618" duration="120" />
   <frame tileid="619" duration="130" />
   <frame tileid="620" duration="6500" />
  </animation>
 </tile>
 <tile id="695">
  <animation>
   <frame tileid="695" duration="2100" />
   <frame tileid="621" duration="150" />
   <frame tileid="622" duration="120" />
   <frame tileid="623" duration="130" />
   <frame tileid="624" duration="6500" />
  </animation>
 </tile>
 <tile id="735">
  <animation>
   <frame tileid="735" duration="5100" />
   <frame tileid="704" duration="150" />
   <frame tileid="705" duration="120" />
   <frame tileid="706" duration="130" />
   <frame tileid="707" duration="3500" />
  </animation>
 </tile>
 <tile id="736">
  <animation>
   <frame tileid="736" duration="5100" />
   <frame tileid="708" duration="150" />
   <frame tileid="709" duration="120" />
   <frame tileid="710" duration="130" />
   <frame tileid="711" duration="3500" />
  </animation>
 </tile>
 <tile id="741">
  <animation>
   <frame tileid="741" duration="2100" />
   <frame tileid="625" duration="150" />
   <frame tileid="626" duration="120" />
   <frame tileid="627" duration="130" />
   <frame tileid="628" duration="6500" />
  </animation>
 </tile>
 <tile id="742">
  <animation>
   <frame tileid="742" duration="2100" />
   <frame tileid="629" duration="150" />
   <frame tileid="630" duration="120" />
   <frame tileid="631" duration="130" />
   <frame tileid="632" duration="6500" />
  </animation>
 </tile>
 <tile id="743">
  <animation>
   <frame tileid="743" duration="2100" />
   <frame tileid="633" duration="150" />
   <frame tileid="634" duration="120" />
   <frame tileid="635" duration="130" />
   <frame tileid="636" duration="6500" />
  </animation>
 </tile>
 <tile id="783">
  <animation>
   <frame tileid="783" duration="5100" />
   <frame tileid="712" duration="150" />
   <frame tileid="713" duration="120" />
   <frame tileid="714" duration="130" />
   <frame tileid="715" duration="3500" />
  </animation>
 </tile>
 <tile id="784">
  <animation>
   <frame tileid="784" duration="5100" />
   <frame tileid="716" duration="150" />
   <frame tileid="717" duration="120" />
   <frame tileid="718" duration="130" />
   <frame tileid="719" duration="3500" />
  </animation>
 </tile>
 <tile id="788">
  <animation>
   <frame tileid="788" duration="2100" />
   <frame tileid="637" duration="150" />
   <frame tileid="638" duration="120" />
   <frame tileid="639" duration="130" />
   <frame tileid="640" duration="6500" />
  </animation>
 </tile>
 <tile id="789">
  <animation>
   <frame tileid="789" duration="2100" />
   <frame tileid="641" duration="150" />
   <frame tileid="642" duration="120" />
   <frame tileid="643" duration="130" />
   <frame tileid="649" duration="6500" />
  </animation>
 </tile>
 <tile id="791">
  <animation>
   <frame tileid="791" duration="2100" />
   <frame tileid="650" duration="150" />
   <frame tileid="651" duration="120" />
   <frame tileid="652" duration="130" />
   <frame tileid="653" duration="6500" />
  </animation>
 </tile>
 <tile id="801">
  <animation>
   <frame tileid="801" duration="8100" />
   <frame tileid="805" duration="150" />
   <frame tileid="806" duration="120" />
   <frame tileid="807" duration="130" />
   <frame tileid="808" duration="500" />
  </animation>
 </tile>
 <tile id="802">
  <animation>
   <frame tileid="802" duration="8100" />
   <frame tileid="809" duration="150" />
   <frame tileid="810" duration="120" />
   <frame tileid="811" duration="130" />
   <frame tileid="812" duration="500" />
  </animation>
 </tile>
 <tile id="831">
  <animation>
   <frame tileid="831" duration="5100" />
   <frame tileid="720" duration="150" />
   <frame tileid="721" duration="120" />
   <frame tileid="722" duration="130" />
   <frame tileid="723" duration="3500" />
  </animation>
 </tile>
 <tile id="832">
  <animation>
   <frame tileid="832" duration="5100" />
   <frame tileid="724" duration="150" />
   <frame tileid="725" duration="120" />
   <frame tileid="726" duration="130" />
   <frame tileid="727" duration="3500" />
  </animation>
 </tile>
 <tile id="833">
  <animation>
   <frame tileid="833" duration="5100" />
   <frame tileid="728" duration="150" />
   <frame tileid="729" duration="120" />
   <frame tileid="730" duration="130" />
   <frame tileid="731" duration="3500" />
  </animation>
 </tile>
 <tile id="836">
  <animation>
   <frame tileid="836" duration="2100" />
   <frame tileid="654" duration="150" />
   <frame tileid="655" duration="120" />
   <frame tileid="656" duration="130" />
   <frame tileid="657" duration="6500" />
  </animation>
 </tile>
 <tile id="837">
  <animation>
   <frame tileid="837" duration="2100" />
   <frame tileid="658" duration="150" />
   <frame tileid="659" duration="120" />
   <frame tileid="660" duration="130" />
   <frame tileid="661" duration="6500" />
  </animation>
 </tile>
 <tile id="849">
  <animation>
   <frame tileid="849" duration="8100" />
   <frame tileid="813" duration="150" />
   <frame tileid="814" duration="120" />
   <frame tileid="815" duration="130" />
   <frame tileid="816" duration="500" />
  </animation>
 </tile>
 <tile id="850">
  <animation>
   <frame tileid="850" duration="8100" />
   <frame tileid="817" duration="150" />
   <frame tileid="818" duration="120" />
   <frame tileid="819" duration="130" />
   <frame tileid="820" duration="500" />
  </animation>
 </tile>
 <tile id="879">
  <animation>
   <frame tileid="879" duration="5100" />
   <frame tileid="732" duration="150" />
   <frame tileid="733" duration="120" />
   <frame tileid="739" duration="130" />
   <frame tileid="745" duration="3500" />
  </animation>
 </tile>
 <tile id="880">
  <animation>
   <frame tileid="880" duration="5100" />
   <frame tileid="746" duration="150" />
   <frame tileid="747" duration="120" />
   <frame tileid="748" duration="130" />
   <frame tileid="749" duration="3500" />
  </animation>
 </tile>
 <tile id="881">
  <animation>
   <frame tileid="881" duration="5100" />
   <frame tileid="750" duration="150" />
   <frame tileid="751" duration="120" />
   <frame tileid="752" duration="130" />
   <frame tileid="753" duration="3500" />
  </animation>
 </tile>
 <tile id="885">
  <animation>
   <frame tileid="885" duration="2100" />
   <frame tileid="662" duration="150" />
   <frame tileid="663" duration="120" />
   <frame tileid="664" duration="130" />
   <frame tileid="665" duration="6500" />
  </animation>
 </tile>
 <tile id="886">
  <animation>
   <frame tileid="886" duration="2100" />
   <frame tileid="666" duration="150" />
   <frame tileid="667" duration="120" />
   <frame tileid="668" duration="130" />
   <frame tileid="669" duration="6500" />
  </animation>
 </tile>
 <tile id="897">
  <animation>
   <frame tileid="897" duration="8100" />
   <frame tileid="821" duration="150" />
   <frame tileid="822" duration="120" />
   <frame tileid="823" duration="130" />
   <frame tileid="824" duration="500" />
  </animation>
 </tile>
 <tile id="898">
  <animation>
   <frame tileid="898" duration="8100" />
   <frame tileid="825" duration="150" />
   <frame tileid="826" duration="120" />
   <frame tileid="827" duration="130" />
   <frame tileid="828" duration="500" />
  </animation>
 </tile>
 <tile id="899">
  <animation>
   <frame tileid="899" duration="8100" />
   <frame tileid="829" duration="150" />
   <frame tileid="835" duration="120" />
   <frame tileid="841" duration="130" />
   <frame tileid="842" duration="500" />
  </animation>
 </tile>
 <tile id="927">
  <animation>
   <frame tileid="927" duration="5100" />
   <frame tileid="754" duration="150" />
   <frame tileid="755" duration="120" />
   <frame tileid="756" duration="130" />
   <frame tileid="757" duration="3500" />
  </animation>
 </tile>
 <tile id="928">
  <animation>
   <frame tileid="928" duration="5100" />
   <frame tileid="758" duration="150" />
   <frame tileid="759" duration="120" />
   <frame tileid="760" duration="130" />
   <frame tileid="761" duration="3500" />
  </animation>
 </tile>
 <tile id="933">
  <animation>
   <frame tileid="933" duration="2100" />
   <frame tileid="670" duration="150" />
   <frame tileid="671" duration="120" />
   <frame tileid="672" duration="130" />
   <frame tileid="673" duration="6500" />
  </animation>
 </tile>
 <tile id="934">
  <animation>
   <frame tileid="934" duration="2100" />
   <frame tileid="674" duration="150" />
   <frame tileid="675" duration="120" />
   <frame tileid="676" duration="130" />
   <frame tileid="677" duration="6500" />
  </animation>
 </tile>
 <tile id="945">
  <animation>
   <frame tileid="945" duration="8100" />
   <frame tileid="843" duration="150" />
   <frame tileid="844" duration="120" />
   <frame tileid="845" duration="130" />
   <frame tileid="846" duration="500" />
  </animation>
 </tile>
 <tile id="946">
  <animation>
   <frame tileid="946" duration="8100" />
   <frame tileid="847" duration="150" />
   <frame tileid="853" duration="120" />
   <frame tileid="854" duration="130" />
   <frame tileid="855" duration="500" />
  </animation>
 </tile>
 <tile id="947">
  <animation>
   <frame tileid="947" duration="8100" />
   <frame tileid="856" duration="150" />
   <frame tileid="857" duration="120" />
   <frame tileid="858" duration="130" />
   <frame tileid="859" duration="500" />
  </animation>
 </tile>
 <tile id="948">
  <animation>
   <frame tileid="948" duration="8100" />
   <frame tileid="860" duration="150" />
   <frame tileid="861" duration="120" />
   <frame tileid="862" duration="130" />
   <frame tileid="863" duration="500" />
  </animation>
 </tile>
 <tile id="975">
  <animation>
   <frame tileid="975" duration="5100" />
   <frame tileid="762" duration="150" />
   <frame tileid="763" duration="120" />
   <frame tileid="764" duration="130" />
   <frame tileid="765" duration="3500" />
  </animation>
 </tile>
 <tile id="976">
  <animation>
   <frame tileid="976" duration="5100" />
   <frame tileid="766" duration="150" />
   <frame tileid="767" duration="120" />
   <frame tileid="768" duration="130" />
   <frame tileid="769" duration="3500" />
  </animation>
 </tile>
 <tile id="980">
  <animation>
   <frame tileid="980" duration="2100" />
   <frame tileid="678" duration="150" />
   <frame tileid="679" duration="120" />
   <frame tileid="680" duration="130" />
   <frame tileid="681" duration="6500" />
  </animation>
 </tile>
 <tile id="981">
  <animation>
   <frame tileid="981" duration="2100" />
   <frame tileid="682" duration="150" />
   <frame tileid="683" duration="120" />
   <frame tileid="684" duration="130" />
   <frame tileid="685" duration="6500" />
  </animation>
 </tile>
 <tile id="993">
  <animation>
   <frame tileid="993" duration="8100" />
   <frame tileid="864" duration="150" />
   <frame tileid="865" duration="120" />
   <frame tileid="866" duration="130" />
   <frame tileid="867" duration="500" />
  </animation>
 </tile>
 <tile id="994">
  <animation>
   <frame tileid="994" duration="8100" />
   <frame tileid="868" duration="150" />
   <frame tileid="869" duration="120" />
   <frame tileid="870" duration="130" />
   <frame tileid="871" duration="500" />
  </animation>
 </tile>
 <tile id="995">
  <animation>
   <frame tileid="995" duration="8100" />
   <frame tileid="872" duration="150" />
   <frame tileid="873" duration="120" />
   <frame tileid="874" duration="130" />
   <frame tileid="875" duration="500" />
  </animation>
 </tile>
 <tile id="996">
  <animation>
   <frame tileid="996" duration="8100" />
   <frame tileid="876" duration="150" />
   <frame tileid="877" duration="120" />
   <frame tileid="883" duration="130" />
   <frame tileid="889" duration="500" />
  </animation>
 </tile>
 <tile id="1023">
  <animation>
   <frame tileid="1023" duration="5100" />
   <frame tileid="770" duration="150" />
   <frame tileid="771" duration="120" />
   <frame tileid="772" duration="130" />
   <frame tileid="773" duration="3500" />
  </animation>
 </tile>
 <tile id="1024">
  <animation>
   <frame tileid="1024" duration="5100" />
   <frame tileid="774" duration="150" />
   <frame tileid="775" duration="120" />
   <frame tileid="776" duration="130" />
   <frame tileid="777" duration="3500" />
  </animation>
 </tile>
 <tile id="1025">
  <animation>
   <frame tileid="1025" duration="5100" />
   <frame tileid="778" duration="150" />
   <frame tileid="779" duration="120" />
   <frame tileid="780" duration="130" />
   <frame tileid="781" duration="3500" />
  </animation>
 </tile>
 <tile id="1041">
  <animation>
   <frame tileid="1041" duration="8100" />
   <frame tileid="890" duration="150" />
   <frame tileid="891" duration="120" />
   <frame tileid="892" duration="130" />
   <frame tileid="893" duration="500" />
  </animation>
 </tile>
 <tile id="1042">
  <animation>
   <frame tileid="1042" duration="8100" />
   <frame tileid="894" duration="150" />
   <frame tileid="895" duration="120" />
   <frame tileid="901" duration="130" />
   <frame tileid="902" duration="500" />
  </animation>
 </tile>
 <tile id="1043">
  <animation>
   <frame tileid="1043" duration="8100" />
   <frame tileid="903" duration="150" />
   <frame tileid="904" duration="120" />
   <frame tileid="905" duration="130" />
   <frame tileid="906" duration="500" />
  </animation>
 </tile>
 <tile id="1071">
  <animation>
   <frame tileid="1071" duration="5100" />
   <frame tileid="787" duration="150" />
   <frame tileid="793" duration="120" />
   <frame tileid="794" duration="130" />
   <frame tileid="795" duration="3500" />
  </animation>
 </tile>
 <tile id="1072">
  <animation>
   <frame tileid="1072" duration="5100" />
   <frame tileid="796" duration="150" />
   <frame tileid="797" duration="120" />
   <frame tileid="798" duration="130" />
   <frame tileid="799" duration="3500" />
  </animation>
 </tile>
 <tile id="1090">
  <animation>
   <frame tileid="1090" duration="8100" />
   <frame tileid="907" duration="150" />
   <frame tileid="908" duration="120" />
   <frame tileid="909" duration="130" />
   <frame tileid="910" duration="500" />
  </animation>
 </tile>
 <tile id="1091">
  <animation>
   <frame tileid="1091" duration="8100" />
   <frame tileid="911" duration="150" />
   <frame tileid="912" duration="120" />
   <frame tileid="913" duration="130" />
   <frame tileid="914" duration="500" />
  </animation>
 </tile>
 <tile id="1138">
  <animation>
   <frame tileid="1138" duration="8100" />
   <frame tileid="915" duration="150" />
   <frame tileid="916" duration="120" />
   <frame tileid="917" duration="130" />
   <frame tileid="918" duration="500" />
  </animation>
 </tile>
 <tile id="1139">
  <animation>
   <frame tileid="1139" duration="8100" />
   <frame tileid="919" duration="150" />
   <frame tileid="920" duration="120" />
   <frame tileid="921" duration="130" />
   <frame tileid="922" duration="500" />
  </animation>
 </tile>
 <tile id="1186">
  <animation>
   <frame tileid="1186" duration="8100" />
   <frame tileid="923" duration="150" />
   <frame tileid="924" duration="120" />
   <frame tileid="925" duration="130" />
   <frame tileid="931" duration="500" />
  </animation>
 </tile>
 <tile id="1412">
  <animation>
   <frame tileid="1412" duration="2100" />
   <frame tileid="1311" duration="100" />
   <frame tileid="1326" duration="150" />
   <frame tileid="1343" duration="250" />
   <frame tileid="1350" duration="400" />
  </animation>
 </tile>
 <tile id="1446">
  <animation>
   <frame tileid="1446" duration="2100" />
   <frame tileid="959" duration="100" />
   <frame tileid="979" duration="150" />
   <frame tileid="991" duration="250" />
   <frame tileid="1007" duration="400" />
  </animation>
 </tile>
 <tile id="1447">
  <animation>
   <frame tileid="1447" duration="2100" />
   <frame tileid="1039" duration="100" />
   <frame tileid="1055" duration="150" />
   <frame tileid="1087" duration="250" />
   <frame tileid="1103" duration="400" />
  </animation>
 </tile>
 <tile id="1494">
  <animation>
   <frame tileid="1494" duration="2100" />
   <frame tileid="1107" duration="100" />
   <frame tileid="1122" duration="150" />
   <frame tileid="1135" duration="250" />
   <frame tileid="1148" duration="400" />
  </animation>
 </tile>
 <tile id="1495">
  <animation>
   <frame tileid="1495" duration="2100" />
   <frame tileid="1159" duration="100" />
   <frame tileid="1170" duration="150" />
   <frame tileid="1183" duration="250" />
   <frame tileid="1302" duration="400" />
  </animation>
 </tile>
 <tile id="1607">
  <animation>
   <frame tileid="1607" duration="2100" />
   <frame tileid="1359" duration="100" />
   <frame tileid="1391" duration="150" />
   <frame tileid="1402" duration="250" />
   <frame tileid="1403" duration="400" />
  </animation>
 </tile>
 <tile id="1608">
  <animation>
   <frame tileid="1608" duration="2100" />
   <frame tileid="1407" duration="100" />
   <frame tileid="1420" duration="150" />
   <frame tileid="1421" duration="250" />
   <frame tileid="1437" duration="400" />
  </animation>
 </tile>
 <tile id="1609">
  <animation>
   <frame tileid="1609" duration="2100" />
   <frame tileid="1438" duration="100" />
   <frame tileid="1439" duration="150" />
   <frame tileid="1455" duration="250" />
   <frame tileid="1456" duration="400" />
  </animation>
 </tile>
 <tile id="1655">
  <animation>
   <frame tileid="1655" duration="2100" />
   <frame tileid="1457" duration="100" />
   <frame tileid="1458" duration="150" />
   <frame tileid="1468" duration="250" />
   <frame tileid="1469" duration="400" />
  </animation>
 </tile>
 <tile id="1656">
  <animation>
   <frame tileid="1656" duration="2100" />
   <frame tileid="1485" duration="100" />
   <frame tileid="1486" duration="150" />
   <frame tileid="1487" duration="250" />
   <frame tileid="1503" duration="400" />
  </animation>
 </tile>
 <tile id="1657">
  <animation>
   <frame tileid="1657" duration="2100" />
   <frame tileid="1504" duration="100" />
   <frame tileid="1505" duration="150" />
   <frame tileid="1506" duration="250" />
   <frame tileid="1510" duration="400" />
  </animation>
 </tile>
 <tile id="1703">
  <animation>
   <frame tileid="1703" duration="2100" />
   <frame tileid="1511" duration="100" />
   <frame tileid="1512" duration="150" />
   <frame tileid="1516" duration="250" />
   <frame tileid="1517" duration="400" />
  </animation>
 </tile>
 <tile id="1704">
  <animation>
   <frame tileid="1704" duration="2100" />
   <frame tileid="1533" duration="100" />
   <frame tileid="1534" duration="150" />
   <frame tileid="1535" duration="250" />
   <frame tileid="1551" duration="400" />
  </animation>
 </tile>
 <tile id="1705">
  <animation>
   <frame tileid="1705" duration="2100" />
   <frame tileid="1552" duration="100" />
   <frame tileid="1553" duration="150" />
   <frame tileid="1554" duration="250" />
   <frame tileid="1558" duration="400" />
  </animation>
 </tile>
 <tile id="1707">
  <animation>
   <frame tileid="1707" duration="2100" />
   <frame tileid="1710" duration="100" />
   <frame tileid="1711" duration="150" />
   <frame tileid="1712" duration="250" />
   <frame tileid="1713" duration="400" />
  </animation>
 </tile>
 <tile id="1708">
  <animation>
   <frame tileid="1708" duration="2100" />
   <frame tileid="1714" duration="100" />
   <frame tileid="1715" duration="150" />
   <frame tileid="1716" duration="250" />
   <frame tileid="1717" duration="400" />
  </animation>
 </tile>
 <tile id="1709">
  <animation>
   <frame tileid="1709" duration="2100" />
   <frame tileid="1718" duration="100" />
   <frame tileid="1719" duration="150" />
   <frame tileid="1720" duration="250" />
   <frame tileid="1721" duration="400" />
  </animation>
 </tile>
 <tile id="1723">
  <animation>
   <frame tileid="1723" duration="2100" />
   <frame tileid="1727" duration="100" />
   <frame tileid="1728" duration="150" />
   <frame tileid="1729" duration="250" />
   <frame tileid="1730" duration="400" />
  </animation>
 </tile>
 <tile id="1724">
  <animation>
   <frame tileid="1724" duration="2100" />
   <frame tileid="1731" duration="100" />
   <frame tileid="1732" duration="150" />
   <frame tileid="1733" duration="250" />
   <frame tileid="1734" duration="400" />
  </animation>
 </tile>
 <tile id="1725">
  <animation>
   <frame tileid="1725" duration="2100" />
   <frame tileid="1735" duration="100" />
   <frame tileid="1736" duration="150" />
   <frame tileid="1737" duration="250" />
   <frame tileid="1738" duration="400" />
  </animation>
 </tile>
 <tile id="1750">
  <animation>
   <frame tileid="1750" duration="2100" />
   <frame tileid="1559" duration="100" />
   <frame tileid="1560" duration="150" />
   <frame tileid="1564" duration="250" />
   <frame tileid="1565" duration="400" />
  </animation>
 </tile>
 <tile id="1751">
  <animation>
   <frame tileid="1751" duration="2100" />
   <frame tileid="1581" duration="100" />
   <frame tileid="1582" duration="150" />
   <frame tileid="1583" duration="250" />
   <frame tileid="1599" duration="400" />
  </animation>
 </tile>
 <tile id="1752">
  <animation>
   <frame tileid="1752" duration="2100" />
   <frame tileid="1600" duration="100" />
   <frame tileid="1601" duration="150" />
   <frame tileid="1602" duration="250" />
   <frame tileid="1611" duration="400" />
  </animation>
 </tile>
 <tile id="1753">
  <animation>
   <frame tileid="1753" duration="2100" />
   <frame tileid="1612" duration="100" />
   <frame tileid="1613" duration="150" />
   <frame tileid="1618" duration="250" />
   <frame tileid="1619" duration="400" />
  </animation>
 </tile>
 <tile id="1754">
  <animation>
   <frame tileid="1754" duration="2100" />
   <frame tileid="1620" duration="100" />
   <frame tileid="1629" duration="150" />
   <frame tileid="1630" duration="250" />
   <frame tileid="1631" duration="400" />
  </animation>
 </tile>
 <tile id="1771">
  <animation>
   <frame tileid="1771" duration="2100" />
   <frame tileid="1739" duration="100" />
   <frame tileid="1740" duration="150" />
   <frame tileid="1741" duration="250" />
   <frame tileid="1742" duration="400" />
  </animation>
 </tile>
 <tile id="1772">
  <animation>
   <frame tileid="1772" duration="2100" />
   <frame tileid="1743" duration="100" />
   <frame tileid="1744" duration="150" />
   <frame tileid="1755" duration="250" />
   <frame tileid="1756" duration="400" />
  </animation>
 </tile>
 <tile id="1773">
  <animation>
   <frame tileid="1773" duration="2100" />
   <frame tileid="1757" duration="100" />
   <frame tileid="1758" duration="150" />
   <frame tileid="1759" duration="250" />
   <frame tileid="1760" duration="400" />
  </animation>
 </tile>
 <tile id="1798">
  <animation>
   <frame tileid="1798" duration="2100" />
   <frame tileid="1647" duration="100" />
   <frame tileid="1648" duration="150" />
   <frame tileid="1649" duration="250" />
   <frame tileid="1650" duration="400" />
  </animation>
 </tile>
 <tile id="1799">
  <animation>
   <frame tileid="1799" duration="2100" />
   <frame tileid="1651" duration="100" />
   <frame tileid="1652" duration="150" />
   <frame tileid="1653" duration="250" />
   <frame tileid="1659" duration="400" />
  </animation>
 </tile>
 <tile id="1800">
  <animation>
   <frame tileid="1800" duration="2100" />
   <frame tileid="1660" duration="100" />
   <frame tileid="1661" duration="150" />
   <frame tileid="1666" duration="250" />
   <frame tileid="1667" duration="400" />
  </animation>
 </tile>
 <tile id="1801">
  <animation>
   <frame tileid="1801" duration="2100" />
   <frame tileid="1668" duration="100" />
   <frame tileid="1677" duration="150" />
   <frame tileid="1678" duration="250" />
   <frame tileid="1679" duration="400" />
  </animation>
 </tile>
 <tile id="1802">
  <animation>
   <frame tileid="1802" duration="2100" />
   <frame tileid="1690" duration="100" />
   <frame tileid="1691" duration="150" />
   <frame tileid="1692" duration="250" />
   <frame tileid="1693" duration="400" />
  </animation>
 </tile>
 <tile id="1819">
  <animation>
   <frame tileid="1819" duration="2100" />
   <frame tileid="1761" duration="100" />
   <frame tileid="1762" duration="150" />
   <frame tileid="1763" duration="250" />
   <frame tileid="1764" duration="400" />
  </animation>
 </tile>
 <tile id="1820">
  <animation>
   <frame tileid="1820" duration="2100" />
   <frame tileid="1765" duration="100" />
   <frame tileid="1766" duration="150" />
   <frame tileid="1767" duration="250" />
   <frame tileid="1768" duration="400" />
  </animation>
 </tile>
 <tile id="1821">
  <animation>
   <frame tileid="1821" duration="2100" />
   <frame tileid="1769" duration="100" />
   <frame tileid="1775" duration="150" />
   <frame tileid="1776" duration="250" />
   <frame tileid="1777" duration="400" />
  </animation>
 </tile>
 <tile id="1837">
  <animation>
   <frame tileid="1837" duration="125" />
   <frame tileid="1839" duration="125" />
   <frame tileid="1840" duration="125" />
   <frame tileid="1846" duration="125" />
   <frame tileid="1847" duration="125" />
   <frame tileid="1848" duration="125" />
  </animation>
 </tile>
 <tile id="1838">
  <animation>
   <frame tileid="1838" duration="125" />
   <frame tileid="1849" duration="125" />
   <frame tileid="1850" duration="125" />
   <frame tileid="1851" duration="125" />
   <frame tileid="1852" duration="125" />
   <frame tileid="1853" duration="125" />
  </animation>
 </tile>
 <tile id="1866">
  <animation>
   <frame tileid="1866" duration="2100" />
   <frame tileid="1778" duration="100" />
   <frame tileid="1779" duration="150" />
   <frame tileid="1780" duration="250" />
   <frame tileid="1781" duration="400" />
  </animation>
 </tile>
 <tile id="1867">
  <animation>
   <frame tileid="1867" duration="2100" />
   <frame tileid="1782" duration="100" />
   <frame tileid="1783" duration="150" />
   <frame tileid="1784" duration="250" />
   <frame tileid="1785" duration="400" />
  </animation>
 </tile>
 <tile id="1868">
  <animation>
   <frame tileid="1868" duration="2100" />
   <frame tileid="1786" duration="100" />
   <frame tileid="1787" duration="150" />
   <frame tileid="1788" duration="250" />
   <frame tileid="1789" duration="400" />
  </animation>
 </tile>
 <tile id="1869">
  <animation>
   <frame tileid="1869" duration="2100" />
   <frame tileid="1790" duration="100" />
   <frame tileid="1791" duration="150" />
   <frame tileid="1792" duration="250" />
   <frame tileid="1803" duration="400" />
  </animation>
 </tile>
 <tile id="1870">
  <animation>
   <frame tileid="1870" duration="2100" />
   <frame tileid="1804" duration="100" />
   <frame tileid="1805" duration="150" />
   <frame tileid="1806" duration="250" />
   <frame tileid="1807" duration="400" />
  </animation>
 </tile>
 <tile id="1879">
  <animation>
   <frame tileid="1879" duration="110" />
   <frame tileid="1887" duration="110" />
   <frame tileid="1888" duration="110" />
   <frame tileid="1894" duration="110" />
  </animation>
 </tile>
 <tile id="1880">
  <animation>
   <frame tileid="1880" duration="110" />
   <frame tileid="1895" duration="110" />
   <frame tileid="1896" duration="110" />
   <frame tileid="1897" duration="110" />
  </animation>
 </tile>
 <tile id="1885">
  <animation>
   <frame tileid="1885" duration="125" />
   <frame tileid="1854" duration="125" />
   <frame tileid="1855" duration="125" />
   <frame tileid="1856" duration="125" />
   <frame tileid="1857" duration="125" />
   <frame tileid="1858" duration="125" />
  </animation>
 </tile>
 <tile id="1886">
  <animation>
   <frame tileid="1886" duration="125" />
   <frame tileid="1859" duration="125" />
   <frame tileid="1860" duration="125" />
   <frame tileid="1861" duration="125" />
   <frame tileid="1862" duration="125" />
   <frame tileid="1863" duration="125" />
  </animation>
 </tile>
 <tile id="1900">
  <animation>
   <frame tileid="1900" duration="70" />
   <frame tileid="1906" duration="70" />
   <frame tileid="1907" duration="70" />
   <frame tileid="1908" duration="70" />
  </animation>
 </tile>
 <tile id="1901">
  <animation>
   <frame tileid="1901" duration="70" />
   <frame tileid="1909" duration="70" />
   <frame tileid="1910" duration="70" />
   <frame tileid="1911" duration="70" />
  </animation>
 </tile>
 <tile id="1914">
  <animation>
   <frame tileid="1914" duration="2100" />
   <frame tileid="1808" duration="100" />
   <frame tileid="1809" duration="150" />
   <frame tileid="1810" duration="250" />
   <frame tileid="1811" duration="400" />
  </animation>
 </tile>
 <tile id="1915">
  <animation>
   <frame tileid="1915" duration="2100" />
   <frame tileid="1812" duration="100" />
   <frame tileid="1813" duration="150" />
   <frame tileid="1814" duration="250" />
   <frame tileid="1815" duration="400" />
  </animation>
 </tile>
 <tile id="1916">
  <animation>
   <frame tileid="1916" duration="2100" />
   <frame tileid="1816" duration="100" />
   <frame tileid="1817" duration="150" />
   <frame tileid="1823" duration="250" />
   <frame tileid="1824" duration="400" />
  </animation>
 </tile>
 <tile id="1917">
  <animation>
   <frame tileid="1917" duration="2100" />
   <frame tileid="1825" duration="100" />
   <frame tileid="1826" duration="150" />
   <frame tileid="1827" duration="250" />
   <frame tileid="1828" duration="400" />
  </animation>
 </tile>
 <tile id="1918">
  <animation>
   <frame tileid="1918" duration="2100" />
   <frame tileid="1829" duration="100" />
   <frame tileid="1830" duration="150" />
   <frame tileid="1831" duration="250" />
   <frame tileid="1832" duration="400" />
  </animation>
 </tile>
 <tile id="1947">
  <animation>
   <frame tileid="1947" duration="70" />
   <frame tileid="1912" duration="70" />
   <frame tileid="1913" duration="70" />
   <frame tileid="1919" duration="70" />
  </animation>
 </tile>
 <tile id="1948">
  <animation>
   <frame tileid="1948" duration="70" />
   <frame tileid="1920" duration="70" />
   <frame tileid="1921" duration="70" />
   <frame tileid="1922" duration="70" />
  </animation>
 </tile>
 <tile id="1949">
  <animation>
   <frame tileid="1949" duration="70" />
   <frame tileid="1923" duration="70" />
   <frame tileid="1924" duration="70" />
   <frame tileid="1925" duration="70" />
  </animation>
 </tile>
 <tile id="1950">
  <animation>
   <frame tileid="1950" duration="70" />
   <frame tileid="1926" duration="70" />
   <frame tileid="1935" duration="70" />
   <frame tileid="1936" duration="70" />
  </animation>
 </tile>
 <tile id="1981">
  <animation>
   <frame tileid="1981" duration="125" />
   <frame tileid="1864" duration="125" />
   <frame tileid="1865" duration="125" />
   <frame tileid="1871" duration="125" />
   <frame tileid="1872" duration="125" />
   <frame tileid="1873" duration="125" />
  </animation>
 </tile>
 <tile id="1982">
  <animation>
   <frame tileid="1982" duration="125" />
   <frame tileid="1874" duration="125" />
   <frame tileid="1875" duration="125" />
   <frame tileid="1876" duration="125" />
   <frame tileid="1877" duration="125" />
   <frame tileid="1878" duration="125" />
  </animation>
 </tile>
 <tile id="1990">
  <animation>
   <frame tileid="1990" duration="70" />
   <frame tileid="2002" duration="70" />
   <frame tileid="2003" duration="70" />
   <frame tileid="2004" duration="70" />
  </animation>
 </tile>
 <tile id="1991">
  <animation>
   <frame tileid="1991" duration="70" />
   <frame tileid="2005" duration="70" />
   <frame tileid="2006" duration="70" />
   <frame tileid="2007" duration="70" />
  </animation>
 </tile>
 <tile id="1992">
  <animation>
   <frame tileid="1992" duration="70" />
   <frame tileid="2008" duration="70" />
   <frame tileid="2009" duration="70" />
   <frame tileid="2010" duration="70" />
  </animation>
 </tile>
 <tile id="1995">
  <animation>
   <frame tileid="1995" duration="70" />
   <frame tileid="1937" duration="70" />
   <frame tileid="1938" duration="70" />
   <frame tileid="1939" duration="70" />
  </animation>
 </tile>
 <tile id="1996">
  <animation>
   <frame tileid="1996" duration="70" />
   <frame tileid="1940" duration="70" />
   <frame tileid="1941" duration="70" />
   <frame tileid="1942" duration="70" />
  </animation>
 </tile>
 <tile id="1997">
  <animation>
   <frame tileid="1997" duration="70" />
   <frame tileid="1943" duration="70" />
   <frame tileid="1944" duration="70" />
   <frame tileid="1945" duration="70" />
  </animation>
 </tile>
 <tile id="1998">
  <animation>
   <frame tileid="1998" duration="70" />
   <frame tileid="1954" duration="70" />
   <frame tileid="1955" duration="70" />
   <frame tileid="1956" duration="70" />
  </animation>
 </tile>
 <tile id="2037">
  <animation>
   <frame tileid="2037" duration="70" />
   <frame tileid="2011" duration="70" />
   <frame tileid="2012" duration="70" />
   <frame tileid="2013" duration="70" />
  </animation>
 </tile>
 <tile id="2038">
  <animation>
   <frame tileid="2038" duration="70" />
   <frame tileid="2014" duration="70" />
   <frame tileid="2015" duration="70" />
   <frame tileid="2016" duration="70" />
  </animation>
 </tile>
 <tile id="2039">
  <animation>
   <frame tileid="2039" duration="70" />
   <frame tileid="2017" duration="70" />
   <frame tileid="2018" duration="70" />
   <frame tileid="2019" duration="70" />
  </animation>
 </tile>
 <tile id="2040">
  <animation>
   <frame tileid="2040" duration="70" />
   <frame tileid="2020" duration="70" />
   <frame tileid="2021" duration="70" />
   <frame tileid="2022" duration="70" />
  </animation>
 </tile>
 <tile id="2041">
  <animation>
   <frame tileid="2041" duration="70" />
   <frame tileid="2023" duration="70" />
   <frame tileid="2024" duration="70" />
   <frame tileid="2025" duration="70" />
  </animation>
 </tile>
 <tile id="2043">
  <animation>
   <frame tileid="2043" duration="70" />
   <frame tileid="1957" duration="70" />
   <frame tileid="1958" duration="70" />
   <frame tileid="1959" duration="70" />
  </animation>
 </tile>
 <tile id="2044">
  <animation>
   <frame tileid="2044" duration="70" />
   <frame tileid="1960" duration="70" />
   <frame tileid="1961" duration="70" />
   <frame tileid="1962" duration="70" />
  </animation>
 </tile>
 <tile id="2045">
  <animation>
   <frame tileid="2045" duration="70" />
   <frame tileid="1963" duration="70" />
   <frame tileid="1964" duration="70" />
   <frame tileid="1965" duration="70" />
  </animation>
 </tile>
 <tile id="2046">
  <animation>
   <frame tileid="2046" duration="70" />
   <frame tileid="1966" duration="70" />
   <frame tileid="1967" duration="70" />
   <frame tileid="1968" duration="70" />
  </animation>
 </tile>
 <tile id="2085">
  <animation>
   <frame tileid="2085" duration="70" />
   <frame tileid="2026" duration="70" />
   <frame tileid="2027" duration="70" />
   <frame tileid="2028" duration="70" />
  </animation>
 </tile>
 <tile id="2086">
  <animation>
   <frame tileid="2086" duration="70" />
   <frame tileid="2029" duration="70" />
   <frame tileid="2030" duration="70" />
   <frame tileid="2031" duration="70" />
  </animation>
 </tile>
 <tile id="2087">
  <animation>
   <frame tileid="2087" duration="70" />
   <frame tileid="2032" duration="70" />
   <frame tileid="2033" duration="70" />
   <frame tileid="2034" duration="70" />
  </animation>
 </tile>
 <tile id="2088">
  <animation>
   <frame tileid="2088" duration="70" />
   <frame tileid="2035" duration="70" />
   <frame tileid="2036" duration="70" />
   <frame tileid="2050" duration="70" />
  </animation>
 </tile>
 <tile id="2089">
  <animation>
   <frame tileid="2089" duration="70" />
   <frame tileid="2051" duration="70" />
   <frame tileid="2052" duration="70" />
   <frame tileid="2053" duration="70" />
  </animation>
 </tile>
 <tile id="2091">
  <animation>
   <frame tileid="2091" duration="70" />
   <frame tileid="1969" duration="70" />
   <frame tileid="1970" duration="70" />
   <frame tileid="1971" duration="70" />
  </animation>
 </tile>
 <tile id="2092">
  <animation>
   <frame tileid="2092" duration="70" />
   <frame tileid="1972" duration="70" />
   <frame tileid="1973" duration="70" />
   <frame tileid="1974" duration="70" />
  </animation>
 </tile>
 <tile id="2093">
  <animation>
   <frame tileid="2093" duration="70" />
   <frame tileid="1978" duration="70" />
   <frame tileid="1979" duration="70" />
   <frame tileid="1980" duration="70" />
  </animation>
 </tile>
 <tile id="2094">
  <animation>
   <frame tileid="2094" duration="70" />
   <frame tileid="1983" duration="70" />
   <frame tileid="1984" duration="70" />
   <frame tileid="1985" duration="70" />
  </animation>
 </tile>
 <tile id="2096">
  <animation>
   <frame tileid="2096" duration="70" />
   <frame tileid="1986" duration="70" />
   <frame tileid="1987" duration="70" />
   <frame tileid="1988" duration="70" />
  </animation>
 </tile>
 <tile id="2133">
  <animation>
   <frame tileid="2133" duration="70" />
   <frame tileid="2054" duration="70" />
   <frame tileid="2055" duration="70" />
   <frame tileid="2056" duration="70" />
  </animation>
 </tile>
 <tile id="2134">
  <animation>
   <frame tileid="2134" duration="70" />
   <frame tileid="2057" duration="70" />
   <frame tileid="2058" duration="70" />
   <frame tileid="2059" duration="70" />
  </animation>
 </tile>
 <tile id="2135">
  <animation>
   <frame tileid="2135" duration="70" />
   <frame tileid="2060" duration="70" />
   <frame tileid="2061" duration="70" />
   <frame tileid="2062" duration="70" />
  </animation>
 </tile>
 <tile id="2136">
  <animation>
   <frame tileid="2136" duration="70" />
   <frame tileid="2063" duration="70" />
   <frame tileid="2064" duration="70" />
   <frame tileid="2065" duration="70" />
  </animation>
 </tile>
 <tile id="2137">
  <animation>
   <frame tileid="2137" duration="70" />
   <frame tileid="2066" duration="70" />
   <frame tileid="2067" duration="70" />
   <frame tileid="2068" duration="70" />
  </animation>
 </tile>
 <tile id="2148">
  <animation>
   <frame tileid="2148" duration="190" />
   <frame tileid="2078" duration="190" />
   <frame tileid="2079" duration="190" />
   <frame tileid="2080" duration="190" />
  </animation>
 </tile>
 <tile id="2149">
  <animation>
   <frame tileid="2149" duration="190" />
   <frame tileid="2081" duration="190" />
   <frame tileid="2082" duration="190" />
   <frame tileid="2083" duration="190" />
  </animation>
 </tile>
 <tile id="2152">
  <animation>
   <frame tileid="2152" duration="190" />
   <frame tileid="2084" duration="190" />
   <frame tileid="2108" duration="190" />
   <frame tileid="2109" duration="190" />
  </animation>
 </tile>
 <tile id="2153">
  <animation>
   <frame tileid="2153" duration="190" />
   <frame tileid="2110" duration="190" />
   <frame tileid="2111" duration="190" />
   <frame tileid="2112" duration="190" />
  </animation>
 </tile>
 <tile id="2154">
  <animation>
   <frame tileid="2154" duration="190" />
   <frame tileid="2113" duration="190" />
   <frame tileid="2114" duration="190" />
   <frame tileid="2115" duration="190" />
  </animation>
 </tile>
 <tile id="2166">
  <animation>
   <frame tileid="2166" duration="190" />
   <frame tileid="2170" duration="190" />
   <frame tileid="2171" duration="190" />
   <frame tileid="2172" duration="190" />
  </animation>
 </tile>
 <tile id="2167">
  <animation>
   <frame tileid="2167" duration="190" />
   <frame tileid="2173" duration="190" />
   <frame tileid="2174" duration="190" />
   <frame tileid="2175" duration="190" />
  </animation>
 </tile>
 <tile id="2168">
  <animation>
   <frame tileid="2168" duration="190" />
   <frame tileid="2176" duration="190" />
   <frame tileid="2177" duration="190" />
   <frame tileid="2178" duration="190" />
  </animation>
 </tile>
 <tile id="2169">
  <animation>
   <frame tileid="2169" duration="190" />
   <frame tileid="2179" duration="190" />
   <frame tileid="2180" duration="190" />
   <frame tileid="2186" duration="190" />
  </animation>
 </tile>
 <tile id="2182">
  <animation>
   <frame tileid="2182" duration="70" />
   <frame tileid="2069" duration="70" />
   <frame tileid="2070" duration="70" />
   <frame tileid="2071" duration="70" />
  </animation>
 </tile>
 <tile id="2183">
  <animation>
   <frame tileid="2183" duration="70" />
   <frame tileid="2072" duration="70" />
   <frame tileid="2073" duration="70" />
   <frame tileid="2074" duration="70" />
  </animation>
 </tile>
 <tile id="2184">
  <animation>
   <frame tileid="2184" duration="70" />
   <frame tileid="2075" duration="70" />
   <frame tileid="2076" duration="70" />
   <frame tileid="2077" duration="70" />
  </animation>
 </tile>
 <tile id="2197">
  <animation>
   <frame tileid="2197" duration="190" />
   <frame tileid="2116" duration="190" />
   <frame tileid="2117" duration="190" />
   <frame tileid="2118" duration="190" />
  </animation>
 </tile>
 <tile id="2198">
  <animation>
   <frame tileid="2198" duration="190" />
   <frame tileid="2119" duration="190" />
   <frame tileid="2120" duration="190" />
   <frame tileid="2121" duration="190" />
  </animation>
 </tile>
 <tile id="2199">
  <animation>
   <frame tileid="2199" duration="190" />
   <frame tileid="2122" duration="190" />
   <frame tileid="2123" duration="190" />
   <frame tileid="2124" duration="190" />
  </animation>
 </tile>
 <tile id="2200">
  <animation>
   <frame tileid="2200" duration="190" />
   <frame tileid="2125" duration="190" />
   <frame tileid="2126" duration="190" />
   <frame tileid="2127" duration="190" />
  </animation>
 </tile>
 <tile id="2214">
  <animation>
   <frame tileid="2214" duration="190" />
   <frame tileid="2187" duration="190" />
   <frame tileid="2188" duration="190" />
   <frame tileid="2189" duration="190" />
  </animation>
 </tile>
 <tile id="2215">
  <animation>
   <frame tileid="2215" duration="190" />
   <frame tileid="2190" duration="190" />
   <frame tileid="2191" duration="190" />
   <frame tileid="2192" duration="190" />
  </animation>
 </tile>
 <tile id="2216">
  <animation>
   <frame tileid="2216" duration="190" />
   <frame tileid="2193" duration="190" />
   <frame tileid="2204" duration="190" />
   <frame tileid="2205" duration="190" />
  </animation>
 </tile>
 <tile id="2217">
  <animation>
   <frame tileid="2217" duration="190" />
   <frame tileid="2206" duration="190" />
   <frame tileid="2207" duration="190" />
   <frame tileid="2208" duration="190" />
  </animation>
 </tile>
 <tile id="2219">
  <animation>
   <frame tileid="2219" duration="190" />
   <frame tileid="2221" duration="190" />
   <frame tileid="2222" duration="190" />
   <frame tileid="2223" duration="190" />
  </animation>
 </tile>
 <tile id="2220">
  <animation>
   <frame tileid="2220" duration="190" />
   <frame tileid="2224" duration="190" />
   <frame tileid="2225" duration="190" />
   <frame tileid="2226" duration="190" />
  </animation>
 </tile>
 <tile id="2240">
  <animation>
   <frame tileid="2240" duration="110" />
   <frame tileid="2241" duration="110" />
   <frame tileid="2252" duration="110" />
   <frame tileid="2253" duration="110" />
  </animation>
 </tile>
 <tile id="2243">
  <animation>
   <frame tileid="2243" duration="190" />
   <frame tileid="2128" duration="190" />
   <frame tileid="2129" duration="190" />
   <frame tileid="2130" duration="190" />
  </animation>
 </tile>
 <tile id="2244">
  <animation>
   <frame tileid="2244" duration="190" />
   <frame tileid="2131" duration="190" />
   <frame tileid="2132" duration="190" />
   <frame tileid="2156" duration="190" />
  </animation>
 </tile>
 <tile id="2245">
  <animation>
   <frame tileid="2245" duration="190" />
   <frame tileid="2157" duration="190" />
   <frame tileid="2158" duration="190" />
   <frame tileid="2159" duration="190" />
  </animation>
 </tile>
 <tile id="2248">
  <animation>
   <frame tileid="2248" duration="190" />
   <frame tileid="2160" duration="190" />
   <frame tileid="2161" duration="190" />
   <frame tileid="2162" duration="190" />
  </animation>
 </tile>
 <tile id="2249">
  <animation>
   <frame tileid="2249" duration="190" />
   <frame tileid="2163" duration="190" />
   <frame tileid="2164" duration="190" />
   <frame tileid="2165" duration="190" />
  </animation>
 </tile>
 <tile id="2263">
  <animation>
   <frame tileid="2263" duration="190" />
   <frame tileid="2209" duration="190" />
   <frame tileid="2210" duration="190" />
   <frame tileid="2211" duration="190" />
  </animation>
 </tile>
 <tile id="2264">
  <animation>
   <frame tileid="2264" duration="190" />
   <frame tileid="2212" duration="190" />
   <frame tileid="2213" duration="190" />
   <frame tileid="2218" duration="190" />
  </animation>
 </tile>
 <tile id="2267">
  <animation>
   <frame tileid="2267" duration="190" />
   <frame tileid="2227" duration="190" />
   <frame tileid="2228" duration="190" />
   <frame tileid="2229" duration="190" />
  </animation>
 </tile>
 <tile id="2268">
  <animation>
   <frame tileid="2268" duration="190" />
   <frame tileid="2230" duration="190" />
   <frame tileid="2231" duration="190" />
   <frame tileid="2232" duration="190" />
  </animation>
 </tile>
 <tile id="2287">
  <animation>
   <frame tileid="2287" duration="110" />
   <frame tileid="2254" duration="110" />
   <frame tileid="2255" duration="110" />
   <frame tileid="2256" duration="110" />
  </animation>
 </tile>
 <tile id="2288">
  <animation>
   <frame tileid="2288" duration="110" />
   <frame tileid="2257" duration="110" />
   <frame tileid="2258" duration="110" />
   <frame tileid="2259" duration="110" />
  </animation>
 </tile>
 <tile id="2315">
  <animation>
   <frame tileid="2315" duration="190" />
   <frame tileid="2233" duration="190" />
   <frame tileid="2234" duration="190" />
   <frame tileid="2235" duration="190" />
  </animation>
 </tile>
 <tile id="2316">
  <animation>
   <frame tileid="2316" duration="190" />
   <frame tileid="2236" duration="190" />
   <frame tileid="2237" duration="190" />
   <frame tileid="2238" duration="190" />
  </animation>
 </tile>
 <tile id="2335">
  <animation>
   <frame tileid="2335" duration="110" />
   <frame tileid="2260" duration="110" />
   <frame tileid="2261" duration="110" />
   <frame tileid="2266" duration="110" />
  </animation>
 </tile>
 <tile id="2336">
  <animation>
   <frame tileid="2336" duration="110" />
   <frame tileid="2269" duration="110" />
   <frame tileid="2270" duration="110" />
   <frame tileid="2271" duration="110" />
  </animation>
 </tile>
 <tile id="2369">
  <animation>
   <frame tileid="2369" duration="110" />
   <frame tileid="2289" duration="110" />
   <frame tileid="2300" duration="110" />
   <frame tileid="2301" duration="110" />
  </animation>
 </tile>
 <tile id="2370">
  <animation>
   <frame tileid="2370" duration="110" />
   <frame tileid="2302" duration="110" />
   <frame tileid="2303" duration="110" />
   <frame tileid="2310" duration="110" />
  </animation>
 </tile>
 <tile id="2371">
  <animation>
   <frame tileid="2371" duration="110" />
   <frame tileid="2311" duration="110" />
   <frame tileid="2312" duration="110" />
   <frame tileid="2313" duration="110" />
  </animation>
 </tile>
 <tile id="2383">
  <animation>
   <frame tileid="2383" duration="110" />
   <frame tileid="2272" duration="110" />
   <frame tileid="2273" duration="110" />
   <frame tileid="2274" duration="110" />
  </animation>
 </tile>
 <tile id="2384">
  <animation>
   <frame tileid="2384" duration="110" />
   <frame tileid="2275" duration="110" />
   <frame tileid="2276" duration="110" />
   <frame tileid="2277" duration="110" />
  </animation>
 </tile>
 <tile id="2415">
  <animation>
   <frame tileid="2415" duration="110" />
   <frame tileid="2314" duration="110" />
   <frame tileid="2328" duration="110" />
   <frame tileid="2329" duration="110" />
  </animation>
 </tile>
 <tile id="2416">
  <animation>
   <frame tileid="2416" duration="110" />
   <frame tileid="2330" duration="110" />
   <frame tileid="2331" duration="110" />
   <frame tileid="2332" duration="110" />
  </animation>
 </tile>
 <tile id="2417">
  <animation>
   <frame tileid="2417" duration="110" />
   <frame tileid="2333" duration="110" />
   <frame tileid="2334" duration="110" />
   <frame tileid="2337" duration="110" />
  </animation>
 </tile>
 <tile id="2418">
  <animation>
   <frame tileid="2418" duration="110" />
   <frame tileid="2338" duration="110" />
   <frame tileid="2339" duration="110" />
   <frame tileid="2340" duration="110" />
  </animation>
 </tile>
 <tile id="2419">
  <animation>
   <frame tileid="2419" duration="110" />
   <frame tileid="2341" duration="110" />
   <frame tileid="2342" duration="110" />
   <frame tileid="2343" duration="110" />
  </animation>
 </tile>
 <tile id="2420">
  <animation>
   <frame tileid="2420" duration="110" />
   <frame tileid="2344" duration="110" />
   <frame tileid="2345" duration="110" />
   <frame tileid="2346" duration="110" />
  </animation>
 </tile>
 <tile id="2421">
  <animation>
   <frame tileid="2421" duration="110" />
   <frame tileid="2347" duration="110" />
   <frame tileid="2348" duration="110" />
   <frame tileid="2349" duration="110" />
  </animation>
 </tile>
 <tile id="2431">
  <animation>
   <frame tileid="2431" duration="110" />
   <frame tileid="2278" duration="110" />
   <frame tileid="2279" duration="110" />
   <frame tileid="2280" duration="110" />
  </animation>
 </tile>
 <tile id="2432">
  <animation>
   <frame tileid="2432" duration="110" />
   <frame tileid="2281" duration="110" />
   <frame tileid="2282" duration="110" />
   <frame tileid="2283" duration="110" />
  </animation>
 </tile>
 <tile id="2463">
  <animation>
   <frame tileid="2463" duration="110" />
   <frame tileid="2350" duration="110" />
   <frame tileid="2351" duration="110" />
   <frame tileid="2358" duration="110" />
  </animation>
 </tile>
 <tile id="2464">
  <animation>
   <frame tileid="2464" duration="110" />
   <frame tileid="2359" duration="110" />
   <frame tileid="2360" duration="110" />
   <frame tileid="2361" duration="110" />
  </animation>
 </tile>
 <tile id="2465">
  <animation>
   <frame tileid="2465" duration="110" />
   <frame tileid="2362" duration="110" />
   <frame tileid="2376" duration="110" />
   <frame tileid="2377" duration="110" />
  </animation>
 </tile>
 <tile id="2466">
  <animation>
   <frame tileid="2466" duration="110" />
   <frame tileid="2378" duration="110" />
   <frame tileid="2379" duration="110" />
   <frame tileid="2380" duration="110" />
  </animation>
 </tile>
 <tile id="2467">
  <animation>
   <frame tileid="2467" duration="110" />
   <frame tileid="2381" duration="110" />
   <frame tileid="2382" duration="110" />
   <frame tileid="2385" duration="110" />
  </animation>
 </tile>
 <tile id="2468">
  <animation>
   <frame tileid="2468" duration="110" />
   <frame tileid="2386" duration="110" />
   <frame tileid="2387" duration="110" />
   <frame tileid="2388" duration="110" />
  </animation>
 </tile>
 <tile id="2469">
  <animation>
   <frame tileid="2469" duration="110" />
   <frame tileid="2389" duration="110" />
   <frame tileid="2390" duration="110" />
   <frame tileid="2391" duration="110" />
  </animation>
 </tile>
 <tile id="2480">
  <animation>
   <frame tileid="2480" duration="110" />
   <frame tileid="2284" duration="110" />
   <frame tileid="2285" duration="110" />
   <frame tileid="2286" duration="110" />
  </animation>
 </tile>
 <tile id="2510">
  <animation>
   <frame tileid="2510" duration="110" />
   <frame tileid="2392" duration="110" />
   <frame tileid="2393" duration="110" />
   <frame tileid="2394" duration="110" />
  </animation>
 </tile>
 <tile id="2511">
  <animation>
   <frame tileid="2511" duration="110" />
   <frame tileid="2395" duration="110" />
   <frame tileid="2396" duration="110" />
   <frame tileid="2397" duration="110" />
  </animation>
 </tile>
 <tile id="2512">
  <animation>
   <frame tileid="2512" duration="110" />
   <frame tileid="2398" duration="110" />
   <frame tileid="2399" duration="110" />
   <frame tileid="2406" duration="110" />
  </animation>
 </tile>
 <tile id="2513">
  <animation>
   <frame tileid="2513" duration="110" />
   <frame tileid="2407" duration="110" />
   <frame tileid="2408" duration="110" />
   <frame tileid="2409" duration="110" />
  </animation>
 </tile>
 <tile id="2514">
  <animation>
   <frame tileid="2514" duration="110" />
   <frame tileid="2410" duration="110" />
   <frame tileid="2411" duration="110" />
   <frame tileid="2412" duration="110" />
  </animation>
 </tile>
 <tile id="2515">
  <animation>
   <frame tileid="2515" duration="110" />
   <frame tileid="2424" duration="110" />
   <frame tileid="2425" duration="110" />
   <frame tileid="2426" duration="110" />
  </animation>
 </tile>
 <tile id="2516">
  <animation>
   <frame tileid="2516" duration="110" />
   <frame tileid="2427" duration="110" />
   <frame tileid="2428" duration="110" />
   <frame tileid="2429" duration="110" />
  </animation>
 </tile>
 <tile id="2517">
  <animation>
   <frame tileid="2517" duration="110" />
   <frame tileid="2430" duration="110" />
   <frame tileid="2433" duration="110" />
   <frame tileid="2434" duration="110" />
  </animation>
 </tile>
 <tile id="2518">
  <animation>
   <frame tileid="2518" duration="110" />
   <frame tileid="2435" duration="110" />
   <frame tileid="2436" duration="110" />
   <frame tileid="2437" duration="110" />
  </animation>
 </tile>
 <tile id="2558">
  <animation>
   <frame tileid="2558" duration="110" />
   <frame tileid="2438" duration="110" />
   <frame tileid="2439" duration="110" />
   <frame tileid="2440" duration="110" />
  </animation>
 </tile>
 <tile id="2559">
  <animation>
   <frame tileid="2559" duration="110" />
   <frame tileid="2441" duration="110" />
   <frame tileid="2442" duration="110" />
   <frame tileid="2443" duration="110" />
  </animation>
 </tile>
 <tile id="2560">
  <animation>
   <frame tileid="2560" duration="110" />
   <frame tileid="2444" duration="110" />
   <frame tileid="2445" duration="110" />
   <frame tileid="2446" duration="110" />
  </animation>
 </tile>
 <tile id="2561">
  <animation>
   <frame tileid="2561" duration="110" />
   <frame tileid="2447" duration="110" />
   <frame tileid="2454" duration="110" />
   <frame tileid="2455" duration="110" />
  </animation>
 </tile>
 <tile id="2563">
  <animation>
   <frame tileid="2563" duration="110" />
   <frame tileid="2456" duration="110" />
   <frame tileid="2457" duration="110" />
   <frame tileid="2458" duration="110" />
  </animation>
 </tile>
 <tile id="2564">
  <animation>
   <frame tileid="2564" duration="110" />
   <frame tileid="2459" duration="110" />
   <frame tileid="2460" duration="110" />
   <frame tileid="2472" duration="110" />
  </animation>
 </tile>
 <tile id="2565">
  <animation>
   <frame tileid="2565" duration="110" />
   <frame tileid="2473" duration="110" />
   <frame tileid="2474" duration="110" />
   <frame tileid="2475" duration="110" />
  </animation>
 </tile>
 <tile id="2566">
  <animation>
   <frame tileid="2566" duration="110" />
   <frame tileid="2476" duration="110" />
   <frame tileid="2477" duration="110" />
   <frame tileid="2478" duration="110" />
  </animation>
 </tile>
 <tile id="2606">
  <animation>
   <frame tileid="2606" duration="110" />
   <frame tileid="2481" duration="110" />
   <frame tileid="2482" duration="110" />
   <frame tileid="2483" duration="110" />
  </animation>
 </tile>
 <tile id="2607">
  <animation>
   <frame tileid="2607" duration="110" />
   <frame tileid="2484" duration="110" />
   <frame tileid="2485" duration="110" />
   <frame tileid="2486" duration="110" />
  </animation>
 </tile>
 <tile id="2608">
  <animation>
   <frame tileid="2608" duration="110" />
   <frame tileid="2487" duration="110" />
   <frame tileid="2488" duration="110" />
   <frame tileid="2489" duration="110" />
  </animation>
 </tile>
 <tile id="2609">
  <animation>
   <frame tileid="2609" duration="110" />
   <frame tileid="2490" duration="110" />
   <frame tileid="2491" duration="110" />
   <frame tileid="2492" duration="110" />
  </animation>
 </tile>
 <tile id="2610">
  <animation>
   <frame tileid="2610" duration="110" />
   <frame tileid="2493" duration="110" />
   <frame tileid="2494" duration="110" />
   <frame tileid="2495" duration="110" />
  </animation>
 </tile>
 <tile id="2611">
  <animation>
   <frame tileid="2611" duration="110" />
   <frame tileid="2502" duration="110" />
   <frame tileid="2503" duration="110" />
   <frame tileid="2504" duration="110" />
  </animation>
 </tile>
 <tile id="2612">
  <animation>
   <frame tileid="2612" duration="110" />
   <frame tileid="2505" duration="110" />
   <frame tileid="2506" duration="110" />
   <frame tileid="2507" duration="110" />
  </animation>
 </tile>
 <tile id="2613">
  <animation>
   <frame tileid="2613" duration="110" />
   <frame tileid="2508" duration="110" />
   <frame tileid="2520" duration="110" />
   <frame tileid="2521" duration="110" />
  </animation>
 </tile>
 <tile id="2614">
  <animation>
   <frame tileid="2614" duration="110" />
   <frame tileid="2522" duration="110" />
   <frame tileid="2523" duration="110" />
   <frame tileid="2524" duration="110" />
  </animation>
 </tile>
 <tile id="2655">
  <animation>
   <frame tileid="2655" duration="110" />
   <frame tileid="2525" duration="110" />
   <frame tileid="2526" duration="110" />
   <frame tileid="2527" duration="110" />
  </animation>
 </tile>
 <tile id="2656">
  <animation>
   <frame tileid="2656" duration="110" />
   <frame tileid="2528" duration="110" />
   <frame tileid="2529" duration="110" />
   <frame tileid="2530" duration="110" />
  </animation>
 </tile>
 <tile id="2657">
  <animation>
   <frame tileid="2657" duration="110" />
   <frame tileid="2531" duration="110" />
   <frame tileid="2532" duration="110" />
   <frame tileid="2533" duration="110" />
  </animation>
 </tile>
 <tile id="2658">
  <animation>
   <frame tileid="2658" duration="110" />
   <frame tileid="2534" duration="110" />
   <frame tileid="2535" duration="110" />
   <frame tileid="2536" duration="110" />
  </animation>
 </tile>
 <tile id="2659">
  <animation>
   <frame tileid="2659" duration="110" />
   <frame tileid="2537" duration="110" />
   <frame tileid="2538" duration="110" />
   <frame tileid="2539" duration="110" />
  </animation>
 </tile>
 <tile id="2660">
  <animation>
   <frame tileid="2660" duration="110" />
   <frame tileid="2540" duration="110" />
   <frame tileid="2541" duration="110" />
   <frame tileid="2542" duration="110" />
  </animation>
 </tile>
 <tile id="2661">
  <animation>
   <frame tileid="2661" duration="110" />
   <frame tileid="2543" duration="110" />
   <frame tileid="2550" duration="110" />
   <frame tileid="2551" duration="110" />
  </animation>
 </tile>
 <tile id="2703">
  <animation>
   <frame tileid="2703" duration="110" />
   <frame tileid="2552" duration="110" />
   <frame tileid="2553" duration="110" />
   <frame tileid="2554" duration="110" />
  </animation>
 </tile>
 <tile id="2704">
  <animation>
   <frame tileid="2704" duration="110" />
   <frame tileid="2555" duration="110" />
   <frame tileid="2556" duration="110" />
   <frame tileid="2568" duration="110" />
  </animation>
 </tile>
 <tile id="2705">
  <animation>
   <frame tileid="2705" duration="110" />
   <frame tileid="2569" duration="110" />
   <frame tileid="2570" duration="110" />
   <frame tileid="2571" duration="110" />
  </animation>
 </tile>
 <tile id="2706">
  <animation>
   <frame tileid="2706" duration="110" />
   <frame tileid="2572" duration="110" />
   <frame tileid="2573" duration="110" />
   <frame tileid="2574" duration="110" />
  </animation>
 </tile>
 <tile id="2707">
  <animation>
   <frame tileid="2707" duration="110" />
   <frame tileid="2575" duration="110" />
   <frame tileid="2576" duration="110" />
   <frame tileid="2577" duration="110" />
  </animation>
 </tile>
 <tile id="2708">
  <animation>
   <frame tileid="2708" duration="110" />
   <frame tileid="2578" duration="110" />
   <frame tileid="2579" duration="110" />
   <frame tileid="2580" duration="110" />
  </animation>
 </tile>
 <tile id="2709">
  <animation>
   <frame tileid="2709" duration="110" />
   <frame tileid="2581" duration="110" />
   <frame tileid="2582" duration="110" />
   <frame tileid="2583" duration="110" />
  </animation>
 </tile>
 <tile id="2753">
  <animation>
   <frame tileid="2753" duration="110" />
   <frame tileid="2584" duration="110" />
   <frame tileid="2585" duration="110" />
   <frame tileid="2586" duration="110" />
  </animation>
 </tile>
 <tile id="2754">
  <animation>
   <frame tileid="2754" duration="110" />
   <frame tileid="2587" duration="110" />
   <frame tileid="2588" duration="110" />
   <frame tileid="2589" duration="110" />
  </animation>
 </tile>
 <tile id="2755">
  <animation>
   <frame tileid="2755" duration="110" />
   <frame tileid="2590" duration="110" />
   <frame tileid="2591" duration="110" />
   <frame tileid="2592" duration="110" />
  </animation>
 </tile>
 <tile id="2785">
  <animation>
   <frame tileid="2785" duration="70" />
   <frame tileid="2788" duration="70" />
   <frame tileid="2789" duration="70" />
   <frame tileid="2790" duration="70" />
   <frame tileid="2791" duration="70" />
   <frame tileid="2792" duration="70" />
  </animation>
 </tile>
 <tile id="2786">
  <animation>
   <frame tileid="2786" duration="70" />
   <frame tileid="2793" duration="70" />
   <frame tileid="2794" duration="70" />
   <frame tileid="2795" duration="70" />
   <frame tileid="2796" duration="70" />
   <frame tileid="2808" duration="70" />
  </animation>
 </tile>
 <tile id="2787">
  <animation>
   <frame tileid="2787" duration="70" />
   <frame tileid="2809" duration="70" />
   <frame tileid="2810" duration="70" />
   <frame tileid="2811" duration="70" />
   <frame tileid="2812" duration="70" />
   <frame tileid="2813" duration="70" />
  </animation>
 </tile>
 <tile id="2833">
  <animation>
   <frame tileid="2833" duration="70" />
   <frame tileid="2814" duration="70" />
   <frame tileid="2815" duration="70" />
   <frame tileid="2816" duration="70" />
   <frame tileid="2817" duration="70" />
   <frame tileid="2818" duration="70" />
  </animation>
 </tile>
 <tile id="2834">
  <animation>
   <frame tileid="2834" duration="70" />
   <frame tileid="2819" duration="70" />
   <frame tileid="2820" duration="70" />
   <frame tileid="2821" duration="70" />
   <frame tileid="2822" duration="70" />
   <frame tileid="2823" duration="70" />
  </animation>
 </tile>
 <tile id="2835">
  <animation>
   <frame tileid="2835" duration="70" />
   <frame tileid="2824" duration="70" />
   <frame tileid="2825" duration="70" />
   <frame tileid="2826" duration="70" />
   <frame tileid="2827" duration="70" />
   <frame tileid="2828" duration="70" />
  </animation>
 </tile>
 <tile id="2847">
  <animation>
   <frame tileid="2847" duration="80" />
   <frame tileid="2852" duration="80" />
   <frame tileid="2853" duration="80" />
   <frame tileid="2854" duration="80" />
   <frame tileid="2855" duration="80" />
   <frame tileid="2856" duration="80" />
  </animation>
 </tile>
 <tile id="2848">
  <animation>
   <frame tileid="2848" duration="80" />
   <frame tileid="2857" duration="80" />
   <frame tileid="2858" duration="80" />
   <frame tileid="2859" duration="80" />
   <frame tileid="2860" duration="80" />
   <frame tileid="2861" duration="80" />
  </animation>
 </tile>
 <tile id="2849">
  <animation>
   <frame tileid="2849" duration="80" />
   <frame tileid="2862" duration="80" />
   <frame tileid="2863" duration="80" />
   <frame tileid="2864" duration="80" />
   <frame tileid="2865" duration="80" />
   <frame tileid="2866" duration="80" />
  </animation>
 </tile>
 <tile id="2850">
  <animation>
   <frame tileid="2850" duration="80" />
   <frame tileid="2867" duration="80" />
   <frame tileid="2868" duration="80" />
   <frame tileid="2869" duration="80" />
   <frame tileid="2870" duration="80" />
   <frame tileid="2871" duration="80" />
  </animation>
 </tile>
 <tile id="2851">
  <animation>
   <frame tileid="2851" duration="80" />
   <frame tileid="2872" duration="80" />
   <frame tileid="2873" duration="80" />
   <frame tileid="2874" duration="80" />
   <frame tileid="2875" duration="80" />
   <frame tileid="2876" duration="80" />
  </animation>
 </tile>
 <tile id="2881">
  <animation>
   <frame tileid="2881" duration="70" />
   <frame tileid="2829" duration="70" />
   <frame tileid="2830" duration="70" />
   <frame tileid="2831" duration="70" />
   <frame tileid="2832" duration="70" />
   <frame tileid="2836" duration="70" />
  </animation>
 </tile>
 <tile id="2882">
  <animation>
   <frame tileid="2882" duration="70" />
   <frame tileid="2837" duration="70" />
   <frame tileid="2838" duration="70" />
   <frame tileid="2839" duration="70" />
   <frame tileid="2840" duration="70" />
   <frame tileid="2841" duration="70" />
  </animation>
 </tile>
 <tile id="2883">
  <animation>
   <frame tileid="2883" duration="70" />
   <frame tileid="2842" duration="70" />
   <frame tileid="2843" duration="70" />
   <frame tileid="2844" duration="70" />
   <frame tileid="2845" duration="70" />
   <frame tileid="2846" duration="70" />
  </animation>
 </tile>
 <tile id="2895">
  <animation>
   <frame tileid="2895" duration="80" />
   <frame tileid="2877" duration="80" />
   <frame tileid="2878" duration="80" />
   <frame tileid="2879" duration="80" />
   <frame tileid="2880" duration="80" />
   <frame tileid="2884" duration="80" />
  </animation>
 </tile>
 <tile id="2896">
  <animation>
   <frame tileid="2896" duration="80" />
   <frame tileid="2885" duration="80" />
   <frame tileid="2886" duration="80" />
   <frame tileid="2887" duration="80" />
   <frame tileid="2888" duration="80" />
   <frame tileid="2889" duration="80" />
  </animation>
 </tile>
 <tile id="2897">
  <animation>
   <frame tileid="2897" duration="80" />
   <frame tileid="2890" duration="80" />
   <frame tileid="2891" duration="80" />
   <frame tileid="2892" duration="80" />
   <frame tileid="2893" duration="80" />
   <frame tileid="2894" duration="80" />
  </animation>
 </tile>
 <tile id="2898">
  <animation>
   <frame tileid="2898" duration="80" />
   <frame tileid="2900" duration="80" />
   <frame tileid="2901" duration="80" />
   <frame tileid="2902" duration="80" />
   <frame tileid="2903" duration="80" />
   <frame tileid="2904" duration="80" />
  </animation>
 </tile>
 <tile id="2899">
  <animation>
   <frame tileid="2899" duration="80" />
   <frame tileid="2905" duration="80" />
   <frame tileid="2906" duration="80" />
   <frame tileid="2907" duration="80" />
   <frame tileid="2908" duration="80" />
   <frame tileid="2909" duration="80" />
  </animation>
 </tile>
</tileset>
