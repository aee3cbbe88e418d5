<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="props" tilecount="71" columns="0" tilewidth="1440" tileheight="440">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="debris">
  <properties>
   <property name="name" type="string" value="Shell crate" />
   <property name="tall" type="float" value="0.8" />
  </properties>
  <image source="ammo-box.png" width="72" height="40" />
 </tile>
 <tile id="1" type="decal">
  <properties>
   <property name="name" type="string" value="Arrow" />
  </properties>
  <image source="arrow.png" width="100" height="50" />
 </tile>
 <tile id="2" type="building">
  <properties>
   <property name="name" type="string" value="Barracks" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="barracks-a-coy.png" width="440" height="200" />
 </tile>
 <tile id="3" type="building">
  <properties>
   <property name="name" type="string" value="Barracks" />
   <property name="tall" type="float" value="3" />
  </properties>
  <image source="barracks-b-coy.png" width="440" height="200" />
 </tile>
 <tile id="4" type="debris">
  <properties>
   <property name="name" type="string" value="Barrels" />
   <property name="tall" type="float" value="1.3" />
  </properties>
  <image source="barrels-0.png" width="70" height="70" />
 </tile>
 <tile id="5" type="debris">
  <properties>
   <property name="name" type="string" value="Barrels" />
   <property name="tall" type="float" value="1.3" />
  </properties>
  <image source="barrels-1.png" width="70" height="70" />
 </tile>
 <tile id="6" type="debris">
  <properties>
   <property name="name" type="string" value="Barrels" />
   <property name="tall" type="float" value="1.3" />
  </properties>
  <image source="barrels-2.png" width="70" height="70" />
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="name" type="string" value="Parapet" />
   <property name="tall" type="float" value="0.6" />
  </properties>
  <image source="breastwork-1.2.png" width="48" height="12" />
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="name" type="string" value="Parapet" />
   <property name="tall" type="float" value="0.6" />
  </properties>
  <image source="breastwork-3.4.png" width="136" height="12" />
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="name" type="string" value="Parapet" />
   <property name="tall" type="float" value="0.6" />
  </properties>
  <image source="breastwork-4.png" width="160" height="12" />
 </tile>
 <tile id="10" type="debris">
  <properties>
   <property name="name" type="string" value="Crate" />
   <property name="tall" type="float" value="1.25" />
  </properties>
  <image source="crate-green.png" width="50" height="50" />
 </tile>
 <tile id="11" type="debris">
  <properties>
   <property name="name" type="string" value="Crate" />
   <property name="tall" type="float" value="1.25" />
  </properties>
  <image source="crate-timber.png" width="50" height="50" />
 </tile>
 <tile id="12" type="decal">
  <properties>
   <property name="name" type="string" value="Dirt" />
  </properties>
  <image source="drift-0.png" width="280" height="120" />
 </tile>
 <tile id="13" type="decal">
  <properties>
   <property name="name" type="string" value="Dirt" />
  </properties>
  <image source="drift-1.png" width="280" height="120" />
 </tile>
 <tile id="14" type="decal">
  <properties>
   <property name="name" type="string" value="Dirt" />
  </properties>
  <image source="drift-2.png" width="280" height="120" />
 </tile>
 <tile id="15" type="fence">
  <properties>
   <property name="name" type="string" value="Fence" />
   <property name="tall" type="float" value="1" />
  </properties>
  <image source="fence-4.3-0.png" width="170" height="32" />
  <objectgroup>
   <object id="1" x="85" y="16">
    <polygon points="-85,-8 85,-8 85,8 -85,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="fence">
  <properties>
   <property name="name" type="string" value="Fence" />
   <property name="tall" type="float" value="1" />
  </properties>
  <image source="fence-4.3-1.png" width="170" height="32" />
  <objectgroup>
   <object id="1" x="85" y="16">
    <polygon points="-85,-8 85,-8 85,8 -85,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="fence">
  <properties>
   <property name="name" type="string" value="Fence" />
   <property name="tall" type="float" value="1" />
  </properties>
  <image source="fence-4.3-2.png" width="170" height="32" />
  <objectgroup>
   <object id="1" x="85" y="16">
    <polygon points="-85,-8 85,-8 85,8 -85,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="fence">
  <properties>
   <property name="name" type="string" value="Fence" />
   <property name="tall" type="float" value="1" />
  </properties>
  <image source="fence-4.5-0.png" width="179" height="32" />
  <objectgroup>
   <object id="1" x="89.5" y="16">
    <polygon points="-89.5,-8 89.5,-8 89.5,8 -89.5,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="fence">
  <properties>
   <property name="name" type="string" value="Fence" />
   <property name="tall" type="float" value="1" />
  </properties>
  <image source="fence-4.5-1.png" width="179" height="32" />
  <objectgroup>
   <object id="1" x="89.5" y="16">
    <polygon points="-89.5,-8 89.5,-8 89.5,8 -89.5,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="fence">
  <properties>
   <property name="name" type="string" value="Fence" />
   <property name="tall" type="float" value="1" />
  </properties>
  <image source="fence-4.5-2.png" width="179" height="32" />
  <objectgroup>
   <object id="1" x="89.5" y="16">
    <polygon points="-89.5,-8 89.5,-8 89.5,8 -89.5,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="fence">
  <properties>
   <property name="name" type="string" value="Fence" />
   <property name="tall" type="float" value="1" />
  </properties>
  <image source="fence-4.8-0.png" width="192" height="32" />
  <objectgroup>
   <object id="1" x="96" y="16">
    <polygon points="-96,-8 96,-8 96,8 -96,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22" type="fence">
  <properties>
   <property name="name" type="string" value="Fence" />
   <property name="tall" type="float" value="1" />
  </properties>
  <image source="fence-4.8-1.png" width="192" height="32" />
  <objectgroup>
   <object id="1" x="96" y="16">
    <polygon points="-96,-8 96,-8 96,8 -96,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="23" type="fence">
  <properties>
   <property name="name" type="string" value="Fence" />
   <property name="tall" type="float" value="1" />
  </properties>
  <image source="fence-4.8-2.png" width="192" height="32" />
  <objectgroup>
   <object id="1" x="96" y="16">
    <polygon points="-96,-8 96,-8 96,8 -96,8" />
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="ladder">
  <properties>
   <property name="name" type="string" value="Ladder" />
   <property name="tall" type="float" value="4" />
  </properties>
  <image source="ladder.png" width="40" height="50" />
 </tile>
 <tile id="25" type="lamp">
  <properties>
   <property name="name" type="string" value="Lamp" />
   <property name="colour" type="color" value="#ffff4a1e" />
   <property name="radius" type="float" value="6.5" />
   <property name="strength" type="float" value="1" />
  </properties>
  <image source="lamp-alarm.png" width="30" height="15" />
 </tile>
 <tile id="26" type="lamp">
  <properties>
   <property name="name" type="string" value="Lamp" />
   <property name="colour" type="color" value="#ffffac54" />
   <property name="radius" type="float" value="6.5" />
   <property name="strength" type="float" value="1" />
  </properties>
  <image source="lamp-sodium.png" width="30" height="15" />
 </tile>
 <tile id="27" type="decal">
  <properties>
   <property name="name" type="string" value="Road line" />
  </properties>
  <image source="line-14-dashed.png" width="560" height="10" />
 </tile>
 <tile id="28" type="decal">
  <properties>
   <property name="name" type="string" value="Road line" />
  </properties>
  <image source="line-36.png" width="1440" height="10" />
 </tile>
 <tile id="29" type="decal">
  <properties>
   <property name="name" type="string" value="Litter" />
  </properties>
  <image source="litter-0.png" width="120" height="120" />
 </tile>
 <tile id="30" type="decal">
  <properties>
   <property name="name" type="string" value="Litter" />
  </properties>
  <image source="litter-1.png" width="120" height="120" />
 </tile>
 <tile id="31" type="decal">
  <properties>
   <property name="name" type="string" value="Litter" />
  </properties>
  <image source="litter-2.png" width="120" height="120" />
 </tile>
 <tile id="32" type="floor">
  <properties>
   <property name="name" type="string" value="Watchtower" />
  </properties>
  <image source="lookout.png" width="160" height="160" />
 </tile>
 <tile id="33" type="difficult">
  <properties>
   <property name="name" type="string" value="Mud" />
  </properties>
  <image source="mud-5.5x3.5.png" width="220" height="140" />
  <objectgroup>
   <object id="1" x="110" y="70">
    <polygon points="90.426,7.767 54.942,34.388 13.047,50.393 -69.591,32.129 -84.721,-7.19 -54.187,-39.943 -3.024,-53.534 48.371,-38.179" />
   </object>
  </objectgroup>
 </tile>
 <tile id="34" type="difficult">
  <properties>
   <property name="name" type="string" value="Mud" />
  </properties>
  <image source="mud-5x3.2.png" width="200" height="128" />
  <objectgroup>
   <object id="1" x="100" y="64">
    <polygon points="81.741,4.882 56.586,30.113 2.122,43.063 -54.073,29.012 -79.734,3.889 -54.666,-29.864 -5.763,-41.613 56.014,-35.323" />
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="difficult">
  <properties>
   <property name="name" type="string" value="Mud" />
  </properties>
  <image source="mud-7.5x5.png" width="300" height="200" />
  <objectgroup>
   <object id="1" x="150" y="100">
    <polygon points="132.729,-8.336 77.7,53.53 1.139,73.398 -78.218,55.351 -119.644,5.29 -86.766,-49.553 18.442,-77.882 91.325,-59.952" />
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-0.png" width="120" height="120" />
 </tile>
 <tile id="37" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-1.png" width="120" height="120" />
 </tile>
 <tile id="38" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-2.png" width="120" height="120" />
 </tile>
 <tile id="39" type="decal">
  <properties>
   <property name="name" type="string" value="Oil stain" />
  </properties>
  <image source="oil-3.png" width="120" height="120" />
 </tile>
 <tile id="40" type="decal">
  <properties>
   <property name="name" type="string" value="Parking bay" />
  </properties>
  <image source="parking-5.5x6.5.png" width="220" height="260" />
 </tile>
 <tile id="41" type="decal">
  <properties>
   <property name="name" type="string" value="Parking bay" />
  </properties>
  <image source="parking-8.5x11.png" width="340" height="440" />
 </tile>
 <tile id="42" type="wall">
  <properties>
   <property name="name" type="string" value="Tower leg" />
   <property name="tall" type="float" value="4" />
  </properties>
  <image source="pillar.png" width="25" height="25" />
 </tile>
 <tile id="43" type="wall">
  <properties>
   <property name="name" type="string" value="Rock" />
   <property name="tall" type="float" value="0.9" />
  </properties>
  <image source="rock-2.2x1.7.png" width="88" height="68" />
  <objectgroup>
   <object id="1" x="44" y="34">
    <polygon points="38.646,1.776 29.293,21.71 -4.815,31.092 -36.367,13.142 -35.013,-12.914 -11.596,-30.383 19.729,-24.553" />
   </object>
  </objectgroup>
 </tile>
 <tile id="44" type="wall">
  <properties>
   <property name="name" type="string" value="Rock" />
   <property name="tall" type="float" value="1.1" />
  </properties>
  <image source="rock-2.6x1.8.png" width="104" height="72" />
  <objectgroup>
   <object id="1" x="52" y="36">
    <polygon points="44.353,-1.815 33.236,24.676 -2.067,30.712 -39.732,16.637 -40.406,-19.077 -3.194,-32.251 32.417,-24.825" />
   </object>
  </objectgroup>
 </tile>
 <tile id="45" type="wall">
  <properties>
   <property name="name" type="string" value="Rock" />
   <property name="tall" type="float" value="1.2" />
  </properties>
  <image source="rock-2.8x2.png" width="112" height="80" />
  <objectgroup>
   <object id="1" x="56" y="40">
    <polygon points="50.744,5.438 31.119,30.118 -3.713,35.329 -48.491,11.583 -43.412,-18.5 -14.287,-36.564 24.836,-31.993" />
   </object>
  </objectgroup>
 </tile>
 <tile id="46" type="wall">
  <properties>
   <property name="name" type="string" value="Rock" />
   <property name="tall" type="float" value="0.9" />
  </properties>
  <image source="rock-2x1.5.png" width="80" height="60" />
  <objectgroup>
   <object id="1" x="40" y="30">
    <polygon points="35.037,-0.572 22.664,21.121 -12.901,22.998 -33.871,7.543 -30.046,-15.48 -6.195,-27.467 26.207,-20.845" />
   </object>
  </objectgroup>
 </tile>
 <tile id="47" type="wall">
  <properties>
   <property name="name" type="string" value="Rock" />
   <property name="tall" type="float" value="1.2" />
  </properties>
  <image source="rock-3.2x2.2.png" width="128" height="88" />
  <objectgroup>
   <object id="1" x="64" y="44">
    <polygon points="55.274,5.287 34.574,33.317 -2.885,39.372 -54.231,20.315 -50.106,-15.815 -13.589,-37.34 43.199,-29.758" />
   </object>
  </objectgroup>
 </tile>
 <tile id="48" type="wall">
  <properties>
   <property name="name" type="string" value="Rock" />
   <property name="tall" type="float" value="1.5" />
  </properties>
  <image source="rock-3.6x2.6.png" width="144" height="104" />
  <objectgroup>
   <object id="1" x="72" y="52">
    <polygon points="64.779,0.443 49.912,34.477 -12.701,43.859 -64.082,20.369 -60.386,-22.354 -23.839,-40.708 39.443,-39.838" />
   </object>
  </objectgroup>
 </tile>
 <tile id="49" type="decal">
  <properties>
   <property name="name" type="string" value="Scrub" />
  </properties>
  <image source="scrub-0.png" width="160" height="160" />
 </tile>
 <tile id="50" type="decal">
  <properties>
   <property name="name" type="string" value="Scrub" />
  </properties>
  <image source="scrub-1.png" width="160" height="160" />
 </tile>
 <tile id="51" type="decal">
  <properties>
   <property name="name" type="string" value="Scrub" />
  </properties>
  <image source="scrub-2.png" width="160" height="160" />
 </tile>
 <tile id="52" type="decal">
  <properties>
   <property name="name" type="string" value="Scrub" />
  </properties>
  <image source="scrub-3.png" width="160" height="160" />
 </tile>
 <tile id="53" type="decal">
  <properties>
   <property name="name" type="string" value="Scrub" />
  </properties>
  <image source="scrub-4.png" width="160" height="160" />
 </tile>
 <tile id="54" type="decal">
  <properties>
   <property name="name" type="string" value="Scrub" />
  </properties>
  <image source="scrub-5.png" width="160" height="160" />
 </tile>
 <tile id="55" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-01.png" width="80" height="80" />
 </tile>
 <tile id="56" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-02.png" width="80" height="80" />
 </tile>
 <tile id="57" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-03.png" width="80" height="80" />
 </tile>
 <tile id="58" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-04.png" width="80" height="80" />
 </tile>
 <tile id="59" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-05.png" width="80" height="80" />
 </tile>
 <tile id="60" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-armour.png" width="280" height="80" />
 </tile>
 <tile id="61" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-halt.png" width="160" height="80" />
 </tile>
 <tile id="62" type="decal">
  <properties>
   <property name="name" type="string" value="Stencil" />
  </properties>
  <image source="sign-no-flames.png" width="280" height="40" />
 </tile>
 <tile id="63" type="decal">
  <properties>
   <property name="name" type="string" value="Hazard stripes" />
  </properties>
  <image source="stripes-2.5x0.75.png" width="100" height="30" />
 </tile>
 <tile id="64" type="tank-trap">
  <properties>
   <property name="name" type="string" value="Tank traps" />
   <property name="tall" type="float" value="0.9" />
  </properties>
  <image source="tank-trap.png" width="140" height="48" />
 </tile>
 <tile id="65" type="decal">
  <properties>
   <property name="name" type="string" value="Track marks" />
  </properties>
  <image source="tracks-13-3.2-1.5.png" width="520" height="280" />
 </tile>
 <tile id="66" type="decal">
  <properties>
   <property name="name" type="string" value="Track marks" />
  </properties>
  <image source="tracks-22-3.2-2.png" width="880" height="320" />
 </tile>
 <tile id="67" type="decal">
  <properties>
   <property name="name" type="string" value="Track marks" />
  </properties>
  <image source="tracks-26-5.6-0.png" width="1040" height="320" />
 </tile>
 <tile id="68" type="decal">
  <properties>
   <property name="name" type="string" value="Tyre marks" />
  </properties>
  <image source="tyres-24-1.5-1.png" width="960" height="160" />
 </tile>
 <tile id="69" type="wall">
  <properties>
   <property name="name" type="string" value="Old wreck" />
   <property name="tall" type="float" value="1.5" />
  </properties>
  <image source="wreck-0.png" width="160" height="80" />
 </tile>
 <tile id="70" type="wall">
  <properties>
   <property name="name" type="string" value="Old wreck" />
   <property name="tall" type="float" value="1.5" />
  </properties>
  <image source="wreck-1.png" width="160" height="80" />
 </tile>
</tileset>
