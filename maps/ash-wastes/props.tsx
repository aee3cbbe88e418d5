<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="props" tilecount="50" columns="0" tilewidth="960" tileheight="760">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="decal">
  <properties>
   <property name="name" type="string" value="Blown ash" />
  </properties>
  <image source="ash-drift-0.png" width="280" height="120" />
 </tile>
 <tile id="1" type="decal">
  <properties>
   <property name="name" type="string" value="Blown ash" />
  </properties>
  <image source="ash-drift-1.png" width="280" height="120" />
 </tile>
 <tile id="2" type="debris">
  <properties>
   <property name="name" type="string" value="Barrels" />
   <property name="tall" type="float" value="1.3" />
  </properties>
  <image source="barrels-0.png" width="70" height="70" />
 </tile>
 <tile id="3" type="debris">
  <properties>
   <property name="name" type="string" value="Barrels" />
   <property name="tall" type="float" value="1.3" />
  </properties>
  <image source="barrels-1.png" width="70" height="70" />
 </tile>
 <tile id="4" type="debris">
  <properties>
   <property name="name" type="string" value="Barrels" />
   <property name="tall" type="float" value="1.3" />
  </properties>
  <image source="barrels-2.png" width="70" height="70" />
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="name" type="string" value="Road barrier" />
   <property name="tall" type="float" value="0.75" />
  </properties>
  <image source="barrier.png" width="90" height="20" />
 </tile>
 <tile id="6" type="decal">
  <properties>
   <property name="name" type="string" value="Bones" />
  </properties>
  <image source="bones.png" width="160" height="80" />
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="name" type="string" value="Bus wreck" />
   <property name="tall" type="float" value="2.4" />
  </properties>
  <image source="bus.png" width="280" height="96" />
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="name" type="string" value="Car wreck" />
   <property name="tall" type="float" value="1.1" />
  </properties>
  <image source="car-blue.png" width="140" height="68" />
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="name" type="string" value="Car wreck" />
   <property name="tall" type="float" value="1.1" />
  </properties>
  <image source="car-bone.png" width="140" height="68" />
 </tile>
 <tile id="10" type="wall">
  <properties>
   <property name="name" type="string" value="Car wreck" />
   <property name="tall" type="float" value="1.1" />
  </properties>
  <image source="car-red.png" width="140" height="68" />
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="name" type="string" value="Car wreck" />
   <property name="tall" type="float" value="1.1" />
  </properties>
  <image source="car-teal.png" width="140" height="68" />
 </tile>
 <tile id="12" type="difficult">
  <properties>
   <property name="name" type="string" value="Collapsed road" />
  </properties>
  <image source="collapse.png" width="320" height="400" />
  <objectgroup>
   <object id="1" x="160" y="200">
    <polygon points="129.787,13.642 114.768,102.697 21.595,163.306 -53.29,161.485 -122.058,45.154 -127.584,-37.911 -84.749,-140.152 4.967,-162.933 108.134,-117.321" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="wall">
  <properties>
   <property name="name" type="string" value="Rock" />
   <property name="tall" type="float" value="1" />
  </properties>
  <image source="crag-2x1.6.png" width="80" height="64" />
  <objectgroup>
   <object id="1" x="40" y="32">
    <polygon points="37.312,-0.035 12.324,25.709 -18.901,24.791 -36.408,-1.366 -22.384,-20.754 14.416,-24.904" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="name" type="string" value="Rock" />
   <property name="tall" type="float" value="2.5" />
  </properties>
  <image source="crag-3.6x3.2.png" width="144" height="128" />
  <objectgroup>
   <object id="1" x="72" y="64">
    <polygon points="64.88,0.75 41.113,41.634 -36.29,47.393 -63.906,-9.28 -32.101,-47.014 32.451,-47.545" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="wall">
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
 <tile id="16" type="wall">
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
 <tile id="17" type="difficult">
  <properties>
   <property name="name" type="string" value="Ash dune" />
  </properties>
  <image source="dune-10x5.5.png" width="400" height="220" />
  <objectgroup>
   <object id="1" x="200" y="110">
    <polygon points="179.518,-1.672 126.011,69.348 10.089,87.825 -80.16,79.985 -155.828,28.744 -176.523,-20.369 -108.209,-73.656 49.306,-79.693 143.999,-58.143" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="difficult">
  <properties>
   <property name="name" type="string" value="Ash dune" />
  </properties>
  <image source="dune-11x6.png" width="440" height="240" />
  <objectgroup>
   <object id="1" x="220" y="120">
    <polygon points="205.721,2.354 158.952,64.009 54.057,86.841 -107.169,80.484 -190.405,38.415 -190.018,-31.237 -92.708,-86.036 38.536,-93.289 159.383,-61.424" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="difficult">
  <properties>
   <property name="name" type="string" value="Ash dune" />
  </properties>
  <image source="dune-7.5x6.5.png" width="300" height="260" />
  <objectgroup>
   <object id="1" x="150" y="130">
    <polygon points="130.761,-3.763 104.397,67.835 24.256,103.538 -60.846,98.158 -111.111,41.126 -114.973,-25.111 -75.701,-83.231 39.041,-107.339 90.404,-82.99" />
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="difficult">
  <properties>
   <property name="name" type="string" value="Ash dune" />
  </properties>
  <image source="dune-8x6.png" width="320" height="240" />
  <objectgroup>
   <object id="1" x="160" y="120">
    <polygon points="132.557,5.965 91.761,65.662 17.383,95.398 -76.606,89.289 -129.384,45.088 -122.871,-24.151 -67.956,-88.679 20.408,-91.052 113.085,-56.999" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="decal">
  <properties>
   <property name="name" type="string" value="Highway" />
  </properties>
  <image source="highway-bend.png" width="960" height="760" />
 </tile>
 <tile id="22" type="decal">
  <properties>
   <property name="name" type="string" value="Highway" />
  </properties>
  <image source="highway-east.png" width="960" height="440" />
 </tile>
 <tile id="23" type="decal">
  <properties>
   <property name="name" type="string" value="Highway" />
  </properties>
  <image source="highway-west.png" width="960" height="440" />
 </tile>
 <tile id="24" type="ladder">
  <properties>
   <property name="name" type="string" value="Ladder" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="ladder.png" width="40" height="50" />
 </tile>
 <tile id="25" type="building">
  <properties>
   <property name="name" type="string" value="Rock ledge" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="ledge-11x7.png" width="480" height="320" />
  <objectgroup>
   <object id="1" x="240" y="160">
    <polygon points="118.015,-140 220,-97.977 220,104.788 153.947,140 -149.513,140 -220,84.388 -220,-98.917 -130.98,-140" />
   </object>
  </objectgroup>
 </tile>
 <tile id="26" type="building">
  <properties>
   <property name="name" type="string" value="Rock ledge" />
   <property name="tall" type="float" value="2" />
  </properties>
  <image source="ledge-9.5x6.6.png" width="420" height="304" />
  <objectgroup>
   <object id="1" x="210" y="152">
    <polygon points="113.177,-132 190,-84.481 190,76.675 104.348,132 -108.726,132 -190,87.97 -190,-97.698 -116.96,-132" />
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="decal">
  <properties>
   <property name="name" type="string" value="Litter" />
  </properties>
  <image source="litter-0.png" width="120" height="120" />
 </tile>
 <tile id="28" type="decal">
  <properties>
   <property name="name" type="string" value="Litter" />
  </properties>
  <image source="litter-1.png" width="120" height="120" />
 </tile>
 <tile id="29" type="decal">
  <properties>
   <property name="name" type="string" value="Litter" />
  </properties>
  <image source="litter-2.png" width="120" height="120" />
 </tile>
 <tile id="30" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-0.png" width="120" height="120" />
 </tile>
 <tile id="31" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-1.png" width="120" height="120" />
 </tile>
 <tile id="32" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-2.png" width="120" height="120" />
 </tile>
 <tile id="33" type="decal">
  <properties>
   <property name="name" type="string" value="Fallen sign" />
  </properties>
  <image source="road-sign-hive-90.png" width="160" height="100" />
 </tile>
 <tile id="34" type="decal">
  <properties>
   <property name="name" type="string" value="Fallen sign" />
  </properties>
  <image source="road-sign-no-fuel.png" width="160" height="100" />
 </tile>
 <tile id="35" type="decal">
  <properties>
   <property name="name" type="string" value="Scree" />
  </properties>
  <image source="scree-0.png" width="140" height="140" />
 </tile>
 <tile id="36" type="decal">
  <properties>
   <property name="name" type="string" value="Scree" />
  </properties>
  <image source="scree-1.png" width="140" height="140" />
 </tile>
 <tile id="37" type="decal">
  <properties>
   <property name="name" type="string" value="Scree" />
  </properties>
  <image source="scree-2.png" width="140" height="140" />
 </tile>
 <tile id="38" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-slow.png" width="240" height="80" />
 </tile>
 <tile id="39" type="decal">
  <properties>
   <property name="name" type="string" value="Tyre marks" />
  </properties>
  <image source="skid.png" width="360" height="80" />
 </tile>
 <tile id="40" type="ramp">
  <properties>
   <property name="name" type="string" value="Slope" />
   <property name="tall" type="float" value="2" />
  </properties>
  <image source="slope-3x3.6.png" width="120" height="144" />
 </tile>
 <tile id="41" type="ramp">
  <properties>
   <property name="name" type="string" value="Slope" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="slope-3x4.6.png" width="120" height="184" />
 </tile>
 <tile id="42" type="decal">
  <properties>
   <property name="name" type="string" value="Stained ash" />
  </properties>
  <image source="stain-176.png" width="200" height="120" />
 </tile>
 <tile id="43" type="decal">
  <properties>
   <property name="name" type="string" value="Stained ash" />
  </properties>
  <image source="stain-216.png" width="200" height="120" />
 </tile>
 <tile id="44" type="decal">
  <properties>
   <property name="name" type="string" value="Stained ash" />
  </properties>
  <image source="stain-84.png" width="200" height="120" />
 </tile>
 <tile id="45" type="wall">
  <properties>
   <property name="name" type="string" value="Tanker wreck" />
   <property name="tall" type="float" value="2.4" />
  </properties>
  <image source="tanker.png" width="280" height="96" />
 </tile>
 <tile id="46" type="decal">
  <properties>
   <property name="name" type="string" value="Track marks" />
  </properties>
  <image source="tracks-22-3.2-2.png" width="880" height="320" />
 </tile>
 <tile id="47" type="decal">
  <properties>
   <property name="name" type="string" value="Tyre marks" />
  </properties>
  <image source="tyres-24-2.2-2.png" width="960" height="240" />
 </tile>
 <tile id="48" type="wall">
  <properties>
   <property name="name" type="string" value="Old wreck" />
   <property name="tall" type="float" value="1.5" />
  </properties>
  <image source="wreck-0.png" width="160" height="80" />
 </tile>
 <tile id="49" type="wall">
  <properties>
   <property name="name" type="string" value="Old wreck" />
   <property name="tall" type="float" value="1.5" />
  </properties>
  <image source="wreck-1.png" width="160" height="80" />
 </tile>
</tileset>
