<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="asphalt" tilecount="144" columns="12" tilewidth="40" tileheight="40">
 <image source="asphalt.png" width="480" height="480" />
</tileset>
