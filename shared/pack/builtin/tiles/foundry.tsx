<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="foundry" tilewidth="16" tileheight="16" tilecount="3552" columns="48">
 <image source="foundry.png" width="768" height="1184" />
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
 <tile id="309" type="brick" />
 <tile id="310" type="bonus">
  <properties>
   <property name="holds" value="coin" />
  </properties>
  <animation>
   <frame tileid="310" duration="100" />
   <frame tileid="311" duration="100" />
   <frame tileid="312" duration="100" />
   <frame tileid="313" duration="100" />
   <frame tileid="314" duration="100" />
   <frame tileid="315" duration="100" />
   <frame tileid="316" duration="100" />
   <frame tileid="317" duration="100" />
  </animation>
 </tile>
 <tile id="318" type="bonus">
  <properties>
   <property name="holds" value="mushroom" />
  </properties>
  <animation>
   <frame tileid="318" duration="100" />
   <frame tileid="319" duration="100" />
   <frame tileid="320" duration="100" />
   <frame tileid="321" duration="100" />
   <frame tileid="322" duration="100" />
   <frame tileid="323" duration="100" />
   <frame tileid="324" duration="100" />
   <frame tileid="325" duration="100" />
  </animation>
 </tile>
 <tile id="326" type="solid" />
 <tile id="327" type="solid" />
 <tile id="328" type="solid" />
 <tile id="329" type="solid" />
 <tile id="330" type="solid" />
 <tile id="331" type="solid" />
 <tile id="332" type="solid" />
 <tile id="333" type="water">
  <animation>
   <frame tileid="333" duration="140" />
   <frame tileid="335" duration="140" />
   <frame tileid="336" duration="140" />
   <frame tileid="337" duration="140" />
   <frame tileid="338" duration="140" />
   <frame tileid="345" duration="140" />
   <frame tileid="346" duration="140" />
   <frame tileid="347" duration="140" />
  </animation>
 </tile>
 <tile id="334" type="water">
  <animation>
   <frame tileid="334" duration="140" />
   <frame tileid="348" duration="140" />
   <frame tileid="349" duration="140" />
   <frame tileid="350" duration="140" />
   <frame tileid="357" duration="140" />
   <frame tileid="358" duration="140" />
   <frame tileid="359" duration="140" />
   <frame tileid="360" duration="140" />
  </animation>
 </tile>
 <tile id="339" type="solid" />
 <tile id="340" type="solid" />
 <tile id="341" type="solid" />
 <tile id="342" type="solid" />
 <tile id="343" type="solid" />
 <tile id="344" type="solid" />
 <tile id="351" type="solid" />
 <tile id="352" type="solid" />
 <tile id="353" type="solid" />
 <tile id="354" type="solid" />
 <tile id="355" type="solid" />
 <tile id="356" type="solid" />
 <tile id="374" type="solid" />
 <tile id="375" type="solid" />
 <tile id="376" type="solid" />
 <tile id="377" type="solid" />
 <tile id="379" type="solid" />
 <tile id="380" type="ladder" />
 <tile id="381" type="water">
  <animation>
   <frame tileid="381" duration="140" />
   <frame tileid="361" duration="140" />
   <frame tileid="362" duration="140" />
   <frame tileid="363" duration="140" />
   <frame tileid="364" duration="140" />
   <frame tileid="365" duration="140" />
   <frame tileid="366" duration="140" />
   <frame tileid="367" duration="140" />
  </animation>
 </tile>
 <tile id="382" type="water">
  <animation>
   <frame tileid="382" duration="140" />
   <frame tileid="368" duration="140" />
   <frame tileid="369" duration="140" />
   <frame tileid="370" duration="140" />
   <frame tileid="371" duration="140" />
   <frame tileid="372" duration="140" />
   <frame tileid="373" duration="140" />
   <frame tileid="378" duration="140" />
  </animation>
 </tile>
 <tile id="383" type="spikes" />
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
 <tile id="398" type="platform" />
 <tile id="399" type="platform" />
 <tile id="400" type="platform" />
 <tile id="401" type="water">
  <animation>
   <frame tileid="401" duration="140" />
   <frame tileid="405" duration="140" />
   <frame tileid="406" duration="140" />
   <frame tileid="407" duration="140" />
   <frame tileid="408" duration="140" />
   <frame tileid="409" duration="140" />
   <frame tileid="410" duration="140" />
   <frame tileid="411" duration="140" />
  </animation>
 </tile>
 <tile id="402" type="water">
  <animation>
   <frame tileid="402" duration="140" />
   <frame tileid="412" duration="140" />
   <frame tileid="413" duration="140" />
   <frame tileid="414" duration="140" />
   <frame tileid="415" duration="140" />
   <frame tileid="416" duration="140" />
   <frame tileid="417" duration="140" />
   <frame tileid="418" duration="140" />
  </animation>
 </tile>
 <tile id="403" type="water">
  <animation>
   <frame tileid="403" duration="140" />
   <frame tileid="419" duration="140" />
   <frame tileid="420" duration="140" />
   <frame tileid="421" duration="140" />
   <frame tileid="422" duration="140" />
   <frame tileid="423" duration="140" />
   <frame tileid="424" duration="140" />
   <frame tileid="425" duration="140" />
  </animation>
 </tile>
 <tile id="404" type="water">
  <animation>
   <frame tileid="404" duration="140" />
   <frame tileid="426" duration="140" />
   <frame tileid="427" duration="140" />
   <frame tileid="429" duration="140" />
   <frame tileid="430" duration="140" />
   <frame tileid="431" duration="140" />
   <frame tileid="446" duration="140" />
   <frame tileid="447" duration="140" />
  </animation>
 </tile>
 <tile id="428" type="ladder" />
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
 <tile id="449" type="water">
  <animation>
   <frame tileid="449" duration="140" />
   <frame tileid="448" duration="140" />
   <frame tileid="453" duration="140" />
   <frame tileid="454" duration="140" />
   <frame tileid="455" duration="140" />
   <frame tileid="456" duration="140" />
   <frame tileid="457" duration="140" />
   <frame tileid="458" duration="140" />
  </animation>
 </tile>
 <tile id="450" type="water">
  <animation>
   <frame tileid="450" duration="140" />
   <frame tileid="459" duration="140" />
   <frame tileid="460" duration="140" />
   <frame tileid="461" duration="140" />
   <frame tileid="462" duration="140" />
   <frame tileid="463" duration="140" />
   <frame tileid="464" duration="140" />
   <frame tileid="465" duration="140" />
  </animation>
 </tile>
 <tile id="451" type="water">
  <animation>
   <frame tileid="451" duration="140" />
   <frame tileid="466" duration="140" />
   <frame tileid="467" duration="140" />
   <frame tileid="468" duration="140" />
   <frame tileid="469" duration="140" />
   <frame tileid="470" duration="140" />
   <frame tileid="471" duration="140" />
   <frame tileid="472" duration="140" />
  </animation>
 </tile>
 <tile id="452" type="water">
  <animation>
   <frame tileid="452" duration="140" />
   <frame tileid="473" duration="140" />
   <frame tileid="474" duration="140" />
   <frame tileid="475" duration="140" />
   <frame tileid="476" duration="140" />
   <frame tileid="477" duration="140" />
   <frame tileid="478" duration="140" />
   <frame tileid="479" duration="140" />
  </animation>
 </tile>
 <tile id="497" type="water">
  <animation>
   <frame tileid="497" duration="140" />
   <frame tileid="480" duration="140" />
   <frame tileid="481" duration="140" />
   <frame tileid="482" duration="140" />
   <frame tileid="483" duration="140" />
   <frame tileid="484" duration="140" />
   <frame tileid="485" duration="140" />
   <frame tileid="486" duration="140" />
  </animation>
 </tile>
 <tile id="498" type="water">
  <animation>
   <frame tileid="498" duration="140" />
   <frame tileid="487" duration="140" />
   <frame tileid="488" duration="140" />
   <frame tileid="489" duration="140" />
   <frame tileid="490" duration="140" />
   <frame tileid="491" duration="140" />
   <frame tileid="492" duration="140" />
   <frame tileid="493" duration="140" />
  </animation>
 </tile>
 <tile id="499" type="water">
  <animation>
   <frame tileid="499" duration="140" />
   <frame tileid="494" duration="140" />
   <frame tileid="495" duration="140" />
   <frame tileid="496" duration="140" />
   <frame tileid="501" duration="140" />
   <frame tileid="502" duration="140" />
   <frame tileid="503" duration="140" />
   <frame tileid="504" duration="140" />
  </animation>
 </tile>
 <tile id="500" type="water">
  <animation>
   <frame tileid="500" duration="140" />
   <frame tileid="505" duration="140" />
   <frame tileid="506" duration="140" />
   <frame tileid="507" duration="140" />
   <frame tileid="508" duration="140" />
   <frame tileid="509" duration="140" />
   <frame tileid="510" duration="140" />
   <frame tileid="511" duration="140" />
  </animation>
 </tile>
 <tile id="512" type="water">
  <animation>
   <frame tileid="512" duration="60" />
   <frame tileid="513" duration="60" />
   <frame tileid="514" duration="60" />
   <frame tileid="515" duration="60" />
   <frame tileid="516" duration="60" />
   <frame tileid="517" duration="60" />
   <frame tileid="518" duration="60" />
   <frame tileid="519" duration="60" />
  </animation>
 </tile>
 <tile id="560" type="water">
  <animation>
   <frame tileid="560" duration="60" />
   <frame tileid="520" duration="60" />
   <frame tileid="521" duration="60" />
   <frame tileid="522" duration="60" />
   <frame tileid="523" duration="60" />
   <frame tileid="524" duration="60" />
   <frame tileid="525" duration="60" />
   <frame tileid="526" duration="60" />
  </animation>
 </tile>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="70" />
   <frame tileid="558" duration="70" />
   <frame tileid="559" duration="70" />
   <frame tileid="567" duration="70" />
   <frame tileid="568" duration="70" />
   <frame tileid="569" duration="70" />
   <frame tileid="570" duration="70" />
   <frame tileid="571" duration="70" />
  </animation>
 </tile>
 <tile id="565">
  <animation>
   <frame tileid="565" duration="70" />
   <frame tileid="572" duration="70" />
   <frame tileid="573" duration="70" />
   <frame tileid="574" duration="70" />
   <frame tileid="575" duration="70" />
   <frame tileid="576" duration="70" />
   <frame tileid="577" duration="70" />
   <frame tileid="578" duration="70" />
  </animation>
 </tile>
 <tile id="566">
  <animation>
   <frame tileid="566" duration="70" />
   <frame tileid="579" duration="70" />
   <frame tileid="580" duration="70" />
   <frame tileid="581" duration="70" />
   <frame tileid="584" duration="70" />
   <frame tileid="585" duration="70" />
   <frame tileid="586" duration="70" />
   <frame tileid="587" duration="70" />
  </animation>
 </tile>
 <tile id="612">
  <animation>
   <frame tileid="612" duration="70" />
   <frame tileid="588" duration="70" />
   <frame tileid="589" duration="70" />
   <frame tileid="590" duration="70" />
   <frame tileid="591" duration="70" />
   <frame tileid="592" duration="70" />
   <frame tileid="596" duration="70" />
   <frame tileid="597" duration="70" />
  </animation>
 </tile>
 <tile id="613">
  <animation>
   <frame tileid="613" duration="70" />
   <frame tileid="598" duration="70" />
   <frame tileid="599" duration="70" />
   <frame tileid="600" duration="70" />
   <frame tileid="601" duration="70" />
   <frame tileid="602" duration="70" />
   <frame tileid="603" duration="70" />
   <frame tileid="604" duration="70" />
  </animation>
 </tile>
 <tile id="614">
  <animation>
   <frame tileid="614" duration="70" />
   <frame tileid="605" duration="70" />
   <frame tileid="606" duration="70" />
   <frame tileid="607" duration="70" />
   <frame tileid="608" duration="70" />
   <frame tileid="609" duration="70" />
   <frame tileid="610" duration="70" />
   <frame tileid="611" duration="70" />
  </animation>
 </tile>
 <tile id="615">
  <animation>
   <frame tileid="615" duration="140" />
   <frame tileid="618" duration="140" />
   <frame tileid="619" duration="140" />
   <frame tileid="620" duration="140" />
   <frame tileid="621" duration="140" />
   <frame tileid="622" duration="140" />
   <frame tileid="623" duration="140" />
   <frame tileid="624" duration="140" />
  </animation>
 </tile>
 <tile id="617">
  <animation>
   <frame tileid="617" duration="140" />
   <frame tileid="625" duration="140" />
   <frame tileid="626" duration="140" />
   <frame tileid="627" duration="140" />
   <frame tileid="628" duration="140" />
   <frame tileid="629" duration="140" />
   <frame tileid="630" duration="140" />
   <frame tileid="631" duration="140" />
  </animation>
 </tile>
 <tile id="663">
  <animation>
   <frame tileid="663" duration="140" />
   <frame tileid="632" duration="140" />
   <frame tileid="633" duration="140" />
   <frame tileid="634" duration="140" />
   <frame tileid="635" duration="140" />
   <frame tileid="636" duration="140" />
   <frame tileid="637" duration="140" />
   <frame tileid="638" duration="140" />
  </animation>
 </tile>
 <tile id="664">
  <animation>
   <frame tileid="664" duration="140" />
   <frame tileid="639" duration="140" />
   <frame tileid="640" duration="140" />
   <frame tileid="641" duration="140" />
   <frame tileid="642" duration="140" />
   <frame tileid="643" duration="140" />
   <frame tileid="644" duration="140" />
   <frame tileid="645" duration="140" />
  </animation>
 </tile>
 <tile id="665">
  <animation>
   <frame tileid="665" duration="140" />
   <frame tileid="646" duration="140" />
   <frame tileid="647" duration="140" />
   <frame tileid="648" duration="140" />
   <frame tileid="649" duration="140" />
   <frame tileid="650" duration="140" />
   <frame tileid="651" duration="140" />
   <frame tileid="652" duration="140" />
  </animation>
 </tile>
 <tile id="1289">
  <animation>
   <frame tileid="1289" duration="120" />
   <frame tileid="661" duration="120" />
   <frame tileid="662" duration="120" />
   <frame tileid="671" duration="120" />
  </animation>
 </tile>
 <tile id="1290">
  <animation>
   <frame tileid="1290" duration="120" />
   <frame tileid="700" duration="120" />
   <frame tileid="713" duration="120" />
   <frame tileid="719" duration="120" />
  </animation>
 </tile>
 <tile id="1337">
  <animation>
   <frame tileid="1337" duration="120" />
   <frame tileid="748" duration="120" />
   <frame tileid="754" duration="120" />
   <frame tileid="761" duration="120" />
  </animation>
 </tile>
 <tile id="1338">
  <animation>
   <frame tileid="1338" duration="120" />
   <frame tileid="767" duration="120" />
   <frame tileid="796" duration="120" />
   <frame tileid="802" duration="120" />
  </animation>
 </tile>
 <tile id="1394">
  <animation>
   <frame tileid="1394" duration="120" />
   <frame tileid="809" duration="120" />
   <frame tileid="815" duration="120" />
   <frame tileid="844" duration="120" />
  </animation>
 </tile>
 <tile id="1397">
  <animation>
   <frame tileid="1397" duration="120" />
   <frame tileid="1323" duration="120" />
   <frame tileid="1324" duration="120" />
   <frame tileid="1325" duration="120" />
   <frame tileid="1334" duration="120" />
   <frame tileid="1335" duration="120" />
  </animation>
 </tile>
 <tile id="1398">
  <animation>
   <frame tileid="1398" duration="120" />
   <frame tileid="1336" duration="120" />
   <frame tileid="1339" duration="120" />
   <frame tileid="1340" duration="120" />
   <frame tileid="1341" duration="120" />
   <frame tileid="1353" duration="120" />
  </animation>
 </tile>
 <tile id="1399">
  <animation>
   <frame tileid="1399" duration="120" />
   <frame tileid="1371" duration="120" />
   <frame tileid="1372" duration="120" />
   <frame tileid="1373" duration="120" />
   <frame tileid="1374" duration="120" />
   <frame tileid="1375" duration="120" />
  </animation>
 </tile>
 <tile id="1400">
  <animation>
   <frame tileid="1400" duration="120" />
   <frame tileid="1382" duration="120" />
   <frame tileid="1383" duration="120" />
   <frame tileid="1384" duration="120" />
   <frame tileid="1385" duration="120" />
   <frame tileid="1386" duration="120" />
  </animation>
 </tile>
 <tile id="1442">
  <animation>
   <frame tileid="1442" duration="120" />
   <frame tileid="850" duration="120" />
   <frame tileid="857" duration="120" />
   <frame tileid="863" duration="120" />
  </animation>
 </tile>
 <tile id="1445">
  <animation>
   <frame tileid="1445" duration="120" />
   <frame tileid="1387" duration="120" />
   <frame tileid="1388" duration="120" />
   <frame tileid="1389" duration="120" />
   <frame tileid="1390" duration="120" />
   <frame tileid="1391" duration="120" />
  </animation>
 </tile>
 <tile id="1446">
  <animation>
   <frame tileid="1446" duration="120" />
   <frame tileid="1401" duration="120" />
   <frame tileid="1419" duration="120" />
   <frame tileid="1420" duration="120" />
   <frame tileid="1421" duration="120" />
   <frame tileid="1422" duration="120" />
  </animation>
 </tile>
 <tile id="1447">
  <animation>
   <frame tileid="1447" duration="120" />
   <frame tileid="1423" duration="120" />
   <frame tileid="1430" duration="120" />
   <frame tileid="1431" duration="120" />
   <frame tileid="1432" duration="120" />
   <frame tileid="1433" duration="120" />
  </animation>
 </tile>
 <tile id="1448">
  <animation>
   <frame tileid="1448" duration="120" />
   <frame tileid="1434" duration="120" />
   <frame tileid="1435" duration="120" />
   <frame tileid="1436" duration="120" />
   <frame tileid="1437" duration="120" />
   <frame tileid="1438" duration="120" />
  </animation>
 </tile>
 <tile id="1490">
  <animation>
   <frame tileid="1490" duration="120" />
   <frame tileid="892" duration="120" />
   <frame tileid="904" duration="120" />
   <frame tileid="905" duration="120" />
  </animation>
 </tile>
 <tile id="1491">
  <animation>
   <frame tileid="1491" duration="120" />
   <frame tileid="911" duration="120" />
   <frame tileid="1040" duration="120" />
   <frame tileid="1041" duration="120" />
  </animation>
 </tile>
 <tile id="1492">
  <animation>
   <frame tileid="1492" duration="120" />
   <frame tileid="1094" duration="120" />
   <frame tileid="1095" duration="120" />
   <frame tileid="1149" duration="120" />
  </animation>
 </tile>
 <tile id="1493">
  <animation>
   <frame tileid="1493" duration="120" />
   <frame tileid="1439" duration="120" />
   <frame tileid="1449" duration="120" />
   <frame tileid="1463" duration="120" />
   <frame tileid="1464" duration="120" />
   <frame tileid="1465" duration="120" />
  </animation>
 </tile>
 <tile id="1494">
  <animation>
   <frame tileid="1494" duration="120" />
   <frame tileid="1466" duration="120" />
   <frame tileid="1467" duration="120" />
   <frame tileid="1468" duration="120" />
   <frame tileid="1469" duration="120" />
   <frame tileid="1470" duration="120" />
  </animation>
 </tile>
 <tile id="1495">
  <animation>
   <frame tileid="1495" duration="120" />
   <frame tileid="1471" duration="120" />
   <frame tileid="1472" duration="120" />
   <frame tileid="1473" duration="120" />
   <frame tileid="1474" duration="120" />
   <frame tileid="1475" duration="120" />
  </animation>
 </tile>
 <tile id="1496">
  <animation>
   <frame tileid="1496" duration="120" />
   <frame tileid="1476" duration="120" />
   <frame tileid="1477" duration="120" />
   <frame tileid="1478" duration="120" />
   <frame tileid="1479" duration="120" />
   <frame tileid="1480" duration="120" />
  </animation>
 </tile>
 <tile id="1524">
  <animation>
   <frame tileid="1524" duration="120" />
   <frame tileid="1529" duration="120" />
   <frame tileid="1530" duration="120" />
   <frame tileid="1531" duration="120" />
  </animation>
 </tile>
 <tile id="1525">
  <animation>
   <frame tileid="1525" duration="120" />
   <frame tileid="1532" duration="120" />
   <frame tileid="1533" duration="120" />
   <frame tileid="1534" duration="120" />
  </animation>
 </tile>
 <tile id="1526">
  <animation>
   <frame tileid="1526" duration="120" />
   <frame tileid="1535" duration="120" />
   <frame tileid="1545" duration="120" />
   <frame tileid="1559" duration="120" />
  </animation>
 </tile>
 <tile id="1527">
  <animation>
   <frame tileid="1527" duration="120" />
   <frame tileid="1560" duration="120" />
   <frame tileid="1561" duration="120" />
   <frame tileid="1562" duration="120" />
  </animation>
 </tile>
 <tile id="1538">
  <animation>
   <frame tileid="1538" duration="120" />
   <frame tileid="1197" duration="120" />
   <frame tileid="1209" duration="120" />
   <frame tileid="1245" duration="120" />
  </animation>
 </tile>
 <tile id="1539">
  <animation>
   <frame tileid="1539" duration="120" />
   <frame tileid="1257" duration="120" />
   <frame tileid="1291" duration="120" />
   <frame tileid="1292" duration="120" />
  </animation>
 </tile>
 <tile id="1540">
  <animation>
   <frame tileid="1540" duration="120" />
   <frame tileid="1293" duration="120" />
   <frame tileid="1301" duration="120" />
   <frame tileid="1302" duration="120" />
  </animation>
 </tile>
 <tile id="1541">
  <animation>
   <frame tileid="1541" duration="120" />
   <frame tileid="1481" duration="120" />
   <frame tileid="1482" duration="120" />
   <frame tileid="1483" duration="120" />
   <frame tileid="1484" duration="120" />
   <frame tileid="1485" duration="120" />
  </animation>
 </tile>
 <tile id="1542">
  <animation>
   <frame tileid="1542" duration="120" />
   <frame tileid="1486" duration="120" />
   <frame tileid="1487" duration="120" />
   <frame tileid="1497" duration="120" />
   <frame tileid="1511" duration="120" />
   <frame tileid="1512" duration="120" />
  </animation>
 </tile>
 <tile id="1543">
  <animation>
   <frame tileid="1543" duration="120" />
   <frame tileid="1513" duration="120" />
   <frame tileid="1514" duration="120" />
   <frame tileid="1515" duration="120" />
   <frame tileid="1516" duration="120" />
   <frame tileid="1517" duration="120" />
  </animation>
 </tile>
 <tile id="1544">
  <animation>
   <frame tileid="1544" duration="120" />
   <frame tileid="1518" duration="120" />
   <frame tileid="1519" duration="120" />
   <frame tileid="1520" duration="120" />
   <frame tileid="1521" duration="120" />
   <frame tileid="1522" duration="120" />
  </animation>
 </tile>
 <tile id="1572">
  <animation>
   <frame tileid="1572" duration="120" />
   <frame tileid="1563" duration="120" />
   <frame tileid="1564" duration="120" />
   <frame tileid="1565" duration="120" />
  </animation>
 </tile>
 <tile id="1573">
  <animation>
   <frame tileid="1573" duration="120" />
   <frame tileid="1566" duration="120" />
   <frame tileid="1567" duration="120" />
   <frame tileid="1568" duration="120" />
  </animation>
 </tile>
 <tile id="1574">
  <animation>
   <frame tileid="1574" duration="120" />
   <frame tileid="1569" duration="120" />
   <frame tileid="1570" duration="120" />
   <frame tileid="1577" duration="120" />
  </animation>
 </tile>
 <tile id="1575">
  <animation>
   <frame tileid="1575" duration="120" />
   <frame tileid="1578" duration="120" />
   <frame tileid="1579" duration="120" />
   <frame tileid="1580" duration="120" />
  </animation>
 </tile>
 <tile id="1586">
  <animation>
   <frame tileid="1586" duration="120" />
   <frame tileid="1303" duration="120" />
   <frame tileid="1304" duration="120" />
   <frame tileid="1305" duration="120" />
  </animation>
 </tile>
 <tile id="1620">
  <animation>
   <frame tileid="1620" duration="120" />
   <frame tileid="1581" duration="120" />
   <frame tileid="1582" duration="120" />
   <frame tileid="1583" duration="120" />
  </animation>
 </tile>
 <tile id="1621">
  <animation>
   <frame tileid="1621" duration="120" />
   <frame tileid="1593" duration="120" />
   <frame tileid="1594" duration="120" />
   <frame tileid="1595" duration="120" />
  </animation>
 </tile>
 <tile id="1622">
  <animation>
   <frame tileid="1622" duration="120" />
   <frame tileid="1596" duration="120" />
   <frame tileid="1597" duration="120" />
   <frame tileid="1598" duration="120" />
  </animation>
 </tile>
 <tile id="1623">
  <animation>
   <frame tileid="1623" duration="120" />
   <frame tileid="1599" duration="120" />
   <frame tileid="1600" duration="120" />
   <frame tileid="1601" duration="120" />
  </animation>
 </tile>
 <tile id="1626">
  <animation>
   <frame tileid="1626" duration="120" />
   <frame tileid="1631" duration="120" />
   <frame tileid="1632" duration="120" />
   <frame tileid="1633" duration="120" />
  </animation>
 </tile>
 <tile id="1627">
  <animation>
   <frame tileid="1627" duration="120" />
   <frame tileid="1634" duration="120" />
   <frame tileid="1635" duration="120" />
   <frame tileid="1636" duration="120" />
  </animation>
 </tile>
 <tile id="1628">
  <animation>
   <frame tileid="1628" duration="120" />
   <frame tileid="1637" duration="120" />
   <frame tileid="1638" duration="120" />
   <frame tileid="1639" duration="120" />
  </animation>
 </tile>
 <tile id="1629">
  <animation>
   <frame tileid="1629" duration="120" />
   <frame tileid="1640" duration="120" />
   <frame tileid="1641" duration="120" />
   <frame tileid="1642" duration="120" />
  </animation>
 </tile>
 <tile id="1630">
  <animation>
   <frame tileid="1630" duration="120" />
   <frame tileid="1643" duration="120" />
   <frame tileid="1644" duration="120" />
   <frame tileid="1645" duration="120" />
  </animation>
 </tile>
 <tile id="1661">
  <animation>
   <frame tileid="1661" duration="120" />
   <frame tileid="1663" duration="120" />
   <frame tileid="1664" duration="120" />
   <frame tileid="1665" duration="120" />
  </animation>
 </tile>
 <tile id="1662">
  <animation>
   <frame tileid="1662" duration="120" />
   <frame tileid="1666" duration="120" />
   <frame tileid="1673" duration="120" />
   <frame tileid="1679" duration="120" />
  </animation>
 </tile>
 <tile id="1668">
  <animation>
   <frame tileid="1668" duration="120" />
   <frame tileid="1602" duration="120" />
   <frame tileid="1603" duration="120" />
   <frame tileid="1604" duration="120" />
  </animation>
 </tile>
 <tile id="1669">
  <animation>
   <frame tileid="1669" duration="120" />
   <frame tileid="1605" duration="120" />
   <frame tileid="1606" duration="120" />
   <frame tileid="1607" duration="120" />
  </animation>
 </tile>
 <tile id="1670">
  <animation>
   <frame tileid="1670" duration="120" />
   <frame tileid="1608" duration="120" />
   <frame tileid="1609" duration="120" />
   <frame tileid="1610" duration="120" />
  </animation>
 </tile>
 <tile id="1671">
  <animation>
   <frame tileid="1671" duration="120" />
   <frame tileid="1611" duration="120" />
   <frame tileid="1612" duration="120" />
   <frame tileid="1613" duration="120" />
  </animation>
 </tile>
 <tile id="1688">
  <animation>
   <frame tileid="1688" duration="120" />
   <frame tileid="1693" duration="120" />
   <frame tileid="1711" duration="120" />
   <frame tileid="1712" duration="120" />
  </animation>
 </tile>
 <tile id="1689">
  <animation>
   <frame tileid="1689" duration="120" />
   <frame tileid="1713" duration="120" />
   <frame tileid="1714" duration="120" />
   <frame tileid="1721" duration="120" />
  </animation>
 </tile>
 <tile id="1690">
  <animation>
   <frame tileid="1690" duration="120" />
   <frame tileid="1722" duration="120" />
   <frame tileid="1723" duration="120" />
   <frame tileid="1724" duration="120" />
  </animation>
 </tile>
 <tile id="1709">
  <animation>
   <frame tileid="1709" duration="120" />
   <frame tileid="1680" duration="120" />
   <frame tileid="1681" duration="120" />
   <frame tileid="1682" duration="120" />
  </animation>
 </tile>
 <tile id="1710">
  <animation>
   <frame tileid="1710" duration="120" />
   <frame tileid="1683" duration="120" />
   <frame tileid="1684" duration="120" />
   <frame tileid="1685" duration="120" />
  </animation>
 </tile>
 <tile id="1717">
  <animation>
   <frame tileid="1717" duration="120" />
   <frame tileid="1614" duration="120" />
   <frame tileid="1615" duration="120" />
   <frame tileid="1616" duration="120" />
  </animation>
 </tile>
 <tile id="1718">
  <animation>
   <frame tileid="1718" duration="120" />
   <frame tileid="1617" duration="120" />
   <frame tileid="1618" duration="120" />
   <frame tileid="1625" duration="120" />
  </animation>
 </tile>
 <tile id="1735">
  <animation>
   <frame tileid="1735" duration="120" />
   <frame tileid="1725" duration="120" />
   <frame tileid="1726" duration="120" />
   <frame tileid="1727" duration="120" />
  </animation>
 </tile>
 <tile id="1736">
  <animation>
   <frame tileid="1736" duration="120" />
   <frame tileid="1728" duration="120" />
   <frame tileid="1729" duration="120" />
   <frame tileid="1730" duration="120" />
  </animation>
 </tile>
 <tile id="1737">
  <animation>
   <frame tileid="1737" duration="120" />
   <frame tileid="1731" duration="120" />
   <frame tileid="1732" duration="120" />
   <frame tileid="1733" duration="120" />
  </animation>
 </tile>
 <tile id="1738">
  <animation>
   <frame tileid="1738" duration="120" />
   <frame tileid="1741" duration="120" />
   <frame tileid="1745" duration="120" />
   <frame tileid="1746" duration="120" />
  </animation>
 </tile>
 <tile id="1739">
  <animation>
   <frame tileid="1739" duration="120" />
   <frame tileid="1747" duration="120" />
   <frame tileid="1757" duration="120" />
   <frame tileid="1758" duration="120" />
  </animation>
 </tile>
 <tile id="1782">
  <animation>
   <frame tileid="1782" duration="120" />
   <frame tileid="1759" duration="120" />
   <frame tileid="1760" duration="120" />
   <frame tileid="1761" duration="120" />
  </animation>
 </tile>
 <tile id="1783">
  <animation>
   <frame tileid="1783" duration="120" />
   <frame tileid="1762" duration="120" />
   <frame tileid="1763" duration="120" />
   <frame tileid="1764" duration="120" />
  </animation>
 </tile>
 <tile id="1784">
  <animation>
   <frame tileid="1784" duration="120" />
   <frame tileid="1765" duration="120" />
   <frame tileid="1766" duration="120" />
   <frame tileid="1767" duration="120" />
  </animation>
 </tile>
 <tile id="1785">
  <animation>
   <frame tileid="1785" duration="120" />
   <frame tileid="1768" duration="120" />
   <frame tileid="1769" duration="120" />
   <frame tileid="1770" duration="120" />
  </animation>
 </tile>
 <tile id="1786">
  <animation>
   <frame tileid="1786" duration="120" />
   <frame tileid="1771" duration="120" />
   <frame tileid="1772" duration="120" />
   <frame tileid="1773" duration="120" />
  </animation>
 </tile>
 <tile id="1787">
  <animation>
   <frame tileid="1787" duration="120" />
   <frame tileid="1774" duration="120" />
   <frame tileid="1775" duration="120" />
   <frame tileid="1776" duration="120" />
  </animation>
 </tile>
 <tile id="1788">
  <animation>
   <frame tileid="1788" duration="120" />
   <frame tileid="1777" duration="120" />
   <frame tileid="1778" duration="120" />
   <frame tileid="1779" duration="120" />
  </animation>
 </tile>
 <tile id="1830">
  <animation>
   <frame tileid="1830" duration="120" />
   <frame tileid="1780" duration="120" />
   <frame tileid="1781" duration="120" />
   <frame tileid="1789" duration="120" />
  </animation>
 </tile>
 <tile id="1831">
  <animation>
   <frame tileid="1831" duration="120" />
   <frame tileid="1793" duration="120" />
   <frame tileid="1794" duration="120" />
   <frame tileid="1795" duration="120" />
  </animation>
 </tile>
 <tile id="1832">
  <animation>
   <frame tileid="1832" duration="120" />
   <frame tileid="1801" duration="120" />
   <frame tileid="1802" duration="120" />
   <frame tileid="1803" duration="120" />
  </animation>
 </tile>
 <tile id="1834">
  <animation>
   <frame tileid="1834" duration="120" />
   <frame tileid="1804" duration="120" />
   <frame tileid="1805" duration="120" />
   <frame tileid="1806" duration="120" />
  </animation>
 </tile>
 <tile id="1835">
  <animation>
   <frame tileid="1835" duration="120" />
   <frame tileid="1807" duration="120" />
   <frame tileid="1808" duration="120" />
   <frame tileid="1809" duration="120" />
  </animation>
 </tile>
 <tile id="1836">
  <animation>
   <frame tileid="1836" duration="120" />
   <frame tileid="1810" duration="120" />
   <frame tileid="1811" duration="120" />
   <frame tileid="1812" duration="120" />
  </animation>
 </tile>
 <tile id="1878">
  <animation>
   <frame tileid="1878" duration="120" />
   <frame tileid="1813" duration="120" />
   <frame tileid="1814" duration="120" />
   <frame tileid="1815" duration="120" />
  </animation>
 </tile>
 <tile id="1879">
  <animation>
   <frame tileid="1879" duration="120" />
   <frame tileid="1816" duration="120" />
   <frame tileid="1817" duration="120" />
   <frame tileid="1818" duration="120" />
  </animation>
 </tile>
 <tile id="1880">
  <animation>
   <frame tileid="1880" duration="120" />
   <frame tileid="1819" duration="120" />
   <frame tileid="1820" duration="120" />
   <frame tileid="1821" duration="120" />
  </animation>
 </tile>
 <tile id="1881">
  <animation>
   <frame tileid="1881" duration="120" />
   <frame tileid="1822" duration="120" />
   <frame tileid="1823" duration="120" />
   <frame tileid="1824" duration="120" />
  </animation>
 </tile>
 <tile id="1882">
  <animation>
   <frame tileid="1882" duration="120" />
   <frame tileid="1825" duration="120" />
   <frame tileid="1826" duration="120" />
   <frame tileid="1827" duration="120" />
  </animation>
 </tile>
 <tile id="1883">
  <animation>
   <frame tileid="1883" duration="120" />
   <frame tileid="1828" duration="120" />
   <frame tileid="1829" duration="120" />
   <frame tileid="1837" duration="120" />
  </animation>
 </tile>
 <tile id="1884">
  <animation>
   <frame tileid="1884" duration="120" />
   <frame tileid="1841" duration="120" />
   <frame tileid="1842" duration="120" />
   <frame tileid="1843" duration="120" />
  </animation>
 </tile>
 <tile id="1889">
  <animation>
   <frame tileid="1889" duration="120" />
   <frame tileid="1885" duration="120" />
   <frame tileid="1897" duration="120" />
   <frame tileid="1898" duration="120" />
   <frame tileid="1899" duration="120" />
   <frame tileid="1900" duration="120" />
   <frame tileid="1901" duration="120" />
   <frame tileid="1902" duration="120" />
  </animation>
 </tile>
 <tile id="1890">
  <animation>
   <frame tileid="1890" duration="120" />
   <frame tileid="1903" duration="120" />
   <frame tileid="1904" duration="120" />
   <frame tileid="1905" duration="120" />
   <frame tileid="1906" duration="120" />
   <frame tileid="1907" duration="120" />
   <frame tileid="1908" duration="120" />
   <frame tileid="1909" duration="120" />
  </animation>
 </tile>
 <tile id="1891">
  <animation>
   <frame tileid="1891" duration="120" />
   <frame tileid="1910" duration="120" />
   <frame tileid="1911" duration="120" />
   <frame tileid="1912" duration="120" />
   <frame tileid="1913" duration="120" />
   <frame tileid="1914" duration="120" />
   <frame tileid="1915" duration="120" />
   <frame tileid="1916" duration="120" />
  </animation>
 </tile>
 <tile id="1917">
  <animation>
   <frame tileid="1917" duration="120" />
   <frame tileid="1920" duration="120" />
   <frame tileid="1933" duration="120" />
   <frame tileid="1937" duration="120" />
  </animation>
 </tile>
 <tile id="1918">
  <animation>
   <frame tileid="1918" duration="120" />
   <frame tileid="1938" duration="120" />
   <frame tileid="1939" duration="120" />
   <frame tileid="1951" duration="120" />
  </animation>
 </tile>
 <tile id="1919">
  <animation>
   <frame tileid="1919" duration="120" />
   <frame tileid="1952" duration="120" />
   <frame tileid="1953" duration="120" />
   <frame tileid="1954" duration="120" />
  </animation>
 </tile>
 <tile id="1927">
  <animation>
   <frame tileid="1927" duration="120" />
   <frame tileid="1849" duration="120" />
   <frame tileid="1850" duration="120" />
   <frame tileid="1851" duration="120" />
  </animation>
 </tile>
 <tile id="1928">
  <animation>
   <frame tileid="1928" duration="120" />
   <frame tileid="1852" duration="120" />
   <frame tileid="1853" duration="120" />
   <frame tileid="1854" duration="120" />
  </animation>
 </tile>
 <tile id="1929">
  <animation>
   <frame tileid="1929" duration="120" />
   <frame tileid="1855" duration="120" />
   <frame tileid="1856" duration="120" />
   <frame tileid="1857" duration="120" />
  </animation>
 </tile>
 <tile id="1930">
  <animation>
   <frame tileid="1930" duration="120" />
   <frame tileid="1858" duration="120" />
   <frame tileid="1859" duration="120" />
   <frame tileid="1860" duration="120" />
  </animation>
 </tile>
 <tile id="1931">
  <animation>
   <frame tileid="1931" duration="120" />
   <frame tileid="1861" duration="120" />
   <frame tileid="1862" duration="120" />
   <frame tileid="1863" duration="120" />
  </animation>
 </tile>
 <tile id="1965">
  <animation>
   <frame tileid="1965" duration="120" />
   <frame tileid="1955" duration="120" />
   <frame tileid="1956" duration="120" />
   <frame tileid="1957" duration="120" />
  </animation>
 </tile>
 <tile id="1966">
  <animation>
   <frame tileid="1966" duration="120" />
   <frame tileid="1958" duration="120" />
   <frame tileid="1959" duration="120" />
   <frame tileid="1960" duration="120" />
  </animation>
 </tile>
 <tile id="1967">
  <animation>
   <frame tileid="1967" duration="120" />
   <frame tileid="1961" duration="120" />
   <frame tileid="1962" duration="120" />
   <frame tileid="1963" duration="120" />
  </animation>
 </tile>
 <tile id="1976">
  <animation>
   <frame tileid="1976" duration="120" />
   <frame tileid="1864" duration="120" />
   <frame tileid="1865" duration="120" />
   <frame tileid="1866" duration="120" />
  </animation>
 </tile>
 <tile id="1977">
  <animation>
   <frame tileid="1977" duration="120" />
   <frame tileid="1867" duration="120" />
   <frame tileid="1868" duration="120" />
   <frame tileid="1869" duration="120" />
  </animation>
 </tile>
 <tile id="1978">
  <animation>
   <frame tileid="1978" duration="120" />
   <frame tileid="1870" duration="120" />
   <frame tileid="1871" duration="120" />
   <frame tileid="1872" duration="120" />
  </animation>
 </tile>
 <tile id="1982">
  <animation>
   <frame tileid="1982" duration="120" />
   <frame tileid="1964" duration="120" />
   <frame tileid="1968" duration="120" />
   <frame tileid="1986" duration="120" />
  </animation>
 </tile>
 <tile id="1983">
  <animation>
   <frame tileid="1983" duration="120" />
   <frame tileid="1987" duration="120" />
   <frame tileid="1988" duration="120" />
   <frame tileid="1989" duration="120" />
  </animation>
 </tile>
 <tile id="1984">
  <animation>
   <frame tileid="1984" duration="120" />
   <frame tileid="1990" duration="120" />
   <frame tileid="1991" duration="120" />
   <frame tileid="1992" duration="120" />
  </animation>
 </tile>
 <tile id="2030">
  <animation>
   <frame tileid="2030" duration="120" />
   <frame tileid="1999" duration="120" />
   <frame tileid="2000" duration="120" />
   <frame tileid="2001" duration="120" />
  </animation>
 </tile>
 <tile id="2031">
  <animation>
   <frame tileid="2031" duration="120" />
   <frame tileid="2002" duration="120" />
   <frame tileid="2003" duration="120" />
   <frame tileid="2004" duration="120" />
  </animation>
 </tile>
 <tile id="2032">
  <animation>
   <frame tileid="2032" duration="120" />
   <frame tileid="2005" duration="120" />
   <frame tileid="2006" duration="120" />
   <frame tileid="2007" duration="120" />
  </animation>
 </tile>
 <tile id="2078">
  <animation>
   <frame tileid="2078" duration="120" />
   <frame tileid="2008" duration="120" />
   <frame tileid="2009" duration="120" />
   <frame tileid="2010" duration="120" />
  </animation>
 </tile>
 <tile id="2079">
  <animation>
   <frame tileid="2079" duration="120" />
   <frame tileid="2011" duration="120" />
   <frame tileid="2012" duration="120" />
   <frame tileid="2016" duration="120" />
  </animation>
 </tile>
 <tile id="2080">
  <animation>
   <frame tileid="2080" duration="120" />
   <frame tileid="2022" duration="120" />
   <frame tileid="2023" duration="120" />
   <frame tileid="2024" duration="120" />
  </animation>
 </tile>
 <tile id="2107">
  <animation>
   <frame tileid="2107" duration="120" />
   <frame tileid="2085" duration="120" />
   <frame tileid="2086" duration="120" />
   <frame tileid="2124" duration="120" />
  </animation>
 </tile>
 <tile id="2108">
  <animation>
   <frame tileid="2108" duration="120" />
   <frame tileid="2130" duration="120" />
   <frame tileid="2131" duration="120" />
   <frame tileid="2132" duration="120" />
  </animation>
 </tile>
 <tile id="2109">
  <animation>
   <frame tileid="2109" duration="120" />
   <frame tileid="2133" duration="120" />
   <frame tileid="2134" duration="120" />
   <frame tileid="2143" duration="120" />
  </animation>
 </tile>
 <tile id="2110">
  <animation>
   <frame tileid="2110" duration="120" />
   <frame tileid="2144" duration="120" />
   <frame tileid="2145" duration="120" />
   <frame tileid="2149" duration="120" />
  </animation>
 </tile>
 <tile id="2111">
  <animation>
   <frame tileid="2111" duration="120" />
   <frame tileid="2150" duration="120" />
   <frame tileid="2151" duration="120" />
   <frame tileid="2172" duration="120" />
  </animation>
 </tile>
 <tile id="2126">
  <animation>
   <frame tileid="2126" duration="120" />
   <frame tileid="2025" duration="120" />
   <frame tileid="2026" duration="120" />
   <frame tileid="2027" duration="120" />
  </animation>
 </tile>
 <tile id="2127">
  <animation>
   <frame tileid="2127" duration="120" />
   <frame tileid="2028" duration="120" />
   <frame tileid="2034" duration="120" />
   <frame tileid="2035" duration="120" />
  </animation>
 </tile>
 <tile id="2128">
  <animation>
   <frame tileid="2128" duration="120" />
   <frame tileid="2036" duration="120" />
   <frame tileid="2037" duration="120" />
   <frame tileid="2038" duration="120" />
  </animation>
 </tile>
 <tile id="2155">
  <animation>
   <frame tileid="2155" duration="120" />
   <frame tileid="2178" duration="120" />
   <frame tileid="2179" duration="120" />
   <frame tileid="2180" duration="120" />
  </animation>
 </tile>
 <tile id="2156">
  <animation>
   <frame tileid="2156" duration="120" />
   <frame tileid="2181" duration="120" />
   <frame tileid="2182" duration="120" />
   <frame tileid="2183" duration="120" />
  </animation>
 </tile>
 <tile id="2157">
  <animation>
   <frame tileid="2157" duration="120" />
   <frame tileid="2184" duration="120" />
   <frame tileid="2191" duration="120" />
   <frame tileid="2192" duration="120" />
  </animation>
 </tile>
 <tile id="2158">
  <animation>
   <frame tileid="2158" duration="120" />
   <frame tileid="2193" duration="120" />
   <frame tileid="2197" duration="120" />
   <frame tileid="2198" duration="120" />
  </animation>
 </tile>
 <tile id="2159">
  <animation>
   <frame tileid="2159" duration="120" />
   <frame tileid="2199" duration="120" />
   <frame tileid="2220" duration="120" />
   <frame tileid="2226" duration="120" />
  </animation>
 </tile>
 <tile id="2203">
  <animation>
   <frame tileid="2203" duration="120" />
   <frame tileid="2227" duration="120" />
   <frame tileid="2228" duration="120" />
   <frame tileid="2229" duration="120" />
  </animation>
 </tile>
 <tile id="2204">
  <animation>
   <frame tileid="2204" duration="120" />
   <frame tileid="2230" duration="120" />
   <frame tileid="2231" duration="120" />
   <frame tileid="2232" duration="120" />
  </animation>
 </tile>
 <tile id="2206">
  <animation>
   <frame tileid="2206" duration="120" />
   <frame tileid="2239" duration="120" />
   <frame tileid="2240" duration="120" />
   <frame tileid="2241" duration="120" />
  </animation>
 </tile>
 <tile id="2207">
  <animation>
   <frame tileid="2207" duration="120" />
   <frame tileid="2245" duration="120" />
   <frame tileid="2246" duration="120" />
   <frame tileid="2247" duration="120" />
  </animation>
 </tile>
 <tile id="2251">
  <animation>
   <frame tileid="2251" duration="120" />
   <frame tileid="2268" duration="120" />
   <frame tileid="2269" duration="120" />
   <frame tileid="2270" duration="120" />
  </animation>
 </tile>
 <tile id="2252">
  <animation>
   <frame tileid="2252" duration="120" />
   <frame tileid="2271" duration="120" />
   <frame tileid="2272" duration="120" />
   <frame tileid="2273" duration="120" />
  </animation>
 </tile>
 <tile id="2253">
  <animation>
   <frame tileid="2253" duration="120" />
   <frame tileid="2274" duration="120" />
   <frame tileid="2275" duration="120" />
   <frame tileid="2276" duration="120" />
  </animation>
 </tile>
 <tile id="2254">
  <animation>
   <frame tileid="2254" duration="120" />
   <frame tileid="2277" duration="120" />
   <frame tileid="2278" duration="120" />
   <frame tileid="2279" duration="120" />
  </animation>
 </tile>
 <tile id="2255">
  <animation>
   <frame tileid="2255" duration="120" />
   <frame tileid="2280" duration="120" />
   <frame tileid="2287" duration="120" />
   <frame tileid="2288" duration="120" />
  </animation>
 </tile>
 <tile id="2299">
  <animation>
   <frame tileid="2299" duration="120" />
   <frame tileid="2289" duration="120" />
   <frame tileid="2293" duration="120" />
   <frame tileid="2294" duration="120" />
  </animation>
 </tile>
 <tile id="2300">
  <animation>
   <frame tileid="2300" duration="120" />
   <frame tileid="2295" duration="120" />
   <frame tileid="2316" duration="120" />
   <frame tileid="2317" duration="120" />
  </animation>
 </tile>
 <tile id="2301">
  <animation>
   <frame tileid="2301" duration="120" />
   <frame tileid="2318" duration="120" />
   <frame tileid="2319" duration="120" />
   <frame tileid="2320" duration="120" />
  </animation>
 </tile>
 <tile id="2302">
  <animation>
   <frame tileid="2302" duration="120" />
   <frame tileid="2321" duration="120" />
   <frame tileid="2322" duration="120" />
   <frame tileid="2323" duration="120" />
  </animation>
 </tile>
 <tile id="2303">
  <animation>
   <frame tileid="2303" duration="120" />
   <frame tileid="2324" duration="120" />
   <frame tileid="2325" duration="120" />
   <frame tileid="2326" duration="120" />
  </animation>
 </tile>
 <tile id="2335">
  <animation>
   <frame tileid="2335" duration="120" />
   <frame tileid="2327" duration="120" />
   <frame tileid="2328" duration="120" />
   <frame tileid="2338" duration="120" />
  </animation>
 </tile>
 <tile id="2336">
  <animation>
   <frame tileid="2336" duration="120" />
   <frame tileid="2339" duration="120" />
   <frame tileid="2340" duration="120" />
   <frame tileid="2341" duration="120" />
  </animation>
 </tile>
 <tile id="2337">
  <animation>
   <frame tileid="2337" duration="120" />
   <frame tileid="2342" duration="120" />
   <frame tileid="2343" duration="120" />
   <frame tileid="2344" duration="120" />
  </animation>
 </tile>
 <tile id="2375">
  <animation>
   <frame tileid="2375" duration="120" />
   <frame tileid="2378" duration="120" />
   <frame tileid="2379" duration="120" />
   <frame tileid="2380" duration="120" />
  </animation>
 </tile>
 <tile id="2376">
  <animation>
   <frame tileid="2376" duration="120" />
   <frame tileid="2381" duration="120" />
   <frame tileid="2382" duration="120" />
   <frame tileid="2386" duration="120" />
  </animation>
 </tile>
 <tile id="2377">
  <animation>
   <frame tileid="2377" duration="120" />
   <frame tileid="2387" duration="120" />
   <frame tileid="2388" duration="120" />
   <frame tileid="2389" duration="120" />
  </animation>
 </tile>
 <tile id="2383">
  <animation>
   <frame tileid="2383" duration="120" />
   <frame tileid="2345" duration="120" />
   <frame tileid="2346" duration="120" />
   <frame tileid="2347" duration="120" />
  </animation>
 </tile>
 <tile id="2384">
  <animation>
   <frame tileid="2384" duration="120" />
   <frame tileid="2348" duration="120" />
   <frame tileid="2349" duration="120" />
   <frame tileid="2350" duration="120" />
  </animation>
 </tile>
 <tile id="2385">
  <animation>
   <frame tileid="2385" duration="120" />
   <frame tileid="2351" duration="120" />
   <frame tileid="2364" duration="120" />
   <frame tileid="2365" duration="120" />
  </animation>
 </tile>
 <tile id="2420">
  <animation>
   <frame tileid="2420" duration="120" />
   <frame tileid="2426" duration="120" />
   <frame tileid="2427" duration="120" />
   <frame tileid="2428" duration="120" />
  </animation>
 </tile>
 <tile id="2421">
  <animation>
   <frame tileid="2421" duration="120" />
   <frame tileid="2429" duration="120" />
   <frame tileid="2430" duration="120" />
   <frame tileid="2434" duration="120" />
  </animation>
 </tile>
 <tile id="2422">
  <animation>
   <frame tileid="2422" duration="120" />
   <frame tileid="2435" duration="120" />
   <frame tileid="2436" duration="120" />
   <frame tileid="2437" duration="120" />
  </animation>
 </tile>
 <tile id="2423">
  <animation>
   <frame tileid="2423" duration="120" />
   <frame tileid="2390" duration="120" />
   <frame tileid="2391" duration="120" />
   <frame tileid="2392" duration="120" />
  </animation>
 </tile>
 <tile id="2424">
  <animation>
   <frame tileid="2424" duration="120" />
   <frame tileid="2393" duration="120" />
   <frame tileid="2394" duration="120" />
   <frame tileid="2395" duration="120" />
  </animation>
 </tile>
 <tile id="2425">
  <animation>
   <frame tileid="2425" duration="120" />
   <frame tileid="2396" duration="120" />
   <frame tileid="2397" duration="120" />
   <frame tileid="2398" duration="120" />
  </animation>
 </tile>
 <tile id="2431">
  <animation>
   <frame tileid="2431" duration="120" />
   <frame tileid="2366" duration="120" />
   <frame tileid="2367" duration="120" />
   <frame tileid="2368" duration="120" />
  </animation>
 </tile>
 <tile id="2432">
  <animation>
   <frame tileid="2432" duration="120" />
   <frame tileid="2369" duration="120" />
   <frame tileid="2370" duration="120" />
   <frame tileid="2371" duration="120" />
  </animation>
 </tile>
 <tile id="2433">
  <animation>
   <frame tileid="2433" duration="120" />
   <frame tileid="2372" duration="120" />
   <frame tileid="2373" duration="120" />
   <frame tileid="2374" duration="120" />
  </animation>
 </tile>
 <tile id="2438">
  <animation>
   <frame tileid="2438" duration="120" />
   <frame tileid="2439" duration="120" />
   <frame tileid="2440" duration="120" />
   <frame tileid="2441" duration="120" />
  </animation>
 </tile>
 <tile id="2445">
  <animation>
   <frame tileid="2445" duration="120" />
   <frame tileid="2446" duration="120" />
   <frame tileid="2447" duration="120" />
   <frame tileid="2460" duration="120" />
  </animation>
 </tile>
 <tile id="2471">
  <animation>
   <frame tileid="2471" duration="120" />
   <frame tileid="2399" duration="120" />
   <frame tileid="2412" duration="120" />
   <frame tileid="2413" duration="120" />
  </animation>
 </tile>
 <tile id="2472">
  <animation>
   <frame tileid="2472" duration="120" />
   <frame tileid="2414" duration="120" />
   <frame tileid="2415" duration="120" />
   <frame tileid="2416" duration="120" />
  </animation>
 </tile>
 <tile id="2473">
  <animation>
   <frame tileid="2473" duration="120" />
   <frame tileid="2417" duration="120" />
   <frame tileid="2418" duration="120" />
   <frame tileid="2419" duration="120" />
  </animation>
 </tile>
 <tile id="2486">
  <animation>
   <frame tileid="2486" duration="120" />
   <frame tileid="2442" duration="120" />
   <frame tileid="2443" duration="120" />
   <frame tileid="2444" duration="120" />
  </animation>
 </tile>
 <tile id="2493">
  <animation>
   <frame tileid="2493" duration="120" />
   <frame tileid="2461" duration="120" />
   <frame tileid="2462" duration="120" />
   <frame tileid="2463" duration="120" />
  </animation>
 </tile>
 <tile id="2521">
  <animation>
   <frame tileid="2521" duration="120" />
   <frame tileid="2492" duration="120" />
   <frame tileid="2528" duration="120" />
   <frame tileid="2529" duration="120" />
  </animation>
 </tile>
 <tile id="2522">
  <animation>
   <frame tileid="2522" duration="120" />
   <frame tileid="2533" duration="120" />
   <frame tileid="2534" duration="120" />
   <frame tileid="2540" duration="120" />
  </animation>
 </tile>
 <tile id="2523">
  <animation>
   <frame tileid="2523" duration="120" />
   <frame tileid="2566" duration="120" />
   <frame tileid="2567" duration="120" />
   <frame tileid="2568" duration="120" />
  </animation>
 </tile>
 <tile id="2541">
  <animation>
   <frame tileid="2541" duration="120" />
   <frame tileid="2464" duration="120" />
   <frame tileid="2465" duration="120" />
   <frame tileid="2466" duration="120" />
  </animation>
 </tile>
 <tile id="2569">
  <animation>
   <frame tileid="2569" duration="120" />
   <frame tileid="2576" duration="120" />
   <frame tileid="2577" duration="120" />
   <frame tileid="2578" duration="120" />
  </animation>
 </tile>
 <tile id="2570">
  <animation>
   <frame tileid="2570" duration="120" />
   <frame tileid="2579" duration="120" />
   <frame tileid="2580" duration="120" />
   <frame tileid="2581" duration="120" />
  </animation>
 </tile>
 <tile id="2571">
  <animation>
   <frame tileid="2571" duration="120" />
   <frame tileid="2582" duration="120" />
   <frame tileid="2587" duration="120" />
   <frame tileid="2588" duration="120" />
  </animation>
 </tile>
 <tile id="2618">
  <animation>
   <frame tileid="2618" duration="120" />
   <frame tileid="2589" duration="120" />
   <frame tileid="2590" duration="120" />
   <frame tileid="2591" duration="120" />
  </animation>
 </tile>
 <tile id="2619">
  <animation>
   <frame tileid="2619" duration="120" />
   <frame tileid="2614" duration="120" />
   <frame tileid="2615" duration="120" />
   <frame tileid="2616" duration="120" />
  </animation>
 </tile>
 <tile id="2620">
  <animation>
   <frame tileid="2620" duration="120" />
   <frame tileid="2624" duration="120" />
   <frame tileid="2625" duration="120" />
   <frame tileid="2626" duration="120" />
  </animation>
 </tile>
 <tile id="2637">
  <animation>
   <frame tileid="2637" duration="120" />
   <frame tileid="2656" duration="120" />
   <frame tileid="2657" duration="120" />
   <frame tileid="2658" duration="120" />
   <frame tileid="2659" duration="120" />
   <frame tileid="2660" duration="120" />
   <frame tileid="2661" duration="120" />
   <frame tileid="2662" duration="120" />
  </animation>
 </tile>
 <tile id="2638">
  <animation>
   <frame tileid="2638" duration="120" />
   <frame tileid="2663" duration="120" />
   <frame tileid="2664" duration="120" />
   <frame tileid="2672" duration="120" />
   <frame tileid="2673" duration="120" />
   <frame tileid="2674" duration="120" />
   <frame tileid="2675" duration="120" />
   <frame tileid="2676" duration="120" />
  </animation>
 </tile>
 <tile id="2639">
  <animation>
   <frame tileid="2639" duration="120" />
   <frame tileid="2677" duration="120" />
   <frame tileid="2678" duration="120" />
   <frame tileid="2679" duration="120" />
   <frame tileid="2680" duration="120" />
   <frame tileid="2688" duration="120" />
   <frame tileid="2689" duration="120" />
   <frame tileid="2690" duration="120" />
  </animation>
 </tile>
 <tile id="2666">
  <animation>
   <frame tileid="2666" duration="120" />
   <frame tileid="2627" duration="120" />
   <frame tileid="2628" duration="120" />
   <frame tileid="2629" duration="120" />
  </animation>
 </tile>
 <tile id="2667">
  <animation>
   <frame tileid="2667" duration="120" />
   <frame tileid="2630" duration="120" />
   <frame tileid="2631" duration="120" />
   <frame tileid="2632" duration="120" />
  </animation>
 </tile>
 <tile id="2683">
  <animation>
   <frame tileid="2683" duration="120" />
   <frame tileid="2691" duration="120" />
   <frame tileid="2692" duration="120" />
   <frame tileid="2693" duration="120" />
   <frame tileid="2694" duration="120" />
   <frame tileid="2695" duration="120" />
   <frame tileid="2696" duration="120" />
   <frame tileid="2697" duration="120" />
  </animation>
 </tile>
 <tile id="2684">
  <animation>
   <frame tileid="2684" duration="120" />
   <frame tileid="2698" duration="120" />
   <frame tileid="2699" duration="120" />
   <frame tileid="2700" duration="120" />
   <frame tileid="2701" duration="120" />
   <frame tileid="2702" duration="120" />
   <frame tileid="2703" duration="120" />
   <frame tileid="2704" duration="120" />
  </animation>
 </tile>
 <tile id="2685">
  <animation>
   <frame tileid="2685" duration="120" />
   <frame tileid="2705" duration="120" />
   <frame tileid="2706" duration="120" />
   <frame tileid="2707" duration="120" />
   <frame tileid="2708" duration="120" />
   <frame tileid="2709" duration="120" />
   <frame tileid="2710" duration="120" />
   <frame tileid="2711" duration="120" />
  </animation>
 </tile>
 <tile id="2686">
  <animation>
   <frame tileid="2686" duration="120" />
   <frame tileid="2712" duration="120" />
   <frame tileid="2720" duration="120" />
   <frame tileid="2721" duration="120" />
   <frame tileid="2722" duration="120" />
   <frame tileid="2723" duration="120" />
   <frame tileid="2724" duration="120" />
   <frame tileid="2725" duration="120" />
  </animation>
 </tile>
 <tile id="2687">
  <animation>
   <frame tileid="2687" duration="120" />
   <frame tileid="2726" duration="120" />
   <frame tileid="2727" duration="120" />
   <frame tileid="2728" duration="120" />
   <frame tileid="2736" duration="120" />
   <frame tileid="2737" duration="120" />
   <frame tileid="2738" duration="120" />
   <frame tileid="2739" duration="120" />
  </animation>
 </tile>
 <tile id="2731">
  <animation>
   <frame tileid="2731" duration="120" />
   <frame tileid="2740" duration="120" />
   <frame tileid="2741" duration="120" />
   <frame tileid="2742" duration="120" />
   <frame tileid="2743" duration="120" />
   <frame tileid="2744" duration="120" />
   <frame tileid="2745" duration="120" />
   <frame tileid="2746" duration="120" />
  </animation>
 </tile>
 <tile id="2732">
  <animation>
   <frame tileid="2732" duration="120" />
   <frame tileid="2747" duration="120" />
   <frame tileid="2748" duration="120" />
   <frame tileid="2749" duration="120" />
   <frame tileid="2750" duration="120" />
   <frame tileid="2751" duration="120" />
   <frame tileid="2752" duration="120" />
   <frame tileid="2753" duration="120" />
  </animation>
 </tile>
 <tile id="2733">
  <animation>
   <frame tileid="2733" duration="120" />
   <frame tileid="2754" duration="120" />
   <frame tileid="2755" duration="120" />
   <frame tileid="2756" duration="120" />
   <frame tileid="2757" duration="120" />
   <frame tileid="2758" duration="120" />
   <frame tileid="2759" duration="120" />
   <frame tileid="2760" duration="120" />
  </animation>
 </tile>
 <tile id="2734">
  <animation>
   <frame tileid="2734" duration="120" />
   <frame tileid="2768" duration="120" />
   <frame tileid="2769" duration="120" />
   <frame tileid="2770" duration="120" />
   <frame tileid="2771" duration="120" />
   <frame tileid="2772" duration="120" />
   <frame tileid="2773" duration="120" />
   <frame tileid="2774" duration="120" />
  </animation>
 </tile>
 <tile id="2735">
  <animation>
   <frame tileid="2735" duration="120" />
   <frame tileid="2775" duration="120" />
   <frame tileid="2776" duration="120" />
   <frame tileid="2784" duration="120" />
   <frame tileid="2785" duration="120" />
   <frame tileid="2786" duration="120" />
   <frame tileid="2787" duration="120" />
   <frame tileid="2788" duration="120" />
  </animation>
 </tile>
 <tile id="2781">
  <animation>
   <frame tileid="2781" duration="120" />
   <frame tileid="2789" duration="120" />
   <frame tileid="2790" duration="120" />
   <frame tileid="2791" duration="120" />
   <frame tileid="2792" duration="120" />
   <frame tileid="2793" duration="120" />
   <frame tileid="2794" duration="120" />
   <frame tileid="2795" duration="120" />
  </animation>
 </tile>
 <tile id="2782">
  <animation>
   <frame tileid="2782" duration="120" />
   <frame tileid="2796" duration="120" />
   <frame tileid="2797" duration="120" />
   <frame tileid="2798" duration="120" />
   <frame tileid="2799" duration="120" />
   <frame tileid="2800" duration="120" />
   <frame tileid="2801" duration="120" />
   <frame tileid="2802" duration="120" />
  </animation>
 </tile>
 <tile id="2803">
  <animation>
   <frame tileid="2803" duration="100" />
   <frame tileid="2806" duration="100" />
   <frame tileid="2807" duration="100" />
   <frame tileid="2808" duration="100" />
   <frame tileid="2816" duration="100" />
   <frame tileid="2817" duration="100" />
   <frame tileid="2818" duration="100" />
   <frame tileid="2819" duration="100" />
   <frame tileid="2820" duration="100" />
   <frame tileid="2821" duration="100" />
   <frame tileid="2822" duration="100" />
   <frame tileid="2823" duration="100" />
   <frame tileid="2824" duration="100" />
   <frame tileid="2825" duration="100" />
   <frame tileid="2826" duration="100" />
   <frame tileid="2827" duration="100" />
   <frame tileid="2828" duration="100" />
   <frame tileid="2829" duration="100" />
   <frame tileid="2830" duration="100" />
   <frame tileid="2831" duration="100" />
   <frame tileid="2832" duration="100" />
   <frame tileid="2833" duration="100" />
   <frame tileid="2834" duration="100" />
   <frame tileid="2835" duration="100" />
  </animation>
 </tile>
 <tile id="2804">
  <animation>
   <frame tileid="2804" duration="100" />
   <frame tileid="2836" duration="100" />
   <frame tileid="2837" duration="100" />
   <frame tileid="2838" duration="100" />
   <frame tileid="2839" duration="100" />
   <frame tileid="2840" duration="100" />
   <frame tileid="2841" duration="100" />
   <frame tileid="2842" duration="100" />
   <frame tileid="2843" duration="100" />
   <frame tileid="2844" duration="100" />
   <frame tileid="2845" duration="100" />
   <frame tileid="2846" duration="100" />
   <frame tileid="2847" duration="100" />
   <frame tileid="2848" duration="100" />
   <frame tileid="2849" duration="100" />
   <frame tileid="2850" duration="100" />
   <frame tileid="2854" duration="100" />
   <frame tileid="2855" duration="100" />
   <frame tileid="2856" duration="100" />
   <frame tileid="2864" duration="100" />
   <frame tileid="2865" duration="100" />
   <frame tileid="2866" duration="100" />
   <frame tileid="2867" duration="100" />
   <frame tileid="2868" duration="100" />
  </animation>
 </tile>
 <tile id="2805">
  <animation>
   <frame tileid="2805" duration="100" />
   <frame tileid="2869" duration="100" />
   <frame tileid="2870" duration="100" />
   <frame tileid="2871" duration="100" />
   <frame tileid="2872" duration="100" />
   <frame tileid="2873" duration="100" />
   <frame tileid="2874" duration="100" />
   <frame tileid="2875" duration="100" />
   <frame tileid="2876" duration="100" />
   <frame tileid="2877" duration="100" />
   <frame tileid="2878" duration="100" />
   <frame tileid="2879" duration="100" />
   <frame tileid="2880" duration="100" />
   <frame tileid="2881" duration="100" />
   <frame tileid="2882" duration="100" />
   <frame tileid="2883" duration="100" />
   <frame tileid="2884" duration="100" />
   <frame tileid="2885" duration="100" />
   <frame tileid="2886" duration="100" />
   <frame tileid="2887" duration="100" />
   <frame tileid="2888" duration="100" />
   <frame tileid="2889" duration="100" />
   <frame tileid="2890" duration="100" />
   <frame tileid="2891" duration="100" />
  </animation>
 </tile>
 <tile id="2851">
  <animation>
   <frame tileid="2851" duration="100" />
   <frame tileid="2892" duration="100" />
   <frame tileid="2893" duration="100" />
   <frame tileid="2894" duration="100" />
   <frame tileid="2895" duration="100" />
   <frame tileid="2896" duration="100" />
   <frame tileid="2897" duration="100" />
   <frame tileid="2898" duration="100" />
   <frame tileid="2899" duration="100" />
   <frame tileid="2900" duration="100" />
   <frame tileid="2901" duration="100" />
   <frame tileid="2902" duration="100" />
   <frame tileid="2903" duration="100" />
   <frame tileid="2904" duration="100" />
   <frame tileid="2912" duration="100" />
   <frame tileid="2913" duration="100" />
   <frame tileid="2914" duration="100" />
   <frame tileid="2915" duration="100" />
   <frame tileid="2916" duration="100" />
   <frame tileid="2917" duration="100" />
   <frame tileid="2918" duration="100" />
   <frame tileid="2919" duration="100" />
   <frame tileid="2920" duration="100" />
   <frame tileid="2921" duration="100" />
  </animation>
 </tile>
 <tile id="2852">
  <animation>
   <frame tileid="2852" duration="100" />
   <frame tileid="2922" duration="100" />
   <frame tileid="2923" duration="100" />
   <frame tileid="2924" duration="100" />
   <frame tileid="2925" duration="100" />
   <frame tileid="2926" duration="100" />
   <frame tileid="2927" duration="100" />
   <frame tileid="2928" duration="100" />
   <frame tileid="2929" duration="100" />
   <frame tileid="2930" duration="100" />
   <frame tileid="2931" duration="100" />
   <frame tileid="2932" duration="100" />
   <frame tileid="2933" duration="100" />
   <frame tileid="2934" duration="100" />
   <frame tileid="2935" duration="100" />
   <frame tileid="2936" duration="100" />
   <frame tileid="2937" duration="100" />
   <frame tileid="2938" duration="100" />
   <frame tileid="2939" duration="100" />
   <frame tileid="2940" duration="100" />
   <frame tileid="2941" duration="100" />
   <frame tileid="2942" duration="100" />
   <frame tileid="2943" duration="100" />
   <frame tileid="2944" duration="100" />
  </animation>
 </tile>
 <tile id="2853">
  <animation>
   <frame tileid="2853" duration="100" />
   <frame tileid="2945" duration="100" />
   <frame tileid="2946" duration="100" />
   <frame tileid="2947" duration="100" />
   <frame tileid="2948" duration="100" />
   <frame tileid="2949" duration="100" />
   <frame tileid="2950" duration="100" />
   <frame tileid="2951" duration="100" />
   <frame tileid="2952" duration="100" />
   <frame tileid="2953" duration="100" />
   <frame tileid="2954" duration="100" />
   <frame tileid="2955" duration="100" />
   <frame tileid="2956" duration="100" />
   <frame tileid="2957" duration="100" />
   <frame tileid="2958" duration="100" />
   <frame tileid="2959" duration="100" />
   <frame tileid="2960" duration="100" />
   <frame tileid="2961" duration="100" />
   <frame tileid="2962" duration="100" />
   <frame tileid="2963" duration="100" />
   <frame tileid="2964" duration="100" />
   <frame tileid="2965" duration="100" />
   <frame tileid="2966" duration="100" />
   <frame tileid="2967" duration="100" />
  </animation>
 </tile>
 <tile id="3011">
  <animation>
   <frame tileid="3011" duration="120" />
   <frame tileid="3013" duration="120" />
   <frame tileid="3014" duration="120" />
   <frame tileid="3015" duration="120" />
  </animation>
 </tile>
 <tile id="3012">
  <animation>
   <frame tileid="3012" duration="120" />
   <frame tileid="3020" duration="120" />
   <frame tileid="3023" duration="120" />
   <frame tileid="3032" duration="120" />
  </animation>
 </tile>
 <tile id="3058">
  <animation>
   <frame tileid="3058" duration="120" />
   <frame tileid="3033" duration="120" />
   <frame tileid="3034" duration="120" />
   <frame tileid="3035" duration="120" />
  </animation>
 </tile>
 <tile id="3059">
  <animation>
   <frame tileid="3059" duration="120" />
   <frame tileid="3036" duration="120" />
   <frame tileid="3037" duration="120" />
   <frame tileid="3038" duration="120" />
  </animation>
 </tile>
 <tile id="3060">
  <animation>
   <frame tileid="3060" duration="120" />
   <frame tileid="3039" duration="120" />
   <frame tileid="3040" duration="120" />
   <frame tileid="3041" duration="120" />
  </animation>
 </tile>
 <tile id="3084">
  <animation>
   <frame tileid="3084" duration="120" />
   <frame tileid="3091" duration="120" />
   <frame tileid="3092" duration="120" />
   <frame tileid="3093" duration="120" />
  </animation>
 </tile>
 <tile id="3085">
  <animation>
   <frame tileid="3085" duration="120" />
   <frame tileid="3094" duration="120" />
   <frame tileid="3095" duration="120" />
   <frame tileid="3099" duration="120" />
  </animation>
 </tile>
 <tile id="3086">
  <animation>
   <frame tileid="3086" duration="120" />
   <frame tileid="3100" duration="120" />
   <frame tileid="3101" duration="120" />
   <frame tileid="3102" duration="120" />
  </animation>
 </tile>
 <tile id="3087">
  <animation>
   <frame tileid="3087" duration="120" />
   <frame tileid="3103" duration="120" />
   <frame tileid="3104" duration="120" />
   <frame tileid="3105" duration="120" />
  </animation>
 </tile>
 <tile id="3088">
  <animation>
   <frame tileid="3088" duration="120" />
   <frame tileid="3109" duration="120" />
   <frame tileid="3110" duration="120" />
   <frame tileid="3111" duration="120" />
  </animation>
 </tile>
 <tile id="3089">
  <animation>
   <frame tileid="3089" duration="120" />
   <frame tileid="3116" duration="120" />
   <frame tileid="3119" duration="120" />
   <frame tileid="3128" duration="120" />
  </animation>
 </tile>
 <tile id="3097">
  <animation>
   <frame tileid="3097" duration="120" />
   <frame tileid="3051" duration="120" />
   <frame tileid="3052" duration="120" />
   <frame tileid="3053" duration="120" />
  </animation>
 </tile>
 <tile id="3107">
  <animation>
   <frame tileid="3107" duration="120" />
   <frame tileid="3042" duration="120" />
   <frame tileid="3043" duration="120" />
   <frame tileid="3044" duration="120" />
  </animation>
 </tile>
 <tile id="3108">
  <animation>
   <frame tileid="3108" duration="120" />
   <frame tileid="3045" duration="120" />
   <frame tileid="3046" duration="120" />
   <frame tileid="3047" duration="120" />
  </animation>
 </tile>
 <tile id="3124">
  <animation>
   <frame tileid="3124" duration="120" />
   <frame tileid="2975" duration="120" />
   <frame tileid="2984" duration="120" />
   <frame tileid="2985" duration="120" />
  </animation>
 </tile>
 <tile id="3125">
  <animation>
   <frame tileid="3125" duration="120" />
   <frame tileid="2986" duration="120" />
   <frame tileid="2987" duration="120" />
   <frame tileid="2988" duration="120" />
  </animation>
 </tile>
 <tile id="3126">
  <animation>
   <frame tileid="3126" duration="120" />
   <frame tileid="2989" duration="120" />
   <frame tileid="2990" duration="120" />
   <frame tileid="2991" duration="120" />
  </animation>
 </tile>
 <tile id="3132">
  <animation>
   <frame tileid="3132" duration="120" />
   <frame tileid="3129" duration="120" />
   <frame tileid="3130" duration="120" />
   <frame tileid="3139" duration="120" />
  </animation>
 </tile>
 <tile id="3133">
  <animation>
   <frame tileid="3133" duration="120" />
   <frame tileid="3140" duration="120" />
   <frame tileid="3141" duration="120" />
   <frame tileid="3142" duration="120" />
  </animation>
 </tile>
 <tile id="3134">
  <animation>
   <frame tileid="3134" duration="120" />
   <frame tileid="3143" duration="120" />
   <frame tileid="3147" duration="120" />
   <frame tileid="3148" duration="120" />
  </animation>
 </tile>
 <tile id="3135">
  <animation>
   <frame tileid="3135" duration="120" />
   <frame tileid="3149" duration="120" />
   <frame tileid="3150" duration="120" />
   <frame tileid="3151" duration="120" />
  </animation>
 </tile>
 <tile id="3136">
  <animation>
   <frame tileid="3136" duration="120" />
   <frame tileid="3152" duration="120" />
   <frame tileid="3153" duration="120" />
   <frame tileid="3157" duration="120" />
  </animation>
 </tile>
 <tile id="3137">
  <animation>
   <frame tileid="3137" duration="120" />
   <frame tileid="3158" duration="120" />
   <frame tileid="3159" duration="120" />
   <frame tileid="3164" duration="120" />
  </animation>
 </tile>
 <tile id="3138">
  <animation>
   <frame tileid="3138" duration="120" />
   <frame tileid="3167" duration="120" />
   <frame tileid="3168" duration="120" />
   <frame tileid="3169" duration="120" />
  </animation>
 </tile>
 <tile id="3144">
  <animation>
   <frame tileid="3144" duration="120" />
   <frame tileid="3054" duration="120" />
   <frame tileid="3055" duration="120" />
   <frame tileid="3056" duration="120" />
  </animation>
 </tile>
 <tile id="3145">
  <animation>
   <frame tileid="3145" duration="120" />
   <frame tileid="3057" duration="120" />
   <frame tileid="3061" duration="120" />
   <frame tileid="3062" duration="120" />
  </animation>
 </tile>
 <tile id="3146">
  <animation>
   <frame tileid="3146" duration="120" />
   <frame tileid="3063" duration="120" />
   <frame tileid="3068" duration="120" />
   <frame tileid="3071" duration="120" />
  </animation>
 </tile>
 <tile id="3172">
  <animation>
   <frame tileid="3172" duration="120" />
   <frame tileid="2992" duration="120" />
   <frame tileid="2993" duration="120" />
   <frame tileid="2994" duration="120" />
  </animation>
 </tile>
 <tile id="3173">
  <animation>
   <frame tileid="3173" duration="120" />
   <frame tileid="2995" duration="120" />
   <frame tileid="2996" duration="120" />
   <frame tileid="2997" duration="120" />
  </animation>
 </tile>
 <tile id="3174">
  <animation>
   <frame tileid="3174" duration="120" />
   <frame tileid="2998" duration="120" />
   <frame tileid="2999" duration="120" />
   <frame tileid="3000" duration="120" />
  </animation>
 </tile>
 <tile id="3179">
  <animation>
   <frame tileid="3179" duration="120" />
   <frame tileid="3170" duration="120" />
   <frame tileid="3176" duration="120" />
   <frame tileid="3177" duration="120" />
  </animation>
 </tile>
 <tile id="3180">
  <animation>
   <frame tileid="3180" duration="120" />
   <frame tileid="3178" duration="120" />
   <frame tileid="3187" duration="120" />
   <frame tileid="3188" duration="120" />
  </animation>
 </tile>
 <tile id="3181">
  <animation>
   <frame tileid="3181" duration="120" />
   <frame tileid="3189" duration="120" />
   <frame tileid="3190" duration="120" />
   <frame tileid="3191" duration="120" />
  </animation>
 </tile>
 <tile id="3182">
  <animation>
   <frame tileid="3182" duration="120" />
   <frame tileid="3195" duration="120" />
   <frame tileid="3196" duration="120" />
   <frame tileid="3197" duration="120" />
  </animation>
 </tile>
 <tile id="3183">
  <animation>
   <frame tileid="3183" duration="120" />
   <frame tileid="3198" duration="120" />
   <frame tileid="3199" duration="120" />
   <frame tileid="3200" duration="120" />
  </animation>
 </tile>
 <tile id="3184">
  <animation>
   <frame tileid="3184" duration="120" />
   <frame tileid="3201" duration="120" />
   <frame tileid="3205" duration="120" />
   <frame tileid="3206" duration="120" />
  </animation>
 </tile>
 <tile id="3185">
  <animation>
   <frame tileid="3185" duration="120" />
   <frame tileid="3207" duration="120" />
   <frame tileid="3212" duration="120" />
   <frame tileid="3213" duration="120" />
  </animation>
 </tile>
 <tile id="3186">
  <animation>
   <frame tileid="3186" duration="120" />
   <frame tileid="3214" duration="120" />
   <frame tileid="3215" duration="120" />
   <frame tileid="3216" duration="120" />
  </animation>
 </tile>
 <tile id="3193">
  <animation>
   <frame tileid="3193" duration="120" />
   <frame tileid="3080" duration="120" />
   <frame tileid="3081" duration="120" />
   <frame tileid="3082" duration="120" />
  </animation>
 </tile>
 <tile id="3220">
  <animation>
   <frame tileid="3220" duration="120" />
   <frame tileid="3001" duration="120" />
   <frame tileid="3002" duration="120" />
   <frame tileid="3003" duration="120" />
  </animation>
 </tile>
 <tile id="3221">
  <animation>
   <frame tileid="3221" duration="120" />
   <frame tileid="3004" duration="120" />
   <frame tileid="3005" duration="120" />
   <frame tileid="3006" duration="120" />
  </animation>
 </tile>
 <tile id="3222">
  <animation>
   <frame tileid="3222" duration="120" />
   <frame tileid="3007" duration="120" />
   <frame tileid="3008" duration="120" />
   <frame tileid="3009" duration="120" />
  </animation>
 </tile>
 <tile id="3227">
  <animation>
   <frame tileid="3227" duration="120" />
   <frame tileid="3217" duration="120" />
   <frame tileid="3218" duration="120" />
   <frame tileid="3224" duration="120" />
  </animation>
 </tile>
 <tile id="3228">
  <animation>
   <frame tileid="3228" duration="120" />
   <frame tileid="3225" duration="120" />
   <frame tileid="3226" duration="120" />
   <frame tileid="3235" duration="120" />
  </animation>
 </tile>
 <tile id="3229">
  <animation>
   <frame tileid="3229" duration="120" />
   <frame tileid="3236" duration="120" />
   <frame tileid="3237" duration="120" />
   <frame tileid="3238" duration="120" />
  </animation>
 </tile>
 <tile id="3230">
  <animation>
   <frame tileid="3230" duration="120" />
   <frame tileid="3239" duration="120" />
   <frame tileid="3240" duration="120" />
   <frame tileid="3241" duration="120" />
  </animation>
 </tile>
 <tile id="3231">
  <animation>
   <frame tileid="3231" duration="120" />
   <frame tileid="3242" duration="120" />
   <frame tileid="3243" duration="120" />
   <frame tileid="3244" duration="120" />
  </animation>
 </tile>
 <tile id="3232">
  <animation>
   <frame tileid="3232" duration="120" />
   <frame tileid="3245" duration="120" />
   <frame tileid="3246" duration="120" />
   <frame tileid="3247" duration="120" />
  </animation>
 </tile>
 <tile id="3233">
  <animation>
   <frame tileid="3233" duration="120" />
   <frame tileid="3248" duration="120" />
   <frame tileid="3249" duration="120" />
   <frame tileid="3253" duration="120" />
  </animation>
 </tile>
 <tile id="3234">
  <animation>
   <frame tileid="3234" duration="120" />
   <frame tileid="3254" duration="120" />
   <frame tileid="3255" duration="120" />
   <frame tileid="3256" duration="120" />
  </animation>
 </tile>
 <tile id="3275">
  <animation>
   <frame tileid="3275" duration="120" />
   <frame tileid="3257" duration="120" />
   <frame tileid="3258" duration="120" />
   <frame tileid="3259" duration="120" />
  </animation>
 </tile>
 <tile id="3276">
  <animation>
   <frame tileid="3276" duration="120" />
   <frame tileid="3260" duration="120" />
   <frame tileid="3261" duration="120" />
   <frame tileid="3262" duration="120" />
  </animation>
 </tile>
 <tile id="3277">
  <animation>
   <frame tileid="3277" duration="120" />
   <frame tileid="3263" duration="120" />
   <frame tileid="3264" duration="120" />
   <frame tileid="3265" duration="120" />
  </animation>
 </tile>
 <tile id="3278">
  <animation>
   <frame tileid="3278" duration="120" />
   <frame tileid="3266" duration="120" />
   <frame tileid="3267" duration="120" />
   <frame tileid="3268" duration="120" />
  </animation>
 </tile>
 <tile id="3279">
  <animation>
   <frame tileid="3279" duration="120" />
   <frame tileid="3269" duration="120" />
   <frame tileid="3270" duration="120" />
   <frame tileid="3271" duration="120" />
  </animation>
 </tile>
 <tile id="3280">
  <animation>
   <frame tileid="3280" duration="120" />
   <frame tileid="3272" duration="120" />
   <frame tileid="3273" duration="120" />
   <frame tileid="3274" duration="120" />
  </animation>
 </tile>
 <tile id="3281">
  <animation>
   <frame tileid="3281" duration="120" />
   <frame tileid="3283" duration="120" />
   <frame tileid="3284" duration="120" />
   <frame tileid="3285" duration="120" />
  </animation>
 </tile>
 <tile id="3282">
  <animation>
   <frame tileid="3282" duration="120" />
   <frame tileid="3286" duration="120" />
   <frame tileid="3287" duration="120" />
   <frame tileid="3288" duration="120" />
  </animation>
 </tile>
 <tile id="3323">
  <animation>
   <frame tileid="3323" duration="120" />
   <frame tileid="3289" duration="120" />
   <frame tileid="3290" duration="120" />
   <frame tileid="3291" duration="120" />
  </animation>
 </tile>
 <tile id="3324">
  <animation>
   <frame tileid="3324" duration="120" />
   <frame tileid="3292" duration="120" />
   <frame tileid="3293" duration="120" />
   <frame tileid="3294" duration="120" />
  </animation>
 </tile>
 <tile id="3325">
  <animation>
   <frame tileid="3325" duration="120" />
   <frame tileid="3295" duration="120" />
   <frame tileid="3296" duration="120" />
   <frame tileid="3297" duration="120" />
  </animation>
 </tile>
 <tile id="3326">
  <animation>
   <frame tileid="3326" duration="120" />
   <frame tileid="3301" duration="120" />
   <frame tileid="3302" duration="120" />
   <frame tileid="3303" duration="120" />
  </animation>
 </tile>
 <tile id="3327">
  <animation>
   <frame tileid="3327" duration="120" />
   <frame tileid="3304" duration="120" />
   <frame tileid="3305" duration="120" />
   <frame tileid="3306" duration="120" />
  </animation>
 </tile>
 <tile id="3328">
  <animation>
   <frame tileid="3328" duration="120" />
   <frame tileid="3307" duration="120" />
   <frame tileid="3308" duration="120" />
   <frame tileid="3309" duration="120" />
  </animation>
 </tile>
 <tile id="3329">
  <animation>
   <frame tileid="3329" duration="120" />
   <frame tileid="3310" duration="120" />
   <frame tileid="3311" duration="120" />
   <frame tileid="3312" duration="120" />
  </animation>
 </tile>
 <tile id="3330">
  <animation>
   <frame tileid="3330" duration="120" />
   <frame tileid="3313" duration="120" />
   <frame tileid="3314" duration="120" />
   <frame tileid="3315" duration="120" />
  </animation>
 </tile>
 <tile id="3364">
  <animation>
   <frame tileid="3364" duration="900" />
   <frame tileid="3331" duration="900" />
  </animation>
 </tile>
 <tile id="3365">
  <animation>
   <frame tileid="3365" duration="900" />
   <frame tileid="3332" duration="900" />
  </animation>
 </tile>
 <tile id="3366">
  <animation>
   <frame tileid="3366" duration="900" />
   <frame tileid="3333" duration="900" />
  </animation>
 </tile>
 <tile id="3367">
  <animation>
   <frame tileid="3367" duration="900" />
   <frame tileid="3334" duration="900" />
  </animation>
 </tile>
 <tile id="3368">
  <animation>
   <frame tileid="3368" duration="900" />
   <frame tileid="3335" duration="900" />
  </animation>
 </tile>
 <tile id="3369">
  <animation>
   <frame tileid="3369" duration="900" />
   <frame tileid="3336" duration="900" />
  </animation>
 </tile>
 <tile id="3370">
  <animation>
   <frame tileid="3370" duration="900" />
   <frame tileid="3337" duration="900" />
  </animation>
 </tile>
 <tile id="3412">
  <animation>
   <frame tileid="3412" duration="900" />
   <frame tileid="3338" duration="900" />
  </animation>
 </tile>
 <tile id="3413">
  <animation>
   <frame tileid="3413" duration="900" />
   <frame tileid="3339" duration="900" />
  </animation>
 </tile>
 <tile id="3414">
  <animation>
   <frame tileid="3414" duration="900" />
   <frame tileid="3340" duration="900" />
  </animation>
 </tile>
 <tile id="3415">
  <animation>
   <frame tileid="3415" duration="900" />
   <frame tileid="3341" duration="900" />
  </animation>
 </tile>
 <tile id="3416">
  <animation>
   <frame tileid="3416" duration="900" />
   <frame tileid="3342" duration="900" />
  </animation>
 </tile>
 <tile id="3417">
  <animation>
   <frame tileid="3417" duration="900" />
   <frame tileid="3343" duration="900" />
  </animation>
 </tile>
 <tile id="3418">
  <animation>
   <frame tileid="3418" duration="900" />
   <frame tileid="3344" duration="900" />
  </animation>
 </tile>
</tileset>
