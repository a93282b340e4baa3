<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="workshop" tilewidth="16" tileheight="16" tilecount="240" columns="16">
 <image source="workshop.png" width="256" height="240" />
 <tile id="0" type="brick" />
 <tile id="1" type="bonus">
  <properties>
   <property name="holds" value="coin" />
  </properties>
 </tile>
 <tile id="2" type="bonus">
  <properties>
   <property name="holds" value="mushroom" />
  </properties>
 </tile>
 <tile id="3" type="spikes" />
 <tile id="4" type="platform" />
 <tile id="5" type="platform" />
 <tile id="6" type="platform" />
 <tile id="7" type="platform" />
 <tile id="8" type="ladder" />
 <tile id="9" type="ladder" />
 <tile id="10" type="solid" />
 <tile id="11" type="solid" />
 <tile id="12" type="solid" />
 <tile id="13" type="solid" />
 <tile id="16" type="water">
  <animation>
   <frame tileid="16" duration="160" />
   <frame tileid="17" duration="160" />
   <frame tileid="18" duration="160" />
   <frame tileid="19" duration="160" />
  </animation>
 </tile>
 <tile id="20" type="water">
  <animation>
   <frame tileid="20" duration="160" />
   <frame tileid="21" duration="160" />
   <frame tileid="22" duration="160" />
   <frame tileid="23" duration="160" />
  </animation>
 </tile>
 <tile id="24" type="water">
  <animation>
   <frame tileid="24" duration="160" />
   <frame tileid="25" duration="160" />
   <frame tileid="26" duration="160" />
   <frame tileid="27" duration="160" />
  </animation>
 </tile>
 <tile id="28" type="water">
  <animation>
   <frame tileid="28" duration="160" />
   <frame tileid="29" duration="160" />
   <frame tileid="30" duration="160" />
   <frame tileid="31" duration="160" />
  </animation>
 </tile>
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
 <tile id="75" type="solid" probability="0.25" />
 <tile id="76" type="solid" probability="0.25" />
 <tile id="77" type="solid" probability="0.25" />
 <tile id="78" type="solid" probability="0.25" />
 <tile id="79" type="solid" probability="0.25" />
 <tile id="80" type="solid" />
 <tile id="81" type="solid" />
 <tile id="82" type="solid" />
 <tile id="83" type="solid" />
 <tile id="84" type="solid" probability="0.25" />
 <tile id="85" type="solid" probability="0.25" />
 <tile id="86" type="solid" probability="0.25" />
 <tile id="87" type="solid" probability="0.25" />
 <tile id="88" type="solid" probability="0.25" />
 <tile id="89" type="solid" probability="0.25" />
 <tile id="90" type="solid" probability="0.25" />
 <tile id="96" type="solid" probability="0" />
 <tile id="97" type="solid" probability="0" />
 <tile id="98" type="solid" probability="0" />
 <tile id="99" type="solid" probability="0" />
 <tile id="100" type="solid" probability="0" />
 <tile id="101" type="solid" probability="0" />
 <tile id="102" type="solid" probability="0" />
 <tile id="103" type="solid" probability="0" />
 <tile id="104" type="solid" probability="0" />
 <tile id="105" type="solid" probability="0" />
 <tile id="106" type="solid" probability="0" />
 <tile id="107" type="solid" probability="0" />
 <tile id="108" type="solid" probability="0" />
 <tile id="109" type="solid" probability="0" />
 <tile id="110" type="solid" probability="0" />
 <tile id="111" type="solid" probability="0" />
 <tile id="112" type="solid" probability="0" />
 <tile id="113" type="solid" probability="0" />
 <tile id="114" type="solid" probability="0" />
 <tile id="115" type="solid" probability="0" />
 <tile id="116" type="solid" probability="0" />
 <tile id="117" type="solid" probability="0" />
 <tile id="118" type="solid" probability="0" />
 <tile id="119" type="solid" probability="0" />
 <tile id="120" type="solid" probability="0" />
 <tile id="121" type="solid" probability="0" />
 <tile id="144" type="solid" probability="0" />
 <tile id="145" type="solid" probability="0" />
 <tile id="146" type="solid" probability="0" />
 <tile id="147" type="solid" probability="0" />
 <tile id="148" type="solid" probability="0" />
 <tile id="149" type="solid" probability="0" />
 <tile id="150" type="solid" probability="0" />
 <tile id="151" type="solid" probability="0" />
 <tile id="152" type="solid" probability="0" />
 <tile id="153" type="solid" probability="0" />
 <wangsets>
  <wangset name="solid" type="mixed" tile="-1">
   <wangcolor name="solid" color="#2c8557" tile="-1" probability="1" />
   <wangtile tileid="32" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="33" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="34" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="35" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="36" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="37" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="38" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="39" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="40" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="41" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="42" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="43" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="44" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="45" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="46" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="47" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="48" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="50" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="51" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="52" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="53" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="54" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="55" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="56" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="57" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="58" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="59" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="60" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="61" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="62" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="63" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="64" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="65" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="66" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="67" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="68" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="69" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="70" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="71" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="72" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="73" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="74" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="75" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="76" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="77" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="78" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="79" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="80" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="81" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="82" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="83" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="84" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="85" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="86" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="87" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="88" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="89" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="90" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="96" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="97" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="98" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="99" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="100" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="101" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="102" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="103" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="104" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="105" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="106" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="107" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="108" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="109" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="111" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="112" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="113" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="114" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="115" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="116" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="117" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="118" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="119" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="120" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="121" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="144" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="145" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="146" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="147" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="148" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="149" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="150" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="151" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="152" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="153" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="platform" type="edge" tile="-1">
   <wangcolor name="platform" color="#ffb03a" tile="-1" probability="1" />
   <wangtile tileid="4" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="5" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="6" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="glass" type="edge" tile="-1">
   <wangcolor name="glass" color="#43b9f0" tile="-1" probability="1" />
   <wangtile tileid="10" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="11" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="12" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
