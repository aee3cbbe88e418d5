<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="dirt" tilecount="256" columns="16" tilewidth="40" tileheight="40">
 <image source="dirt.png" width="640" height="640" />
</tileset>
