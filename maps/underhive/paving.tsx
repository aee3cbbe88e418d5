<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="paving" tilecount="64" columns="8" tilewidth="48" tileheight="48">
 <image source="paving.png" width="384" height="384" />
</tileset>
