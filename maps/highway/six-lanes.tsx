<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="six-lanes" tilecount="640" columns="20" tilewidth="40" tileheight="40">
 <image source="six-lanes.png" width="800" height="1280" />
</tileset>
