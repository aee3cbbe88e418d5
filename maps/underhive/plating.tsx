<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="plating" tilecount="100" columns="10" tilewidth="48" tileheight="48">
 <image source="plating.png" width="480" height="480" />
</tileset>
