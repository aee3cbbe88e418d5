<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="paving" tilecount="64" columns="8" tilewidth="40" tileheight="40">
 <image source="paving.png" width="320" height="320" />
</tileset>
