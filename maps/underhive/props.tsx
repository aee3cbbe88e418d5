<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="props" tilecount="93" columns="0" tilewidth="1488" tileheight="336">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="decal">
  <properties>
   <property name="name" type="string" value="Arrow" />
  </properties>
  <image source="arrow.png" width="120" height="60" />
 </tile>
 <tile id="1" type="debris">
  <properties>
   <property name="name" type="string" value="Barrels" />
   <property name="tall" type="float" value="1.3" />
  </properties>
  <image source="barrels-0.png" width="84" height="84" />
 </tile>
 <tile id="2" type="debris">
  <properties>
   <property name="name" type="string" value="Barrels" />
   <property name="tall" type="float" value="1.3" />
  </properties>
  <image source="barrels-1.png" width="84" height="84" />
 </tile>
 <tile id="3" type="debris">
  <properties>
   <property name="name" type="string" value="Barrels" />
   <property name="tall" type="float" value="1.3" />
  </properties>
  <image source="barrels-2.png" width="84" height="84" />
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="name" type="string" value="Barricade" />
   <property name="tall" type="float" value="0.8" />
  </properties>
  <image source="barricade-0.png" width="120" height="36" />
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="name" type="string" value="Barricade" />
   <property name="tall" type="float" value="0.8" />
  </properties>
  <image source="barricade-1.png" width="120" height="36" />
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="name" type="string" value="Barricade" />
   <property name="tall" type="float" value="0.8" />
  </properties>
  <image source="barricade-2.png" width="120" height="36" />
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="name" type="string" value="Road barrier" />
   <property name="tall" type="float" value="0.75" />
  </properties>
  <image source="barrier.png" width="108" height="24" />
 </tile>
 <tile id="8" type="decal">
  <properties>
   <property name="name" type="string" value="Loading bay" />
  </properties>
  <image source="bay-6.5x4.png" width="312" height="192" />
 </tile>
 <tile id="9" type="decal">
  <properties>
   <property name="name" type="string" value="Loading bay" />
  </properties>
  <image source="bay-7x3.5.png" width="336" height="168" />
 </tile>
 <tile id="10" type="wall">
  <properties>
   <property name="name" type="string" value="Boiler" />
   <property name="tall" type="float" value="2.4" />
  </properties>
  <image source="boiler.png" width="216" height="96" />
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="name" type="string" value="Bulkhead" />
   <property name="tall" type="float" value="2.75" />
  </properties>
  <image source="bulkhead-2.5.png" width="120" height="36" />
 </tile>
 <tile id="12" type="wall">
  <properties>
   <property name="name" type="string" value="Bulkhead" />
   <property name="tall" type="float" value="2.75" />
  </properties>
  <image source="bulkhead-3.png" width="144" height="36" />
 </tile>
 <tile id="13" type="wall">
  <properties>
   <property name="name" type="string" value="Bulkhead" />
   <property name="tall" type="float" value="2.75" />
  </properties>
  <image source="bulkhead-4.png" width="192" height="36" />
 </tile>
 <tile id="14" type="decal">
  <properties>
   <property name="name" type="string" value="Cables" />
  </properties>
  <image source="cables-0.png" width="288" height="72" />
 </tile>
 <tile id="15" type="decal">
  <properties>
   <property name="name" type="string" value="Cables" />
  </properties>
  <image source="cables-1.png" width="288" height="72" />
 </tile>
 <tile id="16" type="building">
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
 <tile id="17" type="wall">
  <properties>
   <property name="name" type="string" value="Cargo container" />
   <property name="tall" type="float" value="2.5" />
  </properties>
  <image source="container-blue.png" width="240" height="108" />
 </tile>
 <tile id="18" type="wall">
  <properties>
   <property name="name" type="string" value="Cargo container" />
   <property name="tall" type="float" value="2.5" />
  </properties>
  <image source="container-green.png" width="240" height="108" />
 </tile>
 <tile id="19" type="wall">
  <properties>
   <property name="name" type="string" value="Cargo container" />
   <property name="tall" type="float" value="2.5" />
  </properties>
  <image source="container-ochre.png" width="240" height="108" />
 </tile>
 <tile id="20" type="wall">
  <properties>
   <property name="name" type="string" value="Cargo container" />
   <property name="tall" type="float" value="2.5" />
  </properties>
  <image source="container-red.png" width="240" height="108" />
 </tile>
 <tile id="21" type="wall">
  <properties>
   <property name="name" type="string" value="Cargo container" />
   <property name="tall" type="float" value="2.5" />
  </properties>
  <image source="container-teal.png" width="240" height="108" />
 </tile>
 <tile id="22" type="debris">
  <properties>
   <property name="name" type="string" value="Crate" />
   <property name="tall" type="float" value="1.25" />
  </properties>
  <image source="crate-green.png" width="60" height="60" />
 </tile>
 <tile id="23" type="debris">
  <properties>
   <property name="name" type="string" value="Crate" />
   <property name="tall" type="float" value="1.25" />
  </properties>
  <image source="crate-timber.png" width="60" height="60" />
 </tile>
 <tile id="24" type="wall">
  <properties>
   <property name="name" type="string" value="Crate stack" />
   <property name="tall" type="float" value="1.9" />
  </properties>
  <image source="crates.png" width="108" height="108" />
 </tile>
 <tile id="25" type="floor">
  <properties>
   <property name="name" type="string" value="High deck" />
  </properties>
  <image source="deck-4x4-e.png" width="192" height="192" />
 </tile>
 <tile id="26" type="floor">
  <properties>
   <property name="name" type="string" value="High deck" />
  </properties>
  <image source="deck-4x4-w.png" width="192" height="192" />
 </tile>
 <tile id="27" type="floor">
  <properties>
   <property name="name" type="string" value="High deck" />
  </properties>
  <image source="deck-5x4.5-n.png" width="240" height="216" />
 </tile>
 <tile id="28" type="floor">
  <properties>
   <property name="name" type="string" value="High deck" />
  </properties>
  <image source="deck-5x4.5-s.png" width="240" height="216" />
 </tile>
 <tile id="29" type="wall">
  <properties>
   <property name="name" type="string" value="Extractor fan" />
   <property name="tall" type="float" value="0.9" />
  </properties>
  <image source="fan.png" width="72" height="72" />
 </tile>
 <tile id="30" type="wall">
  <properties>
   <property name="name" type="string" value="Generator" />
   <property name="tall" type="float" value="1.8" />
  </properties>
  <image source="generator.png" width="144" height="84" />
 </tile>
 <tile id="31" type="building">
  <properties>
   <property name="name" type="string" value="Hab block" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="hab-block.png" width="360" height="288" />
 </tile>
 <tile id="32" type="ladder">
  <properties>
   <property name="name" type="string" value="Ladder" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="ladder.png" width="48" height="60" />
 </tile>
 <tile id="33" type="lamp">
  <properties>
   <property name="name" type="string" value="Lamp" />
   <property name="colour" type="color" value="#ffff4a1e" />
   <property name="radius" type="float" value="6.5" />
   <property name="strength" type="float" value="1" />
  </properties>
  <image source="lamp-alarm.png" width="36" height="18" />
 </tile>
 <tile id="34" type="lamp">
  <properties>
   <property name="name" type="string" value="Lamp" />
   <property name="colour" type="color" value="#ff6ed2ff" />
   <property name="radius" type="float" value="6.5" />
   <property name="strength" type="float" value="1" />
  </properties>
  <image source="lamp-arc.png" width="36" height="18" />
 </tile>
 <tile id="35" type="lamp">
  <properties>
   <property name="name" type="string" value="Lamp" />
   <property name="colour" type="color" value="#ffffac54" />
   <property name="radius" type="float" value="6.5" />
   <property name="strength" type="float" value="1" />
  </properties>
  <image source="lamp-sodium.png" width="36" height="18" />
 </tile>
 <tile id="36" type="decal">
  <properties>
   <property name="name" type="string" value="Road line" />
  </properties>
  <image source="line-13.png" width="624" height="12" />
 </tile>
 <tile id="37" type="decal">
  <properties>
   <property name="name" type="string" value="Road line" />
  </properties>
  <image source="line-17-dashed.png" width="816" height="12" />
 </tile>
 <tile id="38" type="decal">
  <properties>
   <property name="name" type="string" value="Road line" />
  </properties>
  <image source="line-21.png" width="1008" height="12" />
 </tile>
 <tile id="39" type="decal">
  <properties>
   <property name="name" type="string" value="Road line" />
  </properties>
  <image source="line-31.png" width="1488" height="12" />
 </tile>
 <tile id="40" type="decal">
  <properties>
   <property name="name" type="string" value="Litter" />
  </properties>
  <image source="litter-0.png" width="144" height="144" />
 </tile>
 <tile id="41" type="decal">
  <properties>
   <property name="name" type="string" value="Litter" />
  </properties>
  <image source="litter-1.png" width="144" height="144" />
 </tile>
 <tile id="42" type="decal">
  <properties>
   <property name="name" type="string" value="Litter" />
  </properties>
  <image source="litter-2.png" width="144" height="144" />
 </tile>
 <tile id="43" type="decal">
  <properties>
   <property name="name" type="string" value="Litter" />
  </properties>
  <image source="litter-3.png" width="144" height="144" />
 </tile>
 <tile id="44" type="decal">
  <properties>
   <property name="name" type="string" value="Manhole" />
  </properties>
  <image source="manhole.png" width="72" height="72" />
 </tile>
 <tile id="45" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-0.png" width="144" height="144" />
 </tile>
 <tile id="46" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-1.png" width="144" height="144" />
 </tile>
 <tile id="47" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-2.png" width="144" height="144" />
 </tile>
 <tile id="48" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-3.png" width="144" height="144" />
 </tile>
 <tile id="49" type="wall">
  <properties>
   <property name="name" type="string" value="Parapet" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="parapet-2.png" width="96" height="18" />
 </tile>
 <tile id="50" type="wall">
  <properties>
   <property name="name" type="string" value="Parapet" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="parapet-3.png" width="144" height="18" />
 </tile>
 <tile id="51" type="wall">
  <properties>
   <property name="name" type="string" value="Parapet" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="parapet-4.png" width="192" height="18" />
 </tile>
 <tile id="52" type="wall">
  <properties>
   <property name="name" type="string" value="Pillar" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="pillar.png" width="30" height="30" />
 </tile>
 <tile id="53" type="wall">
  <properties>
   <property name="name" type="string" value="Pipes" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="pipes-3.png" width="144" height="42" />
 </tile>
 <tile id="54" type="wall">
  <properties>
   <property name="name" type="string" value="Pipes" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="pipes-4.png" width="192" height="42" />
 </tile>
 <tile id="55" type="wall">
  <properties>
   <property name="name" type="string" value="Pipes" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="pipes-6.png" width="288" height="42" />
 </tile>
 <tile id="56" type="floor">
  <properties>
   <property name="name" type="string" value="Platform" />
  </properties>
  <image source="platform-7.5x6.5.png" width="360" height="312" />
 </tile>
 <tile id="57" type="floor">
  <properties>
   <property name="name" type="string" value="Platform" />
  </properties>
  <image source="platform-7x6.png" width="336" height="288" />
 </tile>
 <tile id="58" type="floor">
  <properties>
   <property name="name" type="string" value="Platform" />
  </properties>
  <image source="platform-7x6.5.png" width="336" height="312" />
 </tile>
 <tile id="59" type="floor">
  <properties>
   <property name="name" type="string" value="Platform" />
  </properties>
  <image source="platform-9.5x6.5.png" width="456" height="312" />
 </tile>
 <tile id="60" type="difficult">
  <properties>
   <property name="name" type="string" value="Sump pool" />
  </properties>
  <image source="pool-5x4-0.png" width="240" height="192" />
  <objectgroup>
   <object id="1" x="120" y="96">
    <polygon points="79.003,0 73.492,32.082 39.492,51.719 0,70.763 -43.891,57.48 -82.704,36.103 -85.7,0 -69.845,-30.489 -46.641,-61.081 0,-65.972 45.254,-59.264 86.87,-37.921" />
   </object>
  </objectgroup>
 </tile>
 <tile id="61" type="difficult">
  <properties>
   <property name="name" type="string" value="Sump pool" />
  </properties>
  <image source="pool-5x4-1.png" width="240" height="192" />
  <objectgroup>
   <object id="1" x="120" y="96">
    <polygon points="96.982,0 84.939,37.079 49.164,64.386 0,63.15 -43.256,56.649 -72.358,31.587 -92.254,0 -85.13,-37.162 -42.686,-55.901 0,-68.371 40.863,-53.515 86.206,-37.632" />
   </object>
  </objectgroup>
 </tile>
 <tile id="62" type="difficult">
  <properties>
   <property name="name" type="string" value="Sump pool" />
  </properties>
  <image source="pool-8x5-0.png" width="384" height="240" />
  <objectgroup>
   <object id="1" x="192" y="120">
    <polygon points="145.69,0 138.534,46.187 71.196,71.21 0,92.102 -78.3,78.316 -135.929,45.319 -150.058,0 -145.894,-48.641 -68.231,-68.244 0,-93.255 77.116,-77.131 144.106,-48.045" />
   </object>
  </objectgroup>
 </tile>
 <tile id="63" type="very-difficult">
  <properties>
   <property name="name" type="string" value="Deep sump" />
  </properties>
  <image source="pool-9x7-0-deep.png" width="432" height="336" />
  <objectgroup>
   <object id="1" x="216" y="168">
    <polygon points="172.203,0 157.414,68.443 78.501,102.396 0,138.666 -93.237,121.617 -145.047,63.066 -183.826,0 -159.154,-69.199 -96.448,-125.805 0,-117.965 93.891,-122.47 151.273,-65.773" />
   </object>
  </objectgroup>
 </tile>
 <tile id="64" type="building">
  <properties>
   <property name="name" type="string" value="Pump house" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="pump-house.png" width="336" height="288" />
 </tile>
 <tile id="65" type="ramp">
  <properties>
   <property name="name" type="string" value="Ramp" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="ramp-3x7.png" width="144" height="336" />
 </tile>
 <tile id="66" type="difficult">
  <properties>
   <property name="name" type="string" value="Rubble" />
  </properties>
  <image source="rubble-0.png" width="216" height="168" />
  <objectgroup>
   <object id="1" x="108" y="84">
    <polygon points="87.508,0 63.803,26.604 35.787,44.767 0,58.294 -36.239,45.332 -60.818,25.36 -73.236,0 -62.589,-26.098 -34.899,-43.656 0,-57.388 36.313,-45.425 73.896,-30.813" />
   </object>
  </objectgroup>
 </tile>
 <tile id="67" type="difficult">
  <properties>
   <property name="name" type="string" value="Rubble" />
  </properties>
  <image source="rubble-1.png" width="216" height="168" />
  <objectgroup>
   <object id="1" x="108" y="84">
    <polygon points="78.355,0 75.281,31.39 36.35,45.471 0,55.03 -42.63,53.327 -68.912,28.735 -88.177,0 -74.603,-31.108 -40.782,-51.016 0,-53.159 37.31,-46.672 68.01,-28.359" />
   </object>
  </objectgroup>
 </tile>
 <tile id="68" type="wall">
  <properties>
   <property name="name" type="string" value="Sandbags" />
   <property name="tall" type="float" value="0.7" />
  </properties>
  <image source="sandbags.png" width="144" height="36" />
 </tile>
 <tile id="69" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-13.png" width="144" height="96" />
 </tile>
 <tile id="70" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-dock-2.png" width="288" height="96" />
 </tile>
 <tile id="71" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-keep-out.png" width="288" height="48" />
 </tile>
 <tile id="72" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-no-exit.png" width="240" height="48" />
 </tile>
 <tile id="73" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-sector.png" width="384" height="96" />
 </tile>
 <tile id="74" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-slow.png" width="144" height="48" />
 </tile>
 <tile id="75" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-toxic.png" width="192" height="48" />
 </tile>
 <tile id="76" type="decal">
  <properties>
   <property name="name" type="string" value="Tyre marks" />
  </properties>
  <image source="skid.png" width="432" height="96" />
 </tile>
 <tile id="77" type="decal">
  <properties>
   <property name="name" type="string" value="Gang mark" />
  </properties>
  <image source="skull-bone.png" width="120" height="120" />
 </tile>
 <tile id="78" type="decal">
  <properties>
   <property name="name" type="string" value="Gang mark" />
  </properties>
  <image source="skull-orange.png" width="120" height="120" />
 </tile>
 <tile id="79" type="decal">
  <properties>
   <property name="name" type="string" value="Gang mark" />
  </properties>
  <image source="skull-yellow.png" width="120" height="120" />
 </tile>
 <tile id="80" type="decal">
  <properties>
   <property name="name" type="string" value="Hazard stripes" />
  </properties>
  <image source="stripes-3x0.75.png" width="144" height="36" />
 </tile>
 <tile id="81" type="wall">
  <properties>
   <property name="name" type="string" value="Storage tank" />
   <property name="tall" type="float" value="2.75" />
  </properties>
  <image source="tank-bone.png" width="156" height="156" />
  <objectgroup>
   <object id="1" x="78" y="78">
    <polygon points="74.88,20.064 54.816,54.816 20.064,74.88 -20.064,74.88 -54.816,54.816 -74.88,20.064 -74.88,-20.064 -54.816,-54.816 -20.064,-74.88 20.064,-74.88 54.816,-54.816 74.88,-20.064" />
   </object>
  </objectgroup>
 </tile>
 <tile id="82" type="wall">
  <properties>
   <property name="name" type="string" value="Storage tank" />
   <property name="tall" type="float" value="2.75" />
  </properties>
  <image source="tank-red.png" width="156" height="156" />
  <objectgroup>
   <object id="1" x="78" y="78">
    <polygon points="74.88,20.064 54.816,54.816 20.064,74.88 -20.064,74.88 -54.816,54.816 -74.88,20.064 -74.88,-20.064 -54.816,-54.816 -20.064,-74.88 20.064,-74.88 54.816,-54.816 74.88,-20.064" />
   </object>
  </objectgroup>
 </tile>
 <tile id="83" type="wall">
  <properties>
   <property name="name" type="string" value="Storage tank" />
   <property name="tall" type="float" value="2.75" />
  </properties>
  <image source="tank-teal.png" width="156" height="156" />
  <objectgroup>
   <object id="1" x="78" y="78">
    <polygon points="74.88,20.064 54.816,54.816 20.064,74.88 -20.064,74.88 -54.816,54.816 -74.88,20.064 -74.88,-20.064 -54.816,-54.816 -20.064,-74.88 20.064,-74.88 54.816,-54.816 74.88,-20.064" />
   </object>
  </objectgroup>
 </tile>
 <tile id="84" type="building">
  <properties>
   <property name="name" type="string" value="Turbine hall" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="turbine-hall.png" width="432" height="288" />
 </tile>
 <tile id="85" type="wall">
  <properties>
   <property name="name" type="string" value="Vat" />
   <property name="tall" type="float" value="2.75" />
  </properties>
  <image source="vat-ochre.png" width="156" height="156" />
  <objectgroup>
   <object id="1" x="78" y="78">
    <polygon points="74.88,20.064 54.816,54.816 20.064,74.88 -20.064,74.88 -54.816,54.816 -74.88,20.064 -74.88,-20.064 -54.816,-54.816 -20.064,-74.88 20.064,-74.88 54.816,-54.816 74.88,-20.064" />
   </object>
  </objectgroup>
 </tile>
 <tile id="86" type="wall">
  <properties>
   <property name="name" type="string" value="Vat" />
   <property name="tall" type="float" value="2.75" />
  </properties>
  <image source="vat-sludge.png" width="156" height="156" />
  <objectgroup>
   <object id="1" x="78" y="78">
    <polygon points="74.88,20.064 54.816,54.816 20.064,74.88 -20.064,74.88 -54.816,54.816 -74.88,20.064 -74.88,-20.064 -54.816,-54.816 -20.064,-74.88 20.064,-74.88 54.816,-54.816 74.88,-20.064" />
   </object>
  </objectgroup>
 </tile>
 <tile id="87" type="floor">
  <properties>
   <property name="name" type="string" value="High walkway" />
  </properties>
  <image source="walkway-12-high.png" width="576" height="96" />
 </tile>
 <tile id="88" type="floor">
  <properties>
   <property name="name" type="string" value="Walkway" />
  </properties>
  <image source="walkway-17.5.png" width="840" height="96" />
 </tile>
 <tile id="89" type="floor">
  <properties>
   <property name="name" type="string" value="Walkway" />
  </properties>
  <image source="walkway-5.png" width="240" height="96" />
 </tile>
 <tile id="90" type="floor">
  <properties>
   <property name="name" type="string" value="Walkway" />
  </properties>
  <image source="walkway-8.png" width="384" height="96" />
 </tile>
 <tile id="91" type="floor">
  <properties>
   <property name="name" type="string" value="Walkway" />
  </properties>
  <image source="walkway-8.5.png" width="408" height="96" />
 </tile>
 <tile id="92" type="floor">
  <properties>
   <property name="name" type="string" value="Walkway" />
  </properties>
  <image source="walkway-9.png" width="432" height="96" />
 </tile>
</tileset>
