<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="props" tilecount="74" columns="0" tilewidth="1920" tileheight="560">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="decal">
  <properties>
   <property name="name" type="string" value="Arrow" />
  </properties>
  <image source="arrow.png" width="100" height="50" />
 </tile>
 <tile id="1" type="debris">
  <properties>
   <property name="name" type="string" value="Barrels" />
   <property name="tall" type="float" value="1.3" />
  </properties>
  <image source="barrels-0.png" width="70" height="70" />
 </tile>
 <tile id="2" type="debris">
  <properties>
   <property name="name" type="string" value="Barrels" />
   <property name="tall" type="float" value="1.3" />
  </properties>
  <image source="barrels-1.png" width="70" height="70" />
 </tile>
 <tile id="3" type="debris">
  <properties>
   <property name="name" type="string" value="Barrels" />
   <property name="tall" type="float" value="1.3" />
  </properties>
  <image source="barrels-2.png" width="70" height="70" />
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="name" type="string" value="Barricade" />
   <property name="tall" type="float" value="0.8" />
  </properties>
  <image source="barricade-0.png" width="100" height="30" />
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="name" type="string" value="Barricade" />
   <property name="tall" type="float" value="0.8" />
  </properties>
  <image source="barricade-1.png" width="100" height="30" />
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="name" type="string" value="Barricade" />
   <property name="tall" type="float" value="0.8" />
  </properties>
  <image source="barricade-2.png" width="100" height="30" />
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="name" type="string" value="Boiler" />
   <property name="tall" type="float" value="2.4" />
  </properties>
  <image source="boiler.png" width="180" height="80" />
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="name" type="string" value="Bollard" />
   <property name="tall" type="float" value="0.5" />
  </properties>
  <image source="bollard.png" width="26" height="26" />
  <objectgroup>
   <object id="1" x="13" y="13">
    <polygon points="12,12 -12,12 -12,-12 12,-12" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="building">
  <properties>
   <property name="name" type="string" value="Bonded store" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="bonded-store.png" width="400" height="240" />
 </tile>
 <tile id="10" type="floor">
  <properties>
   <property name="name" type="string" value="Swing bridge" />
   <property name="swings" type="bool" value="true" />
  </properties>
  <image source="bridge.png" width="160" height="560" />
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="name" type="string" value="Bulkhead" />
   <property name="tall" type="float" value="2.75" />
  </properties>
  <image source="bulkhead-3.png" width="120" height="30" />
 </tile>
 <tile id="12" type="decal">
  <properties>
   <property name="name" type="string" value="Cables" />
  </properties>
  <image source="cables-0.png" width="240" height="60" />
 </tile>
 <tile id="13" type="building">
  <properties>
   <property name="name" type="string" value="Cistern" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="cistern.png" width="280" height="280" />
  <objectgroup>
   <object id="1" x="140" y="140">
    <polygon points="140,57.99 57.99,140 -57.99,140 -140,57.99 -140,-57.99 -57.99,-140 57.99,-140 140,-57.99" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="name" type="string" value="Cargo container" />
   <property name="tall" type="float" value="2.5" />
  </properties>
  <image source="container-blue.png" width="200" height="90" />
 </tile>
 <tile id="15" type="wall">
  <properties>
   <property name="name" type="string" value="Cargo container" />
   <property name="tall" type="float" value="2.5" />
  </properties>
  <image source="container-ochre.png" width="200" height="90" />
 </tile>
 <tile id="16" type="wall">
  <properties>
   <property name="name" type="string" value="Cargo container" />
   <property name="tall" type="float" value="2.5" />
  </properties>
  <image source="container-red.png" width="200" height="90" />
 </tile>
 <tile id="17" type="debris">
  <properties>
   <property name="name" type="string" value="Crate" />
   <property name="tall" type="float" value="1.25" />
  </properties>
  <image source="crate-green.png" width="50" height="50" />
 </tile>
 <tile id="18" type="debris">
  <properties>
   <property name="name" type="string" value="Crate" />
   <property name="tall" type="float" value="1.25" />
  </properties>
  <image source="crate-timber.png" width="50" height="50" />
 </tile>
 <tile id="19" type="wall">
  <properties>
   <property name="name" type="string" value="Crate stack" />
   <property name="tall" type="float" value="1.9" />
  </properties>
  <image source="crates.png" width="90" height="90" />
 </tile>
 <tile id="20" type="floor">
  <properties>
   <property name="name" type="string" value="High deck" />
  </properties>
  <image source="deck-10x4.png" width="400" height="160" />
 </tile>
 <tile id="21" type="floor">
  <properties>
   <property name="name" type="string" value="High deck" />
  </properties>
  <image source="deck-4.5x4-1.png" width="180" height="160" />
 </tile>
 <tile id="22" type="floor">
  <properties>
   <property name="name" type="string" value="High deck" />
  </properties>
  <image source="deck-4.5x4-2.png" width="180" height="160" />
 </tile>
 <tile id="23" type="floor">
  <properties>
   <property name="name" type="string" value="High deck" />
  </properties>
  <image source="deck-8.5x4.75.png" width="340" height="190" />
 </tile>
 <tile id="24" type="wall">
  <properties>
   <property name="name" type="string" value="Bridge bulkhead" />
   <property name="tall" type="float" value="2.5" />
   <property name="swings" type="bool" value="true" />
  </properties>
  <image source="gatepost.png" width="52" height="28" />
 </tile>
 <tile id="25" type="wall">
  <properties>
   <property name="name" type="string" value="Generator" />
   <property name="tall" type="float" value="1.8" />
  </properties>
  <image source="generator.png" width="120" height="70" />
 </tile>
 <tile id="26" type="decal">
  <properties>
   <property name="name" type="string" value="Quayside" />
  </properties>
  <image source="kerb-24.png" width="960" height="36" />
 </tile>
 <tile id="27" type="ladder">
  <properties>
   <property name="name" type="string" value="Ladder" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="ladder.png" width="40" height="50" />
 </tile>
 <tile id="28" type="lamp">
  <properties>
   <property name="name" type="string" value="Lamp" />
   <property name="colour" type="color" value="#ffff4a1e" />
   <property name="radius" type="float" value="6.5" />
   <property name="strength" type="float" value="1" />
  </properties>
  <image source="lamp-alarm.png" width="30" height="15" />
 </tile>
 <tile id="29" type="lamp">
  <properties>
   <property name="name" type="string" value="Lamp" />
   <property name="colour" type="color" value="#ff6ed2ff" />
   <property name="radius" type="float" value="6.5" />
   <property name="strength" type="float" value="1" />
  </properties>
  <image source="lamp-arc.png" width="30" height="15" />
 </tile>
 <tile id="30" type="lamp">
  <properties>
   <property name="name" type="string" value="Lamp" />
   <property name="colour" type="color" value="#ffffac54" />
   <property name="radius" type="float" value="6.5" />
   <property name="strength" type="float" value="1" />
  </properties>
  <image source="lamp-sodium.png" width="30" height="15" />
 </tile>
 <tile id="31" type="decal">
  <properties>
   <property name="name" type="string" value="Landing" />
  </properties>
  <image source="landing.png" width="200" height="96" />
 </tile>
 <tile id="32" type="decal">
  <properties>
   <property name="name" type="string" value="Road line" />
  </properties>
  <image source="line-17-dashed.png" width="680" height="10" />
 </tile>
 <tile id="33" type="decal">
  <properties>
   <property name="name" type="string" value="Road line" />
  </properties>
  <image source="line-24.png" width="960" height="10" />
 </tile>
 <tile id="34" type="decal">
  <properties>
   <property name="name" type="string" value="Litter" />
  </properties>
  <image source="litter-0.png" width="120" height="120" />
 </tile>
 <tile id="35" type="decal">
  <properties>
   <property name="name" type="string" value="Litter" />
  </properties>
  <image source="litter-1.png" width="120" height="120" />
 </tile>
 <tile id="36" type="decal">
  <properties>
   <property name="name" type="string" value="Litter" />
  </properties>
  <image source="litter-2.png" width="120" height="120" />
 </tile>
 <tile id="37" type="decal">
  <properties>
   <property name="name" type="string" value="Litter" />
  </properties>
  <image source="litter-3.png" width="120" height="120" />
 </tile>
 <tile id="38" type="decal">
  <properties>
   <property name="name" type="string" value="Manhole" />
  </properties>
  <image source="manhole.png" width="60" height="60" />
 </tile>
 <tile id="39" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-0.png" width="120" height="120" />
 </tile>
 <tile id="40" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-1.png" width="120" height="120" />
 </tile>
 <tile id="41" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-2.png" width="120" height="120" />
 </tile>
 <tile id="42" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-3.png" width="120" height="120" />
 </tile>
 <tile id="43" type="decal">
  <properties>
   <property name="name" type="string" value="Outfall" />
  </properties>
  <image source="outfall.png" width="60" height="140" />
 </tile>
 <tile id="44" type="wall">
  <properties>
   <property name="name" type="string" value="Parapet" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="parapet-2.png" width="80" height="15" />
 </tile>
 <tile id="45" type="wall">
  <properties>
   <property name="name" type="string" value="Parapet" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="parapet-3.png" width="120" height="15" />
 </tile>
 <tile id="46" type="wall">
  <properties>
   <property name="name" type="string" value="Parapet" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="parapet-4.png" width="160" height="15" />
 </tile>
 <tile id="47" type="wall">
  <properties>
   <property name="name" type="string" value="Bridge pier" />
   <property name="tall" type="float" value="8.9" />
  </properties>
  <image source="pier.png" width="128" height="128" />
  <objectgroup>
   <object id="1" x="64" y="64">
    <polygon points="60,16.077 43.923,43.923 16.077,60 -16.077,60 -43.923,43.923 -60,16.077 -60,-16.077 -43.923,-43.923 -16.077,-60 16.077,-60 43.923,-43.923 60,-16.077" />
   </object>
  </objectgroup>
 </tile>
 <tile id="48" type="wall">
  <properties>
   <property name="name" type="string" value="Pillar" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="pillar.png" width="25" height="25" />
 </tile>
 <tile id="49" type="wall">
  <properties>
   <property name="name" type="string" value="Pipes" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="pipes-3.png" width="120" height="35" />
 </tile>
 <tile id="50" type="floor">
  <properties>
   <property name="name" type="string" value="Platform" />
  </properties>
  <image source="platform-5.5x6.5.png" width="220" height="260" />
 </tile>
 <tile id="51" type="floor">
  <properties>
   <property name="name" type="string" value="Platform" />
  </properties>
  <image source="platform-9.5x6.png" width="380" height="240" />
 </tile>
 <tile id="52" type="difficult">
  <properties>
   <property name="name" type="string" value="Sump pool" />
  </properties>
  <image source="pool-5x4-0.png" width="200" height="160" />
  <objectgroup>
   <object id="1" x="100" y="80">
    <polygon points="65.836,0 61.243,26.735 32.91,43.099 0,58.969 -36.576,47.9 -68.92,30.086 -71.417,0 -58.204,-25.408 -38.867,-50.9 0,-54.976 37.711,-49.387 72.391,-31.601" />
   </object>
  </objectgroup>
 </tile>
 <tile id="53" type="ramp">
  <properties>
   <property name="name" type="string" value="Ramp" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="ramp-3x7.png" width="120" height="280" />
 </tile>
 <tile id="54" type="river">
  <properties>
   <property name="name" type="string" value="Sump River" />
  </properties>
  <image source="river.png" width="1920" height="400" />
 </tile>
 <tile id="55" type="difficult">
  <properties>
   <property name="name" type="string" value="Rubble" />
  </properties>
  <image source="rubble-0.png" width="180" height="140" />
  <objectgroup>
   <object id="1" x="90" y="70">
    <polygon points="72.924,0 53.169,22.17 29.823,37.306 0,48.579 -30.199,37.777 -50.682,21.133 -61.03,0 -52.158,-21.749 -29.082,-36.38 0,-47.823 30.261,-37.854 61.58,-25.677" />
   </object>
  </objectgroup>
 </tile>
 <tile id="56" type="wall">
  <properties>
   <property name="name" type="string" value="Sandbags" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="sandbags.png" width="120" height="30" />
 </tile>
 <tile id="57" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-guild-toll.png" width="400" height="80" />
 </tile>
 <tile id="58" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-pay-or-swim.png" width="440" height="80" />
 </tile>
 <tile id="59" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-quay-1.png" width="200" height="40" />
 </tile>
 <tile id="60" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-quay-2.png" width="200" height="40" />
 </tile>
 <tile id="61" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-toxic.png" width="160" height="40" />
 </tile>
 <tile id="62" type="decal">
  <properties>
   <property name="name" type="string" value="Tyre marks" />
  </properties>
  <image source="skid.png" width="360" height="80" />
 </tile>
 <tile id="63" type="decal">
  <properties>
   <property name="name" type="string" value="Gang mark" />
  </properties>
  <image source="skull-bone.png" width="100" height="100" />
 </tile>
 <tile id="64" type="decal">
  <properties>
   <property name="name" type="string" value="Gang mark" />
  </properties>
  <image source="skull-orange.png" width="100" height="100" />
 </tile>
 <tile id="65" type="wall">
  <properties>
   <property name="name" type="string" value="Storage tank" />
   <property name="tall" type="float" value="2.75" />
  </properties>
  <image source="tank-bone.png" width="130" height="130" />
  <objectgroup>
   <object id="1" x="65" y="65">
    <polygon points="62.4,16.72 45.68,45.68 16.72,62.4 -16.72,62.4 -45.68,45.68 -62.4,16.72 -62.4,-16.72 -45.68,-45.68 -16.72,-62.4 16.72,-62.4 45.68,-45.68 62.4,-16.72" />
   </object>
  </objectgroup>
 </tile>
 <tile id="66" type="building">
  <properties>
   <property name="name" type="string" value="Toll house" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="toll-house.png" width="480" height="260" />
 </tile>
 <tile id="67" type="floor">
  <properties>
   <property name="name" type="string" value="Toll tower" />
  </properties>
  <image source="tower-north.png" width="200" height="160" />
 </tile>
 <tile id="68" type="floor">
  <properties>
   <property name="name" type="string" value="Toll tower" />
  </properties>
  <image source="tower-south.png" width="200" height="160" />
 </tile>
 <tile id="69" type="wall">
  <properties>
   <property name="name" type="string" value="Vat" />
   <property name="tall" type="float" value="2.75" />
  </properties>
  <image source="vat-sludge.png" width="130" height="130" />
  <objectgroup>
   <object id="1" x="65" y="65">
    <polygon points="62.4,16.72 45.68,45.68 16.72,62.4 -16.72,62.4 -45.68,45.68 -62.4,16.72 -62.4,-16.72 -45.68,-45.68 -16.72,-62.4 16.72,-62.4 45.68,-45.68 62.4,-16.72" />
   </object>
  </objectgroup>
 </tile>
 <tile id="70" type="floor">
  <properties>
   <property name="name" type="string" value="Walkway" />
  </properties>
  <image source="walkway-11.5.png" width="460" height="80" />
 </tile>
 <tile id="71" type="floor">
  <properties>
   <property name="name" type="string" value="Walkway" />
  </properties>
  <image source="walkway-12.png" width="480" height="80" />
 </tile>
 <tile id="72" type="floor">
  <properties>
   <property name="name" type="string" value="Walkway" />
  </properties>
  <image source="walkway-6.png" width="240" height="80" />
 </tile>
 <tile id="73" type="building">
  <properties>
   <property name="name" type="string" value="Winch house" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="winch-house.png" width="480" height="280" />
 </tile>
</tileset>
