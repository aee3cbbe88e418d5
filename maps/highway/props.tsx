<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="props" tilecount="32" columns="0" tilewidth="360" tileheight="180">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="decal">
  <properties>
   <property name="name" type="string" value="Arrow" />
  </properties>
  <image source="arrow.png" width="100" height="50" />
 </tile>
 <tile id="1" type="decal">
  <properties>
   <property name="name" type="string" value="Blown ash" />
  </properties>
  <image source="ash-drift-0.png" width="280" height="120" />
 </tile>
 <tile id="2" type="decal">
  <properties>
   <property name="name" type="string" value="Blown ash" />
  </properties>
  <image source="ash-drift-1.png" width="280" height="120" />
 </tile>
 <tile id="3" type="debris">
  <properties>
   <property name="name" type="string" value="Barrels" />
   <property name="tall" type="float" value="1.3" />
  </properties>
  <image source="barrels-0.png" width="70" height="70" />
 </tile>
 <tile id="4" type="debris">
  <properties>
   <property name="name" type="string" value="Barrels" />
   <property name="tall" type="float" value="1.3" />
  </properties>
  <image source="barrels-2.png" width="70" height="70" />
 </tile>
 <tile id="5" type="decal">
  <properties>
   <property name="name" type="string" value="Bones" />
  </properties>
  <image source="bones.png" width="160" height="80" />
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="name" type="string" value="Truck wreck" />
   <property name="tall" type="float" value="2.4" />
  </properties>
  <image source="bus.png" width="280" height="96" />
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="name" type="string" value="Car wreck" />
   <property name="tall" type="float" value="1.1" />
  </properties>
  <image source="car-blue.png" width="140" height="68" />
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="name" type="string" value="Car wreck" />
   <property name="tall" type="float" value="1.1" />
  </properties>
  <image source="car-red.png" width="140" height="68" />
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="name" type="string" value="Car wreck" />
   <property name="tall" type="float" value="1.1" />
  </properties>
  <image source="car-teal.png" width="140" height="68" />
 </tile>
 <tile id="10" type="difficult">
  <properties>
   <property name="name" type="string" value="Collapsed road" />
  </properties>
  <image source="collapse.png" width="240" height="180" />
  <objectgroup>
   <object id="1" x="120" y="90">
    <polygon points="93.735,5.487 82.888,41.302 15.597,65.677 -38.487,64.945 -88.153,18.16 -92.144,-15.247 -61.208,-56.365 3.588,-65.527 78.097,-47.184" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="name" type="string" value="Rock" />
   <property name="tall" type="float" value="1.6" />
  </properties>
  <image source="crag-3x2.4.png" width="120" height="96" />
  <objectgroup>
   <object id="1" x="60" y="48">
    <polygon points="52.92,-3.367 35.703,31.97 -24.703,39.792 -52.076,-8.515 -20.652,-42.268 32.878,-36.946" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="wall">
  <properties>
   <property name="name" type="string" value="Rock" />
   <property name="tall" type="float" value="2" />
  </properties>
  <image source="crag-4x2.6.png" width="160" height="104" />
  <objectgroup>
   <object id="1" x="80" y="52">
    <polygon points="73.98,9.726 30.05,41.975 -27.757,44.733 -75.512,-7.069 -41.014,-40.561 35.896,-37.763" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="difficult">
  <properties>
   <property name="name" type="string" value="Ash dune" />
  </properties>
  <image source="dune-7x4.5.png" width="280" height="180" />
  <objectgroup>
   <object id="1" x="140" y="90">
    <polygon points="108.79,-7.196 77.668,49.404 33.601,63.043 -53.773,58.173 -120.472,21.891 -99.589,-28.091 -50.259,-60.969 36.326,-68.586 90.559,-43.054" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="decal">
  <properties>
   <property name="name" type="string" value="Litter" />
  </properties>
  <image source="litter-0.png" width="120" height="120" />
 </tile>
 <tile id="15" type="decal">
  <properties>
   <property name="name" type="string" value="Litter" />
  </properties>
  <image source="litter-1.png" width="120" height="120" />
 </tile>
 <tile id="16" type="decal">
  <properties>
   <property name="name" type="string" value="Litter" />
  </properties>
  <image source="litter-2.png" width="120" height="120" />
 </tile>
 <tile id="17" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-0.png" width="120" height="120" />
 </tile>
 <tile id="18" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-1.png" width="120" height="120" />
 </tile>
 <tile id="19" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-2.png" width="120" height="120" />
 </tile>
 <tile id="20" type="decal">
  <properties>
   <property name="name" type="string" value="Fallen sign" />
  </properties>
  <image source="road-sign-no-fuel.png" width="160" height="100" />
 </tile>
 <tile id="21" type="decal">
  <properties>
   <property name="name" type="string" value="Fallen sign" />
  </properties>
  <image source="road-sign-no-stop.png" width="160" height="100" />
 </tile>
 <tile id="22" type="decal">
  <properties>
   <property name="name" type="string" value="Scree" />
  </properties>
  <image source="scree-0.png" width="140" height="140" />
 </tile>
 <tile id="23" type="decal">
  <properties>
   <property name="name" type="string" value="Scree" />
  </properties>
  <image source="scree-1.png" width="140" height="140" />
 </tile>
 <tile id="24" type="decal">
  <properties>
   <property name="name" type="string" value="Scree" />
  </properties>
  <image source="scree-2.png" width="140" height="140" />
 </tile>
 <tile id="25" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-90.png" width="80" height="80" />
 </tile>
 <tile id="26" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-hive.png" width="160" height="80" />
 </tile>
 <tile id="27" type="decal">
  <properties>
   <property name="name" type="string" value="Tyre marks" />
  </properties>
  <image source="skid.png" width="360" height="80" />
 </tile>
 <tile id="28" type="decal">
  <properties>
   <property name="name" type="string" value="Stained ash" />
  </properties>
  <image source="stain-176.png" width="200" height="120" />
 </tile>
 <tile id="29" type="decal">
  <properties>
   <property name="name" type="string" value="Stained ash" />
  </properties>
  <image source="stain-216.png" width="200" height="120" />
 </tile>
 <tile id="30" type="decal">
  <properties>
   <property name="name" type="string" value="Stained ash" />
  </properties>
  <image source="stain-84.png" width="200" height="120" />
 </tile>
 <tile id="31" type="wall">
  <properties>
   <property name="name" type="string" value="Truck wreck" />
   <property name="tall" type="float" value="2.4" />
  </properties>
  <image source="tanker.png" width="280" height="96" />
 </tile>
</tileset>
