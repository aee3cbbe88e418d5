<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="20" tileheight="10" tilecount="3" columns="0">
 <tile id="0" type="wall">
  <properties>
   <property name="name" value="crate"/>
   <property name="tall" type="float" value="1"/>
  </properties>
  <image width="20" height="10" source="crate.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 10,0 0,10"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="ramp">
  <properties>
   <property name="tall" type="float" value="3"/>
  </properties>
  <image width="20" height="10" source="crate.png"/>
 </tile>
 <tile id="2" type="wall">
  <properties>
   <property name="name" value="posts"/>
   <property name="tall" type="float" value="2"/>
  </properties>
  <image width="20" height="10" source="crate.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="4" height="10"/>
   <object id="2" x="20" y="0" width="10" height="4" rotation="90"/>
  </objectgroup>
 </tile>
</tileset>
