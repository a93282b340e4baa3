<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="grid" tilewidth="16" tileheight="16" tilecount="3840" columns="48">
 <image source="grid.png" width="768" height="1280" />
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
 <tile id="432">
  <animation>
   <frame tileid="432" duration="50" />
   <frame tileid="423" duration="50" />
   <frame tileid="424" duration="50" />
   <frame tileid="425" duration="50" />
   <frame tileid="430" duration="50" />
   <frame tileid="431" duration="50" />
  </animation>
 </tile>
 <tile id="433">
  <animation>
   <frame tileid="433" duration="50" />
   <frame tileid="438" duration="50" />
   <frame tileid="439" duration="50" />
   <frame tileid="440" duration="50" />
   <frame tileid="441" duration="50" />
   <frame tileid="442" duration="50" />
  </animation>
 </tile>
 <tile id="434">
  <animation>
   <frame tileid="434" duration="50" />
   <frame tileid="443" duration="50" />
   <frame tileid="444" duration="50" />
   <frame tileid="445" duration="50" />
   <frame tileid="446" duration="50" />
   <frame tileid="447" duration="50" />
  </animation>
 </tile>
 <tile id="435">
  <animation>
   <frame tileid="435" duration="50" />
   <frame tileid="448" duration="50" />
   <frame tileid="449" duration="50" />
   <frame tileid="450" duration="50" />
   <frame tileid="451" duration="50" />
   <frame tileid="452" duration="50" />
  </animation>
 </tile>
 <tile id="436">
  <animation>
   <frame tileid="436" duration="50" />
   <frame tileid="453" duration="50" />
   <frame tileid="454" duration="50" />
   <frame tileid="455" duration="50" />
   <frame tileid="456" duration="50" />
   <frame tileid="457" duration="50" />
  </animation>
 </tile>
 <tile id="437">
  <animation>
   <frame tileid="437" duration="50" />
   <frame tileid="458" duration="50" />
   <frame tileid="459" duration="50" />
   <frame tileid="460" duration="50" />
   <frame tileid="461" duration="50" />
   <frame tileid="462" duration="50" />
  </animation>
 </tile>
 <tile id="480">
  <animation>
   <frame tileid="480" duration="50" />
   <frame tileid="463" duration="50" />
   <frame tileid="464" duration="50" />
   <frame tileid="465" duration="50" />
   <frame tileid="466" duration="50" />
   <frame tileid="467" duration="50" />
  </animation>
 </tile>
 <tile id="481">
  <animation>
   <frame tileid="481" duration="50" />
   <frame tileid="469" duration="50" />
   <frame tileid="470" duration="50" />
   <frame tileid="471" duration="50" />
   <frame tileid="472" duration="50" />
   <frame tileid="473" duration="50" />
  </animation>
 </tile>
 <tile id="482">
  <animation>
   <frame tileid="482" duration="50" />
   <frame tileid="474" duration="50" />
   <frame tileid="475" duration="50" />
   <frame tileid="476" duration="50" />
   <frame tileid="477" duration="50" />
   <frame tileid="478" duration="50" />
  </animation>
 </tile>
 <tile id="483">
  <animation>
   <frame tileid="483" duration="50" />
   <frame tileid="479" duration="50" />
   <frame tileid="486" duration="50" />
   <frame tileid="487" duration="50" />
   <frame tileid="488" duration="50" />
   <frame tileid="489" duration="50" />
  </animation>
 </tile>
 <tile id="484">
  <animation>
   <frame tileid="484" duration="50" />
   <frame tileid="490" duration="50" />
   <frame tileid="491" duration="50" />
   <frame tileid="492" duration="50" />
   <frame tileid="493" duration="50" />
   <frame tileid="494" duration="50" />
  </animation>
 </tile>
 <tile id="485">
  <animation>
   <frame tileid="485" duration="50" />
   <frame tileid="495" duration="50" />
   <frame tileid="496" duration="50" />
   <frame tileid="497" duration="50" />
   <frame tileid="498" duration="50" />
   <frame tileid="499" duration="50" />
  </animation>
 </tile>
 <tile id="528">
  <animation>
   <frame tileid="528" duration="50" />
   <frame tileid="500" duration="50" />
   <frame tileid="501" duration="50" />
   <frame tileid="502" duration="50" />
   <frame tileid="503" duration="50" />
   <frame tileid="504" duration="50" />
  </animation>
 </tile>
 <tile id="529">
  <animation>
   <frame tileid="529" duration="50" />
   <frame tileid="505" duration="50" />
   <frame tileid="506" duration="50" />
   <frame tileid="507" duration="50" />
   <frame tileid="508" duration="50" />
   <frame tileid="509" duration="50" />
  </animation>
 </tile>
 <tile id="530">
  <animation>
   <frame tileid="530" duration="50" />
   <frame tileid="510" duration="50" />
   <frame tileid="511" duration="50" />
   <frame tileid="512" duration="50" />
   <frame tileid="513" duration="50" />
   <frame tileid="514" duration="50" />
  </animation>
 </tile>
 <tile id="531">
  <animation>
   <frame tileid="531" duration="50" />
   <frame tileid="515" duration="50" />
   <frame tileid="516" duration="50" />
   <frame tileid="517" duration="50" />
   <frame tileid="518" duration="50" />
   <frame tileid="519" duration="50" />
  </animation>
 </tile>
 <tile id="532">
  <animation>
   <frame tileid="532" duration="50" />
   <frame tileid="520" duration="50" />
   <frame tileid="521" duration="50" />
   <frame tileid="522" duration="50" />
   <frame tileid="523" duration="50" />
   <frame tileid="524" duration="50" />
  </animation>
 </tile>
 <tile id="533">
  <animation>
   <frame tileid="533" duration="50" />
   <frame tileid="525" duration="50" />
   <frame tileid="526" duration="50" />
   <frame tileid="527" duration="50" />
   <frame tileid="534" duration="50" />
   <frame tileid="535" duration="50" />
  </animation>
 </tile>
 <tile id="566">
  <animation>
   <frame tileid="566" duration="50" />
   <frame tileid="572" duration="50" />
   <frame tileid="573" duration="50" />
   <frame tileid="574" duration="50" />
   <frame tileid="575" duration="50" />
   <frame tileid="582" duration="50" />
  </animation>
 </tile>
 <tile id="567">
  <animation>
   <frame tileid="567" duration="50" />
   <frame tileid="583" duration="50" />
   <frame tileid="584" duration="50" />
   <frame tileid="585" duration="50" />
   <frame tileid="586" duration="50" />
   <frame tileid="587" duration="50" />
  </animation>
 </tile>
 <tile id="568">
  <animation>
   <frame tileid="568" duration="50" />
   <frame tileid="588" duration="50" />
   <frame tileid="589" duration="50" />
   <frame tileid="590" duration="50" />
   <frame tileid="591" duration="50" />
   <frame tileid="592" duration="50" />
  </animation>
 </tile>
 <tile id="569">
  <animation>
   <frame tileid="569" duration="50" />
   <frame tileid="593" duration="50" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
  </animation>
 </tile>
 <tile id="570">
  <animation>
   <frame tileid="570" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
  </animation>
 </tile>
 <tile id="571">
  <animation>
   <frame tileid="571" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
  </animation>
 </tile>
 <tile id="576">
  <animation>
   <frame tileid="576" duration="50" />
   <frame tileid="536" duration="50" />
   <frame tileid="537" duration="50" />
   <frame tileid="538" duration="50" />
   <frame tileid="539" duration="50" />
   <frame tileid="540" duration="50" />
  </animation>
 </tile>
 <tile id="577">
  <animation>
   <frame tileid="577" duration="50" />
   <frame tileid="541" duration="50" />
   <frame tileid="542" duration="50" />
   <frame tileid="543" duration="50" />
   <frame tileid="544" duration="50" />
   <frame tileid="545" duration="50" />
  </animation>
 </tile>
 <tile id="578">
  <animation>
   <frame tileid="578" duration="50" />
   <frame tileid="546" duration="50" />
   <frame tileid="547" duration="50" />
   <frame tileid="548" duration="50" />
   <frame tileid="549" duration="50" />
   <frame tileid="550" duration="50" />
  </animation>
 </tile>
 <tile id="579">
  <animation>
   <frame tileid="579" duration="50" />
   <frame tileid="551" duration="50" />
   <frame tileid="552" duration="50" />
   <frame tileid="553" duration="50" />
   <frame tileid="554" duration="50" />
   <frame tileid="555" duration="50" />
  </animation>
 </tile>
 <tile id="580">
  <animation>
   <frame tileid="580" duration="50" />
   <frame tileid="556" duration="50" />
   <frame tileid="557" duration="50" />
   <frame tileid="558" duration="50" />
   <frame tileid="559" duration="50" />
   <frame tileid="560" duration="50" />
  </animation>
 </tile>
 <tile id="581">
  <animation>
   <frame tileid="581" duration="50" />
   <frame tileid="561" duration="50" />
   <frame tileid="562" duration="50" />
   <frame tileid="563" duration="50" />
   <frame tileid="564" duration="50" />
   <frame tileid="565" duration="50" />
  </animation>
 </tile>
 <tile id="609">
  <animation>
   <frame tileid="609" duration="2100" />
   <frame tileid="613" duration="150" />
   <frame tileid="614" duration="120" />
   <frame tileid="615" duration="130" />
   <frame tileid="616" duration="6500" />
  </animation>
 </tile>
 <tile id="610">
  <animation>
   <frame tileid="610" duration="2100" />
   <frame tileid="617" duration="150" />
   <frame tileid="618" duration="120" />
   <frame tileid="619" duration="130" />
   <frame tileid="620" duration="6500" />
  </animation>
 </tile>
 <tile id="658">
  <animation>
   <frame tileid="658" duration="2100" />
   <frame tileid="621" duration="150" />
   <frame tileid="622" duration="120" />
   <frame tileid="623" duration="130" />
   <frame tileid="624" duration="6500" />
  </animation>
 </tile>
 <tile id="700">
  <animation>
   <frame tileid="700" duration="5100" />
   <frame tileid="703" duration="150" />
   <frame tileid="709" duration="120" />
   <frame tileid="710" duration="130" />
   <frame tileid="711" duration="3500" />
  </animation>
 </tile>
 <tile id="701">
  <animation>
   <frame tileid="701" duration="5100" />
   <frame tileid="712" duration="150" />
   <frame tileid="713" duration="120" />
   <frame tileid="714" duration="130" />
   <frame tileid="715" duration="3500" />
  </animation>
 </tile>
 <tile id="705">
  <animation>
   <frame tileid="705" duration="2100" />
   <frame tileid="625" duration="150" />
   <frame tileid="626" duration="120" />
   <frame tileid="627" duration="130" />
   <frame tileid="628" duration="6500" />
  </animation>
 </tile>
 <tile id="706">
  <animation>
   <frame tileid="706" duration="2100" />
   <frame tileid="629" duration="150" />
   <frame tileid="630" duration="120" />
   <frame tileid="631" duration="130" />
   <frame tileid="632" duration="6500" />
  </animation>
 </tile>
 <tile id="707">
  <animation>
   <frame tileid="707" duration="2100" />
   <frame tileid="633" duration="150" />
   <frame tileid="634" duration="120" />
   <frame tileid="635" duration="130" />
   <frame tileid="636" duration="6500" />
  </animation>
 </tile>
 <tile id="747">
  <animation>
   <frame tileid="747" duration="5100" />
   <frame tileid="716" duration="150" />
   <frame tileid="717" duration="120" />
   <frame tileid="718" duration="130" />
   <frame tileid="719" duration="3500" />
  </animation>
 </tile>
 <tile id="748">
  <animation>
   <frame tileid="748" duration="5100" />
   <frame tileid="720" duration="150" />
   <frame tileid="721" duration="120" />
   <frame tileid="722" duration="130" />
   <frame tileid="723" duration="3500" />
  </animation>
 </tile>
 <tile id="753">
  <animation>
   <frame tileid="753" duration="2100" />
   <frame tileid="637" duration="150" />
   <frame tileid="638" duration="120" />
   <frame tileid="639" duration="130" />
   <frame tileid="640" duration="6500" />
  </animation>
 </tile>
 <tile id="754">
  <animation>
   <frame tileid="754" duration="2100" />
   <frame tileid="641" duration="150" />
   <frame tileid="642" duration="120" />
   <frame tileid="643" duration="130" />
   <frame tileid="644" duration="6500" />
  </animation>
 </tile>
 <tile id="755">
  <animation>
   <frame tileid="755" duration="2100" />
   <frame tileid="645" duration="150" />
   <frame tileid="646" duration="120" />
   <frame tileid="647" duration="130" />
   <frame tileid="648" duration="6500" />
  </animation>
 </tile>
 <tile id="795">
  <animation>
   <frame tileid="795" duration="5100" />
   <frame tileid="724" duration="150" />
   <frame tileid="725" duration="120" />
   <frame tileid="726" duration="130" />
   <frame tileid="727" duration="3500" />
  </animation>
 </tile>
 <tile id="796">
  <animation>
   <frame tileid="796" duration="5100" />
   <frame tileid="728" duration="150" />
   <frame tileid="729" duration="120" />
   <frame tileid="730" duration="130" />
   <frame tileid="731" duration="3500" />
  </animation>
 </tile>
 <tile id="800">
  <animation>
   <frame tileid="800" duration="2100" />
   <frame tileid="649" duration="150" />
   <frame tileid="650" duration="120" />
   <frame tileid="651" duration="130" />
   <frame tileid="652" duration="6500" />
  </animation>
 </tile>
 <tile id="801">
  <animation>
   <frame tileid="801" duration="2100" />
   <frame tileid="653" duration="150" />
   <frame tileid="654" duration="120" />
   <frame tileid="655" duration="130" />
   <frame tileid="661" duration="6500" />
  </animation>
 </tile>
 <tile id="803">
  <animation>
   <frame tileid="803" duration="2100" />
   <frame tileid="662" duration="150" />
   <frame tileid="663" duration="120" />
   <frame tileid="664" duration="130" />
   <frame tileid="665" duration="6500" />
  </animation>
 </tile>
 <tile id="817">
  <animation>
   <frame tileid="817" duration="8100" />
   <frame tileid="812" duration="150" />
   <frame tileid="813" duration="120" />
   <frame tileid="814" duration="130" />
   <frame tileid="815" duration="500" />
  </animation>
 </tile>
 <tile id="818">
  <animation>
   <frame tileid="818" duration="8100" />
   <frame tileid="821" duration="150" />
   <frame tileid="822" duration="120" />
   <frame tileid="823" duration="130" />
   <frame tileid="824" duration="500" />
  </animation>
 </tile>
 <tile id="843">
  <animation>
   <frame tileid="843" duration="5100" />
   <frame tileid="732" duration="150" />
   <frame tileid="733" duration="120" />
   <frame tileid="734" duration="130" />
   <frame tileid="735" duration="3500" />
  </animation>
 </tile>
 <tile id="844">
  <animation>
   <frame tileid="844" duration="5100" />
   <frame tileid="736" duration="150" />
   <frame tileid="737" duration="120" />
   <frame tileid="738" duration="130" />
   <frame tileid="739" duration="3500" />
  </animation>
 </tile>
 <tile id="845">
  <animation>
   <frame tileid="845" duration="5100" />
   <frame tileid="740" duration="150" />
   <frame tileid="741" duration="120" />
   <frame tileid="742" duration="130" />
   <frame tileid="743" duration="3500" />
  </animation>
 </tile>
 <tile id="848">
  <animation>
   <frame tileid="848" duration="2100" />
   <frame tileid="666" duration="150" />
   <frame tileid="667" duration="120" />
   <frame tileid="668" duration="130" />
   <frame tileid="669" duration="6500" />
  </animation>
 </tile>
 <tile id="849">
  <animation>
   <frame tileid="849" duration="2100" />
   <frame tileid="670" duration="150" />
   <frame tileid="671" duration="120" />
   <frame tileid="672" duration="130" />
   <frame tileid="673" duration="6500" />
  </animation>
 </tile>
 <tile id="865">
  <animation>
   <frame tileid="865" duration="8100" />
   <frame tileid="825" duration="150" />
   <frame tileid="826" duration="120" />
   <frame tileid="827" duration="130" />
   <frame tileid="828" duration="500" />
  </animation>
 </tile>
 <tile id="866">
  <animation>
   <frame tileid="866" duration="8100" />
   <frame tileid="829" duration="150" />
   <frame tileid="830" duration="120" />
   <frame tileid="831" duration="130" />
   <frame tileid="832" duration="500" />
  </animation>
 </tile>
 <tile id="891">
  <animation>
   <frame tileid="891" duration="5100" />
   <frame tileid="744" duration="150" />
   <frame tileid="745" duration="120" />
   <frame tileid="751" duration="130" />
   <frame tileid="757" duration="3500" />
  </animation>
 </tile>
 <tile id="892">
  <animation>
   <frame tileid="892" duration="5100" />
   <frame tileid="758" duration="150" />
   <frame tileid="759" duration="120" />
   <frame tileid="760" duration="130" />
   <frame tileid="761" duration="3500" />
  </animation>
 </tile>
 <tile id="893">
  <animation>
   <frame tileid="893" duration="5100" />
   <frame tileid="762" duration="150" />
   <frame tileid="763" duration="120" />
   <frame tileid="764" duration="130" />
   <frame tileid="765" duration="3500" />
  </animation>
 </tile>
 <tile id="897">
  <animation>
   <frame tileid="897" duration="2100" />
   <frame tileid="674" duration="150" />
   <frame tileid="675" duration="120" />
   <frame tileid="676" duration="130" />
   <frame tileid="677" duration="6500" />
  </animation>
 </tile>
 <tile id="898">
  <animation>
   <frame tileid="898" duration="2100" />
   <frame tileid="678" duration="150" />
   <frame tileid="679" duration="120" />
   <frame tileid="680" duration="130" />
   <frame tileid="681" duration="6500" />
  </animation>
 </tile>
 <tile id="913">
  <animation>
   <frame tileid="913" duration="8100" />
   <frame tileid="833" duration="150" />
   <frame tileid="834" duration="120" />
   <frame tileid="835" duration="130" />
   <frame tileid="836" duration="500" />
  </animation>
 </tile>
 <tile id="914">
  <animation>
   <frame tileid="914" duration="8100" />
   <frame tileid="837" duration="150" />
   <frame tileid="838" duration="120" />
   <frame tileid="839" duration="130" />
   <frame tileid="840" duration="500" />
  </animation>
 </tile>
 <tile id="915">
  <animation>
   <frame tileid="915" duration="8100" />
   <frame tileid="841" duration="150" />
   <frame tileid="847" duration="120" />
   <frame tileid="853" duration="130" />
   <frame tileid="854" duration="500" />
  </animation>
 </tile>
 <tile id="939">
  <animation>
   <frame tileid="939" duration="5100" />
   <frame tileid="766" duration="150" />
   <frame tileid="767" duration="120" />
   <frame tileid="768" duration="130" />
   <frame tileid="769" duration="3500" />
  </animation>
 </tile>
 <tile id="940">
  <animation>
   <frame tileid="940" duration="5100" />
   <frame tileid="770" duration="150" />
   <frame tileid="771" duration="120" />
   <frame tileid="772" duration="130" />
   <frame tileid="773" duration="3500" />
  </animation>
 </tile>
 <tile id="945">
  <animation>
   <frame tileid="945" duration="2100" />
   <frame tileid="682" duration="150" />
   <frame tileid="683" duration="120" />
   <frame tileid="684" duration="130" />
   <frame tileid="685" duration="6500" />
  </animation>
 </tile>
 <tile id="946">
  <animation>
   <frame tileid="946" duration="2100" />
   <frame tileid="686" duration="150" />
   <frame tileid="687" duration="120" />
   <frame tileid="688" duration="130" />
   <frame tileid="689" duration="6500" />
  </animation>
 </tile>
 <tile id="961">
  <animation>
   <frame tileid="961" duration="8100" />
   <frame tileid="855" duration="150" />
   <frame tileid="856" duration="120" />
   <frame tileid="857" duration="130" />
   <frame tileid="858" duration="500" />
  </animation>
 </tile>
 <tile id="962">
  <animation>
   <frame tileid="962" duration="8100" />
   <frame tileid="859" duration="150" />
   <frame tileid="860" duration="120" />
   <frame tileid="861" duration="130" />
   <frame tileid="862" duration="500" />
  </animation>
 </tile>
 <tile id="963">
  <animation>
   <frame tileid="963" duration="8100" />
   <frame tileid="863" duration="150" />
   <frame tileid="869" duration="120" />
   <frame tileid="870" duration="130" />
   <frame tileid="871" duration="500" />
  </animation>
 </tile>
 <tile id="964">
  <animation>
   <frame tileid="964" duration="8100" />
   <frame tileid="872" duration="150" />
   <frame tileid="873" duration="120" />
   <frame tileid="874" duration="130" />
   <frame tileid="875" duration="500" />
  </animation>
 </tile>
 <tile id="987">
  <animation>
   <frame tileid="987" duration="5100" />
   <frame tileid="774" duration="150" />
   <frame tileid="775" duration="120" />
   <frame tileid="776" duration="130" />
   <frame tileid="777" duration="3500" />
  </animation>
 </tile>
 <tile id="988">
  <animation>
   <frame tileid="988" duration="5100" />
   <frame tileid="778" duration="150" />
   <frame tileid="779" duration="120" />
   <frame tileid="780" duration="130" />
   <frame tileid="781" duration="3500" />
  </animation>
 </tile>
 <tile id="992">
  <animation>
   <frame tileid="992" duration="2100" />
   <frame tileid="690" duration="150" />
   <frame tileid="691" duration="120" />
   <frame tileid="692" duration="130" />
   <frame tileid="693" duration="6500" />
  </animation>
 </tile>
 <tile id="993">
  <animation>
   <frame tileid="993" duration="2100" />
   <frame tileid="694" duration="150" />
   <frame tileid="695" duration="120" />
   <frame tileid="696" duration="130" />
   <frame tileid="697" duration="6500" />
  </animation>
 </tile>
 <tile id="1009">
  <animation>
   <frame tileid="1009" duration="8100" />
   <frame tileid="876" duration="150" />
   <frame tileid="877" duration="120" />
   <frame tileid="878" duration="130" />
   <frame tileid="879" duration="500" />
  </animation>
 </tile>
 <tile id="1010">
  <animation>
   <frame tileid="1010" duration="8100" />
   <frame tileid="880" duration="150" />
   <frame tileid="881" duration="120" />
   <frame tileid="882" duration="130" />
   <frame tileid="883" duration="500" />
  </animation>
 </tile>
 <tile id="1011">
  <animation>
   <frame tileid="1011" duration="8100" />
   <frame tileid="884" duration="150" />
   <frame tileid="885" duration="120" />
   <frame tileid="886" duration="130" />
   <frame tileid="887" duration="500" />
  </animation>
 </tile>
 <tile id="1012">
  <animation>
   <frame tileid="1012" duration="8100" />
   <frame tileid="888" duration="150" />
   <frame tileid="889" duration="120" />
   <frame tileid="895" duration="130" />
   <frame tileid="901" duration="500" />
  </animation>
 </tile>
 <tile id="1035">
  <animation>
   <frame tileid="1035" duration="5100" />
   <frame tileid="782" duration="150" />
   <frame tileid="783" duration="120" />
   <frame tileid="784" duration="130" />
   <frame tileid="785" duration="3500" />
  </animation>
 </tile>
 <tile id="1036">
  <animation>
   <frame tileid="1036" duration="5100" />
   <frame tileid="786" duration="150" />
   <frame tileid="787" duration="120" />
   <frame tileid="788" duration="130" />
   <frame tileid="789" duration="3500" />
  </animation>
 </tile>
 <tile id="1037">
  <animation>
   <frame tileid="1037" duration="5100" />
   <frame tileid="790" duration="150" />
   <frame tileid="791" duration="120" />
   <frame tileid="792" duration="130" />
   <frame tileid="793" duration="3500" />
  </animation>
 </tile>
 <tile id="1057">
  <animation>
   <frame tileid="1057" duration="8100" />
   <frame tileid="902" duration="150" />
   <frame tileid="903" duration="120" />
   <frame tileid="904" duration="130" />
   <frame tileid="905" duration="500" />
  </animation>
 </tile>
 <tile id="1058">
  <animation>
   <frame tileid="1058" duration="8100" />
   <frame tileid="906" duration="150" />
   <frame tileid="907" duration="120" />
   <frame tileid="908" duration="130" />
   <frame tileid="909" duration="500" />
  </animation>
 </tile>
 <tile id="1059">
  <animation>
   <frame tileid="1059" duration="8100" />
   <frame tileid="910" duration="150" />
   <frame tileid="911" duration="120" />
   <frame tileid="917" duration="130" />
   <frame tileid="918" duration="500" />
  </animation>
 </tile>
 <tile id="1083">
  <animation>
   <frame tileid="1083" duration="5100" />
   <frame tileid="799" duration="150" />
   <frame tileid="805" duration="120" />
   <frame tileid="806" duration="130" />
   <frame tileid="807" duration="3500" />
  </animation>
 </tile>
 <tile id="1084">
  <animation>
   <frame tileid="1084" duration="5100" />
   <frame tileid="808" duration="150" />
   <frame tileid="809" duration="120" />
   <frame tileid="810" duration="130" />
   <frame tileid="811" duration="3500" />
  </animation>
 </tile>
 <tile id="1106">
  <animation>
   <frame tileid="1106" duration="8100" />
   <frame tileid="919" duration="150" />
   <frame tileid="920" duration="120" />
   <frame tileid="921" duration="130" />
   <frame tileid="922" duration="500" />
  </animation>
 </tile>
 <tile id="1107">
  <animation>
   <frame tileid="1107" duration="8100" />
   <frame tileid="923" duration="150" />
   <frame tileid="924" duration="120" />
   <frame tileid="925" duration="130" />
   <frame tileid="926" duration="500" />
  </animation>
 </tile>
 <tile id="1154">
  <animation>
   <frame tileid="1154" duration="8100" />
   <frame tileid="927" duration="150" />
   <frame tileid="928" duration="120" />
   <frame tileid="929" duration="130" />
   <frame tileid="930" duration="500" />
  </animation>
 </tile>
 <tile id="1155">
  <animation>
   <frame tileid="1155" duration="8100" />
   <frame tileid="931" duration="150" />
   <frame tileid="932" duration="120" />
   <frame tileid="933" duration="130" />
   <frame tileid="934" duration="500" />
  </animation>
 </tile>
 <tile id="1202">
  <animation>
   <frame tileid="1202" duration="8100" />
   <frame tileid="935" duration="150" />
   <frame tileid="936" duration="120" />
   <frame tileid="937" duration="130" />
   <frame tileid="943" duration="500" />
  </animation>
 </tile>
 <tile id="1473">
  <animation>
   <frame tileid="1473" duration="2100" />
   <frame tileid="1420" duration="100" />
   <frame tileid="1439" duration="150" />
   <frame tileid="1446" duration="250" />
   <frame tileid="1459" duration="400" />
  </animation>
 </tile>
 <tile id="1561">
  <animation>
   <frame tileid="1561" duration="2100" />
   <frame tileid="1118" duration="100" />
   <frame tileid="1146" duration="150" />
   <frame tileid="1170" duration="250" />
   <frame tileid="1194" duration="400" />
  </animation>
 </tile>
 <tile id="1562">
  <animation>
   <frame tileid="1562" duration="2100" />
   <frame tileid="1218" duration="100" />
   <frame tileid="1244" duration="150" />
   <frame tileid="1245" duration="250" />
   <frame tileid="1254" duration="400" />
  </animation>
 </tile>
 <tile id="1572">
  <animation>
   <frame tileid="1572" duration="2100" />
   <frame tileid="1460" duration="100" />
   <frame tileid="1461" duration="150" />
   <frame tileid="1462" duration="250" />
   <frame tileid="1463" duration="400" />
  </animation>
 </tile>
 <tile id="1573">
  <animation>
   <frame tileid="1573" duration="2100" />
   <frame tileid="1464" duration="100" />
   <frame tileid="1467" duration="150" />
   <frame tileid="1468" duration="250" />
   <frame tileid="1475" duration="400" />
  </animation>
 </tile>
 <tile id="1574">
  <animation>
   <frame tileid="1574" duration="2100" />
   <frame tileid="1487" duration="100" />
   <frame tileid="1494" duration="150" />
   <frame tileid="1523" duration="250" />
   <frame tileid="1524" duration="400" />
  </animation>
 </tile>
 <tile id="1609">
  <animation>
   <frame tileid="1609" duration="2100" />
   <frame tileid="1266" duration="100" />
   <frame tileid="1295" duration="150" />
   <frame tileid="1302" duration="250" />
   <frame tileid="1343" duration="400" />
  </animation>
 </tile>
 <tile id="1610">
  <animation>
   <frame tileid="1610" duration="2100" />
   <frame tileid="1350" duration="100" />
   <frame tileid="1391" duration="150" />
   <frame tileid="1398" duration="250" />
   <frame tileid="1419" duration="400" />
  </animation>
 </tile>
 <tile id="1620">
  <animation>
   <frame tileid="1620" duration="2100" />
   <frame tileid="1525" duration="100" />
   <frame tileid="1526" duration="150" />
   <frame tileid="1535" duration="250" />
   <frame tileid="1542" duration="400" />
  </animation>
 </tile>
 <tile id="1621">
  <animation>
   <frame tileid="1621" duration="2100" />
   <frame tileid="1576" duration="100" />
   <frame tileid="1577" duration="150" />
   <frame tileid="1583" duration="250" />
   <frame tileid="1587" duration="400" />
  </animation>
 </tile>
 <tile id="1622">
  <animation>
   <frame tileid="1622" duration="2100" />
   <frame tileid="1588" duration="100" />
   <frame tileid="1589" duration="150" />
   <frame tileid="1590" duration="250" />
   <frame tileid="1624" duration="400" />
  </animation>
 </tile>
 <tile id="1668">
  <animation>
   <frame tileid="1668" duration="2100" />
   <frame tileid="1625" duration="100" />
   <frame tileid="1631" duration="150" />
   <frame tileid="1635" duration="250" />
   <frame tileid="1636" duration="400" />
  </animation>
 </tile>
 <tile id="1669">
  <animation>
   <frame tileid="1669" duration="2100" />
   <frame tileid="1637" duration="100" />
   <frame tileid="1638" duration="150" />
   <frame tileid="1672" duration="250" />
   <frame tileid="1673" duration="400" />
  </animation>
 </tile>
 <tile id="1670">
  <animation>
   <frame tileid="1670" duration="2100" />
   <frame tileid="1679" duration="100" />
   <frame tileid="1683" duration="150" />
   <frame tileid="1684" duration="250" />
   <frame tileid="1685" duration="400" />
  </animation>
 </tile>
 <tile id="1715">
  <animation>
   <frame tileid="1715" duration="2100" />
   <frame tileid="1686" duration="100" />
   <frame tileid="1696" duration="150" />
   <frame tileid="1697" duration="250" />
   <frame tileid="1698" duration="400" />
  </animation>
 </tile>
 <tile id="1716">
  <animation>
   <frame tileid="1716" duration="2100" />
   <frame tileid="1709" duration="100" />
   <frame tileid="1710" duration="150" />
   <frame tileid="1711" duration="250" />
   <frame tileid="1712" duration="400" />
  </animation>
 </tile>
 <tile id="1717">
  <animation>
   <frame tileid="1717" duration="2100" />
   <frame tileid="1713" duration="100" />
   <frame tileid="1714" duration="150" />
   <frame tileid="1720" duration="250" />
   <frame tileid="1721" duration="400" />
  </animation>
 </tile>
 <tile id="1718">
  <animation>
   <frame tileid="1718" duration="2100" />
   <frame tileid="1722" duration="100" />
   <frame tileid="1723" duration="150" />
   <frame tileid="1724" duration="250" />
   <frame tileid="1725" duration="400" />
  </animation>
 </tile>
 <tile id="1719">
  <animation>
   <frame tileid="1719" duration="2100" />
   <frame tileid="1726" duration="100" />
   <frame tileid="1727" duration="150" />
   <frame tileid="1728" duration="250" />
   <frame tileid="1729" duration="400" />
  </animation>
 </tile>
 <tile id="1763">
  <animation>
   <frame tileid="1763" duration="2100" />
   <frame tileid="1730" duration="100" />
   <frame tileid="1731" duration="150" />
   <frame tileid="1732" duration="250" />
   <frame tileid="1733" duration="400" />
  </animation>
 </tile>
 <tile id="1764">
  <animation>
   <frame tileid="1764" duration="2100" />
   <frame tileid="1734" duration="100" />
   <frame tileid="1735" duration="150" />
   <frame tileid="1736" duration="250" />
   <frame tileid="1737" duration="400" />
  </animation>
 </tile>
 <tile id="1765">
  <animation>
   <frame tileid="1765" duration="2100" />
   <frame tileid="1738" duration="100" />
   <frame tileid="1739" duration="150" />
   <frame tileid="1740" duration="250" />
   <frame tileid="1741" duration="400" />
  </animation>
 </tile>
 <tile id="1766">
  <animation>
   <frame tileid="1766" duration="2100" />
   <frame tileid="1742" duration="100" />
   <frame tileid="1743" duration="150" />
   <frame tileid="1744" duration="250" />
   <frame tileid="1745" duration="400" />
  </animation>
 </tile>
 <tile id="1767">
  <animation>
   <frame tileid="1767" duration="2100" />
   <frame tileid="1746" duration="100" />
   <frame tileid="1757" duration="150" />
   <frame tileid="1758" duration="250" />
   <frame tileid="1759" duration="400" />
  </animation>
 </tile>
 <tile id="1773">
  <animation>
   <frame tileid="1773" duration="2100" />
   <frame tileid="1776" duration="100" />
   <frame tileid="1777" duration="150" />
   <frame tileid="1778" duration="250" />
   <frame tileid="1779" duration="400" />
  </animation>
 </tile>
 <tile id="1774">
  <animation>
   <frame tileid="1774" duration="2100" />
   <frame tileid="1780" duration="100" />
   <frame tileid="1781" duration="150" />
   <frame tileid="1782" duration="250" />
   <frame tileid="1783" duration="400" />
  </animation>
 </tile>
 <tile id="1775">
  <animation>
   <frame tileid="1775" duration="2100" />
   <frame tileid="1784" duration="100" />
   <frame tileid="1785" duration="150" />
   <frame tileid="1786" duration="250" />
   <frame tileid="1787" duration="400" />
  </animation>
 </tile>
 <tile id="1789">
  <animation>
   <frame tileid="1789" duration="2100" />
   <frame tileid="1793" duration="100" />
   <frame tileid="1794" duration="150" />
   <frame tileid="1805" duration="250" />
   <frame tileid="1806" duration="400" />
  </animation>
 </tile>
 <tile id="1790">
  <animation>
   <frame tileid="1790" duration="2100" />
   <frame tileid="1807" duration="100" />
   <frame tileid="1808" duration="150" />
   <frame tileid="1809" duration="250" />
   <frame tileid="1810" duration="400" />
  </animation>
 </tile>
 <tile id="1791">
  <animation>
   <frame tileid="1791" duration="2100" />
   <frame tileid="1811" duration="100" />
   <frame tileid="1812" duration="150" />
   <frame tileid="1813" duration="250" />
   <frame tileid="1814" duration="400" />
  </animation>
 </tile>
 <tile id="1837">
  <animation>
   <frame tileid="1837" duration="2100" />
   <frame tileid="1815" duration="100" />
   <frame tileid="1821" duration="150" />
   <frame tileid="1822" duration="250" />
   <frame tileid="1823" duration="400" />
  </animation>
 </tile>
 <tile id="1838">
  <animation>
   <frame tileid="1838" duration="2100" />
   <frame tileid="1824" duration="100" />
   <frame tileid="1825" duration="150" />
   <frame tileid="1826" duration="250" />
   <frame tileid="1827" duration="400" />
  </animation>
 </tile>
 <tile id="1839">
  <animation>
   <frame tileid="1839" duration="2100" />
   <frame tileid="1828" duration="100" />
   <frame tileid="1829" duration="150" />
   <frame tileid="1830" duration="250" />
   <frame tileid="1831" duration="400" />
  </animation>
 </tile>
 <tile id="1885">
  <animation>
   <frame tileid="1885" duration="2100" />
   <frame tileid="1832" duration="100" />
   <frame tileid="1833" duration="150" />
   <frame tileid="1834" duration="250" />
   <frame tileid="1835" duration="400" />
  </animation>
 </tile>
 <tile id="1886">
  <animation>
   <frame tileid="1886" duration="2100" />
   <frame tileid="1841" duration="100" />
   <frame tileid="1842" duration="150" />
   <frame tileid="1843" duration="250" />
   <frame tileid="1844" duration="400" />
  </animation>
 </tile>
 <tile id="1887">
  <animation>
   <frame tileid="1887" duration="2100" />
   <frame tileid="1845" duration="100" />
   <frame tileid="1846" duration="150" />
   <frame tileid="1847" duration="250" />
   <frame tileid="1848" duration="400" />
  </animation>
 </tile>
 <tile id="1903">
  <animation>
   <frame tileid="1903" duration="125" />
   <frame tileid="1905" duration="125" />
   <frame tileid="1906" duration="125" />
   <frame tileid="1907" duration="125" />
   <frame tileid="1908" duration="125" />
   <frame tileid="1909" duration="125" />
  </animation>
 </tile>
 <tile id="1904">
  <animation>
   <frame tileid="1904" duration="125" />
   <frame tileid="1910" duration="125" />
   <frame tileid="1911" duration="125" />
   <frame tileid="1917" duration="125" />
   <frame tileid="1918" duration="125" />
   <frame tileid="1919" duration="125" />
  </animation>
 </tile>
 <tile id="1932">
  <animation>
   <frame tileid="1932" duration="2100" />
   <frame tileid="1849" duration="100" />
   <frame tileid="1850" duration="150" />
   <frame tileid="1851" duration="250" />
   <frame tileid="1852" duration="400" />
  </animation>
 </tile>
 <tile id="1933">
  <animation>
   <frame tileid="1933" duration="2100" />
   <frame tileid="1853" duration="100" />
   <frame tileid="1854" duration="150" />
   <frame tileid="1855" duration="250" />
   <frame tileid="1856" duration="400" />
  </animation>
 </tile>
 <tile id="1934">
  <animation>
   <frame tileid="1934" duration="2100" />
   <frame tileid="1857" duration="100" />
   <frame tileid="1858" duration="150" />
   <frame tileid="1859" duration="250" />
   <frame tileid="1860" duration="400" />
  </animation>
 </tile>
 <tile id="1935">
  <animation>
   <frame tileid="1935" duration="2100" />
   <frame tileid="1861" duration="100" />
   <frame tileid="1862" duration="150" />
   <frame tileid="1863" duration="250" />
   <frame tileid="1869" duration="400" />
  </animation>
 </tile>
 <tile id="1936">
  <animation>
   <frame tileid="1936" duration="2100" />
   <frame tileid="1870" duration="100" />
   <frame tileid="1871" duration="150" />
   <frame tileid="1872" duration="250" />
   <frame tileid="1873" duration="400" />
  </animation>
 </tile>
 <tile id="1945">
  <animation>
   <frame tileid="1945" duration="110" />
   <frame tileid="1953" duration="110" />
   <frame tileid="1954" duration="110" />
   <frame tileid="1955" duration="110" />
  </animation>
 </tile>
 <tile id="1946">
  <animation>
   <frame tileid="1946" duration="110" />
   <frame tileid="1956" duration="110" />
   <frame tileid="1957" duration="110" />
   <frame tileid="1958" duration="110" />
  </animation>
 </tile>
 <tile id="1951">
  <animation>
   <frame tileid="1951" duration="125" />
   <frame tileid="1920" duration="125" />
   <frame tileid="1921" duration="125" />
   <frame tileid="1922" duration="125" />
   <frame tileid="1923" duration="125" />
   <frame tileid="1924" duration="125" />
  </animation>
 </tile>
 <tile id="1952">
  <animation>
   <frame tileid="1952" duration="125" />
   <frame tileid="1925" duration="125" />
   <frame tileid="1926" duration="125" />
   <frame tileid="1927" duration="125" />
   <frame tileid="1928" duration="125" />
   <frame tileid="1929" duration="125" />
  </animation>
 </tile>
 <tile id="1970">
  <animation>
   <frame tileid="1970" duration="70" />
   <frame tileid="1959" duration="70" />
   <frame tileid="1965" duration="70" />
   <frame tileid="1966" duration="70" />
  </animation>
 </tile>
 <tile id="1971">
  <animation>
   <frame tileid="1971" duration="70" />
   <frame tileid="1967" duration="70" />
   <frame tileid="1976" duration="70" />
   <frame tileid="1977" duration="70" />
  </animation>
 </tile>
 <tile id="1980">
  <animation>
   <frame tileid="1980" duration="2100" />
   <frame tileid="1874" duration="100" />
   <frame tileid="1875" duration="150" />
   <frame tileid="1876" duration="250" />
   <frame tileid="1877" duration="400" />
  </animation>
 </tile>
 <tile id="1981">
  <animation>
   <frame tileid="1981" duration="2100" />
   <frame tileid="1878" duration="100" />
   <frame tileid="1879" duration="150" />
   <frame tileid="1880" duration="250" />
   <frame tileid="1881" duration="400" />
  </animation>
 </tile>
 <tile id="1982">
  <animation>
   <frame tileid="1982" duration="2100" />
   <frame tileid="1882" duration="100" />
   <frame tileid="1883" duration="150" />
   <frame tileid="1889" duration="250" />
   <frame tileid="1890" duration="400" />
  </animation>
 </tile>
 <tile id="1983">
  <animation>
   <frame tileid="1983" duration="2100" />
   <frame tileid="1891" duration="100" />
   <frame tileid="1892" duration="150" />
   <frame tileid="1893" duration="250" />
   <frame tileid="1894" duration="400" />
  </animation>
 </tile>
 <tile id="1984">
  <animation>
   <frame tileid="1984" duration="2100" />
   <frame tileid="1895" duration="100" />
   <frame tileid="1896" duration="150" />
   <frame tileid="1897" duration="250" />
   <frame tileid="1898" duration="400" />
  </animation>
 </tile>
 <tile id="2017">
  <animation>
   <frame tileid="2017" duration="70" />
   <frame tileid="1978" duration="70" />
   <frame tileid="1979" duration="70" />
   <frame tileid="1985" duration="70" />
  </animation>
 </tile>
 <tile id="2018">
  <animation>
   <frame tileid="2018" duration="70" />
   <frame tileid="1986" duration="70" />
   <frame tileid="1987" duration="70" />
   <frame tileid="1988" duration="70" />
  </animation>
 </tile>
 <tile id="2019">
  <animation>
   <frame tileid="2019" duration="70" />
   <frame tileid="1989" duration="70" />
   <frame tileid="1990" duration="70" />
   <frame tileid="1991" duration="70" />
  </animation>
 </tile>
 <tile id="2020">
  <animation>
   <frame tileid="2020" duration="70" />
   <frame tileid="1992" duration="70" />
   <frame tileid="2001" duration="70" />
   <frame tileid="2002" duration="70" />
  </animation>
 </tile>
 <tile id="2047">
  <animation>
   <frame tileid="2047" duration="125" />
   <frame tileid="1930" duration="125" />
   <frame tileid="1931" duration="125" />
   <frame tileid="1937" duration="125" />
   <frame tileid="1938" duration="125" />
   <frame tileid="1939" duration="125" />
  </animation>
 </tile>
 <tile id="2048">
  <animation>
   <frame tileid="2048" duration="125" />
   <frame tileid="1940" duration="125" />
   <frame tileid="1941" duration="125" />
   <frame tileid="1942" duration="125" />
   <frame tileid="1943" duration="125" />
   <frame tileid="1944" duration="125" />
  </animation>
 </tile>
 <tile id="2056">
  <animation>
   <frame tileid="2056" duration="70" />
   <frame tileid="2060" duration="70" />
   <frame tileid="2061" duration="70" />
   <frame tileid="2062" duration="70" />
  </animation>
 </tile>
 <tile id="2057">
  <animation>
   <frame tileid="2057" duration="70" />
   <frame tileid="2063" duration="70" />
   <frame tileid="2072" duration="70" />
   <frame tileid="2073" duration="70" />
  </animation>
 </tile>
 <tile id="2058">
  <animation>
   <frame tileid="2058" duration="70" />
   <frame tileid="2074" duration="70" />
   <frame tileid="2075" duration="70" />
   <frame tileid="2076" duration="70" />
  </animation>
 </tile>
 <tile id="2065">
  <animation>
   <frame tileid="2065" duration="70" />
   <frame tileid="2003" duration="70" />
   <frame tileid="2004" duration="70" />
   <frame tileid="2005" duration="70" />
  </animation>
 </tile>
 <tile id="2066">
  <animation>
   <frame tileid="2066" duration="70" />
   <frame tileid="2006" duration="70" />
   <frame tileid="2007" duration="70" />
   <frame tileid="2008" duration="70" />
  </animation>
 </tile>
 <tile id="2067">
  <animation>
   <frame tileid="2067" duration="70" />
   <frame tileid="2009" duration="70" />
   <frame tileid="2010" duration="70" />
   <frame tileid="2011" duration="70" />
  </animation>
 </tile>
 <tile id="2068">
  <animation>
   <frame tileid="2068" duration="70" />
   <frame tileid="2012" duration="70" />
   <frame tileid="2013" duration="70" />
   <frame tileid="2014" duration="70" />
  </animation>
 </tile>
 <tile id="2103">
  <animation>
   <frame tileid="2103" duration="70" />
   <frame tileid="2077" duration="70" />
   <frame tileid="2078" duration="70" />
   <frame tileid="2079" duration="70" />
  </animation>
 </tile>
 <tile id="2104">
  <animation>
   <frame tileid="2104" duration="70" />
   <frame tileid="2080" duration="70" />
   <frame tileid="2081" duration="70" />
   <frame tileid="2082" duration="70" />
  </animation>
 </tile>
 <tile id="2105">
  <animation>
   <frame tileid="2105" duration="70" />
   <frame tileid="2083" duration="70" />
   <frame tileid="2084" duration="70" />
   <frame tileid="2085" duration="70" />
  </animation>
 </tile>
 <tile id="2106">
  <animation>
   <frame tileid="2106" duration="70" />
   <frame tileid="2086" duration="70" />
   <frame tileid="2087" duration="70" />
   <frame tileid="2088" duration="70" />
  </animation>
 </tile>
 <tile id="2107">
  <animation>
   <frame tileid="2107" duration="70" />
   <frame tileid="2089" duration="70" />
   <frame tileid="2090" duration="70" />
   <frame tileid="2091" duration="70" />
  </animation>
 </tile>
 <tile id="2113">
  <animation>
   <frame tileid="2113" duration="70" />
   <frame tileid="2015" duration="70" />
   <frame tileid="2024" duration="70" />
   <frame tileid="2025" duration="70" />
  </animation>
 </tile>
 <tile id="2114">
  <animation>
   <frame tileid="2114" duration="70" />
   <frame tileid="2026" duration="70" />
   <frame tileid="2027" duration="70" />
   <frame tileid="2028" duration="70" />
  </animation>
 </tile>
 <tile id="2115">
  <animation>
   <frame tileid="2115" duration="70" />
   <frame tileid="2029" duration="70" />
   <frame tileid="2030" duration="70" />
   <frame tileid="2031" duration="70" />
  </animation>
 </tile>
 <tile id="2116">
  <animation>
   <frame tileid="2116" duration="70" />
   <frame tileid="2032" duration="70" />
   <frame tileid="2033" duration="70" />
   <frame tileid="2034" duration="70" />
  </animation>
 </tile>
 <tile id="2151">
  <animation>
   <frame tileid="2151" duration="70" />
   <frame tileid="2092" duration="70" />
   <frame tileid="2093" duration="70" />
   <frame tileid="2094" duration="70" />
  </animation>
 </tile>
 <tile id="2152">
  <animation>
   <frame tileid="2152" duration="70" />
   <frame tileid="2095" duration="70" />
   <frame tileid="2096" duration="70" />
   <frame tileid="2097" duration="70" />
  </animation>
 </tile>
 <tile id="2153">
  <animation>
   <frame tileid="2153" duration="70" />
   <frame tileid="2098" duration="70" />
   <frame tileid="2099" duration="70" />
   <frame tileid="2100" duration="70" />
  </animation>
 </tile>
 <tile id="2154">
  <animation>
   <frame tileid="2154" duration="70" />
   <frame tileid="2101" duration="70" />
   <frame tileid="2102" duration="70" />
   <frame tileid="2108" duration="70" />
  </animation>
 </tile>
 <tile id="2155">
  <animation>
   <frame tileid="2155" duration="70" />
   <frame tileid="2109" duration="70" />
   <frame tileid="2110" duration="70" />
   <frame tileid="2111" duration="70" />
  </animation>
 </tile>
 <tile id="2161">
  <animation>
   <frame tileid="2161" duration="70" />
   <frame tileid="2035" duration="70" />
   <frame tileid="2036" duration="70" />
   <frame tileid="2037" duration="70" />
  </animation>
 </tile>
 <tile id="2162">
  <animation>
   <frame tileid="2162" duration="70" />
   <frame tileid="2038" duration="70" />
   <frame tileid="2039" duration="70" />
   <frame tileid="2040" duration="70" />
  </animation>
 </tile>
 <tile id="2163">
  <animation>
   <frame tileid="2163" duration="70" />
   <frame tileid="2044" duration="70" />
   <frame tileid="2045" duration="70" />
   <frame tileid="2046" duration="70" />
  </animation>
 </tile>
 <tile id="2164">
  <animation>
   <frame tileid="2164" duration="70" />
   <frame tileid="2049" duration="70" />
   <frame tileid="2050" duration="70" />
   <frame tileid="2051" duration="70" />
  </animation>
 </tile>
 <tile id="2166">
  <animation>
   <frame tileid="2166" duration="70" />
   <frame tileid="2052" duration="70" />
   <frame tileid="2053" duration="70" />
   <frame tileid="2054" duration="70" />
  </animation>
 </tile>
 <tile id="2199">
  <animation>
   <frame tileid="2199" duration="70" />
   <frame tileid="2120" duration="70" />
   <frame tileid="2121" duration="70" />
   <frame tileid="2122" duration="70" />
  </animation>
 </tile>
 <tile id="2200">
  <animation>
   <frame tileid="2200" duration="70" />
   <frame tileid="2123" duration="70" />
   <frame tileid="2124" duration="70" />
   <frame tileid="2125" duration="70" />
  </animation>
 </tile>
 <tile id="2201">
  <animation>
   <frame tileid="2201" duration="70" />
   <frame tileid="2126" duration="70" />
   <frame tileid="2127" duration="70" />
   <frame tileid="2128" duration="70" />
  </animation>
 </tile>
 <tile id="2202">
  <animation>
   <frame tileid="2202" duration="70" />
   <frame tileid="2129" duration="70" />
   <frame tileid="2130" duration="70" />
   <frame tileid="2131" duration="70" />
  </animation>
 </tile>
 <tile id="2203">
  <animation>
   <frame tileid="2203" duration="70" />
   <frame tileid="2132" duration="70" />
   <frame tileid="2133" duration="70" />
   <frame tileid="2134" duration="70" />
  </animation>
 </tile>
 <tile id="2218">
  <animation>
   <frame tileid="2218" duration="190" />
   <frame tileid="2144" duration="190" />
   <frame tileid="2145" duration="190" />
   <frame tileid="2146" duration="190" />
  </animation>
 </tile>
 <tile id="2219">
  <animation>
   <frame tileid="2219" duration="190" />
   <frame tileid="2147" duration="190" />
   <frame tileid="2148" duration="190" />
   <frame tileid="2149" duration="190" />
  </animation>
 </tile>
 <tile id="2222">
  <animation>
   <frame tileid="2222" duration="190" />
   <frame tileid="2150" duration="190" />
   <frame tileid="2156" duration="190" />
   <frame tileid="2157" duration="190" />
  </animation>
 </tile>
 <tile id="2223">
  <animation>
   <frame tileid="2223" duration="190" />
   <frame tileid="2158" duration="190" />
   <frame tileid="2159" duration="190" />
   <frame tileid="2178" duration="190" />
  </animation>
 </tile>
 <tile id="2224">
  <animation>
   <frame tileid="2224" duration="190" />
   <frame tileid="2179" duration="190" />
   <frame tileid="2180" duration="190" />
   <frame tileid="2181" duration="190" />
  </animation>
 </tile>
 <tile id="2232">
  <animation>
   <frame tileid="2232" duration="190" />
   <frame tileid="2236" duration="190" />
   <frame tileid="2237" duration="190" />
   <frame tileid="2238" duration="190" />
  </animation>
 </tile>
 <tile id="2233">
  <animation>
   <frame tileid="2233" duration="190" />
   <frame tileid="2239" duration="190" />
   <frame tileid="2240" duration="190" />
   <frame tileid="2241" duration="190" />
  </animation>
 </tile>
 <tile id="2234">
  <animation>
   <frame tileid="2234" duration="190" />
   <frame tileid="2242" duration="190" />
   <frame tileid="2243" duration="190" />
   <frame tileid="2244" duration="190" />
  </animation>
 </tile>
 <tile id="2235">
  <animation>
   <frame tileid="2235" duration="190" />
   <frame tileid="2245" duration="190" />
   <frame tileid="2246" duration="190" />
   <frame tileid="2252" duration="190" />
  </animation>
 </tile>
 <tile id="2248">
  <animation>
   <frame tileid="2248" duration="70" />
   <frame tileid="2135" duration="70" />
   <frame tileid="2136" duration="70" />
   <frame tileid="2137" duration="70" />
  </animation>
 </tile>
 <tile id="2249">
  <animation>
   <frame tileid="2249" duration="70" />
   <frame tileid="2138" duration="70" />
   <frame tileid="2139" duration="70" />
   <frame tileid="2140" duration="70" />
  </animation>
 </tile>
 <tile id="2250">
  <animation>
   <frame tileid="2250" duration="70" />
   <frame tileid="2141" duration="70" />
   <frame tileid="2142" duration="70" />
   <frame tileid="2143" duration="70" />
  </animation>
 </tile>
 <tile id="2267">
  <animation>
   <frame tileid="2267" duration="190" />
   <frame tileid="2182" duration="190" />
   <frame tileid="2183" duration="190" />
   <frame tileid="2184" duration="190" />
  </animation>
 </tile>
 <tile id="2268">
  <animation>
   <frame tileid="2268" duration="190" />
   <frame tileid="2185" duration="190" />
   <frame tileid="2186" duration="190" />
   <frame tileid="2187" duration="190" />
  </animation>
 </tile>
 <tile id="2269">
  <animation>
   <frame tileid="2269" duration="190" />
   <frame tileid="2188" duration="190" />
   <frame tileid="2189" duration="190" />
   <frame tileid="2190" duration="190" />
  </animation>
 </tile>
 <tile id="2270">
  <animation>
   <frame tileid="2270" duration="190" />
   <frame tileid="2191" duration="190" />
   <frame tileid="2192" duration="190" />
   <frame tileid="2193" duration="190" />
  </animation>
 </tile>
 <tile id="2280">
  <animation>
   <frame tileid="2280" duration="190" />
   <frame tileid="2253" duration="190" />
   <frame tileid="2254" duration="190" />
   <frame tileid="2255" duration="190" />
  </animation>
 </tile>
 <tile id="2281">
  <animation>
   <frame tileid="2281" duration="190" />
   <frame tileid="2256" duration="190" />
   <frame tileid="2257" duration="190" />
   <frame tileid="2258" duration="190" />
  </animation>
 </tile>
 <tile id="2282">
  <animation>
   <frame tileid="2282" duration="190" />
   <frame tileid="2259" duration="190" />
   <frame tileid="2260" duration="190" />
   <frame tileid="2261" duration="190" />
  </animation>
 </tile>
 <tile id="2283">
  <animation>
   <frame tileid="2283" duration="190" />
   <frame tileid="2262" duration="190" />
   <frame tileid="2263" duration="190" />
   <frame tileid="2274" duration="190" />
  </animation>
 </tile>
 <tile id="2285">
  <animation>
   <frame tileid="2285" duration="190" />
   <frame tileid="2287" duration="190" />
   <frame tileid="2288" duration="190" />
   <frame tileid="2289" duration="190" />
  </animation>
 </tile>
 <tile id="2286">
  <animation>
   <frame tileid="2286" duration="190" />
   <frame tileid="2290" duration="190" />
   <frame tileid="2291" duration="190" />
   <frame tileid="2292" duration="190" />
  </animation>
 </tile>
 <tile id="2306">
  <animation>
   <frame tileid="2306" duration="110" />
   <frame tileid="2307" duration="110" />
   <frame tileid="2308" duration="110" />
   <frame tileid="2309" duration="110" />
  </animation>
 </tile>
 <tile id="2313">
  <animation>
   <frame tileid="2313" duration="190" />
   <frame tileid="2194" duration="190" />
   <frame tileid="2195" duration="190" />
   <frame tileid="2196" duration="190" />
  </animation>
 </tile>
 <tile id="2314">
  <animation>
   <frame tileid="2314" duration="190" />
   <frame tileid="2197" duration="190" />
   <frame tileid="2198" duration="190" />
   <frame tileid="2204" duration="190" />
  </animation>
 </tile>
 <tile id="2315">
  <animation>
   <frame tileid="2315" duration="190" />
   <frame tileid="2205" duration="190" />
   <frame tileid="2206" duration="190" />
   <frame tileid="2207" duration="190" />
  </animation>
 </tile>
 <tile id="2318">
  <animation>
   <frame tileid="2318" duration="190" />
   <frame tileid="2226" duration="190" />
   <frame tileid="2227" duration="190" />
   <frame tileid="2228" duration="190" />
  </animation>
 </tile>
 <tile id="2319">
  <animation>
   <frame tileid="2319" duration="190" />
   <frame tileid="2229" duration="190" />
   <frame tileid="2230" duration="190" />
   <frame tileid="2231" duration="190" />
  </animation>
 </tile>
 <tile id="2329">
  <animation>
   <frame tileid="2329" duration="190" />
   <frame tileid="2275" duration="190" />
   <frame tileid="2276" duration="190" />
   <frame tileid="2277" duration="190" />
  </animation>
 </tile>
 <tile id="2330">
  <animation>
   <frame tileid="2330" duration="190" />
   <frame tileid="2278" duration="190" />
   <frame tileid="2279" duration="190" />
   <frame tileid="2284" duration="190" />
  </animation>
 </tile>
 <tile id="2333">
  <animation>
   <frame tileid="2333" duration="190" />
   <frame tileid="2293" duration="190" />
   <frame tileid="2294" duration="190" />
   <frame tileid="2295" duration="190" />
  </animation>
 </tile>
 <tile id="2334">
  <animation>
   <frame tileid="2334" duration="190" />
   <frame tileid="2296" duration="190" />
   <frame tileid="2297" duration="190" />
   <frame tileid="2298" duration="190" />
  </animation>
 </tile>
 <tile id="2353">
  <animation>
   <frame tileid="2353" duration="110" />
   <frame tileid="2310" duration="110" />
   <frame tileid="2311" duration="110" />
   <frame tileid="2322" duration="110" />
  </animation>
 </tile>
 <tile id="2354">
  <animation>
   <frame tileid="2354" duration="110" />
   <frame tileid="2323" duration="110" />
   <frame tileid="2324" duration="110" />
   <frame tileid="2325" duration="110" />
  </animation>
 </tile>
 <tile id="2381">
  <animation>
   <frame tileid="2381" duration="190" />
   <frame tileid="2299" duration="190" />
   <frame tileid="2300" duration="190" />
   <frame tileid="2301" duration="190" />
  </animation>
 </tile>
 <tile id="2382">
  <animation>
   <frame tileid="2382" duration="190" />
   <frame tileid="2302" duration="190" />
   <frame tileid="2303" duration="190" />
   <frame tileid="2304" duration="190" />
  </animation>
 </tile>
 <tile id="2401">
  <animation>
   <frame tileid="2401" duration="110" />
   <frame tileid="2326" duration="110" />
   <frame tileid="2327" duration="110" />
   <frame tileid="2332" duration="110" />
  </animation>
 </tile>
 <tile id="2402">
  <animation>
   <frame tileid="2402" duration="110" />
   <frame tileid="2335" duration="110" />
   <frame tileid="2336" duration="110" />
   <frame tileid="2337" duration="110" />
  </animation>
 </tile>
 <tile id="2435">
  <animation>
   <frame tileid="2435" duration="110" />
   <frame tileid="2355" duration="110" />
   <frame tileid="2356" duration="110" />
   <frame tileid="2357" duration="110" />
  </animation>
 </tile>
 <tile id="2436">
  <animation>
   <frame tileid="2436" duration="110" />
   <frame tileid="2358" duration="110" />
   <frame tileid="2359" duration="110" />
   <frame tileid="2376" duration="110" />
  </animation>
 </tile>
 <tile id="2437">
  <animation>
   <frame tileid="2437" duration="110" />
   <frame tileid="2377" duration="110" />
   <frame tileid="2378" duration="110" />
   <frame tileid="2379" duration="110" />
  </animation>
 </tile>
 <tile id="2449">
  <animation>
   <frame tileid="2449" duration="110" />
   <frame tileid="2338" duration="110" />
   <frame tileid="2339" duration="110" />
   <frame tileid="2340" duration="110" />
  </animation>
 </tile>
 <tile id="2450">
  <animation>
   <frame tileid="2450" duration="110" />
   <frame tileid="2341" duration="110" />
   <frame tileid="2342" duration="110" />
   <frame tileid="2343" duration="110" />
  </animation>
 </tile>
 <tile id="2481">
  <animation>
   <frame tileid="2481" duration="110" />
   <frame tileid="2380" duration="110" />
   <frame tileid="2394" duration="110" />
   <frame tileid="2395" duration="110" />
  </animation>
 </tile>
 <tile id="2482">
  <animation>
   <frame tileid="2482" duration="110" />
   <frame tileid="2396" duration="110" />
   <frame tileid="2397" duration="110" />
   <frame tileid="2398" duration="110" />
  </animation>
 </tile>
 <tile id="2483">
  <animation>
   <frame tileid="2483" duration="110" />
   <frame tileid="2399" duration="110" />
   <frame tileid="2400" duration="110" />
   <frame tileid="2403" duration="110" />
  </animation>
 </tile>
 <tile id="2484">
  <animation>
   <frame tileid="2484" duration="110" />
   <frame tileid="2404" duration="110" />
   <frame tileid="2405" duration="110" />
   <frame tileid="2406" duration="110" />
  </animation>
 </tile>
 <tile id="2485">
  <animation>
   <frame tileid="2485" duration="110" />
   <frame tileid="2407" duration="110" />
   <frame tileid="2408" duration="110" />
   <frame tileid="2409" duration="110" />
  </animation>
 </tile>
 <tile id="2486">
  <animation>
   <frame tileid="2486" duration="110" />
   <frame tileid="2410" duration="110" />
   <frame tileid="2411" duration="110" />
   <frame tileid="2412" duration="110" />
  </animation>
 </tile>
 <tile id="2487">
  <animation>
   <frame tileid="2487" duration="110" />
   <frame tileid="2413" duration="110" />
   <frame tileid="2414" duration="110" />
   <frame tileid="2415" duration="110" />
  </animation>
 </tile>
 <tile id="2497">
  <animation>
   <frame tileid="2497" duration="110" />
   <frame tileid="2344" duration="110" />
   <frame tileid="2345" duration="110" />
   <frame tileid="2346" duration="110" />
  </animation>
 </tile>
 <tile id="2498">
  <animation>
   <frame tileid="2498" duration="110" />
   <frame tileid="2347" duration="110" />
   <frame tileid="2348" duration="110" />
   <frame tileid="2349" duration="110" />
  </animation>
 </tile>
 <tile id="2529">
  <animation>
   <frame tileid="2529" duration="110" />
   <frame tileid="2416" duration="110" />
   <frame tileid="2417" duration="110" />
   <frame tileid="2424" duration="110" />
  </animation>
 </tile>
 <tile id="2530">
  <animation>
   <frame tileid="2530" duration="110" />
   <frame tileid="2425" duration="110" />
   <frame tileid="2426" duration="110" />
   <frame tileid="2427" duration="110" />
  </animation>
 </tile>
 <tile id="2531">
  <animation>
   <frame tileid="2531" duration="110" />
   <frame tileid="2428" duration="110" />
   <frame tileid="2442" duration="110" />
   <frame tileid="2443" duration="110" />
  </animation>
 </tile>
 <tile id="2532">
  <animation>
   <frame tileid="2532" duration="110" />
   <frame tileid="2444" duration="110" />
   <frame tileid="2445" duration="110" />
   <frame tileid="2446" duration="110" />
  </animation>
 </tile>
 <tile id="2533">
  <animation>
   <frame tileid="2533" duration="110" />
   <frame tileid="2447" duration="110" />
   <frame tileid="2448" duration="110" />
   <frame tileid="2451" duration="110" />
  </animation>
 </tile>
 <tile id="2534">
  <animation>
   <frame tileid="2534" duration="110" />
   <frame tileid="2452" duration="110" />
   <frame tileid="2453" duration="110" />
   <frame tileid="2454" duration="110" />
  </animation>
 </tile>
 <tile id="2535">
  <animation>
   <frame tileid="2535" duration="110" />
   <frame tileid="2455" duration="110" />
   <frame tileid="2456" duration="110" />
   <frame tileid="2457" duration="110" />
  </animation>
 </tile>
 <tile id="2546">
  <animation>
   <frame tileid="2546" duration="110" />
   <frame tileid="2350" duration="110" />
   <frame tileid="2351" duration="110" />
   <frame tileid="2352" duration="110" />
  </animation>
 </tile>
 <tile id="2576">
  <animation>
   <frame tileid="2576" duration="110" />
   <frame tileid="2458" duration="110" />
   <frame tileid="2459" duration="110" />
   <frame tileid="2460" duration="110" />
  </animation>
 </tile>
 <tile id="2577">
  <animation>
   <frame tileid="2577" duration="110" />
   <frame tileid="2461" duration="110" />
   <frame tileid="2462" duration="110" />
   <frame tileid="2463" duration="110" />
  </animation>
 </tile>
 <tile id="2578">
  <animation>
   <frame tileid="2578" duration="110" />
   <frame tileid="2464" duration="110" />
   <frame tileid="2465" duration="110" />
   <frame tileid="2472" duration="110" />
  </animation>
 </tile>
 <tile id="2579">
  <animation>
   <frame tileid="2579" duration="110" />
   <frame tileid="2473" duration="110" />
   <frame tileid="2474" duration="110" />
   <frame tileid="2475" duration="110" />
  </animation>
 </tile>
 <tile id="2580">
  <animation>
   <frame tileid="2580" duration="110" />
   <frame tileid="2476" duration="110" />
   <frame tileid="2477" duration="110" />
   <frame tileid="2478" duration="110" />
  </animation>
 </tile>
 <tile id="2581">
  <animation>
   <frame tileid="2581" duration="110" />
   <frame tileid="2490" duration="110" />
   <frame tileid="2491" duration="110" />
   <frame tileid="2492" duration="110" />
  </animation>
 </tile>
 <tile id="2582">
  <animation>
   <frame tileid="2582" duration="110" />
   <frame tileid="2493" duration="110" />
   <frame tileid="2494" duration="110" />
   <frame tileid="2495" duration="110" />
  </animation>
 </tile>
 <tile id="2583">
  <animation>
   <frame tileid="2583" duration="110" />
   <frame tileid="2496" duration="110" />
   <frame tileid="2499" duration="110" />
   <frame tileid="2500" duration="110" />
  </animation>
 </tile>
 <tile id="2584">
  <animation>
   <frame tileid="2584" duration="110" />
   <frame tileid="2501" duration="110" />
   <frame tileid="2502" duration="110" />
   <frame tileid="2503" duration="110" />
  </animation>
 </tile>
 <tile id="2624">
  <animation>
   <frame tileid="2624" duration="110" />
   <frame tileid="2504" duration="110" />
   <frame tileid="2505" duration="110" />
   <frame tileid="2506" duration="110" />
  </animation>
 </tile>
 <tile id="2625">
  <animation>
   <frame tileid="2625" duration="110" />
   <frame tileid="2507" duration="110" />
   <frame tileid="2508" duration="110" />
   <frame tileid="2509" duration="110" />
  </animation>
 </tile>
 <tile id="2626">
  <animation>
   <frame tileid="2626" duration="110" />
   <frame tileid="2510" duration="110" />
   <frame tileid="2511" duration="110" />
   <frame tileid="2512" duration="110" />
  </animation>
 </tile>
 <tile id="2627">
  <animation>
   <frame tileid="2627" duration="110" />
   <frame tileid="2513" duration="110" />
   <frame tileid="2520" duration="110" />
   <frame tileid="2521" duration="110" />
  </animation>
 </tile>
 <tile id="2629">
  <animation>
   <frame tileid="2629" duration="110" />
   <frame tileid="2522" duration="110" />
   <frame tileid="2523" duration="110" />
   <frame tileid="2524" duration="110" />
  </animation>
 </tile>
 <tile id="2630">
  <animation>
   <frame tileid="2630" duration="110" />
   <frame tileid="2525" duration="110" />
   <frame tileid="2526" duration="110" />
   <frame tileid="2538" duration="110" />
  </animation>
 </tile>
 <tile id="2631">
  <animation>
   <frame tileid="2631" duration="110" />
   <frame tileid="2539" duration="110" />
   <frame tileid="2540" duration="110" />
   <frame tileid="2541" duration="110" />
  </animation>
 </tile>
 <tile id="2632">
  <animation>
   <frame tileid="2632" duration="110" />
   <frame tileid="2542" duration="110" />
   <frame tileid="2543" duration="110" />
   <frame tileid="2544" duration="110" />
  </animation>
 </tile>
 <tile id="2672">
  <animation>
   <frame tileid="2672" duration="110" />
   <frame tileid="2547" duration="110" />
   <frame tileid="2548" duration="110" />
   <frame tileid="2549" duration="110" />
  </animation>
 </tile>
 <tile id="2673">
  <animation>
   <frame tileid="2673" duration="110" />
   <frame tileid="2550" duration="110" />
   <frame tileid="2551" duration="110" />
   <frame tileid="2552" duration="110" />
  </animation>
 </tile>
 <tile id="2674">
  <animation>
   <frame tileid="2674" duration="110" />
   <frame tileid="2553" duration="110" />
   <frame tileid="2554" duration="110" />
   <frame tileid="2555" duration="110" />
  </animation>
 </tile>
 <tile id="2675">
  <animation>
   <frame tileid="2675" duration="110" />
   <frame tileid="2556" duration="110" />
   <frame tileid="2557" duration="110" />
   <frame tileid="2558" duration="110" />
  </animation>
 </tile>
 <tile id="2676">
  <animation>
   <frame tileid="2676" duration="110" />
   <frame tileid="2559" duration="110" />
   <frame tileid="2560" duration="110" />
   <frame tileid="2561" duration="110" />
  </animation>
 </tile>
 <tile id="2677">
  <animation>
   <frame tileid="2677" duration="110" />
   <frame tileid="2568" duration="110" />
   <frame tileid="2569" duration="110" />
   <frame tileid="2570" duration="110" />
  </animation>
 </tile>
 <tile id="2678">
  <animation>
   <frame tileid="2678" duration="110" />
   <frame tileid="2571" duration="110" />
   <frame tileid="2572" duration="110" />
   <frame tileid="2573" duration="110" />
  </animation>
 </tile>
 <tile id="2679">
  <animation>
   <frame tileid="2679" duration="110" />
   <frame tileid="2574" duration="110" />
   <frame tileid="2586" duration="110" />
   <frame tileid="2587" duration="110" />
  </animation>
 </tile>
 <tile id="2680">
  <animation>
   <frame tileid="2680" duration="110" />
   <frame tileid="2588" duration="110" />
   <frame tileid="2589" duration="110" />
   <frame tileid="2590" duration="110" />
  </animation>
 </tile>
 <tile id="2721">
  <animation>
   <frame tileid="2721" duration="110" />
   <frame tileid="2591" duration="110" />
   <frame tileid="2592" duration="110" />
   <frame tileid="2593" duration="110" />
  </animation>
 </tile>
 <tile id="2722">
  <animation>
   <frame tileid="2722" duration="110" />
   <frame tileid="2594" duration="110" />
   <frame tileid="2595" duration="110" />
   <frame tileid="2596" duration="110" />
  </animation>
 </tile>
 <tile id="2723">
  <animation>
   <frame tileid="2723" duration="110" />
   <frame tileid="2597" duration="110" />
   <frame tileid="2598" duration="110" />
   <frame tileid="2599" duration="110" />
  </animation>
 </tile>
 <tile id="2724">
  <animation>
   <frame tileid="2724" duration="110" />
   <frame tileid="2600" duration="110" />
   <frame tileid="2601" duration="110" />
   <frame tileid="2602" duration="110" />
  </animation>
 </tile>
 <tile id="2725">
  <animation>
   <frame tileid="2725" duration="110" />
   <frame tileid="2603" duration="110" />
   <frame tileid="2604" duration="110" />
   <frame tileid="2605" duration="110" />
  </animation>
 </tile>
 <tile id="2726">
  <animation>
   <frame tileid="2726" duration="110" />
   <frame tileid="2606" duration="110" />
   <frame tileid="2607" duration="110" />
   <frame tileid="2608" duration="110" />
  </animation>
 </tile>
 <tile id="2727">
  <animation>
   <frame tileid="2727" duration="110" />
   <frame tileid="2609" duration="110" />
   <frame tileid="2616" duration="110" />
   <frame tileid="2617" duration="110" />
  </animation>
 </tile>
 <tile id="2769">
  <animation>
   <frame tileid="2769" duration="110" />
   <frame tileid="2618" duration="110" />
   <frame tileid="2619" duration="110" />
   <frame tileid="2620" duration="110" />
  </animation>
 </tile>
 <tile id="2770">
  <animation>
   <frame tileid="2770" duration="110" />
   <frame tileid="2621" duration="110" />
   <frame tileid="2622" duration="110" />
   <frame tileid="2634" duration="110" />
  </animation>
 </tile>
 <tile id="2771">
  <animation>
   <frame tileid="2771" duration="110" />
   <frame tileid="2635" duration="110" />
   <frame tileid="2636" duration="110" />
   <frame tileid="2637" duration="110" />
  </animation>
 </tile>
 <tile id="2772">
  <animation>
   <frame tileid="2772" duration="110" />
   <frame tileid="2638" duration="110" />
   <frame tileid="2639" duration="110" />
   <frame tileid="2640" duration="110" />
  </animation>
 </tile>
 <tile id="2773">
  <animation>
   <frame tileid="2773" duration="110" />
   <frame tileid="2641" duration="110" />
   <frame tileid="2642" duration="110" />
   <frame tileid="2643" duration="110" />
  </animation>
 </tile>
 <tile id="2774">
  <animation>
   <frame tileid="2774" duration="110" />
   <frame tileid="2644" duration="110" />
   <frame tileid="2645" duration="110" />
   <frame tileid="2646" duration="110" />
  </animation>
 </tile>
 <tile id="2775">
  <animation>
   <frame tileid="2775" duration="110" />
   <frame tileid="2647" duration="110" />
   <frame tileid="2648" duration="110" />
   <frame tileid="2649" duration="110" />
  </animation>
 </tile>
 <tile id="2819">
  <animation>
   <frame tileid="2819" duration="110" />
   <frame tileid="2650" duration="110" />
   <frame tileid="2651" duration="110" />
   <frame tileid="2652" duration="110" />
  </animation>
 </tile>
 <tile id="2820">
  <animation>
   <frame tileid="2820" duration="110" />
   <frame tileid="2653" duration="110" />
   <frame tileid="2654" duration="110" />
   <frame tileid="2655" duration="110" />
  </animation>
 </tile>
 <tile id="2821">
  <animation>
   <frame tileid="2821" duration="110" />
   <frame tileid="2656" duration="110" />
   <frame tileid="2657" duration="110" />
   <frame tileid="2658" duration="110" />
  </animation>
 </tile>
 <tile id="2851">
  <animation>
   <frame tileid="2851" duration="70" />
   <frame tileid="2854" duration="70" />
   <frame tileid="2855" duration="70" />
   <frame tileid="2856" duration="70" />
   <frame tileid="2857" duration="70" />
   <frame tileid="2858" duration="70" />
  </animation>
 </tile>
 <tile id="2852">
  <animation>
   <frame tileid="2852" duration="70" />
   <frame tileid="2859" duration="70" />
   <frame tileid="2860" duration="70" />
   <frame tileid="2861" duration="70" />
   <frame tileid="2862" duration="70" />
   <frame tileid="2874" duration="70" />
  </animation>
 </tile>
 <tile id="2853">
  <animation>
   <frame tileid="2853" duration="70" />
   <frame tileid="2875" duration="70" />
   <frame tileid="2876" duration="70" />
   <frame tileid="2877" duration="70" />
   <frame tileid="2878" duration="70" />
   <frame tileid="2879" duration="70" />
  </animation>
 </tile>
 <tile id="2899">
  <animation>
   <frame tileid="2899" duration="70" />
   <frame tileid="2880" duration="70" />
   <frame tileid="2881" duration="70" />
   <frame tileid="2882" duration="70" />
   <frame tileid="2883" duration="70" />
   <frame tileid="2884" duration="70" />
  </animation>
 </tile>
 <tile id="2900">
  <animation>
   <frame tileid="2900" duration="70" />
   <frame tileid="2885" duration="70" />
   <frame tileid="2886" duration="70" />
   <frame tileid="2887" duration="70" />
   <frame tileid="2888" duration="70" />
   <frame tileid="2889" duration="70" />
  </animation>
 </tile>
 <tile id="2901">
  <animation>
   <frame tileid="2901" duration="70" />
   <frame tileid="2890" duration="70" />
   <frame tileid="2891" duration="70" />
   <frame tileid="2892" duration="70" />
   <frame tileid="2893" duration="70" />
   <frame tileid="2894" duration="70" />
  </animation>
 </tile>
 <tile id="2913">
  <animation>
   <frame tileid="2913" duration="80" />
   <frame tileid="2918" duration="80" />
   <frame tileid="2919" duration="80" />
   <frame tileid="2920" duration="80" />
   <frame tileid="2921" duration="80" />
   <frame tileid="2922" duration="80" />
  </animation>
 </tile>
 <tile id="2914">
  <animation>
   <frame tileid="2914" duration="80" />
   <frame tileid="2923" duration="80" />
   <frame tileid="2924" duration="80" />
   <frame tileid="2925" duration="80" />
   <frame tileid="2926" duration="80" />
   <frame tileid="2927" duration="80" />
  </animation>
 </tile>
 <tile id="2915">
  <animation>
   <frame tileid="2915" duration="80" />
   <frame tileid="2928" duration="80" />
   <frame tileid="2929" duration="80" />
   <frame tileid="2930" duration="80" />
   <frame tileid="2931" duration="80" />
   <frame tileid="2932" duration="80" />
  </animation>
 </tile>
 <tile id="2916">
  <animation>
   <frame tileid="2916" duration="80" />
   <frame tileid="2933" duration="80" />
   <frame tileid="2934" duration="80" />
   <frame tileid="2935" duration="80" />
   <frame tileid="2936" duration="80" />
   <frame tileid="2937" duration="80" />
  </animation>
 </tile>
 <tile id="2917">
  <animation>
   <frame tileid="2917" duration="80" />
   <frame tileid="2938" duration="80" />
   <frame tileid="2939" duration="80" />
   <frame tileid="2940" duration="80" />
   <frame tileid="2941" duration="80" />
   <frame tileid="2942" duration="80" />
  </animation>
 </tile>
 <tile id="2947">
  <animation>
   <frame tileid="2947" duration="70" />
   <frame tileid="2895" duration="70" />
   <frame tileid="2896" duration="70" />
   <frame tileid="2897" duration="70" />
   <frame tileid="2898" duration="70" />
   <frame tileid="2902" duration="70" />
  </animation>
 </tile>
 <tile id="2948">
  <animation>
   <frame tileid="2948" duration="70" />
   <frame tileid="2903" duration="70" />
   <frame tileid="2904" duration="70" />
   <frame tileid="2905" duration="70" />
   <frame tileid="2906" duration="70" />
   <frame tileid="2907" duration="70" />
  </animation>
 </tile>
 <tile id="2949">
  <animation>
   <frame tileid="2949" duration="70" />
   <frame tileid="2908" duration="70" />
   <frame tileid="2909" duration="70" />
   <frame tileid="2910" duration="70" />
   <frame tileid="2911" duration="70" />
   <frame tileid="2912" duration="70" />
  </animation>
 </tile>
 <tile id="2961">
  <animation>
   <frame tileid="2961" duration="80" />
   <frame tileid="2943" duration="80" />
   <frame tileid="2944" duration="80" />
   <frame tileid="2945" duration="80" />
   <frame tileid="2946" duration="80" />
   <frame tileid="2950" duration="80" />
  </animation>
 </tile>
 <tile id="2962">
  <animation>
   <frame tileid="2962" duration="80" />
   <frame tileid="2951" duration="80" />
   <frame tileid="2952" duration="80" />
   <frame tileid="2953" duration="80" />
   <frame tileid="2954" duration="80" />
   <frame tileid="2955" duration="80" />
  </animation>
 </tile>
 <tile id="2963">
  <animation>
   <frame tileid="2963" duration="80" />
   <frame tileid="2956" duration="80" />
   <frame tileid="2957" duration="80" />
   <frame tileid="2958" duration="80" />
   <frame tileid="2959" duration="80" />
   <frame tileid="2960" duration="80" />
  </animation>
 </tile>
 <tile id="2964">
  <animation>
   <frame tileid="2964" duration="80" />
   <frame tileid="2966" duration="80" />
   <frame tileid="2967" duration="80" />
   <frame tileid="2968" duration="80" />
   <frame tileid="2969" duration="80" />
   <frame tileid="2970" duration="80" />
  </animation>
 </tile>
 <tile id="2965">
  <animation>
   <frame tileid="2965" duration="80" />
   <frame tileid="2971" duration="80" />
   <frame tileid="2972" duration="80" />
   <frame tileid="2973" duration="80" />
   <frame tileid="2974" duration="80" />
   <frame tileid="2975" duration="80" />
  </animation>
 </tile>
</tileset>
