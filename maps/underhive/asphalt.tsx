<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="asphalt" tilecount="144" columns="12" tilewidth="48" tileheight="48">
 <image source="asphalt.png" width="576" height="576" />
</tileset>
