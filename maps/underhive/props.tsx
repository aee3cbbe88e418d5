<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="props" tilecount="44" columns="0" tilewidth="840" tileheight="336">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="building">
  <properties>
   <property name="name" type="string" value="Hab block" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="b-7.5x6.png" width="360" height="288" />
 </tile>
 <tile id="1" type="building">
  <properties>
   <property name="name" type="string" value="Pump house" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="b-7x6.png" width="336" height="288" />
 </tile>
 <tile id="2" type="building">
  <properties>
   <property name="name" type="string" value="Turbine hall" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="b-9x6.png" width="432" height="288" />
 </tile>
 <tile id="3" type="wall">
  <properties>
   <property name="name" type="string" value="Barrels" />
   <property name="tall" type="float" value="1.1" />
  </properties>
  <image source="barrels.png" width="78" height="78" />
  <objectgroup>
   <object id="1" x="39" y="39">
    <polygon points="38.4,15.906 15.906,38.4 -15.906,38.4 -38.4,15.906 -38.4,-15.906 -15.906,-38.4 15.906,-38.4 38.4,-15.906" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="name" type="string" value="Barricade" />
   <property name="tall" type="float" value="0.8" />
  </properties>
  <image source="barricade.png" width="120" height="24" />
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="name" type="string" value="Road barrier" />
   <property name="tall" type="float" value="0.75" />
  </properties>
  <image source="barrier.png" width="108" height="24" />
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="name" type="string" value="Boiler" />
   <property name="tall" type="float" value="2.4" />
  </properties>
  <image source="boiler.png" width="216" height="96" />
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="name" type="string" value="Bulkhead" />
   <property name="tall" type="float" value="2.75" />
  </properties>
  <image source="bulkhead-3.png" width="144" height="30" />
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="name" type="string" value="Bulkhead" />
   <property name="tall" type="float" value="2.75" />
  </properties>
  <image source="bulkhead-4.png" width="192" height="30" />
 </tile>
 <tile id="9" type="building">
  <properties>
   <property name="name" type="string" value="Cistern" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="cistern.png" width="336" height="336" />
  <objectgroup>
   <object id="1" x="168" y="168">
    <polygon points="168,69.588 69.588,168 -69.588,168 -168,69.588 -168,-69.588 -69.588,-168 69.588,-168 168,-69.588" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="wall">
  <properties>
   <property name="name" type="string" value="Cargo container" />
   <property name="tall" type="float" value="2.5" />
  </properties>
  <image source="container.png" width="240" height="108" />
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="name" type="string" value="Crate" />
   <property name="tall" type="float" value="1.25" />
  </properties>
  <image source="crate.png" width="60" height="60" />
 </tile>
 <tile id="12" type="wall">
  <properties>
   <property name="name" type="string" value="Crate stack" />
   <property name="tall" type="float" value="1.9" />
  </properties>
  <image source="crates.png" width="108" height="108" />
 </tile>
 <tile id="13" type="floor">
  <properties>
   <property name="name" type="string" value="High deck" />
  </properties>
  <image source="deck-4.0x4.png" width="192" height="192" />
 </tile>
 <tile id="14" type="floor">
  <properties>
   <property name="name" type="string" value="High deck" />
  </properties>
  <image source="deck-4x4.png" width="192" height="192" />
 </tile>
 <tile id="15" type="floor">
  <properties>
   <property name="name" type="string" value="High deck" />
  </properties>
  <image source="deck-5x4.5.png" width="240" height="216" />
 </tile>
 <tile id="16" type="wall">
  <properties>
   <property name="name" type="string" value="Extractor fan" />
   <property name="tall" type="float" value="0.9" />
  </properties>
  <image source="fan.png" width="72" height="72" />
 </tile>
 <tile id="17" type="wall">
  <properties>
   <property name="name" type="string" value="Generator" />
   <property name="tall" type="float" value="1.8" />
  </properties>
  <image source="generator.png" width="144" height="84" />
 </tile>
 <tile id="18" type="ladder">
  <properties>
   <property name="name" type="string" value="Ladder" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="ladder.png" width="48" height="60" />
 </tile>
 <tile id="19" type="wall">
  <properties>
   <property name="name" type="string" value="Parapet" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="parapet-2.png" width="96" height="12" />
 </tile>
 <tile id="20" type="wall">
  <properties>
   <property name="name" type="string" value="Parapet" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="parapet-3.png" width="144" height="12" />
 </tile>
 <tile id="21" type="wall">
  <properties>
   <property name="name" type="string" value="Parapet" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="parapet-4.png" width="192" height="12" />
 </tile>
 <tile id="22" type="wall">
  <properties>
   <property name="name" type="string" value="Pillar" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="pillar.png" width="30" height="30" />
 </tile>
 <tile id="23" type="wall">
  <properties>
   <property name="name" type="string" value="Pipes" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="pipes-3.png" width="144" height="42" />
 </tile>
 <tile id="24" type="wall">
  <properties>
   <property name="name" type="string" value="Pipes" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="pipes-4.png" width="192" height="42" />
 </tile>
 <tile id="25" type="wall">
  <properties>
   <property name="name" type="string" value="Pipes" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="pipes-6.png" width="288" height="42" />
 </tile>
 <tile id="26" type="floor">
  <properties>
   <property name="name" type="string" value="Platform" />
  </properties>
  <image source="platform-7.5x6.5.png" width="360" height="312" />
 </tile>
 <tile id="27" type="floor">
  <properties>
   <property name="name" type="string" value="Platform" />
  </properties>
  <image source="platform-7x6.png" width="336" height="288" />
 </tile>
 <tile id="28" type="floor">
  <properties>
   <property name="name" type="string" value="Platform" />
  </properties>
  <image source="platform-7x6.5.png" width="336" height="312" />
 </tile>
 <tile id="29" type="floor">
  <properties>
   <property name="name" type="string" value="Platform" />
  </properties>
  <image source="platform-9.5x6.5.png" width="456" height="312" />
 </tile>
 <tile id="30" type="difficult">
  <properties>
   <property name="name" type="string" value="Sump pool" />
  </properties>
  <image source="pool-5x4.png" width="240" height="192" />
  <objectgroup>
   <object id="1" x="120" y="96">
    <polygon points="100.8,21.607 73.791,59.033 27.009,80.64 -27.009,80.64 -73.791,59.033 -100.8,21.607 -100.8,-21.607 -73.791,-59.033 -27.009,-80.64 27.009,-80.64 73.791,-59.033 100.8,-21.607" />
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="difficult">
  <properties>
   <property name="name" type="string" value="Sump pool" />
  </properties>
  <image source="pool-8x5.png" width="384" height="240" />
  <objectgroup>
   <object id="1" x="192" y="120">
    <polygon points="161.28,27.009 118.065,73.791 43.215,100.8 -43.215,100.8 -118.065,73.791 -161.28,27.009 -161.28,-27.009 -118.065,-73.791 -43.215,-100.8 43.215,-100.8 118.065,-73.791 161.28,-27.009" />
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="very-difficult">
  <properties>
   <property name="name" type="string" value="Sump pool" />
  </properties>
  <image source="pool-9x7.png" width="432" height="336" />
  <objectgroup>
   <object id="1" x="216" y="168">
    <polygon points="181.44,37.813 132.823,103.307 48.617,141.12 -48.617,141.12 -132.823,103.307 -181.44,37.813 -181.44,-37.813 -132.823,-103.307 -48.617,-141.12 48.617,-141.12 132.823,-103.307 181.44,-37.813" />
   </object>
  </objectgroup>
 </tile>
 <tile id="33" type="ramp">
  <properties>
   <property name="name" type="string" value="Ramp" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="ramp.png" width="144" height="336" />
 </tile>
 <tile id="34" type="difficult">
  <properties>
   <property name="name" type="string" value="Rubble" />
  </properties>
  <image source="rubble.png" width="192" height="144" />
  <objectgroup>
   <object id="1" x="96" y="72">
    <polygon points="80.64,16.206 59.033,44.274 21.607,60.48 -21.607,60.48 -59.033,44.274 -80.64,16.206 -80.64,-16.206 -59.033,-44.274 -21.607,-60.48 21.607,-60.48 59.033,-44.274 80.64,-16.206" />
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="wall">
  <properties>
   <property name="name" type="string" value="Sandbags" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="sandbags.png" width="144" height="30" />
 </tile>
 <tile id="36" type="wall">
  <properties>
   <property name="name" type="string" value="Storage tank" />
   <property name="tall" type="float" value="2.75" />
  </properties>
  <image source="tank.png" width="156" height="156" />
  <objectgroup>
   <object id="1" x="78" y="78">
    <polygon points="76.8,20.578 56.222,56.222 20.578,76.8 -20.578,76.8 -56.222,56.222 -76.8,20.578 -76.8,-20.578 -56.222,-56.222 -20.578,-76.8 20.578,-76.8 56.222,-56.222 76.8,-20.578" />
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="wall">
  <properties>
   <property name="name" type="string" value="Vat" />
   <property name="tall" type="float" value="2.75" />
  </properties>
  <image source="vat.png" width="156" height="156" />
  <objectgroup>
   <object id="1" x="78" y="78">
    <polygon points="76.8,20.578 56.222,56.222 20.578,76.8 -20.578,76.8 -56.222,56.222 -76.8,20.578 -76.8,-20.578 -56.222,-56.222 -20.578,-76.8 20.578,-76.8 56.222,-56.222 76.8,-20.578" />
   </object>
  </objectgroup>
 </tile>
 <tile id="38" type="floor">
  <properties>
   <property name="name" type="string" value="Walkway" />
  </properties>
  <image source="walkway-12.0.png" width="576" height="96" />
 </tile>
 <tile id="39" type="floor">
  <properties>
   <property name="name" type="string" value="Walkway" />
  </properties>
  <image source="walkway-17.5.png" width="840" height="96" />
 </tile>
 <tile id="40" type="floor">
  <properties>
   <property name="name" type="string" value="Walkway" />
  </properties>
  <image source="walkway-5.0.png" width="240" height="96" />
 </tile>
 <tile id="41" type="floor">
  <properties>
   <property name="name" type="string" value="Walkway" />
  </properties>
  <image source="walkway-8.0.png" width="384" height="96" />
 </tile>
 <tile id="42" type="floor">
  <properties>
   <property name="name" type="string" value="Walkway" />
  </properties>
  <image source="walkway-8.5.png" width="408" height="96" />
 </tile>
 <tile id="43" type="floor">
  <properties>
   <property name="name" type="string" value="Walkway" />
  </properties>
  <image source="walkway-9.0.png" width="432" height="96" />
 </tile>
</tileset>
