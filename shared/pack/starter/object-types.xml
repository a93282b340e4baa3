<?xml version='1.0' encoding='UTF-8'?>
<objecttypes>
 <objecttype name="start" color="#72cc5c" />
 <objecttype name="checkpoint" color="#72cc5c" />
 <objecttype name="door" color="#72cc5c">
  <property name="at" type="string" default="" />
  <property name="back" type="bool" default="false" />
  <property name="needs" type="string" default="" />
  <property name="press" type="bool" default="false" />
  <property name="sign" type="string" default="" />
  <property name="to" type="string" default="" />
 </objecttype>
 <objecttype name="coin" color="#ffeb6b" />
 <objecttype name="heart" color="#ffeb6b" />
 <objecttype name="life" color="#ffeb6b" />
 <objecttype name="mushroom" color="#ffeb6b" />
 <objecttype name="tank" color="#ffeb6b" />
 <objecttype name="boots" color="#ffeb6b" />
 <objecttype name="secret" color="#ffeb6b" />
 <objecttype name="weapon" color="#ffeb6b">
  <property name="kind" type="string" propertytype="Weapon" default="" />
 </objecttype>
 <objecttype name="mover" color="#43b9f0">
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="off" type="float" default="0.0" />
  <property name="on" type="float" default="0.0" />
  <property name="path" type="object" default="0" />
  <property name="phase" type="float" default="0.0" />
  <property name="speed" type="int" default="30" />
  <property name="sprite" type="string" default="" />
 </objecttype>
 <objecttype name="belt" color="#43b9f0">
  <property name="speed" type="int" default="60" />
 </objecttype>
 <objecttype name="draught" color="#a3f0f5">
  <property name="lift" type="int" default="180" />
  <property name="wind" type="int" default="0" />
 </objecttype>
 <objecttype name="hazard" color="#e23c3f">
  <property name="off" type="float" default="0.0" />
  <property name="on" type="float" default="0.0" />
  <property name="phase" type="float" default="0.0" />
  <property name="power" type="int" default="20" />
  <property name="sprite" type="string" default="" />
 </objecttype>
 <objecttype name="dial" color="#f7762b">
  <property name="difficulty" type="string" propertytype="Difficulty" default="" />
 </objecttype>
 <objecttype name="switch" color="#f7762b">
  <property name="opens" type="object" default="0" />
  <property name="time" type="float" default="0.0" />
 </objecttype>
 <objecttype name="gate" color="#f7762b" />
 <objecttype name="barrier" color="#ffa3c0">
  <property name="weapon" type="string" propertytype="Weapon" default="" />
 </objecttype>
 <objecttype name="hint" color="#f4f7f2">
  <property name="text" type="string" default="" />
 </objecttype>
 <objecttype name="duel" color="#e8509b">
  <property name="foes" type="string" default="" />
 </objecttype>
 <objecttype name="boss" color="#e8509b">
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="kind" type="string" propertytype="BossKind" default="boss" />
  <property name="reward" type="string" propertytype="WeaponOrNone" default="" />
  <property name="weakness" type="string" propertytype="WeaponOrNone" default="" />
 </objecttype>
 <objecttype name="enemy" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="none" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="20" />
  <property name="move" type="string" propertytype="Move" default="still" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="160" />
  <property name="reload" type="float" default="1.5" />
  <property name="shot_speed" type="int" default="200" />
  <property name="sight" type="int" default="24" />
  <property name="speed" type="int" default="30" />
  <property name="stompable" type="bool" default="true" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="beetle" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="none" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="20" />
  <property name="move" type="string" propertytype="Move" default="patrol" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="160" />
  <property name="reload" type="float" default="1.5" />
  <property name="shot_speed" type="int" default="200" />
  <property name="sight" type="int" default="24" />
  <property name="speed" type="int" default="36" />
  <property name="stompable" type="bool" default="true" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="sentry" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="single" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="30" />
  <property name="move" type="string" propertytype="Move" default="switch" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="190" />
  <property name="reload" type="float" default="1.5" />
  <property name="shot_speed" type="int" default="150" />
  <property name="sight" type="int" default="24" />
  <property name="speed" type="int" default="30" />
  <property name="stompable" type="bool" default="true" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="welder" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="single" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="40" />
  <property name="move" type="string" propertytype="Move" default="patrol" />
  <property name="power" type="int" default="15" />
  <property name="range" type="int" default="160" />
  <property name="reload" type="float" default="1.5" />
  <property name="shot_speed" type="int" default="170" />
  <property name="sight" type="int" default="24" />
  <property name="speed" type="int" default="28" />
  <property name="stompable" type="bool" default="true" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="drone" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="aimed" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="20" />
  <property name="move" type="string" propertytype="Move" default="bounce" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="140" />
  <property name="reload" type="float" default="2.2" />
  <property name="shot_speed" type="int" default="120" />
  <property name="sight" type="int" default="100" />
  <property name="speed" type="int" default="42" />
  <property name="stompable" type="bool" default="true" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="boiler" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="three-way" />
  <property name="contact" type="int" default="15" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="70" />
  <property name="move" type="string" propertytype="Move" default="still" />
  <property name="power" type="int" default="15" />
  <property name="range" type="int" default="160" />
  <property name="reload" type="float" default="2.0" />
  <property name="shot_speed" type="int" default="130" />
  <property name="sight" type="int" default="56" />
  <property name="speed" type="int" default="30" />
  <property name="stompable" type="bool" default="false" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="crawler" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="none" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="20" />
  <property name="move" type="string" propertytype="Move" default="walk" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="160" />
  <property name="reload" type="float" default="1.5" />
  <property name="shot_speed" type="int" default="200" />
  <property name="sight" type="int" default="24" />
  <property name="speed" type="int" default="44" />
  <property name="stompable" type="bool" default="true" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="gnat" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="none" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="10" />
  <property name="move" type="string" propertytype="Move" default="wander" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="160" />
  <property name="reload" type="float" default="1.5" />
  <property name="shot_speed" type="int" default="200" />
  <property name="sight" type="int" default="24" />
  <property name="speed" type="int" default="54" />
  <property name="stompable" type="bool" default="true" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="hunter" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="none" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="30" />
  <property name="move" type="string" propertytype="Move" default="chase" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="160" />
  <property name="reload" type="float" default="1.5" />
  <property name="shot_speed" type="int" default="200" />
  <property name="sight" type="int" default="24" />
  <property name="speed" type="int" default="48" />
  <property name="stompable" type="bool" default="true" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="mine" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="ring" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="1" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="40" />
  <property name="move" type="string" propertytype="Move" default="bounce" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="160" />
  <property name="reload" type="float" default="2.5" />
  <property name="shot_speed" type="int" default="90" />
  <property name="sight" type="int" default="80" />
  <property name="speed" type="int" default="24" />
  <property name="stompable" type="bool" default="false" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="crab" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="none" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="30" />
  <property name="move" type="string" propertytype="Move" default="walk" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="160" />
  <property name="reload" type="float" default="1.5" />
  <property name="shot_speed" type="int" default="200" />
  <property name="sight" type="int" default="24" />
  <property name="speed" type="int" default="40" />
  <property name="stompable" type="bool" default="false" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="gull" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="single" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="10" />
  <property name="move" type="string" propertytype="Move" default="bounce" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="40" />
  <property name="reload" type="float" default="1.6" />
  <property name="shot_speed" type="int" default="140" />
  <property name="sight" type="int" default="130" />
  <property name="speed" type="int" default="60" />
  <property name="stompable" type="bool" default="true" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="harpooner" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="single" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="40" />
  <property name="move" type="string" propertytype="Move" default="switch" />
  <property name="power" type="int" default="15" />
  <property name="range" type="int" default="230" />
  <property name="reload" type="float" default="2.2" />
  <property name="shot_speed" type="int" default="230" />
  <property name="sight" type="int" default="24" />
  <property name="speed" type="int" default="30" />
  <property name="stompable" type="bool" default="true" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="bat" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="none" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="10" />
  <property name="move" type="string" propertytype="Move" default="chase" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="160" />
  <property name="reload" type="float" default="1.5" />
  <property name="shot_speed" type="int" default="200" />
  <property name="sight" type="int" default="24" />
  <property name="speed" type="int" default="40" />
  <property name="stompable" type="bool" default="true" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="digger" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="three-way" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="40" />
  <property name="move" type="string" propertytype="Move" default="patrol" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="140" />
  <property name="reload" type="float" default="2.4" />
  <property name="shot_speed" type="int" default="120" />
  <property name="sight" type="int" default="24" />
  <property name="speed" type="int" default="22" />
  <property name="stompable" type="bool" default="true" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="geode" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="ring" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="50" />
  <property name="move" type="string" propertytype="Move" default="switch" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="150" />
  <property name="reload" type="float" default="2.6" />
  <property name="shot_speed" type="int" default="90" />
  <property name="sight" type="int" default="80" />
  <property name="speed" type="int" default="30" />
  <property name="stompable" type="bool" default="false" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="spark" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="none" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="-1" />
  <property name="dy" type="int" default="1" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="10" />
  <property name="move" type="string" propertytype="Move" default="bounce" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="160" />
  <property name="reload" type="float" default="1.5" />
  <property name="shot_speed" type="int" default="200" />
  <property name="sight" type="int" default="24" />
  <property name="speed" type="int" default="60" />
  <property name="stompable" type="bool" default="false" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="tesla" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="aimed" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="50" />
  <property name="move" type="string" propertytype="Move" default="still" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="180" />
  <property name="reload" type="float" default="2.2" />
  <property name="shot_speed" type="int" default="140" />
  <property name="sight" type="int" default="110" />
  <property name="speed" type="int" default="30" />
  <property name="stompable" type="bool" default="false" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="lineman" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="single" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="30" />
  <property name="move" type="string" propertytype="Move" default="walk" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="130" />
  <property name="reload" type="float" default="1.4" />
  <property name="shot_speed" type="int" default="190" />
  <property name="sight" type="int" default="24" />
  <property name="speed" type="int" default="44" />
  <property name="stompable" type="bool" default="true" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="usher" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="aimed" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="50" />
  <property name="move" type="string" propertytype="Move" default="patrol" />
  <property name="power" type="int" default="15" />
  <property name="range" type="int" default="160" />
  <property name="reload" type="float" default="1.8" />
  <property name="shot_speed" type="int" default="170" />
  <property name="sight" type="int" default="64" />
  <property name="speed" type="int" default="34" />
  <property name="stompable" type="bool" default="true" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="lens" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="aimed" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="20" />
  <property name="move" type="string" propertytype="Move" default="switch" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="170" />
  <property name="reload" type="float" default="2.0" />
  <property name="shot_speed" type="int" default="150" />
  <property name="sight" type="int" default="120" />
  <property name="speed" type="int" default="30" />
  <property name="stompable" type="bool" default="true" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="memo" color="#e23c3f">
  <property name="attack" type="string" propertytype="Attack" default="none" />
  <property name="contact" type="int" default="10" />
  <property name="dx" type="int" default="0" />
  <property name="dy" type="int" default="0" />
  <property name="facing" type="string" propertytype="Facing" default="left" />
  <property name="health" type="int" default="10" />
  <property name="move" type="string" propertytype="Move" default="wander" />
  <property name="power" type="int" default="10" />
  <property name="range" type="int" default="160" />
  <property name="reload" type="float" default="1.5" />
  <property name="shot_speed" type="int" default="200" />
  <property name="sight" type="int" default="24" />
  <property name="speed" type="int" default="70" />
  <property name="stompable" type="bool" default="true" />
  <property name="turning" type="float" default="1.0" />
 </objecttype>
 <objecttype name="solid" color="#2c8557" />
 <objecttype name="platform" color="#d18a4f" />
 <objecttype name="ladder" color="#ffb03a" />
 <objecttype name="water" color="#43b9f0" />
 <objecttype name="spikes" color="#e23c3f" />
 <objecttype name="brick" color="#a1523a" />
 <objecttype name="bonus" color="#ffb03a">
  <property name="holds" type="string" propertytype="Holds" default="coin" />
 </objecttype>
</objecttypes>
