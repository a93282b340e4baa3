<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="objects" columns="0" tilewidth="126" tileheight="103" tilecount="43">
 <tile id="0" type="start">
  <image source="icons/start.png" width="24" height="30" />
 </tile>
 <tile id="1" type="checkpoint">
  <image source="icons/checkpoint.png" width="20" height="33" />
 </tile>
 <tile id="2" type="door">
  <image source="icons/door.png" width="32" height="48" />
 </tile>
 <tile id="3" type="switch">
  <image source="icons/switch.png" width="18" height="23" />
 </tile>
 <tile id="4" type="coin">
  <image source="icons/coin.png" width="16" height="16" />
 </tile>
 <tile id="5" type="heart">
  <image source="icons/heart.png" width="16" height="16" />
 </tile>
 <tile id="6" type="life">
  <image source="icons/life.png" width="16" height="16" />
 </tile>
 <tile id="7" type="mushroom">
  <image source="icons/mushroom.png" width="18" height="17" />
 </tile>
 <tile id="8" type="tank">
  <image source="icons/tank.png" width="16" height="16" />
 </tile>
 <tile id="9" type="boots">
  <image source="icons/boots.png" width="18" height="16" />
 </tile>
 <tile id="10" type="secret">
  <image source="icons/secret.png" width="20" height="21" />
 </tile>
 <tile id="11" type="weapon">
  <properties>
   <property name="kind" type="string" propertytype="Weapon" value="saw" />
  </properties>
  <image source="icons/weapon.png" width="24" height="16" />
 </tile>
 <tile id="12" type="enemy">
  <image source="icons/enemy.png" width="22" height="17" />
 </tile>
 <tile id="13" type="beetle">
  <image source="icons/beetle.png" width="26" height="16" />
 </tile>
 <tile id="14" type="sentry">
  <image source="icons/sentry.png" width="22" height="24" />
 </tile>
 <tile id="15" type="welder">
  <image source="icons/welder.png" width="28" height="26" />
 </tile>
 <tile id="16" type="drone">
  <image source="icons/drone.png" width="22" height="17" />
 </tile>
 <tile id="17" type="boiler">
  <image source="icons/boiler.png" width="28" height="27" />
 </tile>
 <tile id="18" type="crawler">
  <image source="icons/crawler.png" width="26" height="16" />
 </tile>
 <tile id="19" type="gnat">
  <image source="icons/gnat.png" width="20" height="17" />
 </tile>
 <tile id="20" type="hunter">
  <image source="icons/hunter.png" width="24" height="18" />
 </tile>
 <tile id="21" type="mine">
  <image source="icons/mine.png" width="18" height="19" />
 </tile>
 <tile id="22" type="crab">
  <image source="icons/crab.png" width="34" height="19" />
 </tile>
 <tile id="23" type="gull">
  <image source="icons/gull.png" width="26" height="19" />
 </tile>
 <tile id="24" type="harpooner">
  <image source="icons/harpooner.png" width="36" height="31" />
 </tile>
 <tile id="25" type="bat">
  <image source="icons/bat.png" width="30" height="16" />
 </tile>
 <tile id="26" type="digger">
  <image source="icons/digger.png" width="30" height="25" />
 </tile>
 <tile id="27" type="geode">
  <image source="icons/geode.png" width="24" height="25" />
 </tile>
 <tile id="28" type="spark">
  <image source="icons/spark.png" width="24" height="17" />
 </tile>
 <tile id="29" type="tesla">
  <image source="icons/tesla.png" width="24" height="34" />
 </tile>
 <tile id="30" type="lineman">
  <image source="icons/lineman.png" width="32" height="28" />
 </tile>
 <tile id="31" type="usher">
  <image source="icons/usher.png" width="16" height="32" />
 </tile>
 <tile id="32" type="lens">
  <image source="icons/lens.png" width="30" height="19" />
 </tile>
 <tile id="33" type="memo">
  <image source="icons/memo.png" width="24" height="16" />
 </tile>
 <tile id="34" type="duel">
  <image source="icons/duel.png" width="40" height="80" />
 </tile>
 <tile id="35" type="dial">
  <properties>
   <property name="difficulty" type="string" propertytype="Difficulty" value="easy" />
  </properties>
  <image source="icons/dial.png" width="22" height="31" />
 </tile>
 <tile id="36" type="boss">
  <image source="icons/boss.png" width="94" height="90" />
 </tile>
 <tile id="37" type="boss">
  <properties>
   <property name="kind" type="string" propertytype="BossKind" value="stomper" />
  </properties>
  <image source="icons/boss-stomper.png" width="94" height="90" />
 </tile>
 <tile id="38" type="boss">
  <properties>
   <property name="kind" type="string" propertytype="BossKind" value="smelter" />
  </properties>
  <image source="icons/boss-smelter.png" width="94" height="90" />
 </tile>
 <tile id="39" type="boss">
  <properties>
   <property name="kind" type="string" propertytype="BossKind" value="hauler" />
  </properties>
  <image source="icons/boss-hauler.png" width="108" height="65" />
 </tile>
 <tile id="40" type="boss">
  <properties>
   <property name="kind" type="string" propertytype="BossKind" value="borer" />
  </properties>
  <image source="icons/boss-borer.png" width="126" height="53" />
 </tile>
 <tile id="41" type="boss">
  <properties>
   <property name="kind" type="string" propertytype="BossKind" value="dynamo" />
  </properties>
  <image source="icons/boss-dynamo.png" width="88" height="71" />
 </tile>
 <tile id="42" type="boss">
  <properties>
   <property name="kind" type="string" propertytype="BossKind" value="director" />
  </properties>
  <image source="icons/boss-director.png" width="124" height="103" />
 </tile>
</tileset>
